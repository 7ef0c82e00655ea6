// Telling people what their file is, when it is not MIR.
#include "mir/read/reader.h"

#include "ir/read.h"
#include "support/driver.h"
#include "support/text/scan.h"

static void refuse_binary(slice text, diag *d) {
    slice start = {text.data, 0};
    if (ir_is_bitcode(text))
        diag_fail(d, start,
                  "this is LLVM bitcode, not MIR, and only NVPTX takes IR; make MIR with: llc-22 "
                  "-stop-after=stack-frame-layout "
                  "FILE.bc -o FILE.mir");
    if (driver_kind_of_binary(text) == DRIVER_INPUT_ELF)
        diag_fail(d, start,
                  "this is an ELF file, such as a cubin or an object, not MIR; make MIR from the source's IR "
                  "with: " MIR_HOW_TO_MAKE);
    if (driver_kind_of_binary(text) == DRIVER_INPUT_SPIRV)
        diag_fail(d, start, "this is a SPIR-V module, not MIR");
    if (!slice_starts(text, "---") && memchr(text.data, '\0', MIN(text.size, 64)))
        diag_fail(d, start, "this is a binary file, not MIR");
}

static bool starts_source_code(slice line) {
    return slice_starts(line, "#include") || slice_starts(line, "extern \"C\"") || slice_starts(line, "__global__") ||
           slice_starts(line, "__device__") || slice_starts(line, "template");
}

static void refuse_control_codes(slice line, diag *d) {
    const char *code = memchr(line.data, '\r', line.size);
    if (code)
        diag_fail(
            d, (slice){code, 1},
            "lines end in a bare carriage return, and MIR's end in LF or CRLF; convert them with: tr '\\r' '\\n'");
    if (slice_starts(line, "\033["))
        diag_fail(d, (slice){line.data, 1},
                  "this text has a terminal's colour codes in it; save it again without colours");
}

void read_refuse_other_formats(slice text, diag *d) {
    refuse_binary(text, d);
    for (const char *p = text.data, *end = slice_end(text); p != end; p = scan_newline(p, end) + 1) {
        slice line = slice_trim(slice_between(p, scan_newline(p, end)));
        if (!line.size)
            continue;
        refuse_control_codes(line, d);
        if (ir_starts_text(line))
            diag_fail(d, line,
                      "this is LLVM IR, not MIR; for NVPTX name it .ll or give --input-kind=ir, or else make MIR "
                      "with: " MIR_HOW_TO_MAKE);
        if (slice_starts(line, ".version") || slice_starts(line, ".target"))
            diag_fail(d, line, "this is already PTX, not IR or MIR; assemble it with: ptxas FILE.ptx");
        if (starts_source_code(line))
            diag_fail(d, line,
                      "this is source code, not IR or MIR; make IR with: clang --cuda-device-only -O3 -S -emit-llvm");
        if (!strchr("#;/*", line.data[0]))
            return;
    }
}
