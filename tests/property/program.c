// Generating, evaluating and building random functions.
#include "tests/property/program.h"

// Generating

static void add_edge(program *p, uint32_t from, uint32_t to) {
    p->blocks[from].successors[p->blocks[from].successor_count++] = to;
    p->blocks[to].predecessors |= 1u << from;
}

// A tree reaches every block, and the other edges go anywhere but to the entry.
static void generate_edges(program *p, uint64_t *seed) {
    static const uint32_t degrees[] = {0, 1, 2, 2, 2, 2, 2, MOST_SUCCESSORS};
    for (uint32_t to = 1; to < p->block_count; to++) {
        uint32_t from = random_below(seed, to);
        add_edge(p, random_below(seed, 2) && p->blocks[from].successor_count < 2 ? from : to - 1, to);
    }
    for (uint32_t from = 0; from < p->block_count; from++)
        for (uint32_t degree = degrees[random_below(seed, COUNT_OF(degrees))];
             p->blocks[from].successor_count < degree;)
            add_edge(p, from, 1 + random_below(seed, p->block_count - 1));
}

static void find_dominators(program *p) {
    for (uint32_t b = 0; b < p->block_count; b++)
        p->blocks[b].dominators = b ? UINT32_MAX : 1;
    for (uint32_t round = 0; round < p->block_count; round++)
        for (uint32_t b = 1; b < p->block_count; b++)
            for (uint32_t from = 0; from < p->block_count; from++)
                if (p->blocks[b].predecessors >> from & 1)
                    p->blocks[b].dominators &= p->blocks[from].dominators | 1u << b;
}

// One of the values so far that may be used at the end of `user`. Half of the time it is from `favourite`, if possible.
static source pick_value(const program *p, uint64_t *seed, uint32_t user, uint32_t favourite, bool is_predicate) {
    for (bool is_choosy = random_below(seed, 2);; is_choosy = false) {
        uint32_t candidates[MOST_VALUES], count = 0;
        for (uint32_t v = 0; v < p->value_count; v++) {
            const value *c = &p->values[v];
            if (c->is_predicate == is_predicate && p->blocks[user].dominators >> c->block & 1 &&
                (!is_choosy || c->block == favourite))
                candidates[count++] = v;
        }
        if (count)
            return (source){false, candidates[random_below(seed, count)]};
    }
}

static source pick_source(const program *p, uint64_t *seed, uint32_t user, uint32_t favourite, bool is_predicate) {
    if (random_below(seed, 6))
        return pick_value(p, seed, user, favourite, is_predicate);
    return (source){true, is_predicate ? random_below(seed, 2) : (uint32_t)random_next(seed)};
}

static void add_computed(program *p, uint64_t *seed, uint32_t b, value_kind kind) {
    value v = {.kind = kind, .is_predicate = kind == VALUE_LESS, .block = b};
    v.sources[0] = pick_value(p, seed, b, b, false);
    v.sources[1] = pick_source(p, seed, b, b, false);
    if (kind == VALUE_SELECT)
        v.sources[2] = pick_value(p, seed, b, b, true);
    p->values[p->value_count++] = v;
}

// The entry makes a number and a predicate first, so that there is always one of each to pick.
static void generate_code(program *p, uint64_t *seed, uint32_t b) {
    block *current = &p->blocks[b];
    current->first_value = p->value_count;
    if (b == 0) {
        p->values[p->value_count++] = (value){.kind = VALUE_ARGUMENT};
        add_computed(p, seed, b, VALUE_LESS);
    }
    for (uint32_t phis = b ? random_below(seed, MOST_PHIS + 1) : 0; phis > 0; phis--)
        p->values[p->value_count++] = (value){.kind = VALUE_PHI, .is_predicate = !random_below(seed, 4), .block = b};
    for (uint32_t computed = random_below(seed, MOST_COMPUTED + 1); computed > 0; computed--)
        add_computed(p, seed, b, (value_kind)random_below(seed, VALUE_PHI));
    current->end_value = p->value_count;
    current->shown = pick_value(p, seed, b, b, false);
    current->chooser = pick_value(p, seed, b, b, current->successor_count == 2);
}

void program_generate(program *p, uint64_t seed) {
    *p = (program){.block_count = 2 + random_below(&seed, MOST_BLOCKS - 1)};
    generate_edges(p, &seed);
    find_dominators(p);
    for (uint32_t b = 0; b < p->block_count; b++)
        generate_code(p, &seed, b);

    // Favouring a PHI's own block makes PHIs swap and rotate their values.
    for (value *v = p->values; v != p->values + p->value_count; v++)
        for (uint32_t from = 0; from < p->block_count; from++)
            if (v->kind == VALUE_PHI && p->blocks[v->block].predecessors >> from & 1)
                v->sources[from] = pick_source(p, &seed, from, v->block, v->is_predicate);
}

// Evaluating

static uint32_t read_source(const uint32_t *values, source s) {
    return s.is_constant ? s.number : values[s.number];
}

