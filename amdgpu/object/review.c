// The checks of review.h. They follow what ROCr's loader, HIP's launch and the command processor rely on. Where a
// kernel's descriptor and its metadata merely disagree, the hardware goes by the descriptor, and nothing is said.
#include "amdgpu/object/review.h"

#include "amdgpu/object/descriptor.h"
#include "amdgpu/object/metadata/notes.h"

enum { SGPR_GRANULE = 16 };

typedef struct review {
    const mc_object *object;
    diag *diag;
    bool is_strict; // a code object is being linked, with checks on
    amdgpu_register_ends named;
    amdgpu_entry_points entry_points;

    // The kernel in hand.
    const mc_symbol *kernel, *symbol; // its code, and its descriptor
    amdgpu_subtarget subtarget;
    amdgpu_descriptor descriptor;
    slice code;
} review;

#define refuse(r, symbol, format, ...)                                                                                 \
    diag_error((r)->diag, mc_symbol_place(symbol), "the kernel '%.*s' " format, DIAG_ARG((r)->kernel->name),           \
               __VA_ARGS__)

// Places

static bool is_aligned(const mc_symbol *symbol, uint32_t alignment) {
    return symbol->value % alignment == 0 && symbol->section->alignment >= alignment;
}

static void check_places(const review *r) {
    if (!mc_is_global(r->symbol) || r->symbol->visibility == MC_HIDDEN || r->symbol->visibility == MC_INTERNAL)
        refuse(r, r->kernel,
               "is not exported, so no runtime can find it; add '.globl %.*s' before its descriptor, and don't hide it",
               DIAG_ARG(r->kernel->name));
    if (!is_aligned(r->symbol, AMDGPU_DESCRIPTOR_SIZE))
        refuse(r, r->symbol, "has a descriptor that is not aligned to %d bytes; put '.p2align 6' before it",
               AMDGPU_DESCRIPTOR_SIZE);
    const uint32_t executable = MC_SECTION_ALLOC | MC_SECTION_EXECUTE;
    if ((r->kernel->section->flags & executable) != executable)
        refuse(r, r->kernel, "is in '%.*s', which is not executable; put '.text' before it",
               DIAG_ARG(r->kernel->section->name));
    else if (!is_aligned(r->kernel, AMDGPU_KERNEL_ALIGNMENT))
        refuse(r, r->kernel, "must start at a multiple of %d bytes; put '.p2align 8' before it",
               AMDGPU_KERNEL_ALIGNMENT);
}

// The end

// Whether the words at that offset would be an instruction by which the wave ends, loops, or leaves the kernel's code.
static bool is_way_out(const review *r, size_t offset) {
    mc_operand room[AMDGPU_OPERAND_ROOM];
    mc_inst inst = {.operands = room};
    amdgpu_encoded enc;
    int32_t distance;
    if (!amdgpu_decode(&r->subtarget, slice_drop(r->code, offset), 0, &inst, &enc))
        return false;
    amdgpu_role role = amdgpu_properties_of(enc.opcode)->role;
    if (amdgpu_branch_distance(&inst, &distance))
        return distance <= 0 ? role == AMDGPU_JUMPS || offset < (size_t)-distance
                             : offset + (size_t)distance > r->code.size;
    return role >= AMDGPU_CALLS && role <= AMDGPU_ENDS;
}

// The search starts at the back, where the way out mostly is. It may take a literal for one, but misses none.
static void check_end(const review *r) {
    for (size_t words = r->code.size / AMDGPU_WORD_SIZE; words-- > 0;)
        if (is_way_out(r, words * AMDGPU_WORD_SIZE))
            return;
    refuse(r, r->kernel,
           "has no way to end, and would run on into whatever follows its %zu bytes; end it with s_endpgm",
           r->code.size);
}

// Registers

// What the hardware hands out, which is what the descriptor says rounded up. From GFX10 on, a wave has all the SGPRs.
static amdgpu_register_ends allocated_registers(const review *r) {
    const int64_t *values = r->descriptor.values;
    int64_t vgprs = values[AMDGPU_KD_NEXT_FREE_VGPR], agprs = vgprs, sgprs = UINT16_MAX;
    if (amdgpu_has(&r->subtarget, AMDGPU_CDNA2))
        agprs = MAX(vgprs - values[AMDGPU_KD_ACCUM_OFFSET], 0);
    else if (!amdgpu_kd_lacks(&r->subtarget, AMDGPU_KD_SHARED_VGPR_COUNT))
        vgprs += values[AMDGPU_KD_SHARED_VGPR_COUNT] * AMDGPU_SHARED_VGPR_BLOCK;
    if (amdgpu_shares_out_sgprs(&r->subtarget))
        sgprs = (int64_t)number_align_up((uint64_t)amdgpu_declared_sgprs(&r->subtarget, &r->descriptor), SGPR_GRANULE);
    return (amdgpu_register_ends){(uint16_t)sgprs, (uint16_t)vgprs, (uint16_t)agprs};
}

static void check_count(const review *r, char kind, unsigned named, unsigned allocated) {
    if (named > allocated)
        (r->is_strict ? diag_error : diag_warning)(
            r->diag, mc_symbol_place(r->symbol),
            "the kernel '%.*s' uses %c%u, but its descriptor gives it only %u %cGPRs; raise .amdhsa_next_free_%cgpr",
            DIAG_ARG(r->kernel->name), kind, named - 1, allocated, kind - 'a' + 'A', kind == 's' ? 's' : 'v');
}

