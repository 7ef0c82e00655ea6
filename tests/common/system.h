// Files, folders and shell commands for tests, and the check with ptxas. A failure fails the test.
#ifndef TESTS_COMMON_SYSTEM_H
#define TESTS_COMMON_SYSTEM_H

#include "tests/common/check.h"

char *file_read(const char *path);
void file_write(const char *path, const char *text);

// A path in the program's own temporary folder, which is removed at exit.
char *scratch_path(const char *name);

typedef struct shell_result {
    int status; // -1 after a signal
    const char *out, *err;
} shell_result;

// Runs a command in that folder, with nothing on its standard input.
shell_result shell_run(const char *command);

// The path of ptxas under tests/common/with-tool, and otherwise NULL.
const char *ptxas_path(void);

// Where there is a ptxas_path, ptxas must accept the text.
void assert_assembles(const char *ptx);

#endif
