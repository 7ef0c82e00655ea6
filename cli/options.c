// The command line. As with llc, a long option takes one dash or two, and its value after '=' or as the next word.
#include "cli/cli.h"

#include <getopt.h>
#include <limits.h>
#include <sched.h>
#include <stdlib.h>
#include <strings.h>
#include <unistd.h>

const char cli_help[] =
    "Usage: mclower [options] INPUT\n"
    "       mclower [options] INPUT... -o FILE\n"
    "       mclower [options] --output-dir=DIR INPUT...\n"
    "Compiles LLVM IR to PTX. Lowers LLVM 22's MIR to PTX, AMDGPU code or SPIR-V. Assembles and links AMDGPU code,\n"
    "and disassembles that and SPIR-V. INPUT is .ll, .bc, .mir, .s, .spv, .o, .co or .hsaco, or - for standard input.\n"
    "Make MIR with\n"
    "  llc-22 -stop-after=stack-frame-layout kernel.ll -o kernel.mir\n"
    "and for SPIR-V add -partition-static-data-sections, without which llc often crashes.\n"
    "\n"
    "Output:\n"
    "  -o FILE                   where to write (default: standard output, for text)\n"
    "  --output-dir=DIR          write a file there for each input\n"
    "  --emit=KIND               asm, obj, hsaco, cubin or mir (default: by -o's suffix, else asm); also -filetype=\n"
    "  --stats[=table|json]      print each kernel's registers, memory and code size\n"
    "  -g                        give AMDGPU assembly a line table, unless it has .loc directives for one\n"
    "  --show-encoding           give each instruction's bytes in an AMDGPU listing\n"
    "  --build-id[=KIND]         fast, md5, sha1, 0xBYTES or none, for a code object\n"
    "  -MD, -MF FILE             write a depfile beside the output, or to FILE\n"
    "Target (default: from the input):\n"
    "  --target=NAME             nvptx, amdgpu or spirv\n"
    "  --triple=TRIPLE           also -mtriple=\n"
    "  --cpu=NAME                also -mcpu=; for NVPTX, the oldest that fits the code, from sm_75\n"
    "  --features=+A,-B          also -mattr=; for NVPTX, the lowest PTX version that works\n"
    "  --code-object-version=N   4, 5 or 6, for AMDGPU input that names none\n"
    "Input (@FILE holds more words; clang's -target, -x assembler, -c, -m*, -Wa, and -Wl, work too):\n"
    "  --input-kind=KIND         ir, mir, asm, elf or spirv (default: by its contents and name)\n"
    "  --list-bundle             list what an offload bundle or a host file's .hip_fatbin holds\n"
    "  --entry=N                 take that code object of it (default: those for --cpu)\n"
    "  -I DIR                    where to look for .include and .incbin\n"
    "  --defsym NAME=VALUE       define a symbol for assembly\n"
    "LLVM IR (llc's -march, -nvptx-* and -nvvm-reflect-add work too):\n"
    "  --link=FILE               take what the module needs from a library; --link=libdevice finds CUDA's\n"
    "  -O0 ... -O3               -O0 only selects; the default is -O2\n"
    "  --fp-contract=on|off|fast fuse products with sums where the flags allow, never, or always\n"
    "  --f32-division=exact|2ulp|approx, --f32-sqrt=exact|approx, --f32-log2=exact|approx\n"
    "  --f32-flush               take subnormal floats for zero\n"
    "  --short-pointers          32 bits for shared, constant and local pointers\n"
    "  --cuda-atomics            take clang's seq_cst updates for what CUDA's atomicAdd means: relaxed, on the device\n"
    "  --reflect NAME=VALUE      a value for __nvvm_reflect\n"
    "Checks:\n"
    "  --verify                  also run ptxas, and report its errors at the input's lines\n"
    "  --ptxas=PATH              default: on the PATH, or under CUDA_PATH\n"
    "  --hazards=warn|error|fix|ignore   for missing waits and wait states in AMDGPU code\n"
    "  --unchecked               skip the rules on operand types and targets\n"
    "  --error-limit=N           show at most N errors for an input (default: 50; 0 for all)\n"
    "  -w, -Werror               show no warnings, or make them errors\n"
    "Other:\n"
    "  -j N                      use at most N threads (default: all cores); the results are the same\n"
    "  --list-opcodes[=PATTERN]  describe the opcodes whose name or syntax matches\n"
    "  --list-cpus               list the GPUs\n"
    "  --help, --version\n"
    "\n"
    "Exit status: 0 done, 1 bad input, 2 bad usage.\n";

