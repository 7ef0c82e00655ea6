// Skimming function bodies, for what MIR needs of them: the globals that each uses, and on request how its blocks end.
#include "ir/text/parser.h"

#include "support/number.h"
#include "support/text/scan.h"

#define LOOP_MARKER "!llvm.loop !"

static inline bool is_no_intrinsic(const char *at, const char *end) {
    return !slice_starts(slice_between(at, end), "@llvm.");
}

static inline bool is_loop_marker(const char *at, const char *end) {
    return slice_starts(slice_between(at, end), LOOP_MARKER);
}

SCAN_DEFINE_FAR(scan_landmark, (c == '@') | SCAN_IS_ABOVE(c, 'z'), is_no_intrinsic) // braces are above the letters
SCAN_DEFINE_FAR(scan_brace, SCAN_IS_ABOVE(c, 'z'), is_no_intrinsic)
SCAN_DEFINE_FAR(scan_loop_marker, (c == '!') & (next == 'l'), is_loop_marker)
SCAN_DEFINE(scan_hiding_place, (c == '"') | (c == ';'))

ir_global *ll_mention_global(ll_parser *p, slice token) {
    slice name = ll_name(p, token);
    bool is_unnamed = ascii_is_digit(token.data[1]);
    ir_global *global = p->is_read_only ? ir_find_global(p->module, name, is_unnamed)
                                        : ir_mention_global(p->module, name, is_unnamed, token);
    if (!global)
        ir_fail_unknown_global(p->module, p->diag, name, token);
    return global;
}

// Gives the end of the name.
static const char *note_use(ll_parser *p, const char *sigil) {
    const char *end = sigil[1] == '"' ? ll_string_end(sigil + 1, p->diag) : ascii_skip(sigil + 1, ASCII_NAME);
    slice token = slice_between(sigil, end);
    if (token.size > 1) {
        ir_use use = {ll_mention_global(p, token), *ascii_skip(end, ASCII_BLANK) == '('};
        vector_push(p->arena, &p->uses, use);
    }
    return end;
}

// Few landmarks are in strings or comments, so those are looked for only once a landmark has been found, from the start
// of its line or from `clear`, the last place known to be outside both. Gives `at`, or the end of what hides it.
static const char *past_hiding_place(const ll_parser *p, const char *clear, const char *at) {
    const char *start = scan_back_to_line(clear, at);
    while (start < at && (start = scan_hiding_place(start, at)) != at)
        start = *start == '"' ? ll_string_end(start, p->diag) : ll_line_end(start, p->end);
    return start;
}

void ll_skim_body(ll_parser *p, ir_global *function) {
    if (p->token.kind != '{')
        ll_fail_expected(p, "'{' and the function's body");
    const char *at = p->p, *clear = at;
    for (size_t depth = 1; depth;) {
        at = p->module->has_bodies ? scan_brace(at, p->end) : scan_landmark(at, p->end);
        if (at == p->end)
            diag_fail(p->diag, p->token.text, "this function's body has no closing '}'");
        if ((clear = past_hiding_place(p, clear, at)) != at) {
            at = clear;
        } else {
            depth += (*at == '{') - (*at == '}');
            clear = at = *at == '@' ? note_use(p, at) : at + 1;
        }
    }
    function->ir_body = slice_between(p->p, at - 1);
    ll_resume(p, at);
}

// `digits` are the number of a loop's node.
static bool loop_forbids_unrolling(const ir_module *module, const char *digits) {
    uint64_t id;
    if (!number_parse(slice_between(digits, ascii_skip(digits, ASCII_DIGIT)), 10, &id) || id > UINT32_MAX)
        return false;
    return ir_forbids_unrolling(id_table_get(&module->nodes, (uint32_t)id));
}

// The label that starts the line; `data` is NULL if there is none.
static slice label_of(slice line, arena *a) {
    const char *quote = slice_starts(line, "\"") ? memchr(line.data + 1, '"', line.size - 1) : NULL;
    if (quote && quote[1] == ':')
        return ll_unescape(slice_between(line.data + 1, quote), a);
    const char *end = ascii_skip(line.data, ASCII_NAME);
    return *end == ':' ? slice_between(line.data, end) : (slice){NULL, 0};
}

// The last label before `at`, looking no further back than `limit`; `data` is NULL if there is none.
static slice label_before(const char *limit, const char *at, arena *a) {
    slice label = {0};
    while (!label.data && at != limit) {
        const char *end = at;
        at = scan_back_to_line(limit, at - 1);
        slice line = slice_trim(slice_between(at, end));
        label = line.size ? label_of(line, a) : label;
    }
    return label;
}

map ll_find_rolled_latches(const ir_module *module, const ir_global *function, arena *a) {
    map latches = {0};
    const char *end = slice_end(function->ir_body), *limit = function->ir_body.data;
    for (const char *at = limit; (at = scan_loop_marker(at, end)) != end; at++) {
        if (!loop_forbids_unrolling(module, at + strlen(LOOP_MARKER)))
            continue;
        slice label = label_before(limit, at, a); // the entry block, which may have none, is in no loop
        if (label.data)
            *map_slot(&latches, a, label) = (void *)function;
        limit = at;
    }
    return latches;
}

ll_block_ends ll_read_block_ends(const ir_global *function, arena *a) {
    ll_block_ends body = {0};
    ll_block_end *block = NULL;
    for (slice text = function->ir_body; text.size;) {
        slice line = slice_trim(slice_split(&text, '\n'));
        if (!line.size || line.data[0] == ';')
            continue;
        slice label = label_of(line, a);
        if (label.data)
            *map_slot(&body.blocks, a, label) = block = arena_new(a, ll_block_end);
        else if (!block)
            body.unlabelled_entry = block = arena_new(a, ll_block_end);
        block->returns |= slice_starts(line, "ret ");
        body.has_unreachable |= slice_starts(line, "unreachable");
    }
    return body;
}

const ll_block_end *ll_find_block_end(const ll_block_ends *body, slice name) {
    const ll_block_end *block = map_get(&body->blocks, name);
    return block || !name.size ? block : body->unlabelled_entry;
}
