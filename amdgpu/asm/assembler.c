// AMDGPU's hooks in the assembler: instructions, and the directives that aren't about a runtime.
#include "amdgpu/asm/object.h"
#include "amdgpu/asm/state.h"
#include "amdgpu/mc/syntax.h"
#include "amdgpu/object/occupancy.h"
#include "amdgpu/object/review.h"

enum { DEFAULT_LDS_ALIGNMENT = 4, TYPICAL_LINE_SIZE = 32 };

static NOINLINE void add_fixup(mc_parser *parser, const char *operands, uint64_t start, const amdgpu_encoded *enc) {
    slice where = slice_trim(slice_between(operands, parser->p));
    // In "sym@rel32@lo+4", the 4 is the distance from the address that s_getpc_b64 gave, which a remedy lengthens.
    const mc_expr *base = enc->expr->kind == MC_EXPR_ADD ? enc->expr->base : enc->expr;
    bool counts_from_pc = enc->fixup == AMDGPU_FIXUP_LITERAL && base->kind == MC_EXPR_SYMBOL &&
                          base->variant >= AMDGPU_AT_GOTPCREL && base->variant < AMDGPU_AT_ABS32_LO;
    int64_t added = counts_from_pc ? amdgpu_assembler_of(parser)->added_since_pc : 0;
    mc_emit_fixup(parser, where, start + amdgpu_fixup_offset(enc), amdgpu_fixup_of(enc),
                  mc_add(parser->object->arena, enc->expr, added));
}

static NOINLINE void add_hint(mc_parser *parser, uint64_t start, const amdgpu_encoded *enc) {
    uint32_t hint = amdgpu_hint(amdgpu_assembler_of(parser)->subtarget, enc);
    if (hint)
        vector_push(parser->object->arena, &parser->section->hints, (mc_hint){(uint32_t)start, hint});
}

static void add_words(mc_parser *parser, slice where, const mc_inst *inst, const amdgpu_encoded *enc) {
    uint64_t start = parser->section->size;
    char *bytes = mc_emit(parser, where, (size_t)enc->word_count * AMDGPU_WORD_SIZE);
    for (size_t i = 0; i < enc->word_count; i++)
        bytes_store_32(bytes + i * AMDGPU_WORD_SIZE, enc->words[i]);
    if (amdgpu_assembler_of(parser)->job->options.hazards == DRIVER_IGNORE_HAZARDS)
        return;
    arena *a = parser->object->arena;
    hazard_step *step = amdgpu_new_step(a, amdgpu_steps_of(parser->object, parser->section));
    amdgpu_make_step(step, a, inst, enc, start);
    step->where = where.data;
    if (UNLIKELY(parser->is_nested)) {
        step->where = mc_place(parser, where).data;
        step->caller = mc_keep_caller(parser);
    }
}

typedef struct remedy_site {
    mc_parser *parser;
    slice where;
} remedy_site;

static void add_wait(void *user, const mc_inst *inst) {
    const remedy_site *site = user;
    amdgpu_encoded enc;
    amdgpu_encode_unchecked(amdgpu_assembler_of(site->parser)->subtarget, inst, &enc);
    add_words(site->parser, site->where, inst, &enc);
}

// Source may choose its instructions by their addresses, so the remedies may not fit. A last search then says so.
static NOINLINE void add_remedy(mc_parser *parser, slice where, const amdgpu_opcode *before) {
    amdgpu_assembler *as = amdgpu_assembler_of(parser);
    mc_section *section = parser->section;
    if (section->index >= as->remedies->count ||
        as->remedies_taken[section->index] == as->remedies->items[section->index].count) {
        as->added_since_pc = 0;
        return;
    }
    const amdgpu_remedy *remedy = &as->remedies->items[section->index].items[as->remedies_taken[section->index]++];
    uint64_t size = section->size;
    if (remedy->replaces_wait) {
        hazard_steps *steps = amdgpu_steps_of(parser->object, section);
        section->size = vector_pop(steps).offset;
    }
    amdgpu_spell_remedy(as->subtarget, remedy, add_wait, &(remedy_site){parser, where});
    as->added_since_pc = amdgpu_is(before, AMDGPU_READS_PC) ? 0 : as->added_since_pc + (uint32_t)(section->size - size);
}

// The first RDNA may mistake a branch by just 63 words, so an s_nop after such a one makes it 64. That moves other
// targets, and the source is assembled again until none is left.
enum { UNSAFE_DISTANCE = 63 };

