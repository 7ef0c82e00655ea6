// The vocabulary of a target that doesn't list its opcodes.
#include "mir/dialect.h"

static const mir_name_slot no_names[1];

const mir_tables mir_empty_tables = {
    .strings = "",
    .opcode_names = {no_names, 0},
    .class_names = {no_names, 0},
    .register_names = {no_names, 0},
};

int mir_learn_opcode(mir_vocabulary *vocabulary, arena *a, slice name) {
    const uint16_t *known = map_get(&vocabulary->indices, name);
    if (known)
        return *known;
    if (vocabulary->names.count == MIR_MOST_WORDS)
        return MIR_NOT_FOUND;
    uint16_t *index = arena_new(a, uint16_t);
    *index = (uint16_t)vocabulary->names.count;
    vector_push(a, &vocabulary->names, name);
    *map_slot(&vocabulary->indices, a, name) = index;
    return *index;
}
