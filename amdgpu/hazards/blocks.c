// A section as steps and blocks. A block ends where another starts; a conditional branch leaves from its middle.
#include "amdgpu/hazards/flow.h"

enum { MODE_SHIFT = 16 };

static hazard_step decoded_step(hazard_flow *f, uint32_t offset, uint32_t end) {
    mc_operand room[AMDGPU_OPERAND_ROOM];
    mc_inst inst = {.operands = room};
    amdgpu_encoded enc;
    if (amdgpu_decode(f->s.subtarget, (slice){f->section->data + offset, end - offset}, 0, &inst, &enc))
        return amdgpu_make_step(f->s.arena, &inst, &enc, offset);
    return (hazard_step){.offset = offset, .size = AMDGPU_WORD_SIZE};
}

static const hazard_class *class_of(hazard_flow *f, const hazard_step *step) {
    void **slot = id_table_slot(&f->classes, f->s.arena, step->opcode | (uint32_t)step->modes << MODE_SHIFT);
    if (!*slot)
        *(hazard_class *)(*slot = arena_new(f->s.arena, hazard_class)) = hazard_classify(f->s.subtarget, step);
    return *slot;
}

static bool runs_into_gap(hazard_flow *f, const hazard_steps *recorded) {
    for (uint32_t i = 0; i < recorded->count; i++) {
        const hazard_step *step = &recorded->items[i];
        uint64_t end = i + 1 < recorded->count ? step[1].offset : f->section->size;
        if (step->offset + step->size < end && hazard_runs_on(class_of(f, step)))
            return true;
    }
    return false;
}

// Bytes between the recorded steps are code as far as control runs into them. In a file that was read they all may be.
static void gather_steps(hazard_flow *f, const hazard_steps *recorded) {
    bool is_read = f->job->kind == DRIVER_INPUT_ELF;
    if (!is_read && !runs_into_gap(f, recorded)) {
        f->steps = *recorded;
        return;
    }
    f->steps = (hazard_steps){0};
    vector_reserve(f->s.arena, &f->steps, 2 * (size_t)recorded->count);
    for (uint32_t i = 0, offset = 0; i <= recorded->count; i++) {
        uint32_t end = i < recorded->count ? recorded->items[i].offset : (uint32_t)f->section->size;
        while (offset + AMDGPU_WORD_SIZE <= end &&
               (is_read || (i && hazard_runs_on(class_of(f, &vector_last(&f->steps)))))) {
            vector_push(f->s.arena, &f->steps, decoded_step(f, offset, end));
            offset += vector_last(&f->steps).size;
        }
        if (i < recorded->count) {
            vector_push(f->s.arena, &f->steps, recorded->items[i]);
            offset = end + recorded->items[i].size;
        }
    }
}

// The count of steps if none starts there.
static uint32_t step_at(const hazard_flow *f, uint64_t offset) {
    uint32_t low = 0;
    for (uint32_t high = f->steps.count; low < high;) {
        uint32_t middle = low + (high - low) / 2;
        if (f->steps.items[middle].offset < offset)
            low = middle + 1;
        else
            high = middle;
    }
    return low < f->steps.count && f->steps.items[low].offset == offset ? low : f->steps.count;
}

uint32_t hazard_target_of(const hazard_flow *f, const hazard_step *branch) {
    int64_t words = mc_load_signed(f->section->data + branch->offset, sizeof(int16_t));
    return step_at(f, (uint64_t)(branch->offset + AMDGPU_WORD_SIZE * (words + 1)));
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

// A function that returns through s[30:31] keeps to the ABI.
void hazard_find_blocks(hazard_flow *f, const hazard_steps *recorded) {
    enum { STARTS_BLOCK = 1, STARTS_FUNCTION = 2 };
    gather_steps(f, recorded);
    f->s.steps = f->steps.items;
    hazard_place *places = f->places = arena_array(f->s.arena, hazard_place, f->steps.count + 1);
    places[0].block = STARTS_BLOCK;
    for (uint32_t i = 0; i < f->functions.count; i++)
        places[step_at(f, f->functions.items[i]->value)].block = STARTS_FUNCTION;
    for (uint32_t i = 0; i < f->steps.count; i++) {
        const hazard_step *step = &f->steps.items[i];
        const hazard_class *is = places[i].is = class_of(f, step);
        if (is->role == AMDGPU_BRANCHES || is->role == AMDGPU_JUMPS) {
            places[hazard_target_of(f, step)].block |= STARTS_BLOCK;
            f->has_numbered_branch |= !step->has_symbol;
        }
        places[i + 1].block |= !hazard_runs_on(is);
    }
    f->blocks.count = 0;
    vector_push(f->s.arena, &f->blocks, (hazard_block){0});
    for (uint32_t i = 0, entry = HAZARD_NO_BLOCK; i < f->steps.count; i++) {
        if (places[i].block) {
            entry = places[i].block & STARTS_FUNCTION ? f->blocks.count : entry;
            vector_push(f->s.arena, &f->blocks,
                        (hazard_block){.first = i, .is_entry = places[i].block & STARTS_FUNCTION});
            hazard_wake(f, places[i].block = f->blocks.count - 1);
        }
        if (hazard_is_return(&f->steps.items[i], places[i].is))
            f->blocks.items[entry].is_callable = true;
    }
    places[f->steps.count].block = HAZARD_NO_BLOCK;
}
