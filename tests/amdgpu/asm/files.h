// Making ELF files from assembly, with mclower or with LLVM's tools, and describing what they hold.
#ifndef TESTS_AMDGPU_ASM_FILES_H
#define TESTS_AMDGPU_ASM_FILES_H

#include "mc/object.h"
#include "tests/common/lowering.h"

#define GFX900 "cpu=gfx900 input=asm"

typedef struct made {
    mcl_status status;
    slice bytes;
    const char *log;
} made;

// The input is called "in.s". It may include the files of serve_file.
made make_with(mcl_context *context, slice input, mcl_format format);
made make(slice input, const char *options, mcl_format format);

// For gfx900. An error or a warning fails the test.
slice object_of(const char *source);
slice code_object_of(const char *source);

// "words.inc", "nested.inc", "wrong.inc", "self.inc" and "bytes.bin".
mcl_include_handler serve_file;

// These skip the test if the tool isn't installed.
slice llvm_object_of(const char *source);
slice lld_code_object_of(const char *source);

// The object lasts until the next call.
const mc_object *read_object(slice file);

// As "0102ff".
const char *hex_of(slice bytes);

// Sorted lines for the sections that aren't empty, the symbols and the relocations, with nothing that depends on how
// the file is laid out:
//   section .data wa/4 01000000       (flags, alignment, and bytes or a size)
//   symbol x global object hidden .data+0 4
//   relocation .data+8 R_AMDGPU_ABS64 x+4
const char *describe(slice file);

#endif
