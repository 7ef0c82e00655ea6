// `.loc` directives, where llc puts them: when the location changes, and where a block could be entered from another
// line. Code without a location keeps the line before it, except at the top of a block, where it gets line 0.
#include "nvptx/lower/function.h"

#include "mir/flow/cfg.h"

enum { FIRST_WITH_INLINED_AT = PTX(7, 2) };

static uint32_t line_of(const mir_function *function, const mir_instr *instr) {
    const ir_node *location = mir_location_of(function, instr);
    return location ? location->line : 0;
}

static void write_place(lower_function *f, const ir_node *scope, uint32_t line, uint32_t column) {
    buffer *out = f->writer.out;
    lower_mark_name(f, LOWER_MARK_FILE, scope->file->path);
    buffer_char(out, ' ');
    buffer_unsigned(out, line);
    buffer_char(out, ' ');
    buffer_unsigned(out, column);
}

static void write_loc(nvptx_function *n, const ir_node *scope, uint32_t line, uint32_t column) {
    n->lines.is_at_line_zero = line == 0;
    if (!ir_node_is(scope->file, IR_NODE_FILE))
        return;
    buffer_literal(n->base->writer.out, "\t.loc\t");
    write_place(n->base, scope, line, column);
    buffer_char(n->base->writer.out, '\n');
}

static bool has_file(const ir_node *location) {
    return ir_node_is(location, IR_NODE_LOCATION) && ir_node_is_scope(location->scope) &&
           ir_node_is(location->scope->file, IR_NODE_FILE);
}

static slice function_name_of(const ir_node *scope) {
    for (unsigned steps = 0; ir_node_is_scope(scope) && steps < IR_DEEPEST_NESTING; steps++, scope = scope->scope)
        if (scope->kind == IR_NODE_SUBPROGRAM)
            return scope->name;
    return SLICE("");
}

// An inlined location names the place of its call, which an earlier .loc must have given. `stated` is a call for which
// that is known, or NULL.
static void write_location(nvptx_function *n, const ir_node *location, const ir_node *stated, unsigned depth) {
    lower_function *f = n->base;
    const ir_node *call = location->inlined_at;
    if (!n->lines.says_inlining || !has_file(location) || !has_file(call) || depth == IR_DEEPEST_NESTING) {
        write_loc(n, location->scope, location->line, location->column);
        return;
    }
    if (call != stated)
        write_location(n, call, stated, depth + 1);
    mir_require_since(f->gate, f->mir->diag, 0, FIRST_WITH_INLINED_AT, DIAG_NOWHERE, "'inlined_at'");
    n->lines.is_at_line_zero = false;
    buffer_literal(f->writer.out, "\t.loc\t");
    write_place(f, location->scope, location->line, location->column);
    buffer_literal(f->writer.out, ", function_name " NVPTX_NAME_LABEL);
    lower_mark_name(f, LOWER_MARK_FUNCTION_NAME, function_name_of(location->scope));
    buffer_literal(f->writer.out, ", inlined_at ");
    write_place(f, call->scope, call->line, call->column);
    buffer_char(f->writer.out, '\n');
}

static void write_function_line(nvptx_function *n) {
    const ir_node *subprogram = n->base->mir->subprogram;
    write_loc(n, subprogram, subprogram->line, 0);
}

// The line from which control goes from `block` to `successor`. In "@p bra A; bra B;" the second is not on the way to
// A.
static uint32_t outgoing_line(const mir_function *function, const mir_block *block, uint32_t successor,
                              uint32_t last_line, uint32_t line_before) {
    const mir_instr *first = block->first_branch;
    bool is_two_way = first && first->next == block->last && first->operand_count == 2 &&
                      block->last->operand_count == 1 && block->last->operands[0].kind == MIR_OPERAND_BLOCK &&
                      line_of(function, block->last);
    return is_two_way && block->last->operands[0].block->index != successor ? line_before : last_line;
}

