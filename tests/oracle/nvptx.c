// Prints an instruction of MIR with made-up operands for each NVPTX opcode that has a syntax. Where we take a number or
// a register, llc takes only one of them, so such an opcode gets a second instruction with registers.
#include <stdio.h>

#include "nvptx/nvptx.h"
#include "tests/common/check.h"

static const mir_tables *const tables = &nvptx_mir_tables;

static int64_t made_up_mode(const mir_operand_type *type, uint64_t *seed) {
    int64_t value = 0;
    for (const mir_field *field = &tables->fields[type->first_field];
         field < &tables->fields[type->first_field + type->field_count]; field++) {
        const mir_choice *choice;
        do
            choice = &tables->choices[field->first_choice + random_below(seed, field->choice_count)];
        while (tables->reasons[choice->requirement].size);
        value |= choice->value;
    }
    return value;
}

static const mir_register_class *widest_class(const mir_operand_type *type) {
    const mir_register_class *widest = &tables->classes[__builtin_ctz(type->classes)];
    for (unsigned i = 0; type->classes >> i; i++)
        if (type->classes >> i & 1 && tables->classes[i].width > widest->width)
            widest = &tables->classes[i];
    return widest;
}

// Where LLVM's name is a number, that is an alias of ours.
static const char *llvm_name(unsigned opcode) {
    const mir_name_table *names = &tables->opcode_names;
    for (const mir_name *alias = &names->names[tables->opcode_count]; alias < &names->names[names->count]; alias++)
        if (alias->index == opcode && strstr(mir_spell(tables, alias).text, "anonymous_"))
            return text_format("%s", mir_spell(tables, alias).text);
    return text_format("%s", mir_opcode_name(tables, opcode));
}

typedef struct maker {
    uint64_t seed;
    unsigned registers;
    bool prefers_registers;
} maker;

static bool is_mostly_register(const mir_operand_type *type) {
    return strstr(mir_c_string(tables, type->what), "register") && !(type->flags & MIR_IS_IMAGE_HANDLE);
}

static void print_operand(maker *m, const mir_operand_type *type, bool is_result) {
    static const char *const floats[] = {"half 0xH3E00", "float 1.5", "", "double 1.5"};
    uint64_t *seed = &m->seed;
    if (type->field_count)
        printf("%lld", (long long)made_up_mode(type, seed));
    else if (type->classes && (m->prefers_registers || is_mostly_register(type)))
        printf("%s%%%u:%s", is_result ? "" : "undef ", m->registers++, mir_c_string(tables, widest_class(type)->name));
    else if (type->flags & MIR_IS_IMAGE_HANDLE)
        printf("@image");
    else if (type->float_bits)
        printf("%s", floats[type->float_bits / 16 - 1]);
    else if (type->flags & MIR_TAKES_INTEGER)
        printf("%lld", (long long)MAX(type->min, MIN(type->max, (int64_t)type->step * (1 + random_below(seed, 7)))));
    else
        printf(type->flags & MIR_TAKES_BLOCK ? "%%bb.1" : "@variable");
}

static void print_instruction(maker *m, unsigned index) {
    const mir_opcode *opcode = &tables->opcodes[index];
    printf("sm_100a | %u | ", index);
    for (unsigned k = 0; k <= opcode->operand_count; k++) {
        if (k == opcode->result_count)
            printf("%s%s ", k ? " = " : "", llvm_name(index));
        if (k < opcode->operand_count) {
            printf(k && k != opcode->result_count ? ", " : "");
            print_operand(m, mir_operand_type_of(tables, opcode, k), k < opcode->result_count);
        }
    }
    printf("\n");
}

int main(void) {
    maker m = {.seed = 1};
    for (unsigned i = 0; i < tables->opcode_count; i++) {
        const mir_opcode *opcode = &tables->opcodes[i];
        if (opcode->role > MIR_ROLE_NONE && opcode->role < MIR_ROLE_CALL)
            continue;
        m.prefers_registers = false;
        print_instruction(&m, i);
        for (unsigned k = 0; k < opcode->operand_count; k++) {
            const mir_operand_type *type = mir_operand_type_of(tables, opcode, k);
            m.prefers_registers |= type->classes && !is_mostly_register(type);
        }
        if (m.prefers_registers)
            print_instruction(&m, i);
    }
    return 0;
}
