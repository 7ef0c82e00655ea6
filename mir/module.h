// A module: its globals, what the IR says about them, and where each function's machine code is.
// It is filled in once, by the reader or the builder; after that, functions are lowered without changing it.
#ifndef MIR_MODULE_H
#define MIR_MODULE_H

#include "mir/metadata.h"
#include "mir/target.h"
#include "support/table/id_table.h"
#include "support/text/yaml.h"

typedef struct mir_attribute {
    slice key, value;
    slice where;
} mir_attribute;

typedef struct mir_attributes {
    VECTOR(mir_attribute) strings;
    VECTOR(mir_attribute) words; // such as `norecurse` and `memory(none)`, whose value is "(none)"
    bool is_noreturn;
} mir_attributes;

enum {
    MIR_PARAMETER_IN_REGISTER = 1 << 0,
    MIR_PARAMETER_NO_ALIAS = 1 << 1,
    MIR_PARAMETER_READ_ONLY = 1 << 2,
    MIR_PARAMETER_WRITE_ONLY = 1 << 3,
    MIR_PARAMETER_READ_NONE = 1 << 4,
    MIR_PARAMETER_HIDDEN = 1 << 5, // "amdgpu-hidden-argument"
};

typedef struct mir_parameter {
    mir_type *type;
    mir_type *by_value;       // for a pointer that stands for a copy of what it points to
    mir_type *by_reference;   // for one that points to where the caller has put the value
    uint32_t alignment;       // of what a pointer points to; 0 if not given
    uint32_t stack_alignment; // of the parameter itself; 0 if not given
    uint32_t flags;
    slice name; // empty if it has none, or only a number
    slice where;
} mir_parameter;

typedef enum mir_global_kind {
    MIR_GLOBAL_UNDEFINED, // mentioned, but not yet defined
    MIR_GLOBAL_VARIABLE,
    MIR_GLOBAL_FUNCTION,
    MIR_GLOBAL_ALIAS,
} mir_global_kind;

typedef enum mir_linkage {
    MIR_LINKAGE_EXTERNAL,
    MIR_LINKAGE_INTERNAL,
    MIR_LINKAGE_PRIVATE,
    MIR_LINKAGE_WEAK, // also linkonce, and the _odr forms of both
    MIR_LINKAGE_EXTERN_WEAK,
    MIR_LINKAGE_COMMON,
    MIR_LINKAGE_AVAILABLE_EXTERNALLY,
    MIR_LINKAGE_APPENDING,
} mir_linkage;

typedef enum mir_visibility { MIR_VISIBILITY_DEFAULT, MIR_VISIBILITY_HIDDEN, MIR_VISIBILITY_PROTECTED } mir_visibility;

// Such as `!reqd_work_group_size !3`. The name has no '!'.
typedef struct mir_attachment {
    slice name;
    const mir_node *node;
} mir_attachment;

typedef struct mir_global mir_global;

typedef struct mir_use {
    mir_global *global;
    bool is_call; // as opposed to taking its address
} mir_use;

typedef VECTOR(mir_use) mir_uses;

// What the passes over all of a module's globals look at comes first, so that each costs them one miss in the cache.
struct mir_global {
    mir_global_kind kind;
    mir_linkage linkage;
    uint32_t index;                   // in mir_module.globals
    bool is_unnamed;                  // as @0 is
    bool is_defined;                  // it has an initialiser or a body
    bool is_kernel;                   // a `ptx_kernel`
    bool has_machine_code;            // it is a function, and one of the module's definitions
    slice name;                       // without quotes or escapes; the digits of one that is only numbered
    mir_uses uses;                    // the globals that its initialiser or IR body mentions
    const mir_attributes *attributes; // a function's; never NULL

    // Functions
    mir_parameter *parameters;
    uint32_t parameter_count;
    bool is_variadic;
    mir_parameter result;
    const mir_node *subprogram;
    slice convention; // as in "amdgpu_kernel"; empty if not given
    slice ir_body;

