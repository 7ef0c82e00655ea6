// Lowering one function to a fragment: its blocks and labels, and each instruction's words.
#include "amdgpu/lower/function/function.h"

#include "amdgpu/asm/object.h"
#include "amdgpu/object/descriptor.h"

enum { INSTRUCTION_ALIGNMENT = 4 };

// Symbols

// As llc's: ".LBB" or the like, the function's number, and another.
static mc_symbol *new_label(const amdgpu_function *f, slice prefix, uint32_t number) {
    char text[sizeof ".Lpost_getpc" + NUMBER_MAX_LENGTH + NUMBER_MAX_LENGTH];
    memcpy(text, prefix.data, prefix.size);
    char *end = number_write_unsigned(text + prefix.size, f->number);
    *end++ = '_';
    end = number_write_unsigned(end, number);
    mc_symbol *label = arena_new(f->summary_arena, mc_symbol);
    *label = (mc_symbol){.name = arena_copy(f->summary_arena, slice_between(text, end)), .is_temporary = true};
    return label;
}

mc_symbol *amdgpu_label_of(amdgpu_function *f, const mir_block *block) {
    if (!block->is_placed) // which the reader has reported
        return new_label(f, SLICE(".LBB"), block->number);
    if (!f->labels[block->index])
        f->labels[block->index] = new_label(f, SLICE(".LBB"), block->number);
    return f->labels[block->index];
}

const mc_expr *amdgpu_address_of(amdgpu_function *f, const mir_symbol *symbol) {
    arena *a = f->summary_arena;
    const mc_expr *reference =
        mc_reference(a, symbol->global ? &f->module->symbols[symbol->global->index] : NULL, symbol->flag);
    amdgpu_mention mention = {symbol->global, .reference = (mc_expr *)reference};
    if (!symbol->global)
        mention.name = arena_copy(a, symbol->name);
    vector_push(a, &f->fragment->mentions, mention);
    return mc_add(a, reference, symbol->offset);
}

// Instructions

static void add_mark(amdgpu_function *f, amdgpu_mark mark) {
    mark.offset = amdgpu_offset_in(f);
    vector_push(f->summary_arena, &f->fragment->marks, mark);
}

static bool has_label_after(const mir_instr *instr) {
    const mir_operand *last = &instr->operands[instr->operand_count - 1];
    return last->kind == MIR_OPERAND_LABEL && (last->flags & MIR_OPERAND_IS_IMPLICIT);
}

static void append(amdgpu_function *f, const amdgpu_lowered *lowered, const amdgpu_encoded *enc) {
    uint32_t offset = amdgpu_offset_in(f);
    char *bytes = buffer_reserve(f->code, sizeof enc->words);
    for (size_t i = 0; i < AMDGPU_MOST_WORDS; i++)
        bytes_store_32(bytes + i * sizeof *enc->words, enc->words[i]);
    buffer_commit(f->code, bytes + enc->word_count * sizeof *enc->words);
    if (enc->fixup != AMDGPU_NO_FIXUP) {
        mc_fixup fixup = {enc->expr, ir_token_at(f->mir->module->ir, lowered->fixup_position),
                          offset + amdgpu_fixup_offset(enc), .kind = amdgpu_fixup_of(enc)};
        vector_push(f->summary_arena, &f->fragment->fixups, fixup);
    }
    const driver_job *job = f->module->job;
    uint32_t hint = amdgpu_needs_hints(job) ? amdgpu_hint(f->subtarget, enc) : 0;
    if (hint)
        vector_push(f->summary_arena, &f->fragment->hints, (mc_hint){offset, hint});
    if (job->options.hazards != DRIVER_IGNORE_HAZARDS)
        amdgpu_make_step(amdgpu_new_step(f->mir->arena, &f->fragment->steps), f->summary_arena, &lowered->inst, enc,
                         offset);
}

static void lower_code(amdgpu_function *f, const mir_instr *instr) {
    amdgpu_lowered lowered;
    amdgpu_encoded enc;
    if (!amdgpu_lower_instr(f, instr, &lowered))
        return;
    const char *fault =
        (f->is_checked ? amdgpu_encode_inst : amdgpu_encode_unchecked)(f->subtarget, &lowered.inst, &enc);
    if (UNLIKELY(fault || (enc.objection && f->is_checked))) {
        amdgpu_refuse(f, instr, &lowered, enc.culprit, fault ? fault : enc.objection);
        return;
    }
    append(f, &lowered, &enc);
    amdgpu_note_usage(f, instr, &lowered);
    if (instr->operand_count && UNLIKELY(has_label_after(instr))) {
        f->program_counter = new_label(f, SLICE(".Lpost_getpc"), f->fragment->marks.count);
        add_mark(f, (amdgpu_mark){.kind = AMDGPU_MARK_LABEL, .label = f->program_counter});
    }
}

// A debugger stops where the line changes, so only such a row is a statement.
static void mark_line(amdgpu_function *f, const ir_node *file, uint32_t line, uint32_t column, uint8_t flags) {
    amdgpu_mark *last = &f->line;
    if (!ir_node_is(file, IR_NODE_FILE) ||
        (!flags && file == last->file && line == last->line && column == last->column))
        return;
    flags |= flags || (line && line != last->line) ? 0 : MC_NOT_A_STATEMENT;
    *last = (amdgpu_mark){
        .kind = AMDGPU_MARK_LINE, .file = file, .line = line, .column = (uint16_t)column, .row_flags = flags};
    add_mark(f, *last);
}

