// Reading the words around a global: linkage, calling convention, and the attributes of functions and parameters.
// Most mean nothing to us. In MIR each must be known. IR may come from a later LLVM, so there an unknown one is
// skipped, unless it looks like a misspelling of one that matters, such as "ptx_kernel".
#include "ir/text/parser.h"

#include "support/table/hash.h"
#include "support/text/scan.h"
#include "support/text/suggest.h"

typedef enum meaning {
    IGNORED,
    TAKES_ARGUMENT, // ignored, with the token after it
    ALIGN,
    ALIGN_STACK,
    BY_VALUE,
    BY_REFERENCE,
    CONVENTION,
    CONVENTION_NUMBER,
    SECTION,
    COMDAT,
    HIDDEN,
    PROTECTED,
    DSO_LOCAL,
    NO_IDENTITY,
    THREAD_LOCAL,
    EXTERNALLY_INITIALISED,
    DECLARED,        // "external" on a variable
    LINKAGE,         // plus an ir_linkage
    PARAMETER = 128, // plus a parameter's flag
} meaning;

enum { PTX_KERNEL_CONVENTION = 71 };

typedef struct keyword {
    char word[34];
    uint16_t meaning;
} keyword;

// Sorted, for binary search. A meaning of 0 is IGNORED.
// clang-format off
static const keyword keywords[] = {
    {"addrspace", 0}, {"align", ALIGN}, {"alignstack", ALIGN_STACK}, {"allocalign", 0}, {"allockind", 0},
    {"allocptr", 0}, {"allocsize", 0}, {"alwaysinline", 0}, {"appending", LINKAGE + IR_LINKAGE_APPENDING},
    {"argmemonly", 0}, {"available_externally", LINKAGE + IR_LINKAGE_AVAILABLE_EXTERNALLY}, {"builtin", 0},
    {"byref", BY_REFERENCE}, {"byval", BY_VALUE}, {"captures", 0}, {"cc", CONVENTION_NUMBER}, {"cold", 0},
    {"comdat", COMDAT}, {"common", LINKAGE + IR_LINKAGE_COMMON}, {"convergent", 0}, {"coro_elide_safe", 0},
    {"coro_only_destroy_when_complete", 0}, {"dead_on_return", 0}, {"dead_on_unwind", 0}, {"default", 0},
    {"denormal_fpenv", 0}, {"dereferenceable", 0}, {"dereferenceable_or_null", 0},
    {"disable_sanitizer_instrumentation", 0}, {"dllexport", 0},
    {"dllimport", 0}, {"dso_local", DSO_LOCAL}, {"dso_preemptable", 0}, {"elementtype", 0},
    {"extern_weak", LINKAGE + IR_LINKAGE_EXTERN_WEAK}, {"external", DECLARED},
    {"externally_initialized", EXTERNALLY_INITIALISED}, {"fn_ret_thunk_extern", 0}, {"gc", TAKES_ARGUMENT},
    {"hidden", HIDDEN}, {"hot", 0}, {"hybrid_patchable", 0}, {"immarg", 0}, {"inaccessiblememonly", 0}, {"inalloca", 0},
    {"initializes", 0}, {"inlinehint", 0}, {"inreg", PARAMETER + IR_PARAMETER_IN_REGISTER},
    {"internal", LINKAGE + IR_LINKAGE_INTERNAL}, {"jumptable", 0}, {"linkonce", LINKAGE + IR_LINKAGE_WEAK},
    {"linkonce_odr", LINKAGE + IR_LINKAGE_WEAK}, {"local_unnamed_addr", 0}, {"memory", 0}, {"minsize", 0},
    {"mustprogress", 0}, {"naked", 0}, {"nest", 0}, {"noalias", PARAMETER + IR_PARAMETER_NO_ALIAS}, {"nobuiltin", 0},
    {"nocallback", 0}, {"nocapture", 0}, {"nocf_check", 0}, {"nocreateundeforpoison", 0}, {"nodivergencesource", 0},
    {"noduplicate", 0}, {"noext", 0}, {"nofpclass", 0}, {"nofree", 0}, {"noimplicitfloat", 0}, {"noinline", 0},
    {"nomerge", 0}, {"nonlazybind", 0}, {"nonnull", 0}, {"noprofile", 0}, {"norecurse", 0}, {"noredzone", 0},
    {"noreturn", 0}, {"nosanitize_bounds", 0}, {"nosanitize_coverage", 0}, {"nosync", 0}, {"noundef", 0},
    {"nounwind", 0}, {"null_pointer_is_valid", 0}, {"optdebug", 0}, {"optforfuzzing", 0}, {"optnone", 0},
    {"optsize", 0}, {"partition", TAKES_ARGUMENT}, {"preallocated", 0}, {"presplitcoroutine", 0},
    {"private", LINKAGE + IR_LINKAGE_PRIVATE}, {"protected", PROTECTED}, {"ptx_device", CONVENTION},
    {"ptx_kernel", CONVENTION}, {"range", 0}, {"readnone", PARAMETER + IR_PARAMETER_READ_NONE},
    {"readonly", PARAMETER + IR_PARAMETER_READ_ONLY}, {"returned", 0}, {"returns_twice", 0}, {"safestack", 0},
    {"sanitize_address", 0}, {"sanitize_alloc_token", 0}, {"sanitize_hwaddress", 0}, {"sanitize_memory", 0},
    {"sanitize_memtag", 0}, {"sanitize_numerical_stability", 0}, {"sanitize_realtime", 0},
    {"sanitize_realtime_blocking", 0}, {"sanitize_thread", 0}, {"sanitize_type", 0}, {"section", SECTION},
    {"shadowcallstack", 0}, {"signext", PARAMETER + IR_PARAMETER_SIGN_EXTENDED},
    {"skipprofile", 0}, {"speculatable", 0}, {"speculative_load_hardening", 0},
    {"spir_func", CONVENTION}, {"spir_kernel", CONVENTION}, {"sret", 0}, {"ssp", 0}, {"sspreq", 0}, {"sspstrong", 0},
    {"strictfp", 0}, {"swiftasync", 0}, {"swifterror", 0}, {"swiftself", 0}, {"thread_local", THREAD_LOCAL},
    {"unnamed_addr", NO_IDENTITY}, {"uwtable", 0}, {"vscale_range", 0}, {"weak", LINKAGE + IR_LINKAGE_WEAK},
    {"weak_odr", LINKAGE + IR_LINKAGE_WEAK}, {"willreturn", 0}, {"writable", 0},
    {"writeonly", PARAMETER + IR_PARAMETER_WRITE_ONLY}, {"zeroext", PARAMETER + IR_PARAMETER_ZERO_EXTENDED},
};
// clang-format on