    // Any kind
    slice where;           // its name at its definition, or until then at its first mention
    slice section, comdat; // empty if not given
    VECTOR(mir_attachment) attachments;
    uint32_t address_space;
    uint32_t alignment; // 0 if not given
    mir_visibility visibility;
    bool is_dso_local;    // it says so
    bool has_no_identity; // `unnamed_addr`: only its contents matter, not its address
    bool is_thread_local;

    // Variables and aliases
    bool is_constant;
    bool is_externally_initialised;
    bool is_compiler_data; // in the section "llvm.metadata"
    mir_type *type;
    const mir_constant *initialiser; // or the aliasee
};

// A function's machine code: still text, or made by the builder.
typedef struct mir_definition {
    mir_global *global;
    yaml_document document;
    struct mir_function *built;
} mir_definition;

typedef struct mir_module {
    const mir_target *target;
    arena *arena;
    diag *diag;
    slice text;    // the whole input; empty for a module that was built
    slice ir_text; // the IR module in it

    slice triple, triple_where;
    slice layout_text, layout_where;
    mir_layout layout;
    VECTOR(mir_type *) indexed_types; // those of getelementptr constants
    VECTOR(slice) assembly;           // the lines of `module asm`

    VECTOR(mir_global *) globals; // in the order of their definitions
    map named_globals, unnamed_globals;
    VECTOR(mir_definition) definitions; // in the order of the output
    VECTOR(const mir_attributes *) attribute_sets;
    mir_attributes built_attributes; // printed for every function of a module that was built

    id_table nodes;
    VECTOR(mir_node *) built_nodes; // the numbered nodes of a module that was built
    map named_nodes;                // to tuples
    VECTOR(slice) files;            // the distinct paths in debug information
    map file_indices;               // from a path to the first node that has it
    slice variable_where;           // the first debug information about a variable, if there is any
} mir_module;

extern const mir_attributes mir_no_attributes;

mir_module *mir_create_module(const mir_target *target, arena *a, diag *d);

// The global of that name, which is made undefined on its first mention. The name is copied.
mir_global *mir_mention_global(mir_module *module, slice name, bool is_unnamed, slice where);

// Gives the global its kind and its place in the module. A second definition is an error.
void mir_define_global(mir_module *module, mir_global *global, mir_global_kind kind, slice where);

// A defined global, or NULL.
mir_global *mir_find_global(const mir_module *module, slice name, bool is_unnamed);

// Fails with the nearest name as a suggestion.
_Noreturn void mir_fail_unknown_global(const mir_module *module, diag *d, slice name, slice where);

// Fills in a file node's index from its path.
void mir_register_file(mir_module *module, mir_node *file);

// Settles the data layout, from `triple` if the module has none, and lays out the globals' types.
void mir_lay_out_module(mir_module *module, slice triple);

const mir_attribute *mir_find_attribute(const mir_attributes *attributes, slice key);
const mir_attribute *mir_find_attribute_word(const mir_attributes *attributes, slice word);

// True if `!absolute_symbol` pins the global to one address.
bool mir_has_fixed_address(const mir_global *global, uint64_t *address);

// The node, or NULL.
const mir_node *mir_find_attachment(const mir_global *global, slice name);

static inline bool mir_is_local(const mir_global *global) {
    return global->linkage == MIR_LINKAGE_INTERNAL || global->linkage == MIR_LINKAGE_PRIVATE;
}

// Its name as a symbol. A first byte of 1 only tells LLVM to use the rest as it stands.
static inline slice mir_symbol_name(const mir_global *global) {
    return slice_drop(global->name, global->name.size > 1 && global->name.data[0] == '\1');
}

// Intrinsics and lists like llvm.used, which exist only for the compiler.
static inline bool mir_is_reserved_name(slice name) {
    return slice_starts(name, "llvm.");
}

// The token at an offset in the input, for an error. Nowhere, in a module that was built.
COLD slice mir_token_at(const mir_module *module, uint32_t position);

#endif
