// Inline assembly. Once it is split, it is a tuple of its outputs, and its operands are pairs: the word of a group (see
// mir/inline_asm.h) and its value, which for an output only has the type.
#include "mir/inline_asm.h"
#include "nvptx/select/select.h"
#include "select/split/parts.h"

typedef struct assembly {
    ir_builder *b;
    const ir_value *call;
    ir_values pairs;
    uint32_t next_argument, output_count;
} assembly;

// The type of the first class of registers that a constraint allows, or NULL.
static const ir_type *register_type(slice letters) {
    for (size_t i = 0; i < letters.size; i++) {
        static const char classes[] = "bchrflNdq";
        static const uint8_t types[] = {IR_I1, IR_I16, IR_I16, IR_I32, IR_I32, IR_I64, IR_I64, IR_I64, IR_I128};
        const char *found = memchr(classes, letters.data[i], sizeof types);
        if (found)
            return &ir_simple_types[types[found - classes]];
    }
    return NULL;
}

static bool allows(slice letters, const char *any) {
    for (; *any; any++)
        if (memchr(letters.data, *any, letters.size))
            return true;
    return false;
}

static void add_group(assembly *a, uint32_t word, ir_value *value) {
    vector_push(a->b->function->arena, &a->pairs, nvptx_mode(a->b, word));
    vector_push(a->b->function->arena, &a->pairs, value);
}

static void check_fits_register(const assembly *a, const ir_type *type) {
    if (ir_is_aggregate(type) || !type->is_laid_out || ir_total_bits(type) > 128)
        select_fail(a->b, "an operand of this assembly is an aggregate, or is wider than any register");
}

static ir_value *to_register(assembly *a, ir_value *value, const ir_type *type) {
    check_fits_register(a, value->type);
    value = ir_resize(a->b, ir_as_integer(a->b, value), type, false);
    if (type->simple != IR_I128)
        return value;
    return ir_machine(a->b, NVPTX_V2I64toI128, 0, type,
                      IR_VALUES(select_part(a->b, value, 0), select_part(a->b, value, 1)));
}

static ir_value *from_register(assembly *a, ir_value *value, const ir_type *type) {
    ir_builder *b = a->b;
    check_fits_register(a, type);
    if (value->type->simple == IR_I128)
        value = select_from_tuple(b, value->type, ir_machine(b, NVPTX_I128toV2I64, 0, value->type, &value, 1),
                                  &(uint32_t){0});
    return ir_reinterpret(b, ir_resize(b, value, ir_integer_type(b, (uint32_t)ir_total_bits(type)), false), type);
}

static void add_input(assembly *a, slice constraint, slice letters) {
    if (a->next_argument == a->call->operand_count)
        select_fail(a->b, "this assembly has more constraints than arguments");
    ir_value *value = a->call->operands[a->next_argument++];
    const ir_type *type = register_type(letters);
    uint64_t tied;
    bool is_constant = (value->op == IR_NUMBER && !select_is_split(value->type)) || value->op == IR_ADDRESS;
    if (number_parse(letters, 10, &tied) && tied < a->pairs.count / 2 &&
        mir_asm_is_output((uint32_t)a->pairs.items[2 * tied]->bits))
        add_group(a, mir_asm_tied_word((uint32_t)tied), to_register(a, value, a->pairs.items[2 * tied + 1]->type));
    else if (is_constant && allows(letters, "insFX"))
        add_group(a, mir_asm_word(MIR_ASM_IMMEDIATE, 1), value);
    else if (allows(letters, "m") && value->type->kind == IR_TYPE_POINTER && allows(constraint, "*"))
        add_group(a, mir_asm_word(MIR_ASM_MEMORY, 2), value);
    else if (type)
        add_group(a, mir_asm_word(MIR_ASM_USE, 1), to_register(a, value, type));
    else
        select_fail(
            a->b,
            "the constraint '%.*s' can't be met: PTX has b, c, h, r, l, q, f and d for registers, and n for a constant",
            DIAG_ARG(constraint));
}