static const keyword *search_keywords(slice word) {
    for (size_t low = 0, high = COUNT_OF(keywords); low < high;) {
        size_t middle = (low + high) / 2, same = 0;
        const char *candidate = keywords[middle].word;
        while (same < word.size && word.data[same] == candidate[same])
            same++;
        if (same == word.size && !candidate[same])
            return &keywords[middle];
        if (same == word.size || word.data[same] < candidate[same])
            high = middle;
        else
            low = middle + 1;
    }
    return NULL;
}

// A module uses the same few again and again, so the top level keeps those that it has found. There is room for all.
static const keyword *find_keyword(ll_parser *p) {
    slice word = p->token.text;
    if (p->token.kind != LL_WORD || word.size >= sizeof keywords->word)
        return NULL;
    uint8_t *kept = p->tables->keywords, slot = (uint8_t)hash_slice(word);
    for (; kept[slot]; slot++) {
        const keyword *each = &keywords[kept[slot] - 1];
        if (each->word[word.size] == '\0' && scan_equal(each->word, word.data, word.size))
            return each;
    }
    const keyword *found = search_keywords(word);
    if (found && !p->is_read_only)
        kept[slot] = (uint8_t)(found - keywords + 1);
    return found;
}

_Static_assert(COUNT_OF(keywords) < UINT8_MAX, "a byte holds a keyword's index, and a slot stays free");

static COLD void skip_unknown_word(ll_parser *p) {
    suggestion near = {.wanted = p->token.text};
    for (size_t i = 0; i < COUNT_OF(keywords); i++)
        if (keywords[i].meaning != IGNORED || !p->module->has_bodies)
            suggest_offer(&near, slice_of(keywords[i].word));
    if (near.best.size || !p->module->has_bodies)
        diag_fail(p->diag, p->token.text, "'%.*s' is not a type or an attribute that LLVM 22 has%s",
                  DIAG_ARG(p->token.text), suggest_text(&near, ""));
    ll_advance(p);
    if (p->token.kind == '(' && p->token.text.data == p->previous_end)
        ll_skip(p);
}

static uint32_t read_alignment(ll_parser *p) {
    bool has_parentheses = ll_accept(p, '(');
    uint32_t alignment = ll_alignment(p);
    if (has_parentheses)
        ll_expect(p, ')');
    return alignment;
}

