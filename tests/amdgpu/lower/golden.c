// Each golden/NAME.mir must lower to golden/NAME.s. golden/update makes both, and holds the object against llc's.
#include <stdlib.h>

#include "tests/amdgpu/lower/listing.h"
#include "tests/common/system.h"

static const char *const names[] = {"branches", "data", "hsa_call", "pal_msgpack", "pal_pairs"};

static const char *read_golden(size_t index, const char *suffix) {
    return file_read(text_format("tests/amdgpu/lower/golden/%s.%s", names[index], suffix));
}

TEST(each_gives_its_listing) {
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        assert_same_text(listing_of(read_golden(i, "mir"), ""), read_golden(i, "s"), names[i]);
        assert_same_text(listing_of(read_golden(i, "mir"), "unchecked=true"), read_golden(i, "s"), names[i]);
    }
}

TEST(printed_mir_gives_the_same) {
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        const char *printed = mir_of(read_golden(i, "mir"), "");
        assert_same_text(listing_of(printed, ""), read_golden(i, "s"), names[i]);
        assert_same_text(mir_of(printed, ""), printed, names[i]);
    }
}

TEST(line_ends_make_no_difference) {
    for (size_t i = 0; i < COUNT_OF(names); i++)
        assert_same_text(listing_of(text_replace(read_golden(i, "mir"), "\n", "\r\n"), ""), read_golden(i, "s"),
                         names[i]);
}

TEST(each_links) {
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        const char *input = read_golden(i, "mir");
        mcl_context *context = context_with("");
        mcl_output output;
        assert_is_code_object(context, mcl_lower(context, "in.mir", input, strlen(input), MCL_CODE_OBJECT, &output),
                              &output);
        mcl_destroy_context(context);
    }
}

// Puts some piece of the text in the place of another.
static const char *edited(const char *text, uint64_t *seed) {
    enum { LONGEST_PIECE = 12 };
    uint32_t size = (uint32_t)strlen(text) - LONGEST_PIECE, place = random_below(seed, size);
    int added = (int)random_below(seed, LONGEST_PIECE);
    const char *piece = text + random_below(seed, size);
    return text_format("%.*s%.*s%s", (int)place, text, added, piece, text + place + random_below(seed, LONGEST_PIECE));
}

TEST(an_edit_is_refused_at_a_place_or_survives_printing) {
    const char *rounds = getenv("MCLOWER_EDITS");
    size_t accepted = 0;
    for (uint64_t round = 0, count = rounds ? strtoull(rounds, NULL, 10) : 500; round < count; round++) {
        uint64_t seed = round;
        const char *input = edited(read_golden(round % COUNT_OF(names), "mir"), &seed);
        lowering result = lower_text(input, "target=amdgpu input=mir");
        if (result.status == MCL_OK)
            assert_same_text(listing_of(mir_of(input, "target=amdgpu input=mir"), ""), result.output, input);
        else
            require(result.status == MCL_BAD_INPUT && strstr(result.log, "in.mir:"), "%s\n%s", input, result.log);
        accepted += result.status == MCL_OK;
    }
    assert_true(accepted > 0);
}

RUN_TESTS(cmocka_unit_test(an_edit_is_refused_at_a_place_or_survives_printing),
          cmocka_unit_test(each_gives_its_listing), cmocka_unit_test(printed_mir_gives_the_same),
          cmocka_unit_test(line_ends_make_no_difference), cmocka_unit_test(each_links))
