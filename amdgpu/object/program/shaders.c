// For graphics drivers: the hardware stages' registers and resources. PAL gets them merged into the front end's
// metadata, as registers up to PAL 2 and by name from PAL 3 on. Mesa gets register and value pairs in a section.
#include "amdgpu/object/program/launch.h"

enum { NONE = 0 }; // no stage has these in bit 0

typedef struct stage_row {
    char key[4];
    uint16_t rsrc1;
    uint8_t wgp_mode_bit, memory_ordered_bit; // in RSRC1
    uint16_t wave32_register;
    uint8_t wave32_bit;
} stage_row;

static const stage_row stage_rows[] = {
    [AMDGPU_STAGE_LS] = {".ls", AMDGPU_SPI_SHADER_PGM_RSRC1_LS, NONE, NONE, NONE, NONE},
    [AMDGPU_STAGE_HS] = {".hs", AMDGPU_SPI_SHADER_PGM_RSRC1_HS, 26, 24, AMDGPU_VGT_SHADER_STAGES_EN, 21},
    [AMDGPU_STAGE_ES] = {".es", AMDGPU_SPI_SHADER_PGM_RSRC1_ES, NONE, NONE, NONE, NONE},
    [AMDGPU_STAGE_GS] = {".gs", AMDGPU_SPI_SHADER_PGM_RSRC1_GS, 27, 25, AMDGPU_VGT_SHADER_STAGES_EN, 22},
    [AMDGPU_STAGE_VS] = {".vs", AMDGPU_SPI_SHADER_PGM_RSRC1_VS, NONE, 27, AMDGPU_VGT_SHADER_STAGES_EN, 23},
    [AMDGPU_STAGE_PS] = {".ps", AMDGPU_SPI_SHADER_PGM_RSRC1_PS, NONE, 25, AMDGPU_SPI_PS_IN_CONTROL, 15},
    [AMDGPU_STAGE_CS] = {".cs", AMDGPU_COMPUTE_PGM_RSRC1, NONE, NONE, AMDGPU_COMPUTE_DISPATCH_INITIATOR, 15},
};

enum {
    RSRC1_REGISTER_COUNTS = 0x3FF,
    RSRC1_OF_EVERY_STAGE = 0xFFFFFF,
    RSRC2_SCRATCH = 1 << 0,
    RSRC2_TRAP_PRESENT = 1 << 6,
    RSRC2_LDS_SHIFT = 15,
    RSRC2_PS_LDS_SHIFT = 8,
    TMPRING_WAVESIZE_SHIFT = 12,
    SCRATCH_ALIGNMENT = 16,
    DWORD = 4,

    // The older format keeps these as made-up registers, each followed by those of the other stages.
    PAIRS_VGPR_COUNT = 0x10000021,
    PAIRS_SGPR_COUNT = 0x10000028,
    PAIRS_SCRATCH_SIZE = 0x10000044,
    // So does Mesa's section.
    CONFIG_SPILLED_SGPRS = 1,
    CONFIG_SPILLED_VGPRS = 2,
};

// Kernels and callable functions run on the compute stage.
static amdgpu_stage hardware_stage(const amdgpu_launch *launch) {
    return MIN(launch->stage, AMDGPU_STAGE_CS);
}

// Registers

static uint32_t bit_if(int64_t condition, unsigned bit) {
    return condition && bit != NONE ? 1u << bit : 0;
}

static uint32_t rsrc1_of(const amdgpu_launch *launch) {
    uint32_t word = bytes_load_32(launch->bytes + AMDGPU_KD_AT_RSRC1);
    if (launch->stage >= AMDGPU_STAGE_CS)
        return word;
    const stage_row *row = &stage_rows[launch->stage];
    const int64_t *values = launch->descriptor.values;
    return (word & RSRC1_OF_EVERY_STAGE) | bit_if(values[AMDGPU_KD_WGP_MODE], row->wgp_mode_bit) |
           bit_if(values[AMDGPU_KD_MEMORY_ORDERED], row->memory_ordered_bit);
}

