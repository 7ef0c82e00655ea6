// Reading the body of one of llc's functions. Each operand is one word, so the text alone says what the words are.
#include "mir/read/read.h"
#include "ir/text/text.h"
#include "spirv/llc/llc.h"
#include "support/text/scan.h"
#include "support/text/suggest.h"

typedef struct body_reader {
    llc_function *f;
    diag *diag;
    const char *p;
    id_table registers, blocks;
    VECTOR(llc_operand) operands; // of the instruction at hand
} body_reader;

static const struct {
    char word[14];
    unsigned flag;
} flag_words[] = {
    {"nsw", LLC_NO_SIGNED_WRAP},  {"nuw", LLC_NO_UNSIGNED_WRAP}, {"nnan", LLC_NO_NANS},
    {"ninf", LLC_NO_INFINITIES},  {"nsz", LLC_NO_SIGNED_ZEROS},  {"arcp", LLC_RECIPROCAL},
    {"reassoc", LLC_REASSOCIATE},
};

// LLVM's other flags promise nothing that SPIR-V records.
static const char idle_flags[] = "afn contract disjoint exact frame-destroy frame-setup inbounds nneg noconvergent "
                                 "nofpexcept nomerge nusw samesign unpredictable";

// Tokens

static char peek(body_reader *r) {
    r->p = ascii_skip(r->p, ASCII_BLANK);
    return *r->p;
}

static bool accept(body_reader *r, char c) {
    bool is_there = peek(r) == c;
    r->p += is_there;
    return is_there;
}

static slice peek_word(body_reader *r) {
    peek(r);
    return slice_between(r->p, ascii_skip(r->p, ASCII_NAME));
}

static slice take_word(body_reader *r) {
    slice word = peek_word(r);
    r->p = slice_end(word);
    return word;
}

static uint32_t position_of(const body_reader *r, const char *p) {
    return llc_position(r->f->owner, p);
}

// Operands

// After "%" or "bb.".
static llc_value *read_numbered(body_reader *r, id_table *table) {
    slice digits = slice_between(r->p, ascii_skip(r->p, ASCII_DIGIT));
    uint64_t number;
    if (!number_parse(digits, 10, &number) || number > UINT32_MAX)
        diag_fail(r->diag, peek_word(r), "expected the number of a register or a block");
    r->p = slice_end(digits);
    void **slot = id_table_slot(table, r->f->arena, (uint32_t)number);
    if (!*slot)
        *slot = arena_new(r->f->arena, llc_value);
    return *slot;
}

// After the '%'. A register may be followed by its class and its type, as in "%7:iid(s64)".
static llc_value *read_local(body_reader *r) {
    bool is_block = strncmp(r->p, "bb.", strlen("bb.")) == 0;
    r->p += is_block ? strlen("bb.") : 0;
    llc_value *value = read_numbered(r, is_block ? &r->blocks : &r->registers);
    if (*r->p == (is_block ? '.' : ':'))
        r->p = ascii_skip(r->p + 1, ASCII_NAME);
    if (*r->p == '(') {
        r->p += strcspn(r->p, ")\n");
        accept(r, ')');
    }
    return value;
}

// After the '@'.
static llc_value *read_global(body_reader *r) {
    const mir_module *ir = r->f->owner->ir;
    const char *start = r->p;
    bool is_quoted = *start == '"', is_unnamed = ascii_is_digit(*start);
    r->p = is_quoted ? ll_string_end(start, r->diag) : ascii_skip(start, ASCII_NAME);
    slice where = slice_between(start - 1, r->p);
    slice name = is_quoted ? ll_unescape(slice_between(start + 1, r->p - 1), r->f->arena) : slice_drop(where, 1);
    const ir_global *global = ir_find_global(ir->ir, name, is_unnamed);
    if (!global)
        ir_fail_unknown_global(ir->ir, r->diag, name, where);
    if (global->kind != IR_GLOBAL_FUNCTION)
        diag_fail(r->diag, where, "'%.*s' is not a function", DIAG_ARG(where));
    llc_symbol *symbol = llc_symbol_named(r->f->owner, name, is_unnamed);
    symbol->mention = symbol->mention.size ? symbol->mention : where;
    return &symbol->value;
}

