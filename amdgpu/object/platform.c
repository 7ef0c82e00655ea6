// Target IDs and the ELF header, as the "ELF Code Object" part of LLVM's AMDGPU guide has them.
#include "amdgpu/object/platform.h"

#include "amdgpu/object/descriptor.h"
#include "amdgpu/object/metadata/notes.h"
#include "amdgpu/object/occupancy.h"

enum {
    OS_ABI_HSA = 64, // PAL and Mesa follow
    HSA_ABI_TO_VERSION = 2,
    TRIPLE_PARTS = 4, // with the environment

    FLAG_MACHINE = 0xFF,
    // HSA has an amdgpu_setting at each of these.
    FLAG_XNACK_SHIFT = 8,
    FLAG_SRAMECC_SHIFT = 10,
    FLAG_SETTING = 3,
    FLAG_GENERIC_SHIFT = 24,
    // The other systems have only a bit, for "on" and "any" alike.
    FLAG_MAY_XNACK = 1 << 8,
    FLAG_MAY_SRAMECC = 1 << 9,
};

static const char system_triples[][20] = {
    [AMDGPU_NO_SYSTEM] = "amdgcn--",
    [AMDGPU_HSA] = "amdgcn-amd-amdhsa",
    [AMDGPU_PAL] = "amdgcn-amd-amdpal",
    [AMDGPU_MESA] = "amdgcn-mesa-mesa3d",
};

amdgpu_platform amdgpu_make_platform(slice triple, amdgpu_subtarget subtarget) {
    amdgpu_platform platform = {triple, AMDGPU_NO_SYSTEM, subtarget, AMDGPU_NEWEST_CODE_OBJECT};
    for (slice rest = triple; rest.size;) {
        slice part = slice_split(&rest, '-');
        if (slice_starts(part, "amdhsa"))
            platform.system = AMDGPU_HSA;
        else if (slice_starts(part, "amdpal"))
            platform.system = AMDGPU_PAL;
        else if (slice_starts(part, "mesa3d"))
            platform.system = AMDGPU_MESA;
    }
    return platform;
}

static bool is_chosen(amdgpu_setting setting) {
    return setting == AMDGPU_ON || setting == AMDGPU_OFF;
}

slice amdgpu_target_id(const amdgpu_platform *platform, arena *a) {
    const amdgpu_subtarget *subtarget = &platform->subtarget;
    slice rest = platform->triple, id = SLICE("");
    for (int part = 0; part < TRIPLE_PARTS; part++)
        id = arena_concat(a, arena_concat(a, id, slice_split(&rest, '-')), SLICE("-"));
    id = arena_concat(a, id, slice_of(subtarget->gpu->name));
    if (platform->system == AMDGPU_HSA && is_chosen(subtarget->sramecc))
        id = arena_concat(a, id, subtarget->sramecc == AMDGPU_ON ? SLICE(":sramecc+") : SLICE(":sramecc-"));
    if (platform->system == AMDGPU_HSA && is_chosen(subtarget->xnack))
        id = arena_concat(a, id, subtarget->xnack == AMDGPU_ON ? SLICE(":xnack+") : SLICE(":xnack-"));
    return id;
}

bool amdgpu_split_target_id(slice id, slice *triple, slice *gpu, slice *settings) {
    const char *dash = slice_find(id, SLICE("-gfx"));
    if (!dash || !slice_starts(id, "amdgcn-"))
        return false;
    *triple = slice_between(id.data, dash[-1] == '-' ? dash - 1 : dash);
    *settings = slice_between(dash + 1, slice_end(id));
    *gpu = slice_split(settings, ':');
    return true;
}

const char *amdgpu_apply_settings(amdgpu_subtarget *subtarget, slice settings) {
    while (settings.size) {
        slice item = slice_split(&settings, ':');
        bool is_xnack = slice_is(item, "xnack+") || slice_is(item, "xnack-");
        if (!is_xnack && !slice_is(item, "sramecc+") && !slice_is(item, "sramecc-"))
            return "only ':sramecc+', ':sramecc-', ':xnack+' and ':xnack-' may follow the GPU";
        amdgpu_setting *setting = is_xnack ? &subtarget->xnack : &subtarget->sramecc;
        if (*setting == AMDGPU_UNSUPPORTED)
            return is_xnack ? "this GPU has no xnack setting" : "this GPU has no sramecc setting";
        *setting = slice_end(item)[-1] == '+' ? AMDGPU_ON : AMDGPU_OFF;
    }
    return NULL;
}

