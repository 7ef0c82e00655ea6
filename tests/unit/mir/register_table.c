// The register table, most of whose entries are matched against earlier ones and not parsed.
#include "mir/function.h"
#include "tests/common/lowering.h"
#include "tests/unit/workbench.h"

enum { ENTRIES = 120, SEEDS = 200 };

#define BODY "body: |\n  bb.0:\n    Return\n"

static const char *const classes[] = {"b1", "b16", "b32", "b64", "b128", "float32regs", "float64regs"};

// The first two are llc's, without and with -simplify-mir.
typedef enum entry_style { FULL, SIMPLIFIED, COMMENTED, CLASS_FIRST, BLOCK, STYLE_COUNT } entry_style;

static const char *entry(entry_style style, uint32_t id, const char *class_name) {
    switch (style) {
    case FULL:
        return text_format("  - { id: %u, class: %s, preferred-register: '', flags: [  ] }\n", id, class_name);
    case SIMPLIFIED:
        return text_format("  - { id: %u, class: %s }\n", id, class_name);
    case COMMENTED:
        return text_format("  - {id: %u,class: %s} # a comment\n", id, class_name);
    case CLASS_FIRST:
        return text_format("  - { class: %s, id: %u }\n", class_name, id);
    default:
        return text_format("  - id: %u\n    class: %s\n", id, class_name);
    }
}

// Most entries have one style and are in order, and the seed says how many are not.
static void check_random_table(uint64_t seed) {
    entry_style usual = random_below(&seed, 2) ? SIMPLIFIED : FULL;
    uint32_t rarity = 1u << random_below(&seed, 10), ids[ENTRIES];
    const char *names[ENTRIES], *table = "", *code = "";
    for (uint32_t i = 0; i < ENTRIES; i++) {
        ids[i] = random_below(&seed, 2 * rarity) ? i : 1000000 + i;
        names[i] = classes[random_below(&seed, COUNT_OF(classes))];
        entry_style style = random_below(&seed, rarity) ? usual : (entry_style)random_below(&seed, STYLE_COUNT);
        table = text_format("%s%s", table, entry(style, ids[i], names[i]));
        code = text_format("%s    %%%u = IMPLICIT_DEF\n", code, ids[i]);
    }
    const mir_function *f =
        workbench_function(text_format("name: f\nregisters:\n%sbody: |\n  bb.0:\n%s    Return\n", table, code));
    assert_int_equal(f->registers.count, ENTRIES);
    const mir_instr *instr = mir_first_block(f)->first;
    for (uint32_t i = 0; i < ENTRIES; i++, instr = instr->next) {
        assert_int_equal(instr->operands[0].reg, i);
        assert_slice(mir_text(f->tables, f->tables->classes[f->registers.items[i].class_index].name), names[i]);
    }
}

TEST(each_entry_counts_whatever_its_neighbours_are_like) {
    for (uint64_t seed = 0; seed < SEEDS; seed++)
        check_random_table(seed);
}

static const char *log_with_entry(const char *odd_one) {
    const char *table = "";
    for (uint32_t i = 0; i < ENTRIES; i++)
        table = text_format("%s%s", table, i == ENTRIES / 2 ? odd_one : entry(FULL, i, "b32"));
    return lower_text(text_format("name: f\nregisters:\n%s" BODY, table), "").log;
}

TEST(a_mistake_among_like_entries_is_found) {
    assert_string_equal(log_with_entry(entry(FULL, ENTRIES / 2, "b32")), "");
    assert_contains(log_with_entry(entry(FULL, 7, "b32")), "in.mir:63:11: error: the register '%7' is listed twice");
    assert_contains(log_with_entry(entry(FULL, 99, "b32")), "in.mir:102:11: error: the register '%99' is listed twice");
    assert_string_equal(log_with_entry(entry(FULL, 600, "b32")), "");
    assert_contains(log_with_entry(entry(FULL, 6, "b32")), "in.mir:63:11: error: the register '%6' is listed twice");
    assert_contains(log_with_entry(entry(FULL, 60, "b33")), "in.mir:63:22: error: NVPTX has no register class 'b33'");
    assert_contains(log_with_entry(text_format(" %s", entry(FULL, 60, "b32"))),
                    "in.mir:63:4: error: this line is indented");
    assert_contains(log_with_entry(text_replace(entry(FULL, 60, "b32"), "}", "}}")), "in.mir:63:");
}

RUN_TESTS(cmocka_unit_test(each_entry_counts_whatever_its_neighbours_are_like),
          cmocka_unit_test(a_mistake_among_like_entries_is_found))
