// The TableGen interpreter and its JSON.
// Seeds: mir/target.td tests/fuzz/seeds/*.td
// Needs: mclower_tablegen
#include "tablegen/files.h"
#include "tablegen/interpret.h"
#include "tablegen/json.h"
#include "tests/fuzz/common/fuzz.h"

typedef struct run {
    tg_context context;
    buffer json;
    size_t allocated;
} run;

enum { MEMORY_LIMIT = 64 << 20 }; // a few lines of nested loops may rightly want any amount

static void *allocate(void *user, void *block, size_t size) {
    run *r = user;
    r->allocated += size;
    return size && r->allocated > MEMORY_LIMIT ? NULL : fuzz_allocate(NULL, block, size);
}

static void check_message(void *user, const diag_message *message) {
    (void)user;
    fuzz_require(message->severity != DIAG_ERROR || *message->text, "an error has no text");
}

static void interpret(run *r, slice text) {
    tg_context *c = &r->context;
    jmp_buf failure;
    c->heap.exhausted = c->diag.recover = &failure;
    if (!setjmp(failure)) {
        tg_interpret(c, tg_add_source(c, "input.td", arena_copy(&c->arena, text)));
        tg_write_json(c, &r->json);
    }
    c->heap.exhausted = c->diag.recover = NULL;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    slice text = {(const char *)data, size};
    if (slice_find(text, SLICE("include"))) // it would open whatever file the fuzzer made up
        return 0;
    run r = {0};
    tg_context_init(&r.context);
    r.context.heap = (heap){allocate, &r, NULL};
    r.context.diag.report = check_message;
    r.json.heap = &r.context.heap;
    interpret(&r, text);
    buffer_free(&r.json);
    tg_context_free(&r.context);
    return 0;
}
