// Tokens, types, records and statements.
#include "tests/tablegen/fixture.h"

TEST(literals) {
    assert_value("[12, -3, +4, 0x1f, 0xFFFFFFFFFFFFFFFF, true, false]", "[12, -3, 4, 31, -1, 1, 0]");
    assert_value("0b0010", "{ 0, 0, 1, 0 }");
    assert_value("\"a\\t\\\\\" \"\\\"b\"", "\"a\t\\\"b\"");
    assert_value("[{ \"x\" }\n}]", "[{ \"x\" }\n}]");
    assert_value("(op:$o 1, $a, (other):$b)", "(op:$o 1, ?:$a, (other):$b)");
    assert_names("def 8bit; def 0xg; /* a /* nested */ comment */ def 0b2; // def no;", "8bit 0xg 0b2");
    assert_names("// one\rdef a; // two\r\n#ifdef A // three\r\ndef no;\r\n#endif\r\ndef b;", "a b");
}

TEST(the_preprocessor) {
    assert_names("#define A\n"
                 "#ifdef A // yes\n"
                 "  def a;\n"
                 "  /* here */ #ifdef B\n"
                 "    an \" unfinished string\n"
                 "    #ifdef A\n def no1;\n #else\n def no2;\n #endif\n"
                 "  #else\n def b;\n #endif\n"
                 "#else\n#define C\n#endif\n"
                 "#ifndef C\n def c\n#d;\n#endif",
                 "a b cd");
}

TEST(values_are_converted_to_their_fields) {
#define TYPED                                                                                                          \
    "deftype Pair = bits<2>;"                                                                                          \
    "def X { bit A = 0b1; int B = 0b101; Pair C = -2; list<Pair> D = [1, ?]; Pair E; code F = \"s\"; }"
    assert_value_in(TYPED, "(? X.A, X.B, X.C, X.D, X.E, X.F)", "(? 1, 5, { 1, 0 }, [{ 0, 1 }, ?], { ?, ? }, \"s\")");
}

TEST(bits_are_joined_and_picked) {
    assert_value("{1, 0b00, {1, ?}}", "{ 1, 0, 0, 1, ? }");
    assert_value("[0b1100{3...1}, 0b1100{1-3}, 6{0, 2}]", "[{ 1, 1, 0 }, { 0, 1, 1 }, { 0, 1 }]");
    assert_value_in("class C<bits<2> b> { bits<3> B = {b, 1}; }", "C<?>.B", "{ ?, ?, 1 }");
}

TEST(bits_are_set_in_parts) {
#define ENCODING "class I { bits<6> Word = 0; bits<2> Reg; let Word{5...4} = Reg; let Word{0} = !not(Word{1}); }"
    assert_value_in(ENCODING "def X : I { let Reg = 2; }", "X.Word", "{ 1, 0, 0, 0, 0, 1 }");
    assert_value_in(ENCODING "let Word<1, 5> = 0b11 in def X : I;", "X.Word", "{ 1, ?, 0, 0, 1, 0 }");
}

TEST(lists_are_sliced) {
#define LETTERS "defvar L = [\"a\", \"b\", \"c\",];"
    assert_value_in(LETTERS, "L[1]", "\"b\"");
    assert_value_in(LETTERS, "L[1,]", "[\"b\"]");
    assert_value_in(LETTERS, "L[2...1, [0, 0], !sub(3, 1)]", "[\"c\", \"b\", \"a\", \"a\", \"c\"]");
}

TEST(pasting) {
    assert_value("\"a\" # 1 # 0b11 # word # other", "\"a13wordother\"");
    assert_value_in("defvar G = \"g\";", "G # G", "\"gG\"");
    assert_value_in("defvar L = [1]; def R { list<int> M = [2]; }", "[0] # L # R.M", "[0, 1, 2]");
}

TEST(a_field_sees_the_last_let) {
#define DOUBLER "class C<int n> { int A = n; defvar twice = !mul(A, 2); int B = twice; }"
    assert_value_in(DOUBLER "def X : C<1> { let A = 5; }", "X.B", "10");
    assert_value_in(DOUBLER "let A = 2 in let A = 3 in def X : C<1>;", "X.B", "6");
    assert_value_in(DOUBLER "let A = 2 in def X : C<1> { let A = 4; }", "X.B", "8");
    assert_value_in(DOUBLER "class D { int A = 7; } def X : C<1>, D;", "X.B", "14");
}

TEST(a_defm_adds_classes_and_lets_from_the_inside_out) {
#define LAYERS                                                                                                         \
    "class C { int A = 0; int B = 0; int D = 0; } class Set<int n> { int B = n; }"                                     \
    "multiclass M { def a : C { let A = 1; let B = 1; let D = 1; } }"                                                  \
    "multiclass N<int n> { let D = n in defm b : M, Set<n>; }"                                                         \
    "let D = 3 in defm X : N<2>;"
    assert_value_in(LAYERS, "[Xba.A, Xba.B, Xba.D]", "[1, 2, 3]");
}

TEST(template_arguments) {
#define DEFAULTS "class C<int a, int b = !add(a, 1), int c = 0> { list<int> All = [a, b, c]; }"
    assert_value_in(DEFAULTS, "[C<1>.All, C<1, c = 9>.All, C<\"b\" = 5, a = 4>.All]",
                    "[[1, 2, 0], [1, 2, 9], [4, 5, 0]]");
    assert_value_in("class A { int x = 1; } class B<int x> : A { int Y = x; }", "B<2>.Y", "1");
}

