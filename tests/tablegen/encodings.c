// The mistakes that a description of an instruction set can have. Its tables are tested through what they assemble.
#include <stdio.h>

#include "tests/tablegen/fixture.h"

static fixture_outcome describe(const char *lines) {
    char source[1024];
    snprintf(source, sizeof source,
             "include \"amdgpu/td/model.td\"\n"
             "def : Gpu<\"toy\", [9, 0, 0], 1> { int generation = GFX9; }\n"
             "class Toy<list<Place> places, list<Preset> presets = [], list<int> fixed = [0]>\n"
             "    : Shape<[Form<Encoding<GFX9, 0, fixed, places>, SOPP, [], presets = presets>]>;\n%s",
             lines);
    return fixture_run(source, VIEW_ENCODINGS);
}

TEST(a_good_description_has_no_message) {
    assert_string_equal(describe("def nop : Inst<On<gfx9 = 15>, Toy<[At<OP, 28, 4>]>>;").text, "");
}

TEST(mistakes_are_reported) {
    static const char *const cases[][2] = {
        {"def nop : Inst<On<gfx9 = 16>, Toy<[At<OP, 0, 4>]>>;",
         "in 'nop': the number 16 doesn't fit the opcode's field"},
        {"def nop : Inst<On<gfx9 = 0>, Toy<[At<OP, 30, 4>]>>;", "a piece must lie within one word"},
        {"def nop : Inst<On<gfx9 = 0>, Toy<[At<OP, 0, 4>], [Preset<GLC, 1>]>>;", "the encoding has no field GLC"},
        {"def nop : Inst<On<gfx9 = 0>, Toy<[At<OP, 0, 4>], fixed = []>>;", "an encoding has from 1 to 4 words"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_contains(describe(cases[i][0]).text, cases[i][1]);
}

RUN_TESTS(cmocka_unit_test(a_good_description_has_no_message), cmocka_unit_test(mistakes_are_reported))
