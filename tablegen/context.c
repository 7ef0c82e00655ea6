// The life of a context, and its table of names.
#include "tablegen/context.h"

void tg_context_init(tg_context *c) {
    *c = (tg_context){.arena.heap = &c->heap, .scratch.heap = &c->heap, .text.heap = &c->heap};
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
