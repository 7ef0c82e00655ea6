// One definition for each register, which dominates its uses, and one PHI input for each predecessor.
#include "mir/check/check_ssa.h"

#include "mir/flow/cfg.h"

typedef struct ssa_checker {
    mir_function *function;
    graph cfg;
    const uint32_t *defined_in;
    struct input_seen {
        const mir_instr *phi; // the last PHI that had an input from this block
        const mir_operand *input;
        uint32_t predecessor_of; // 1 + the block whose PHIs are being checked, if this is its predecessor
    } * inputs;
} ssa_checker;

static slice name_of(const ssa_checker *c, const mir_operand *operand) {
    return ir_token_at(c->function->module->ir, operand->position);
}

// The use is at the block's end, or else it comes before any definition in the block.
static void check_use(const ssa_checker *c, const mir_operand *use, uint32_t block, bool is_at_end) {
    uint32_t home = c->defined_in[use->reg] - 1;
    if (use->flags & MIR_OPERAND_IS_UNDEF || !graph_is_reachable(&c->cfg, block))
        return;
    if (c->defined_in[use->reg] && graph_is_reachable(&c->cfg, home) && graph_dominates(&c->cfg, home, block) &&
        (is_at_end || home != block))
        return;
    mir_error(c->function, use->position,
              "the definition of '%.*s' doesn't dominate this use: some path reaches %s without passing it",
              DIAG_ARG(name_of(c, use)), is_at_end ? "the end of that predecessor" : "here");
}

static COLD void report_redefinition(const ssa_checker *c, const mir_operand *def) {
    mir_error(c->function, def->position,
              "'%.*s' is defined more than once, in a function that is in SSA form (it has a PHI, or 'isSSA: true')",
              DIAG_ARG(name_of(c, def)));
}

mir_ssa_notes mir_begin_ssa_notes(const mir_function *function) {
    return (mir_ssa_notes){.defined_in = arena_array(function->arena, uint32_t, function->registers.count)};
}

// From the last operand to the first, so that an instruction's sources come before its results.
void mir_take_ssa_notes(const mir_function *function, mir_ssa_notes *notes, const mir_instr *instr, uint32_t here) {
    if (mir_role_of(function, instr) == MIR_ROLE_DEBUG)
        return;
    uint32_t count = instr->opcode == MIR_OPCODE_PHI ? MIN(instr->operand_count, 1) : instr->operand_count;
    for (const mir_operand *operand = instr->operands + count; operand != instr->operands;) {
        if ((--operand)->kind != MIR_OPERAND_VIRTUAL)
            continue;
        bool is_def = operand->flags & MIR_OPERAND_IS_DEF;
        if (is_def && !notes->defined_in[operand->reg])
            notes->defined_in[operand->reg] = here;
        else if (is_def || !mir_is_settled_use(notes->defined_in, operand->reg, here))
            vector_push(function->arena, &notes->open, (mir_open_operand){operand, here - 1});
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
        check_use(c, input, from->index, true);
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

void mir_check_ssa(mir_function *function, mir_ssa_notes *notes) {
    if (!notes->defined_in) {
        *notes = mir_begin_ssa_notes(function);
        mir_for_each_block (block, function)
            mir_for_each_instr (instr, block)
                mir_take_ssa_notes(function, notes, instr, block->index + 1);
    }
    ssa_checker c = {function, .defined_in = notes->defined_in};
    mir_for_each_block (block, function)
        check_order(&c, block);

    if (notes->open.count || mir_has_role(function, MIR_ROLE_PHI))
        c.cfg = *mir_dominators(function);
    vector_for_each (open, &notes->open) {
        if (open->operand->flags & MIR_OPERAND_IS_DEF)
            report_redefinition(&c, open->operand);
        else
            check_use(&c, open->operand, open->block, false);
    }
    if (mir_has_role(function, MIR_ROLE_PHI)) {
        c.inputs = arena_array(function->arena, struct input_seen, function->blocks.count);
        mir_for_each_block (block, function)
            check_phis(&c, block);
    }
}