// A word may be printed as signed or as unsigned.
static uint32_t read_literal(body_reader *r) {
    slice token = take_word(r);
    bool is_negative = slice_starts(token, "-");
    uint64_t value;
    if (!number_parse(slice_drop(token, is_negative), 10, &value))
        diag_fail(r->diag, token, "expected a register, a block, a function or an integer");
    if (value > (is_negative ? (uint64_t)INT32_MAX + 1 : UINT32_MAX))
        diag_fail(r->diag, token, "this integer doesn't fit a word");
    return (uint32_t)(is_negative ? -value : value);
}

// What follows the operands says where the instruction came from, and what memory it touches.
static bool at_end_of_operands(body_reader *r) {
    char c = peek(r);
    if (!ascii_is(c, ASCII_LETTER))
        return c == '\n' || c == ';' || (c == ':' && r->p[1] == ':');
    slice word = peek_word(r);
    return slice_starts(word, "debug-") || slice_is(word, "pcsections") || slice_is(word, "mmra");
}

static void skip_register_flags(body_reader *r) {
    while (ascii_is(peek(r), ASCII_LETTER) && slice_has_word(SLICE("killed dead undef"), peek_word(r)))
        take_word(r);
}

static void read_operands(body_reader *r) {
    for (bool more = true; more && !at_end_of_operands(r); more = accept(r, ',')) {
        skip_register_flags(r);
        llc_operand operand = {.position = position_of(r, r->p)};
        if (accept(r, '%'))
            operand.value = read_local(r);
        else if (accept(r, '@'))
            operand.value = read_global(r);
        else
            operand.literal = read_literal(r);
        vector_push(r->f->arena, &r->operands, operand);
    }
    if (!at_end_of_operands(r))
        diag_fail(r->diag, peek_word(r), "expected ','");
}

// Opcodes

static bool drop_ending(slice *name, slice ending) {
    bool has_it = name->size > ending.size && slice_has_suffix(*name, ending);
    name->size -= has_it ? ending.size : 0;
    return has_it;
}

// llc has several opcodes for one of SPIR-V's where the operands' classes differ: OpIAddS and OpIAddV for scalars and
// vectors, OpConstantI and OpConstantF, OpSelectSISCond and its like. OpStrictFAddS is not to be folded.
static const spirv_entry *find_opcode(slice name, arena *a) {
    const spirv_entry *entry = spirv_find_name(SPIRV_KIND_OPCODE, name);
    if (entry)
        return entry;
    if (slice_starts(name, "Strict"))
        name = slice_drop(name, SLICE("Strict").size);
    if (slice_starts(name, "Select") && drop_ending(&name, SLICE("Cond")))
        name = SLICE("Select");
    else if (slice_is(name, "ConstantI") || slice_is(name, "ConstantF"))
        name = SLICE("Constant");
    else if (drop_ending(&name, SLICE("ALTERA"))) // older grammars have these under their first vendor
        name = arena_concat(a, name, SLICE("INTEL"));
    else if (!drop_ending(&name, SLICE("S")) && !drop_ending(&name, SLICE("V")))
        return NULL;
    return spirv_find_name(SPIRV_KIND_OPCODE, name);
}

static _Noreturn void fail_unknown_opcode(const body_reader *r, slice name) {
    if (slice_starts(name, "G_") || slice_is(name, "COPY") || slice_is(name, "ASSIGN_TYPE"))
        diag_fail(r->diag, name,
                  "this MIR is from too early a pass; make it with: " MIR_HOW_TO_MAKE " " LLC_KEEP_FUNCTIONS);
    suggestion near = {.wanted = spirv_without_op(name)};
    spirv_offer_names(SPIRV_KIND_OPCODE, &near);
    diag_fail(r->diag, name, "the grammar of SPIR-V %s has no opcode '%.*s'%s", spirv_grammar_version, DIAG_ARG(name),
              suggest_text(&near, "Op"));
}

