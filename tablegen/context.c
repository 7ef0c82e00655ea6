// The life of a context, and its table of names.
#include "tablegen/context.h"

#include <stdlib.h>

enum { MOST_STEPS = 200000000, MOST_MEBIBYTES = 2048 };

void tg_charge(tg_context *c, uint64_t items) {
    c->work += items;
    if (c->work / TG_ITEMS_IN_A_STEP > MOST_STEPS)
        diag_fail(&c->diag, c->where, "the description takes more than %d steps; make its loops or its values smaller",
                  MOST_STEPS);
}

static void *allocate_within_limit(void *user, void *block, size_t size) {
    tg_context *c = user;
    if (size == 0) {
        free(block);
        return NULL;
    }
    c->allocated += size;
    if (c->allocated >> 20 >= MOST_MEBIBYTES)
        diag_fail(&c->diag, c->where, "the description takes more than %d MiB; make its loops or its values smaller",
                  MOST_MEBIBYTES);
    return realloc(block, size);
}

void tg_context_init(tg_context *c) {
    *c = (tg_context){.heap = {allocate_within_limit, .user = c},
                      .arena.heap = &c->heap,
                      .scratch.heap = &c->heap,
                      .text.heap = &c->heap};
}

void tg_context_free(tg_context *c) {
    arena_free(&c->arena);
    arena_free(&c->scratch);
    buffer_free(&c->text);
}

tg_symbol *tg_intern(tg_context *c, slice text) {
    void **slot = map_slot(&c->symbols, &c->arena, text);
    if (!*slot) {
        tg_symbol *symbol = arena_new(&c->arena, tg_symbol);
        symbol->text = text;
        *slot = symbol;
    }
    return *slot;
}

tg_symbol *tg_find_symbol(const tg_context *c, slice text) {
    return map_get(&c->symbols, text);
}

buffer *tg_begin_text(tg_context *c) {
    c->text.size = 0;
    return &c->text;
}

slice tg_keep_text(tg_context *c) {
    return arena_copy(&c->arena, buffer_slice(&c->text));
}
