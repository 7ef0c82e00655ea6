// Which source lines an object's code comes from. The assembler, the lowering of MIR and the DWARF reader record them;
// the DWARF writer and the listing read them.
#ifndef MC_LINES_H
#define MC_LINES_H

#include "support/memory/vector.h"
#include "support/table/map.h"

enum { MC_LAST_FILE_NUMBER = 1 << 20, MC_CHECKSUM_SIZE = 16 };

// DWARF's flags. A row is a statement, where a debugger may stop, unless it says otherwise.
enum { MC_NOT_A_STATEMENT = 1 << 0, MC_STARTS_BLOCK = 1 << 1, MC_ENDS_PROLOGUE = 1 << 2, MC_STARTS_EPILOGUE = 1 << 3 };

// The code from `offset` up to the section's next row is from this place. Line 0 stands for none.
typedef struct mc_row {
    uint32_t offset;
    uint32_t file, line, discriminator;
    uint16_t column;
    uint8_t flags;
} mc_row;

typedef struct mc_file {
    slice path;     // `data` is NULL for a number that no file has
    slice checksum; // the bytes of its MD5; may be empty
    slice text;     // for a source that is embedded; may be empty
} mc_file;

// A zeroed one is empty.
typedef struct mc_files {
    VECTOR(mc_file) by_number; // only DWARF 5 has a file 0, which is the unit's own
    map numbers;               // by path, of those that mc_number_file has added
    slice directory;           // where the unit was compiled; may be empty
    bool are_assembly;         // they are what was assembled, not what a compiler read
} mc_files;

// The entry for a number, which is at most MC_LAST_FILE_NUMBER. It moves when a higher one is asked for.
mc_file *mc_file_at(mc_files *files, arena *a, uint32_t number);

// The number of the file with that path: the next free one, the first time. The path is not copied.
uint32_t mc_number_file(mc_files *files, arena *a, slice path);

#endif
