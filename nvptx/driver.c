// NVPTX as the API sees it.
#include "nvptx/nvptx.h"

static bool has_triple(slice triple) {
    return nvptx_target.pointer_bits(triple) != 0;
}

static void list_cpus(driver_cpu_visitor *visit, void *user) {
    const mir_tables *tables = &nvptx_mir_tables;
    for (const mir_processor *cpu = tables->processors; cpu < tables->processors + tables->processor_count; cpu++) {
        char description[] = "PTX 0.0 and later";
        char *version = strchr(description, '0');
        version[0] = (char)('0' + cpu->lowest_version / 10);
        version[2] = (char)('0' + cpu->lowest_version % 10);
        visit(user, &(driver_cpu){mir_c_string(tables, cpu->name), cpu->lowest_version, description});
    }
}

static void check_options(const driver_options *options, diag *d) {
    lower_check_options(&nvptx_target, options, d);
}

static void run(driver_job *job) {
    lower_run(&nvptx_target, job, NULL);
}

const driver nvptx_driver = {
    .name = "nvptx",
    .title = "NVPTX",
    .default_triple = NVPTX_DEFAULT_TRIPLE,
    .formats = {[DRIVER_INPUT_MIR] = DRIVER_GIVES(DRIVER_ASSEMBLY) | DRIVER_GIVES(DRIVER_MIR),
                [DRIVER_INPUT_IR] = DRIVER_GIVES(DRIVER_ASSEMBLY) | DRIVER_GIVES(DRIVER_MIR)},
    .linked_formats = {[DRIVER_INPUT_IR] = DRIVER_GIVES(DRIVER_ASSEMBLY) | DRIVER_GIVES(DRIVER_MIR)},
    .mir = &nvptx_mir_target,
    .has_triple = has_triple,
    .list_cpus = list_cpus,
    .check_options = check_options,
    .run = run,
    .list_opcodes = nvptx_list_opcodes,
};
