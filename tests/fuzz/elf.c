// AMDGPU ELF files. Any bytes are listed, written again and linked, or refused. A listing that comes with no warning
// must assemble, and if its file is relocatable, to the same sections, symbols and relocations.
//
// An input that starts as an ELF file does is taken as it is. In any other, the first byte chooses one of a few small
// files that are made once, and the rest patches it, three bytes at a time: an offset and a value. So a run assembles
// nothing but a listing, and most runs get past the header.
// Seeds: tests/fuzz/seeds/elf/*
// Needs: amdgpu
#include <inttypes.h>
#include <stdlib.h>

#include "amdgpu/asm/object.h"
#include "amdgpu/object/metadata/notes.h"
#include "emit/elf/elf.h"
#include "support/table/hash.h"
#include "support/table/sort.h"
#include "tests/fuzz/common/fuzz.h"

enum { PATCH_SIZE = 3, SYSTEMS = 2, SAMPLES = 2 * SYSTEMS };

#define CODE_AND_DATA                                                                                                  \
    ".type helper,@function\n"                                                                                         \
    "helper: v_add_f16 v0, 1.7, v1\n s_branch far\n .size helper, 12\n"                                                \
    ".globl k\n .type k,@function\n"                                                                                   \
    "k: s_getpc_b64 s[4:5]\n s_add_u32 s4, s4, table@rel32@lo+4\n s_addc_u32 s5, s5, table@rel32@hi+12\n"              \
    "s_getpc_b64 s[4:5]\n s_add_u32 s4, s4, p@gotpcrel32@lo+4\n s_addc_u32 s5, s5, p@gotpcrel32@hi+12\n"               \
    "1: s_cbranch_scc0 1b\n s_endpgm\n"                                                                                \
    ".section .text.far,\"axG\",@progbits,far,comdat\n .p2align 2\n .weak far\n .hidden far\n far: s_endpgm\n"         \
    ".section .rodata.str,\"aMS\",@progbits,1\n .Ls: .asciz \"hello\"\n"                                               \
    ".data\n .globl p\n .type p,@object\n p: .quad .Ls+1, outside\n .size p, 16\n"                                     \
    "n = 5\n .comm c, 8, 3\n .lcomm z, 16\n"                                                                           \
    ".rodata\n table: .long 1, far-.\n"

static const char *const sources[SYSTEMS] = {
    ".amdgcn_target \"amdgcn-amd-amdhsa--gfx900\"\n" CODE_AND_DATA
    ".amdhsa_kernel k\n .amdhsa_next_free_vgpr 4\n .amdhsa_next_free_sgpr 6\n .end_amdhsa_kernel\n"
    ".amdgpu_metadata\n {amdhsa.version: [1, 2], amdhsa.kernels: []}\n .end_amdgpu_metadata\n",

    ".amdgcn_target \"amdgcn-amd-amdpal--gfx1100\"\n" CODE_AND_DATA ".amd_amdgpu_isa \"amdgcn-amd-amdpal--gfx1100\"\n"
    ".amdgpu_pal_metadata\n amdpal.pipelines: [{.registers: {0x2c0a: 1}}]\n .end_amdgpu_pal_metadata\n",
};

// Each lives in a context that is never destroyed.
static const mcl_output *sample(unsigned index) {
    static mcl_context *contexts[SAMPLES];
    static mcl_output files[SAMPLES];
    if (!contexts[index]) {
        const char *source = sources[index % SYSTEMS];
        mcl_format format = index < SYSTEMS ? MCL_OBJECT : MCL_CODE_OBJECT;
        contexts[index] = FUZZ_CONTEXT("input", "asm", "unchecked", "true");
        mcl_status status = mcl_lower(contexts[index], "sample", source, strlen(source), format, &files[index]);
        fuzz_require(status == MCL_OK, "%s", mcl_log(contexts[index]));
    }
    return &files[index];
}

// What a file says, as a line for each thing

typedef struct facts {
    arena *arena;
    VECTOR(slice) lines;
} facts;

#define add_fact(f, ...) vector_push((f)->arena, &(f)->lines, arena_printf((f)->arena, __VA_ARGS__))

// Metadata may come back in another spelling, and has a fuzz target of its own.
static void add_contents(facts *f, const mc_section *section) {
    slice bytes = {section->data, section->data ? section->size : 0};
    for (mc_note note; section->type == MC_SECTION_NOTES && mc_take_note(&bytes, &note);)
        if (!amdgpu_note_is(&note, AMDGPU_NOTE_METADATA))
            add_fact(f, "note of type %u, hash %x", note.type, hash_slice(note.contents));
    add_fact(f, "section %.*s: type %u, flags %x, alignment %u, entries of %u, group %.*s, size %" PRIu64 ", hash %x",
             SLICE_ARG(section->name), section->type, section->flags, section->alignment, section->entry_size,
             SLICE_ARG(section->group ? section->group->name : SLICE("none")),
             section->type == MC_SECTION_NOTES ? 0 : section->size, hash_slice(bytes));
}

