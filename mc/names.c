// What a section's name means by itself.
#include "mc/object.h"

enum {
    READ_ONLY = MC_SECTION_ALLOC,
    CODE = MC_SECTION_ALLOC | MC_SECTION_EXECUTE,
    DATA = MC_SECTION_ALLOC | MC_SECTION_WRITE,
};

typedef struct known_family {
    char name[16];
    uint32_t type, flags;
} known_family;

static const known_family families[] = {
    {".text", MC_SECTION_BYTES, CODE},
    {".rodata", MC_SECTION_BYTES, READ_ONLY},
    {".data", MC_SECTION_BYTES, DATA},
    {".bss", MC_SECTION_ZEROS, DATA},
    {".note", MC_SECTION_NOTES, 0},
    {".init_array", MC_SECTION_INIT_ARRAY, DATA},
    {".fini_array", MC_SECTION_FINI_ARRAY, DATA},
    {".preinit_array", MC_SECTION_PREINIT_ARRAY, DATA},
    {".tdata", MC_SECTION_BYTES, DATA | MC_SECTION_TLS},
    {".tbss", MC_SECTION_ZEROS, DATA | MC_SECTION_TLS},
    {".rodata1", MC_SECTION_BYTES, READ_ONLY},
    {".data1", MC_SECTION_BYTES, DATA},
    {".init", MC_SECTION_BYTES, CODE},
    {".fini", MC_SECTION_BYTES, CODE},
};

bool mc_is_of_family(slice name, slice family) {
    return slice_has_prefix(name, family) && (name.size == family.size || name.data[family.size] == '.');
}

static const known_family *family_of(slice name) {
    static const known_family none = {"", MC_SECTION_BYTES, 0};
    for (size_t i = 0; i < COUNT_OF(families); i++)
        if (name.size > 1 && name.data[1] == families[i].name[1] && mc_is_of_family(name, slice_of(families[i].name)))
            return &families[i];
    return &none;
}

uint32_t mc_flags_of_name(slice name) {
    return family_of(name)->flags;
}

mc_section_type mc_type_of_name(slice name) {
    return family_of(name)->type;
}