// Code without a location keeps the line before it, except at the top of a block, which may be entered from any line.
// A bundle is issued as one, and has its header's line.
static void mark_line_of(amdgpu_function *f, const mir_instr *instr) {
    bool was_in_bundle = f->is_in_bundle;
    f->is_in_bundle = (was_in_bundle || instr->opens_bundle) && !instr->closes_bundle;
    bool has_code = amdgpu_lowering_ranges[instr->opcode].count || instr->opens_bundle ||
                    mir_role_of(f->mir, instr) == MIR_ROLE_INLINE_ASM;
    if (was_in_bundle || !has_code)
        return;
    const ir_node *location = mir_location_of(f->mir, instr);
    if (location) {
        bool ends_prologue = location->line && !f->is_past_prologue;
        f->is_past_prologue |= ends_prologue;
        mark_line(f, location->scope->file, location->line, location->column, ends_prologue ? MC_ENDS_PROLOGUE : 0);
    } else if (f->is_past_prologue && f->line_block != f->block) {
        mark_line(f, f->line.file, 0, 0, 0);
    }
    f->line_block = f->block;
}

static void lower_instr(amdgpu_function *f, mir_instr *instr) {
    unsigned role = mir_role_of(f->mir, instr);
    if (UNLIKELY(f->fragment->has_lines))
        mark_line_of(f, instr);
    if (LIKELY(amdgpu_lowering_ranges[instr->opcode].count)) {
        lower_code(f, instr);
        return;
    }
    if (role == AMDGPU_ROLE_TOO_EARLY)
        mir_error(f->mir, instr->position,
                  "'%s' is expanded by a later pass, so the MIR is from too early; make it with: " MIR_HOW_TO_MAKE,
                  mir_opcode_name(f->mir->tables, instr->opcode));
    else if (role == MIR_ROLE_INLINE_ASM)
        amdgpu_lower_inline_asm(f, instr);
    if (role != MIR_ROLE_DEBUG)
        amdgpu_note_usage(f, instr, NULL);
}

static void lower_block(amdgpu_function *f, const mir_block *block) {
    f->block = block;
    f->program_counter = NULL;
    if (((uint64_t)1 << block->alignment_bits) > MC_MOST_ALIGNMENT)
        mir_error(f->mir, block->position, "code can be aligned to at most %d bytes", MC_MOST_ALIGNMENT);
    else if (block->alignment_bits)
        add_mark(f, (amdgpu_mark){.kind = AMDGPU_MARK_ALIGNMENT, .alignment = 1u << block->alignment_bits});
    if (block->is_branch_target)
        add_mark(f, (amdgpu_mark){.kind = AMDGPU_MARK_LABEL, .label = amdgpu_label_of(f, block)});
    mir_for_each_instr (instr, block)
        if (!instr->is_invalid)
            lower_instr(f, instr);
}

// The function

static uint32_t alignment_of(const amdgpu_function *f, const amdgpu_routine *routine) {
    uint32_t asked = MAX(f->mir->alignment, routine->global->alignment);
    if (asked > MC_MOST_ALIGNMENT)
        mir_error(f->mir, f->mir->position, "code can be aligned to at most %d bytes", MC_MOST_ALIGNMENT);
    return MAX(asked, amdgpu_is_entry(routine) ? AMDGPU_KERNEL_ALIGNMENT : INSTRUCTION_ALIGNMENT);
}

void amdgpu_lower_function(lower_function *work) {
    const amdgpu_module *m = work->job->state;
    mir_function *function = work->mir;
    uint32_t number = work->number;
    amdgpu_routine *routine = &m->routines[number];
    lower_worker *worker = work->worker;
    if (!worker->state)
        worker->state = pool_buffer(worker->pool);

    routine->resources = (amdgpu_resources){.info = *amdgpu_info_of(function), .frame_size = function->stack_size};
    routine->stage = amdgpu_stage_of(routine->global, &routine->resources.info);
    m->fragments[number] = (amdgpu_fragment){0};
    amdgpu_function f = {
        .module = m,
        .mir = function,
        .number = number,
        .subtarget = &routine->subtarget,
        .fragment = &m->fragments[number],
        .usage = &routine->resources.usage,
        .summary_arena = worker->summary_arena,
        .code = worker->output,
        .start = worker->output->size,
        .text = worker->state,
        .is_checked = m->job->options.is_checked,
        .labels = arena_array(worker->function_arena, mc_symbol *, function->blocks.count),
    };
    f.fragment->has_lines = ir_wants_lines(function->subprogram);
    if (f.fragment->has_lines)
        mark_line(&f, function->subprogram->file, function->subprogram->line, 0, 0);
    mir_for_each_block (block, function)
        lower_block(&f, block);

    amdgpu_sum_usage(&f);
    routine->resources.code_size = amdgpu_offset_in(&f);
    hazard_steps growing = f.fragment->steps, *steps = &f.fragment->steps;
    steps->items = arena_alloc(f.summary_arena, (steps->capacity = growing.count) * sizeof *steps->items);
    for (uint32_t i = 0; i < growing.count; i++)
        steps->items[i] = growing.items[i];
    f.fragment->alignment = alignment_of(&f, routine);
}
