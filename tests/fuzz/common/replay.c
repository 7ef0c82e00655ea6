// A fuzz target's main where there is no libFuzzer. It runs the files that the arguments' patterns match, each as it is
// and after a few seeded edits. Every input is in a block of its own size, so that a sanitizer sees a read past it.
#include <glob.h>
#include <stdio.h>
#include <stdlib.h>

#include "tests/fuzz/common/fuzz.h"

enum { EDITS_FOR_EACH_FILE = 8, LARGEST_FILE = 1 << 20 };

static void run(const uint8_t *bytes, size_t size) {
    uint8_t *copy = malloc(size ? size : 1);
    fuzz_require(copy, "out of memory");
    LLVMFuzzerTestOneInput(memcpy(copy, bytes, size), size);
    free(copy);
}

// Knuth's MMIX generator.
static size_t random_below(uint64_t *seed, size_t limit) {
    *seed = *seed * 6364136223846793005u + 1442695040888963407u;
    return (size_t)(*seed >> 33) % limit;
}

static void run_file(const char *path) {
    static uint8_t bytes[LARGEST_FILE];
    FILE *file = fopen(path, "rb");
    fuzz_require(file, "can't read %s", path);
    size_t size = fread(bytes, 1, sizeof bytes, file);
    fclose(file);
    fprintf(stderr, "%s\n", path);
    run(bytes, size);

    uint64_t seed = size;
    for (int i = 0; size && i < EDITS_FOR_EACH_FILE; i++) {
        size_t place = random_below(&seed, size);
        uint8_t old = bytes[place];
        bytes[place] = bytes[random_below(&seed, size)];
        run(bytes, i % 4 ? size : place + 1);
        bytes[place] = old;
    }
}

int main(int argc, char **argv) {
    size_t count = 0;
    for (int i = 1; i < argc; i++) {
        glob_t found;
        if (glob(argv[i], 0, NULL, &found) != 0)
            continue;
        for (char **path = found.gl_pathv; *path; path++)
            run_file(*path);
        count += found.gl_pathc;
        globfree(&found);
    }
    fuzz_require(count, "no file matches");
    return 0;
}