static void find_restated_lines(nvptx_function *n) {
    const mir_function *function = n->base->mir;
    graph cfg = mir_build_cfg(function);
    const mir_instr **firsts = arena_array(function->arena, const mir_instr *, cfg.block_count);
    mir_for_each_block (block, function)
        for (const mir_instr *instr = block->first; instr && !firsts[block->index]; instr = instr->next)
            firsts[block->index] = line_of(function, instr) ? instr : NULL;

    n->lines.restated = arena_array(function->arena, const mir_instr *, cfg.block_count);
    mir_for_each_block (block, function) {
        uint32_t last_line = 0, line_before = 0;
        mir_for_each_instr (instr, block)
            if (line_of(function, instr)) {
                line_before = last_line;
                last_line = line_of(function, instr);
            }
        for (uint32_t e = cfg.successors.first[block->index]; e < cfg.successors.first[block->index + 1]; e++) {
            uint32_t to = cfg.successors.items[e];
            if (firsts[to] &&
                line_of(function, firsts[to]) != outgoing_line(function, block, to, last_line, line_before))
                n->lines.restated[to] = firsts[to];
        }
    }
}

// Where the prologue ends: at the first instruction with a line that runs whenever the function does, or failing that
// at the very first one. `*is_first` says whether no code comes before it.
static const mir_instr *find_body_start(const mir_function *function, bool *is_first) {
    const mir_instr *first = NULL;
    *is_first = true;
    mir_for_each_block (block, function) {
        mir_for_each_instr (instr, block) {
            if (mir_is_meta(function, instr))
                continue;
            if (line_of(function, instr))
                return instr;
            first = *is_first && block->index == 0 ? instr : first;
            *is_first = false;
            if (mir_opcode_of(function, instr)->flags & MIR_IS_TERMINATOR)
                break;
        }
        if (block->first_branch || (block->index > 0 && block->is_branch_target))
            break;
    }
    *is_first = first == function->blocks.items[0]->first;
    return first;
}

void nvptx_begin_lines(nvptx_function *n) {
    const mir_function *function = n->base->mir;
    const ir_node *subprogram = function->subprogram;
    n->lines.is_on = !function->is_damaged && ir_wants_lines(subprogram);
    if (!n->lines.is_on)
        return;
    n->lines.says_inlining =
        nvptx_module_of(n->base->job)->is_selected && n->base->gate->range.highest >= FIRST_WITH_INLINED_AT;
    find_restated_lines(n);
    bool is_first;
    const mir_instr *start = n->lines.body_start = find_body_start(function, &is_first);
    if (!start || !is_first || (start->location && !line_of(function, start))) {
        write_function_line(n);
        if (subprogram->unit->emission != IR_EMIT_DIRECTIVES_ONLY)
            write_function_line(n); // llc says it twice where it also writes DWARF
    }
}

static bool is_same_place(const ir_node *a, const ir_node *b) {
    return a == b || (a && b && a->line == b->line && a->column == b->column && a->scope == b->scope &&
                      a->inlined_at == b->inlined_at);
}

void nvptx_write_line(nvptx_function *n, const mir_block *block, const mir_instr *instr) {
    nvptx_lines *lines = &n->lines;
    const mir_function *function = n->base->mir;
    if (mir_is_meta(function, instr)) {
        lines->is_at_label |= mir_role_of(function, instr) == MIR_ROLE_DEBUG; // a variable's range starts at a label
        return;
    }
    const ir_node *location = mir_location_of(function, instr), *previous = lines->previous;
    bool can_be_jumped_to = lines->is_at_label || lines->previous_block != block;
    lines->is_at_label = false;
    lines->previous_block = block;

    if (!location) {
        if (instr == lines->body_start)
            write_function_line(n);
        else if (previous && can_be_jumped_to && !lines->is_at_line_zero)
            write_loc(n, previous->scope, 0, previous->column);
    } else if (location->line == 0) {
        if (!lines->is_at_line_zero)
            write_loc(n, location->scope, 0, location->column);
    } else {
        if (lines->is_at_line_zero || lines->restated[block->index] == instr || !is_same_place(location, previous))
            write_location(n, location, previous ? previous->inlined_at : NULL, 0);
        lines->previous = location;
    }
}