// Code is decoded only for a kernel that has less than the whole object names.
static void check_registers(const review *r) {
    amdgpu_register_ends allocated = allocated_registers(r), named = r->named;
    if (named.sgprs <= allocated.sgprs && named.vgprs <= allocated.vgprs && named.agprs <= allocated.agprs)
        return;
    named = amdgpu_registers_in(&r->subtarget, r->code);
    check_count(r, 'v', named.vgprs, allocated.vgprs);
    check_count(r, 'a', named.agprs, allocated.agprs);
    check_count(r, 's', named.sgprs, allocated.sgprs);
}

// Metadata

static void check_workgroup(const review *r, const metadata_node *metadata) {
    const metadata_node *shape = metadata_get(metadata, ".reqd_workgroup_size");
    uint64_t size = 1;
    for (uint32_t i = 0; metadata_is(shape, METADATA_ARRAY) && i < shape->items.count; i++)
        if (metadata_is(shape->items.items[i], METADATA_UNSIGNED))
            size = MIN(size * MIN(shape->items.items[i]->number, AMDGPU_LARGEST_WORKGROUP), AMDGPU_LARGEST_WORKGROUP);
    uint32_t vgprs = (uint32_t)r->descriptor.values[AMDGPU_KD_NEXT_FREE_VGPR];
    if (!amdgpu_workgroup_fits(&r->subtarget, (uint32_t)size, vgprs))
        refuse(r, r->symbol, "has %u VGPRs, too many for its work-group of %u to fit a compute unit", vgprs,
               (unsigned)size);
}

// A size of 0 leaves the segment to the caller, as kernels that are launched with a packed buffer do.
static void check_arguments(const review *r, const metadata_node *metadata) {
    const metadata_node *list = metadata_get(metadata, ".args");
    uint64_t limit = metadata_number(metadata, ".kernarg_segment_size", 0);
    for (uint32_t i = 0; limit && metadata_is(list, METADATA_ARRAY) && i < list->items.count; i++) {
        uint64_t offset = metadata_number(list->items.items[i], ".offset", 0),
                 size = metadata_number(list->items.items[i], ".size", 0);
        if (offset > limit || size > limit - offset)
            refuse(r, r->symbol, "has its argument %u end at byte %llu, past its .kernarg_segment_size of %llu", i + 1,
                   (unsigned long long)(offset + size), (unsigned long long)limit);
    }
}

static void check_metadata(const review *r, const metadata_node *metadata) {
    uint32_t wave_size = amdgpu_wave_size(&r->subtarget);
    uint64_t lds_size = (uint64_t)r->descriptor.values[AMDGPU_KD_GROUP_SIZE];
    uint64_t stated_lds = metadata_number(metadata, ".group_segment_fixed_size", lds_size);
    if (metadata_number(metadata, ".wavefront_size", wave_size) != wave_size)
        refuse(r, r->symbol, "runs in waves of %u, but its metadata has another .wavefront_size", wave_size);
    if (stated_lds < lds_size)
        refuse(r, r->symbol, "has %llu bytes of LDS, but its metadata's .group_segment_fixed_size is only %llu",
               (unsigned long long)lds_size, (unsigned long long)stated_lds);
    check_arguments(r, metadata);
    check_workgroup(r, metadata);
}

static void check_launch(const review *r, const metadata_node *metadata) {
    check_places(r);
    check_end(r);
    uint32_t most = r->subtarget.gpu->lds;
    if (r->descriptor.values[AMDGPU_KD_GROUP_SIZE] > most)
        refuse(r, r->symbol, "asks for %lld bytes of LDS, and a work-group on %s can have %u",
               (long long)r->descriptor.values[AMDGPU_KD_GROUP_SIZE], r->subtarget.gpu->name, most);
    if (metadata)
        check_metadata(r, metadata);
    else
        diag_warning(r->diag, mc_symbol_place(r->symbol),
                     "the kernel '%.*s' has no metadata, so HSA can launch it, but HIP and OpenCL can't",
                     DIAG_ARG(r->kernel->name));
}

static void check_described_symbols(const review *r, const amdgpu_described *described) {
    vector_for_each (name, &described->names) {
        const mc_symbol *symbol = mc_find_symbol(r->object, *name);
        if (!symbol || symbol->definition != MC_LABEL || !amdgpu_descriptor_bytes(symbol))
            diag_error(r->diag, DIAG_NOWHERE,
                       "the metadata has a kernel whose .symbol is '%.*s', and no descriptor has that name; a kernel "
                       "NAME has NAME.kd",
                       DIAG_ARG(*name));
    }
}

void amdgpu_review_kernels(const driver_job *job, const mc_object *object, const amdgpu_platform *platform,
                           amdgpu_register_ends named) {
    review r = {object, job->diag, job->format == DRIVER_CODE_OBJECT && job->options.is_checked, .named = named};
    if (platform->system != AMDGPU_HSA || !job->options.is_checked)
        return;
    r.entry_points = amdgpu_find_entry_points(object);
    amdgpu_described described = r.is_strict ? amdgpu_find_described(object) : (amdgpu_described){0};
    check_described_symbols(&r, &described);
    vector_for_each (symbol, &object->symbols) {
        r.symbol = *symbol;
        r.kernel = amdgpu_kernel_of(object, *symbol);
        if (!r.kernel || r.kernel->definition != MC_LABEL)
            continue;
        const char *bytes = amdgpu_descriptor_bytes(*symbol);
        r.subtarget = amdgpu_subtarget_of_kernel(&platform->subtarget, bytes);
        amdgpu_decode_descriptor(&r.subtarget, bytes, 0, &r.descriptor);
        r.code = amdgpu_code_of(&r.entry_points, r.kernel);
        check_registers(&r);
        if (r.is_strict)
            check_launch(&r, map_get(&described.by_symbol, r.symbol->name));
    }
}
