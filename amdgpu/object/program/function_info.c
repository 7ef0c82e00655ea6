// Reading and printing `machineFunctionInfo`. Each key is a table row that says where its value is kept.
#include "amdgpu/object/program/resources.h"

#include "support/text/suggest.h"

typedef enum key_kind { IGNORED, NUMBER, FLAG, NEGATED_FLAG, ARGUMENTS, MODE } key_kind;

typedef struct key {
    char name[31];
    uint8_t size, kind;
    uint8_t offset; // in amdgpu_function_info
} key;

#define KEEP(name, kind, member)                                                                                       \
    { name, sizeof(name) - 1, kind, offsetof(amdgpu_function_info, member) }
#define NAME(name)                                                                                                     \
    { name, sizeof(name) - 1, IGNORED, 0 }

// All tables but the inputs are in llc's order, which the search follows.
static const key info_keys[] = {
    NAME("explicitKernArgSize"),
    NAME("maxKernArgAlign"),
    KEEP("ldsSize", NUMBER, lds_size),
    KEEP("gdsSize", NUMBER, gds_size),
    KEEP("dynLDSAlign", NUMBER, dynamic_lds_alignment),
    KEEP("isEntryFunction", FLAG, is_entry),
    KEEP("isChainFunction", FLAG, is_chain),
    NAME("noSignedZerosFPMath"),
    NAME("memoryBound"),
    NAME("waveLimiter"),
    KEEP("hasSpilledSGPRs", FLAG, has_spilled_sgprs),
    KEEP("hasSpilledVGPRs", FLAG, has_spilled_vgprs),
    KEEP("numWaveDispatchSGPRs", NUMBER, dispatch_sgprs),
    KEEP("numWaveDispatchVGPRs", NUMBER, dispatch_vgprs),
    NAME("scratchRSrcReg"),
    NAME("frameOffsetReg"),
    NAME("stackPtrOffsetReg"),
    NAME("bytesInStackArgArea"),
    NAME("returnsVoid"),
    KEEP("argumentInfo", ARGUMENTS, has_argument_info),
    KEEP("psInputAddr", NUMBER, ps_input_address),
    KEEP("psInputEnable", NUMBER, ps_input_enable),
    NAME("maxMemoryClusterDWords"),
    KEEP("mode", MODE, where),
    NAME("highBitsOf32BitAddress"),
    NAME("occupancy"),
    NAME("spillPhysVGPRs"),
    NAME("wwmReservedRegs"),
    NAME("scavengeFI"),
    NAME("vgprForAGPRCopy"),
    NAME("sgprForEXECCopy"),
    NAME("longBranchReservedReg"),
    NAME("hasInitWholeWave"),
    KEEP("dynamicVGPRBlockSize", NUMBER, dynamic_vgpr_block_size),
    KEEP("scratchReservedForDynamicVGPRs", NUMBER, dynamic_vgpr_scratch),
    KEEP("numKernargPreloadSGPRs", NUMBER, kernarg_preload_sgprs),
    NAME("isWholeWaveFunction"),
    NAME("minNumAGPRs"),
};

static const key mode_keys[] = {
    KEEP("ieee", NEGATED_FLAG, no_ieee_mode),
    KEEP("dx10-clamp", NEGATED_FLAG, no_dx10_clamp),
    KEEP("fp32-input-denormals", NEGATED_FLAG, flushes_f32_inputs),
    KEEP("fp32-output-denormals", NEGATED_FLAG, flushes_f32_outputs),
    KEEP("fp64-fp16-input-denormals", NEGATED_FLAG, flushes_f64_inputs),
    KEEP("fp64-fp16-output-denormals", NEGATED_FLAG, flushes_f64_outputs),
};