// The unit of the field in RSRC2, which llc takes to be a power of two.
static uint32_t lds_granule(const amdgpu_launch *launch) {
    return 2u << (31 - __builtin_clz(launch->subtarget.gpu->lds_granule - 1u));
}

static uint32_t pixel_lds_granule(const amdgpu_launch *launch) {
    return lds_granule(launch) << amdgpu_has(&launch->subtarget, AMDGPU_COARSE_PIXEL_LDS);
}

static uint32_t lds_blocks(const amdgpu_launch *launch, uint32_t granule) {
    return (launch->info->lds_size + granule - 1) / granule;
}

static uint32_t pixel_lds_bits(const amdgpu_launch *launch) {
    return launch->stage == AMDGPU_STAGE_PS ? lds_blocks(launch, pixel_lds_granule(launch)) << RSRC2_PS_LDS_SHIFT : 0;
}

// For a graphics stage, the front end knows the rest.
static uint32_t rsrc2_of(const amdgpu_launch *launch) {
    if (launch->stage < AMDGPU_STAGE_CS)
        return (launch->routine->resources.usage.stack_size ? RSRC2_SCRATCH : 0) | pixel_lds_bits(launch);
    return bytes_load_32(launch->bytes + AMDGPU_KD_AT_RSRC2) | (launch->has_trap_handler ? RSRC2_TRAP_PRESENT : 0) |
           lds_blocks(launch, lds_granule(launch)) << RSRC2_LDS_SHIFT;
}

static void set_registers(amdgpu_pal *pal, const amdgpu_launch *launch) {
    const stage_row *row = &stage_rows[hardware_stage(launch)];
    amdgpu_pal_set_bits(pal, row->rsrc1, rsrc1_of(launch));
    amdgpu_pal_set_bits(pal, row->rsrc1 + 1, rsrc2_of(launch));
    if (launch->stage == AMDGPU_STAGE_PS) {
        amdgpu_pal_set_bits(pal, AMDGPU_SPI_PS_INPUT_ENA, launch->info->ps_input_enable);
        amdgpu_pal_set_bits(pal, AMDGPU_SPI_PS_INPUT_ADDR, launch->info->ps_input_address);
    }
    if (launch->stage <= AMDGPU_STAGE_CS && row->wave32_register && amdgpu_has(&launch->subtarget, AMDGPU_WAVE32))
        amdgpu_pal_set_bits(pal, row->wave32_register, 1u << row->wave32_bit);
}

// PAL's keys

static metadata_node *stage_node(amdgpu_pal *pal, const amdgpu_launch *launch) {
    slice key = slice_of(stage_rows[hardware_stage(launch)].key);
    return amdgpu_pal_child(pal, amdgpu_pal_part(pal, ".hardware_stages"), key);
}

static void set_pixel_inputs(amdgpu_pal *pal, metadata_node *node, uint32_t bits) {
    static const char keys[][22] = {
        ".persp_sample_ena",  ".persp_center_ena",  ".persp_centroid_ena",  ".persp_pull_model_ena",
        ".linear_sample_ena", ".linear_center_ena", ".linear_centroid_ena", ".line_stipple_tex_ena",
        ".pos_x_float_ena",   ".pos_y_float_ena",   ".pos_z_float_ena",     ".pos_w_float_ena",
        ".front_face_ena",    ".ancillary_ena",     ".sample_coverage_ena", ".pos_fixed_pt_ena",
    };
    for (size_t i = 0; i < COUNT_OF(keys); i++)
        metadata_set_boolean(pal->arena, node, keys[i], bits >> i & 1);
}

static void name_pixel_registers(amdgpu_pal *pal, const amdgpu_launch *launch) {
    metadata_node *registers = amdgpu_pal_part(pal, ".graphics_registers");
    uint32_t granule = pixel_lds_granule(launch);
    metadata_set_unsigned(pal->arena, registers, ".ps_extra_lds_size", (uint64_t)lds_blocks(launch, granule) * granule);
    set_pixel_inputs(pal, amdgpu_pal_child(pal, registers, SLICE(".spi_ps_input_ena")), launch->info->ps_input_enable);
    set_pixel_inputs(pal, amdgpu_pal_child(pal, registers, SLICE(".spi_ps_input_addr")),
                     launch->info->ps_input_address);
}

