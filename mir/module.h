// A machine module: an IR module, the target, and where each function's machine code is.
#ifndef MIR_MODULE_H
#define MIR_MODULE_H

#include "ir/module.h"
#include "mir/target.h"
#include "support/text/yaml.h"

// A function's machine code: still text, made by the builder, or neither if it is to be selected from IR.
typedef struct mir_definition {
    ir_global *global;
    yaml_document document;
    struct mir_function *built;
    struct ir_function *body; // if that has typed operations: all of it as IR, which is selected in its place
} mir_definition;

typedef struct mir_module {
    ir_module *ir;
    const mir_target *target;
    arena *arena;
    diag *diag;
    VECTOR(mir_definition) definitions; // in the order of the output
} mir_module;

static inline mir_module *mir_create_module(const mir_target *target, arena *a, diag *d) {
    mir_module *module = arena_new(a, mir_module);
    *module = (mir_module){.ir = ir_create_module(a, d), .target = target, .arena = a, .diag = d};
    return module;
}

// Lays out the globals' types, by the target's data layout for `triple` if the module has none.
static inline void mir_lay_out_module(mir_module *module, slice triple) {
    ir_lay_out_module(module->ir, module->target->default_layout(triple));
}

#endif
