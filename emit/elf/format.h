// ELF's records and numbers, from the System V ABI. A record's struct has its fields in the file's order and widths,
// and a layout string gives those widths, so that one pair of routines reads and writes them all on any host.
#ifndef EMIT_ELF_FORMAT_H
#define EMIT_ELF_FORMAT_H

#include <stdint.h>
#include <string.h>

#include "support/bytes.h"

enum { ELF_CLASS_64 = 2, ELF_LITTLE_ENDIAN = 1, ELF_VERSION = 1 };
enum { ELF_RELOCATABLE = 1, ELF_SHARED = 3 };
#define ELF_MAGIC UINT32_C(0x464C457F)

// Section types beside those of mc_section_type.
enum {
    ELF_NULL = 0,
    ELF_SYMTAB = 2,
    ELF_STRTAB = 3,
    ELF_RELA = 4,
    ELF_HASH = 5,
    ELF_DYNAMIC = 6,
    ELF_REL = 9,
    ELF_DYNSYM = 11,
    ELF_GROUP = 17,
    ELF_LLVM_ADDRSIG = 0x6FFF4C03,
    ELF_GNU_HASH = 0x6FFFFFF6,
};

enum { ELF_INFO_LINK = 1 << 6, ELF_COMPRESSED = 1 << 11 }; // flags of a section
enum { ELF_COMDAT = 1 };                                   // of a group
enum { ELF_UNDEFINED = 0, ELF_FIRST_RESERVED = 0xFF00, ELF_ABSOLUTE = 0xFFF1, ELF_COMMON = 0xFFF2 };
enum { ELF_BINDING_SHIFT = 4, ELF_TYPE_MASK = 0xF, ELF_VISIBILITY_MASK = 3 };

enum { ELF_PT_LOAD = 1, ELF_PT_DYNAMIC = 2, ELF_PT_NOTE = 4, ELF_PT_PHDR = 6 };
enum { ELF_PF_EXECUTE = 1, ELF_PF_WRITE = 2, ELF_PF_READ = 4 };

enum {
    ELF_DT_NULL = 0,
    ELF_DT_HASH = 4,
    ELF_DT_STRTAB = 5,
    ELF_DT_SYMTAB = 6,
    ELF_DT_RELA = 7,
    ELF_DT_RELASZ = 8,
    ELF_DT_RELAENT = 9,
    ELF_DT_STRSZ = 10,
    ELF_DT_SYMENT = 11,
    ELF_DT_INIT_ARRAY = 25,
    ELF_DT_FINI_ARRAY = 26,
    ELF_DT_INIT_ARRAYSZ = 27,
    ELF_DT_FINI_ARRAYSZ = 28,
};

enum { ELF_WORD = 4, ELF_POINTER = 8 };

#define ELF_HEADER_LAYOUT "4111182248884222222"
typedef struct elf_header {
    uint32_t magic;
    uint8_t word_class, byte_order, identity_version, os_abi;
    uint64_t abi_version; // with the padding after it
    uint16_t type, machine;
    uint32_t version;
    uint64_t entry, segments, sections;
    uint32_t flags;
    uint16_t header_size, segment_size, segment_count, section_size, section_count, names;
} elf_header;

#define ELF_SECTION_LAYOUT "4488884488"
typedef struct elf_section {
    uint32_t name, type;
    uint64_t flags, address, offset, size;
    uint32_t link, info;
    uint64_t alignment, entry_size;
} elf_section;

#define ELF_SEGMENT_LAYOUT "44888888"
typedef struct elf_segment {
    uint32_t type, flags;
    uint64_t offset, address, physical_address, file_size, memory_size, alignment;
} elf_segment;

#define ELF_SYMBOL_LAYOUT "411288"
typedef struct elf_symbol {
    uint32_t name;
    uint8_t info, other;
    uint16_t section;
    uint64_t value, size;
} elf_symbol;

#define ELF_RELOCATION_LAYOUT "8448"
typedef struct elf_relocation {
    uint64_t offset;
    uint32_t type, symbol;
    int64_t addend;
} elf_relocation;

enum { ELF_REL_SIZE = 16 }; // without the addend

#define ELF_TAG_LAYOUT "88"
typedef struct elf_tag {
    uint64_t tag, value;
} elf_tag;

// From a struct to a file's bytes, or back.
static inline void elf_copy(void *to, const void *from, size_t size, const char *layout) {
    memcpy(to, from, size);
    for (char *field = to; BYTES_ARE_SWAPPED && *layout; field += *layout++ - '0') {
        for (char *low = field, *high = field + (*layout - '0') - 1; low < high; low++, high--) {
            char byte = *low;
            *low = *high;
            *high = byte;
        }
    }
}

enum { ELF_NOTE_BUILD_ID = 3 }; // of the owner "GNU"

#endif
