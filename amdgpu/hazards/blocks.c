// A section as steps and blocks.
#include "amdgpu/hazards/flow.h"

// Steps

static uint32_t end_of(const hazard_step *step) {
    return step->offset + AMDGPU_WORD_SIZE * step->words;
}

static NOINLINE uint16_t add_class(hazard_flow *f, const hazard_step *step, uint16_t *first) {
    hazard_search *s = &f->s;
    hazard_class is = hazard_classify(s->subtarget, step);
    is.next = *first;
    s->present |= is.classes;
    vector_push(s->arena, &s->classes, is);
    return *first = (uint16_t)(s->classes.count - 1);
}

static inline const hazard_class *classify(hazard_flow *f, hazard_step *step) {
    const hazard_search *s = &f->s;
    uint16_t *first = &f->first_classes[step->opcode], class = *first;
    while (class && s->classes.items[class].modes != step->modes)
        class = s->classes.items[class].next;
    step->class = class ? class : add_class(f, step, first);
    return hazard_class_of(s, step);
}

// Bytes that no step was recorded for are code as far as control runs into them. In a file that was read they all may
// be.
static void decode_gap(hazard_flow *f, const mc_section *section, uint32_t offset, uint32_t end,
                       hazard_steps *decoded) {
    arena *a = f->object->arena;
    for (bool runs_on = true; runs_on && offset + AMDGPU_WORD_SIZE <= end;) {
        mc_operand room[AMDGPU_OPERAND_ROOM];
        mc_inst inst = {.operands = room};
        amdgpu_encoded enc;
        hazard_step *step = amdgpu_new_step(a, decoded);
        if (amdgpu_decode(f->s.subtarget, (slice){section->data + offset, end - offset}, 0, &inst, &enc))
            amdgpu_make_step(step, a, &inst, &enc, offset);
        else
            *step = (hazard_step){.offset = offset, .words = 1};
        runs_on = hazard_runs_on(classify(f, step)->role) || f->job->kind == DRIVER_INPUT_ELF;
        offset = end_of(step);
    }
}

// Both are in order, so they are merged from the back, in place.
static void merge_steps(arena *a, hazard_steps *steps, hazard_steps more) {
    uint32_t own = steps->count;
    vector_reserve(a, steps, (size_t)own + more.count);
    steps->count += more.count;
    while (more.count) {
        hazard_step *last = &steps->items[own + more.count - 1];
        bool is_own = own && steps->items[own - 1].offset > vector_last(&more).offset;
        *last = is_own ? steps->items[--own] : vector_pop(&more);
    }
}

void hazard_complete_steps(hazard_flow *f, mc_section *section) {
    hazard_steps *steps = amdgpu_steps_of(f->object, section), decoded = {0};
    if (f->job->kind == DRIVER_INPUT_ELF && !steps->count) {
        decode_gap(f, section, 0, (uint32_t)section->size, steps);
        return;
    }
    for (hazard_step *step = steps->items, *end = step + steps->count; step < end; step++) {
        uint32_t next = step + 1 < end ? step[1].offset : (uint32_t)section->size;
        if (hazard_runs_on(classify(f, step)->role) && UNLIKELY(end_of(step) < next))
            decode_gap(f, section, end_of(step), next, &decoded);
    }
    merge_steps(f->object->arena, steps, decoded);
}

// The VGPRs past the first 256

// Which two bits of the operand of s_set_vgpr_msb are a register's highest.
static unsigned slot_of(const amdgpu_opcode *opcode, amdgpu_field field) {
    enum { FIRST, SECOND, THIRD, RESULT };
    amdgpu_format format = amdgpu_form_of(opcode)->format;
    switch (field) {
    case AMDGPU_SRC0:
    case AMDGPU_SRC0_Y:
    case AMDGPU_VADDR:
        return FIRST;
    case AMDGPU_SRC1:
    case AMDGPU_SRC1_Y: // the addend of v_fmamk_f32 counts as its third source
        return amdgpu_operands_of(opcode)[2].field == AMDGPU_LITERAL ? THIRD : SECOND;
    case AMDGPU_SRC2:
    case AMDGPU_SRC2_Y:
    case AMDGPU_VDATA1:
        return THIRD;
    case AMDGPU_VDATA:
        return format == AMDGPU_MUBUF || format == AMDGPU_MTBUF || format == AMDGPU_MIMG ? RESULT : SECOND;
    default:
        return RESULT;
    }
}

