// Finding a linked object's sections by their addresses.
#include "emit/elf/elf.h"
#include "support/table/sort.h"

static bool is_loaded_before(const void *first, const void *second) {
    const mc_section *a = *(const mc_section *const *)first, *b = *(const mc_section *const *)second;
    return a->address != b->address ? a->address < b->address : a->size < b->size;
}

elf_loaded_sections elf_find_loaded(const mc_object *object) {
    elf_loaded_sections loaded = {0};
    vector_for_each (section, &object->sections)
        if (object->was_linked && (*section)->flags & MC_SECTION_ALLOC)
            vector_push(object->arena, &loaded, *section);
    sort_vector(object->arena, &loaded, is_loaded_before);
    return loaded;
}

mc_section *elf_section_before(const elf_loaded_sections *loaded, uint64_t address) {
    uint32_t low = 0, high = loaded->count;
    while (low < high) {
        uint32_t middle = low + (high - low) / 2;
        if (loaded->items[middle]->address <= address)
            low = middle + 1;
        else
            high = middle;
    }
    return low ? loaded->items[low - 1] : NULL;
}