// A local label counts by its place. R_AMDGPU_NONE patches no bytes, so a file may have nowhere to keep its addend.
static void add_relocation(facts *f, const mc_section *section, const mc_relocation *r) {
    const mc_symbol *symbol = r->symbol;
    slice target = symbol ? symbol->name : SLICE("0");
    uint64_t addend = (uint64_t)r->addend;
    if (symbol && symbol->section && !symbol->has_binding) {
        target = symbol->section->name;
        addend += symbol->value;
    }
    add_fact(f, "relocation at %.*s+%u: type %u, to %.*s+%" PRIu64, SLICE_ARG(section->name), r->offset, r->type,
             SLICE_ARG(target), r->type == R_AMDGPU_NONE ? 0 : addend);
}

// A listing has labels of its own, and leaves out the constants that an assembler defines.
static void add_symbol(facts *f, const mc_symbol *symbol) {
    bool may_differ = symbol->is_temporary || symbol->definition == MC_ABSOLUTE;
    if (symbol->has_binding || (!may_differ && symbol->definition != MC_UNDEFINED))
        add_fact(f, "symbol %.*s: kind %u, binding %u, type %u, visibility %u, at %.*s+%" PRIu64 ", size %" PRIu64,
                 SLICE_ARG(symbol->name), symbol->definition, symbol->binding, symbol->type, symbol->visibility,
                 SLICE_ARG(symbol->section ? symbol->section->name : SLICE("")), symbol->value, symbol->size);
}

static bool precedes(const void *first, const void *second) {
    return slice_compare(*(const slice *)first, *(const slice *)second) < 0;
}

// The library has already read the file, so reading it here can't fail.
static facts facts_of(slice file, arena *a, bool *is_linked) {
    facts f = {a, {0}};
    diag quiet = {0};
    mc_object object;
    elf_read(&object, a, &quiet, &amdgpu_object_target, file, "input");
    *is_linked = object.was_linked;
    add_fact(&f, "header: flags %x, ABI %u, version %u", object.flags, object.os_abi, object.abi_version);
    vector_for_each (section, &object.sections) {
        if ((*section)->size)
            add_contents(&f, *section);
        vector_for_each (relocation, &(*section)->relocations)
            add_relocation(&f, *section, relocation);
    }
    vector_for_each (symbol, &object.symbols)
        add_symbol(&f, *symbol);
    sort_vector(a, &f.lines, precedes);
    return f;
}

static slice line_at(const facts *f, uint32_t index) {
    return index < f->lines.count ? f->lines.items[index] : SLICE("nothing more");
}

static void compare_files(slice original, slice again) {
    heap memory = {0};
    arena a = {.heap = &memory};
    bool is_linked, is_linked_again;
    facts wanted = facts_of(original, &a, &is_linked), found = facts_of(again, &a, &is_linked_again);
    for (uint32_t i = 0; !is_linked && i < MAX(wanted.lines.count, found.lines.count); i++)
        fuzz_require(slice_equal(line_at(&wanted, i), line_at(&found, i)), "the file has\n%.*s\nand its listing\n%.*s",
                     SLICE_ARG(line_at(&wanted, i)), SLICE_ARG(line_at(&found, i)));
    arena_free(&a);
}

// Running

static void check_listing(mcl_context *reader, mcl_context *other, slice file) {
    mcl_output listing, again;
    if (mcl_lower(reader, "input", file.data, file.size, MCL_ASSEMBLY, &listing) != MCL_OK || *mcl_log(reader))
        return;
    mcl_set_option(other, "input", "asm");
    mcl_status status = mcl_lower(other, "listing", listing.data, listing.size, MCL_OBJECT, &again);
    fuzz_require(status != MCL_BAD_INPUT, "the listing doesn't assemble:\n%s", mcl_log(other));
    if (status == MCL_OK)
        compare_files(file, (slice){again.data, again.size});
}

static void check_rewritten(mcl_context *reader, mcl_context *other, slice file, mcl_format format) {
    mcl_output output, listing;
    mcl_set_option(other, "input", "elf");
    if (fuzz_lower(reader, file.data, file.size, format, &output) == MCL_OK)
        fuzz_lower(other, output.data, output.size, MCL_ASSEMBLY, &listing);
}

static void check_file(slice file) {
    mcl_context *reader = FUZZ_CONTEXT("input", "elf", "statistics", "true"), *other = FUZZ_CONTEXT("target", "amdgpu");
    check_listing(reader, other, file);
    check_rewritten(reader, other, file, MCL_OBJECT);
    check_rewritten(reader, other, file, MCL_CODE_OBJECT);
    mcl_destroy_context(reader);
    mcl_destroy_context(other);
}

static void check_patched(const mcl_output *file, const uint8_t *patches, size_t size) {
    char *bytes = malloc(file->size);
    fuzz_require(bytes, "there is no memory for the file");
    memcpy(bytes, file->data, file->size);
    for (; size >= PATCH_SIZE; patches += PATCH_SIZE, size -= PATCH_SIZE)
        bytes[(size_t)(patches[0] << 8 | patches[1]) % file->size] = (char)patches[2];
    check_file((slice){bytes, file->size});
    free(bytes);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    slice input = {(const char *)data, size};
    if (!size || slice_starts(input, "\177ELF"))
        check_file(input);
    else
        check_patched(sample(data[0] % SAMPLES), data + 1, size - 1);
    return 0;
}
