// What the shared layers are told about NVPTX.
#include "nvptx/nvptx.h"

#include "nvptx/lower/function.h"
#include "nvptx/select/select.h"

static unsigned pointer_bits(slice triple) {
    slice architecture = slice_split(&triple, '-');
    return slice_is(architecture, "nvptx64") ? 64 : slice_is(architecture, "nvptx") ? 32 : 0;
}

// As llc has it: "p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32", and for a 32-bit triple also "p:32:32".
static ir_layout default_layout(slice triple) {
    static const ir_layout_entry entries[] = {
        {'p', 6, 32, 4, 4}, {'i', 64, 0, 8, 8}, {'i', 128, 0, 16, 16}, {'i', 256, 0, 32, 32},
        {'v', 16, 0, 2, 2}, {'v', 32, 0, 4, 4}, {'p', 0, 32, 4, 4},
    };
    return (ir_layout){entries, COUNT_OF(entries) - (pointer_bits(triple) != 32)};
}

unsigned nvptx_format_of(unsigned opcode, uint32_t operand) {
    const mc_step *step = &nvptx_mc_tables.steps[nvptx_mc_tables.syntaxes[opcode].first_step];
    while (step->format != MC_FORMAT_END && step->operand != operand)
        step++;
    return step->format;
}

const mir_target nvptx_mir_target = {
    .tables = &nvptx_mir_tables,
    .name = "NVPTX",
    .version_name = "PTX",
    .version_feature = "ptx",
    .default_layout = default_layout,
};

static const uint8_t versions[] = {32, 40, 41, 42, 43, 50, 60, 61, 62, 63, 64, 65, 70, 71, 72, 73,
                                   74, 75, 76, 77, 78, 80, 81, 82, 83, 84, 85, 86, 87, 88, 90, 0};

const lower_target nvptx_target = {
    .mir = &nvptx_mir_target,
    .output_percent = 30,
    .mc = &nvptx_mc_target,
    .default_processor = "sm_75", // the oldest that CUDA 13 compiles for
    .versions = versions,
    .default_triple = NVPTX_DEFAULT_TRIPLE,
    .short_pointers = "p3:32:32-p4:32:32-p5:32:32-p7:32:32",
    .pointer_bits = pointer_bits,
    .choose_subtarget = lower_choose_subtarget,
    .complete_ir = nvptx_lower_constructors,
    .begin = nvptx_begin,
    .select = nvptx_select,
    .prepare = nvptx_prepare,
    .lower = nvptx_lower,
    .find_external = nvptx_find_external,
    .finish = nvptx_finish,
};
