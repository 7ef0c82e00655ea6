// Leaving SSA form.
//
// A PHI's inputs meet in a carrier, a new register that every predecessor writes before it branches, and the PHI
// becomes a copy from it. Nothing else reads or writes it, so the copies cannot clash: not when PHIs swap values, not
// when a PHI's old value lives past its loop, and not on a critical edge, where the write is merely useless on the
// other path. No edge is split. Most of the copies are then coalesced. For less of that work, a PHI whose old value
// can't be needed is its own carrier from the start.
#include "mir/flow/ssa.h"

#include "mir/flow/cfg.h"
#include "mir/flow/coalesce.h"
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
                if (operand->flags & MIR_OPERAND_IS_DEF)
                    value->definition = value->definition_count++ ? NULL : instr;
                else
                    value->use_count += needs_values;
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

typedef struct leaver {
    mir_function *function;
    mir_copies copies;
    mir_copies forward; // for edges that go forward, which are less likely to be in a loop
} leaver;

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

// The old value can be live in a predecessor only if the PHI's block dominates that. One with an undefined input would
// seem to be live from the entry on.
static bool is_own_carrier(mir_function *function, const mir_block *block, const mir_instr *phi) {
    const graph *cfg = function->branches_back ? mir_dominators(function) : NULL;
    for (uint32_t i = 1; i < phi->operand_count; i += 2) {
        uint32_t from = phi->operands[i + 1].block->index;
        if (phi->operands[i].flags & MIR_OPERAND_IS_UNDEF ||
            (cfg && (!graph_is_reachable(cfg, from) || graph_dominates(cfg, block->index, from))))
            return false;
    }
    return true;
}

static void lower_phi(leaver *l, const mir_block *block, mir_instr *phi) {
    mir_function *function = l->function;
    uint32_t result = phi->operands[0].reg;
    uint32_t carrier = is_own_carrier(function, block, phi) ? result : function->registers.count;
    bool has_input = false;
    for (uint32_t i = 1; i < phi->operand_count; i += 2) {
        mir_block *from = phi->operands[i + 1].block;
        if (phi->operands[i].flags & MIR_OPERAND_IS_UNDEF)
            continue;
        mir_instr *copy = insert_copy(function, from, from->before_first_branch, carrier, phi->operands[i], phi);
        mir_copies *list = from->index < block->index ? &l->forward : &l->copies;
        vector_push(function->arena, list, copy);
        has_input = true;
    }
    if (!has_input) {
        mir_discard(phi);
        return;
    }
    mir_register own = function->registers.items[result];
    if (carrier != result)
        vector_push(function->arena, &function->registers, own);
    // One that is its own carrier stays too, as a copy to itself. Discarded, it would seem to define the register
    // afresh, and the coalescer would take the carrier for dead on the way here.
    phi->opcode = MIR_OPCODE_COPY;
    phi->operand_count = 2;
    phi->operands[1] = mir_use_of(carrier);
    vector_push(function->arena, &l->copies, phi);
}

// A tied input is read from its result's register, so it is copied there first.
static void lower_ties(leaver *l, mir_block *block, mir_instr *previous, mir_instr *assembly) {
    mir_asm_groups groups = mir_asm_groups_of(l->function, assembly);
    vector_for_each (group, &groups) {
        if (group->kind != MIR_ASM_USE || group->tied_to == MIR_ASM_NOT_TIED)
            continue;
        uint32_t result = groups.items[group->tied_to].operands->reg;
        if (group->operands->reg != result) {
            previous = insert_copy(l->function, block, previous, result, *group->operands, assembly);
            vector_push(l->function->arena, &l->copies, previous);
        }
        group->operands->reg = result;
    }
}

static void leave_block(leaver *l, mir_block *block) {
    for (mir_instr *previous = NULL, *instr = block->first; instr; previous = instr, instr = instr->next) {
        unsigned role = mir_role_of(l->function, instr);
        if (role == MIR_ROLE_PHI)
            lower_phi(l, block, instr);
        else if (role == MIR_ROLE_INLINE_ASM)
            lower_ties(l, block, previous, instr);
    }
}

void mir_leave_ssa(mir_function *function) {
    bool was_ssa = function->is_ssa;
    function->is_ssa = false;
    if (!mir_has_role(function, MIR_ROLE_PHI) && !function->has_ties)
        return;
    leaver l = {.function = function};
    uint32_t first_carrier = function->registers.count;
    mir_for_each_block (block, function)
        leave_block(&l, block);
    vector_for_each (copy, &l.forward)
        vector_push(function->arena, &l.copies, *copy);
    if (was_ssa)
        mir_coalesce(function, l.copies, first_carrier);
}
