// Decoding and checking the groups of an INLINEASM.
#include "mir/inline_asm.h"

enum { KIND_MASK = 7, COUNT_MASK = 0x1FFF, TIED_MASK = 0x7FFF };

// Gives the place after the last whole group.
static uint32_t decode(const mir_function *function, mir_instr *instr, mir_asm_groups *groups) {
    uint32_t at = MIR_ASM_FIRST_GROUP;
    while (at < instr->operand_count && instr->operands[at].kind == MIR_OPERAND_INTEGER) {
        uint32_t word = (uint32_t)instr->operands[at].integer;
        mir_asm_group group = {
            .kind = (mir_asm_kind)(word & KIND_MASK),
            .tied_to = word >> MIR_ASM_IS_TIED_SHIFT ? (int)(word >> MIR_ASM_TIED_SHIFT & TIED_MASK) : MIR_ASM_NOT_TIED,
            .count = word >> MIR_ASM_COUNT_SHIFT & COUNT_MASK,
            .operands = &instr->operands[at + 1],
        };
        if (group.count >= instr->operand_count - at)
            break;
        vector_push(function->arena, groups, group);
        at += 1 + group.count;
    }
    return at;
}

mir_asm_groups mir_asm_groups_of(const mir_function *function, mir_instr *instr) {
    mir_asm_groups groups = {0};
    decode(function, instr, &groups);
    return groups;
}

static const char *fault_in(const mir_asm_groups *groups, const mir_asm_group *group) {
    bool is_result = group->kind == MIR_ASM_DEF || group->kind == MIR_ASM_EARLY_DEF;
    for (uint32_t i = 0; i < group->count && group->kind != MIR_ASM_CLOBBER; i++) {
        const mir_operand *operand = &group->operands[i];
        if (operand->kind == MIR_OPERAND_METADATA || operand->kind == MIR_OPERAND_NO_REGISTER)
            return "this group holds something that cannot be printed";
        if (is_result != ((operand->flags & MIR_OPERAND_IS_DEF) != 0))
            return "a group of results, and no other, holds registers marked 'def'";
    }
    if (group->tied_to == MIR_ASM_NOT_TIED || group->kind != MIR_ASM_USE)
        return NULL;
    const mir_asm_group *result = group->tied_to < group - groups->items ? &groups->items[group->tied_to] : NULL;
    if (result && result->count && group->count && group->operands->kind == MIR_OPERAND_PHYSICAL)
        return result->operands->kind == MIR_OPERAND_PHYSICAL && result->operands->reg == group->operands->reg
                   ? NULL
                   : "a tied group is in the same register as its result";
    if (!result || result->count != 1 || !mir_is_virtual_def(result->operands) || group->count != 1 ||
        !mir_is_virtual_use(group->operands))
        return "a tied group is one register, tied to an earlier group of one result";
    return NULL;
}

bool mir_check_inline_asm(mir_function *function, mir_instr *instr) {
    if (instr->operands[MIR_ASM_TEXT].kind != MIR_OPERAND_EXTERNAL) {
        mir_error(function, instr->operands[MIR_ASM_TEXT].position, "expected the text of the assembly, as &\"...\"");
        return false;
    }
    mir_asm_groups groups = {0};
    uint32_t end = decode(function, instr, &groups);
    if (end < instr->operand_count && instr->operands[end].kind != MIR_OPERAND_METADATA &&
        !(instr->operands[end].flags & MIR_OPERAND_IS_IMPLICIT)) {
        mir_error(function, instr->operands[end].position,
                  "expected a group of the assembly's operands: a word of flags, then as many operands as that counts");
        return false;
    }
    vector_for_each (group, &groups) {
        const char *fault = fault_in(&groups, group);
        function->has_ties |= group->tied_to != MIR_ASM_NOT_TIED;
        if (fault) {
            mir_error(function, group->operands[-1].position, "%s", fault);
            return false;
        }
    }
    return true;
}