static uint32_t evaluate_computed(const value *v, const uint32_t *values) {
    uint32_t a = read_source(values, v->sources[0]), b = read_source(values, v->sources[1]);
    const uint32_t results[] = {
        [VALUE_ADD] = a + b,  [VALUE_MULTIPLY] = a * b,
        [VALUE_XOR] = a ^ b,  [VALUE_SELECT] = read_source(values, v->sources[2]) ? a : b,
        [VALUE_LESS] = a < b,
    };
    return results[v->kind];
}

trace program_evaluate(const program *p, uint32_t argument) {
    trace t = {0};
    uint32_t values[MOST_VALUES] = {argument}, on_entry[MOST_VALUES];
    for (uint32_t from = 0, b = 0; t.count < LONGEST_TRACE;) {
        const block *current = &p->blocks[b];
        memcpy(on_entry, values, sizeof values); // all PHIs read at once
        for (uint32_t v = MAX(current->first_value, 1); v < current->end_value; v++)
            values[v] = p->values[v].kind == VALUE_PHI ? read_source(on_entry, p->values[v].sources[from])
                                                       : evaluate_computed(&p->values[v], values);
        trace_add(&t, read_source(values, current->shown) ^ b);
        uint32_t chooser = read_source(values, current->chooser);
        if (current->successor_count == 0) {
            trace_add(&t, chooser);
            break;
        }
        from = b;
        b = current->successors[chooser % current->successor_count];
    }
    return t;
}

// Building

typedef struct built {
    mcl_builder *b;
    mcl_value sink, blocks[MOST_BLOCKS], values[MOST_VALUES];
} built;

static mcl_value operand_for(const built *made, source s) {
    return s.is_constant ? mcl_int(s.number) : made->values[s.number];
}

static mcl_value build_value(const built *made, const value *v) {
    static const char *const opcodes[] = {[VALUE_ADD] = "ADD32rr",
                                          [VALUE_MULTIPLY] = "MULT32rr",
                                          [VALUE_XOR] = "XOR_b32rr",
                                          [VALUE_SELECT] = "SELP_b32rr"};
    if (v->kind == VALUE_ARGUMENT)
        return mcl_parameter(made->b, 0);
    if (v->kind == VALUE_PHI)
        return mcl_phi(made->b, v->is_predicate ? MCL_PRED : MCL_U32);
    mcl_value sources[] = {operand_for(made, v->sources[0]), operand_for(made, v->sources[1]),
                           operand_for(made, v->sources[2])};
    if (v->kind == VALUE_LESS)
        return mcl_compare(made->b, MCL_U32, MCL_LT, sources[0], sources[1]);
    return mcl_op(made->b, mcl_find_opcode(made->b, opcodes[v->kind]), sources, v->kind == VALUE_SELECT ? 3 : 2);
}

static void build_end(const built *made, const block *current, uint32_t number) {
    mcl_builder *b = made->b;
    mcl_value shown = MCL_OP(b, "XOR_b32ri", operand_for(made, current->shown), mcl_int(number));
    mcl_store(b, MCL_U32, MCL_SPACE_GLOBAL, made->sink, 0, shown);
    mcl_value chooser = operand_for(made, current->chooser);
    const uint32_t *to = current->successors;
    if (current->successor_count == 0) {
        mcl_return(b, chooser);
    } else if (current->successor_count == 1) {
        mcl_branch(b, made->blocks[to[0]]);
    } else if (current->successor_count == 2) {
        mcl_branch_if(b, chooser, made->blocks[to[1]], made->blocks[to[0]]);
    } else {
        mcl_value index = MCL_OP(b, "AND_b32ri", chooser, mcl_int(MOST_SUCCESSORS - 1));
        MCL_OP(b, "BRX_START", mcl_int(number));
        for (int i = 0; i < MOST_SUCCESSORS - 1; i++)
            MCL_OP(b, "BRX_ITEM", made->blocks[to[i]]);
        MCL_OP(b, "BRX_END", made->blocks[to[MOST_SUCCESSORS - 1]], index, mcl_int(number));
    }
}

void program_build(const program *p, mcl_builder *b) {
    built made = {b, .sink = mcl_variable(b, "sink", MCL_SPACE_GLOBAL, 4, 4, NULL)};
    made.blocks[0] = mcl_begin_body(b, mcl_function(b, "f", MCL_U32, (mcl_type[]){MCL_U32}, 1));
    for (uint32_t i = 1; i < p->block_count; i++)
        made.blocks[i] = mcl_new_block(b);
    for (uint32_t i = 0; i < p->block_count; i++) {
        mcl_set_block(b, made.blocks[i]);
        for (uint32_t v = p->blocks[i].first_value; v < p->blocks[i].end_value; v++)
            made.values[v] = build_value(&made, &p->values[v]);
        build_end(&made, &p->blocks[i], i);
    }
    for (uint32_t v = 0; v < p->value_count; v++)
        for (uint32_t from = 0; from < p->block_count; from++)
            if (p->values[v].kind == VALUE_PHI && p->blocks[p->values[v].block].predecessors >> from & 1)
                mcl_phi_input(b, made.values[v], operand_for(&made, p->values[v].sources[from]), made.blocks[from]);
}