// An OpExtension has llc's own number for one, and is worked out again from what needs it.
static bool leaves_no_code(slice name) {
    return slice_is(name, "OpExtension") || slice_is(name, "KILL") || slice_starts(name, "DBG_") ||
           slice_is(name, "FAKE_USE");
}

// Instructions

static llc_instruction *new_instruction(body_reader *r) {
    llc_instruction *instruction = arena_new(r->f->arena, llc_instruction);
    instruction->position = position_of(r, r->p);
    r->operands.count = 0;
    return instruction;
}

// Takes the operands from `first` on, and puts the result among them.
static void add(body_reader *r, llc_instruction *instruction, uint32_t first) {
    const spirv_module *module = r->f->owner->module;
    uint32_t result_index = llc_result_index(instruction);
    uint32_t count = r->operands.count - first;
    if (result_index && !instruction->result)
        spirv_fail(module, instruction->position, "this instruction needs a result");
    if (!result_index && instruction->result)
        spirv_fail(module, instruction->position, "this instruction has no result");
    if (result_index > count + 1)
        spirv_fail(module, instruction->position, "this instruction needs a result type");
    if (instruction->result && instruction->result->definition) {
        spirv_error(module, instruction->position, "this is defined twice");
        spirv_report(module, DIAG_NOTE, instruction->result->definition->position, "the first definition is here");
        diag_abandon(r->diag);
    }

    instruction->operand_count = count + (result_index != 0);
    instruction->operands = arena_array(r->f->arena, llc_operand, instruction->operand_count);
    for (uint32_t i = 0; i < instruction->operand_count; i++)
        instruction->operands[i] = i + 1 == result_index ? (llc_operand){instruction->result, 0, instruction->position}
                                                         : r->operands.items[first++];
    if (instruction->result)
        instruction->result->definition = instruction;
    vector_push(r->f->arena, &r->f->instructions, instruction);
}

static void add_known(body_reader *r, llc_instruction *instruction, const spirv_entry *entry) {
    const spirv_module *module = r->f->owner->module;
    if (entry->value == SpvOpConstantFunctionPointerINTEL)
        spirv_fail(module, instruction->position, "llc's MIR doesn't record which function this points to");
    if (entry->section == SPIRV_SECTION_GLOBALS && !spirv_result_index(entry))
        spirv_fail(module, instruction->position, "Op%.*s is not supported in llc's MIR", SPIRV_NAME_ARG(entry));
    instruction->entry = entry;
    instruction->opcode = entry->value;
    if (entry->value == SpvOpExtInst && r->operands.count > 1)
        r->operands.items[1].value = llc_set(r->f->owner, &r->operands.items[1]);
    add(r, instruction, 0);
}

// "UNKNOWN_type OPCODE, OPERANDS" is a type that the source spelt out.
static void add_inline_type(body_reader *r, llc_instruction *instruction, slice name) {
    if (!r->operands.count || r->operands.items[0].value || r->operands.items[0].literal > SpvOpCodeMask)
        diag_fail(r->diag, name, "this needs the opcode of a type");
    instruction->opcode = r->operands.items[0].literal;
    instruction->entry = spirv_find_value(SPIRV_KIND_OPCODE, instruction->opcode);
    add(r, instruction, 1);
}

static unsigned flag_named(const body_reader *r, slice word) {
    for (size_t i = 0; i < COUNT_OF(flag_words); i++)
        if (slice_equal(word, slice_of(flag_words[i].word)))
            return flag_words[i].flag;
    if (!slice_has_word(slice_of(idle_flags), word))
        diag_fail(r->diag, word, "unknown flag '%.*s'", DIAG_ARG(word));
    return 0;
}

