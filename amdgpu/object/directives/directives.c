// Telling the directives apart, and reading those that hold metadata.
#include "amdgpu/object/directives/directives.h"

#include "amdgpu/object/metadata/pal.h"

static void require_system(const amdgpu_directives *state, mc_parser *parser, slice name, amdgpu_system system) {
    if (state->platform->system != system)
        mc_error(parser, name, "'%.*s' needs the triple amdgcn-amd-%s; the triple is %.*s", DIAG_ARG(name),
                 system == AMDGPU_HSA ? "amdhsa" : "amdpal", DIAG_ARG(state->platform->triple));
}

static buffer *scratch_of(amdgpu_directives *state) {
    if (!state->scratch)
        state->scratch = pool_buffer(state->job->pool);
    return state->scratch;
}

static slice read_absolute(mc_parser *parser, int64_t *value) {
    mc_skip_blanks(parser);
    const char *start = parser->p;
    *value = mc_parse_absolute(parser);
    return slice_trim(slice_between(start, parser->p));
}

static void read_version(amdgpu_directives *state, mc_parser *parser) {
    int64_t version;
    slice where = read_absolute(parser, &version);
    if (version < AMDGPU_OLDEST_CODE_OBJECT || version > AMDGPU_NEWEST_CODE_OBJECT)
        mc_fail(parser, where, "the code object version must be from %d to %d", AMDGPU_OLDEST_CODE_OBJECT,
                AMDGPU_NEWEST_CODE_OBJECT);
    state->platform->version = (uint32_t)version;
}

static void read_isa(amdgpu_directives *state, mc_parser *parser, slice name) {
    if (state->platform->system == AMDGPU_HSA)
        mc_fail(parser, name, "'%.*s' is not for amdhsa, which has .amdgcn_target", DIAG_ARG(name));
    mc_skip_blanks(parser);
    const char *start = parser->p;
    slice given = mc_parse_string(parser), id = amdgpu_target_id(state->platform, parser->object->arena);
    if (!slice_equal(given, id))
        mc_fail(parser, slice_between(start, parser->p), "the target is \"%.*s\"", SLICE_ARG(id));
    amdgpu_add_note(parser->object, state->platform, AMDGPU_NOTE_ISA, id);
}

// YAML

// The assembler's comment on a line of YAML, or NULL. A quote opens a string only where a value can start.
static const char *find_comment(slice line) {
    char quote = 0;
    for (const char *p = line.data, *end = slice_end(line); p < end; p++) {
        bool is_at_start = p == line.data || !ascii_is(p[-1], ASCII_WORD);
        if (quote == '"' && *p == '\\')
            p += p + 1 < end;
        else if (quote)
            quote = *p == quote ? 0 : quote;
        else if (is_at_start && (*p == '"' || *p == '\''))
            quote = *p;
        else if (*p == ';' || slice_starts(slice_between(p, end), "//"))
            return p;
    }
    return NULL;
}

// Blanks out the assembler's comments, in a copy that messages take for the original.
static slice without_comments(slice text, arena *a, diag *d) {
    if (!memchr(text.data, ';', text.size) && !slice_find(text, SLICE("//")))
        return text;
    diag_source *original = diag_source_of(d, text.data), *source = arena_new(a, diag_source);
    uint32_t line = 1, column;
    if (original)
        diag_locate(original, text.data, &line, &column);
    char *copy = memcpy(arena_alloc(a, text.size + 1), text.data, text.size);
    for (slice rest = text; rest.size;) {
        slice one = slice_split(&rest, '\n');
        const char *comment = find_comment(one);
        if (comment)
            memset(copy + (comment - text.data), ' ', (size_t)(slice_end(one) - comment));
    }
    *source =
        (diag_source){.name = original ? original->name : "", .text = {copy, text.size}, .lines_before = line - 1};
    diag_add_source(d, source);
    return source->text;
}

static NOINLINE metadata_node *try_yaml(slice text, arena *a, diag *d) {
    jmp_buf recover;
    d->recover = &recover;
    if (setjmp(recover))
        return NULL;
    return metadata_read_yaml(text, a, d);
}

// NULL after an error, which leaves the assembler after the block all the same.
static metadata_node *read_yaml_block(mc_parser *parser, slice opening, const char *end) {
    arena *a = parser->object->arena;
    diag *d = parser->object->diag;
    jmp_buf *outer = d->recover;
    metadata_node *root = try_yaml(without_comments(mc_take_block(parser, opening, end), a, d), a, d);
    d->recover = outer;
    return root;
}