typedef struct fixup_place {
    uint32_t section, index;
} fixup_place;

static slice key_of(const fixup_place *place) {
    return (slice){(const char *)place, sizeof *place};
}

// Adds them to `padded`, and tells whether any is new.
static bool find_unsafe_branches(const mc_object *object, const amdgpu_subtarget *subtarget, map *padded, arena *a) {
    size_t count = map_count(padded);
    for (uint32_t k = 0; amdgpu_has(subtarget, AMDGPU_MISTAKES_BRANCH) && k < object->sections.count; k++) {
        const mc_section *section = object->sections.items[k];
        for (uint32_t i = 0; i < section->fixups.count; i++) {
            const mc_fixup *fixup = &section->fixups.items[i];
            if (fixup->kind == AMDGPU_OBJECT_BRANCH &&
                mc_load_signed(section->data + fixup->offset, sizeof(int16_t)) == UNSAFE_DISTANCE)
                *map_slot(padded, a, arena_copy(a, key_of(&(fixup_place){k, i}))) = padded;
        }
    }
    return map_count(padded) > count;
}

bool amdgpu_has_unsafe_branch(mc_object *object, const amdgpu_subtarget *subtarget) {
    return find_unsafe_branches(object, subtarget, &(map){0}, object->arena);
}

static NOINLINE void pad_branch(mc_parser *parser, slice where) {
    const amdgpu_assembler *as = amdgpu_assembler_of(parser);
    if (as->padded &&
        map_get(as->padded, key_of(&(fixup_place){parser->section->index, parser->section->fixups.count - 1})))
        bytes_store_32(mc_emit(parser, where, AMDGPU_WORD_SIZE), parser->object->target->nop);
}

static void assemble_instruction(mc_parser *parser, slice mnemonic) {
    amdgpu_assembler *as = amdgpu_assembler_of(parser);
    if (UNLIKELY(!as->subtarget))
        amdgpu_require_gpu(as, mnemonic);
    const char *operands = parser->p;
    mc_operand room[AMDGPU_OPERAND_ROOM];
    mc_inst inst = {.operands = room};
    amdgpu_encoded enc;
    amdgpu_parse_instruction(as->subtarget, parser, mnemonic, as->job->options.is_checked, &inst, &enc);

    if (UNLIKELY(as->remedies))
        add_remedy(parser, mnemonic, enc.opcode);
    uint64_t start = parser->section->size;
    add_words(parser, mnemonic, &inst, &enc);
    if (enc.fixup)
        add_fixup(parser, operands, start, &enc);
    if (enc.fixup == AMDGPU_FIXUP_BRANCH)
        pad_branch(parser, mnemonic);
    if (amdgpu_needs_hints(as->job))
        add_hint(parser, start, &enc);
    amdgpu_count_registers(&as->directives.named, &enc);
    if (as->agpr_count || !amdgpu_count_covers(as->sgpr_count, enc.sgpr_end) ||
        !amdgpu_count_covers(as->vgpr_count, enc.vgpr_end))
        amdgpu_update_counts(as, mnemonic, &enc);
}

// .amdgpu_lds name, size[, alignment]
static void declare_lds(amdgpu_assembler *as, mc_parser *parser) {
    slice name = mc_parse_name(parser, "a symbol");
    mc_expect(parser, ',');
    int64_t size = mc_parse_in_range(parser, "the size", 0, as->subtarget->gpu->lds);
    uint32_t alignment = mc_accept(parser, ',') ? mc_parse_alignment(parser) : DEFAULT_LDS_ALIGNMENT;
    bool is_new = !mc_find_symbol(parser->object, name);
    mc_symbol *symbol = mc_symbol_for(parser, name);
    bool is_repeated =
        symbol->definition == MC_TARGET_COMMON && symbol->size == (uint64_t)size && symbol->value == alignment;
    if (symbol->definition != MC_UNDEFINED && !is_repeated)
        mc_fail(parser, name, "'%.*s' is already defined", DIAG_ARG(name));
    symbol->definition = MC_TARGET_COMMON;
    symbol->type = MC_TYPE_OBJECT;
    symbol->size = (uint64_t)size;
    symbol->value = alignment;
    symbol->is_temporary |= is_new; // llvm-mc lists it only if something else mentions it
}

static bool is_ours(slice name) {
    return slice_starts(name, ".amd") || slice_starts(name, ".end_amd") || slice_starts(name, ".hsa");
}