// The last s_set_vgpr_msb before an instruction is taken to hold for it, as it does in a compiler's code.
static void choose_vgprs(hazard_flow *f) {
    enum { SLOT_BITS = 2, SLOT_MASK = 3, BANK_SIZE = 256 };
    hazard_steps named = f->steps;
    f->steps = (hazard_steps){0};
    uint8_t banks = 0;
    vector_for_each (step, &named) {
        vector_push(f->s.arena, &f->steps, *step);
        unsigned role = hazard_class_of(&f->s, step)->role;
        banks = role == AMDGPU_CHOOSES_VGPRS ? (uint8_t)step->number : hazard_runs_on(role) ? banks : 0;
        if (!banks)
            continue;
        amdgpu_access *moved = arena_array(f->s.arena, amdgpu_access, step->access_count);
        vector_last(&f->steps).accesses = moved;
        hazard_for_each_access (access, step) {
            unsigned bank = banks >> SLOT_BITS * slot_of(&amdgpu_opcodes[step->opcode], access->field) & SLOT_MASK;
            unsigned shift = access->first >= AMDGPU_FIRST_VGPR ? BANK_SIZE * bank : 0;
            *moved = *access;
            moved->first += shift;
            moved++->end = (uint16_t)MIN(access->end + shift, HAZARD_REGISTER_COUNT);
        }
    }
}

// Blocks

static uint64_t target_offset(const hazard_flow *f, const hazard_step *branch) {
    int64_t words = mc_load_signed(f->section->data + branch->offset, sizeof(int16_t));
    return (uint64_t)(branch->offset + AMDGPU_WORD_SIZE * (words + 1));
}

uint32_t hazard_target_of(const hazard_flow *f, const hazard_step *branch) {
    uint64_t offset = target_offset(f, branch);
    uint32_t low = 1, end = f->blocks.count - 1;
    for (uint32_t high = end; low < high;) {
        uint32_t middle = low + (high - low) / 2;
        if (f->blocks.items[middle].offset < offset)
            low = middle + 1;
        else
            high = middle;
    }
    return low < end && f->blocks.items[low].offset == offset ? low : HAZARD_NO_BLOCK;
}

void hazard_wake(hazard_flow *f, uint32_t number) {
    hazard_block *b = &f->blocks.items[number];
    if (b->is_waiting)
        return;
    b->is_waiting = true;
    b->next_waiting = HAZARD_NO_BLOCK;
    *(f->first_waiting ? &f->blocks.items[f->last_waiting].next_waiting : &f->first_waiting) = number;
    f->last_waiting = number;
}

enum { STARTS_BLOCK = 1, STARTS_FUNCTION = 2 };

// Gives those flags for each word of the section, and in `*count` how many have any, or a few more.
static uint8_t *find_starts(hazard_flow *f, size_t *count) {
    uint64_t size = f->section->size;
    uint8_t *starts = arena_array(f->s.arena, uint8_t, size / AMDGPU_WORD_SIZE + 1);
    *count = f->functions.count + 1;
    assert(f->steps.items);
    starts[f->steps.items->offset / AMDGPU_WORD_SIZE] = STARTS_BLOCK;
    vector_for_each (function, &f->functions)
        starts[MIN((*function)->value, size) / AMDGPU_WORD_SIZE] = STARTS_FUNCTION;
    vector_for_each (step, &f->steps) {
        unsigned role = hazard_class_of(&f->s, step)->role;
        if (role == AMDGPU_BRANCHES || role == AMDGPU_JUMPS) {
            starts[MIN(target_offset(f, step), size) / AMDGPU_WORD_SIZE] |= STARTS_BLOCK;
            f->has_numbered_branch |= !(step->modes & HAZARD_STEP_HAS_SYMBOL);
            ++*count;
        }
        if (role && !hazard_runs_on(role) && step < &vector_last(&f->steps)) {
            starts[step[1].offset / AMDGPU_WORD_SIZE] |= STARTS_BLOCK;
            ++*count;
        }
    }
    return starts;
}

// A function that returns through s[30:31] keeps to the ABI.
void hazard_find_blocks(hazard_flow *f) {
    if (amdgpu_has(f->s.subtarget, AMDGPU_HIGH_VGPRS))
        choose_vgprs(f);
    f->s.steps = f->steps.items;
    size_t count;
    const uint8_t *starts = find_starts(f, &count);
    f->blocks.count = 0;
    vector_reserve(f->s.arena, &f->blocks, count + 2);
    vector_push(f->s.arena, &f->blocks, (hazard_block){0});
    for (uint32_t i = 0, entry = HAZARD_NO_BLOCK; i < f->steps.count; i++) {
        const hazard_step *step = &f->steps.items[i];
        unsigned start = starts[step->offset / AMDGPU_WORD_SIZE];
        if (start) {
            entry = start & STARTS_FUNCTION ? f->blocks.count : entry;
            vector_push(f->s.arena, &f->blocks,
                        (hazard_block){.first = i, .offset = step->offset, .is_entry = start & STARTS_FUNCTION});
            hazard_wake(f, f->blocks.count - 1);
        }
        if (hazard_is_return(step, hazard_class_of(&f->s, step)))
            f->blocks.items[entry].is_callable = true;
    }
    vector_push(f->s.arena, &f->blocks, (hazard_block){.first = f->steps.count, .is_entry = true});
}
