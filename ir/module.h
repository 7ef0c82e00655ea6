// An IR module: its globals, their attributes and its metadata. It is filled in once, by a reader or the builder; after
// that, functions are lowered without changing it.
#ifndef IR_MODULE_H
#define IR_MODULE_H

#include "ir/metadata.h"
#include "support/table/id_table.h"
#include "support/table/map.h"

typedef struct ir_attribute {
    slice key, value;
    slice where;
} ir_attribute;

typedef struct ir_attributes {
    VECTOR(ir_attribute) strings;
    VECTOR(ir_attribute) words; // such as `norecurse` and `memory(none)`, whose value is "(none)"
    bool is_noreturn, is_noinline, is_always_inlined, touches_no_memory;
} ir_attributes;

enum {
    IR_PARAMETER_IN_REGISTER = 1 << 0,
    IR_PARAMETER_NO_ALIAS = 1 << 1,
    IR_PARAMETER_READ_ONLY = 1 << 2,
    IR_PARAMETER_WRITE_ONLY = 1 << 3,
    IR_PARAMETER_READ_NONE = 1 << 4,
    IR_PARAMETER_HIDDEN = 1 << 5, // "amdgpu-hidden-argument"
    IR_PARAMETER_SIGN_EXTENDED = 1 << 6,
    IR_PARAMETER_ZERO_EXTENDED = 1 << 7,
    IR_PARAMETER_GRID_CONSTANT = 1 << 8, // "nvvm.grid_constant"
};

typedef struct ir_parameter {
    ir_type *type;
    ir_type *by_value;        // for a pointer that stands for a copy of what it points to
    ir_type *by_reference;    // for one that points to where the caller has put the value
    uint32_t alignment;       // of what a pointer points to; 0 if not given
    uint32_t stack_alignment; // of the parameter itself; 0 if not given
    uint32_t flags;
    uint32_t number; // that of one without a name, in text
    slice name;      // empty if it has none, or only a number
    slice where;
} ir_parameter;

typedef enum ir_global_kind {
    IR_GLOBAL_UNDEFINED, // mentioned, but not yet defined
    IR_GLOBAL_VARIABLE,
    IR_GLOBAL_FUNCTION,
    IR_GLOBAL_ALIAS,
} ir_global_kind;

typedef enum ir_linkage {
    IR_LINKAGE_EXTERNAL,
    IR_LINKAGE_INTERNAL,
    IR_LINKAGE_PRIVATE,
    IR_LINKAGE_WEAK, // also linkonce, and the _odr forms of both
    IR_LINKAGE_EXTERN_WEAK,
    IR_LINKAGE_COMMON,
    IR_LINKAGE_AVAILABLE_EXTERNALLY,
    IR_LINKAGE_APPENDING,
} ir_linkage;

typedef enum ir_visibility { IR_VISIBILITY_DEFAULT, IR_VISIBILITY_HIDDEN, IR_VISIBILITY_PROTECTED } ir_visibility;

// Such as `!reqd_work_group_size !3`. The name has no '!'.
typedef struct ir_attachment {
    slice name;
    const ir_node *node;
} ir_attachment;

typedef struct ir_global ir_global;

typedef struct ir_use {
    ir_global *global;
    bool is_call; // as opposed to taking its address
} ir_use;

typedef VECTOR(ir_use) ir_uses;

// What the passes over all of a module's globals look at comes first, so that each costs them one miss in the cache.
struct ir_global {
    ir_global_kind kind;
    ir_linkage linkage;
    uint32_t index;                  // in ir_module.globals
    bool is_unnamed;                 // as @0 is
    bool is_defined;                 // it has an initialiser or a body
    bool is_kernel;                  // a `ptx_kernel`
    bool has_machine_code;           // it is a function, and one of the module's definitions
    slice name;                      // without quotes or escapes; the digits of one that is only numbered
    ir_uses uses;                    // the globals that its initialiser or IR body mentions
    const ir_attributes *attributes; // a function's; never NULL

    // Functions
    ir_parameter *parameters;
    uint32_t parameter_count;
    bool is_variadic;
    bool takes_list; // it was variadic, and has been given a last parameter that points to the other arguments
    ir_parameter result;
    const ir_node *subprogram;
    slice convention;  // as in "amdgpu_kernel"; empty if not given
    slice ir_body;     // in text
    uint64_t body_bit; // in bitcode: where its block starts

    // Any kind
    const struct ir_module *module;
    const ir_global *origin; // if it was linked in: the other module's global, which has the body
    bool is_on_demand;       // it comes from a library, and is written out only if something still uses it
    slice where;             // its name at its definition, or until then at its first mention
    slice section, comdat;   // empty if not given
    VECTOR(ir_attachment) attachments;
    uint32_t address_space;
    uint32_t alignment; // 0 if not given
    ir_visibility visibility;
    bool is_dso_local;    // it says so
    bool has_no_identity; // `unnamed_addr`: only its contents matter, not its address
    bool is_thread_local;

