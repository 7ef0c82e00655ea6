// Checking a table of messages. Every wrong row is shown before the test fails.
#include "tests/unit/errors/table.h"

static const char *place_of_marker(const char *marked) {
    const char *marker = strchr(marked, '^'), *line_start = marked;
    require(marker, "there is no '^' in:\n%s", marked);
    unsigned line = 1;
    for (const char *p = marked; p != marker; p++)
        if (*p == '\n') {
            line++;
            line_start = p + 1;
        }
    return text_format("in.mir:%u:%td", line, marker - line_start + 1);
}

// NULL if nothing is wrong.
static const char *fault_in(message_kind kind, const char *options, const char *marked, const char *words) {
    const char *input = text_replace(marked, "^", "");
    const char *start = text_format("%s: %s: ", place_of_marker(marked), kind == WARNED ? "warning" : "error");
    lowering result = lower_text(input, options);
    const char *first_line = text_format("%.*s", (int)strcspn(result.log, "\n"), result.log);
    if (result.status != (kind == WARNED ? MCL_OK : MCL_BAD_INPUT) || strstr(first_line, start) != first_line ||
        !strstr(first_line, words) || text_count(result.log, "error: ") + text_count(result.log, "warning: ") != 1)
        return text_format("wanted only %s...%s..., but found:\n%s", start, words, result.log);

    lowering unchecked = lower_text(input, text_format("unchecked=true %s", options));
    if (unchecked.status != (kind == REFUSED ? MCL_BAD_INPUT : MCL_OK))
        return text_format("unchecked, its status is %d:\n%s", unchecked.status, unchecked.log);
    if (lower_bytes(input, strlen(input), options, MCL_MIR).status != result.status)
        return "its status is different when MIR is wanted";
    return NULL;
}

void check_messages(message_kind kind, const char *options, const char *frame, const message_row *rows, size_t count) {
    size_t failures = 0;
    for (size_t i = 0; i < count; i++) {
        const char *fault = fault_in(kind, options, text_replace(frame, "~", rows[i].input), rows[i].words);
        if (fault) {
            print_error("%.200s\n=> %.600s\n", rows[i].input, fault);
            failures++;
        }
    }
    assert_int_equal(failures, 0);
}
