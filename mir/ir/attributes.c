// Reading the words around a global: linkage, calling convention, and the attributes of functions and parameters.
// Most mean nothing to us, but each must be known, so that a misspelt "ptx_kernel" is not passed over.
#include "mir/ir/parser.h"

#include "support/suggest.h"

typedef enum meaning {
    IGNORED,
    TAKES_ARGUMENT, // ignored, with the token after it
    ALIGN,
    ALIGN_STACK,
    BY_VALUE,
    KERNEL,
    CONVENTION_NUMBER,
    NORETURN,
    DECLARED, // "external" on a variable
    LINKAGE,  // plus a mir_linkage
} meaning;

enum { PTX_KERNEL_CONVENTION = 71 };

typedef struct keyword {
    char word[34];
    uint8_t meaning;
} keyword;

// Sorted, for binary search. A meaning of 0 is IGNORED.
// clang-format off
static const keyword keywords[] = {
    {"addrspace", 0}, {"align", ALIGN}, {"alignstack", ALIGN_STACK}, {"allocalign", 0}, {"allockind", 0},
    {"allocptr", 0}, {"allocsize", 0}, {"alwaysinline", 0}, {"appending", LINKAGE + MIR_LINKAGE_APPENDING},
    {"argmemonly", 0}, {"available_externally", LINKAGE + MIR_LINKAGE_AVAILABLE_EXTERNALLY}, {"builtin", 0},
    {"byref", 0}, {"byval", BY_VALUE}, {"captures", 0}, {"cc", CONVENTION_NUMBER}, {"cold", 0},
    {"comdat", 0}, {"common", LINKAGE + MIR_LINKAGE_COMMON}, {"convergent", 0}, {"coro_elide_safe", 0},
    {"coro_only_destroy_when_complete", 0}, {"dead_on_return", 0}, {"dead_on_unwind", 0}, {"default", 0},
    {"dereferenceable", 0}, {"dereferenceable_or_null", 0}, {"disable_sanitizer_instrumentation", 0}, {"dllexport", 0},
    {"dllimport", 0}, {"dso_local", 0}, {"dso_preemptable", 0}, {"elementtype", 0},
    {"extern_weak", LINKAGE + MIR_LINKAGE_EXTERN_WEAK}, {"external", DECLARED}, {"externally_initialized", 0},
    {"fn_ret_thunk_extern", 0}, {"gc", TAKES_ARGUMENT}, {"hidden", 0}, {"hot", 0},
    {"hybrid_patchable", 0}, {"immarg", 0}, {"inaccessiblememonly", 0}, {"inalloca", 0}, {"initializes", 0},
    {"inlinehint", 0}, {"inreg", 0}, {"internal", LINKAGE + MIR_LINKAGE_INTERNAL}, {"jumptable", 0},
    {"linkonce", LINKAGE + MIR_LINKAGE_WEAK}, {"linkonce_odr", LINKAGE + MIR_LINKAGE_WEAK}, {"local_unnamed_addr", 0},
    {"memory", 0}, {"minsize", 0}, {"mustprogress", 0}, {"naked", 0}, {"nest", 0}, {"noalias", 0}, {"nobuiltin", 0},
    {"nocallback", 0}, {"nocapture", 0}, {"nocf_check", 0}, {"nocreateundeforpoison", 0}, {"nodivergencesource", 0},
    {"noduplicate", 0}, {"noext", 0}, {"nofpclass", 0}, {"nofree", 0}, {"noimplicitfloat", 0}, {"noinline", 0},
    {"nomerge", 0}, {"nonlazybind", 0}, {"nonnull", 0}, {"noprofile", 0}, {"norecurse", 0}, {"noredzone", 0},
    {"noreturn", NORETURN}, {"nosanitize_bounds", 0}, {"nosanitize_coverage", 0}, {"nosync", 0}, {"noundef", 0},
    {"nounwind", 0}, {"null_pointer_is_valid", 0}, {"optdebug", 0}, {"optforfuzzing", 0}, {"optnone", 0},
    {"optsize", 0}, {"partition", TAKES_ARGUMENT}, {"preallocated", 0},
    {"presplitcoroutine", 0}, {"private", LINKAGE + MIR_LINKAGE_PRIVATE}, {"protected", 0},
    {"ptx_device", 0}, {"ptx_kernel", KERNEL}, {"range", 0}, {"readnone", 0}, {"readonly", 0}, {"returned", 0},
    {"returns_twice", 0}, {"safestack", 0}, {"sanitize_address", 0}, {"sanitize_alloc_token", 0},
    {"sanitize_hwaddress", 0}, {"sanitize_memory", 0}, {"sanitize_memtag", 0}, {"sanitize_numerical_stability", 0},
    {"sanitize_realtime", 0}, {"sanitize_realtime_blocking", 0}, {"sanitize_thread", 0}, {"sanitize_type", 0},
    {"section", TAKES_ARGUMENT}, {"shadowcallstack", 0}, {"signext", 0}, {"skipprofile", 0}, {"speculatable", 0},
    {"speculative_load_hardening", 0}, {"spir_func", 0}, {"spir_kernel", 0}, {"sret", 0}, {"ssp", 0}, {"sspreq", 0},
    {"sspstrong", 0}, {"strictfp", 0}, {"swiftasync", 0}, {"swifterror", 0}, {"swiftself", 0},
    {"thread_local", 0}, {"unnamed_addr", 0}, {"uwtable", 0}, {"vscale_range", 0},
    {"weak", LINKAGE + MIR_LINKAGE_WEAK}, {"weak_odr", LINKAGE + MIR_LINKAGE_WEAK}, {"willreturn", 0}, {"writable", 0},
    {"writeonly", 0}, {"zeroext", 0},
};
// clang-format on

