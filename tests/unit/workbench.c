// Setting up the inner layers without a context.
#include "tests/unit/workbench.h"

#include <stdlib.h>

#include "mir/check/check.h"
#include "mir/read/read.h"
#include "nvptx/nvptx.h"

static void keep_message(void *user, const diag_message *message) {
    workbench *w = user;
    w->messages = text_format("%s%s", w->messages, message->rendered);
}

workbench *workbench_for(const char *text) {
    workbench *w = test_keep(sizeof *w);
    *w = (workbench){.arena = {.heap = &w->heap},
                     .diag = {.report = keep_message, .user = w},
                     .source = {.name = "in", .text = slice_of(text)},
                     .messages = ""};
    diag_add_source(&w->diag, &w->source);
    return w;
}

mir_module *workbench_module(const char *text) {
    workbench *w = workbench_for(text);
    jmp_buf failed;
    w->diag.recover = &failed;
    if (setjmp(failed))
        test_fail_at(__FILE__, __LINE__, "%s", w->messages);
    mir_module *module = mir_create_module(nvptx_target.mir, &w->arena, &w->diag);
    module->ir->text = w->source.text;
    mir_read_index(module);
    mir_lay_out_module(module, SLICE("nvptx64-nvidia-cuda"));
    w->diag.recover = NULL;
    return module;
}

mir_function *workbench_function(const char *text) {
    mir_module *module = workbench_module(text);
    mir_function *function =
        mir_read_function(module, module->definitions.items, mir_create_reader_memory(module, module->arena),
                          module->arena, module->diag);
    mir_gate gate = mir_open_gate(module->target, 0, 0, false);
    mir_check(function, &gate);
    assert_string_equal(((workbench *)module->diag->user)->messages, "");
    return function;
}
