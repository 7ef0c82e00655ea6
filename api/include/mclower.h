// libmclower: LLVM's IR or MIR, or instructions built through this API, to PTX, AMDGPU code objects and SPIR-V.
//
// Everything belongs to a context. Contexts share nothing, so each thread can hold its own; one context is for one
// thread at a time. The library never prints, exits or aborts because of its input.
#ifndef MCLOWER_H
#define MCLOWER_H

#include <stddef.h>
#include <stdint.h>
#include <string.h>

#ifdef __cplusplus
extern "C" {
#endif

#ifdef __GNUC__
#define MCL_API __attribute__((visibility("default")))
#else
#define MCL_API
#endif

#define MCL_VERSION "0.1.0"

// The version of the library in use, which may be later than this header's.
MCL_API const char *mcl_version(void);

// The targets that this build has, with spaces between them: "nvptx amdgpu spirv" unless some were left out.
MCL_API const char *mcl_targets(void);

typedef enum mcl_status {
    MCL_OK,
    MCL_BAD_INPUT, // the input or the built module is wrong
    MCL_BAD_USAGE, // an option or an argument is wrong
    MCL_OUT_OF_MEMORY,
} mcl_status;

// ---- Contexts ----

typedef struct mcl_context mcl_context;

// Works as realloc does, and as free does when `size` is 0. With the "threads" option it may be called from other
// threads, but for one context never from two at once.
typedef void *mcl_allocator(void *user, void *block, size_t size);

// `allocate` may be NULL for the C library's. Gives NULL if there is no memory.
// A context keeps its memory between uses, so that reusing one is much cheaper than making another.
MCL_API mcl_context *mcl_create_context(mcl_allocator *allocate, void *user);
MCL_API void mcl_destroy_context(mcl_context *context);

// Options go by name, so that new ones break no program. The value is copied; NULL restores the default.
//   "target"      "nvptx", "amdgpu", "spirv"      default: from the triple, the CPU or the input
//   "triple"      "amdgcn-amd-amdhsa"             default: from the input
//   "cpu"         "sm_80", "gfx942"               default: from the input, or the oldest that fits, from sm_75
//   "features"    "+ptx78", "+wavefrontsize64"    default: from the input, or the lowest PTX version that works
//   "input"       "ir", "mir", "asm", "elf", "spirv"   default: by the input's contents and name
//   "unchecked"   "true" or "false"               skip the rules on operand types and targets
//   "threads"     a number                        the most to use (default: 1); the results are the same for any
//   "error-limit" a number, or 0 for none         how many errors to report (default: 50)
//   "warnings"    "show", "ignore", "error"       "error" reports each as an error, and so gives no output
//   "code-object-version"  "6", "5", "4"          for AMDGPU input that names none
//   "hazards"     "warn", "error", "fix", "ignore"   for missing waits and wait states in AMDGPU code
//   "source-lines"  "true" or "false"             a line table for AMDGPU assembly that has no .loc of its own
//   "show-encoding" "true" or "false"             each instruction's bytes, in AMDGPU listings
//   "build-id"    "none", "fast", "md5", "sha1", "0x12ab"   a note in code objects: a hash of that size, or those bytes
//   "entry"       a number                        which code object of an offload bundle (default: by "cpu")
//   "line-map"    "true" or "false"               keep what mcl_report_output_line needs
//   "statistics"  "true" or "false"               keep what mcl_list_kernels needs
// These are for LLVM IR, and the first value of each is the default:
//   "optimise"       "2", "0", "1", "3"           "0" only selects; the others are all the same
//   "fp-contract"    "on", "off", "fast"          fuse products with sums where the flags allow, never, or always
//   "f32-division"   "exact", "2ulp", "approx"
//   "f32-sqrt"       "exact", "approx"
//   "f32-log2"       "exact", "approx"            no GPU has an exact one, so llvm.log2 needs this or the flag `afn`
//   "f32-flush"      "false", "true"              take subnormals for zero, unless a function says otherwise
//   "short-pointers" "false", "true"              32 bits for shared, constant and local pointers
//   "cuda-atomics"   "false", "true"              take seq_cst updates for relaxed ones, as CUDA's atomicAdd is
//   "reflect"        "", "__CUDA_FTZ=1,OTHER=2"   values for __nvvm_reflect
// Features, and whether the options go together, are checked when they are used.
MCL_API mcl_status mcl_set_option(mcl_context *context, const char *name, const char *value);

// Defines a symbol for all later assembly, or changes its value. With NULL for the name it forgets them all.
MCL_API mcl_status mcl_define_symbol(mcl_context *context, const char *name, int64_t value);

typedef struct mcl_file {
    const char *path; // for diagnostics; it is copied. NULL stands for the name that was asked for
    const void *data; // it must stay good until mcl_lower returns
    size_t size;
} mcl_file;

// Adds a library of LLVM IR, as text or bitcode, such as libdevice. Each later module of IR takes from the libraries,
// in their order, what it only declares. The data is copied and indexed once. With NULL it forgets them all. Like
// lowering, this ends the life of the context's last output and of its builder's module.
MCL_API mcl_status mcl_add_library(mcl_context *context, const mcl_file *library);

// Finds what `.include "name"` or `.incbin "name"` means in the file called `includer`. Gives 0 if there is nothing.
typedef int mcl_include_handler(void *user, const char *name, const char *includer, mcl_file *file);

// The library opens no files, so without a handler those directives are errors. The handler must not use the context.
// When mcl_link has threads it may be called from any of them, but never from two at once.
MCL_API void mcl_set_include_handler(mcl_context *context, mcl_include_handler *handler, void *user);

// ---- Diagnostics ----

typedef enum mcl_severity { MCL_ERROR, MCL_WARNING, MCL_NOTE } mcl_severity;

// Valid during the handler's call. Later versions may add members at the end.
typedef struct mcl_diagnostic {
    mcl_severity severity;
    const char *file;      // NULL if it has no place
    uint32_t line, column; // from 1
    const char *message;
    const char *rendered; // "FILE:LINE:COLUMN: error: message", the line and a caret, ending in a newline
} mcl_diagnostic;

typedef void mcl_diagnostic_handler(void *user, const mcl_diagnostic *diagnostic);

// The handler is called on the caller's thread, and must not use the context. NULL restores the default one, which
// writes to the context's log.
MCL_API void mcl_set_diagnostic_handler(mcl_context *context, mcl_diagnostic_handler *handler, void *user);

// What the default handler has rendered since the last option was set or module begun, as far as it fits in 16 KiB.
MCL_API const char *mcl_log(const mcl_context *context);

// ---- Lowering ----

typedef enum mcl_format {
    MCL_ASSEMBLY,    // PTX, AMDGPU assembly, or SPIR-V text
    MCL_MIR,         // which lowers to the same output
    MCL_OBJECT,      // a relocatable AMDGPU object, or a SPIR-V binary
    MCL_CODE_OBJECT, // a linked AMDGPU code object, which a runtime can load
} mcl_format;

// It belongs to the context, and is valid until that starts on another module. A NUL follows the last byte.
typedef struct mcl_output {
    const char *data;
    size_t size;
} mcl_output;

// Takes LLVM IR, MIR, AMDGPU assembly, an AMDGPU object or a bundle of them, or a SPIR-V binary. Text needs no
// terminator. `name` is for diagnostics, and its suffix tells the kind of input where the contents don't. On failure
// the output is empty.
MCL_API mcl_status mcl_lower(mcl_context *context, const char *name, const void *input, size_t size, mcl_format format,
                             mcl_output *output);

// The same for several inputs that make one output. Modules of LLVM IR become one module. AMDGPU's assembly, MIR and
// relocatable objects, in any mix, are linked into an MCL_CODE_OBJECT.
MCL_API mcl_status mcl_link(mcl_context *context, const mcl_file *inputs, size_t count, mcl_format format,
                            mcl_output *output);

// Valid during the visitor's call. Later versions may add members at the end.
typedef struct mcl_bundle_entry {
    uint32_t number; // as the "entry" option takes it
    const char *id;  // as in "hipv4-amdgcn-amd-amdhsa--gfx942:xnack-"
    const void *data;
    size_t size;
} mcl_bundle_entry;

// What one of clang's offload bundles holds, or all those in a host file's .hip_fatbin, unpacked if need be. Empty
// entries are left out. Like lowering, this ends the life of the context's last output and of its builder's module.
MCL_API mcl_status mcl_list_bundle(mcl_context *context, const mcl_file *file,
                                   void (*visit)(void *user, const mcl_bundle_entry *entry), void *user);

// The target that the last module was for, as the "target" option names it; "" before the first.
MCL_API const char *mcl_last_target(const mcl_context *context);

typedef struct mcl_figure {
    const char *name; // as in "shared_bytes"; a constant, which outlives the context
    uint64_t value;
} mcl_figure;

// Where an argument lies in the bytes that a kernel is launched with.
typedef struct mcl_argument_info {
    uint32_t offset, size;
} mcl_argument_info;

// Valid as long as the output. Every kernel of a target has the same figures. Later versions may add members at the
// end.
typedef struct mcl_kernel_info {
    const char *name;
    const mcl_figure *figures;
    size_t figure_count;
    size_t input;                       // which of mcl_link's it is from; otherwise 0
    const mcl_argument_info *arguments; // without those that the runtime adds
    size_t argument_count;
} mcl_kernel_info;

// The kernels of the last output, with their use of registers and memory. It needs the "statistics" option.
MCL_API void mcl_list_kernels(const mcl_context *context, void (*visit)(void *user, const mcl_kernel_info *kernel),
                              void *user);

// Sends a message about a line of the last output to the handler, placed at the input that the line came from. This
// is for passing on an assembler's errors. It needs the "line-map" option, and the input must still be there.
MCL_API void mcl_report_output_line(mcl_context *context, mcl_severity severity, uint32_t line, const char *message);

// ---- What the targets have ----
//
// These list the target that the options choose, or else all.

// Both are valid during the visitor's call. Later versions may add members at the end.
typedef struct mcl_cpu_info {
    const char *name;
    unsigned lowest_version; // of PTX, times ten; 0 for other targets
    const char *target;
    const char *description;
} mcl_cpu_info;

typedef struct mcl_opcode_info {
    const char *name;
    const char *aliases;  // with spaces between them
    const char *syntax;   // $N stands for operand N, and {$N} for the words that it selects
    const char *operands; // a line for each
    const char *needs;    // the lowest CPU and PTX version, or why it is never valid
    const char *target;
} mcl_opcode_info;

MCL_API void mcl_list_cpus(mcl_context *context, void (*visit)(void *user, const mcl_cpu_info *cpu), void *user);

// Like lowering, this ends the life of the context's last output and of its builder's module.
MCL_API mcl_status mcl_list_opcodes(mcl_context *context, void (*visit)(void *user, const mcl_opcode_info *opcode),
                                    void *user);

// ---- The builder ----
//
// Calls add to the current function, at the end of its current block. None needs checking: after the first failure the
// rest do nothing, and mcl_finish_module gives the status. Names and data are copied.

typedef struct mcl_builder mcl_builder;

// An operand: a register, a constant, a block or a global. It is plain data. Registers and blocks are good in their
// own function, and globals in their own module.
typedef struct mcl_value {
    uint32_t kind;  // an mcl_value_kind
    uint32_t owner; // 0 for a constant
    int64_t bits;
} mcl_value;

typedef enum mcl_value_kind {
    MCL_VALUE_NONE,
    MCL_VALUE_INTEGER,
    MCL_VALUE_F16,
    MCL_VALUE_BF16,
    MCL_VALUE_F32,
    MCL_VALUE_F64,
    MCL_VALUE_REGISTER,
    MCL_VALUE_BLOCK,
    MCL_VALUE_GLOBAL,
    MCL_VALUE_PARAMETER,
    MCL_VALUE_PHYSICAL,
    MCL_VALUE_SYMBOL,
} mcl_value_kind;

static inline mcl_value mcl_constant(mcl_value_kind kind, int64_t bits) {
    mcl_value value = {(uint32_t)kind, 0, bits};
    return value;
}

static inline mcl_value mcl_none(void) {
    return mcl_constant(MCL_VALUE_NONE, 0);
}

static inline mcl_value mcl_int(int64_t number) {
    return mcl_constant(MCL_VALUE_INTEGER, number);
}

static inline mcl_value mcl_f32(float number) {
    uint32_t bits;
    memcpy(&bits, &number, sizeof bits);
    return mcl_constant(MCL_VALUE_F32, bits);
}

static inline mcl_value mcl_f64(double number) {
    int64_t bits;
    memcpy(&bits, &number, sizeof bits);
    return mcl_constant(MCL_VALUE_F64, bits);
}

// A register has only a width, so helpers are told how to read it. An 8-bit value lives in a 16-bit register.
typedef uint32_t mcl_type;

enum {
    MCL_VOID,
    MCL_PRED,
    MCL_S8,
    MCL_U8,
    MCL_S16,
    MCL_U16,
    MCL_S32,
    MCL_U32,
    MCL_S64,
    MCL_U64,
    MCL_F16,
    MCL_BF16,
    MCL_F32,
    MCL_F64,
    MCL_B128,
    MCL_PTR
};

// A parameter that is a structure of under 64 KiB, with an alignment of at most 128. Past either limit it is
// a type that every call refuses. The arguments are evaluated twice.
#define MCL_BYTES(size, alignment)                                                                                     \
    ((uint64_t)(size) >> 16 || (uint64_t)(alignment) >> 8 ? (mcl_type)UINT32_MAX                                       \
                                                          : (mcl_type)(size) << 16 | (mcl_type)(alignment) << 8)

// The modes of instructions. Each is an operand as mcl_int(MODE); --list-opcodes shows where it goes.
typedef enum mcl_space {
    MCL_SPACE_GENERIC = 0,
    MCL_SPACE_GLOBAL = 1,
    MCL_SPACE_SHARED = 3,
    MCL_SPACE_CONST = 4,
    MCL_SPACE_LOCAL = 5,
    MCL_SPACE_SHARED_CLUSTER = 7,
    MCL_SPACE_PARAM = 101,
} mcl_space;

// The forms that end in U are unsigned for integers, and for floats also hold if an operand is NaN.
typedef enum mcl_comparison {
    MCL_EQ,
    MCL_NE,
    MCL_LT,
    MCL_LE,
    MCL_GT,
    MCL_GE,
    MCL_EQU,
    MCL_NEU,
    MCL_LTU,
    MCL_LEU,
    MCL_GTU,
    MCL_GEU,
    MCL_NUM,
    MCL_NAN
} mcl_comparison;

enum {
    MCL_ORDER_WEAK = 0,
    MCL_ORDER_RELAXED = 2,
    MCL_ORDER_ACQUIRE = 4,
    MCL_ORDER_RELEASE = 5,
    MCL_ORDER_ACQ_REL = 6,
    MCL_ORDER_VOLATILE = 8,
    MCL_ORDER_MMIO = 9,
};

enum { MCL_SCOPE_THREAD, MCL_SCOPE_CTA, MCL_SCOPE_CLUSTER, MCL_SCOPE_GPU, MCL_SCOPE_SYS };

// How a load extends a value that is narrower than its register.
enum { MCL_LOAD_UNSIGNED, MCL_LOAD_SIGNED, MCL_LOAD_FLOAT, MCL_LOAD_UNTYPED };

enum { MCL_ALL_BYTES_USED = -1 };

// A conversion's mode is one rounding, with any of the three flags added.
enum {
    MCL_ROUND_NONE,
    MCL_ROUND_RNI,
    MCL_ROUND_RZI,
    MCL_ROUND_RMI,
    MCL_ROUND_RPI,
    MCL_ROUND_RN,
    MCL_ROUND_RZ,
    MCL_ROUND_RM,
    MCL_ROUND_RP,
    MCL_ROUND_RNA,
    MCL_ROUND_RS,
    MCL_CVT_FTZ = 0x10,
    MCL_CVT_SAT = 0x20,
    MCL_CVT_RELU = 0x40
};

// The last operand of float arithmetic.
enum { MCL_KEEP_SUBNORMALS, MCL_FTZ };

enum { MCL_PRMT_PLAIN, MCL_PRMT_F4E, MCL_PRMT_B4E, MCL_PRMT_RC8, MCL_PRMT_ECL, MCL_PRMT_ECR, MCL_PRMT_RC16 };

// Modules

// Starts a module with the context's options, in place of the last one. Never NULL.
MCL_API mcl_builder *mcl_begin_module(mcl_context *context);

// Checks and lowers the module, which ends it. An error is shown at the line that mcl_set_line gave; in a module with
// no such lines and no typed operations, at a line of its MIR.
MCL_API mcl_status mcl_finish_module(mcl_builder *builder, mcl_format format, mcl_output *output);

// `initial` is `size` bytes, or NULL for zeros. In the shared space it must be NULL, and a size of 0 names the memory
// that the launch provides.
MCL_API mcl_value mcl_variable(mcl_builder *builder, const char *name, mcl_space space, uint64_t size,
                               uint32_t alignment, const void *initial);

typedef enum mcl_image_kind { MCL_TEXTURE, MCL_SURFACE, MCL_SAMPLER } mcl_image_kind;

// A reference that the host binds by name. A texture or surface object needs none: pass it as an MCL_U64.
MCL_API mcl_value mcl_image(mcl_builder *builder, const char *name, mcl_image_kind kind);

// Makes a kernel and begins its body.
MCL_API mcl_value mcl_kernel(mcl_builder *builder, const char *name, const mcl_type *parameters, size_t count);

// Declares a device function. It is external unless it gets a body.
MCL_API mcl_value mcl_function(mcl_builder *builder, const char *name, mcl_type result, const mcl_type *parameters,
                               size_t count);

// Makes the function the current one, and gives its entry block, which becomes the current block.
MCL_API mcl_value mcl_begin_body(mcl_builder *builder, mcl_value function);

// One of LLVM's function attributes, such as "nvvm.maxntid" with "256,1,1".
MCL_API void mcl_set_attribute(mcl_builder *builder, mcl_value function, const char *key, const char *value);

// Blocks. Each must end in a branch, a return or a trap.

MCL_API mcl_value mcl_new_block(mcl_builder *builder);

// Blocks are laid out in the order in which they first become current.
MCL_API void mcl_set_block(mcl_builder *builder, mcl_value block);
MCL_API mcl_value mcl_current_block(mcl_builder *builder);

// The source line of the function's instructions from here on; 0 for none.
MCL_API void mcl_set_line(mcl_builder *builder, const char *file, uint32_t line, uint32_t column);

// Instructions by opcode. Modes at the end may be left out, and are then 0.

typedef int32_t mcl_opcode;

// The number is the same for every context of one version of the library. An unknown name fails the module.
MCL_API mcl_opcode mcl_find_opcode(mcl_builder *builder, const char *name);

// For an opcode of one result or none. Gives a new register that holds the result.
MCL_API mcl_value mcl_op(mcl_builder *builder, mcl_opcode opcode, const mcl_value *sources, size_t count);

// For any opcode: the results come first, as registers from mcl_register. In a function without PHIs, a register may
// be written more than once.
MCL_API void mcl_instruction(mcl_builder *builder, mcl_opcode opcode, const mcl_value *operands, size_t count);
MCL_API mcl_value mcl_register(mcl_builder *builder, mcl_type type);

// Inline PTX. In the text, $0, $1, ... are the results and then the sources, and $$ is a dollar sign.
MCL_API void mcl_inline_assembly(mcl_builder *builder, const char *text, const mcl_value *operands, size_t result_count,
                                 size_t count);

// PHIs

// A PHI at the top of the current block. It needs one input, a register or a constant, for each predecessor.
MCL_API mcl_value mcl_phi(mcl_builder *builder, mcl_type type);
MCL_API void mcl_phi_input(mcl_builder *builder, mcl_value phi, mcl_value input, mcl_value predecessor);

// Helpers

// Loads a parameter. For one of MCL_BYTES it gives the address to load from, in MCL_SPACE_PARAM.
MCL_API mcl_value mcl_parameter(mcl_builder *builder, uint32_t index);

// A register with the address of a function, or of a variable in its own space.
MCL_API mcl_value mcl_address(mcl_builder *builder, mcl_value global);

// Makes room on the stack, and gives a register with its generic address.
MCL_API mcl_value mcl_stack(mcl_builder *builder, uint64_t size, uint32_t alignment);

// The address is a register or a variable, and is in that space: a pointer from the host is generic until
// "cvta_to_global_64" converts it.
MCL_API mcl_value mcl_load(mcl_builder *builder, mcl_type type, mcl_space space, mcl_value address, int32_t offset);
MCL_API void mcl_store(mcl_builder *builder, mcl_type type, mcl_space space, mcl_value address, int32_t offset,
                       mcl_value value);

// Gives a predicate. An unsigned type or a pointer makes the comparison unsigned.
MCL_API mcl_value mcl_compare(mcl_builder *builder, mcl_type type, mcl_comparison comparison, mcl_value left,
                              mcl_value right);

MCL_API void mcl_branch(mcl_builder *builder, mcl_value block);
MCL_API void mcl_branch_if(mcl_builder *builder, mcl_value predicate, mcl_value if_true, mcl_value if_false);

// `value` is mcl_none() in a kernel or a void function.
MCL_API void mcl_return(mcl_builder *builder, mcl_value value);

// Declares, fills and reads the call's parameters. The argument for one of MCL_BYTES is a generic address to copy from.
MCL_API mcl_value mcl_call(mcl_builder *builder, mcl_value function, const mcl_value *arguments, size_t count);

// The same through a pointer, to any function with the signature that `like` has.
MCL_API mcl_value mcl_call_indirect(mcl_builder *builder, mcl_value like, mcl_value pointer, const mcl_value *arguments,
                                    size_t count);

// Typed operations
//
// These go through the same selector as LLVM IR, so any type works on any GPU, and they mix with all the calls above. A
// constant from mcl_int, mcl_f32 or mcl_f64 is converted to the operation's type. Pointers are generic; the selector
// finds their spaces.

typedef enum mcl_operation {
    // Of two operands. A shift's count has the same type, and is below its width.
    MCL_ADD,
    MCL_SUB,
    MCL_MUL,
    MCL_DIV, // for integers it rounds towards zero
    MCL_REM,
    MCL_MIN, // a NaN loses
    MCL_MAX,
    MCL_AND,
    MCL_OR,
    MCL_XOR,
    MCL_SHL,
    MCL_SHR,
    MCL_COPYSIGN,
    // Of one
    MCL_COPY,
    MCL_NEG,
    MCL_NOT,
    MCL_ABS,
    MCL_SQRT,
    MCL_FLOOR,
    MCL_CEIL,
    MCL_TRUNC,
    MCL_RINT,  // to the nearest integer, and a tie to the even one
    MCL_ROUND, // the same, and a tie away from zero
    MCL_POPCOUNT,
    MCL_LEADING_ZEROS,
    MCL_TRAILING_ZEROS,
    MCL_REVERSE_BITS,
    MCL_FAST_SIN, // these five are approximate, and not for MCL_F64
    MCL_FAST_COS,
    MCL_FAST_TANH,
    MCL_FAST_EXP2,
    MCL_FAST_LOG2,
    // Of three
    MCL_FMA,
    MCL_SELECT, // the first is a predicate
} mcl_operation;

MCL_API mcl_value mcl_compute(mcl_builder *builder, mcl_operation operation, mcl_type type, const mcl_value *operands,
                              size_t count);

// As mcl_compare, for any type.
MCL_API mcl_value mcl_test(mcl_builder *builder, mcl_type type, mcl_comparison comparison, mcl_value left,
                           mcl_value right);

// As a cast does in C. A register has only a width, so reading its bits as another type needs no call.
MCL_API mcl_value mcl_convert(mcl_builder *builder, mcl_type to, mcl_type from, mcl_value value);

// Gives a new value to a register from mcl_register, in any loop or branch. MCL_COPY keeps the one that it has now.
MCL_API void mcl_assign(mcl_builder *builder, mcl_type type, mcl_value variable, mcl_value value);

// A scalar parameter. Unlike with mcl_parameter, a kernel's pointer is then known to be to global memory.
MCL_API mcl_value mcl_argument(mcl_builder *builder, uint32_t index);

// The generic address of a variable from mcl_variable.
MCL_API mcl_value mcl_pointer(mcl_builder *builder, mcl_value variable);

// The generic address of room that is the thread's own. It takes registers if all its indices are constants.
MCL_API mcl_value mcl_scratch(mcl_builder *builder, uint32_t size, uint32_t alignment);

// The address of pointer[index], for elements of `size` bytes.
MCL_API mcl_value mcl_element(mcl_builder *builder, mcl_value pointer, uint64_t size, mcl_type index_type,
                              mcl_value index);

// `count` values in a row, a power of two of them, aligned to their whole size. A predicate takes a byte. `mask` is
// mcl_none() or a predicate; where that is false nothing is touched, and a read gives `otherwise`. A mask makes another
// block the current one.
MCL_API void mcl_read(mcl_builder *builder, mcl_type type, mcl_value pointer, mcl_value mask, mcl_value otherwise,
                      mcl_value *results, size_t count);
MCL_API void mcl_write(mcl_builder *builder, mcl_type type, mcl_value pointer, mcl_value mask, const mcl_value *values,
                       size_t count);

// Both give the old value. The operation is MCL_ADD, SUB, MIN, MAX, AND, OR, XOR, or MCL_COPY to exchange. `order` is
// from MCL_ORDER_RELAXED to MCL_ORDER_ACQ_REL, and `scope` an MCL_SCOPE.
MCL_API mcl_value mcl_atomic(mcl_builder *builder, mcl_operation operation, mcl_type type, mcl_value pointer,
                             mcl_value value, int order, int scope);
MCL_API mcl_value mcl_compare_and_swap(mcl_builder *builder, mcl_type type, mcl_value pointer, mcl_value expected,
                                       mcl_value value, int order, int scope);

typedef enum mcl_number { MCL_THREAD, MCL_BLOCK, MCL_BLOCK_SIZE, MCL_GRID_SIZE, MCL_LANE } mcl_number;

// An MCL_U32. The axis is 0, 1 or 2.
MCL_API mcl_value mcl_launch_number(mcl_builder *builder, mcl_number number, uint32_t axis);

// Waits for all the threads of the block, and orders their accesses to memory.
MCL_API void mcl_barrier(mcl_builder *builder);

// These two are for all the threads of a warp together. A shuffle gives the value in the lane that the MCL_U32 `lane`
// chooses, or if there is none the thread's own. A ballot gives an MCL_U32, and the other votes a predicate.
typedef enum mcl_shuffle_kind { MCL_FROM_LANE, MCL_FROM_BELOW, MCL_FROM_ABOVE, MCL_FROM_XOR } mcl_shuffle_kind;
typedef enum mcl_vote_kind { MCL_ALL, MCL_ANY, MCL_BALLOT } mcl_vote_kind;
MCL_API mcl_value mcl_shuffle(mcl_builder *builder, mcl_shuffle_kind kind, mcl_type type, mcl_value value,
                              mcl_value lane);
MCL_API mcl_value mcl_vote(mcl_builder *builder, mcl_vote_kind kind, mcl_value predicate);

// For an intrinsic that takes a pointer into a space. The value is still a generic one.
#define MCL_PTR_IN(space) ((mcl_type)(MCL_PTR + (space)))

// Any of LLVM's, such as "llvm.nvvm.redux.sync.add". Its results, which it sets, come first in both arrays. A packed
// vector is an MCL_U32.
MCL_API void mcl_intrinsic(mcl_builder *builder, const char *name, const mcl_type *types, mcl_value *values,
                           size_t result_count, size_t count);

// AMDGPU, whose code has its registers already allocated. Modules, variables, functions and blocks are made as above,
// and a block may run on into the next. These take the place of the calls that make instructions.

// A register as MIR names it, without the '$': "vgpr3", "sgpr4_sgpr5", "vgpr1_hi16", "vcc". It is good in the module.
MCL_API mcl_value mcl_physical(mcl_builder *builder, const char *name);

// A part of a global's address. The flag is as MIR has it in target-flags(...), such as "amdgpu-rel32-lo".
MCL_API mcl_value mcl_symbol(mcl_builder *builder, mcl_value global, const char *flag, int64_t offset);

// An instruction with MIR's opcode and explicit operands, results first. A float stands for its bits.
MCL_API void mcl_allocated(mcl_builder *builder, const char *opcode, const mcl_value *operands, size_t result_count,
                           size_t count);

// The bytes of the current function's frame, and the YAML of its machineFunctionInfo or NULL, as in "ldsSize: 1024".
MCL_API void mcl_describe_function(mcl_builder *builder, uint64_t stack_size, const char *info);

// MCL_OP(builder, "ADD32rr", a, b) is mcl_op with the opcode by name and any number of sources in a row.
// C leaves open the order in which arguments are evaluated, so don't nest two calls whose order matters.
#ifndef __cplusplus
#define MCL_OP(builder, ...) MCL_OP_(builder, __VA_ARGS__, mcl_none())
#define MCL_OP_(builder, name, ...)                                                                                    \
    mcl_op(builder, mcl_find_opcode(builder, name), (const mcl_value[]){__VA_ARGS__},                                  \
           sizeof((const mcl_value[]){__VA_ARGS__}) / sizeof(mcl_value) - 1)

// MCL_DO(builder, MCL_ADD, MCL_F32, a, b) is the same for mcl_compute.
#define MCL_DO(builder, operation, type, ...)                                                                          \
    mcl_compute(builder, operation, type, (const mcl_value[]){__VA_ARGS__},                                            \
                sizeof((const mcl_value[]){__VA_ARGS__}) / sizeof(mcl_value))

// MCL_ALLOCATED(builder, "V_ADD_F32_e32", 1, v0, v1, v2) is the same for mcl_allocated, with the count of results.
#define MCL_ALLOCATED(builder, name, ...) MCL_ALLOCATED_(builder, name, __VA_ARGS__, mcl_none())
#define MCL_ALLOCATED_(builder, name, result_count, ...)                                                               \
    mcl_allocated(builder, name, (const mcl_value[]){__VA_ARGS__}, result_count,                                       \
                  sizeof((const mcl_value[]){__VA_ARGS__}) / sizeof(mcl_value) - 1)
#else
} // extern "C"

template <typename... Values>
inline mcl_value MCL_OP(mcl_builder *builder, const char *name, Values... sources) {
    const mcl_value list[] = {sources..., mcl_none()};
    return mcl_op(builder, mcl_find_opcode(builder, name), list, sizeof...(sources));
}

template <typename... Values>
inline mcl_value MCL_DO(mcl_builder *builder, mcl_operation operation, mcl_type type, Values... operands) {
    const mcl_value list[] = {operands...};
    return mcl_compute(builder, operation, type, list, sizeof...(operands));
}

template <typename... Values>
inline void MCL_ALLOCATED(mcl_builder *builder, const char *name, size_t result_count, Values... operands) {
    const mcl_value list[] = {operands..., mcl_none()};
    mcl_allocated(builder, name, list, result_count, sizeof...(operands));
}
#endif

#endif