// What set_registers says, for PAL 3.
static void name_registers(amdgpu_pal *pal, const amdgpu_launch *launch) {
    const int64_t *values = launch->descriptor.values;
    metadata_node *stage = stage_node(pal, launch);
    if (!amdgpu_kd_lacks(&launch->subtarget, AMDGPU_KD_IEEE_MODE))
        metadata_set_boolean(pal->arena, stage, ".ieee_mode", values[AMDGPU_KD_IEEE_MODE]);
    metadata_set_boolean(pal->arena, stage, ".wgp_mode", values[AMDGPU_KD_WGP_MODE]);
    metadata_set_boolean(pal->arena, stage, ".mem_ordered", values[AMDGPU_KD_MEMORY_ORDERED]);
    metadata_set_boolean(pal->arena, stage, ".forward_progress", values[AMDGPU_KD_FORWARD_PROGRESS]);

    const metadata_node *before = metadata_get(stage, ".lds_size");
    uint64_t lds_size = (uint64_t)lds_blocks(launch, lds_granule(launch)) * lds_granule(launch);
    metadata_set_unsigned(pal->arena, stage, ".lds_size",
                          MAX(lds_size, metadata_is(before, METADATA_UNSIGNED) ? before->number : 0));
    if (launch->stage <= AMDGPU_STAGE_KERNEL) {
        metadata_set_boolean(pal->arena, stage, ".debug_mode", false);
        metadata_set_boolean(pal->arena, stage, ".scratch_en", values[AMDGPU_KD_PRIVATE_SEGMENT]);
    }
    if (launch->stage >= AMDGPU_STAGE_CS) {
        metadata_set_boolean(pal->arena, stage, ".trap_present", launch->has_trap_handler);
        metadata_set_unsigned(pal->arena, stage, ".excp_en", 0);
        if (launch->info->dynamic_vgpr_block_size)
            metadata_set_boolean(pal->arena, amdgpu_pal_part(pal, ".compute_registers"), ".dynamic_vgpr_en", true);
    }
    if (launch->stage == AMDGPU_STAGE_PS)
        name_pixel_registers(pal, launch);
}

static bool is_at_least(const amdgpu_pal *pal, uint64_t major, uint64_t minor) {
    const metadata_node *version = metadata_get(pal->root, "amdpal.version");
    uint64_t parts[2] = {0};
    for (uint32_t i = 0; metadata_is(version, METADATA_ARRAY) && i < MIN(version->items.count, COUNT_OF(parts)); i++)
        parts[i] = metadata_is(version->items.items[i], METADATA_UNSIGNED) ? version->items.items[i]->number : 0;
    return parts[0] != major ? parts[0] > major : parts[1] >= minor;
}

static uint32_t scratch_size_of(const amdgpu_launch *launch) {
    return (uint32_t)number_align_up(launch->routine->resources.usage.stack_size, SCRATCH_ALIGNMENT);
}

static void describe_register_counts(amdgpu_pal *pal, const amdgpu_launch *launch) {
    metadata_node *stage = stage_node(pal, launch);
    metadata_set_unsigned(pal->arena, stage, ".vgpr_count", launch->padded_vgprs);
    metadata_set_unsigned(pal->arena, stage, ".sgpr_count", launch->padded_sgprs);
    if (amdgpu_has(&launch->subtarget, AMDGPU_CDNA1))
        metadata_set_unsigned(pal->arena, stage, ".agpr_count", launch->routine->resources.usage.agprs);
}

