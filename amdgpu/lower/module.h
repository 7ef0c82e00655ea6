// What the three phases share. The first settles each function's subtarget; the second makes each function a fragment,
// without changing anything shared; the third puts the fragments, descriptors and variables in the object.
#ifndef AMDGPU_LOWER_MODULE_H
#define AMDGPU_LOWER_MODULE_H

#include "amdgpu/hazards/hazards.h"
#include "amdgpu/object/program/program.h"
#include "lower/lower.h"

// A place in a fragment's bytes where something goes whose size, address or number is not yet known.
typedef struct amdgpu_mark {
    uint32_t offset;
    enum amdgpu_mark_kind { AMDGPU_MARK_LABEL, AMDGPU_MARK_ALIGNMENT, AMDGPU_MARK_ASSEMBLY, AMDGPU_MARK_LINE } kind;
    union {
        mc_symbol *label;
        uint32_t alignment;
        struct {
            slice text; // in which a NUL and four bytes stand for a global's name by its index, or AMDGPU_UNIQUE_ID
            uint32_t position;
        };
        struct {
            const ir_node *file;
            uint32_t line;
            uint16_t column;
            uint8_t row_flags;
        };
    };
} amdgpu_mark;

#define AMDGPU_UNIQUE_ID UINT32_MAX

// A symbol that code names: one of the module's, or one that only the object knows.
typedef struct amdgpu_mention {
    const ir_global *global;
    slice name;
    mc_expr *reference; // waits for the symbol of that name
} amdgpu_mention;

// What goes with the bytes in a function's lower_fragment.
typedef struct amdgpu_fragment {
    VECTOR(mc_fixup) fixups;
    VECTOR(mc_hint) hints;
    hazard_steps steps;
    VECTOR(amdgpu_mark) marks;
    VECTOR(amdgpu_mention) mentions;
    VECTOR(const ir_global *) callees; // those with machine code
    uint64_t assumed_callee_stack;     // for the calls whose stack use can't be known
    uint32_t alignment;
    bool has_lines;
} amdgpu_fragment;

typedef struct amdgpu_module {
    driver_job *job;
    mir_module *mir;
    mc_object *object;
    amdgpu_platform *platform;
    mc_symbol *symbols;       // by the globals' indices; each gets its name when it is first needed
    uint32_t unnamed_count;   // of those that have one
    amdgpu_routine *routines; // these two by the definitions' numbers
    amdgpu_fragment *fragments;
    map sections; // by their comdats and names
} amdgpu_module;

// subtarget.c

// Fills in the platform and the routines' subtargets, from the options and the module.
void amdgpu_choose_subtargets(amdgpu_module *m);

// function/function.c

// The job's state is the amdgpu_module.
void amdgpu_lower_function(lower_function *work);

// call_graph.c

// llc gives no names for functions such as @0, so they are told apart by the order in which it compiles functions.
void amdgpu_match_unnamed_functions(mir_module *module);

// Adds to each routine's usage that of what it may call.
void amdgpu_propagate_usage(amdgpu_module *m);

// symbols.c

// The global's symbol, which this adds to the object if it isn't there yet.
mc_symbol *amdgpu_symbol_of(amdgpu_module *m, const ir_global *global);

// The same, but it fails if inline assembly has defined that name.
mc_symbol *amdgpu_symbol_to_define(amdgpu_module *m, const ir_global *global);

// Adds the named symbols that the object will have, so that inline assembly finds them.
void amdgpu_declare_symbols(amdgpu_module *m);

typedef struct amdgpu_section_kind {
    slice name;
    uint32_t type, flags, entry_size;
} amdgpu_section_kind;

// The section for a global, given the one where its kind usually goes.
mc_section *amdgpu_section_for(amdgpu_module *m, const ir_global *global, amdgpu_section_kind kind);

// For a global that makes its section, or all of them together, too large.
COLD _Noreturn void amdgpu_fail_for_room(const amdgpu_module *m, const ir_global *global, const mc_section *section);

// variables.c

// For HSA and PAL, llc has already laid out LDS, and the code holds plain offsets.
static inline bool amdgpu_linker_places_lds(const amdgpu_module *m) {
    return m->platform->system != AMDGPU_HSA && m->platform->system != AMDGPU_PAL;
}

// A variable or an alias that the module defines for the program, and not for the compiler.
static inline bool amdgpu_is_data(const ir_global *global) {
    return global->kind != IR_GLOBAL_FUNCTION && global->is_defined && !global->is_compiler_data &&
           global->linkage != IR_LINKAGE_APPENDING && global->linkage != IR_LINKAGE_AVAILABLE_EXTERNALLY;
}

void amdgpu_add_data(amdgpu_module *m);

#endif
