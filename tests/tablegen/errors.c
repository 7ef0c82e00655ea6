// Mistakes in TableGen text: each is reported at its place, and none is a crash.
#include "tests/tablegen/fixture.h"

TEST(bad_tokens) {
    assert_messages("def a;\n  @", "2:3: this character has no meaning here");
    assert_messages("defvar s = \"a\n\";", "1:12: this string does not end on its line");
    assert_messages("/* a /* b */", "1:1: this comment has no end");
    assert_messages("defvar n = 0x10000000000000000;", "1:12: this number does not fit in 64 bits");
    assert_messages("\xEF\xBB\xBF def a; \xEF", "1:9: the byte 0xEF may only be in a string or a comment");
    assert_error("defvar s = \"\\q\";", "1:13: unknown escape");
    assert_error("defvar c = [{ a };", "1:12: this code has no '}]'");
}

TEST(bad_directives) {
    assert_messages("#ifdef A\ndef a;", "1:1: this conditional has no #endif in its file");
    assert_messages("#endif", "1:1: this #endif has no #ifdef or #ifndef");
    assert_messages("#ifdef A\n#else\n#else\n#endif", "3:1: this conditional already has an #else");
    assert_messages("#define A 1", "1:11: expected the end of the line after #define");
    assert_error("include \"no/such.td\"", "1:9: cannot find 'no/such.td'");
}

TEST(bad_syntax) {
    assert_messages("def a { int x = 1 }", "1:19: expected ';', found '}'");
    assert_messages("class C {};", "1:11: expected a statement, found ';'");
    assert_messages("foreach i = [1] in {", "1:20: expected '}' after this, but the input ends");
    assert_error("foreach i = [1] in class C;", "1:20: a class can't be inside");
    assert_messages("defvar x = !sub(1);", "1:12: !sub needs at least 2 operands");
    assert_messages("defvar x = !not(1, 2);", "1:20: !not takes at most 1 operand");
}

TEST(unknown_names_get_suggestions) {
    assert_messages("class Register; def a : Regster;", "1:25: unknown class 'Regster'; did you mean 'Register'?");
    assert_messages("def a { int Width; let Widht = 1; }", "1:24: unknown field 'Widht'; did you mean 'Width'?");
    assert_messages("class C<int width> { int W = widt; }", "1:30: unknown name 'widt'; did you mean 'width'?");
    assert_error("defvar x = !listconcats([1], [2]);", "did you mean '!listconcat'?");
    assert_error("def a { int Width; } defvar x = a.width;", "'a' has no field 'width'; did you mean 'Width'?");
    assert_error("class C; def First : C; defvar x = !cast<C>(\"Firs\");", "did you mean 'First'?");
}

TEST(things_defined_twice) {
    assert_messages("foreach i = [1, 1] in def a#i;", "1:27: a record named 'a1' already exists");
    assert_messages("class C { int x; }\nclass C;", "2:7: 'C' is already defined\n1:7: the first definition is here");
    assert_error("class C<int a, int a>;", "1:20: 'a' is already defined in this scope");
    assert_error("class C; def a : C, C;", "1:21: 'C' is already a superclass");
    assert_error("class C : C;", "can't inherit from itself");
    assert_error("def a { int x; string x; }", "'x' is already a field, of type 'int'");
}

TEST(bad_arguments) {
    assert_messages("class C<int a>; def x : C;", "1:25: 'C' needs an argument for 'a'");
    assert_messages("class C<int a>; def x : C<1, 2>;", "1:30: too many arguments: 'C' takes 1");
    assert_messages("class C<int a>; def x : C<1, a = 2>;", "1:30: 'a' has already been given");
    assert_messages("class C<int a>; def x : C<\"s\">;", "1:27: expected a value of type 'int', but this is \"s\"");
    assert_error("class C<int a, int b>; def x : C<b = 1, 2>;", "can't follow one with a name");
}