void amdgpu_write_header(mc_object *object, const amdgpu_platform *platform) {
    const amdgpu_subtarget *subtarget = &platform->subtarget;
    const amdgpu_gpu *gpu = subtarget->gpu;
    object->flags = gpu->elf_machine;
    object->os_abi = platform->system == AMDGPU_NO_SYSTEM ? 0 : OS_ABI_HSA + platform->system - AMDGPU_HSA;
    if (platform->system != AMDGPU_HSA) {
        object->flags |= amdgpu_may_be_on(subtarget->xnack) ? FLAG_MAY_XNACK : 0;
        object->flags |= amdgpu_may_be_on(subtarget->sramecc) ? FLAG_MAY_SRAMECC : 0;
        return;
    }
    object->abi_version = (uint8_t)(platform->version - HSA_ABI_TO_VERSION);
    object->flags |= subtarget->xnack << FLAG_XNACK_SHIFT | subtarget->sramecc << FLAG_SRAMECC_SHIFT;
    object->flags |= (uint32_t)gpu->generic_version << FLAG_GENERIC_SHIFT;
    if (gpu->generic_version && platform->version < AMDGPU_CODE_OBJECT_6)
        diag_error(object->diag, DIAG_NOWHERE, "%s needs code object version %d; this is version %u", gpu->name,
                   AMDGPU_CODE_OBJECT_6, platform->version);
}

static void read_setting(amdgpu_setting *setting, amdgpu_setting recorded) {
    if (*setting != AMDGPU_UNSUPPORTED && recorded != AMDGPU_UNSUPPORTED)
        *setting = recorded;
}

static void read_settings(uint32_t flags, amdgpu_platform *platform) {
    amdgpu_subtarget *subtarget = &platform->subtarget;
    if (platform->system == AMDGPU_HSA) {
        read_setting(&subtarget->xnack, flags >> FLAG_XNACK_SHIFT & FLAG_SETTING);
        read_setting(&subtarget->sramecc, flags >> FLAG_SRAMECC_SHIFT & FLAG_SETTING);
    } else {
        read_setting(&subtarget->xnack, flags & FLAG_MAY_XNACK ? AMDGPU_ANY : AMDGPU_OFF);
        read_setting(&subtarget->sramecc, flags & FLAG_MAY_SRAMECC ? AMDGPU_ANY : AMDGPU_OFF);
    }
}

// The ISA note and HSA's metadata spell the triple out, with its vendor and environment.
static void read_triple(const mc_object *object, amdgpu_platform *platform) {
    mc_note note;
    slice id = {0}, triple, gpu, settings;
    const metadata_node *target = metadata_get(amdgpu_find_metadata(object), "amdhsa.target");
    if (metadata_is(target, METADATA_STRING))
        id = target->text;
    else if (amdgpu_find_note(object, AMDGPU_NOTE_ISA, &note))
        id = note.contents;
    if (!amdgpu_split_target_id(id, &triple, &gpu, &settings))
        return;
    for (size_t i = 0; i < triple.size; i++)
        if (!ascii_is(triple.data[i], ASCII_NAME))
            return;
    if (amdgpu_make_platform(triple, platform->subtarget).system == platform->system)
        platform->triple = triple;
}

static void read_wave_size(const mc_object *object, amdgpu_subtarget *subtarget) {
    vector_for_each (symbol, &object->symbols) {
        const char *bytes = amdgpu_descriptor_bytes(*symbol);
        if (bytes) {
            *subtarget = amdgpu_subtarget_of_kernel(subtarget, bytes);
            return;
        }
    }
}

bool amdgpu_read_platform(const mc_object *object, amdgpu_platform *platform) {
    const amdgpu_gpu *gpu = amdgpu_find_elf_machine(object->flags & FLAG_MACHINE);
    if (!gpu) {
        slice name = arena_printf(object->arena, "number 0x%x", object->flags & FLAG_MACHINE);
        amdgpu_report_unknown_gpu(object->diag, DIAG_NOWHERE, name);
        return false;
    }
    unsigned system = object->os_abi - OS_ABI_HSA + AMDGPU_HSA;
    slice triple = slice_of(system_triples[system < COUNT_OF(system_triples) ? system : AMDGPU_NO_SYSTEM]);
    *platform = amdgpu_make_platform(triple, amdgpu_default_subtarget(gpu));
    if (platform->system == AMDGPU_HSA)
        platform->version = object->abi_version + HSA_ABI_TO_VERSION;
    if (platform->version < AMDGPU_OLDEST_CODE_OBJECT || platform->version > AMDGPU_NEWEST_CODE_OBJECT) {
        diag_error(object->diag, DIAG_NOWHERE, "this is a code object of version %u; versions %d to %d can be read",
                   platform->version, AMDGPU_OLDEST_CODE_OBJECT, AMDGPU_NEWEST_CODE_OBJECT);
        return false;
    }
    read_settings(object->flags, platform);
    read_triple(object, platform);
    read_wave_size(object, &platform->subtarget);
    return true;
}
