// Symbol resolution between IR modules.
#include "ir/link.h"

#include "ir/read.h"

typedef struct linker {
    ir_module *module;
    arena *scratch;               // NULL unless the others are libraries
    VECTOR(ir_global *) imported; // whose initialisers or bodies have yet to be looked at
} linker;

static ir_link *link_of(const ir_module *module, const ir_module *other) {
    vector_for_each (link, &module->links)
        if (link->module == other)
            return link;
    return NULL;
}

static void add_link(ir_module *module, const ir_module *other) {
    uint64_t base = module->links.count ? (uint64_t)vector_last(&module->links).position_base +
                                              vector_last(&module->links).module->text.size
                                        : module->text.size;
    if (base + other->text.size >= IR_IN_BITCODE)
        diag_fail(module->diag, DIAG_NOWHERE, "%s: the IR that is linked has less than 2 GiB of text in all",
                  other->name);
    if (ir_pointer_bits(&module->layout, 0) != ir_pointer_bits(&other->layout, 0))
        diag_fail(module->diag, other->layout_where,
                  "%s has pointers of %u bits, and %s of %u, so they can't be linked", other->name,
                  ir_pointer_bits(&other->layout, 0), module->name, ir_pointer_bits(&module->layout, 0));
    ir_link link = {other, arena_array(module->arena, ir_global *, other->globals.count), (uint32_t)base};
    vector_push(module->arena, &module->links, link);
}

static slice unused_name(const ir_module *module, slice wanted) {
    slice name = wanted;
    for (uint32_t suffix = module->globals.count; map_get(&module->named_globals, name); suffix++)
        name = arena_printf(module->arena, "%.*s_%u", SLICE_ARG(wanted), suffix);
    return name;
}

// Makes `own` what `source` is, under its own name.
static void import(linker *l, ir_global *own, const ir_global *source) {
    ir_global kept = *own;
    *own = *source;
    own->name = kept.name;
    own->index = kept.index;
    own->is_unnamed = false;
    own->module = l->module;
    own->origin = source;
    own->uses = (ir_uses){0};
    if (source->parameter_count)
        own->parameters = memcpy(arena_array(l->module->arena, ir_parameter, source->parameter_count),
                                 source->parameters, source->parameter_count * sizeof(ir_parameter));
    if (!source->is_defined)
        return;
    if (l->scratch) {
        own->linkage = source->kind == IR_GLOBAL_VARIABLE ? IR_LINKAGE_PRIVATE : IR_LINKAGE_INTERNAL;
        own->is_on_demand = true;
    }
    vector_push(l->module->arena, &l->imported, own);
}

static bool is_strong(const ir_global *global) {
    return global->is_defined && global->linkage == IR_LINKAGE_EXTERNAL;
}

// Two globals of one name, neither of which is local.
static void resolve(linker *l, ir_global *own, const ir_global *source) {
    bool is_function = own->kind != IR_GLOBAL_VARIABLE;
    const char *fault = is_function != (source->kind != IR_GLOBAL_VARIABLE)
                            ? "is a function in one module and a variable in another"
                        : own->address_space != source->address_space ? "is in different address spaces in two modules"
                        : !l->scratch && is_strong(own) && is_strong(source) ? "is defined in two modules"
                                                                             : NULL;
    if (fault) {
        diag_error(l->module->diag, source->where, "'@%.*s' %s: %s and %s", DIAG_ARG(own->name), fault,
                   (own->origin ? own->origin : own)->module->name, source->module->name);
        if (own->where.data)
            diag_note(l->module->diag, own->where, "the other is here");
        diag_abandon(l->module->diag);
    }
    if (source->is_defined && (!own->is_defined || (own->linkage == IR_LINKAGE_APPENDING && !own->uses.count) ||
                               (!l->scratch && is_strong(source))))
        import(l, own, source);
}

// The global that stands for one of another module, which it imports if need be.
static ir_global *own_global(linker *l, const ir_global *source) {
    ir_module *module = l->module;
    ir_global **own = &link_of(module, source->module)->globals[source->index];
    if (*own)
        return *own;
    bool is_private = ir_is_local(source) || source->is_unnamed ||
                      (source->linkage == IR_LINKAGE_APPENDING && slice_find(source->name, SLICE("used")));
    ir_global *known = is_private ? NULL : map_get(&module->exported, source->name);
    known = known || is_private ? known : ir_find_global(module, source->name, false);
    if (known && (!ir_is_local(known) || known->is_on_demand)) {
        resolve(l, known, source);
        return *own = known;
    }
    slice name = unused_name(module, source->is_unnamed ? SLICE("unnamed") : source->name);
    *own = ir_mention_global(module, name, false, source->where);
    ir_define_global(module, *own, source->kind, source->where);
    if (known && !l->scratch) { // the local one gives way, though bodies still find it by the name it had
        (*own)->name = known->name;
        known->name = name;
        *map_slot(&module->exported, module->arena, source->name) = *own;
    }
    import(l, *own, source);
    return *own;
}

