// Names in nested scopes. The newest declaration hides the others.
#include "program.h"
#include <ctype.h>

enum { BUCKETS = 1 << 14 };
static Symbol *buckets[BUCKETS], *newest;

static Symbol **bucket_of(const char *name, size_t length) {
    unsigned hash = 0;
    for (size_t n = 0; n < length; n++)
        hash = hash * 31 + name[n];
    return &buckets[hash % BUCKETS];
}

static Symbol *find(const char *name, size_t length, bool is_range) {
    Symbol *symbol = *bucket_of(name, length);
    while (symbol &&
           (strncmp(symbol->name, name, length) != 0 || symbol->name[length] || (symbol->count > 0) != is_range))
        symbol = symbol->same_hash;
    return symbol;
}

Symbol *declare(const char *name, SymbolKind kind) {
    Symbol *symbol = malloc(sizeof *symbol), **bucket = bucket_of(name, strlen(name));
    *symbol = (Symbol){.name = name, .kind = kind, .same_hash = *bucket, .earlier = newest};
    return newest = *bucket = symbol;
}

Symbol *lookup(const char *name) {
    return find(name, strlen(name), false);
}

Symbol *scope_open(void) {
    return newest;
}

void scope_close(Symbol *mark) {
    for (; newest != mark; newest = newest->earlier)
        *bucket_of(newest->name, strlen(newest->name)) = newest->same_hash;
}

bool register_named(Function *function, const char *name, Operand *operand) {
    Symbol *symbol = lookup(name);
    long number = 0;
    for (size_t stem = strlen(name); !symbol && stem > 1 && isdigit((unsigned char)name[stem - 1]);) {
        symbol = find(name, --stem, true);
        number = atol(name + stem);
        if (symbol && number >= symbol->count)
            symbol = NULL;
    }
    if (!symbol || symbol->kind != REGISTERS)
        return false;
    if (!symbol->slots[number])
        symbol->slots[number] = ++function->register_count;
    *operand = (Operand){.kind = REGISTER, .slot = symbol->slots[number] - 1, .bits = symbol->bits};
    return true;
}
