// What NVPTX knows about a module, and the parts of its output that lie outside function bodies.
#ifndef NVPTX_MODULE_MODULE_H
#define NVPTX_MODULE_MODULE_H

#include "nvptx/mc/print.h"
#include "nvptx/nvptx.h"

#define NVPTX_NAME_LABEL "$L__info_string"

typedef enum nvptx_image { NVPTX_NOT_AN_IMAGE, NVPTX_TEXTURE, NVPTX_SURFACE, NVPTX_SAMPLER } nvptx_image;

// In the order in which they are printed.
typedef enum nvptx_bound_kind {
    NVPTX_REQUIRED_THREADS,
    NVPTX_MAX_THREADS,
    NVPTX_MIN_BLOCKS,
    NVPTX_MAX_REGISTERS,
    NVPTX_CLUSTER_SHAPE,
    NVPTX_MAX_CLUSTER_RANK,
    NVPTX_BOUND_KINDS,
} nvptx_bound_kind;

typedef struct nvptx_bound {
    uint32_t count; // 0 if it is not given
    uint32_t values[3];
    slice where;
} nvptx_bound;

typedef struct nvptx_global {
    // From attributes and annotations.
    nvptx_image image;
    bool is_managed;
    uint8_t *parameter_images; // NULL if a function has none
    nvptx_bound *bounds;       // NULL, or one of each kind

    // From the uses in the IR, and when the module is finished in the fragments too.
    bool is_used, is_address_taken, is_in_initialiser, has_several_users;
    bool is_declared_ahead;                    // a variable that its own initialiser leads back to
    uint32_t first_user;                       // 0, or 1 + the place in the output of the first function that uses it
    uint32_t place;                            // 0, or 1 + a function's own place
    const ir_global *next_local, *first_local; // the shared variables that are declared inside a function
} nvptx_global;

// A slot is the room that one parameter or result takes in the .param space: a scalar, or an array of bytes.
typedef struct nvptx_slot {
    uint64_t size; // NVPTX_ANY_SIZE for the variadic part
    uint32_t alignment;
    bool is_array;
} nvptx_slot;

#define NVPTX_ANY_SIZE UINT64_MAX

// A place numbers the slots of a function: the result, then each parameter from 1, then the variadic part.
enum { NVPTX_RESULT_PLACE = 0 };
enum { NVPTX_LARGEST_PARAMETER_ALIGNMENT = 128 }; // for a device function

// A slot that a direct call has declared.
typedef struct nvptx_passed {
    const ir_global *callee;
    uint32_t place, position;
    nvptx_slot slot;
} nvptx_passed;

// A fragment's target_summary, unless it has nothing to say.
typedef struct nvptx_summary {
    bool *is_handle; // NULL, or for each parameter whether an instruction names it as an image handle
    // Arrays that go to functions with known callers. Any function may yet take the address of one of those, and so
    // change the alignment; only the finish can check them.
    VECTOR(nvptx_passed) passed;
} nvptx_summary;

// Of one function, without those that it calls.
typedef struct nvptx_figures {
    uint32_t register_count, predicate_count, instruction_count;
    uint64_t stack_size;
} nvptx_figures;

typedef struct nvptx_module {
    nvptx_global *globals; // by index
    bool is_opencl;        // for NVIDIA's OpenCL driver: independent samplers, and functions without linkage
    bool is_selected;      // the code is ours, not llc's, and so free to differ from what llc would print for it
    unsigned pointer_bits;
    nvptx_figures *figures; // by definition, each filled in by its own lowering; NULL unless they are wanted
    arena *variable_arena;  // reset for each variable
    map new_names;          // those given to globals in place of their own
    uint32_t unnamed_count;
    uint64_t constant_size; // of the variables that have been written in the constant space
    bool may_demote;        // it has a shared variable that may come to be declared inside a function
    bool may_shadow;        // some global has a name like those that functions make for themselves
    unsigned version;       // the lowest that the functions allow, for choices that must agree across the module
} nvptx_module;

static inline nvptx_module *nvptx_module_of(const lower_job *job) {
    return job->state;
}

static inline nvptx_global *nvptx_global_of(const lower_job *job, const ir_global *global) {
    return &nvptx_module_of(job)->globals[global->index];
}

static inline slice nvptx_name_of(const lower_job *job, const ir_global *global) {
    return job->symbols[global->index].name;
}

