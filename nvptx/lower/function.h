// The second phase for NVPTX: one function's passes, and what they share.
#ifndef NVPTX_LOWER_FUNCTION_H
#define NVPTX_LOWER_FUNCTION_H

#include "lower/operand.h"
#include "nvptx/module/module.h"
#include "nvptx/opcodes.h"

enum { NVPTX_CLASS_COUNT = NVPTX_ClassB128 + 1 };

// The call whose scope is open.
typedef struct nvptx_call_scope {
    const mir_instr *begin; // the outermost Callseq_Start, or NULL
    uint32_t depth;
    id_table declared; // by argument: the Callseq_Start of the last scope to declare it
    bool has_result;
    slice prototype; // its label
} nvptx_call_scope;

// What the last .loc said.
typedef struct nvptx_lines {
    bool is_on;
    const mir_instr **restated; // by block: an instruction whose line is written even if it is the current one
    const mir_instr *body_start;
    const ir_node *previous; // the last location that had a line
    const mir_block *previous_block;
    bool is_at_line_zero, is_at_label;
} nvptx_lines;

// The writer's context.
typedef struct nvptx_function {
    lower_function *base;
    const emit_name *register_names; // of the virtual ones
    nvptx_call_scope call;
    const mir_instr *table;       // the BRX_START whose list is open, or NULL
    const mir_instr *block_group; // the first with a .cta_group
    nvptx_lines lines;
} nvptx_function;

// As nvptx_refuse, at a position in a function.
#define nvptx_refuse_at(f, position, ...)                                                                              \
    ((f)->job->gate.is_checked ? mir_error((f)->mir, position, __VA_ARGS__) : (void)0)

// prepare.c

void nvptx_prepare(lower_function *f);

// images.c

// Turns each handle that is an index, or that can be traced, into its symbol.
void nvptx_resolve_image_handles(lower_function *f);

// frame.c

// Gives the function its depot, and makes stack objects offsets into it.
void nvptx_lower_frame(lower_function *f);

// body.c

void nvptx_lower(lower_function *f);

// instructions.c

void nvptx_write_instructions(nvptx_function *n, const mir_block *block);

// symbols.c

const mc_symbol *nvptx_find_external(lower_function *f, const mir_operand *operand);

// The parameter of `function` that an external symbol names; `parameter_count` for its variadic part; or -1.
int64_t nvptx_parameter_named(const ir_global *function, slice name);

// True for a name that is `stem` and a number.
bool nvptx_is_numbered(slice name, slice stem, uint32_t *number);

// flow.c

// Follows call scopes and branch tables through an instruction that has a role, before it is written.
// False after an error.
bool nvptx_follow_scopes(nvptx_function *n, const mir_instr *instr, unsigned role);
bool nvptx_is_declared(nvptx_function *n, uint32_t argument);
void nvptx_write_prototype(nvptx_function *n, const mir_instr *instr);

// After the last instruction: every scope is closed, and control can't run off the end.
void nvptx_check_end(const nvptx_function *n);

// rules.c

// For an instruction with the role of a load or a store.
void nvptx_check_access(const lower_function *f, const mir_instr *instr, bool is_store);

// A symbol must not have the name of a register that its instruction's syntax declares.
void nvptx_check_not_hidden(const lower_function *f, const mir_instr *instr, const mir_operand *symbol);

void nvptx_check_block_group(nvptx_function *n, const mir_instr *instr);

// lines.c

void nvptx_begin_lines(nvptx_function *n);
void nvptx_write_line(nvptx_function *n, const mir_block *block, const mir_instr *instr);

// ../mc/print.c

void nvptx_write_operand(const emit_text *writer, const mc_operand *operand, unsigned format);

// These write into NVPTX_OPERAND_ROOM bytes, and give the end.
enum { NVPTX_OPERAND_ROOM = 2 * EMIT_PLAIN_ROOM };

char *nvptx_float_text(char *out, ieee_format format, uint64_t bits);

static inline char *nvptx_label_text(char *out, uint32_t function, uint32_t block) {
    const slice prefix = SLICE("$L__BB");
    out = number_write_unsigned((char *)memcpy(out, prefix.data, prefix.size) + prefix.size, function);
    *out = '_';
    return number_write_unsigned(out + 1, block);
}

static inline char *nvptx_offset_text(char *out, int64_t offset) {
    *out = '+';
    return offset ? number_write_signed(out + 1, offset) : out;
}

#endif