// Above the characters that stand for short options.
enum {
    SETTING = UCHAR_MAX + 1, // the library's option of the same name
    FLAG,                    // the same, set to "true"
    LLC,                     // see llc.c
    FEATURES,
    REFLECT,
    INPUT_KIND,
    DEFSYM,
    LINK,
    FAIL_ON_WARNINGS,
    EMIT,
    OUTPUT_FOLDER,
    STATISTICS,
    DEPFILE,
    NAMED_DEPFILE,
    VERIFY,
    PTXAS,
    LIST_OPCODES,
    LIST_CPUS,
    LIST_BUNDLE,
    VERSION
};

static const struct option long_options[] = {
    {"target", required_argument, NULL, SETTING},
    {"triple", required_argument, NULL, SETTING},
    {"cpu", required_argument, NULL, SETTING},
    {"mtriple", required_argument, NULL, LLC},
    {"march", required_argument, NULL, LLC},
    {"mcpu", required_argument, NULL, LLC},
    {"link", required_argument, NULL, LINK},
    {"O", required_argument, NULL, 'O'},
    {"code-object-version", required_argument, NULL, SETTING},
    {"hazards", required_argument, NULL, SETTING},
    {"entry", required_argument, NULL, SETTING},
    {"build-id", required_argument, NULL, SETTING},
    {"source-lines", required_argument, NULL, SETTING},
    {"show-encoding", no_argument, NULL, FLAG},
    {"list-bundle", no_argument, NULL, LIST_BUNDLE},
    {"arch", required_argument, NULL, LLC},
    {"amdhsa-code-object-version", required_argument, NULL, LLC},
    {"fp-contract", required_argument, NULL, SETTING},
    {"f32-division", required_argument, NULL, SETTING},
    {"f32-sqrt", required_argument, NULL, SETTING},
    {"f32-log2", required_argument, NULL, SETTING},
    {"f32-flush", no_argument, NULL, FLAG},
    {"short-pointers", no_argument, NULL, FLAG},
    {"cuda-atomics", no_argument, NULL, FLAG},
    {"reflect", required_argument, NULL, REFLECT},
    {"nvvm-reflect-add", required_argument, NULL, REFLECT},
    {"nvptx-fma-level", required_argument, NULL, LLC},
    {"nvptx-prec-divf32", required_argument, NULL, LLC},
    {"nvptx-prec-sqrtf32", optional_argument, NULL, LLC},
    {"nvptx-approx-log2f32", optional_argument, NULL, LLC},
    {"nvptx-short-ptr", optional_argument, NULL, LLC},
    {"denormal-fp-math-f32", required_argument, NULL, LLC},
    {"features", required_argument, NULL, FEATURES},
    {"mattr", required_argument, NULL, FEATURES},
    {"input-kind", required_argument, NULL, INPUT_KIND},
    {"defsym", required_argument, NULL, DEFSYM},
    {"unchecked", no_argument, NULL, FLAG},
    {"error-limit", required_argument, NULL, SETTING},
    {"Werror", no_argument, NULL, FAIL_ON_WARNINGS},
    {"emit", required_argument, NULL, EMIT},
    {"filetype", required_argument, NULL, EMIT},
    {"o", required_argument, NULL, 'o'}, // so that -o=FILE is not taken as short for the next
    {"output", required_argument, NULL, 'o'},
    {"output-dir", required_argument, NULL, OUTPUT_FOLDER},
    {"stats", optional_argument, NULL, STATISTICS},
    {"MD", no_argument, NULL, DEPFILE},
    {"MF", required_argument, NULL, NAMED_DEPFILE},
    {"verify", no_argument, NULL, VERIFY},
    {"ptxas", required_argument, NULL, PTXAS},
    {"list-opcodes", optional_argument, NULL, LIST_OPCODES},
    {"list-cpus", no_argument, NULL, LIST_CPUS},
    {"help", no_argument, NULL, 'h'},
    {"version", no_argument, NULL, VERSION},
    {0},
};

// Taking options

// The list has room for a setting from each word of the command line.
static bool set(cli_options *options, const char *name, const char *value) {
    options->settings[options->setting_count++] = (cli_setting){name, value};
    return true;
}

static bool add_to_list(char **list, const char *more) {
    size_t size = *list ? strlen(*list) : 0, total = size + strlen(more) + 2;
    char *joined = realloc(*list, total);
    if (!joined)
        return cli_error("out of memory");
    snprintf(joined + size, total - size, "%s%s", size && *more ? "," : "", more);
    *list = joined;
    return true;
}

static bool choose_output(cli_options *options, const char *name) {
    static const char names[][8] = {
        [MCL_ASSEMBLY] = "asm", [MCL_MIR] = "mir", [MCL_OBJECT] = "obj", [MCL_CODE_OBJECT] = "hsaco"};
    options->has_format = true;
    options->wants_cubin = strcmp(name, "cubin") == 0;
    options->format = MCL_ASSEMBLY;
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        if (strcmp(name, names[i]) == 0) {
            options->format = (mcl_format)i;
            return true;
        }
    }
    return options->wants_cubin || cli_error("there is no output '%s'; use --emit=asm, obj, hsaco, cubin or mir", name);
}