// A copy that mentions this module's globals, which are added to `user`'s uses unless that is NULL.
static ir_constant own_constant(linker *l, ir_global *user, const ir_constant *c) {
    ir_constant copy = *c;
    if (c->kind == IR_CONSTANT_GLOBAL) {
        copy.global = own_global(l, c->global);
        if (user)
            vector_push(l->module->arena, &user->uses, (ir_use){copy.global, false});
    } else if (c->operand_count) {
        ir_constant *operands = arena_array(l->module->arena, ir_constant, c->operand_count);
        for (uint32_t i = 0; i < c->operand_count; i++)
            operands[i] = own_constant(l, user, &c->operands[i]);
        copy.operands = operands;
    }
    return copy;
}

static const ir_constant *keep_constant(linker *l, ir_global *user, const ir_constant *c) {
    ir_constant *kept = arena_alloc(l->module->arena, sizeof *kept);
    *kept = own_constant(l, user, c);
    return kept;
}

static void import_mentions(linker *l, const ir_constant *c) {
    if (c->kind == IR_CONSTANT_GLOBAL)
        own_global(l, c->global);
    for (uint32_t i = 0; i < c->operand_count; i++)
        import_mentions(l, &c->operands[i]);
}

static void import_needs_of_body(linker *l, const ir_global *source) {
    arena_reset(l->scratch);
    const ir_function *body = ir_read_function(source, 0, NULL, l->scratch, l->module->diag);
    ir_for_each_block (block, body)
        ir_for_each_value (value, block)
            for (uint32_t i = 0; i < value->operand_count; i++) {
                const ir_value *operand = value->operands[i];
                if (operand->op == IR_ADDRESS)
                    own_global(l, operand->symbol->global);
                else if (operand->op == IR_CONSTANT)
                    import_mentions(l, operand->constant);
            }
}

static void finish_imports(linker *l) {
    while (l->imported.count) {
        ir_global *own = vector_pop(&l->imported);
        if (own->kind != IR_GLOBAL_FUNCTION)
            own->initialiser = keep_constant(l, own, own->origin->initialiser);
        else if (l->scratch)
            import_needs_of_body(l, own->origin);
    }
}

// Those about the globals that were imported.
static void import_annotations(linker *l, const ir_module *other) {
    arena *a = l->module->arena;
    const ir_node *list = map_get(&other->named_nodes, SLICE("nvvm.annotations"));
    for (uint32_t i = 0; list && i < list->operands.count; i++) {
        const ir_node *tuple = list->operands.items[i].node;
        const ir_constant *subject =
            ir_node_is(tuple, IR_NODE_TUPLE) && tuple->operands.count ? tuple->operands.items[0].constant : NULL;
        while (subject && subject->kind == IR_CONSTANT_CAST)
            subject = subject->operands;
        const ir_global *own =
            subject && subject->kind == IR_CONSTANT_GLOBAL ? ir_own_global(l->module, subject->global) : NULL;
        if (!own || own->origin != subject->global)
            continue;
        ir_node *copy = arena_new(a, ir_node),
                **annotations = (ir_node **)map_slot(&l->module->named_nodes, a, SLICE("nvvm.annotations"));
        copy->kind = IR_NODE_TUPLE;
        vector_for_each (operand, &tuple->operands)
            vector_push(a, &copy->operands, *operand);
        copy->operands.items[0].constant = keep_constant(l, NULL, subject);
        if (!*annotations)
            (*annotations = arena_new(a, ir_node))->kind = IR_NODE_TUPLE;
        vector_push(a, &(*annotations)->operands, (ir_node_operand){.node = copy});
    }
}

void ir_link_module(ir_module *module, const ir_module *other) {
    linker l = {.module = module};
    add_link(module, other);
    vector_for_each (global, &other->globals)
        own_global(&l, *global);
    finish_imports(&l);
    import_annotations(&l, other);
    vector_for_each (line, &other->assembly)
        vector_push(module->arena, &module->assembly, *line);
}

void ir_link_libraries(ir_module *module, const ir_module *const *libraries, uint32_t count, arena *scratch) {
    linker l = {module, .scratch = scratch};
    for (uint32_t i = 0; i < count; i++)
        add_link(module, libraries[i]);
    for (uint32_t g = 0; g < module->globals.count; g++) {
        const ir_global *wanted = module->globals.items[g];
        for (uint32_t i = 0; i < count && !wanted->is_defined && !wanted->is_unnamed; i++) {
            const ir_global *source = ir_find_global(libraries[i], wanted->name, false);
            if (source && source->is_defined && !ir_is_local(source))
                own_global(&l, source);
        }
        finish_imports(&l);
    }
    for (uint32_t i = 0; i < count; i++)
        import_annotations(&l, libraries[i]);
}
