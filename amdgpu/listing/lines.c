// Source lines, as .file and .loc.
#include "amdgpu/listing/lister.h"

static void write_string(buffer *out, slice text) {
    buffer_literal(out, " \"");
    for (size_t i = 0; i < text.size; i++)
        list_write_escaped(out, text.data[i]);
    buffer_char(out, '"');
}

void list_write_files(lister *l) {
    const mc_files *files = &l->object->files;
    vector_for_each (file, &files->by_number) {
        if (!file->path.data)
            continue;
        buffer_printf(l->out, "\t.file %td", file - files->by_number.items);
        if (file == files->by_number.items && files->directory.size && slice_starts(file->path, "/"))
            write_string(l->out, files->directory);
        write_string(l->out, file->path);
        for (size_t i = 0; i < file->checksum.size; i++)
            buffer_printf(l->out, "%s%02x", i ? "" : " md5 0x", (uint8_t)file->checksum.data[i]);
        if (file->text.size) {
            buffer_literal(l->out, " source");
            write_string(l->out, file->text);
        }
        buffer_char(l->out, '\n');
    }
}

void list_write_rows(lister *l, list_section *s, uint64_t offset) {
    for (; s->next_row < s->section->rows.count; s->next_row++) {
        const mc_row *row = &s->section->rows.items[s->next_row];
        if (row->offset > offset)
            return;
        buffer_printf(l->out, "\t.loc %u %u %u%s%s%s", row->file, row->line, row->column,
                      row->flags & MC_STARTS_BLOCK ? " basic_block" : "",
                      row->flags & MC_ENDS_PROLOGUE ? " prologue_end" : "",
                      row->flags & MC_STARTS_EPILOGUE ? " epilogue_begin" : "");
        if ((row->flags ^ l->row_flags) & MC_NOT_A_STATEMENT)
            buffer_printf(l->out, " is_stmt %d", !(row->flags & MC_NOT_A_STATEMENT));
        if (row->discriminator)
            buffer_printf(l->out, " discriminator %u", row->discriminator);
        buffer_char(l->out, '\n');
        l->row_flags = row->flags;
    }
}