static bool choose_statistics(cli_options *options, const char *form) {
    options->statistics = form && strcmp(form, "json") == 0 ? CLI_JSON : CLI_TABLE;
    return !form || options->statistics == CLI_JSON || strcmp(form, "table") == 0 ||
           cli_error("--stats prints a 'table' or 'json', not '%s'", form);
}

static bool choose_threads(cli_options *options, const char *text) {
    char *end;
    long count = strtol(text, &end, 10);
    options->threads = count > INT_MAX ? INT_MAX : (unsigned)count;
    return (count > 0 && !*end) || cli_error("the number of threads is 1 or more, not '%s'", text);
}

static bool refuse_unknown(const char *word) {
    return cli_error("unknown option '%s'; --help lists them", word);
}

// A misspelt long option such as -outdir=x would pass for -o with the file "utdir=x".
static bool choose_file(cli_options *options, const char *value, const char *word) {
    options->output = value;
    bool is_joined = word[0] == '-' && value == word + strlen("-o");
    bool looks_like_option = is_joined && value[strspn(value, "abcdefghijklmnopqrstuvwxyz-")] == '=';
    return !looks_like_option || refuse_unknown(word);
}

static bool take_library_option(cli_options *options, int option, const char *name, const char *value) {
    switch (option) {
    case SETTING:
    case FLAG:
        return set(options, name, option == FLAG ? "true" : value);
    case LLC:
        return cli_translate_llc_option(name, value, &options->settings[options->setting_count++]);
    case 'O':
        return set(options, "optimise", value);
    case FEATURES:
    case REFLECT:
        return add_to_list(option == FEATURES ? &options->features : &options->reflections, value);
    case INPUT_KIND:
        return set(options, "input", value);
    case LINK:
        options->libraries[options->library_count++].path = value;
        return true;
    default:
        return set(options, NULL, value); // --defsym
    }
}

static bool take_option(cli_options *options, int option, const char *name, const char *value, const char *word) {
    switch (option) {
    case 'j':
        return choose_threads(options, value);
    case EMIT:
        return choose_output(options, value);
    case STATISTICS:
        return choose_statistics(options, value);
    case 'o':
        return choose_file(options, value, word);
    case OUTPUT_FOLDER:
        options->output_folder = value;
        return true;
    case 'I':
        options->include_folders[options->include_folder_count++] = value;
        return true;
    case DEPFILE:
    case NAMED_DEPFILE:
        options->wants_depfile = true;
        options->depfile = option == NAMED_DEPFILE ? value : options->depfile;
        return true;
    case PTXAS:
        options->ptxas = value;
        return true;
    case 'w':
    case FAIL_ON_WARNINGS:
        options->ignores_warnings |= option == 'w';
        options->fails_on_warnings = !options->ignores_warnings;
        return true;
    case VERIFY:
        options->verify = true;
        return true;
    case LIST_OPCODES:
        options->action = CLI_LIST_OPCODES;
        options->pattern = value;
        return true;
    case LIST_BUNDLE:
        options->action = CLI_LIST_BUNDLE;
        return true;
    case LIST_CPUS:
    case 'h':
    case VERSION:
        options->action = option == LIST_CPUS ? CLI_LIST_CPUS : option == 'h' ? CLI_HELP : CLI_VERSION;
        return true;
    case ':':
        return cli_error("'%s' needs a value", word);
    case '?':
        if (optopt >= SETTING)
            return cli_error("'%.*s' takes no value", (int)strcspn(word, "="), word);
        return refuse_unknown(word);
    default:
        return take_library_option(options, option, name, value);
    }
}

// Whether they go together

static bool check_batch(const cli_options *options) {
    if (options->output)
        return cli_error("give -o or --output-dir, not both");
    if (options->depfile && options->input_count > 1)
        return cli_error("-MF names one file; with several inputs, -MD writes a depfile beside each output");
    for (size_t i = 0; i < options->input_count; i++)
        if (strcmp(options->inputs[i], "-") == 0)
            return cli_error("standard input has no name to give its output; use -o");
    return true;
}

// With no --emit, the output's name says what it is to hold. Any other suffix leaves it text.
static void choose_by_suffix(cli_options *options) {
    static const struct {
        char suffix[8], kind[8];
    } kinds[] = {{".o", "obj"},       {".obj", "obj"},  {".spv", "obj"},     {".co", "hsaco"},
                 {".hsaco", "hsaco"}, {".so", "hsaco"}, {".cubin", "cubin"}, {".mir", "mir"}};
    const char *suffix = strrchr(options->output, '.');
    for (size_t i = 0; suffix && i < sizeof kinds / sizeof *kinds; i++)
        if (strcasecmp(suffix, kinds[i].suffix) == 0)
            choose_output(options, kinds[i].kind);
}

