// Assembling for a target, with either assembler.
#include "tests/amdgpu/mc/assembly.h"

#include <stdio.h>

#include "support/bytes.h"
#include "tests/common/system.h"

made assemble_for(const char *target, const char *source, mcl_format format) {
    const char *options = text_format("input=asm cpu=%s", text_replace(target, ":", " features="));
    return make(slice_of(source), options, format);
}

static slice text_section(slice file) {
    const mc_section *text = mc_find_section(read_object(file), SLICE(".text"));
    return (slice){memcpy(test_keep(text->size + 1), text->data, text->size), text->size};
}

slice code_of(const char *target, const char *source) {
    made object = assemble_for(target, source, MCL_OBJECT);
    require(object.status == MCL_OK, "for %s: %s", target, object.log);
    return text_section(object.bytes);
}

slice llvm_code_of(const char *target, const char *source) {
    enum { NOT_INSTALLED = 127 };
    file_write(scratch_path("peer.s"), source);
    shell_result run = shell_run(
        text_format("llvm-mc-22 -triple=amdgcn-amd-amdhsa -mcpu=%s -filetype=obj peer.s -o peer.o && wc -c < peer.o",
                    text_replace(target, ":", " -mattr=")));
    if (run.status == NOT_INSTALLED)
        skip_without("llvm-mc-22");
    require(run.status == 0, "llvm-mc, for %s: %.3000s", target, run.err);
    uint64_t size = 0;
    assert_true(number_parse(slice_trim(slice_of(run.out)), 10, &size));
    return text_section((slice){file_read(scratch_path("peer.o")), size});
}

const char *words_of(slice code) {
    const char *text = "";
    for (size_t i = 0; i + 4 <= code.size; i += 4)
        text = text_format("%s%s%08x", text, i ? " " : "", bytes_load_32(code.data + i));
    return text;
}