static const keyword *find_keyword(const ir_parser *p) {
    slice word = p->token.text;
    if (p->token.kind != IR_WORD || word.size >= sizeof keywords->word)
        return NULL;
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

static _Noreturn void fail_unknown_word(ir_parser *p) {
    suggestion near = {.wanted = p->token.text};
    for (size_t i = 0; i < COUNT_OF(keywords); i++)
        suggest_offer(&near, slice_of(keywords[i].word));
    diag_fail(p->diag, p->token.text, "'%.*s' is not a type or an attribute that LLVM 22 has%s",
              DIAG_ARG(p->token.text), suggest_text(&near, ""));
}

static uint32_t read_alignment(ir_parser *p) {
    bool has_parentheses = ir_accept(p, '(');
    uint32_t alignment = ir_alignment(p);
    if (has_parentheses)
        ir_expect(p, ')');
    return alignment;
}

// Takes a keyword and its arguments, and notes what it says about a parameter.
static void read_keyword(ir_parser *p, const keyword *word, mir_parameter *parameter) {
    ir_advance(p);
    if (word->meaning == ALIGN) {
        parameter->alignment = read_alignment(p);
    } else if (word->meaning == ALIGN_STACK) {
        parameter->stack_alignment = read_alignment(p);
    } else if (word->meaning == BY_VALUE) {
        ir_expect(p, '(');
        parameter->by_value = ir_type(p);
        ir_expect(p, ')');
    } else if (word->meaning == TAKES_ARGUMENT || p->token.kind == '(') {
        ir_skip(p);
    }
}

static mir_attribute read_string_attribute(ir_parser *p) {
    mir_attribute attribute = {.where = p->token.text, .value = SLICE("")};
    attribute.key = ir_string(p);
    if (ir_accept(p, '=')) {
        attribute.where = p->token.text;
        attribute.value = ir_string(p);
    }
    return attribute;
}

void ir_parameter_attributes(ir_parser *p, mir_parameter *parameter) {
    while (p->token.kind == IR_WORD || p->token.kind == IR_STRING) {
        const keyword *word = find_keyword(p);
        if (word)
            read_keyword(p, word, parameter);
        else if (p->token.kind == IR_STRING)
            read_string_attribute(p);
        else
            fail_unknown_word(p);
    }
}

static bool at_kind_of_global(const ir_parser *p) {
    return ir_at_word(p, "global") || ir_at_word(p, "constant") || ir_at_word(p, "alias") || ir_at_word(p, "ifunc");
}

// The calling conventions of other targets, which make a plain device function.
static bool at_other_convention(const ir_parser *p) {
    slice word = p->token.text;
    return p->token.kind == IR_WORD && word.size > 2 &&
           (slice_is(slice_drop(word, word.size - 2), "cc") || slice_starts(word, "amdgpu_"));
}

void ir_global_prefix(ir_parser *p, mir_global *global) {
    while (!ir_at_type(p) && !at_kind_of_global(p)) {
        const keyword *word = find_keyword(p);
        if (ir_at_word(p, "addrspace")) {
            global->address_space = ir_address_space(p);
        } else if (p->token.kind == IR_STRING) {
            read_string_attribute(p);
        } else if (!word && at_other_convention(p)) {
            ir_advance(p);
        } else if (!word) {
            if (p->token.kind != IR_WORD)
                ir_fail_expected(p, "a type");
            fail_unknown_word(p);
        } else {
            read_keyword(p, word, &global->result);
            if (word->meaning >= LINKAGE)
                global->linkage = (mir_linkage)(word->meaning - LINKAGE);
            global->is_defined &= word->meaning != DECLARED && global->linkage != MIR_LINKAGE_EXTERN_WEAK;
            global->is_kernel |= word->meaning == KERNEL;
            if (word->meaning == CONVENTION_NUMBER)
                global->is_kernel = ir_unsigned(p, UINT16_MAX) == PTX_KERNEL_CONVENTION;
        }
    }
}

static mir_attributes *new_attributes(ir_parser *p) {
    mir_attributes *attributes = arena_new(p->arena, mir_attributes);
    vector_push(p->arena, &p->module->attribute_sets, attributes);
    return attributes;
}

// A group that is never defined is empty, as it is for LLVM.
static mir_attributes *group_of_token(ir_parser *p) {
    void **slot = id_table_slot(&p->groups, p->arena, ir_id(p, p->token.text));
    if (!*slot)
        *slot = new_attributes(p);
    ir_advance(p);
    return *slot;
}

void ir_function_suffix(ir_parser *p, mir_global *function) {
    mir_attributes *own = NULL;
    for (;;) {
        const keyword *word = find_keyword(p);
        if (!own && (p->token.kind == IR_STRING || (word && word->meaning == NORETURN)))
            function->attributes = own = new_attributes(p);

        if (word) {
            if (word->meaning == NORETURN)
                own->is_noreturn = true;
            read_keyword(p, word, &(mir_parameter){0});
        } else if (p->token.kind == IR_STRING) {
            mir_attribute attribute = read_string_attribute(p);
            vector_push(p->arena, &own->strings, attribute);
        } else if (p->token.kind == IR_GROUP) {
            ir_group_use use = {function, group_of_token(p)};
            vector_push(p->arena, &p->group_uses, use);
        } else if (ir_accept_word(p, "prefix") || ir_accept_word(p, "prologue") || ir_accept_word(p, "personality")) {
            ir_constant(p);
        } else if (function->is_defined && p->token.kind == IR_WORD) {
            fail_unknown_word(p);
        } else {
            return;
        }
    }
}

void ir_attribute_group(ir_parser *p) {
    if (p->token.kind != IR_GROUP)
        ir_fail_expected(p, "a group's number, such as #0");
    mir_attributes *group = group_of_token(p);
    ir_expect(p, '=');
    ir_expect(p, '{');
    while (!ir_accept(p, '}')) {
        if (p->token.kind == IR_STRING) {
            mir_attribute attribute = read_string_attribute(p);
            vector_push(p->arena, &group->strings, attribute);
        } else {
            group->is_noreturn |= ir_at_word(p, "noreturn");
            ir_skip(p);
        }
    }
}

static const mir_attributes *merged(ir_parser *p, const mir_attributes *first, const mir_attributes *second) {
    mir_attributes *both = arena_new(p->arena, mir_attributes);
    both->is_noreturn = first->is_noreturn || second->is_noreturn;
    vector_for_each (attribute, &first->strings)
        vector_push(p->arena, &both->strings, *attribute);
    vector_for_each (attribute, &second->strings)
        vector_push(p->arena, &both->strings, *attribute);
    return both;
}

void ir_resolve_attribute_groups(ir_parser *p) {
    vector_for_each (use, &p->group_uses) {
        const mir_attributes *earlier = use->function->attributes;
        use->function->attributes = earlier == &mir_no_attributes ? use->group : merged(p, earlier, use->group);
    }
}
