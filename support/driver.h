// The contract between the API and a target: the job that the API hands over, and the driver that a target exports.
// The API has already worked out what kind of input it is, and checked that the driver takes that kind and gives the
// wanted format for it.
#ifndef SUPPORT_DRIVER_H
#define SUPPORT_DRIVER_H

#include "support/diag.h"
#include "support/memory/pool.h"
#include "support/memory/vector.h"

typedef enum driver_input {
    DRIVER_INPUT_MIR, // text, or a module that was built
    DRIVER_INPUT_ASSEMBLY,
    DRIVER_INPUT_ELF,   // or an offload bundle of such files
    DRIVER_INPUT_SPIRV, // the binary form
    DRIVER_INPUT_IR,    // LLVM IR, as text or bitcode
    DRIVER_INPUT_COUNT
} driver_input;

typedef enum driver_format {
    DRIVER_ASSEMBLY,
    DRIVER_MIR,
    DRIVER_OBJECT,      // a relocatable ELF file, or a SPIR-V binary
    DRIVER_CODE_OBJECT, // linked, for a runtime to load
    DRIVER_FORMAT_COUNT
} driver_format;

#define DRIVER_GIVES(format) (1u << (format))

// One of the inputs of a job.
typedef struct driver_file {
    driver_input kind;
    const char *name;
    slice input;
} driver_file;

// A symbol that is defined before assembly starts.
typedef struct driver_symbol {
    slice name;
    int64_t value;
} driver_symbol;

// Which products may be fused with the sums that use them.
typedef enum driver_contraction {
    DRIVER_CONTRACT_BY_FLAGS,
    DRIVER_CONTRACT_NEVER,
    DRIVER_CONTRACT_ALWAYS
} driver_contraction;

typedef enum driver_division {
    DRIVER_EXACT_DIVISION,
    DRIVER_DIVISION_WITHIN_2_ULP,
    DRIVER_APPROXIMATE_DIVISION
} driver_division;

// How LLVM IR is selected. All zeros are the defaults.
typedef struct driver_selection {
    bool only_selects; // -O0
    driver_contraction contraction;
    driver_division division; // these four are about floats of 32 bits
    bool approximates_sqrt, approximates_log2;
    bool flushes; // where a function doesn't say otherwise
    bool has_short_pointers;
    bool relaxes_atomics; // clang writes CUDA's relaxed updates as sequentially consistent ones of the system
    slice reflections;    // as in "__CUDA_FTZ=1,OTHER=2"; a later one wins
} driver_selection;

// What is done about missing waits.
typedef enum driver_hazards {
    DRIVER_WARN_OF_HAZARDS,
    DRIVER_REFUSE_HAZARDS,
    DRIVER_FIX_HAZARDS,
    DRIVER_IGNORE_HAZARDS
} driver_hazards;

// The note that identifies a linked file.
typedef struct driver_build_id {
    uint8_t size;  // 0 for none
    bool is_given; // as `bytes`; otherwise it is a hash of the file
    char bytes[64];
} driver_build_id;

// What the user chose. An empty text leaves the choice to the input.
typedef struct driver_options {
    slice triple, cpu;
    slice features; // with commas between them; a later one wins
    const driver_symbol *symbols;
    uint32_t symbol_count;
    driver_selection selection;
    driver_hazards hazards;
    uint32_t versions_back; // from the newest code object, for an input that names no version
    uint32_t threads;       // the most that may be used, the caller's among them; at least 1
    bool is_checked;
    bool wants_origins, wants_statistics;
    bool wants_lines;    // assembly that names no source files gets a line table for itself
    bool shows_encoding; // a listing gives each instruction's bytes
    uint32_t entry;      // which of an offload bundle's to take, from 1; 0 leaves that to the CPU
    driver_build_id build_id;
} driver_options;

// Output from this offset on comes from that place in a source.
typedef struct driver_origin {
    size_t offset;
    slice where;
} driver_origin;

typedef struct driver_figure {
    const char *name; // a constant in lower case with underscores, as in "shared_bytes"
    uint64_t value;
} driver_figure;

typedef struct driver_argument {
    uint32_t offset, size;
} driver_argument;

typedef struct driver_kernel {
    slice name;
    const driver_figure *figures;
    uint32_t figure_count;
    uint32_t file; // which of the job's
    VECTOR(driver_argument) arguments;
} driver_kernel;

