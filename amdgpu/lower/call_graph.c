// The call graph: the order in which llc compiles functions, and the resources that a caller needs for its callees.
#include "amdgpu/lower/module.h"

#include "amdgpu/object/occupancy.h"

// Components

typedef struct node {
    VECTOR(uint32_t) edges;
    uint32_t visit, lowest; // the order in which the search came to it, from 1; the least that it leads back to
    uint32_t next_edge;
    uint32_t component; // from 1, once it is complete
} node;

typedef struct call_graph {
    arena *arena;
    node *nodes;
    VECTOR(uint32_t) path, open;
    VECTOR(uint32_t) order; // callees before callers, with the members of a component side by side
    uint32_t visits, components;
} call_graph;

static call_graph new_graph(arena *a, uint32_t count) {
    return (call_graph){
        .arena = a, .nodes = arena_array(a, node, count), .order = {arena_array(a, uint32_t, count), 0, count}};
}

static void enter(call_graph *g, uint32_t index) {
    g->nodes[index].visit = g->nodes[index].lowest = ++g->visits;
    vector_push(g->arena, &g->path, index);
    vector_push(g->arena, &g->open, index);
}

static void leave(call_graph *g) {
    uint32_t index = vector_pop(&g->path);
    const node *left = &g->nodes[index];
    if (left->lowest != left->visit) {
        node *parent = &g->nodes[vector_last(&g->path)];
        parent->lowest = MIN(parent->lowest, left->lowest);
        return;
    }
    g->components++;
    while (!left->component) {
        uint32_t member = vector_pop(&g->open);
        g->nodes[member].component = g->components;
        vector_push(g->arena, &g->order, member);
    }
}

// Tarjan's search for strongly connected components, without recursion.
static void search_from(call_graph *g, uint32_t root) {
    if (!g->nodes[root].visit)
        enter(g, root);
    while (g->path.count) {
        node *at = &g->nodes[vector_last(&g->path)];
        if (at->next_edge == at->edges.count) {
            leave(g);
            continue;
        }
        uint32_t next = at->edges.items[at->next_edge++];
        if (!g->nodes[next].visit)
            enter(g, next);
        else if (!g->nodes[next].component)
            at->lowest = MIN(at->lowest, g->nodes[next].visit);
    }
}

enum { IS_CALLED = 1, IS_TAKEN = 2 };

// How the IR uses each global.
static const uint8_t *find_uses(const mir_module *module) {
    uint8_t *uses = arena_array(module->arena, uint8_t, module->ir->globals.count);
    vector_for_each (global, &module->ir->globals)
        vector_for_each (use, &(*global)->uses)
            uses[use->global->index] |= use->is_call ? IS_CALLED : IS_TAKEN;
    return uses;
}

// Unnamed functions

static bool is_unnamed_definition(const ir_global *global) {
    return global->is_unnamed && global->kind == IR_GLOBAL_FUNCTION && global->is_defined;
}

// llc searches the IR's calls from each function that can be called from outside or through a pointer.
static call_graph compilation_order(const mir_module *module) {
    call_graph g = new_graph(module->arena, module->ir->globals.count);
    const uint8_t *uses = find_uses(module);
    vector_for_each (global, &module->ir->globals)
        vector_for_each (use, &(*global)->uses)
            if (use->is_call)
                vector_push(g.arena, &g.nodes[(*global)->index].edges, use->global->index);
    vector_for_each (global, &module->ir->globals)
        if (!ir_is_local(*global) || uses[(*global)->index] & IS_TAKEN)
            search_from(&g, (*global)->index);
    for (uint32_t i = 0; i < module->ir->globals.count; i++)
        search_from(&g, i);
    return g;
}

void amdgpu_match_unnamed_functions(mir_module *module) {
    if (!map_first(&module->ir->unnamed_globals))
        return;
    call_graph g = compilation_order(module);
    vector_for_each (global, &module->ir->globals)
        (*global)->has_machine_code &= !(*global)->is_unnamed;
    const uint32_t *next = g.order.items;
    vector_for_each (definition, &module->definitions) {
        if (!definition->global->is_unnamed)
            continue;
        while (!is_unnamed_definition(module->ir->globals.items[*next]))
            next++;
        definition->global = module->ir->globals.items[*next++];
        definition->global->has_machine_code = true;
    }
}

// Resources

// What the searches for cycles may cost in all. Past it, a call to an earlier member of a cycle is taken to close it.
enum { MOST_SEARCH_STEPS = 1 << 22 };

static call_graph machine_calls(const amdgpu_module *m) {
    const mir_module *module = m->mir;
    uint32_t count = module->definitions.count,
             *numbers = arena_array(module->arena, uint32_t, module->ir->globals.count);
    for (uint32_t i = 0; i < count; i++)
        numbers[m->routines[i].global->index] = i;
    call_graph g = new_graph(module->arena, count);
    for (uint32_t i = 0; i < count; i++)
        vector_for_each (callee, &m->fragments[i].callees)
            vector_push(g.arena, &g.nodes[i].edges, numbers[(*callee)->index]);
    for (uint32_t i = 0; i < count; i++)
        search_from(&g, i);
    return g;
}

static void add_registers(amdgpu_usage *to, const amdgpu_usage *from) {
    to->vgprs = MAX(to->vgprs, from->vgprs);
    to->agprs = MAX(to->agprs, from->agprs);
    to->sgprs = MAX(to->sgprs, from->sgprs);
}

