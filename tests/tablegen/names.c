// NAME, and the names that defs and defms give.
#include "tests/tablegen/fixture.h"

static void a_name_without_NAME_gets_it_in_front(void **state) {
    (void)state;
    assert_names("multiclass M { def a; def _b; def \"\"; } defm X : M;", "Xa X_b X");
    assert_names("multiclass M<int n> { foreach i = [1, n] in def r#i; } defm X : M<7>;", "Xr1 Xr7");
}

static void a_name_with_NAME_stands_as_written(void **state) {
    (void)state;
    assert_names("multiclass M { def NAME; def V#NAME#s; def !tolower(NAME); } defm X : M;", "X VXs x");
    assert_names("multiclass M { defvar n = \"p\" # NAME; defvar m = n; def m; } defm X : M;", "pX");
}

static void a_loop_variable_does_not_mention_NAME(void **state) {
    (void)state;
    assert_names("multiclass M { foreach n = [NAME] in def n; } defm X : M;", "XX");
}

static void NAME_is_that_of_the_nearest_defm(void **state) {
    (void)state;
#define NESTED                                                                                                         \
    "multiclass Inner<string outer> { def _i { string Own = NAME; string Outer = outer; } def p#NAME; }"               \
    "multiclass Middle { defm _m : Inner<NAME>; defm q#NAME : Inner<NAME>; }"                                          \
    "multiclass Outer { defm _o : Middle; }"                                                                           \
    "defm X : Outer;"
    assert_names(NESTED, "X_o_m_i pX_o_m qX_o_i pqX_o");
    assert_value_in(NESTED, "[X_o_m_i.Own, X_o_m_i.Outer, qX_o_i.Own]", "[\"X_o_m\", \"X_o\", \"qX_o\"]");
}

static void NAME_in_a_class_is_the_record(void **state) {
    (void)state;
#define CLASSES                                                                                                        \
    "class Base { string B = NAME; }"                                                                                  \
    "class C<string given, string fallback = NAME> : Base { string G = given; string F = fallback; }"                  \
    "class Added { string A = NAME; }"                                                                                 \
    "multiclass M { def _r : C<NAME>; }"                                                                               \
    "defm X : M, Added;"
    assert_value_in(CLASSES, "[X_r.B, X_r.G, X_r.F, X_r.A]", "[\"X_r\", \"X\", \"X_r\", \"X_r\"]");
    assert_value_in(CLASSES, "Base<>.B", "\"anonymous_0\"");
}

static void an_empty_defm_name_adds_nothing(void **state) {
    (void)state;
    assert_names("multiclass M { def a; } multiclass N { defm \"\" : M; } defm X : N; defm \"\" : N;", "Xa a");
}

static void an_inherited_multiclass_shares_NAME(void **state) {
    (void)state;
    assert_names("multiclass A { def a; } multiclass B { def b#NAME; } multiclass C : A, B { def c; }"
                 "multiclass D : C; defm X : D;",
                 "Xa bX Xc");
}

static void unnamed_definitions_get_unique_names(void **state) {
    (void)state;
    assert_names("def anonymous_1; def; def ?;", "anonymous_1 anonymous_0 anonymous_2");
    assert_names("multiclass M { def a; } foreach i = 0...1 in defm : M;", "anonymous_0a anonymous_1a");
    assert_names("multiclass M { def a; def; } multiclass N { defm : M; } defm X : N;", "Xanonymous_0a anonymous_1");
}

static void a_global_in_a_name_is_just_a_word(void **state) {
    (void)state;
    assert_names("defvar n = 1; def a#n; def b#!add(n, 1); def c#;", "an b2 c");
}

static void there_is_no_NAME_at_the_top_level(void **state) {
    (void)state;
    assert_messages("def X { string s = NAME; }", "1:20: unknown name 'NAME'");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_name_without_NAME_gets_it_in_front),  cmocka_unit_test(a_name_with_NAME_stands_as_written),
        cmocka_unit_test(a_loop_variable_does_not_mention_NAME), cmocka_unit_test(NAME_is_that_of_the_nearest_defm),
        cmocka_unit_test(NAME_in_a_class_is_the_record),         cmocka_unit_test(an_empty_defm_name_adds_nothing),
        cmocka_unit_test(an_inherited_multiclass_shares_NAME),   cmocka_unit_test(unnamed_definitions_get_unique_names),
        cmocka_unit_test(a_global_in_a_name_is_just_a_word),     cmocka_unit_test(there_is_no_NAME_at_the_top_level),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
