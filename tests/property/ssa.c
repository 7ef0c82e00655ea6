// Leaving SSA form keeps a function's meaning: the PTX stores what the function does, in the same order.
#include "tests/common/lowering.h"
#include "tests/property/program.h"

enum { SEEDS = 3000, RUNS = 3 };

static program subject;

static void build_subject(mcl_builder *b) {
    program_build(&subject, b);
}

static void check_meaning(const char *ptx, uint64_t seed) {
    interpreter *code = interpreter_load(ptx);
    uint64_t arguments = ~seed;
    for (int run = 0; run < RUNS; run++) {
        uint32_t argument = (uint32_t)random_next(&arguments);
        trace wanted = program_evaluate(&subject, argument), found = interpreter_run(code, argument);
        require(memcmp(&found, &wanted, sizeof found) == 0, "seed %d differs for the argument %u:\n%s\n%s", (int)seed,
                argument, lower_built(build_subject, "", MCL_MIR).output, ptx);
    }
    interpreter_free(code);
}

// Where it can, a block's last jump is taken out, so that control falls through as it does in llc's MIR.
static const char *with_fall_through(const char *mir) {
    for (uint32_t b = 1; b < subject.block_count; b++)
        mir = text_replace(mir, text_format("    GOTO %%bb.%u\n\n  bb.%u:", b, b), text_format("  bb.%u:", b));
    return mir;
}

TEST(lowering_keeps_the_meaning) {
    unsigned shortened = 0;
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        program_generate(&subject, seed);
        check_meaning(ptx_of_built(build_subject, ""), seed);
        if (seed % 4 == 0) {
            const char *mir = lower_built(build_subject, "", MCL_MIR).output, *edited = with_fall_through(mir);
            shortened += strlen(edited) < strlen(mir);
            check_meaning(ptx_of(edited, ""), seed);
        }
    }
    assert_true(shortened > SEEDS / 8);
}

// The shapes that simpler ways out of SSA get wrong

static bool has_swap(const program *p) {
    for (uint32_t v = 0; v < p->value_count; v++)
        for (uint32_t from = 0; from < p->block_count && p->values[v].kind == VALUE_PHI; from++) {
            source there = p->values[v].sources[from];
            if (there.is_constant || there.number == v || p->values[there.number].kind != VALUE_PHI)
                continue;
            source back = p->values[there.number].sources[from];
            if (!back.is_constant && back.number == v)
                return true;
        }
    return false;
}

static bool has_critical_edge(const program *p) {
    for (const block *b = p->blocks; b != p->blocks + p->block_count; b++)
        if (b->successor_count > 1 && __builtin_popcount(p->blocks[b->successors[0]].predecessors) > 1)
            return true;
    return false;
}

// The PHI of a block that loops to itself is shown by a later block.
static bool has_phi_live_past_loop(const program *p) {
    for (uint32_t b = 0; b < p->block_count; b++) {
        const value *shown = &p->values[p->blocks[b].shown.number];
        bool is_in_loop = p->blocks[shown->block].predecessors & 1u << shown->block;
        if (shown->kind == VALUE_PHI && shown->block != b && is_in_loop)
            return true;
    }
    return false;
}

// Without the edges to dominators, there is still a cycle.
static bool is_irreducible(const program *p) {
    uint32_t left = (1u << p->block_count) - 1;
    for (uint32_t round = 0; round < p->block_count; round++)
        for (uint32_t b = 0; b < p->block_count; b++) {
            uint32_t onward = 0;
            for (uint32_t i = 0; i < p->blocks[b].successor_count; i++)
                onward |= 1u << p->blocks[b].successors[i];
            if (!(onward & ~p->blocks[b].dominators & left))
                left &= ~(1u << b);
        }
    return left != 0;
}

TEST(the_random_functions_have_the_hard_shapes) {
    bool (*const shapes[])(const program *) = {has_swap, has_critical_edge, has_phi_live_past_loop, is_irreducible};
    for (size_t i = 0; i < COUNT_OF(shapes); i++) {
        unsigned count = 0;
        for (uint64_t seed = 0; seed < SEEDS; seed++) {
            program_generate(&subject, seed);
            count += shapes[i](&subject);
        }
        require(count > SEEDS / 100, "only %u functions have shape %zu", count, i);
    }
}

RUN_TESTS(cmocka_unit_test(lowering_keeps_the_meaning), cmocka_unit_test(the_random_functions_have_the_hard_shapes))