static const key input_keys[AMDGPU_INPUT_COUNT] = {
    [AMDGPU_INPUT_PRIVATE_SEGMENT_BUFFER] = NAME("privateSegmentBuffer"),
    [AMDGPU_INPUT_IMPLICIT_BUFFER_PTR] = NAME("implicitBufferPtr"),
    [AMDGPU_INPUT_DISPATCH_PTR] = NAME("dispatchPtr"),
    [AMDGPU_INPUT_QUEUE_PTR] = NAME("queuePtr"),
    [AMDGPU_INPUT_KERNARG_SEGMENT_PTR] = NAME("kernargSegmentPtr"),
    [AMDGPU_INPUT_DISPATCH_ID] = NAME("dispatchID"),
    [AMDGPU_INPUT_FLAT_SCRATCH_INIT] = NAME("flatScratchInit"),
    [AMDGPU_INPUT_PRIVATE_SEGMENT_SIZE] = NAME("privateSegmentSize"),
    [AMDGPU_INPUT_FIRST_KERNARG_PRELOAD] = NAME("firstKernArgPreloadReg"),
    [AMDGPU_INPUT_LDS_KERNEL_ID] = NAME("LDSKernelId"),
    [AMDGPU_INPUT_WORKGROUP_ID_X] = NAME("workGroupIDX"),
    [AMDGPU_INPUT_WORKGROUP_ID_Y] = NAME("workGroupIDY"),
    [AMDGPU_INPUT_WORKGROUP_ID_Z] = NAME("workGroupIDZ"),
    [AMDGPU_INPUT_WORKGROUP_INFO] = NAME("workGroupInfo"),
    [AMDGPU_INPUT_WAVE_BYTE_OFFSET] = NAME("privateSegmentWaveByteOffset"),
    [AMDGPU_INPUT_IMPLICIT_ARG_PTR] = NAME("implicitArgPtr"),
    [AMDGPU_INPUT_WORKITEM_ID_X] = NAME("workItemIDX"),
    [AMDGPU_INPUT_WORKITEM_ID_Y] = NAME("workItemIDY"),
    [AMDGPU_INPUT_WORKITEM_ID_Z] = NAME("workItemIDZ"),
};

enum { PLACE_REGISTER };
static const key place_keys[] = {[PLACE_REGISTER] = NAME("reg"), NAME("offset"), NAME("mask")};

enum { LAST_SGPR = 105 };

uint32_t amdgpu_input_size(amdgpu_input input) {
    if (input == AMDGPU_INPUT_PRIVATE_SEGMENT_BUFFER)
        return 4;
    return input <= AMDGPU_INPUT_FLAT_SCRATCH_INIT || input == AMDGPU_INPUT_IMPLICIT_ARG_PTR ? 2 : 1;
}

// A mapping whose keys come from a table.
typedef struct mapping {
    yaml_collection yaml;
    const key *keys;
    unsigned count, index;
    uint64_t seen;
} mapping;

#define open_mapping(y, parent, table) ((mapping){yaml_open_mapping(y, parent), table, COUNT_OF(table), 0, 0})

static _Noreturn void fail_unknown_key(yaml_reader *y, const mapping *m, slice name) {
    suggestion near = {.wanted = name};
    for (unsigned i = 0; i < m->count; i++)
        suggest_offer(&near, slice_of(m->keys[i].name));
    diag_fail(y->diag, name, "unknown key '%.*s'%s", DIAG_ARG(name), suggest_text(&near, ""));
}

// Leaves the key's row in `index`.
static bool next_key(yaml_reader *y, mapping *m) {
    slice name;
    if (!yaml_next_key(y, &m->yaml, &name))
        return false;
    for (unsigned tried = 0; !slice_equal(name, (slice){m->keys[m->index].name, m->keys[m->index].size});) {
        if (++tried == m->count)
            fail_unknown_key(y, m, name);
        m->index = m->index + 1 < m->count ? m->index + 1 : 0;
    }
    if (m->seen >> m->index & 1)
        diag_fail(y->diag, name, "the key '%.*s' is given twice", DIAG_ARG(name));
    m->seen |= (uint64_t)1 << m->index;
    return true;
}

// 1 + the number of the first SGPR in a name like $sgpr4_sgpr5; 0 for any other register.
static uint8_t read_input_register(yaml_reader *y, const yaml_collection *place) {
    slice where, name = yaml_scalar(y, place, &where), first = slice_split(&name, '_');
    uint64_t number;
    if (!slice_starts(first, "$"))
        diag_fail(y->diag, where, "expected a register, as in '$sgpr4_sgpr5'");
    if (!slice_starts(first, "$sgpr"))
        return 0;
    if (!number_parse(slice_drop(first, SLICE("$sgpr").size), 10, &number) || number > LAST_SGPR)
        diag_fail(y->diag, where, "the SGPRs are $sgpr0 to $sgpr%d", LAST_SGPR);
    return (uint8_t)(number + 1);
}