static void read_hsa_metadata(amdgpu_directives *state, mc_parser *parser, slice name) {
    require_system(state, parser, name, AMDGPU_HSA);
    slice where = mc_place(parser, name);
    metadata_node *root = read_yaml_block(parser, name, ".end_amdgpu_metadata");
    if (root && amdgpu_check_hsa_metadata(root, where, parser->object->diag))
        amdgpu_add_metadata(parser->object, state->platform, root, scratch_of(state));
}

// PAL

// Several lists of pairs add up. Nothing else can be joined, and nothing may be lost.
static amdgpu_pal *start_pal(amdgpu_directives *state, mc_parser *parser, slice name, bool is_pairs) {
    arena *a = parser->object->arena;
    if (state->pal && is_pairs && state->pal->is_pairs)
        return state->pal;
    if (state->pal)
        mc_error(parser, name, "this file has PAL metadata already");
    state->pal = arena_new(a, amdgpu_pal);
    *state->pal = (amdgpu_pal){.arena = a, .is_pairs = is_pairs};
    return state->pal;
}

static void read_pal_yaml(amdgpu_directives *state, mc_parser *parser, slice name) {
    amdgpu_pal *pal = start_pal(state, parser, name, false);
    slice where = mc_place(parser, name);
    metadata_node *root = read_yaml_block(parser, name, ".end_amdgpu_pal_metadata");
    if (root)
        amdgpu_pal_adopt_yaml(pal, root, where, parser->object->diag);
}

static uint32_t read_word(mc_parser *parser) {
    int64_t value;
    slice where = read_absolute(parser, &value);
    if (value < INT32_MIN || value > UINT32_MAX)
        mc_fail(parser, where, "this doesn't fit in 32 bits");
    return (uint32_t)value;
}

static void read_pal_pairs(amdgpu_directives *state, mc_parser *parser, slice name) {
    require_system(state, parser, name, AMDGPU_PAL);
    amdgpu_pal *pal = start_pal(state, parser, name, true);
    do {
        uint32_t number = read_word(parser);
        if (!mc_accept(parser, ','))
            mc_fail_expected(parser, "',' and the register's value");
        amdgpu_pal_set_bits(pal, number, read_word(parser));
    } while (mc_accept(parser, ','));
}

// What is left of a block that had an error would only give more errors.
static bool skip_rest_of_kernel_block(amdgpu_directives *state, mc_parser *parser, slice name) {
    if (!slice_starts(name, ".amdhsa_") && !slice_is(name, ".end_amdhsa_kernel"))
        return false;
    if (!state->is_in_kernel_block)
        mc_fail(parser, name, "'%.*s' belongs after .amdhsa_kernel", DIAG_ARG(name));
    state->is_in_kernel_block = slice_starts(name, ".amdhsa_");
    amdgpu_skip_statement(parser);
    return true;
}

static bool is_of_version_2(slice name) {
    return slice_is(name, ".amd_kernel_code_t") || slice_starts(name, ".hsa_code_object_") ||
           slice_is(name, ".amd_amdgpu_hsa_metadata");
}

bool amdgpu_read_directive(amdgpu_directives *state, mc_parser *parser, slice name) {
    if (slice_is(name, ".amdhsa_kernel")) {
        require_system(state, parser, name, AMDGPU_HSA);
        amdgpu_read_kernel_block(state, parser, name);
    } else if (slice_is(name, ".amdhsa_code_object_version")) {
        read_version(state, parser);
    } else if (slice_is(name, ".amdgpu_metadata")) {
        read_hsa_metadata(state, parser, name);
    } else if (slice_is(name, ".amdgpu_pal_metadata")) {
        read_pal_yaml(state, parser, name);
    } else if (slice_is(name, ".amd_amdgpu_pal_metadata")) {
        read_pal_pairs(state, parser, name);
    } else if (slice_is(name, ".amd_amdgpu_isa")) {
        read_isa(state, parser, name);
    } else if (is_of_version_2(name)) {
        mc_fail(parser, name, "'%.*s' is from code object version 2; use .amdhsa_kernel and .amdgpu_metadata",
                DIAG_ARG(name));
    } else {
        return skip_rest_of_kernel_block(state, parser, name);
    }
    return true;
}

void amdgpu_finish_directives(amdgpu_directives *state, mc_object *object) {
    amdgpu_finish_kernel_blocks(state, object);
    if (state->pal)
        amdgpu_pal_add_note(state->pal, object, state->platform, scratch_of(state));
    amdgpu_write_header(object, state->platform);
}
