// Files, the temporary folder, and running other programs.
#include "tests/common/system.h"

#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <sys/wait.h>

enum { OLDEST_CURRENT_GPU = 75, FOLDERS_OPEN_AT_ONCE = 8 };

char *file_read(const char *path) {
    struct stat status;
    require(stat(path, &status) == 0, "there is no file %s", path);
    char *text = test_keep((size_t)status.st_size + 1);
    FILE *file = fopen(path, "rb");
    require(file, "can't read %s", path);
    size_t size = fread(text, 1, (size_t)status.st_size, file);
    fclose(file);
    assert_int_equal(size, status.st_size);
    return text;
}

void file_write(const char *path, const char *text) {
    FILE *file = fopen(path, "wb");
    require(file, "can't write %s", path);
    fputs(text, file);
    assert_int_equal(fclose(file), 0);
}

static char *folder;

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place) {
    (void)status, (void)kind, (void)place;
    return remove(path);
}

static void remove_folder(void) {
    nftw(folder, remove_entry, FOLDERS_OPEN_AT_ONCE, FTW_DEPTH | FTW_PHYS);
}

char *scratch_path(const char *name) {
    if (!folder) {
        const char *parent = getenv("TMPDIR");
        folder = mkdtemp(text_format("%s/mclower-test-XXXXXX", parent && *parent ? parent : "/tmp"));
        require(folder, "can't make a temporary folder");
        atexit(remove_folder);
    }
    return text_format("%s/%s", folder, name);
}

shell_result shell_run(const char *command) {
    assert_int_equal(setenv("SCRATCH", scratch_path(""), 1), 0);
    int status = system(text_format("cd \"$SCRATCH\" && {\n%s\n} </dev/null >.out 2>.err", command));
    return (shell_result){WIFEXITED(status) ? WEXITSTATUS(status) : -1, file_read(scratch_path(".out")),
                          file_read(scratch_path(".err"))};
}

const char *ptxas_path(void) {
    return getenv("MCLOWER_TEST_PTXAS");
}

void assert_assembles(const char *ptx) {
    const char *target = strstr(ptx, ".target sm_");
    require(target, "there is no .target in:\n%s", ptx);
    if (!ptxas_path())
        return;
    const char *gpu = target + strlen(".target sm_");
    if (strtol(gpu, NULL, 10) < OLDEST_CURRENT_GPU) // ptxas still takes such PTX, but only for a later GPU
        gpu = text_format("%d", OLDEST_CURRENT_GPU);
    file_write(scratch_path("module.ptx"), ptx);
    shell_result run = shell_run(
        text_format("\"$MCLOWER_TEST_PTXAS\" -c -arch sm_%.*s module.ptx -o module.o", (int)strcspn(gpu, ",\n"), gpu));
    require(run.status == 0, "ptxas refuses this:\n%s\n%s%s", ptx, run.out, run.err);
}