static void describe_stage(amdgpu_pal *pal, const amdgpu_launch *launch) {
    metadata_node *stage = stage_node(pal, launch);
    metadata_set_string(pal->arena, stage, ".entry_point_symbol", amdgpu_name_of(launch->routine));
    if (!is_at_least(pal, 3, 6)) {
        slice entry = arena_printf(pal->arena, "_amdgpu_%s_main", stage_rows[hardware_stage(launch)].key + 1);
        metadata_set_string(pal->arena, stage, ".entry_point", entry);
    }
    describe_register_counts(pal, launch);
    metadata_set_unsigned(pal->arena, stage, ".scratch_memory_size", scratch_size_of(launch));
    if (launch->info->dynamic_vgpr_block_size && launch->info->dynamic_vgpr_scratch)
        metadata_set_unsigned(pal->arena, stage, ".dynamic_vgpr_saved_count",
                              launch->info->dynamic_vgpr_scratch / DWORD);
}

static void describe_stage_in_pairs(amdgpu_pal *pal, const amdgpu_launch *launch) {
    amdgpu_pal_set_bits(pal, PAIRS_VGPR_COUNT + hardware_stage(launch), (uint32_t)launch->padded_vgprs);
    amdgpu_pal_set_bits(pal, PAIRS_SGPR_COUNT + hardware_stage(launch), (uint32_t)launch->padded_sgprs);
    amdgpu_pal_set_bits(pal, PAIRS_SCRATCH_SIZE + hardware_stage(launch), scratch_size_of(launch));
}

static void describe_function(amdgpu_pal *pal, const amdgpu_launch *launch) {
    metadata_node *function =
        amdgpu_pal_child(pal, amdgpu_pal_part(pal, ".shader_functions"), amdgpu_name_of(launch->routine));
    metadata_set_unsigned(pal->arena, function, ".backend_stack_size", launch->routine->resources.frame_size);
    metadata_set_unsigned(pal->arena, function, ".stack_frame_size_in_bytes", launch->routine->resources.frame_size);
    metadata_set_unsigned(pal->arena, function, ".lds_size", launch->info->lds_size);
    metadata_set_unsigned(pal->arena, function, ".sgpr_count", launch->padded_sgprs);
    metadata_set_unsigned(pal->arena, function, ".vgpr_count", launch->padded_vgprs);
}

static amdgpu_pal read_front_end(const amdgpu_program *p) {
    amdgpu_pal pal = {.arena = p->arena};
    const ir_node *packed = amdgpu_operand_at(amdgpu_named_node(p->module, "amdgpu.pal.metadata.msgpack"), 0).node;
    const ir_node *pairs = amdgpu_operand_at(amdgpu_named_node(p->module, "amdgpu.pal.metadata"), 0).node;
    slice bytes = amdgpu_operand_at(packed, 0).string;
    const char *fault = NULL;
    pal.root = bytes.size ? metadata_unpack(bytes, p->arena, &fault) : NULL;
    if (fault)
        diag_fail(p->diag, packed->where, "the PAL metadata in this node %s", fault);
    pal.is_pairs = pairs && !packed;
    for (uint32_t i = 0; pal.is_pairs && ir_node_is(pairs, IR_NODE_TUPLE) && i < pairs->operands.count; i += 2) {
        uint64_t number, bits;
        if (!amdgpu_integer_at(pairs, i, &number) || !amdgpu_integer_at(pairs, i + 1, &bits) ||
            (number | bits) > UINT32_MAX)
            diag_fail(p->diag, pairs->where, "the PAL metadata in this node must be pairs of 32-bit integers");
        amdgpu_pal_set_bits(&pal, (uint32_t)number, (uint32_t)bits);
    }
    return pal;
}

