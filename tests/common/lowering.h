// Lowering through the public API in one call, and the pieces from which tests put MIR together.
#ifndef TESTS_COMMON_LOWERING_H
#define TESTS_COMMON_LOWERING_H

#include <mclower.h>

#include "tests/common/check.h"

// The IR's first line is line 2 of the file.
#define MIR_IR(ir) "--- |\n  " ir "\n...\n"

// The first instruction is on the function's fifth line, at column 5. NL goes between instructions.
#define MIR_FUNCTION(name, code) "---\nname: " name "\nbody: |\n  bb.0:\n    " code "\n"
#define NL "\n    "

#define MIR_CODE(code) MIR_FUNCTION("f", code NL "Return")

// A module in which the IR must define @f.
#define MIR_MODULE(ir, code) MIR_IR(ir) MIR_CODE(code)
#define VOID_F "define void @f() { ret void }"

typedef struct lowering {
    mcl_status status;
    const char *output, *log;
} lowering;

// `options` is like "cpu=sm_80 unchecked=true".
mcl_context *context_with(const char *options);

// A program of tests that defines this as true has the helpers below read all but MIR's documents as LLVM IR.
extern bool lowering_takes_ir;

// Each uses a context of its own, and calls the input "in.mir".
lowering lower_bytes(const void *input, size_t size, const char *options, mcl_format format);

static inline lowering lower_text(const char *input, const char *options) {
    return lower_bytes(input, strlen(input), options, MCL_ASSEMBLY);
}

// The output; an error fails the test.
const char *ptx_of(const char *input, const char *options);
const char *mir_of(const char *input, const char *options);

// Runs `build` on a new module, and finishes that.
lowering lower_built(void (*build)(mcl_builder *b), const char *options, mcl_format format);

// The same for a valid module, whose MIR must lower to the same PTX without options.
const char *ptx_of_built(void (*build)(mcl_builder *b), const char *options);

#endif
