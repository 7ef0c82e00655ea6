// Joining finished objects into one, as the first half of linking: sections of one name follow each other, and global
// symbols find their definitions.
#ifndef MC_MERGE_H
#define MC_MERGE_H

#include "mc/object.h"

// `(mc_merger){object}` is ready, for an object that is still empty.
typedef struct mc_merger {
    mc_object *whole;
    map sections; // by name, type, flags and the size of an entry
    map groups;   // from a comdat's signature to the input that it was kept from
    map origins;  // from a global symbol's name to the input that defines it
} mc_merger;

// Copies all but the notes, so the part need not last; its `name` must. Errors are reported, and it returns.
void mc_merge(mc_merger *m, const mc_object *part, const char *name);

#endif