// Takes a keyword and its arguments, and notes what it says about a parameter.
static void read_keyword(ll_parser *p, const keyword *word, ir_parameter *parameter) {
    ll_advance(p);
    if (word->meaning == ALIGN) {
        parameter->alignment = read_alignment(p);
    } else if (word->meaning == ALIGN_STACK) {
        parameter->stack_alignment = read_alignment(p);
    } else if (word->meaning == BY_VALUE && p->token.kind != '(' && parameter->type && parameter->type->element) {
        parameter->by_value = parameter->type->element;
    } else if (word->meaning == BY_VALUE || word->meaning == BY_REFERENCE) {
        ll_expect(p, '(');
        *(word->meaning == BY_VALUE ? &parameter->by_value : &parameter->by_reference) = ll_type(p);
        ll_expect(p, ')');
    } else if (word->meaning >= PARAMETER) {
        parameter->flags |= word->meaning - PARAMETER;
    } else if (word->meaning == TAKES_ARGUMENT || p->token.kind == '(') {
        ll_skip(p);
    }
}

static ir_attribute read_string_attribute(ll_parser *p) {
    ir_attribute attribute = {.where = p->token.text, .value = SLICE("")};
    attribute.key = ll_string(p);
    if (ll_accept(p, '=')) {
        attribute.where = p->token.text;
        attribute.value = ll_string(p);
    }
    return attribute;
}

void ll_parameter_attributes(ll_parser *p, ir_parameter *parameter) {
    while (p->token.kind == LL_WORD || p->token.kind == LL_STRING) {
        const keyword *word = find_keyword(p);
        if (word) {
            read_keyword(p, word, parameter);
        } else if (p->token.kind == LL_STRING) {
            slice key = read_string_attribute(p).key;
            parameter->flags |= slice_is(key, "amdgpu-hidden-argument") ? IR_PARAMETER_HIDDEN
                                : slice_is(key, "nvvm.grid_constant")   ? IR_PARAMETER_GRID_CONSTANT
                                                                        : 0;
        } else if (p->is_read_only && ll_at_value_word(p)) { // of an argument
            return;
        } else {
            skip_unknown_word(p);
        }
    }
}

static bool at_kind_of_global(const ll_parser *p) {
    return ll_at_word(p, "global") || ll_at_word(p, "constant") || ll_at_word(p, "alias") || ll_at_word(p, "ifunc");
}

// The calling conventions that are not among the keywords.
static bool at_other_convention(const ll_parser *p) {
    slice word = p->token.text;
    return p->token.kind == LL_WORD && word.size > 2 &&
           (slice_has_suffix(word, SLICE("cc")) || slice_starts(word, "amdgpu_"));
}

static void read_prefix_keyword(ll_parser *p, const keyword *word, ir_global *global) {
    if (word->meaning == CONVENTION)
        global->convention = p->token.text;
    read_keyword(p, word, &global->result);
    if (word->meaning == CONVENTION_NUMBER && ll_unsigned(p, UINT16_MAX) == PTX_KERNEL_CONVENTION)
        global->convention = SLICE("ptx_kernel");
    else if (word->meaning == HIDDEN || word->meaning == PROTECTED)
        global->visibility = word->meaning == HIDDEN ? IR_VISIBILITY_HIDDEN : IR_VISIBILITY_PROTECTED;
    else if (word->meaning >= LINKAGE && word->meaning < PARAMETER)
        global->linkage = (ir_linkage)(word->meaning - LINKAGE);
    global->is_defined &= word->meaning != DECLARED && global->linkage != IR_LINKAGE_EXTERN_WEAK;
    global->is_kernel = slice_is(global->convention, "ptx_kernel");
    global->is_dso_local |= word->meaning == DSO_LOCAL;
    global->has_no_identity |= word->meaning == NO_IDENTITY;
    global->is_thread_local |= word->meaning == THREAD_LOCAL;
    global->is_externally_initialised |= word->meaning == EXTERNALLY_INITIALISED;
}

void ll_global_prefix(ll_parser *p, ir_global *global) {
    while (!ll_at_type(p) && !at_kind_of_global(p)) {
        const keyword *word = find_keyword(p);
        if (ll_at_word(p, "addrspace")) {
            global->address_space = ll_address_space(p);
        } else if (p->token.kind == LL_STRING) {
            read_string_attribute(p);
        } else if (!word && at_other_convention(p)) {
            global->convention = p->token.text;
            ll_advance(p);
        } else if (!word) {
            if (p->token.kind != LL_WORD)
                ll_fail_expected(p, "a type");
            skip_unknown_word(p);
        } else {
            read_prefix_keyword(p, word, global);
        }
    }
}

