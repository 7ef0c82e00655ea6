// The setting in which a script runs.
#include "tests/cli/command.h"

#include <stdlib.h>

shell_result run_script(int status, const char *script) {
    // A sanitizer's report must not pass for the status 1 of bad input.
    setenv("ASAN_OPTIONS", "exitcode=99", 0);
    setenv("UBSAN_OPTIONS", "exitcode=99", 0);
    setenv("MCLOWER", MCLOWER_COMMAND, 1);
    file_write(scratch_path("good.mir"), GOOD_MIR);
    file_write(scratch_path("bad.mir"), BAD_MIR);
    shell_result result =
        shell_run(text_format("mclower() { \"$MCLOWER\" \"$@\"; }\n"
                              "cd \"$(mktemp -d ./XXXXXX)\" && cp ../good.mir ../bad.mir . || exit 98\n%s",
                              script));
    require(result.status == status, "%s\nexits with %d, not %d:\n%s", script, result.status, status, result.err);
    return result;
}

void assert_script_fails(int status, const char *script, const char *words) {
    shell_result result = run_script(status, script);
    assert_contains(result.err, words);
    assert_string_equal(result.out, "");
}
