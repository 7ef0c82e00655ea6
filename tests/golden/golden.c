// Each NAME.mir in this folder lowers to NAME.ptx, however the file is saved. scripts/update-golden rewrites the PTX.
#include <glob.h>

#include "tests/common/lowering.h"
#include "tests/common/system.h"

typedef struct golden {
    const char *path, *mir, *ptx;
} golden;

static void for_each_golden(void (*check)(const golden *g)) {
    glob_t found;
    assert_int_equal(glob("tests/golden/*.mir", 0, NULL, &found), 0);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        const char *path = found.gl_pathv[i];
        check(&(golden){path, file_read(path), file_read(text_replace(path, ".mir", ".ptx"))});
    }
    globfree(&found);
}

static void assert_lowers(const golden *g, const char *mir, const char *options, const char *how) {
    assert_same_text(ptx_of(mir, options), g->ptx, text_format("the PTX of %s %s", g->path, how));
}

static void check_output(const golden *g) {
    assert_lowers(g, g->mir, "", "as it is");
    assert_lowers(g, g->mir, "unchecked=true", "unchecked");
    assert_lowers(g, g->mir, "line-map=true threads=4", "with a line map");
}

static void check_printed_mir(const golden *g) {
    const char *printed = mir_of(g->mir, "");
    assert_lowers(g, printed, "", "printed as MIR");
    assert_same_text(mir_of(printed, ""), printed, text_format("%s printed twice", g->path));
}

static void check_saved_forms(const golden *g) {
    static const char *const edits[][3] = {
        {"with CRLF", "\n", "\r\n"},
        {"with blanks at line ends", "\n", " \t\n"},
        {"with empty lines", "\n", "\n\n"},
        {"with tabs", " = ", "\t=\t"},
        {"with tabs before instructions", "\n    %", "\n  \t%"},
        {"with comments between keys", "\nbody:", " # why\n# name: other\nbody:"},
        {"with comments in bodies", "\n    Return\n", "\n    ; CHECK: ret;\n    Return ; done\n"},
        {"without end markers", "\n...\n", "\n"},
    };
    for (size_t i = 0; i < COUNT_OF(edits); i++)
        assert_lowers(g, text_replace(g->mir, edits[i][1], edits[i][2]), "", edits[i][0]);
    assert_lowers(g, text_format("\xEF\xBB\xBF%s", g->mir), "", "with a byte-order mark");
    assert_lowers(g, text_format("# RUN: llc %%s -o - | FileCheck %%s\n\n%s", g->mir), "", "with a RUN line");
    assert_lowers(g, text_format("%.*s", (int)strlen(g->mir) - 1, g->mir), "", "without its last newline");
}

// As an editor or a full disk leaves it. Some cuts leave a valid file.
static void check_cut_short(const golden *g) {
    enum { STRIDE = 29 };
    for (size_t size = 0; size < strlen(g->mir); size += STRIDE) {
        lowering result = lower_bytes(g->mir, size, "", MCL_ASSEMBLY);
        bool is_explained = result.status == MCL_BAD_INPUT && strstr(result.log, "in.mir:") == result.log;
        require(result.status == MCL_OK || is_explained, "%s cut at %zu gives:\n%s", g->path, size, result.log);
    }
}

static void check_with_ptxas(const golden *g) {
    if (!strstr(g->ptx, ".address_size 32")) // CUDA 13 has dropped 32-bit code
        assert_assembles(g->ptx);
}

TEST(lowers_byte_for_byte) {
    for_each_golden(check_output);
}

TEST(printed_mir_lowers_alike) {
    for_each_golden(check_printed_mir);
}

TEST(files_as_people_save_them) {
    for_each_golden(check_saved_forms);
}

TEST(a_file_cut_short_gets_an_error_with_a_place) {
    for_each_golden(check_cut_short);
}

TEST(ptxas_accepts_the_output) {
    for_each_golden(check_with_ptxas);
}

RUN_TESTS(cmocka_unit_test(lowers_byte_for_byte), cmocka_unit_test(printed_mir_lowers_alike),
          cmocka_unit_test(files_as_people_save_them), cmocka_unit_test(a_file_cut_short_gets_an_error_with_a_place),
          cmocka_unit_test(ptxas_accepts_the_output))
