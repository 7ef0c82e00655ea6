// Objects to and from ELF files: 64 bits and little-endian. Errors go to the object's diag.
#ifndef EMIT_ELF_ELF_H
#define EMIT_ELF_ELF_H

#include "mc/object.h"
#include "support/driver.h"

// Both take a finished object and an empty buffer, and borrow from the pool.

// A relocatable file.
void elf_write_object(const mc_object *object, pool *lender, buffer *out);

// A shared object with the sections, symbols and relocations that `ld.lld -shared` would give it. The object gains the
// note for the build ID, if one is wanted.
void elf_link(mc_object *object, const driver_build_id *id, pool *lender, buffer *out);

// Reads a relocatable file or a shared object, whose bytes must outlast the object. `name` is for messages. A file that
// is damaged, or is for another machine, ends in diag_fail.
//
// What only a loader reads (.dynamic, .dynsym, .hash) is left out. A loader's relocations become the target's
// `pointer_relocation`, in the sections that they patch. A label may lie outside its section. Anything else that
// the object has no place for gets a warning.
void elf_read(mc_object *object, arena *a, diag *d, const mc_object_target *target, slice file, const char *name);

// Whether the header is that of a shared object.
bool elf_is_linked(slice file);

// The bytes of a section in a file for any machine, such as a host's program. Their `data` is NULL if it has none of
// that name, or if it is no 64-bit little-endian ELF file. Damage ends in diag_fail.
slice elf_read_section(arena *a, diag *d, slice file, const char *name, slice section_name);

// The sections that have addresses, in their order. Only an object that was read from a shared object has any.
typedef VECTOR(mc_section *) elf_loaded_sections;

elf_loaded_sections elf_find_loaded(const mc_object *object);

// The last that starts at or before the address, or NULL.
mc_section *elf_section_before(const elf_loaded_sections *loaded, uint64_t address);

#endif
