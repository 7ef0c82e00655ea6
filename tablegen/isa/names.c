// The header of enumerations that the description and the C code share.
#include "tablegen/isa/writer.h"

static void write_enumeration(tg_generator *g, const tg_record *enumeration, buffer *out) {
    slice type = tg_get_string(g, enumeration, "Type"), count = tg_get_string(g, enumeration, "Count");
    tg_records members = tg_records_of(g, arena_copy(g->arena, tg_get_string(g, enumeration, "Members")).data);
    const char *shift = tg_get_int(g, enumeration, "AreFlags") ? "1 << " : "";
    uint32_t first = tg_get_bounded(g, enumeration, "First", UINT8_MAX);
    if (!members.count && !count.size)
        return;
    buffer_printf(out, "\ntypedef enum %.*s {\n", SLICE_ARG(type));
    for (uint32_t i = 0; i < members.count; i++) {
        slice name = tg_get_string(g, members.items[i], "Enumerator");
        buffer_printf(out, "    AMDGPU_%.*s = %s%u,\n", SLICE_ARG(name), shift, first + i);
    }
    if (count.size)
        buffer_printf(out, "    AMDGPU_%.*s,\n", SLICE_ARG(count));
    buffer_printf(out, "} %.*s;\n", SLICE_ARG(type));
}

void tg_isa_write_names(tg_isa *isa, buffer *out) {
    tg_records enumerations = tg_records_of(&isa->g, "Enumeration");
    tg_write_banner(&isa->g, out);
    buffer_literal(out, "#ifndef AMDGPU_MC_NAMES_H\n#define AMDGPU_MC_NAMES_H\n");
    vector_for_each (enumeration, &enumerations)
        write_enumeration(&isa->g, *enumeration, out);
    buffer_literal(out, "\n#endif\n");
}
