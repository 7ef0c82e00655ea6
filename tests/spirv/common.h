// Binaries for the tests of SPIR-V, and the pieces from which they put modules together.
#ifndef TESTS_SPIRV_COMMON_H
#define TESTS_SPIRV_COMMON_H

#include "tests/common/lowering.h"
#include "tests/common/system.h"

enum { MAGIC = 0x07230203, HEADER_WORDS = 5 };

#define FIRST_WORD(opcode, count) ((uint32_t)(count) << 16 | (opcode))

// Our MIR, with instructions in its last section or in a block. NL goes between those of a block.
#define OWN_GLOBALS(lines) "spirv: 1.5\nglobals: |\n    " lines "\n"
#define OWN_TYPES "%1 = OpTypeVoid" NL "%2 = OpTypeFunction %1" NL "%3 = OpTypeInt 32, 1" NL "%4 = OpConstant %3, 0"
#define OWN_BLOCK(lines)                                                                                               \
    OWN_GLOBALS(OWN_TYPES) "---\nbody: |\n  %5 = OpFunction %1, None, %2\n  bb.6:\n    " lines "\n  OpFunctionEnd\n"

// llc's MIR for `void f()`, in which %1 is void and %3 is i32.
#define LLC_HEADER                                                                                                     \
    "%1:type = OpTypeVoid" NL "%2:type = OpTypeFunction %1" NL "%3:type = OpTypeInt 32, 0" NL                          \
    "%0:iid = OpFunction %1, 0, %2" NL
#define LLC_FUNCTION(name, lines) MIR_FUNCTION(name, LLC_HEADER lines NL "OpReturn")
#define LLC_MODULE(ir, lines) MIR_IR(ir) LLC_FUNCTION("f", lines)
#define LLC_KERNEL_ENTRY "OpEntryPoint 6, %0, 102"

typedef struct binary {
    const char *data;
    size_t size;
} binary;

// A module of SPIR-V 1.5 with these words after its header.
binary module_of(uint32_t bound, const uint32_t *words, size_t count);
#define MODULE_OF(bound, ...)                                                                                          \
    module_of(bound, (const uint32_t[]){__VA_ARGS__}, sizeof((const uint32_t[]){__VA_ARGS__}) / sizeof(uint32_t))

binary binary_file(const char *path);

// An error fails the test.
binary binary_of(const char *mir, const char *options);
const char *text_of(binary module, mcl_format format);

void assert_same_binary(binary found, binary wanted);

// The last word of the MIR's binary.
uint32_t last_word_of(const char *mir);

// Where SPIRV-Tools is installed, spirv-as must make the same instructions of the module's assembly, and spirv-val must
// accept the module.
void assert_reassembles(binary module);
void assert_valid(binary module);

#endif
