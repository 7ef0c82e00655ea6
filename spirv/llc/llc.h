// From the MIR that llc prints to a module. There, each function has registers of its own, and its own copy of every
// type, constant, variable and function declaration that it uses; strings and enumerants are plain numbers; and the
// parts of the module that no function holds are left to be worked out from the IR.
#ifndef SPIRV_LLC_LLC_H
#define SPIRV_LLC_LLC_H

#include "mir/module.h"
#include "spirv/operands.h"
#include "support/driver.h"

typedef struct llc_instruction llc_instruction;

// A register, a block, a function or a set of extended instructions.
typedef struct llc_value {
    uint32_t id; // in the module; 0 until it has one
    bool is_being_lifted;
    bool is_shared; // with other functions
    llc_instruction *definition;
    llc_instruction *annotations, *last_annotation; // the names and decorations that it is the target of
    struct llc_value *same_type_as;                 // of a PHI: the next towards the root of its set
    struct llc_value *type;                         // of a PHI, once it is known
} llc_value;

// One word.
typedef struct llc_operand {
    llc_value *value; // NULL for a literal
    uint32_t literal;
    uint32_t position;
} llc_operand;

enum {
    LLC_NO_SIGNED_WRAP = 1 << 0,
    LLC_NO_UNSIGNED_WRAP = 1 << 1,
    LLC_NO_NANS = 1 << 2,
    LLC_NO_INFINITIES = 1 << 3,
    LLC_NO_SIGNED_ZEROS = 1 << 4,
    LLC_RECIPROCAL = 1 << 5,
    LLC_REASSOCIATE = 1 << 6,
};

struct llc_instruction {
    const spirv_entry *entry; // NULL for a type that is newer than the grammar
    uint32_t opcode;
    uint32_t position;
    unsigned flags;
    uint32_t operand_count;
    llc_operand *operands; // in SPIR-V's order, with the result among them
    llc_value *result;
    slice block_name;
    llc_instruction *next_annotation;
};

// As spirv_result_index.
static inline unsigned llc_result_index(const llc_instruction *instruction) {
    return instruction->entry ? spirv_result_index(instruction->entry) : 1;
}

// A function that is defined or declared.
typedef struct llc_symbol {
    llc_value value;
    uint32_t first_parameter, parameter_count; // a declaration's ids, once it has been written
    bool is_declared;
    slice mention; // the first, as an operand
} llc_symbol;

typedef struct llc_entry_point {
    const ir_global *function;
    uint32_t id, model, position;
    slice name;
} llc_entry_point;

enum { LLC_SET_COUNT = 4 };

// This option of llc does nothing for SPIR-V but put a module pass before the printer, which keeps all the functions
// alive together. check.c tells why that matters.
#define LLC_KEEP_FUNCTIONS "-partition-static-data-sections"

#define LLC_NAMELESS_VARIABLE "the MIR doesn't tell this variable from another that has no name; name them in the IR"

typedef struct llc_module {
    spirv_module *module;
    const mir_module *ir;
    slice triple, features;
    bool is_shader, is_kernel; // a library for no particular environment is neither
    bool is_checked;
    bool has_explained_damage;

    llc_value sets[LLC_SET_COUNT];
    map named_symbols, unnamed_symbols;
    map declarations; // from what makes one distinct to its id
    map annotations;  // those that have been written
    VECTOR(llc_entry_point) entry_points;
    VECTOR(uint32_t) interface;    // the variables that every entry point lists
    map lookalikes;                // from the description of a variable that has no name
    uint32_t nameless_variables;   // of those that may change
    VECTOR(uint32_t) capabilities; // those that the MIR asks for
} llc_module;

typedef struct llc_function {
    llc_module *owner;
    arena *arena; // for as long as the function is worked on
    const ir_global *global;
    VECTOR(llc_instruction *) instructions; // with an OpLabel for each block
    map annotations;                        // those of its own values that have been written
} llc_function;

// module.c

void spirv_read_llc_mir(spirv_module *module, const driver_options *options, arena *scratch);

uint32_t llc_new_id(llc_module *m);
llc_symbol *llc_symbol_named(llc_module *m, slice name, bool is_unnamed);

// The import of one of llc's sets of extended instructions, which it knows by number.
llc_value *llc_set(llc_module *m, const llc_operand *number);

// Whether llc was allowed an extension, which MIR doesn't record.
bool llc_may_use(const llc_module *m, const char *extension);

// Adds an instruction that has no strings.
void llc_add(llc_module *m, uint32_t position, SpvOp opcode, const uint32_t *operands, size_t count);
#define LLC_ADD(m, position, opcode, ...)                                                                              \
    llc_add(m, position, opcode, (const uint32_t[]){__VA_ARGS__}, sizeof((uint32_t[]){__VA_ARGS__}) / sizeof(uint32_t))

// Adds an instruction whose last operand is a string.
void llc_add_string(llc_module *m, uint32_t position, SpvOp opcode, const uint32_t *operands, size_t count, slice text);

// Of a place in the input, or 0 for nowhere.
static inline uint32_t llc_position(const llc_module *m, const char *where) {
    return where ? (uint32_t)(where - m->module->text.data) : 0;
}

// read.c

void llc_read_function(llc_function *f, yaml_document document);

// types.c

// Gives each PHI its result type, and each function its function type if llc lost that.
void llc_settle_types(llc_function *f);

// declarations.c

// Whether it belongs with the module's types, constants and variables.
bool llc_is_declaration(const llc_instruction *instruction);

// Gives a declaration, and all that it depends on, their ids in the module, adding those that are new to it.
void llc_lift(llc_function *f, llc_instruction *declaration);

// The name in the IR, or failing that any name, that a function or a variable has. Empty if it has none.
slice llc_name_of(const llc_function *f, const llc_value *value);

// The string that starts at an operand.
slice llc_string_at(const llc_instruction *instruction, uint32_t first, arena *a);

// functions.c

void llc_write_function(llc_function *f);

// Begins the instruction and puts its operands; gives its start.
uint32_t llc_put_instruction(const llc_function *f, const llc_instruction *instruction);
void llc_end_instruction(const llc_function *f, const llc_instruction *instruction, uint32_t start,
                         spirv_section section);

// modes.c

void llc_write_memory_model(llc_module *m);
void llc_write_entry_points(llc_module *m);
void llc_write_source_and_annotations(llc_module *m);

// check.c

// Checks the module, and that its types fit together. Errors go to diag_fail.
void llc_check_types(llc_module *m);

// Both add a note, once, to a message about something that llc may have caused.
void llc_explain_damage(llc_module *m);
_Noreturn void llc_abandon_damaged(llc_module *m);

// requirements.c

// Adds the capabilities and extensions that the rest of the module needs. The module has been checked.
void llc_write_requirements(llc_module *m);

#endif