static void add_constraint(assembly *a, slice constraint) {
    slice letters = constraint;
    while (letters.size && strchr("=&*%", letters.data[0]))
        letters = slice_drop(letters, 1);
    if (slice_starts(constraint, "~"))
        return;
    if (slice_starts(letters, "{"))
        select_fail(a->b, "the constraint '%.*s' names a register, and PTX has none that are fixed",
                    DIAG_ARG(constraint));
    if (!slice_starts(constraint, "=") || allows(constraint, "*")) {
        add_input(a, constraint, slice_starts(constraint, "=") && !allows(letters, "m") ? SLICE("") : letters);
    } else if (register_type(letters)) {
        add_group(a, mir_asm_word(MIR_ASM_DEF, 1), ir_undefined(a->b->function, register_type(letters)));
        a->output_count++;
    } else {
        select_fail(a->b, "the constraint '%.*s' can't be met: an output is one of b, c, h, r, l, q, f and d",
                    DIAG_ARG(constraint));
    }
}

ir_value *nvptx_split_assembly(ir_builder *b, ir_value *call) {
    assembly a = {b, .call = call};
    for (slice list = call->call->constraints; list.size;)
        add_constraint(&a, slice_split(&list, ','));
    bool is_struct = call->type->kind == IR_TYPE_STRUCT;
    if (a.next_argument != call->operand_count ||
        a.output_count != (is_struct ? call->type->count : call->type->kind != IR_TYPE_VOID))
        select_fail(b, "the constraints of this assembly don't match its arguments and its results");
    ir_value *tuple = ir_keep(b, ir_redraft(b, call, ir_void, a.pairs.items, a.pairs.count));
    ir_value *result = is_struct ? select_new_parts(b, call->type) : tuple;
    for (uint32_t i = 0, index = 0; i < a.pairs.count; i += 2) {
        if (!mir_asm_is_output((uint32_t)a.pairs.items[i]->bits))
            continue;
        ir_value *output = ir_result(b, tuple, index, a.pairs.items[i + 1]->type);
        if (!is_struct)
            return from_register(&a, output, call->type);
        select_set_part(result, index, from_register(&a, output, call->type->members[index]));
        index++;
    }
    return result;
}

static mir_operand immediate(const select_emitter *e, const ir_value *value) {
    if (value->op == IR_ADDRESS)
        return select_symbol(e, *value->symbol);
    if (value->type->kind == IR_TYPE_FLOAT)
        return (mir_operand){MIR_OPERAND_FLOAT, .format = (uint8_t)value->type->format, .bits = value->bits};
    return mir_integer(value->type->bits > 1 ? number_sign_extend(value->bits, value->type->bits)
                                             : (int64_t)value->bits);
}

void nvptx_emit_assembly(select_emitter *e, ir_value *assembly_value) {
    ir_value *const *pairs = assembly_value->operands;
    uint32_t count = assembly_value->operand_count, at = MIR_ASM_FIRST_GROUP;
    mir_instr *instr = select_begin(e, MIR_OPCODE_INLINE_ASM, at + count / 2 * 3);
    instr->operands[MIR_ASM_TEXT] = select_symbol(e, (ir_symbol){.name = assembly_value->call->name});
    instr->operands[MIR_ASM_FLAGS] = mir_integer((assembly_value->flags & IR_HAS_EFFECTS) != 0);
    mir_operand *outputs = arena_array(e->mir->arena, mir_operand, count / 2);
    for (uint32_t i = 0, found = 0; i < count; i += 2)
        if (mir_asm_is_output((uint32_t)pairs[i]->bits))
            outputs[i / 2] = select_result(e, pairs[i + 1]->type, !found++);
    for (uint32_t i = 0; i < count; i += 2, at++) {
        uint32_t word = (uint32_t)pairs[i]->bits;
        instr->operands[at++] = mir_integer(word);
        if (word == mir_asm_word(MIR_ASM_MEMORY, 2))
            select_set_address(e, instr, at++, pairs[i + 1], 0);
        else if (word == mir_asm_word(MIR_ASM_IMMEDIATE, 1))
            instr->operands[at] = immediate(e, pairs[i + 1]);
        else
            instr->operands[at] = mir_asm_is_output(word) ? outputs[i / 2] : select_in_register(e, pairs[i + 1]);
    }
    instr->operand_count = at;
    select_add(e, instr);
}
