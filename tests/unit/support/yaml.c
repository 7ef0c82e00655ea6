// The YAML subset: what it reads, and that it refuses the rest of YAML and doesn't misread it.
#include "tests/common/check.h"
#include "tests/unit/support/yaml_outline.h"

TEST(collections) {
    assert_string_equal(outline_yaml("a: 1\nb:\n  c: x y\n  d:\ne: []\n"), "{<a><1><b>{<c><x y><d><>}<e>[]}");
    assert_string_equal(outline_yaml("a:\n- 1\n- - 2\n  - 3\n- k: v\n  l: w\nb: 4\n"),
                        "{<a>[<1>[<2><3>]{<k><v><l><w>}]<b><4>}");
    assert_string_equal(outline_yaml("{ a: [ 1, {b: c}, ], # why\n  d: }\n"), "{<a>[<1>{<b><c>}]<d><>}");
}

TEST(scalars) {
    assert_string_equal(outline_yaml("- a#b # c\n- a:b\n- -1\n- a, [b]\n"), "[<a#b><a:b><-1><a, [b]>]");
    assert_string_equal(outline_yaml("['it''s \\n', \"\\\"\\t\\x41\\u00e9\\U0001F600\", '']\n"),
                        "[<it's \\n><\"\tAé\xF0\x9F\x98\x80><>]");
    assert_string_equal(outline_yaml("a:\n  b: |-\n    # kept\n\n    k: v\n  c: 1\n"), "{<a>{<b>|# kept k: v|<c><1>}}");
}

TEST(documents) {
    assert_string_equal(outline_yaml("%YAML 1.2\n# c\n--- |\n  ir\n...\n---\na: ---\n---\n--- x\n"),
                        "|ir|\n{<a><--->}\n<>\n<x>");
}

TEST(the_rest_of_yaml_is_an_error) {
    assert_contains(outline_yaml("a: &anchor 1\n"), "in:1:4: error: expected a plain or quoted value");
    assert_contains(outline_yaml("a: !tag 1\n"), "in:1:4: error: expected a plain or quoted value");
    assert_contains(outline_yaml("a: >\n  folded\n"), "in:1:4: error: expected a plain or quoted value");
    assert_contains(outline_yaml("a: one\n  two\n"), "in:2:3: error: this line is indented more");
    assert_contains(outline_yaml("a: 'one\n  two'\n"), "in:1:4: error: this string has no closing quote");
}

TEST(a_run_is_skipped_only_if_it_repeats_whole) {
    yaml_skipper skipper = {0};
    assert_string_equal(outline_wanted_keys("a: 1\nb: 2\nw: x\n", &skipper), "{<w><x>}");
    assert_string_equal(outline_wanted_keys("a: 1\nb: 2\nw: y\n", &skipper), "{<w><y>}");
    assert_int_equal(skipper.shortcuts, 1);
    assert_string_equal(outline_wanted_keys("a: 1\nb: 23\nw: z\n", &skipper), "{<w><z>}");
    assert_int_equal(skipper.shortcuts, 1);
    assert_contains(outline_wanted_keys("a: 1\nb: 23\n  w: z\n", &skipper), "in:3:3: error");
}

RUN_TESTS(cmocka_unit_test(collections), cmocka_unit_test(scalars), cmocka_unit_test(documents),
          cmocka_unit_test(the_rest_of_yaml_is_an_error), cmocka_unit_test(a_run_is_skipped_only_if_it_repeats_whole))
