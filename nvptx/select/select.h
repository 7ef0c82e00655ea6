// NVPTX's part of instruction selection: all that is no pattern.
#ifndef NVPTX_SELECT_SELECT_H
#define NVPTX_SELECT_SELECT_H

#include "nvptx/module/module.h"
#include "nvptx/opcodes.h"
#include "select/emit.h"

// Until it is emitted, the part of the .param space that belongs to calls is a space of its own, since only what a
// kernel is launched with is constant, and is known to point to global memory.
enum { NVPTX_SPACE_CALL = NVPTX_SPACE_PARAMETER + 1 };

typedef struct nvptx_selector {
    selector base;
    const lower_job *job;
    uint32_t call_count;
    bool *escapes; // for each parameter of a kernel that has some by value; NULL if that hasn't been looked into
} nvptx_selector;

static inline nvptx_selector *nvptx_selector_of(ir_builder *b) {
    return (nvptx_selector *)b;
}

static inline ir_value *nvptx_mode(ir_builder *b, uint64_t value) {
    return ir_number(b->function, ir_i32, value);
}

// An instruction with no result, that stays where it is.
static inline ir_value *nvptx_act(ir_builder *b, unsigned opcode, ir_value *const *sources, uint32_t count) {
    return ir_machine(b, opcode, IR_HAS_EFFECTS, ir_void, sources, count);
}

mir_function *nvptx_select(const lower_job *job, const mir_definition *definition, arena *a, diag *d);

// assembly.c

ir_hook nvptx_split_assembly;
void nvptx_emit_assembly(select_emitter *e, ir_value *assembly);

// calls.c

void nvptx_find_escapes(selector *s);
ir_hook nvptx_receive_argument, nvptx_split_call, nvptx_split_return, nvptx_start_list, nvptx_take_from_list;

// intrinsics.c

bool nvptx_reflect(const void *user, const ir_function *function, const ir_value *call, uint64_t *bits);
ir_hook nvptx_split_intrinsic;

// memory.c

ir_hook nvptx_cast_space, nvptx_legalise_access, nvptx_legalise_atomic, nvptx_legalise_fence, nvptx_legalise_stack;
bool nvptx_has_atomic(const selector *s, const ir_value *atomic);
uint32_t nvptx_widest_access(const selector *s, uint32_t space);
void nvptx_emit_load(select_emitter *e, ir_value *load);
void nvptx_emit_store(select_emitter *e, ir_value *store);
void nvptx_emit_alloca(select_emitter *e, const ir_value *alloca);

#endif