// Flags are in lower case, and opcodes are not.
static slice read_flags_and_name(body_reader *r, llc_instruction *instruction) {
    slice word = take_word(r);
    for (; word.size && word.data[0] >= 'a' && ascii_is(peek(r), ASCII_LETTER); word = take_word(r))
        instruction->flags |= flag_named(r, word);
    if (!word.size)
        diag_fail(r->diag, word, "expected an instruction");
    return word;
}

static void read_instruction(body_reader *r) {
    llc_instruction *instruction = new_instruction(r);
    skip_register_flags(r);
    if (accept(r, '%')) {
        instruction->result = read_local(r);
        if (!accept(r, '='))
            diag_fail(r->diag, peek_word(r), "expected '='");
    }
    slice name = read_flags_and_name(r, instruction);
    if (leaves_no_code(name))
        return;
    if (slice_is(name, "UNKNOWN_type")) {
        read_operands(r);
        add_inline_type(r, instruction, name);
        return;
    }
    const spirv_entry *entry = NULL;
    if (slice_starts(name, "Op")) {
        entry = find_opcode(spirv_without_op(name), r->f->arena);
    } else if (slice_is(name, "PHI")) {
        entry = spirv_find_value(SPIRV_KIND_OPCODE, SpvOpPhi);
        llc_operand unknown_type = {.position = instruction->position};
        vector_push(r->f->arena, &r->operands, unknown_type);
    }
    if (!entry)
        fail_unknown_opcode(r, name);
    read_operands(r);
    add_known(r, instruction, entry);
}

// "bb.1.name (attributes):", where the name is as the IR has it, with no quotes.
static void read_label(body_reader *r, const char *end) {
    llc_instruction *label = new_instruction(r);
    r->p += SLICE("bb.").size;
    label->result = read_numbered(r, &r->blocks);
    slice rest = slice_trim(slice_between(r->p, scan_newline(r->p, end)));
    const char *comment = slice_find(rest, SLICE(";"));
    if (comment && slice_end(rest)[-1] != ':')
        rest = slice_trim(slice_between(rest.data, comment));
    if (!rest.size || slice_end(rest)[-1] != ':')
        diag_fail(r->diag, (slice){slice_end(rest), 0}, "expected ':' after a block's name");
    const char *attributes = slice_find(rest, SLICE(" ("));
    if (rest.data[0] == '.')
        label->block_name = slice_between(rest.data + 1, attributes ? attributes : slice_end(rest) - 1);
    add_known(r, label, spirv_find_value(SPIRV_KIND_OPCODE, SpvOpLabel));
}

static void read_body(llc_function *f, slice text) {
    body_reader r = {.f = f, .diag = f->owner->module->diag, .p = text.data};
    r.registers = r.blocks = id_table_for_text(text.size);
    for (const char *end = slice_end(text); r.p < end; r.p = scan_newline(r.p, end) + 1) {
        slice word = peek_word(&r);
        if (slice_starts(word, "bb."))
            read_label(&r, end);
        else if (*r.p != '\n' && *r.p != ';' && !slice_is(word, "successors") && !slice_is(word, "liveins"))
            read_instruction(&r);
    }
}

// The keys other than the body are llc's bookkeeping, and none of them reaches SPIR-V.
void llc_read_function(llc_function *f, yaml_document document) {
    yaml_reader y = yaml_open_document(document, f->owner->module->diag, f->arena);
    yaml_collection keys = yaml_open_mapping(&y, YAML_ROOT);
    bool has_body = false;
    for (slice key; yaml_next_key(&y, &keys, &key);) {
        if (!slice_is(key, "body")) {
            yaml_skip(&y, &keys);
        } else if (has_body) {
            diag_fail(y.diag, key, "the key 'body' is given twice");
        } else {
            read_body(f, yaml_literal(&y, &keys));
            has_body = true;
        }
    }
    yaml_close_document(&y);
    if (!f->instructions.count)
        diag_fail(y.diag, (slice){keys.start, 0}, "this function has no 'body:' with instructions");
}
