// A pull reader for the YAML of MIR and of metadata: block and flow collections, plain and quoted scalars, literal
// blocks and comments. It builds no tree, and scalars are slices of the input unless they hold escapes. Anchors, folded
// blocks, scalars that span lines and tags that nobody asks for are errors, which go to diag_fail.
//
// Every text given to it is empty or ends in a newline, so that a scan within a line needs no bounds check.
#ifndef SUPPORT_TEXT_YAML_H
#define SUPPORT_TEXT_YAML_H

#include "support/diag.h"
#include "support/memory/arena.h"

typedef struct yaml_document {
    slice text;
    const char *last_margin; // no line after this place starts at the margin, so a literal below it runs to the end
} yaml_document;

typedef struct yaml_reader {
    const char *p, *end;
    const char *line;       // the start of p's line
    const char *line_first; // the first token on that line
    const char *last_margin;
    diag *diag;
    arena *arena;
    unsigned depth;
} yaml_reader;

// A mapping or sequence that is being read. The functions below that take a parent read the value of its current entry.
typedef struct yaml_collection {
    const char *start; // the first entry or the bracket; NULL for a null value, which counts as an empty collection
    int indent;
    bool is_flow, is_sequence;
    bool has_entries;
} yaml_collection;

// The parent of a document's one value.
#define YAML_ROOT (&(const yaml_collection){.indent = -1})

// Takes the next document from `*stream`: the text after its "---", or from its first content if it has none.
bool yaml_next_document(slice *stream, yaml_document *document);

yaml_reader yaml_open_document(yaml_document document, diag *d, arena *a);

// Fails unless all of the document has been read.
void yaml_close_document(yaml_reader *y);

typedef enum yaml_kind { YAML_NULL, YAML_SCALAR, YAML_LITERAL, YAML_MAPPING, YAML_SEQUENCE } yaml_kind;

// What comes next, leaving `p` at its start.
yaml_kind yaml_peek(yaml_reader *y, const yaml_collection *parent);

yaml_collection yaml_open_mapping(yaml_reader *y, const yaml_collection *parent);
yaml_collection yaml_open_sequence(yaml_reader *y, const yaml_collection *parent);

// After each of these gives true, the entry's value must be read or skipped.
bool yaml_next_key(yaml_reader *y, yaml_collection *mapping, slice *key);
bool yaml_next_item(yaml_reader *y, yaml_collection *sequence);

// Takes the tag, such as "!str", that a scalar starts with; empty if it has none.
slice yaml_tag(yaml_reader *y, const yaml_collection *parent);

// Empty for a null value. `where`, if given, gets the scalar as it is written.
slice yaml_scalar(yaml_reader *y, const yaml_collection *parent, slice *where);
uint64_t yaml_unsigned(yaml_reader *y, const yaml_collection *parent, uint64_t max);
int64_t yaml_signed(yaml_reader *y, const yaml_collection *parent);
bool yaml_boolean(yaml_reader *y, const yaml_collection *parent);

// The lines of a `|` block, with their indentation.
slice yaml_literal(yaml_reader *y, const yaml_collection *parent);

void yaml_skip(yaml_reader *y, const yaml_collection *parent);

// Printed MIR repeats itself so much that most of it can be stepped over by comparing it with earlier input.
// A run is the text from just after a key or a value, or from the start of a mapping, to the end of a later value in
// the same mapping.
typedef struct yaml_run {
    slice text; // with the one character after it that shows the value to be complete
    int indent; // of its mapping; -1 for a flow mapping
} yaml_run;

// Skips a value as yaml_skip does, and makes `*run` reach from `start` to its end if that is safe to repeat.
void yaml_skip_recording(yaml_reader *y, const yaml_collection *mapping, const char *start, yaml_run *run);

// Steps over the run if the same text comes next. The reader is at the kind of place where the run started.
bool yaml_skip_run(yaml_reader *y, yaml_collection *mapping, const yaml_run *run);

#endif
