// Constructors and destructors in IR. PTX has no way to run them, so they follow the convention of LLVM's offloading
// runtime: it finds each by a variable named __init_array_object_*_PRIORITY, lists them between __init_array_start and
// __init_array_end, and launches the kernel nvptx$device$init. Destructors have "fini" in those names, and run
// backwards.
#include "ir/link.h"
#include "ir/read.h"
#include "nvptx/module/module.h"

enum { PRIORITY, FUNCTION };

static void add_kernel(ir_module *module, const char *word, bool is_backwards) {
    const char *first = is_backwards ? "end" : "start", *last = is_backwards ? "start" : "end";
    slice text =
        arena_printf(module->arena,
                     "@__%s_array_start = weak addrspace(1) global ptr addrspace(1) null\n"
                     "@__%s_array_end = weak addrspace(1) global ptr addrspace(1) null\n"
                     "define weak ptx_kernel void @nvptx$device$%s() \"nvvm.maxntid\"=\"1\" {\n"
                     "  %%first = load ptr addrspace(1), ptr addrspace(1) @__%s_array_%s\n"
                     "  %%last = load ptr addrspace(1), ptr addrspace(1) @__%s_array_%s\n"
                     "  br label %%test\n"
                     "test:\n"
                     "  %%at = phi ptr addrspace(1) [%%first, %%0], [%%next, %%run]\n"
                     "  %%is_done = icmp eq ptr addrspace(1) %%at, %%last\n"
                     "  br i1 %%is_done, label %%done, label %%run\n"
                     "run:\n"
                     "  %%next = getelementptr ptr, ptr addrspace(1) %%at, i32 %d\n"
                     "  %%function = load ptr, ptr addrspace(1) %%%s\n"
                     "  call void %%function()\n"
                     "  br label %%test\n"
                     "done:\n"
                     "  ret void\n"
                     "}\n",
                     word, word, word, word, first, word, last, is_backwards ? -1 : 1, is_backwards ? "next" : "at");
    diag_source *source = arena_new(module->arena, diag_source);
    *source = (diag_source){.name = "<constructors>", .text = text};
    diag_add_source(module->diag, source);
    ir_module *other = ir_read_module(source->name, text, module->arena, module->diag);
    ir_lay_out_module(other, module->layout);
    ir_link_module(module, other);
}

static void add_entry(lower_job *job, const ir_global *list, const char *word, uint64_t hash,
                      const ir_constant *entry) {
    ir_module *module = job->module->ir;
    bool is_pair = entry->kind == IR_CONSTANT_AGGREGATE && entry->operand_count > FUNCTION;
    if (!is_pair || entry->operands[FUNCTION].kind != IR_CONSTANT_GLOBAL ||
        entry->operands[PRIORITY].type->simple != IR_I32)
        diag_fail(module->diag, list->where, "each entry of '@%.*s' is a priority and a function",
                  DIAG_ARG(list->name));
    const ir_constant *function = &entry->operands[FUNCTION];
    uint64_t priority = entry->operands[PRIORITY].kind == IR_CONSTANT_NUMBER ? entry->operands[PRIORITY].word : 0;
    slice name = arena_printf(module->arena, "__%s_array_object_%llx_%u_%u", word, (unsigned long long)hash,
                              (unsigned)(entry - list->initialiser->operands), (unsigned)priority);
    ir_global *variable = ir_mention_global(module, name, false, list->where);
    ir_define_global(module, variable, IR_GLOBAL_VARIABLE, list->where);
    variable->is_defined = variable->is_constant = true;
    variable->address_space = NVPTX_SPACE_CONSTANT;
    variable->type = function->type;
    variable->initialiser = function;
    vector_push(module->arena, &variable->uses, (ir_use){function->global, false});
}

static void lower_list(lower_job *job, slice name, const char *word, bool is_backwards) {
    const ir_global *list = ir_find_global(job->module->ir, name, false);
    if (!list || !list->uses.count || list->kind != IR_GLOBAL_VARIABLE)
        return;
    uint64_t hash = nvptx_hash_exports(job->module->ir);
    for (uint32_t i = 0; i < list->initialiser->operand_count; i++)
        add_entry(job, list, word, hash, &list->initialiser->operands[i]);
    add_kernel(job->module->ir, word, is_backwards);
}

void nvptx_lower_constructors(lower_job *job) {
    lower_list(job, SLICE("llvm.global_ctors"), "init", false);
    lower_list(job, SLICE("llvm.global_dtors"), "fini", true);
}