// A variable of the generic address space lives in global memory.
static inline uint32_t nvptx_space_of(const ir_global *variable) {
    return variable->address_space == NVPTX_SPACE_GENERIC ? NVPTX_SPACE_GLOBAL : variable->address_space;
}

// The first phase and the last.
void nvptx_begin(lower_job *job);
void nvptx_finish(lower_job *job);

// The end of a chain of aliases; for anything else, the global itself.
const ir_global *nvptx_aliasee(const ir_global *global);

// An error that --unchecked lets pass, since the PTX can be written, though ptxas would refuse it.
COLD void nvptx_refuse(const lower_job *job, slice where, const char *format, ...) PRINTF_LIKE(3, 4);

// names.c

void nvptx_name_globals(lower_job *job);
bool nvptx_is_identifier(slice name);

// A number that is this module's own, since no two modules that export the same names are linked together.
uint64_t nvptx_hash_exports(const ir_module *module);

// A name that a function makes for itself, changed if it would hide a global.
slice nvptx_local_name(const lower_job *job, slice name, arena *a);

// The same for `stem` and a number, as in "param0", and for a parameter of `function`. Both append it to `out`.
void nvptx_write_local_name(const lower_job *job, buffer *out, slice stem, uint64_t number);
void nvptx_write_parameter_name(const lower_job *job, buffer *out, const ir_global *function, uint32_t index);

// annotations.c

void nvptx_read_annotations(lower_job *job);
void nvptx_write_bounds(lower_job *job, const ir_global *kernel);

// constructors.c

void nvptx_lower_constructors(lower_job *job);

// slots.c

// Whether every call of the function is a direct one in this module. Its arrays then get more alignment.
bool nvptx_has_known_callers(const lower_job *job, const ir_global *function);

// For a parameter or the result of `function`, which is NULL for an indirect call. The type is laid out.
nvptx_slot nvptx_slot_of(const lower_job *job, const ir_global *function, const ir_parameter *parameter);
nvptx_slot nvptx_slot_at(const lower_job *job, const ir_global *function, uint32_t place);

// ptxas wants a call to declare just what its callee does, and takes no greater alignment either.
static inline bool nvptx_slot_fits(nvptx_slot given, nvptx_slot wanted) {
    return given.is_array == wanted.is_array && given.alignment == wanted.alignment &&
           (given.size == wanted.size || wanted.size == NVPTX_ANY_SIZE);
}

COLD void nvptx_report_misfit(diag *d, slice where, nvptx_slot given, nvptx_slot wanted, slice callee);
void nvptx_check_passed(const lower_job *job, diag *d, const nvptx_passed *passed);

// signature.c

// Everything before a function's body or the semicolon of its declaration. `name` is its own, or an alias's.
void nvptx_write_signature(lower_job *job, const ir_global *function, slice name, bool is_definition);

// Most definitions' signatures depend on no other function. Those are written with their bodies, and not by the finish.
bool nvptx_has_early_signature(const lower_job *job, const ir_global *function);
void nvptx_write_early_signature(const lower_function *f);

// statistics.c

void nvptx_report_kernels(const lower_job *job);

// variables.c

// ".global" and the like; NULL for a space that has no variables.
const char *nvptx_space_name(uint32_t space);
const char *nvptx_image_type(nvptx_image image);

// Whether a variable is declared in the module's output at all.
bool nvptx_is_printed(const lower_job *job, const ir_global *variable);
void nvptx_write_variable(lower_job *job, const ir_global *variable);

// As `.extern`, ahead of its definition.
void nvptx_declare_variable(lower_job *job, const ir_global *variable);

// order.c

// Who uses each global: first by the IR, then by the fragments too, since a hand-written function has a stub for its
// IR. The second also gives each function its own shared variables.
void nvptx_gather_ir_uses(lower_job *job);
void nvptx_gather_machine_uses(lower_job *job);

bool nvptx_needs_declaration(const lower_job *job, const ir_global *function);
bool nvptx_is_demoted(const lower_job *job, const ir_global *variable);

// Those at module level, each after the ones that its initialiser mentions, or else marks those to be declared ahead.
// `visit` may be NULL.
void nvptx_visit_variables(lower_job *job, void (*visit)(lower_job *job, const ir_global *variable));

#endif
