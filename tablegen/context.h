// One run of the interpreter: its memory, its names and the records made so far. The first error ends the run, by a
// jump to `diag.recover`.
#ifndef TABLEGEN_CONTEXT_H
#define TABLEGEN_CONTEXT_H

#include "support/diag.h"
#include "support/memory/buffer.h"
#include "support/memory/vector.h"
#include "support/table/map.h"

typedef struct tg_field tg_field;
typedef struct tg_record tg_record;
typedef struct tg_template tg_template;
typedef struct tg_type tg_type;
typedef struct tg_value tg_value;

// An interned name, and what it stands for in each of the language's global namespaces.
typedef struct tg_symbol {
    slice text;
    const tg_template *class, *multiclass;
    const tg_type *type;    // from a deftype
    const tg_value *global; // from a defvar or a defset
    tg_record *record;
    uint32_t field_hint; // where a field of this name was last put; records of one class agree on it
    uint16_t keyword;    // its kind of token, if it is reserved
    bool is_macro;
    bool names_a_field;
} tg_symbol;

typedef VECTOR(tg_record *) tg_records;

typedef struct tg_context {
    heap heap;
    diag diag;
    arena arena;   // syntax, values and records
    arena scratch; // what dies with the top-level statement that needed it
    buffer text;   // for a string that is put together with no evaluation in between
    map symbols;
    map instances;      // the anonymous record of each class and list of arguments
    tg_records records; // in the order they were completed
    VECTOR(tg_symbol *) classes;
    VECTOR(const char *) include_folders;
    VECTOR(const char *) files; // the paths that were read
    VECTOR(tg_field) fields;    // of the record that is being assembled
    uint32_t anonymous_count;
    uint32_t depth;   // of evaluations and statements inside each other
    uint64_t work;    // so far, as tg_charge counts it
    size_t allocated; // bytes asked of the heap so far
    slice where;      // of the latest step
} tg_context;

// The context must not move afterwards. The caller sets `heap.exhausted`, `diag.recover` and `diag.report`.
void tg_context_init(tg_context *c);
void tg_context_free(tg_context *c);

// Counts work against the limit on a run: one for each item or byte that is gone over, and a step for each statement
// or expression.
enum { TG_ITEMS_IN_A_STEP = 8 };
void tg_charge(tg_context *c, uint64_t items);

// The text must outlive the context.
tg_symbol *tg_intern(tg_context *c, slice text);

// NULL if the name has never been seen.
tg_symbol *tg_find_symbol(const tg_context *c, slice text);

// Empties `c->text` and returns it.
buffer *tg_begin_text(tg_context *c);

// A lasting copy of `c->text`.
slice tg_keep_text(tg_context *c);

#endif
