// Numbering source files.
#include "mc/lines.h"

mc_file *mc_file_at(mc_files *files, arena *a, uint32_t number) {
    while (files->by_number.count <= number)
        vector_push(a, &files->by_number, (mc_file){0});
    return &files->by_number.items[number];
}

uint32_t mc_number_file(mc_files *files, arena *a, slice path) {
    uint32_t **number = (uint32_t **)map_slot(&files->numbers, a, path);
    if (!*number) {
        *number = arena_new(a, uint32_t);
        **number = MAX(files->by_number.count, 1);
        mc_file_at(files, a, **number)->path = path;
    }
    return **number;
}