typedef struct driver_job {
    driver_input kind;
    driver_format format;
    const char *name; // of the input, for errors that have no line
    // MIR and assembly have no byte-order mark, end in a newline, and are already a source of `diag`.
    // A binary input is as it was given, and may have any alignment.
    slice input;
    struct mir_module *built; // in place of `input`, for a module that the builder made
    // All the inputs, each prepared in the same way; the members above repeat the first. There are several only for a
    // format in the driver's `linked_formats`.
    const driver_file *files;
    uint32_t file_count;
    const struct ir_module *const *libraries; // laid out; IR takes from them what it needs
    uint32_t library_count;
    driver_options options;

    // All of these outlive the job. Lack of memory and diag_fail both have somewhere to jump to.
    heap *heap;
    arena *arena;
    pool *pool; // lends any further buffers and arenas
    diag *diag;
    buffer *output; // starts empty, and is dropped if `diag` has errors

    // For driver_include; NULL if the user gives no files.
    bool (*find_include)(void *user, const char *name, const char *includer, const char **path, slice *contents);
    void *include_user;

    // What the driver fills in if the options ask for it.
    VECTOR(driver_origin) origins;
    VECTOR(driver_kernel) kernels;
} driver_job;

// As the public mcl_cpu_info and mcl_opcode_info. No string is NULL, and each need only last for the visitor's call.
typedef struct driver_cpu {
    const char *name;
    unsigned lowest_version; // of PTX, times ten; 0 for other targets
    const char *description; // a few words
} driver_cpu;

typedef struct driver_opcode {
    const char *name;
    const char *aliases;  // with spaces between them
    const char *syntax;   // on one line
    const char *operands; // a line for each, each ending in a newline
    const char *needs;    // the CPUs that have it
} driver_opcode;

typedef void driver_cpu_visitor(void *user, const driver_cpu *cpu);
typedef void driver_opcode_visitor(void *user, const driver_opcode *opcode);

typedef struct driver {
    const char *name;  // as in --target
    const char *title; // for messages, as in "AMDGPU"
    const char *default_triple;
    // For each kind of input, DRIVER_GIVES of each format that can be made from it; 0 if it isn't taken.
    uint8_t formats[DRIVER_INPUT_COUNT];
    uint8_t linked_formats[DRIVER_INPUT_COUNT]; // the same, for one of several inputs that make one output
    const struct mir_target *mir;               // for the builder; NULL if it can't build for this target

    // These choose the target when no option names it.
    bool (*has_triple)(slice triple);
    bool (*recognises_mir)(slice text); // asked about prepared MIR that has no triple; may be NULL

    // Visits every name that the "cpu" option takes. The API refuses other names. NULL if the target has no CPUs.
    void (*list_cpus)(driver_cpu_visitor *visit, void *user);

    // Reports options that are wrong or don't go together, with no place; that is bad usage. The triple, if there is
    // one, is this target's, and the CPU is one that it lists. It must not jump. May be NULL.
    void (*check_options)(const driver_options *options, diag *d);

    // Makes the output. Errors are counted in the job's diag, and it may leave through diag_fail.
    void (*run)(driver_job *job);

    // The job has no input, and its output buffer is free for use. With a CPU in its options, only that one's opcodes
    // need be listed.
    void (*list_opcodes)(driver_job *job, driver_opcode_visitor *visit, void *user);
} driver;

#define DRIVER_BUNDLE_MAGIC "__CLANG_OFFLOAD_BUNDLE__"
#define DRIVER_COMPRESSED_BUNDLE_MAGIC "CCOB"

// Whether the bytes start as an offload bundle does. Text may start with either mark, but has no NUL after it.
bool driver_is_bundle(slice bytes);

// DRIVER_INPUT_ELF or DRIVER_INPUT_SPIRV if the bytes start with that format's magic number; else DRIVER_INPUT_COUNT.
driver_input driver_kind_of_binary(slice bytes);

slice driver_without_byte_order_mark(slice text);

// Reports a text that is UTF-16 or UTF-32, and then gives false. The text is a source of `d`.
bool driver_check_encoding(slice text, diag *d);

// The text that readers want for a file's bytes: no byte-order mark, and a newline at the end. It is a copy only if the
// newline has to be added.
slice driver_prepare_text(slice bytes, arena *a);

// Asks the user for the file that `.include` or `.incbin` names, where `where` is the name's place in a source. If
// there is none, it reports that and gives NULL. A text is prepared as the input is, and becomes a source of the job's
// diag.
const diag_source *driver_include(driver_job *job, slice name, slice where, bool is_text);

// Records a kernel's statistics if they are wanted, copying the name and the figures. Every kernel of a target has the
// same figures in the same order.
void driver_add_kernel(driver_job *job, slice name, const driver_figure *figures, uint32_t count);

// The next argument of the kernel that was added last.
void driver_add_argument(driver_job *job, uint64_t offset, uint64_t size);

// A job for one file on the way to another job's output. All its memory comes from `lender`.
driver_job driver_job_for(const driver_job *whole, const driver_file *file, pool *lender, diag *d);

// Copies the statistics of such a job, as those of the file with that index.
void driver_take_kernels(driver_job *job, const driver_job *from, uint32_t file);

#endif