static bool read_directive(mc_parser *parser, slice name) {
    amdgpu_assembler *as = amdgpu_assembler_of(parser);
    if (!is_ours(name))
        return false;
    if (slice_is(name, ".amdgcn_target")) {
        amdgpu_read_target(as, name);
        return true;
    }
    amdgpu_require_gpu(as, name);
    if (slice_is(name, ".amdgpu_lds"))
        declare_lds(as, parser);
    else if (slice_is(name, ".amdgpu_hsa_kernel")) // the type of symbol that Mesa's kernels have
        mc_parse_symbol(parser)->type = MC_TYPE_FIRST_OF_SYSTEM;
    else
        return amdgpu_read_directive(&as->directives, parser, name);
    return true;
}

static const mc_asm_target hooks = {
    .instruction = assemble_instruction,
    .directive = read_directive,
    .find_variant = amdgpu_find_specifier,
    .find_function = amdgpu_find_function,
};

static amdgpu_assembler *new_assembler(driver_job *job, mc_object *object, amdgpu_platform *platform,
                                       mc_layout *layout) {
    amdgpu_assembler *as = arena_new(object->arena, amdgpu_assembler);
    *as = (amdgpu_assembler){.job = job, .platform = platform, .directives = {.job = job, .platform = platform}};
    as->assembler = mc_new_assembler(job, object, &hooks, as, layout);
    object->target_data = &platform->subtarget;
    return as;
}

// NULL after an error.
static amdgpu_assembler *assemble_with(driver_job *job, arena *a, mc_object *object, amdgpu_platform *platform,
                                       const amdgpu_remedies *remedies, const map *padded) {
    mc_layout layout = {0};
    amdgpu_assembler *as;
    do {
        arena_reset(a);
        mc_object_init(object, a, job->diag, &amdgpu_object_target);
        as = new_assembler(job, object, platform, &layout);
        as->remedies = remedies;
        as->padded = padded;
        as->remedies_taken = remedies ? arena_array(a, uint32_t, remedies->count) : NULL;
        if (job->options.hazards != DRIVER_IGNORE_HAZARDS) // growing would leave copies behind
            vector_reserve(a, amdgpu_steps_of(object, object->sections.items[0]), job->input.size / TYPICAL_LINE_SIZE);
        amdgpu_choose_target(as);
        mc_assemble_input(as->assembler);
    } while (mc_needs_another_pass(as->assembler));
    if (job->diag->errors)
        return NULL;
    amdgpu_require_gpu(as, (slice){job->input.data, 0});
    amdgpu_finish_directives(&as->directives, object);
    mc_object_finish(object);
    return job->diag->errors ? NULL : as;
}

void amdgpu_assemble(driver_job *job, mc_object *object, amdgpu_platform *platform, const amdgpu_remedies *remedies) {
    arena *a = pool_arena(job->pool);
    map *padded = arena_new(job->arena, map);
    diag_warnings shown = job->diag->warnings;
    amdgpu_assembler *as;
    while ((as = assemble_with(job, a, object, platform, remedies, padded)) &&
           find_unsafe_branches(object, &platform->subtarget, padded, job->arena))
        job->diag->warnings = DIAG_IGNORE_WARNINGS; // each has been given once
    job->diag->warnings = shown;
    if (!as)
        return;
    amdgpu_review_kernels(job, object, platform, as->directives.named);
    amdgpu_measure_kernels(job, object, &platform->subtarget);
}

amdgpu_assembler *amdgpu_new_inline_assembler(driver_job *job, mc_object *object, amdgpu_platform *platform) {
    amdgpu_assembler *as = new_assembler(job, object, platform, NULL);
    as->subtarget = &platform->subtarget;
    as->is_inline = true;
    amdgpu_predefine_symbols(as);
    return as;
}

amdgpu_register_ends amdgpu_assemble_inline(amdgpu_assembler *assembler, const amdgpu_subtarget *subtarget,
                                            mc_section *section, slice text, slice where) {
    assembler->subtarget = subtarget;
    assembler->directives.named = (amdgpu_register_ends){0};
    mc_assemble_piece(assembler->assembler, section, text, where);
    return assembler->directives.named;
}

void amdgpu_finish_inline(amdgpu_assembler *assembler) {
    if (assembler->directives.kernels.count || assembler->directives.pal)
        amdgpu_finish_directives(&assembler->directives, mc_parser_of(assembler->assembler)->object);
}
