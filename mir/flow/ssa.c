// Leaving SSA form.
//
// A PHI's inputs meet in a carrier, which every predecessor writes before it branches. In general that is a new
// register, and the PHI becomes a copy from it. Nothing else reads or writes it, so the copies cannot clash: not when
// PHIs swap values, not when a PHI's old value lives past its loop, and not on a critical edge, where the write is
// merely useless on the other path. No edge is split.
//
// Two kinds of copy are left out. The PHI is its own carrier unless its block dominates a predecessor, since only there
// can it still be needed. And an input that the predecessor computes for the PHI alone is computed into the carrier.
// The assembler's register allocator removes the copies that are left.
#include "mir/flow/ssa.h"

#include "mir/flow/cfg.h"
#include "mir/inline_asm.h"

mir_value *mir_find_values(const mir_function *function) {
    mir_value *values = arena_array(function->arena, mir_value, function->registers.count);
    mir_for_each_block (block, function) {
        mir_for_each_instr (instr, block) {
            bool needs_values = mir_role_of(function, instr) != MIR_ROLE_DEBUG;
            for (const mir_operand *operand = instr->operands, *end = operand + instr->operand_count; operand != end;
                 operand++) {
                if (operand->kind != MIR_OPERAND_VIRTUAL)
                    continue;
                mir_value *value = &values[operand->reg];
                if (operand->flags & MIR_OPERAND_IS_DEF) {
                    value->definition = value->definition_count++ ? NULL : instr;
                    value->block = block->index;
                } else {
                    value->use_count += needs_values;
                }
            }
        }
    }
    return values;
}

uint32_t *mir_find_origins(const mir_function *function, const mir_value *values, uint32_t roles) {
    const uint32_t unknown = UINT32_MAX, count = function->registers.count;
    uint32_t *origins = memset(arena_alloc(function->arena, count * sizeof *origins), 0xFF, count * sizeof *origins);
    VECTOR(uint32_t) path = {0};
    for (uint32_t start = 0; start < count; start++) {
        // A register on the path is its own origin until the walk ends, which also ends a cycle of copies.
        uint32_t reg = start;
        while (origins[reg] == unknown) {
            const mir_instr *definition = values[reg].definition;
            origins[reg] = reg;
            vector_push(function->arena, &path, reg);
            if (definition && roles >> mir_role_of(function, definition) & 1 &&
                mir_is_virtual_use(&definition->operands[1]))
                reg = definition->operands[1].reg;
        }
        for (uint32_t origin = origins[reg]; path.count;)
            origins[vector_pop(&path)] = origin;
    }
    return origins;
}

// The copy takes its position and its location from `cause`.
static mir_instr *insert_copy(mir_function *function, mir_block *block, mir_instr *previous, uint32_t result,
                              mir_operand source, const mir_instr *cause) {
    mir_instr *copy = mir_create_instr(function, MIR_OPCODE_COPY, 2);
    copy->position = cause->position;
    copy->location = cause->location;
    copy->operands[0] = mir_def_of(result);
    copy->operands[1] = source;
    mir_insert_after(block, previous, copy);
    if (block->before_first_branch == previous)
        block->before_first_branch = copy;
    return copy;
}

// Gives whether the input's definition now writes the carrier in its place.
static bool redirect_input(mir_function *function, const mir_value *values, const mir_operand *input,
                           uint32_t carrier) {
    const mir_value *value = input->kind == MIR_OPERAND_VIRTUAL ? &values[input->reg] : NULL;
    mir_instr *definition =
        value && value->use_count == 1 && value->block == input[1].block->index ? value->definition : NULL;
    if (!definition || mir_role_of(function, definition) || definition->result_count != 1)
        return false;
    definition->operands->reg = carrier;
    function->registers.items[input->reg].mentions = 0;
    return true;
}

static void lower_phi(mir_function *function, const mir_value *values, mir_instr *phi, bool needs_copy) {
    uint32_t carrier = phi->operands[0].reg;
    if (needs_copy) {
        mir_register own = function->registers.items[carrier];
        carrier = function->registers.count;
        vector_push(function->arena, &function->registers, own);
    }
    bool has_input = false;
    for (uint32_t i = 1; i < phi->operand_count; i += 2) {
        mir_block *from = phi->operands[i + 1].block;
        if (phi->operands[i].flags & MIR_OPERAND_IS_UNDEF)
            continue;
        if (!redirect_input(function, values, &phi->operands[i], carrier))
            insert_copy(function, from, from->before_first_branch, carrier, phi->operands[i], phi);
        has_input = true;
    }
    if (!has_input || !needs_copy) {
        mir_discard(phi);
        return;
    }
    phi->opcode = MIR_OPCODE_COPY;
    phi->operand_count = 2;
    phi->operands[1] = mir_use_of(carrier);
}

static bool heads_loop(mir_function *function, const mir_block *block, const mir_instr *phi) {
    for (uint32_t i = 2; i < phi->operand_count && function->branches_back; i += 2) {
        const graph *cfg = mir_dominators(function);
        uint32_t from = phi->operands[i].block->index;
        if (!graph_is_reachable(cfg, from) || graph_dominates(cfg, block->index, from))
            return true;
    }
    return false;
}

// A tied input is read from its result's register, so it is copied there first.
static void lower_ties(mir_function *function, mir_block *block, mir_instr *previous, mir_instr *assembly) {
    mir_asm_groups groups = mir_asm_groups_of(function, assembly);
    vector_for_each (group, &groups) {
        if (group->kind != MIR_ASM_USE || group->tied_to == MIR_ASM_NOT_TIED)
            continue;
        uint32_t result = groups.items[group->tied_to].operands->reg;
        if (group->operands->reg != result)
            previous = insert_copy(function, block, previous, result, *group->operands, assembly);
        group->operands->reg = result;
    }
}

void mir_leave_ssa(mir_function *function) {
    function->is_ssa = false;
    if (!mir_has_role(function, MIR_ROLE_PHI) && !function->has_ties)
        return;
    const mir_value *values = mir_has_role(function, MIR_ROLE_PHI) ? mir_find_values(function) : NULL;
    mir_for_each_block (block, function) {
        for (mir_instr *previous = NULL, *instr = block->first; instr; previous = instr, instr = instr->next) {
            unsigned role = mir_role_of(function, instr);
            if (role == MIR_ROLE_PHI)
                lower_phi(function, values, instr, heads_loop(function, block, instr));
            else if (role == MIR_ROLE_INLINE_ASM)
                lower_ties(function, block, previous, instr);
        }
    }
}
