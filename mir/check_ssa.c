// The rules of SSA form. Blocks are visited after their dominators, so one pass meets each definition before its uses.
#include "mir/check.h"

#include "mir/cfg.h"

typedef struct ssa_checker {
    mir_function *function;
    mir_cfg cfg;
    struct register_seen {
        uint32_t defined_in,
            usable_in; // 0, or 1 + a block; the second is the last one that its definition was seen to dominate
    } * registers;
    struct input_seen {
        const mir_instr *phi; // the last PHI that had an input from this block
        const mir_operand *input;
        uint32_t predecessor_of; // 1 + the block whose PHIs are being checked, if this is its predecessor
    } * inputs;
} ssa_checker;

static slice name_of(const ssa_checker *c, const mir_operand *operand) {
    return mir_token_at(c->function->module, operand->position);
}

static NOINLINE void check_use(const ssa_checker *c, const mir_operand *use, uint32_t block, const char *place) {
    struct register_seen *seen = &c->registers[use->reg];
    if (use->flags & MIR_OPERAND_IS_UNDEF || !mir_is_reachable(&c->cfg, block))
        return;
    if (seen->defined_in && mir_is_reachable(&c->cfg, seen->defined_in - 1) &&
        mir_dominates(&c->cfg, seen->defined_in - 1, block))
        seen->usable_in = block + 1;
    else
        mir_error(c->function, use->position,
                  "the definition of '%.*s' doesn't dominate this use: some path reaches %s without passing it",
                  DIAG_ARG(name_of(c, use)), place);
}

static COLD void report_redefinition(const ssa_checker *c, const mir_operand *def) {
    mir_error(c->function, def->position,
              "'%.*s' is defined more than once, in a function that is in SSA form (it has a PHI, or 'isSSA: true')",
              DIAG_ARG(name_of(c, def)));
}

// From the last operand to the first, so that an instruction's sources come before its results.
static inline void check_instr(const ssa_checker *c, const mir_instr *instr, uint32_t block) {
    const mir_operand *first = instr->operands;
    for (const mir_operand *operand = first + (instr->opcode == MIR_OPCODE_PHI ? 1 : instr->operand_count);
         operand != first;) {
        if ((--operand)->kind != MIR_OPERAND_VIRTUAL)
            continue;
        struct register_seen *seen = &c->registers[operand->reg];
        if (!(operand->flags & MIR_OPERAND_IS_DEF)) {
            if (seen->usable_in != block + 1)
                check_use(c, operand, block, "here");
        } else if (UNLIKELY(seen->defined_in)) {
            report_redefinition(c, operand);
        } else {
            *seen = (struct register_seen){block + 1, block + 1};
        }
    }
}

static void check_order(const ssa_checker *c, const mir_block *block) {
    bool is_past_phis = false;
    for (const mir_instr *instr = mir_has_role(c->function, MIR_ROLE_PHI) ? block->first : NULL; instr;
         instr = instr->next) {
        if (instr->opcode == MIR_OPCODE_PHI && is_past_phis)
            mir_error(c->function, instr->position, "a PHI comes before its block's other instructions");
        is_past_phis |= instr->opcode != MIR_OPCODE_PHI && mir_role_of(c->function, instr) != MIR_ROLE_DEBUG;
    }
    for (const mir_instr *instr = block->first_branch ? block->first_branch->next : NULL; instr; instr = instr->next) {
        if (!(mir_opcode_of(c->function, instr)->flags & MIR_IS_TERMINATOR) &&
            mir_role_of(c->function, instr) != MIR_ROLE_DEBUG) {
            mir_error(c->function, instr->position,
                      "in SSA form only branches may follow a branch; start a new block here");
            break;
        }
    }
}

static void check_block(const ssa_checker *c, const mir_block *block) {
    bool has_debug = mir_has_role(c->function, MIR_ROLE_DEBUG);
    check_order(c, block);
    mir_for_each_instr (instr, block)
        if (!has_debug || mir_role_of(c->function, instr) != MIR_ROLE_DEBUG)
            check_instr(c, instr, block->index);
}

// Gives whether this is the PHI's first input from one of its block's predecessors.
static bool check_phi_input(const ssa_checker *c, const mir_block *block, const mir_instr *phi,
                            const mir_operand *input) {
    const mir_block *from = input[1].block;
    struct input_seen *seen = &c->inputs[from->index];
    if (seen->predecessor_of != block->index + 1) {
        mir_error(c->function, input[1].position, "'bb.%u' is not a predecessor of 'bb.%u'", from->number,
                  block->number);
        return false;
    }
    if (seen->phi == phi) {
        if (seen->input->kind != input->kind || seen->input->reg != input->reg)
            mir_error(c->function, input[1].position, "this PHI has two different inputs from 'bb.%u'", from->number);
        return false;
    }
    seen->phi = phi;
    seen->input = input;
    if (input->kind == MIR_OPERAND_VIRTUAL)
        check_use(c, input, from->index, "the end of that predecessor");
    return true;
}

static void check_phis(const ssa_checker *c, const mir_block *block) {
    const uint32_t *predecessors = c->cfg.predecessors.items + c->cfg.predecessors.first[block->index];
    uint32_t count = c->cfg.predecessors.first[block->index + 1] - c->cfg.predecessors.first[block->index];
    for (uint32_t p = 0; p < count; p++)
        c->inputs[predecessors[p]].predecessor_of = block->index + 1;

    mir_for_each_instr (phi, block) {
        if (mir_role_of(c->function, phi) == MIR_ROLE_DEBUG)
            continue;
        if (phi->opcode != MIR_OPCODE_PHI)
            break;
        if (block->index == 0)
            mir_error(c->function, phi->position,
                      "the entry block can't have a PHI: no input would give its first value");
        uint32_t covered = 0, missing = 0;
        for (uint32_t i = 1; i < phi->operand_count; i += 2)
            covered += check_phi_input(c, block, phi, &phi->operands[i]);
        if (covered == count)
            continue;
        while (c->inputs[predecessors[missing]].phi == phi)
            missing++;
        mir_error(c->function, phi->position, "this PHI has no input from 'bb.%u', which is a predecessor of 'bb.%u'",
                  c->function->blocks.items[predecessors[missing]]->number, block->number);
    }
}

void mir_check_ssa(mir_function *function) {
    uint32_t errors = function->diag->errors;
    ssa_checker c = {function, mir_build_cfg(function),
                     arena_array(function->arena, struct register_seen, function->registers.count), NULL};
    mir_find_dominators(&c.cfg, function->arena);

    for (uint32_t i = 0; i < c.cfg.reachable_count; i++)
        check_block(&c, function->blocks.items[c.cfg.preorder[i]]);
    mir_for_each_block (block, function)
        if (!mir_is_reachable(&c.cfg, block->index))
            check_block(&c, block);

    if (mir_has_role(function, MIR_ROLE_PHI)) {
        c.inputs = arena_array(function->arena, struct input_seen, function->blocks.count);
        mir_for_each_block (block, function)
            check_phis(&c, block);
    }
    function->is_damaged |= function->diag->errors != errors;
}
