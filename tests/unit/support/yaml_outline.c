// Walking a text with our YAML reader.
#include "tests/unit/support/yaml_outline.h"

#include "support/memory/buffer.h"
#include "tests/unit/workbench.h"

static void outline_value(yaml_reader *y, const yaml_collection *parent, buffer *out, yaml_skipper *skipper);

static void outline_mapping(yaml_reader *y, const yaml_collection *parent, buffer *out, yaml_skipper *skipper) {
    yaml_collection mapping = yaml_open_mapping(y, parent);
    yaml_run *run = NULL;
    const char *run_start = NULL;
    buffer_char(out, '{');
    for (slice key; yaml_next_key(y, &mapping, &key);) {
        if (!skipper || slice_starts(key, "w")) {
            buffer_printf(out, "<%.*s>", SLICE_ARG(key));
            outline_value(y, &mapping, out, NULL);
            run = NULL;
            continue;
        }
        if (!run) {
            run = &skipper->runs[(uint8_t)key.data[0]];
            run_start = y->p;
            if (yaml_skip_run(y, &mapping, run)) {
                skipper->shortcuts++;
                continue;
            }
        }
        yaml_skip_recording(y, &mapping, run_start, run);
    }
    buffer_char(out, '}');
}

static void outline_value(yaml_reader *y, const yaml_collection *parent, buffer *out, yaml_skipper *skipper) {
    yaml_kind kind = yaml_peek(y, parent);
    if (kind == YAML_MAPPING) {
        outline_mapping(y, parent, out, skipper);
    } else if (kind == YAML_SEQUENCE) {
        buffer_char(out, '[');
        for (yaml_collection list = yaml_open_sequence(y, parent); yaml_next_item(y, &list);)
            outline_value(y, &list, out, NULL);
        buffer_char(out, ']');
    } else if (kind == YAML_LITERAL) {
        slice lines = yaml_literal(y, parent);
        buffer_printf(out, "|%s|", text_squeeze(text_format("%.*s", SLICE_ARG(lines))));
    } else {
        slice scalar = yaml_scalar(y, parent, NULL);
        buffer_printf(out, "<%.*s>", SLICE_ARG(scalar));
    }
}

static bool outline_documents(workbench *w, buffer *out, yaml_skipper *skipper) {
    jmp_buf failed;
    w->diag.recover = &failed;
    if (setjmp(failed))
        return false;
    yaml_document document;
    for (slice stream = w->source.text; yaml_next_document(&stream, &document);) {
        yaml_reader y = yaml_open_document(document, &w->diag, &w->arena);
        buffer_string(out, out->size ? "\n" : "");
        outline_value(&y, YAML_ROOT, out, skipper);
        yaml_close_document(&y);
    }
    return true;
}

const char *outline_wanted_keys(const char *text, yaml_skipper *skipper) {
    workbench *w = workbench_for(text);
    buffer out = {.heap = &w->heap};
    bool is_valid = outline_documents(w, &out, skipper);
    const char *outline = is_valid ? text_format("%.*s", SLICE_ARG(buffer_slice(&out))) : w->messages;
    buffer_free(&out);
    arena_free(&w->arena);
    return outline;
}

const char *outline_yaml(const char *text) {
    return outline_wanted_keys(text, NULL);
}