void amdgpu_describe_to_pal(const amdgpu_program *p, amdgpu_launch *launches, uint32_t count) {
    amdgpu_pal pal = read_front_end(p);
    bool has_names = is_at_least(&pal, 3, 0);
    if (!has_names)
        amdgpu_pal_part(&pal, ".registers");
    for (uint32_t i = 0; i < count; i++) {
        amdgpu_launch *launch = &launches[i];
        if (!amdgpu_encode_launch(p, launch))
            continue;
        if (has_names)
            name_registers(&pal, launch);
        else
            set_registers(&pal, launch);
        if (launch->stage > AMDGPU_STAGE_KERNEL)
            describe_function(&pal, launch);
        else if (pal.is_pairs)
            describe_stage_in_pairs(&pal, launch);
        else
            describe_stage(&pal, launch);
    }
    // Where several functions share a stage, the last has the say. For llc, counts that rest on unknown callees come
    // last.
    for (uint32_t i = 0; i < count && !pal.is_pairs; i++)
        if (launches[i].stage <= AMDGPU_STAGE_KERNEL && launches[i].routine->resources.usage.has_indirect_call)
            describe_register_counts(&pal, &launches[i]);
    amdgpu_pal_add_note(&pal, p->object, p->platform, pool_buffer(p->job->pool));
}

// Mesa

// Here a register goes by its address in bytes.
static void add_pair(const amdgpu_program *p, uint32_t number, uint32_t value) {
    mc_section *section = mc_section_named(p->object, SLICE(".AMDGPU.config"), MC_SECTION_BYTES, 0);
    char pair[2 * DWORD];
    bytes_store_32(pair, number * DWORD);
    bytes_store_32(pair + DWORD, value);
    mc_append(p->object, section, (slice){pair, sizeof pair});
}

static void add_config(const amdgpu_program *p, const amdgpu_launch *launch) {
    uint32_t granule = launch->subtarget.gpu->scratch_granule, rsrc1 = stage_rows[hardware_stage(launch)].rsrc1;
    uint64_t scratch = launch->routine->resources.usage.stack_size * amdgpu_wave_size(&launch->subtarget);
    uint32_t ring = (uint32_t)(number_align_up(scratch, granule) / granule) << TMPRING_WAVESIZE_SHIFT;
    if (launch->stage == AMDGPU_STAGE_CS || launch->stage == AMDGPU_STAGE_KERNEL) {
        add_pair(p, rsrc1, rsrc1_of(launch));
        add_pair(p, rsrc1 + 1, rsrc2_of(launch));
        add_pair(p, AMDGPU_COMPUTE_TMPRING_SIZE, ring);
    } else {
        add_pair(p, rsrc1, rsrc1_of(launch) & RSRC1_REGISTER_COUNTS);
        add_pair(p, AMDGPU_SPI_TMPRING_SIZE, ring);
    }
    if (launch->stage == AMDGPU_STAGE_PS) {
        add_pair(p, rsrc1 + 1, pixel_lds_bits(launch));
        add_pair(p, AMDGPU_SPI_PS_INPUT_ENA, launch->info->ps_input_enable);
        add_pair(p, AMDGPU_SPI_PS_INPUT_ADDR, launch->info->ps_input_address);
    }
}

void amdgpu_describe_in_config(const amdgpu_program *p, const amdgpu_routine *routines, uint32_t count,
                               amdgpu_launch *launches) {
    for (uint32_t i = 0; i < count; i++) {
        amdgpu_stage stage = routines[i].stage;
        if (stage == AMDGPU_STAGE_KERNEL && p->platform->system == AMDGPU_MESA)
            diag_fail(
                p->diag, routines[i].global->where,
                "a kernel for mesa3d needs the header of code object version 2; use the triple amdgcn-amd-amdhsa");
        if (stage == AMDGPU_STAGE_NONE) {
            add_pair(p, AMDGPU_COMPUTE_PGM_RSRC1, 0);
            add_pair(p, AMDGPU_COMPUTE_PGM_RSRC1 + 1, 0);
            add_pair(p, AMDGPU_COMPUTE_TMPRING_SIZE, 0);
        } else {
            amdgpu_launch *launch = launches++;
            if (amdgpu_encode_launch(p, launch))
                add_config(p, launch);
        }
        // MIR says whether registers were spilled, but not how many.
        add_pair(p, CONFIG_SPILLED_SGPRS, routines[i].resources.info.has_spilled_sgprs);
        add_pair(p, CONFIG_SPILLED_VGPRS, routines[i].resources.info.has_spilled_vgprs);
    }
}
