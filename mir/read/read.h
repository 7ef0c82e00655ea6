// Reading MIR text: first an index of the whole file, then each function when it is wanted.
#ifndef MIR_READ_READ_H
#define MIR_READ_READ_H

#include "mir/function.h"
#include "support/yaml.h"

// Positions are 32 bits wide.
#define MIR_LARGEST_INPUT ((size_t)UINT32_MAX - 16)

// How to make MIR, for errors about input that isn't.
#define MIR_HOW_TO_MAKE "llc-22 -stop-after=stack-frame-layout FILE.ll -o FILE.mir"

enum { MIR_KEY_SETS = 5, MIR_MOST_KEYS = 48 };

enum { MIR_ENTRY_TAILS = 32 };

// Entries of a register table differ in little but their numbers. These are the texts on either side of a number in
// entries that were read in full, and an entry that has the same texts needs no more reading.
typedef struct mir_entry_shapes {
    slice head; // from the newline before the entry
    struct mir_entry_tail {
        slice text; // up to the newline after the entry
        uint8_t class_index;
    } tails[MIR_ENTRY_TAILS];
} mir_entry_shapes;

// A class's name and the space after it, as a word to compare with.
typedef struct read_class_name {
    uint64_t bytes, mask;
    size_t size;
} read_class_name;

// What one function's text teaches about the next. It starts zeroed, and is good for one module.
typedef struct mir_reader_memory {
    yaml_run runs[MIR_KEY_SETS][MIR_MOST_KEYS];
    mir_entry_shapes register_entries;
    read_class_name class_names[MIR_NO_CLASS];
    bool has_class_names;
} mir_reader_memory;

// The text that the reader wants for a file's bytes: no byte-order mark, and a newline at the end.
// It is a copy only if the newline has to be added.
slice mir_prepare_text(slice bytes, arena *a);

// Reads the IR module in the module's `text`, and finds each function's document. An error goes to diag_fail.
void mir_read_index(mir_module *module);

// An error in the YAML goes to diag_fail. After one in the body, the reader goes on with the next line.
mir_function *mir_read_function(const mir_module *module, const mir_definition *definition, mir_reader_memory *memory,
                                arena *a, diag *d);

#endif
