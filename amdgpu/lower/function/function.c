// Lowering one function to a fragment: its blocks and labels, and each instruction by the plan for its opcode.
#include "amdgpu/lower/function/function.h"

#include "amdgpu/object/descriptor.h"
#include "mir/print/print.h"

enum { INSTRUCTION_ALIGNMENT = 4 };

// What a worker keeps from one function to the next. Plans depend on the features, which few modules have two sets of.
typedef struct plan_cache {
    uint32_t features;
    VECTOR(const amdgpu_plan *) plans; // by opcode; NULL until it is needed
    struct plan_cache *next;
} plan_cache;

typedef struct worker_state {
    buffer *code, *text;
    plan_cache *caches;
} worker_state;

static worker_state *state_of(lower_worker *worker) {
    if (!worker->state) {
        worker_state *state = arena_new(worker->summary_arena, worker_state);
        state->code = pool_buffer(worker->pool);
        state->text = pool_buffer(worker->pool);
        worker->state = state;
    }
    return worker->state;
}

static plan_cache *cache_for(worker_state *state, const amdgpu_function *f) {
    plan_cache **link = &state->caches;
    while (*link && (*link)->features != f->subtarget->features)
        link = &(*link)->next;
    if (!*link) {
        *link = arena_new(f->summary_arena, plan_cache);
        (*link)->features = f->subtarget->features;
    }
    while ((*link)->plans.count < f->mir->vocabulary->names.count)
        vector_push(f->summary_arena, &(*link)->plans, NULL);
    return *link;
}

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
    mark.offset = (uint32_t)f->code->size;
    vector_push(f->summary_arena, &f->fragment->marks, mark);
}

static bool has_label_after(const mir_instr *instr) {
    const mir_operand *last = &instr->operands[instr->operand_count - 1];
    return last->kind == MIR_OPERAND_LABEL && (last->flags & MIR_OPERAND_IS_IMPLICIT);
}

static void lower_instr(amdgpu_function *f, mir_instr *instr, const amdgpu_plan *plan) {
    if (UNLIKELY(instr->location || plan->role == AMDGPU_DEBUG) && !f->fragment->debug_position)
        f->fragment->debug_position = instr->position;
    if (plan->role == AMDGPU_DEBUG)
        return;
    amdgpu_note_registers(f, instr, plan);
    if (LIKELY(plan->role == AMDGPU_CODE)) {
        if (!amdgpu_encode(f, instr, plan))
            return;
        if (UNLIKELY(plan->is_call))
            amdgpu_note_call(f, instr, plan);
        if (instr->operand_count && UNLIKELY(has_label_after(instr))) {
            f->program_counter = new_label(f, SLICE(".Lpost_getpc"), f->fragment->marks.count);
            add_mark(f, (amdgpu_mark){.kind = AMDGPU_MARK_LABEL, .label = f->program_counter});
        }
    } else if (plan->role == AMDGPU_INLINE_ASM) {
        amdgpu_lower_inline_asm(f, instr);
    } else if (plan->role == AMDGPU_REFUSED) {
        mir_error(f->mir, instr->position, "%s", plan->refusal);
    }
}

static void lower_block(amdgpu_function *f, const mir_block *block, plan_cache *cache) {
    f->block = block;
    f->program_counter = NULL;
    if (((uint64_t)1 << block->alignment_bits) > MC_MOST_ALIGNMENT)
        mir_error(f->mir, block->position, "code can be aligned to at most %d bytes", MC_MOST_ALIGNMENT);
    else if (block->alignment_bits)
        add_mark(f, (amdgpu_mark){.kind = AMDGPU_MARK_ALIGNMENT, .alignment = 1u << block->alignment_bits});
    if (block->is_branch_target)
        add_mark(f, (amdgpu_mark){.kind = AMDGPU_MARK_LABEL, .label = amdgpu_label_of(f, block)});
    mir_for_each_instr (instr, block) {
        const amdgpu_plan **plan = &cache->plans.items[instr->opcode];
        if (UNLIKELY(!*plan)) {
            if (diag_is_full(f->mir->diag)) // explaining a wrong opcode is slow, and no more errors are shown
                return;
            *plan = amdgpu_make_plan(f->subtarget, f->mir->vocabulary->names.items[instr->opcode], f->summary_arena);
        }
        lower_instr(f, instr, *plan);
    }
}

// A long branch names no block, and goes to its own block's successor.
static void find_branch_targets(const mir_function *function) {
    mir_for_each_block (block, function)
        mir_for_each_instr (instr, block)
            for (uint32_t i = instr->result_count; i < instr->operand_count; i++) {
                if (UNLIKELY(instr->operands[i].kind == MIR_OPERAND_BLOCK))
                    instr->operands[i].block->is_branch_target = true;
                else if (UNLIKELY(instr->operands[i].kind == MIR_OPERAND_LABEL) && block->listed.count)
                    block->listed.items[0]->is_branch_target = true;
            }
}

// The function

static uint32_t alignment_of(const amdgpu_function *f, const amdgpu_routine *routine) {
    uint32_t asked = MAX(f->mir->alignment, routine->global->alignment);
    if (asked > MC_MOST_ALIGNMENT)
        mir_error(f->mir, f->mir->position, "code can be aligned to at most %d bytes", MC_MOST_ALIGNMENT);
    return MAX(asked, amdgpu_is_entry(routine) ? AMDGPU_KERNEL_ALIGNMENT : INSTRUCTION_ALIGNMENT);
}

void amdgpu_lower_function(void *user, lower_worker *worker, uint32_t number) {
    const amdgpu_module *m = user;
    const mir_definition *definition = &m->mir->definitions.items[number];
    amdgpu_routine *routine = &m->routines[number];
    worker_state *state = state_of(worker);
    mir_function *function = definition->built;
    if (!function)
        function = mir_read_function(m->mir, definition, worker->memory, worker->function_arena, worker->diag);
    if (m->printed && !function->is_damaged)
        mir_print_function(function, m->printed);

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
        .code = state->code,
        .text = state->text,
        .is_checked = m->job->options.is_checked,
        .labels = arena_array(worker->function_arena, mc_symbol *, function->blocks.count),
    };
    f.code->size = 0;
    find_branch_targets(function);
    plan_cache *cache = cache_for(state, &f);
    mir_for_each_block (block, function)
        lower_block(&f, block, cache);

    amdgpu_sum_usage(&f);
    routine->resources.code_size = f.code->size;
    f.fragment->bytes = arena_copy(f.summary_arena, buffer_slice(f.code));
    hazard_steps growing = f.fragment->steps, *steps = &f.fragment->steps;
    steps->items = arena_alloc(f.summary_arena, (steps->capacity = growing.count) * sizeof *steps->items);
    for (uint32_t i = 0; i < growing.count; i++)
        steps->items[i] = growing.items[i];
    f.fragment->alignment = alignment_of(&f, routine);
}