static void read_inputs(yaml_reader *y, const yaml_collection *parent, amdgpu_function_info *info) {
    info->has_argument_info = true;
    for (mapping inputs = open_mapping(y, parent, input_keys); next_key(y, &inputs);) {
        info->inputs |= 1u << inputs.index;
        for (mapping place = open_mapping(y, &inputs.yaml, place_keys); next_key(y, &place);) {
            if (place.index == PLACE_REGISTER)
                info->input_sgprs[inputs.index] = read_input_register(y, &place.yaml);
            else
                yaml_unsigned(y, &place.yaml, UINT32_MAX);
        }
    }
}

static void read_values(yaml_reader *y, mapping m, amdgpu_function_info *info) {
    while (next_key(y, &m)) {
        const key *k = &m.keys[m.index];
        void *member = (char *)info + k->offset;
        if (k->kind == NUMBER)
            *(uint32_t *)member = (uint32_t)yaml_unsigned(y, &m.yaml, UINT32_MAX);
        else if (k->kind == FLAG || k->kind == NEGATED_FLAG)
            *(bool *)member = yaml_boolean(y, &m.yaml) == (k->kind == FLAG);
        else if (k->kind == ARGUMENTS)
            read_inputs(y, &m.yaml, info);
        else if (k->kind == MODE)
            read_values(y, open_mapping(y, &m.yaml, mode_keys), info);
        else
            yaml_skip(y, &m.yaml);
    }
}

void amdgpu_read_function_info(yaml_reader *y, const yaml_collection *parent, amdgpu_function_info *info) {
    mapping m = open_mapping(y, parent, info_keys);
    *info = (amdgpu_function_info){.where = {m.yaml.start, m.yaml.start != NULL}};
    read_values(y, m, info);
}

static void print_inputs(buffer *out, const amdgpu_function_info *info) {
    buffer_string(out, info->inputs ? "  argumentInfo:\n" : "  argumentInfo: {}\n");
    for (amdgpu_input input = 0; input < AMDGPU_INPUT_COUNT; input++) {
        if (!(info->inputs >> input & 1))
            continue;
        buffer_printf(out, "    %s: {", input_keys[input].name);
        for (uint32_t i = 0; info->input_sgprs[input] && i < amdgpu_input_size(input); i++)
            buffer_printf(out, "%ssgpr%u", i ? "_" : " reg: '$", info->input_sgprs[input] - 1 + i);
        buffer_string(out, info->input_sgprs[input] ? "' }\n" : "}\n");
    }
}

// Takes back a heading that nothing has followed.
static void drop_if_bare(buffer *out, size_t before, size_t after) {
    if (out->size == after)
        out->size = before;
}

static void print_values(buffer *out, const char *heading, const key *keys, size_t count,
                         const amdgpu_function_info *info) {
    size_t before = out->size;
    buffer_string(out, heading);
    size_t after = out->size;
    for (const key *k = keys; k < keys + count; k++) {
        const void *member = (const char *)info + k->offset;
        if (k->kind == NUMBER && *(const uint32_t *)member)
            buffer_printf(out, "  %s: %u\n", k->name, *(const uint32_t *)member);
        else if (k->kind == FLAG && *(const bool *)member)
            buffer_printf(out, "  %s: true\n", k->name);
        else if (k->kind == NEGATED_FLAG && *(const bool *)member)
            buffer_printf(out, "    %s: false\n", k->name);
        else if (k->kind == ARGUMENTS && info->has_argument_info)
            print_inputs(out, info);
        else if (k->kind == MODE)
            print_values(out, "  mode:\n", mode_keys, COUNT_OF(mode_keys), info);
    }
    drop_if_bare(out, before, after);
}

void amdgpu_print_function_info(buffer *out, const amdgpu_function_info *info) {
    print_values(out, "machineFunctionInfo:\n", info_keys, COUNT_OF(info_keys), info);
}
