// What tells one use of `Class<...>` in a value from another.
#include "tablegen/eval/record.h"

static void write_key_bytes(buffer *key, const void *bytes, size_t size) {
    buffer_write(key, (slice){bytes, size});
}

static void write_key(buffer *key, const tg_value *value) {
    buffer_char(key, (char)value->kind);
    if (value->kind == TG_INT) {
        write_key_bytes(key, &value->integer, sizeof value->integer);
    } else if (value->kind == TG_RECORD) {
        write_key_bytes(key, &value->record, sizeof value->record);
    } else if (value->kind == TG_STRING || value->kind == TG_UNKNOWN) {
        slice text = value->kind == TG_STRING ? value->text : value->gap->text;
        write_key_bytes(key, &text.size, sizeof text.size);
        buffer_write(key, text);
    } else if (value->kind != TG_UNSET) {
        write_key_bytes(key, &value->count, sizeof value->count);
        for (uint32_t i = 0; i < value->count; i++) {
            write_key(key, value->items[i]);
            if (value->kind == TG_DAG)
                write_key(key, value->names[i]);
        }
    }
}

slice tg_instance_key(tg_context *c, tg_frame *frame) {
    const tg_reference *reference = frame->reference;
    uint32_t count = reference->template->parameters.count;
    tg_thunk *arguments = &frame->slots[TG_FIRST_PARAMETER_SLOT];
    for (uint32_t i = 0; i < count; i++)
        if (reference->arguments[i])
            tg_force(c, &arguments[i]);

    buffer *key = tg_begin_text(c);
    write_key_bytes(key, &reference->template, sizeof reference->template);
    for (uint32_t i = 0; i < count; i++) {
        if (reference->arguments[i])
            write_key(key, arguments[i].value);
        else
            buffer_char(key, '\0');
    }
    return buffer_slice(key);
}
