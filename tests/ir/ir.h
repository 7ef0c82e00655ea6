// What the tests of IR input share.
#ifndef TESTS_IR_IR_H
#define TESTS_IR_IR_H

#include "tests/common/system.h"
#include "tests/unit/errors/table.h"

#define KERNEL(parameters, body) "define ptx_kernel void @k(" parameters ") {\n" body "\nret void\n}\n"
#define FUNCTION(type, parameters, body) "define " type " @f(" parameters ") {\n" body "\nret " type " %r\n}\n"

// The PTX, which must also come of the module's MIR, and which ptxas must take.
static inline const char *selected(const char *ir, const char *options) {
    const char *ptx = ptx_of(ir, options);
    assert_same_text(ptx_of(mir_of(ir, options), ""), ptx, "the PTX by way of MIR");
    assert_assembles(ptx);
    return ptx;
}

#endif
