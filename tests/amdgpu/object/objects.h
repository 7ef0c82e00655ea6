// Making AMDGPU objects through the public API, and looking inside them without the library's help.
#ifndef TESTS_AMDGPU_OBJECT_OBJECTS_H
#define TESTS_AMDGPU_OBJECT_OBJECTS_H

#include <elf.h>

#include "support/text/slice.h"
#include "tests/common/lowering.h"

// The result lasts as long as the program, and a NUL follows it. An error fails the test.
slice output_of(slice input, const char *options, mcl_format format);

// These take assembly, or MIR if the options say "input=mir". What is linked need not be able to launch.
slice object_of(const char *text, const char *options);
slice linked_of(const char *text, const char *options);
const char *log_of(const char *text, const char *options);

const char *listing_of(slice object);
const char *log_of_listing(slice object);

// A line of figures for each kernel, as in "k sgprs=8 vgprs=4 ...".
const char *statistics_of(slice input, const char *options);

// Empty if there is none of that name.
slice section_of(slice object, const char *name);

// For changing an object in place. The test fails if there is none of that name.
Elf64_Ehdr *file_header_of(slice object);
Elf64_Shdr *section_header_of(slice object, const char *name);
Elf64_Sym *symbol_entry_of(slice object, const char *name);

// A line for the header, and for each section, symbol and relocation that a linker or a loader sees, in sorted order.
const char *facts_of(slice object);

// Gives the object's listing, which must come with no warning and assemble to the same facts.
const char *assert_round_trip(slice object);

#endif