bool cli_names_ir(const char *path) {
    const char *suffix = strrchr(path, '.');
    return suffix && (strcmp(suffix, ".ll") == 0 || strcmp(suffix, ".bc") == 0);
}

static bool check_single(cli_options *options) {
    for (size_t i = 0; options->statistics && options->input_count > 1 && i < options->input_count; i++)
        if (strcmp(options->inputs[i], "json") == 0 || strcmp(options->inputs[i], "table") == 0)
            return cli_error("--stats takes its value only after '=', as in --stats=%s", options->inputs[i]);
    if (options->input_count > 1 && !options->output && !options->statistics)
        return cli_error("both '%s' and '%s' are given; link them with -o FILE, or use --output-dir=DIR",
                         options->inputs[0], options->inputs[1]);
    // Several inputs of LLVM's IR make one module, and any others a code object.
    if (options->input_count > 1 && !options->has_format && !cli_names_ir(options->inputs[0]))
        options->format = MCL_CODE_OBJECT;
    bool is_binary = options->wants_cubin || options->format == MCL_OBJECT || options->format == MCL_CODE_OBJECT;
    const char *what = options->wants_cubin ? "a cubin" : "an object";
    if (!options->output && !options->statistics) {
        if (is_binary)
            return cli_error("%s is not text; give -o FILE, or -o - for standard output", what);
        options->output = "-";
    }
    bool is_standard = options->output && strcmp(options->output, "-") == 0;
    if (is_binary && is_standard && isatty(STDOUT_FILENO))
        return cli_error("%s is not text, and standard output is a terminal; give -o FILE, or use a pipe", what);
    if (options->wants_depfile && (!options->output || is_standard))
        return cli_error("a depfile says what a file was made from; give -o FILE");
    return true;
}

static bool take_inputs(cli_options *options, int count, char **words) {
    if (options->action == CLI_LIST_OPCODES && count + (options->pattern != NULL) > 1)
        return cli_error("--list-opcodes takes one pattern; put it in quotes if it has spaces or wildcards");
    if (options->action == CLI_LIST_OPCODES && count == 1)
        options->pattern = words[0];
    options->inputs = words;
    options->input_count = (size_t)count;
    if (options->action == CLI_LIST_BUNDLE)
        return count == 1 || cli_error("--list-bundle takes one file");
    if (options->action != CLI_LOWER)
        return true;
    if (count == 0)
        return cli_error("no input; give a file, or - for standard input (--help says more)");
    if (options->words.links && !options->has_format)
        options->format = MCL_CODE_OBJECT;
    else if (options->output && !options->has_format)
        choose_by_suffix(options);
    if (options->verify && options->format != MCL_ASSEMBLY)
        return cli_error("--verify checks PTX, so it doesn't go with --emit=mir, obj or hsaco");
    return options->output_folder ? check_batch(options) : check_single(options);
}

static unsigned available_cores(void) {
#ifdef CPU_COUNT
    cpu_set_t set;
    if (sched_getaffinity(0, sizeof set, &set) == 0)
        return (unsigned)CPU_COUNT(&set);
#endif
    long count = sysconf(_SC_NPROCESSORS_ONLN);
    return count > 0 ? (unsigned)count : 1;
}

bool cli_parse_options(char **given, cli_options *options) {
    *options = (cli_options){0};
    if (!cli_translate_words(given, &options->words))
        return false;
    int argc = options->words.count;
    char **argv = options->words.items;
    *options = (cli_options){options->words, .settings = calloc((size_t)argc, sizeof *options->settings),
                             .include_folders = calloc((size_t)argc, sizeof *options->include_folders),
                             .libraries = calloc((size_t)argc, sizeof *options->libraries)};
    if (!options->settings || !options->include_folders || !options->libraries)
        return cli_error("out of memory");
    for (int option, index = 0; (option = getopt_long_only(argc, argv, ":o:j:I:O:hw", long_options, &index)) != -1;)
        if (!take_option(options, option, long_options[index].name, optarg, argv[optind - 1]))
            return false;
    options->threads = options->threads ? options->threads : available_cores();
    return take_inputs(options, argc - optind, argv + optind);
}

void cli_free_options(cli_options *options) {
    cli_free_words(&options->words);
    free(options->settings);
    free(options->include_folders);
    free(options->features);
    free(options->reflections);
    for (size_t i = 0; i < options->library_count; i++) {
        host_close(&options->libraries[i].file);
        free(options->libraries[i].found);
    }
    free(options->libraries);
}
