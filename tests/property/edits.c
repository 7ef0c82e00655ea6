// Golden files after seeded slips of the hand: each is refused with an error, or lowers as its printed MIR does.
// The reader's short ways, which are for text as llc prints it, must not change either outcome.
#include <glob.h>
#include <stdlib.h>

#include "tests/common/lowering.h"
#include "tests/common/system.h"

enum { EDITS_FOR_EACH_FILE = 250, LONGEST_EDIT = 12 };

// Some bytes give way to nothing, to one character, or to bytes from elsewhere in the file.
static char *edited(const char *text, uint64_t *seed) {
    static const char characters[] = "\n\t ,:=%@&$!\"'\\[]{}()-0129a";
    uint32_t size = (uint32_t)strlen(text) - LONGEST_EDIT, place = random_below(seed, size);
    uint32_t kind = random_below(seed, 4), removed = random_below(seed, kind < 2 ? 2 : LONGEST_EDIT);
    const char *added =
        kind < 2 ? &characters[random_below(seed, sizeof characters - 1)] : text + random_below(seed, size);
    int added_size = kind < 2 ? 1 : kind == 2 ? (int)removed : 0;
    return text_format("%.*s%.*s%s", (int)place, text, added_size, added, text + place + removed);
}

// Gives whether the input was accepted.
static bool check_input(const char *input, const char *options) {
    lowering result = lower_text(input, options);
    if (result.status != MCL_OK) {
        require(result.status == MCL_BAD_INPUT && strstr(result.log, "error: "), "%s\nfails without an error", input);
        return false;
    }
    assert_same_text(ptx_of(mir_of(input, options), options), result.output, text_format("%s\nby way of MIR", input));
    return true;
}

// The line that each message is about.
static const char *lines_in(const char *log) {
    const char *lines = "";
    for (const char *p = log; (p = strstr(p, "in.mir:")); p++)
        lines = text_format("%s%lu\n", lines, strtoul(p + strlen("in.mir:"), NULL, 10));
    return lines;
}

// A blank at the end of each line, and a second after each '=' and ',', make every instruction and header unusual.
static void check_spaced_out(const char *input, const char *options) {
    const char *body = strstr(input, "\nbody:");
    if (!body || strchr(body, '"'))
        return;
    const char *spaced = text_replace(text_replace(text_replace(body, "\n", " \n"), ", ", ",  "), "= ", "=  ");
    lowering usual = lower_text(input, options);
    lowering unusual = lower_text(text_format("%.*s%s", (int)(body - input), input, spaced), options);
    assert_same_text(lines_in(unusual.log), lines_in(usual.log), text_format("%s\nspaced out", input));
    if (usual.status == MCL_OK)
        assert_same_text(unusual.output, usual.output, text_format("%s\nspaced out", input));
}

TEST(a_slip_is_refused_or_lowered_consistently) {
    glob_t found;
    assert_int_equal(glob("tests/golden/*.mir", 0, NULL, &found), 0);
    size_t accepted = 0, total = found.gl_pathc * EDITS_FOR_EACH_FILE;
    for (char **path = found.gl_pathv; *path; path++) {
        const char *text = file_read(*path);
        uint64_t seed = strlen(text);
        for (int i = 0; i < EDITS_FOR_EACH_FILE; i++) {
            const char *input = edited(text, &seed), *options = i % 2 ? "unchecked=true" : "";
            accepted += check_input(input, options);
            check_spaced_out(input, options);
        }
    }
    globfree(&found);
    assert_in_range(accepted, total / 10, total * 9 / 10);
}

RUN_TESTS(cmocka_unit_test(a_slip_is_refused_or_lowered_consistently))