    // Variables and aliases
    bool is_constant;
    bool is_externally_initialised;
    bool is_compiler_data; // in the section "llvm.metadata"
    ir_type *type;
    const ir_constant *initialiser; // or the aliasee
};

// Another module, from which globals were linked in.
typedef struct ir_link {
    const struct ir_module *module;
    ir_global **globals;    // by the indices of its own: what stands for each here, or NULL
    uint32_t position_base; // positions in its text count from this
} ir_link;

typedef struct ir_module {
    arena *arena;
    diag *diag;
    slice text;       // the whole input; empty for a module that was built
    slice ir_text;    // the IR module in it
    const char *name; // of the input, if that is IR

    // The functions' code is IR, for which one of these two has what its reader needs. Otherwise the code is MIR.
    bool has_bodies;
    const struct ll_tables *text_tables;
    const struct bc_module *bitcode;
    VECTOR(ir_link) links;
    map exported; // the linked globals whose names, in `named_globals`, still find the local ones that had them

    slice triple, triple_where;
    slice layout_text, layout_where;
    ir_layout layout;
    VECTOR(ir_type *) shared_types; // to be laid out, beside those of globals: constants and function bodies use them
    VECTOR(slice) assembly;         // the lines of `module asm`

    VECTOR(ir_global *) globals; // in the order of their definitions
    map named_globals, unnamed_globals;
    VECTOR(const ir_attributes *) attribute_sets;
    ir_attributes built_attributes; // printed for every function of a module that was built

    id_table nodes;
    VECTOR(ir_node *) built_nodes;        // the numbered nodes of a module that was built
    VECTOR(const ir_node *) built_places; // its source locations; a position is 0, or 1 + an index here
    map named_nodes;                      // to tuples
    slice variable_where;                 // the first debug information about a variable, if there is any
} ir_module;

// Named metadata that marks a module whose machine code is, or will be, selected from IR by us and not by llc.
#define IR_SELECTED_MARK "mclower.selected"

extern const ir_attributes ir_no_attributes;

ir_module *ir_create_module(arena *a, diag *d);

// The global of that name, which is made undefined on its first mention. The name is copied.
ir_global *ir_mention_global(ir_module *module, slice name, bool is_unnamed, slice where);

// Gives the global its kind and its place in the module. A second definition is an error.
void ir_define_global(ir_module *module, ir_global *global, ir_global_kind kind, slice where);

// A defined global, or NULL.
ir_global *ir_find_global(const ir_module *module, slice name, bool is_unnamed);

// Fails with the nearest name as a suggestion.
_Noreturn void ir_fail_unknown_global(const ir_module *module, diag *d, slice name, slice where);

// Settles the data layout, which is `fallback` if the module has none, and lays out the globals' types.
void ir_lay_out_module(ir_module *module, ir_layout fallback);

const ir_attribute *ir_find_attribute(const ir_attributes *attributes, slice key);
const ir_attribute *ir_find_attribute_word(const ir_attributes *attributes, slice word);

// True if `!absolute_symbol` pins the global to one address.
bool ir_has_fixed_address(const ir_global *global, uint64_t *address);

// The node, or NULL.
const ir_node *ir_find_attachment(const ir_global *global, slice name);

static inline bool ir_is_local(const ir_global *global) {
    return global->linkage == IR_LINKAGE_INTERNAL || global->linkage == IR_LINKAGE_PRIVATE;
}

// Its name as a symbol. A first byte of 1 only tells LLVM to use the rest as it stands.
static inline slice ir_symbol_name(const ir_global *global) {
    return slice_drop(global->name, global->name.size > 1 && global->name.data[0] == '\1');
}

// Intrinsics and lists like llvm.used, which exist only for the compiler.
static inline bool ir_is_reserved_name(slice name) {
    return slice_starts(name, "llvm.");
}

// A position is an offset in the module's text, or in that of a link. In bitcode it is this bit and the number of an
// instruction in its function, from 1. So IR has less than 2 GiB.
#define IR_IN_BITCODE (UINT32_C(1) << 31)

// The token at a position, for an error. Nowhere, in bitcode.
COLD slice ir_token_at(const ir_module *module, uint32_t position);

// Reports an error at a position in a function. In bitcode, the message names the function and the instruction.
COLD void ir_report(const ir_global *function, diag *d, uint32_t position, const char *format, va_list arguments)
    PRINTF_LIKE(4, 0);

// llvmlite, for one, writes a triple that names no target.
static inline slice ir_named_triple(slice triple) {
    return slice_is(triple, "unknown") || slice_starts(triple, "unknown-") ? SLICE("") : triple;
}

// The global of this module that stands for one which a linked module's constant or body mentions. One that
// needed no importing, such as an intrinsic, stands for itself.
ir_global *ir_own_global(const ir_module *module, ir_global *global);

// Notes what one of a function's `words` says, such as "noinline".
void ir_note_attribute_word(ir_attributes *attributes, slice word, slice value);

// Adds all of `from`.
void ir_add_attributes(arena *a, ir_attributes *to, const ir_attributes *from);

#endif
