// Assembling instructions for some GPU, with mclower or with llvm-mc.
#ifndef TESTS_AMDGPU_MC_ASSEMBLY_H
#define TESTS_AMDGPU_MC_ASSEMBLY_H

#include "amdgpu/mc/syntax.h"
#include "tests/amdgpu/asm/files.h"
#include "tests/amdgpu/mc/targets.h"

made assemble_for(const char *target, const char *source, mcl_format format);

// The bytes of .text, which last as long as the program. An error fails the test.
slice code_of(const char *target, const char *source);

// The same from llvm-mc; the test is skipped without it.
slice llvm_code_of(const char *target, const char *source);

// As "d5030001 00020702".
const char *words_of(slice code);

#endif