static ir_attributes *new_attributes(ll_parser *p) {
    ir_attributes *attributes = arena_new(p->arena, ir_attributes);
    vector_push(p->arena, &p->module->attribute_sets, attributes);
    return attributes;
}

// A group that is never defined is empty, as it is for LLVM.
static ir_attributes *group_of_token(ll_parser *p) {
    void **slot = id_table_slot(&p->tables->groups, p->arena, ll_id(p, p->token.text));
    if (!*slot)
        *slot = new_attributes(p);
    ll_advance(p);
    return *slot;
}

// Takes a string attribute, or a word with its arguments.
static void read_attribute(ll_parser *p, ir_attributes *attributes) {
    if (p->token.kind == LL_STRING) {
        ir_attribute attribute = read_string_attribute(p);
        vector_push(p->arena, &attributes->strings, attribute);
        return;
    }
    ir_attribute word = {.key = p->token.text, .where = p->token.text};
    ll_skip(p);
    const char *arguments = p->previous_end;
    if (p->token.kind == '(' || ll_accept(p, '='))
        ll_skip(p);
    word.value = slice_between(arguments, p->previous_end);
    ir_note_attribute_word(attributes, word.key, word.value);
    vector_push(p->arena, &attributes->words, word);
}

void ll_comdat(ll_parser *p, ir_global *global) {
    global->comdat = global->name;
    if (ll_accept(p, '(')) {
        if (p->token.kind != LL_COMDAT)
            ll_fail_expected(p, "a comdat's name, which starts with '$'");
        global->comdat = ll_name(p, p->token.text);
        ll_advance(p);
        ll_expect(p, ')');
    }
}

static void read_suffix_keyword(ll_parser *p, const keyword *word, ir_global *function) {
    ir_parameter own = {0};
    if (word->meaning == SECTION) {
        ll_advance(p);
        function->section = ll_string(p);
    } else if (word->meaning == COMDAT) {
        ll_advance(p);
        ll_comdat(p, function);
    } else {
        read_keyword(p, word, &own);
        function->alignment = MAX(function->alignment, own.alignment);
        function->has_no_identity |= word->meaning == NO_IDENTITY;
    }
}

void ll_function_suffix(ll_parser *p, ir_global *function) {
    ir_attributes *own = NULL;
    uint32_t first_use = p->group_uses.count;
    for (;;) {
        const keyword *word = find_keyword(p);
        bool is_attribute = word ? word->meaning == IGNORED : p->token.kind == LL_STRING;
        if (is_attribute && !ll_at_word(p, "local_unnamed_addr") && !ll_at_word(p, "addrspace")) {
            if (!own)
                function->attributes = own = new_attributes(p);
            read_attribute(p, own);
        } else if (word) {
            read_suffix_keyword(p, word, function);
        } else if (p->token.kind == LL_GROUP) {
            ll_group_use use = {function, group_of_token(p)};
            vector_push(p->arena, &p->group_uses, use);
        } else if (ll_accept_word(p, "prefix") || ll_accept_word(p, "prologue") || ll_accept_word(p, "personality")) {
            ll_constant(p);
        } else if (p->token.kind == LL_WORD &&
                   (function->is_defined || (p->module->has_bodies && !ll_is_on_new_line(p)))) {
            skip_unknown_word(p);
        } else {
            break;
        }
    }
    if (!own && p->group_uses.count == first_use + 1) // there is nothing to merge
        function->attributes = vector_pop(&p->group_uses).group;
}

void ll_attribute_group(ll_parser *p) {
    if (p->token.kind != LL_GROUP)
        ll_fail_expected(p, "a group's number, such as #0");
    ir_attributes *group = group_of_token(p);
    ll_expect(p, '=');
    ll_expect(p, '{');
    while (!ll_accept(p, '}'))
        read_attribute(p, group);
}

static const ir_attributes *merged(ll_parser *p, const ir_attributes *first, const ir_attributes *second) {
    ir_attributes *both = arena_new(p->arena, ir_attributes);
    ir_add_attributes(p->arena, both, first);
    ir_add_attributes(p->arena, both, second);
    return both;
}

void ll_resolve_attribute_groups(ll_parser *p) {
    vector_for_each (use, &p->group_uses) {
        const ir_attributes *earlier = use->function->attributes;
        use->function->attributes = earlier == &ir_no_attributes ? use->group : merged(p, earlier, use->group);
    }
}
