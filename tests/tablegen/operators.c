// Every bang operator.
#include "tests/tablegen/fixture.h"

TEST(arithmetic) {
    assert_value("[!add(1, 2, 0b11), !sub(1, 2), !mul(2, 3, 4), !div(-7, 2), !logtwo(1025)]", "[6, -1, 24, -3, 10]");
    assert_value("[!and(7, 6, 3), !or(1, 2, 8), !xor(1, 3), !not(5), !not(0)]", "[2, 11, 2, 0, 1]");
    assert_value("[!shl(1, 63), !srl(-1, 60), !sra(-16, 2), !sra(-1, 0)]", "[-9223372036854775808, 15, -4, -1]");
    assert_value("!add(0x7FFFFFFFFFFFFFFF, 1)", "-9223372036854775808");
    assert_value("[!and(0, [1][1]), !or(-1, [1][1])]", "[0, -1]");
}

TEST(comparisons) {
    assert_value("[!lt(-1, 0), !le(1, 1), !gt(0b10, 1), !ge(0, 1), !eq(0b11, 3), !ne(1, 1)]", "[1, 1, 1, 0, 1, 0]");
    assert_value("[!lt(\"B\", \"a\"), !gt(\"a\", \"ab\"), !eq(\"a\", [{a}])]", "[1, 0, 1]");
    assert_value("[!eq(op, op), !eq(op, other), !ne(op, other)]", "[1, 0, 1]");
}

TEST(choices) {
    assert_value("[!if(2, 1, !div(1, 0)), !if(0b0, !div(1, 0), 2), !cond(0: 1, 1: 3, 1: !div(1, 0))]", "[1, 2, 3]");
}

TEST(loops) {
    assert_value("!foreach(x, [1, 2], !foreach(y, [10, 20], !add(x, y)))", "[[11, 21], [12, 22]]");
    assert_value("!foreach(x, (op op:$a, (op 1)), !subst(op, other, x))", "(other other:$a, (other 1))");
    assert_value("!filter(x, [1, 2, 3], !and(x, 1))", "[1, 3]");
    assert_value("!foldl(\"\", [1, 2, 3], text, x, x # text)", "\"321\"");
}

TEST(strings) {
    assert_value("!strconcat(\"a\", \"b\", \"c\")", "\"abc\"");
    assert_value("[!interleave([1, 0b10], \", \"), !interleave([], \"-\")]", "[\"1, 2\", \"\"]");
    assert_value("[!substr(\"abc\", 1), !substr(\"abc\", 1, 1), !substr(\"abc\", 3, 9)]", "[\"bc\", \"b\", \"\"]");
    assert_value("[!find(\"abab\", \"b\"), !find(\"abab\", \"b\", 2), !find(\"a\", \"b\")]", "[1, 3, -1]");
    assert_value("!subst(\"a\", \"aa\", \"banana\")", "\"baanaanaa\"");
    assert_value("[!toupper(\"aZ_1\"), !tolower(\"aZ_1\")]", "[\"AZ_1\", \"az_1\"]");
    assert_value("[!match(\"sm_90a\", \"[0-9]+a$\"), !match(\"sm_90\", \"^9\")]", "[1, 0]");
    assert_value("!repr([(op 0b1)])", "\"[(op { 1 })]\"");
    assert_value_in("class C { int A = 1; field code B = [{b}]; } def X : C;", "!repr(X)",
                    "\"X {\t// C\n  field code B = [{b}];\n  int A = 1;\n}\n\"");
}

TEST(lists) {
    assert_value("[!listconcat([1], [], [2]), !listsplat(7, 2), !listremove([1, 2, 1], [1])]", "[[1, 2], [7, 7], [2]]");
    assert_value("[!listflatten([[1], [], [2, 3]]), !listflatten([4])]", "[[1, 2, 3], [4]]");
    assert_value("[!range(2), !range(1, 3), !range(5, 0, -2), !range(3, 1), !range([op])]",
                 "[[0, 1], [1, 2], [5, 3, 1], [], [0]]");
    assert_value("[[!head([1, 2, 3])], !tail([1, 2, 3])]", "[[1], [2, 3]]");
    assert_value("[!size([1]), !size(\"ab\"), !size((op 1, 2, 3)), !empty((op)), !empty(\"a\")]", "[1, 2, 3, 1, 0]");
}

TEST(dags) {
    assert_value("!con((? 1:$a), (op:$o), (op 2))", "(op:$o 1:$a, 2)");
    assert_value("[!dag(op, [1, 2], [\"a\", ?]), !dag(op, ?, [\"a\"]), !dag(op, [1], ?)]",
                 "[(op 1:$a, 2), (op ?:$a), (op 1)]");
#define DAG "def op; def other; defvar d = (op:$o 1:$a, \"s\");"
    assert_value_in(DAG, "(? !getdagop(d), !getdagopname(d), !getdagname(d, 0), !getdagname(d, 1))",
                    "(? op, \"o\", \"a\", ?)");
    assert_value_in(DAG, "[!getdagarg<int>(d, \"a\"), !getdagarg<int>(d, 1)]", "[1, ?]");
    assert_value_in(DAG, "[!setdagop(d, other), !setdagopname(d, \"p\")]",
                    "[(other 1:$a, \"s\"), (op:$p 1:$a, \"s\")]");
    assert_value_in(DAG, "!setdagname(!setdagarg(d, \"a\", 2), 1, \"b\")", "(op:$o 2:$a, \"s\":$b)");
}

TEST(types_and_records) {
#define REGISTERS "class R; class Wide : R; def R10 : R; def R9 : Wide; def Other;"
    assert_value_in(REGISTERS, "(? !cast<R>(\"R\" # 9), !cast<string>(R10), !cast<string>(-1), !cast<bits<2>>(2))",
                    "(? R9, \"R10\", \"-1\", { 1, 0 })");
    assert_value_in(REGISTERS, "[!isa<R>(R9), !isa<Wide>(R10), !isa<string>(1), !isa<list<R>>([R9])]", "[1, 0, 0, 1]");
    assert_value_in(REGISTERS, "[!exists<R>(\"R9\"), !exists<R>(\"Other\"), !exists<R>(\"R8\")]", "[1, 0, 0]");
    assert_value_in(REGISTERS, "[!instances<R>(), !instances<R>(\"1\")]", "[[R9, R10], [R10]]");
    assert_value("[!initialized(?), !initialized([?])]", "[0, 1]");
}

TEST(a_class_sees_the_records_of_each_use) {
    assert_value_in("class R; class Count { int N = !size(!instances<R>()); } def A : Count; def : R; def B : Count;",
                    "[A.N, B.N]", "[0, 1]");
}

RUN_TESTS(cmocka_unit_test(arithmetic), cmocka_unit_test(comparisons), cmocka_unit_test(choices),
          cmocka_unit_test(loops), cmocka_unit_test(strings), cmocka_unit_test(lists), cmocka_unit_test(dags),
          cmocka_unit_test(types_and_records), cmocka_unit_test(a_class_sees_the_records_of_each_use))
