// NAME, and the names that defs and defms give.
#include "tests/tablegen/fixture.h"

TEST(a_name_without_NAME_gets_it_in_front) {
    assert_names("multiclass M { def a; def _b; def \"\"; } defm X : M;", "Xa X_b X");
    assert_names("multiclass M<int n> { foreach i = [1, n] in def r#i; } defm X : M<7>;", "Xr1 Xr7");
}

TEST(a_name_with_NAME_stands_as_written) {
    assert_names("multiclass M { def NAME; def V#NAME#s; def !tolower(NAME); } defm X : M;", "X VXs x");
    assert_names("multiclass M { defvar n = \"p\" # NAME; defvar m = n; def m; } defm X : M;", "pX");
}

TEST(a_loop_variable_does_not_mention_NAME) {
    assert_names("multiclass M { foreach n = [NAME] in def n; } defm X : M;", "XX");
}

TEST(NAME_is_that_of_the_nearest_defm) {
#define NESTED                                                                                                         \
    "multiclass Inner<string outer> { def _i { string Own = NAME; string Outer = outer; } def p#NAME; }"               \
    "multiclass Middle { defm _m : Inner<NAME>; defm q#NAME : Inner<NAME>; }"                                          \
    "multiclass Outer { defm _o : Middle; }"                                                                           \
    "defm X : Outer;"
    assert_names(NESTED, "X_o_m_i pX_o_m qX_o_i pqX_o");
    assert_value_in(NESTED, "[X_o_m_i.Own, X_o_m_i.Outer, qX_o_i.Own]", "[\"X_o_m\", \"X_o\", \"qX_o\"]");
}

TEST(NAME_in_a_class_is_the_record) {
#define CLASSES                                                                                                        \
    "class Base { string B = NAME; }"                                                                                  \
    "class C<string given, string fallback = NAME> : Base { string G = given; string F = fallback; }"                  \
    "class Added { string A = NAME; }"                                                                                 \
    "multiclass M { def _r : C<NAME>; }"                                                                               \
    "defm X : M, Added;"
    assert_value_in(CLASSES, "[X_r.B, X_r.G, X_r.F, X_r.A]", "[\"X_r\", \"X\", \"X_r\", \"X_r\"]");
    assert_value_in(CLASSES, "Base<>.B", "\"anonymous_0\"");
}

TEST(an_empty_defm_name_adds_nothing) {
    assert_names("multiclass M { def a; } multiclass N { defm \"\" : M; } defm X : N; defm \"\" : N;", "Xa a");
}

TEST(an_inherited_multiclass_shares_NAME) {
    assert_names("multiclass A { def a; } multiclass B { def b#NAME; } multiclass C : A, B { def c; }"
                 "multiclass D : C; defm X : D;",
                 "Xa bX Xc");
}

TEST(unnamed_definitions_get_unique_names) {
    assert_names("def anonymous_1; def; def ?;", "anonymous_1 anonymous_0 anonymous_2");
    assert_names("multiclass M { def a; } foreach i = 0...1 in defm : M;", "anonymous_0a anonymous_1a");
    assert_names("multiclass M { def a; def; } multiclass N { defm : M; } defm X : N;", "Xanonymous_0a anonymous_1");
}

TEST(a_global_in_a_name_is_just_a_word) {
    assert_names("defvar n = 1; def a#n; def b#!add(n, 1); def c#;", "an b2 c");
}

TEST(there_is_no_NAME_at_the_top_level) {
    assert_messages("def X { string s = NAME; }", "1:20: unknown name 'NAME'");
}

RUN_TESTS(cmocka_unit_test(a_name_without_NAME_gets_it_in_front), cmocka_unit_test(a_name_with_NAME_stands_as_written),
          cmocka_unit_test(a_loop_variable_does_not_mention_NAME), cmocka_unit_test(NAME_is_that_of_the_nearest_defm),
          cmocka_unit_test(NAME_in_a_class_is_the_record), cmocka_unit_test(an_empty_defm_name_adds_nothing),
          cmocka_unit_test(an_inherited_multiclass_shares_NAME), cmocka_unit_test(unnamed_definitions_get_unique_names),
          cmocka_unit_test(a_global_in_a_name_is_just_a_word), cmocka_unit_test(there_is_no_NAME_at_the_top_level))