TEST(bad_values) {
    assert_error("def a { bits<2> b = 4; }", "1:21: expected a value of type 'bits<2>', but this is 4");
    assert_error("class C; def a; def b { list<C> l = [a]; }", "type 'list<C>', but this is [a]");
    assert_error("def a { bits<2> b; let b{2} = 1; }", "there is no bit 2 in a value of 2 bits");
    assert_error("def a { bits<4> b; let b{3...1, 1} = 0; }", "bit 1 is set twice here");
    assert_error("def a { int i = [1][1]; }", "1:17: the field 'i' of 'a' has no value: an index is outside its list");
    assert_error("def a { int u; int i = !add(u, 1); }", "1:29: the field 'i' of 'a' has no value: a field is unset");
    assert_error("defvar x = !size(1);", "1:18: expected a string or a list or a dag, but this is 1");
    assert_error("defvar x = !div(1, 0);", "division by zero");
    assert_error("defvar x = !shl(1, 64);", "a shift from 0 to 63");
    assert_error("defvar x = !cond(0: 1);", "none of the conditions");
    assert_error("defvar x = !substr(\"a\", 2);", "a position in the string");
    assert_error("defvar x = !match(\"a\", \"(\");", "a regular expression");
    assert_error("def a; def b; defvar x = !con((a), (b));", "this dag's operator is b");
    assert_error("def a; defvar x = !getdagname((a 1), 1);", "there is no argument 1 in (a 1)");
}

TEST(an_error_shows_the_chain_of_instantiations) {
    assert_messages("class Checked<int n> { assert n, \"zero in \" # NAME; }\n"
                    "class Derived<int n> : Checked<n>;\n"
                    "multiclass Inner<int n> { def _d : Derived<n>; }\n"
                    "multiclass Outer { defm _i : Inner<0>; }\n"
                    "defm X : Outer;",
                    "1:31: assertion failed: zero in X_i_d\n"
                    "2:24: in class 'Checked', instantiated here for 'X_i_d'\n"
                    "3:36: in class 'Derived', instantiated here for 'X_i_d'\n"
                    "4:30: in multiclass 'Inner', instantiated here for 'X_i'\n"
                    "5:10: in multiclass 'Outer', instantiated here for 'X'");
}

TEST(runaway_evaluation) {
    assert_error("def a { int x = 1; int y = x; let x = y; }", "depends on itself");
    assert_error("class C<int n> { int R = C<n>.R; } defvar x = C<1>.R;", "depends on itself");
    assert_error("class C<int n> { int R = C<!add(n, 1)>.R; } defvar x = C<1>.R;", "does a recursion never end?");
    assert_error("class C<int n> { int R = C<!add(n, 1)>.R; } defvar x = C<1>.R;", "more instantiations are not shown");
    assert_error("multiclass M { defm a : M; }", "unknown multiclass 'M'");
    assert_error("defvar x = !foldl((?), !range(5000), d, i, (? d));", "nested more than");
    assert_error("defvar x = !range(0x7FFFFFFFFFFFFFFF);", "can be at most");
    assert_error("defvar x = !foldl(\"a\", !range(64), s, i, s # s);", "can be at most");
}

static fixture_outcome run_repeated(const char *start, const char *piece, const char *end) {
    enum { REPEATS = 20000 };
    return fixture_run(text_format("%s%s%s", start, text_repeat(piece, REPEATS), end), VIEW_MESSAGES);
}

TEST(deep_nesting) {
    assert_contains(run_repeated("defvar x = ", "[", "").text, "nested more than");
    assert_contains(run_repeated("defvar x = ", "!not(", "").text, "nested more than");
    assert_contains(run_repeated("deftype T = ", "list<", "").text, "nested more than");
    assert_contains(run_repeated("", "if 1 then ", "").text, "nested more than");
    assert_contains(run_repeated("defvar x = [1]", "[0,]", ";").text, "levels deep");
}

RUN_TESTS(cmocka_unit_test(bad_tokens), cmocka_unit_test(bad_directives), cmocka_unit_test(bad_syntax),
          cmocka_unit_test(unknown_names_get_suggestions), cmocka_unit_test(things_defined_twice),
          cmocka_unit_test(bad_arguments), cmocka_unit_test(bad_values),
          cmocka_unit_test(an_error_shows_the_chain_of_instantiations), cmocka_unit_test(runaway_evaluation),
          cmocka_unit_test(deep_nesting))