TEST(instances_are_shared_and_may_recurse) {
    assert_value_in("class C<list<int> l>;", "[C<[1]>, C<[2]>, C<[!add(0, 1)]>]",
                    "[anonymous_0, anonymous_1, anonymous_0]");
    assert_value_in("class Fib<int n> { int R = !if(!lt(n, 2), n, !add(Fib<!sub(n, 1)>.R, Fib<!sub(n, 2)>.R)); }",
                    "Fib<90>.R", "2880067194370816120");
    assert_value_in("class Tree<int n> { list<int> R = !foldl([]<int>, !range(n), l, i, l # Tree<i>.R # [i]); }",
                    "Tree<3>.R", "[0, 0, 1, 0, 0, 1, 2]");
}

TEST(records_may_refer_to_themselves) {
    assert_value_in("class C<dag d> { dag D = d; C Me = !cast<C>(NAME); } def X : C<(X)>;", "[X.D, (X.Me)]",
                    "[(X), (X)]");
    assert_value_in("class Later; class C { list<Later> L = []; } class Later { int N = 1; }", "Later<>.N", "1");
}

TEST(only_what_is_used_needs_a_value) {
    assert_value_in("class Pick<int i> { int Item = [5][i]; int R = !if(i, 0, Item); }", "[Pick<0>.R, Pick<1>.R]",
                    "[5, 0]");
    assert_names("class I; multiclass M<I first> { def a : I; def b { I F = first; } } defm X : M<!cast<I>(\"Xa\")>;",
                 "Xa Xb");
}

TEST(foreach_and_if) {
    assert_names("foreach i = {3...2, 7} in foreach s = [\"a\", \"b\"] in def s#i;", "a3 b3 a2 b2 a7 b7");
    assert_names("foreach i = 0-2 in { defvar j = !mul(i, 2); if i then if !eq(i, 1) then def a#j; else def b#j; }",
                 "a2 b4");
    assert_names("foreach i = []<int> in def a; if 0 then { def b; } else { def c; def d; }", "c d");
}

TEST(defvars_are_scoped) {
    assert_value_in("defvar v = 1; multiclass M { defvar v = !add(v, 1); def a { defvar v = !add(v, 1); int V = v; } }"
                    "defm X : M;",
                    "[v, Xa.V]", "[1, 3]");
    assert_error("let x = 1 in { defvar v = 1; } defvar w = v;", "unknown name 'v'");
}

TEST(a_defset_collects_defs) {
    assert_value_in("class C<int n = 0>; multiclass M { def a : C; }"
                    "defset list<C> All = { def A : C { C Other = C<1>; } defset list<C> Some = { defm B : M; } }",
                    "[All, Some]", "[[A, Ba], [Ba]]");
}

TEST(dump_and_assert) {
    assert_messages("class C { int N = 1; dump \"N is \" # N; assert !eq(N, 2), \"no\"; }\n"
                    "def X : C { let N = 2; }\n"
                    "dump X;",
                    "1:22: N is 2\n3:1: X {\t// C\n0:0:   int N = 2;\n0:0: }");
}

TEST(json) {
    assert_string_equal(
        fixture_run("class C { bits<2> R; bits<2> W = {1, R{0}}; int U; field int V = U; field int S = !add(U, 1); }\n"
                    "multiclass M { def a : C { dag D = (? \"\\\"\\n\":$s); } }\n"
                    "defm X : M;",
                    VIEW_JSON)
            .text,
        "{\"!tablegen_json_version\":1,\n"
        "\"!instanceof\":{\"C\":[\"Xa\"]},\n"
        "\"Xa\":{\"!name\":\"Xa\",\"!anonymous\":false,\"!locs\":[\"test.td:2\",\"test.td:3\"],"
        "\"!superclasses\":[\"C\"],\"!fields\":[\"V\",\"S\"],\"R\":[null,null],"
        "\"W\":[{\"kind\":\"varbit\",\"index\":0,\"printable\":\"R{0}\",\"var\":\"R\"},1],\"U\":null,"
        "\"V\":{\"kind\":\"var\",\"printable\":\"U\",\"var\":\"U\"},"
        "\"S\":{\"kind\":\"complex\",\"printable\":\"!add(U, 1)\"},"
        "\"D\":{\"kind\":\"dag\",\"operator\":null,\"args\":[[\"\\\"\\n\",\"s\"]],"
        "\"printable\":\"(? \\\"\\\"\\n\\\":$s)\"}}}\n");
}

RUN_TESTS(cmocka_unit_test(literals), cmocka_unit_test(the_preprocessor),
          cmocka_unit_test(values_are_converted_to_their_fields), cmocka_unit_test(bits_are_joined_and_picked),
          cmocka_unit_test(bits_are_set_in_parts), cmocka_unit_test(lists_are_sliced), cmocka_unit_test(pasting),
          cmocka_unit_test(a_field_sees_the_last_let),
          cmocka_unit_test(a_defm_adds_classes_and_lets_from_the_inside_out), cmocka_unit_test(template_arguments),
          cmocka_unit_test(instances_are_shared_and_may_recurse), cmocka_unit_test(records_may_refer_to_themselves),
          cmocka_unit_test(only_what_is_used_needs_a_value), cmocka_unit_test(foreach_and_if),
          cmocka_unit_test(defvars_are_scoped), cmocka_unit_test(a_defset_collects_defs),
          cmocka_unit_test(dump_and_assert), cmocka_unit_test(json))
