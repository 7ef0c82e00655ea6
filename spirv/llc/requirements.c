// The capabilities and extensions that the grammar gives for a module's opcodes and enumerants.
#include "spirv/llc/requirements.h"

static const spirv_entry *capability_entry(uint32_t capability) {
    return spirv_find_value(SPIRV_KIND_CAPABILITY, capability);
}

static bool *declared_flag(const llc_requirements *r, const spirv_entry *capability) {
    return &r->is_declared[capability - &spirv_entries[spirv_kinds[SPIRV_KIND_CAPABILITY].first]];
}

static bool is_in_core(const llc_requirements *r, const spirv_entry *entry) {
    return entry->version <= spirv_minor_version(r->module->version) && entry->version != SPIRV_NEVER_IN_CORE;
}

void llc_require_extension(llc_requirements *r, slice name) {
    *map_slot(&r->extensions, r->module->arena, name) = r;
}

// What names no extension but needs a capability leaves the matter to that capability.
static void require_version(llc_requirements *r, const spirv_entry *entry) {
    slice extension = slice_of(spirv_strings + entry->extension);
    bool needs_capability = entry->kind != SPIRV_KIND_CAPABILITY && spirv_capability_lists[entry->capabilities];
    if (is_in_core(r, entry))
        return;
    if (extension.size)
        llc_require_extension(r, extension);
    else if (entry->version != SPIRV_NEVER_IN_CORE && !needs_capability)
        spirv_fail(r->module, r->position, "the %s %s%.*s needs SPIR-V 1.%u, and the triple gives 1.%u",
                   spirv_kind_name(entry->kind), entry->kind == SPIRV_KIND_OPCODE ? "Op" : "", SPIRV_NAME_ARG(entry),
                   entry->version, spirv_minor_version(r->module->version));
}

static _Noreturn void fail_unknown(const llc_requirements *r, unsigned kind, uint32_t value) {
    spirv_fail(r->module, r->position, "the grammar of SPIR-V %s has no %s %u, so what it needs is not known",
               spirv_grammar_version, spirv_kind_name(kind), value);
}

void llc_require(llc_requirements *r, uint32_t capability) {
    const spirv_entry *entry = capability_entry(capability);
    if (!entry)
        fail_unknown(r, SPIRV_KIND_CAPABILITY, capability);
    if (r->own_count < LLC_MOST_OWN_CAPABILITIES)
        r->own[r->own_count++] = capability;
    if (!*declared_flag(r, entry)) {
        *declared_flag(r, entry) = true;
        vector_push(r->module->arena, &r->capabilities, capability);
        require_version(r, entry);
    }
}

// Choosing among capabilities

// It recurses only as deep as the grammar's chains of implication.
static bool implies(uint32_t capability, uint32_t other) {
    const uint16_t *implied = &spirv_capability_lists[capability_entry(capability)->capabilities];
    for (unsigned i = 1; capability != other && i <= implied[0]; i++)
        if (implies(implied[i], other))
            return true;
    return capability == other;
}

// What other instructions happen to need is no reason to do without a capability, unless the whole module stands on it.
static bool is_at_hand(const llc_requirements *r, uint32_t capability) {
    for (uint32_t i = 0; i < r->own_count; i++)
        if (r->own[i] == capability)
            return true;
    return (capability == SpvCapabilityShader || capability == SpvCapabilityKernel ||
            capability == SpvCapabilityAddresses) &&
           *declared_flag(r, capability_entry(capability));
}

// It counts most that a capability suits the environment, shader or kernel, and next that it takes no extension.
static unsigned merit_of(const llc_requirements *r, uint32_t capability) {
    bool is_foreign = r->owner->is_shader
                          ? implies(capability, SpvCapabilityKernel) || capability == SpvCapabilityAddresses
                          : implies(capability, SpvCapabilityShader);
    return 2 * !is_foreign + is_in_core(r, capability_entry(capability));
}

static void require_one_of(llc_requirements *r, const uint16_t *choices, unsigned count) {
    uint32_t best = choices[0];
    for (unsigned i = 0; count > 1 && i < count; i++)
        if (is_at_hand(r, choices[i]))
            return;
    for (unsigned i = 1; i < count; i++)
        best = merit_of(r, choices[i]) > merit_of(r, best) ? choices[i] : best;
    llc_require(r, best);
}

// Instructions

static void require_entry(llc_requirements *r, unsigned kind, uint32_t value) {
    const spirv_entry *entry = spirv_find_value(kind, value);
    if (!entry)
        fail_unknown(r, kind, value);
    const uint16_t *choices = &spirv_capability_lists[entry->capabilities];
    if (choices[0])
        require_one_of(r, choices + 1, choices[0]);
    require_version(r, entry);
}

static void require_operand(llc_requirements *r, const spirv_operand *operand) {
    spirv_category category = spirv_kinds[operand->kind].category;
    if (category == SPIRV_CATEGORY_MASK)
        for (uint32_t rest = operand->words[0]; rest; rest &= rest - 1)
            require_entry(r, operand->kind, rest & -rest);
    else if (category != SPIRV_CATEGORY_PLAIN && category != SPIRV_CATEGORY_NON_SEMANTIC_SET)
        require_entry(r, operand->kind, operand->words[0]);
}

// Of the opcode and the operands, the one that has no choice may settle the other's.
static void require_instruction(llc_requirements *r, const spirv_instruction *instruction) {
    const uint32_t *words = spirv_words_at(r->module, instruction->start);
    r->position = instruction->position;
    r->own_count = 0;
    const spirv_entry *opcode = instruction->opcode;
    if (!opcode)
        fail_unknown(r, SPIRV_KIND_OPCODE, spirv_opcode_of(words[0]));
    llc_apply_rules(r, opcode, words);
    bool has_choice = spirv_capability_lists[opcode->capabilities] > 1;
    if (!has_choice)
        require_entry(r, SPIRV_KIND_OPCODE, opcode->value);
    spirv_cursor cursor;
    spirv_open_cursor(&cursor, r->module, instruction);
    for (spirv_operand operand; spirv_next_operand(&cursor, &operand);)
        require_operand(r, &operand);
    if (has_choice)
        require_entry(r, SPIRV_KIND_OPCODE, opcode->value);
}

static void find_non_uniform_ids(llc_requirements *r) {
    enum { TARGET = 1, DECORATION };
    vector_for_each (instruction, &r->module->instructions) {
        const uint32_t *words = spirv_words_at(r->module, instruction->start);
        if (spirv_is(instruction->opcode, SpvOpDecorate) && words[DECORATION] == SpvDecorationNonUniform)
            *id_table_slot(&r->non_uniform, r->module->arena, words[TARGET]) = r;
    }
}

void llc_write_requirements(llc_module *m) {
    spirv_module *module = m->module;
    llc_requirements r = {.owner = m, .module = module, .non_uniform = id_table_for_text(module->text.size)};
    r.is_declared = arena_array(module->arena, bool, spirv_kinds[SPIRV_KIND_CAPABILITY].count);
    find_non_uniform_ids(&r);
    vector_for_each (instruction, &module->instructions)
        require_instruction(&r, instruction);
    vector_for_each (capability, &m->capabilities)
        llc_require(&r, *capability);
    if (!m->entry_points.count)
        llc_require(&r, SpvCapabilityLinkage);

    vector_for_each (capability, &r.capabilities)
        LLC_ADD(m, 0, SpvOpCapability, *capability);
    for (const map_entry *extension = map_first(&r.extensions); extension; extension = map_next(extension))
        llc_add_string(m, 0, SpvOpExtension, NULL, 0, map_key(extension));
}
