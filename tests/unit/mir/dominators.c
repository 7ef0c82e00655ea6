// Edges and dominators on seeded random graphs, against the definition: take a block away and see what is cut off.
#include "mir/flow/cfg.h"
#include "tests/unit/workbench.h"

enum { MOST_BLOCKS = 32 };

typedef struct test_graph {
    uint32_t count;
    uint32_t successors[MOST_BLOCKS]; // as sets
    const char *mir;
} test_graph;

// How a block ends, in eighths.
enum { FALLS_THROUGH = 4, JUMPS = 3, ENDINGS = 8 };

// A block has up to two conditional branches, and then falls through, jumps or returns.
static test_graph random_graph(uint64_t seed) {
    test_graph g = {.count = 1 + random_below(&seed, MOST_BLOCKS), .mir = "name: f\nbody: |\n"};
    for (uint32_t b = 0; b < g.count; b++) {
        const char *code = "";
        uint32_t ending = random_below(&seed, ENDINGS), branches = random_below(&seed, 3);
        bool falls_through = ending < FALLS_THROUGH && b + 1 < g.count;
        bool jumps = ending >= FALLS_THROUGH && ending < FALLS_THROUGH + JUMPS;
        for (uint32_t i = 0; i < branches + jumps; i++) {
            uint32_t target = random_below(&seed, g.count);
            g.successors[b] |= 1u << target;
            code = text_format("%s    %s %%bb.%u\n", code, i < branches ? "CBranch undef %0:b1," : "GOTO", target);
        }
        g.successors[b] |= falls_through ? 2u << b : 0;
        g.mir = text_format("%s  bb.%u:\n%s%s", g.mir, b, code, falls_through || jumps ? "" : "    Return\n");
    }
    return g;
}

static uint32_t reachable_without(const test_graph *g, uint32_t removed) {
    uint32_t reached = 1 & ~removed;
    for (uint32_t round = 0; round < g->count; round++)
        for (uint32_t b = 0; b < g->count; b++)
            reached |= reached >> b & 1 ? g->successors[b] & ~removed : 0;
    return reached;
}

static uint32_t edge_set(graph_edges edges, uint32_t block) {
    uint32_t set = 0;
    for (uint32_t e = edges.first[block]; e < edges.first[block + 1]; e++) {
        assert_false(set >> edges.items[e] & 1);
        set |= 1u << edges.items[e];
    }
    return set;
}

static void check_graph(const test_graph *g, const graph *cfg) {
    uint32_t reachable = reachable_without(g, 0);
    assert_int_equal(cfg->reachable_count, __builtin_popcount(reachable));
    for (uint32_t a = 0; a < g->count; a++) {
        uint32_t dominated = reachable & ~reachable_without(g, 1u << a), predecessors = edge_set(cfg->predecessors, a);
        assert_int_equal(edge_set(cfg->successors, a), g->successors[a]);
        assert_int_equal(graph_is_reachable(cfg, a), reachable >> a & 1);
        for (uint32_t b = 0; b < g->count; b++) {
            assert_int_equal(predecessors >> b & 1, g->successors[b] >> a & 1);
            if (reachable >> a & reachable >> b & 1)
                require(graph_dominates(cfg, a, b) == (dominated >> b & 1), "bb.%u over bb.%u in\n%s", a, b, g->mir);
        }
    }
    for (uint32_t later = 0; later < cfg->reachable_count; later++)
        for (uint32_t earlier = 0; earlier < later; earlier++)
            assert_false(graph_dominates(cfg, cfg->preorder[later], cfg->preorder[earlier]));
}

TEST(dominators_match_their_definition) {
    for (uint64_t seed = 0; seed < 2000; seed++) {
        test_graph g = random_graph(seed);
        mir_function *function = workbench_function(g.mir);
        graph cfg = mir_build_cfg(function);
        graph_find_dominators(&cfg, function->arena);
        check_graph(&g, &cfg);
        arena_free(function->arena);
    }
}

RUN_TESTS(cmocka_unit_test(dominators_match_their_definition))