static void add_all_but_stack(amdgpu_usage *to, const amdgpu_usage *from) {
    add_registers(to, from);
    to->uses_vcc |= from->uses_vcc;
    to->uses_flat_scratch |= from->uses_flat_scratch;
    to->has_dynamic_stack |= from->has_dynamic_stack;
    to->has_recursion |= from->has_recursion;
    to->has_indirect_call |= from->has_indirect_call;
}

// llc takes a call through a pointer to reach any function that is not an entry point. That is only wasteful, unless it
// leaves the largest work-groups too few registers to run; so such a function counts only if a pointer can reach it.
static bool counts_for_indirect_calls(const amdgpu_routine *routine, const uint8_t *uses) {
    const amdgpu_usage *usage = &routine->resources.usage;
    uint32_t vgprs = (uint32_t)amdgpu_total_vgprs(&routine->subtarget, usage->vgprs, usage->agprs);
    return !amdgpu_is_entry(routine) && (!ir_is_local(routine->global) || uses[routine->global->index] != IS_CALLED ||
                                         amdgpu_workgroup_fits(&routine->subtarget, AMDGPU_LARGEST_WORKGROUP, vgprs));
}

static void allow_for_indirect_calls(amdgpu_module *m, const call_graph *g) {
    uint32_t count = g->order.count;
    const uint8_t *uses = find_uses(m->mir);
    bool *counts = arena_array(m->mir->arena, bool, count);
    amdgpu_usage most = {0};
    for (uint32_t i = g->order.count; i-- > 0;) { // callers first, since a pointer also reaches what they call
        uint32_t index = g->order.items[i];
        if (!counts[index] && !counts_for_indirect_calls(&m->routines[index], uses))
            continue;
        add_registers(&most, &m->routines[index].resources.usage);
        vector_for_each (callee, &g->nodes[index].edges)
            counts[*callee] = true;
    }
    for (uint32_t i = 0; i < count; i++)
        if (m->routines[i].resources.usage.has_indirect_call)
            add_registers(&m->routines[i].resources.usage, &most);
}

// The members of a component all reach the same functions, and so need the same.
static void propagate_through_components(amdgpu_module *m, const call_graph *g) {
    const uint32_t *order = g->order.items;
    for (uint32_t begin = 0, end = 0; begin < g->order.count; begin = end) {
        amdgpu_usage all = {0};
        for (; end < g->order.count && g->nodes[order[end]].component == g->nodes[order[begin]].component; end++) {
            const amdgpu_usage *own = &m->routines[order[end]].resources.usage;
            add_all_but_stack(&all, own);
            if (!own->has_indirect_call)
                vector_for_each (callee, &g->nodes[order[end]].edges)
                    add_all_but_stack(&all, &m->routines[*callee].resources.usage);
        }
        for (uint32_t i = begin; i < end; i++)
            add_all_but_stack(&m->routines[order[i]].resources.usage, &all);
    }
}

// Whether `from` leads to `to` by the calls kept so far. `seen` holds the `stamp` of the last search to visit a node.
static bool leads_to(call_graph *kept, uint32_t from, uint32_t to, uint32_t *seen, uint32_t stamp, uint32_t *steps) {
    kept->path.count = 0;
    vector_push(kept->arena, &kept->path, from);
    while (kept->path.count) {
        const node *at = &kept->nodes[vector_pop(&kept->path)];
        vector_for_each (next, &at->edges) {
            if (*next == to || *steps == MOST_SEARCH_STEPS)
                return true;
            ++*steps;
            if (seen[*next] != stamp)
                vector_push(kept->arena, &kept->path, *next);
            seen[*next] = stamp;
        }
    }
    return false;
}

// A cycle has no deepest chain. As llc does, this leaves out each call that would close one, in the module's order.
static call_graph without_cycles(const call_graph *g, uint32_t count) {
    call_graph kept = new_graph(g->arena, count);
    uint32_t *seen = arena_array(g->arena, uint32_t, count), stamp = 0, steps = 0;
    for (uint32_t i = 0; i < count; i++)
        vector_for_each (callee, &g->nodes[i].edges)
            if (*callee > i || g->nodes[*callee].component != g->nodes[i].component ||
                !leads_to(&kept, *callee, i, seen, ++stamp, &steps))
                vector_push(g->arena, &kept.nodes[i].edges, *callee);
    kept.path.count = 0;
    for (uint32_t i = 0; i < count; i++)
        search_from(&kept, i);
    return kept;
}

static void propagate_stack(amdgpu_module *m, const call_graph *g) {
    vector_for_each (index, &g->order) {
        uint64_t deepest = m->fragments[*index].assumed_callee_stack;
        vector_for_each (callee, &g->nodes[*index].edges)
            deepest = MAX(deepest, m->routines[*callee].resources.usage.stack_size);
        uint64_t *size = &m->routines[*index].resources.usage.stack_size;
        *size = MIN(*size + deepest, IR_LARGEST_OBJECT);
    }
}

void amdgpu_propagate_usage(amdgpu_module *m) {
    uint32_t count = m->mir->definitions.count;
    call_graph calls = machine_calls(m);
    allow_for_indirect_calls(m, &calls);
    propagate_through_components(m, &calls);
    if (calls.components != count)
        calls = without_cycles(&calls, count);
    propagate_stack(m, &calls);
}
