// Choosing between the two readers.
#include "ir/read.h"

#include "ir/bitcode/bitcode.h"
#include "ir/text/text.h"
#include "ir/verify.h"

bool ir_is_bitcode(slice input) {
    return bc_is_bitcode(input);
}

bool ir_starts_text(slice line) {
    static const char starts[][16] = {"@",        "source_filename", "target ",    "define ",
                                      "declare ", "module asm",      "; ModuleID", "attributes #"};
    for (size_t i = 0; i < COUNT_OF(starts); i++)
        if (slice_has_prefix(line, slice_of(starts[i])))
            return true;
    return (slice_starts(line, "%") && slice_find(line, SLICE("= type"))) ||
           (slice_starts(line, "$") && slice_find(line, SLICE("= comdat"))) ||
           (slice_starts(line, "!") && slice_find(line, SLICE("= !")));
}

ir_module *ir_read_module(const char *name, slice input, arena *a, diag *d) {
    ir_module *module = ir_create_module(a, d);
    module->name = name;
    module->has_bodies = true;
    if (input.size >= IR_IN_BITCODE)
        diag_fail(d, DIAG_NOWHERE, "%s: IR has less than 2 GiB", name);
    if (!slice_trim(input).size)
        diag_fail(d, DIAG_NOWHERE, "%s is empty", name);
    if (bc_is_bitcode(input)) {
        bc_read_module(module, input);
    } else {
        module->text = module->ir_text = input;
        ll_read_module(module);
    }
    return module;
}

ir_function *ir_read_function(const ir_global *global, uint32_t first_id, const ir_oracle *oracle, arena *a, diag *d) {
    const ir_global *source = global->origin ? global->origin : global;
    ir_function *function = ir_create_function(global, first_id, a, d);
    function->oracle = oracle;
    uint32_t position_base = 0;
    vector_for_each (link, &global->module->links)
        position_base = link->module == source->module ? link->position_base : position_base;
    if (source->module->bitcode)
        bc_read_body(function, source);
    else
        ll_read_body(function, source, position_base);
    ir_verify(function);
    return function;
}
