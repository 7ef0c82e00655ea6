// Running shell scripts that use the command, which they call `mclower`.
#ifndef TESTS_CLI_COMMAND_H
#define TESTS_CLI_COMMAND_H

#include "tests/common/lowering.h"
#include "tests/common/system.h"

#define GOOD_MIR MIR_CODE("%0:b32 = MOV_B32_i 7")
#define BAD_MIR MIR_CODE("GOTO %bb.3")

// The script starts in a new folder that holds only good.mir and bad.mir. Its exit status must be `status`.
shell_result run_script(int status, const char *script);

// The script must fail with nothing on standard output, and with these words on standard error.
void assert_script_fails(int status, const char *script, const char *words);

#endif
