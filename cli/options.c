// The command line. As with llc, a long option takes one dash or two, and its value after '=' or as the next word.
#include "cli/cli.h"

#include <getopt.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

const char cli_help[] =
    "Usage: mclower [options] INPUT\n"
    "Lowers LLVM 22's MIR to PTX. INPUT is a file, or - for standard input. Make one with\n"
    "  llc-22 -stop-after=stack-frame-layout kernel.ll -o kernel.mir\n"
    "\n"
    "  -o FILE                   where to write (default: standard output)\n"
    "  --emit=asm|cubin|mir      PTX (default), ptxas's output for it, or MIR; also -filetype=asm\n"
    "  --target=nvptx            default: from the input\n"
    "  --triple=TRIPLE           default: from the input; also -mtriple=\n"
    "  --cpu=NAME                default: from the input, or else sm_30; also -mcpu=\n"
    "  --features=+ptxNN         default: from the input, or else the lowest that works; also -mattr=\n"
    "  --verify                  also run ptxas, and report its errors at the input's lines\n"
    "  --ptxas=PATH              default: on the PATH, or under CUDA_PATH\n"
    "  --unchecked               skip the rules on operand types and targets\n"
    "  -j N                      use at most N threads; the output is the same for every N\n"
    "  --list-opcodes[=PATTERN]  describe the opcodes whose name or syntax matches\n"
    "  --list-cpus               list the GPUs, each with its lowest PTX version\n"
    "  --help, --version\n"
    "\n"
    "Exit status: 0 done, 1 bad input, 2 bad usage.\n";

enum { TARGET = 256, TRIPLE, CPU, FEATURES, EMIT, VERIFY, PTXAS, UNCHECKED, LIST_OPCODES, LIST_CPUS, VERSION };

static const struct option long_options[] = {
    {"target", required_argument, NULL, TARGET},
    {"triple", required_argument, NULL, TRIPLE},
    {"mtriple", required_argument, NULL, TRIPLE},
    {"cpu", required_argument, NULL, CPU},
    {"mcpu", required_argument, NULL, CPU},
    {"features", required_argument, NULL, FEATURES},
    {"mattr", required_argument, NULL, FEATURES},
    {"emit", required_argument, NULL, EMIT},
    {"filetype", required_argument, NULL, EMIT},
    {"verify", no_argument, NULL, VERIFY},
    {"ptxas", required_argument, NULL, PTXAS},
    {"unchecked", no_argument, NULL, UNCHECKED},
    {"list-opcodes", optional_argument, NULL, LIST_OPCODES},
    {"list-cpus", no_argument, NULL, LIST_CPUS},
    {"help", no_argument, NULL, 'h'},
    {"version", no_argument, NULL, VERSION},
    {0},
};

typedef struct parser {
    mcl_context *context;
    cli_options *options;
    char *features; // all that were given, with commas between them
} parser;

static bool set(const parser *p, const char *name, const char *value) {
    return mcl_set_option(p->context, name, value) == MCL_OK;
}

static bool add_features(parser *p, const char *more) {
    size_t size = p->features ? strlen(p->features) : 0, total = size + strlen(more) + 2;
    char *joined = realloc(p->features, total);
    if (!joined)
        return cli_error("out of memory");
    snprintf(joined + size, total - size, ",%s", more);
    p->features = joined;
    return set(p, "features", joined);
}

static bool choose_output(cli_options *options, const char *name) {
    if (strcmp(name, "asm") == 0)
        options->emit = CLI_EMIT_ASSEMBLY;
    else if (strcmp(name, "mir") == 0)
        options->emit = CLI_EMIT_MIR;
    else if (strcmp(name, "cubin") == 0)
        options->emit = CLI_EMIT_CUBIN;
    else
        return cli_error("NVPTX has no output '%s'; use --emit=asm, cubin or mir", name);
    return true;
}

static bool take_option(parser *p, int option, const char *word) {
    cli_options *options = p->options;
    switch (option) {
    case TARGET:
        return set(p, "target", optarg);
    case TRIPLE:
        return set(p, "triple", optarg);
    case CPU:
        return set(p, "cpu", optarg);
    case FEATURES:
        return add_features(p, optarg);
    case UNCHECKED:
        return set(p, "unchecked", "true");
    case 'j':
        return set(p, "threads", optarg);
    case EMIT:
        return choose_output(options, optarg);
    case 'o':
        options->output = optarg[0] == '=' ? optarg + 1 : optarg;
        return true;
    case PTXAS:
        options->ptxas = optarg;
        return true;
    case VERIFY:
        options->verify = true;
        return true;
    case LIST_OPCODES:
        options->action = CLI_LIST_OPCODES;
        options->pattern = optarg;
        return true;
    case LIST_CPUS:
    case 'h':
    case VERSION:
        options->action = option == LIST_CPUS ? CLI_LIST_CPUS : option == 'h' ? CLI_HELP : CLI_VERSION;
        return true;
    case ':':
        return cli_error("'%s' needs a value", word);
    default:
        return cli_error("unknown option '%s'; --help lists them", word);
    }
}

static bool take_input(const parser *p, int count, char **words) {
    cli_options *options = p->options;
    if (options->action == CLI_LIST_OPCODES && !options->pattern && count == 1)
        options->pattern = words[0];
    if (options->action != CLI_LOWER)
        return true;
    if (count != 1)
        return count ? cli_error("one input at a time: both '%s' and '%s' are given", words[0], words[1])
                     : cli_error("no input; give a MIR file, or - for standard input (--help says more)");
    options->input = words[0];
    if (options->verify && options->emit == CLI_EMIT_MIR)
        return cli_error("--verify checks PTX, so it doesn't go with --emit=mir");
    if (options->emit == CLI_EMIT_CUBIN && !options->output)
        return cli_error("a cubin is not text; give -o FILE, or -o - for standard output");
    if (!options->output)
        options->output = "-";
    return set(p, "line-map", options->verify || options->emit == CLI_EMIT_CUBIN ? "true" : "false");
}

bool cli_parse_options(int argc, char **argv, mcl_context *context, cli_options *options) {
    *options = (cli_options){0};
    parser p = {context, options, NULL};
    bool is_valid = true;
    for (int option; is_valid && (option = getopt_long_only(argc, argv, ":o:j:h", long_options, NULL)) != -1;)
        is_valid = take_option(&p, option, argv[optind - 1]);
    free(p.features);
    return is_valid && take_input(&p, argc - optind, argv + optind);
}
