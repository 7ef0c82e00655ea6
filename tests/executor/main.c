// executor FILE.ptx LAUNCHES: load a module and follow a script. README.md describes its lines.
#include "machine.h"
#include <stdio.h>

enum { BUFFER_ALIGNMENT = 256, UNWRITTEN_BYTE = 0xa5, DEFAULT_STEP_LIMIT = 50000000 };

static const char *next_word(void) {
    return strtok(NULL, " \t\n");
}

static const char *required_word(const char *what) {
    const char *word = next_word();
    if (!word)
        fail_at(0, "a line of the script lacks %s", what);
    return word;
}

static const Symbol *global_named(const char *name) {
    const Symbol *symbol = lookup(name);
    return symbol && symbol->kind == VARIABLE && symbol->space == GLOBAL ? symbol : NULL;
}

static void read_hex(const char *hex, uint8_t *bytes, size_t size) {
    if (strlen(hex) != 2 * size || hex[strspn(hex, "0123456789abcdefABCDEF")])
        fail_at(0, "'%.40s' is not %zu bytes in hexadecimal", hex, size);
    for (size_t n = 0; n < size; n++)
        bytes[n] = strtol((char[]){hex[2 * n], hex[2 * n + 1], 0}, NULL, 16);
}

static void define_buffer(void) {
    // NOLINTNEXTLINE(clang-analyzer-unix.Malloc): the symbol keeps its name
    Symbol *buffer = declare(strdup(required_word("a name")), VARIABLE);
    buffer->space = GLOBAL;
    buffer->size = atol(required_word("a size"));
    buffer->offset = arena_allocate(&module_memory[GLOBAL], buffer->size, BUFFER_ALIGNMENT, READABLE | WRITABLE);
    uint8_t *bytes = memset(module_memory[GLOBAL].bytes + buffer->offset, UNWRITTEN_BYTE, buffer->size);
    const char *contents = next_word();
    if (contents)
        read_hex(contents, bytes, buffer->size);
}

static void print_buffer(void) {
    const char *name = required_word("a name");
    const Symbol *buffer = global_named(name);
    if (!buffer)
        fail_at(0, "there is no buffer or global variable %s", name);
    printf("%s ", name);
    for (size_t n = 0; n < buffer->size; n++)
        printf("%02x", module_memory[GLOBAL].bytes[buffer->offset + n]);
    putchar('\n');
}

static Extent read_extent(const char *what) {
    Extent extent = {1, 1, 1};
    sscanf(required_word(what), "%u,%u,%u", &extent.x, &extent.y, &extent.z);
    return extent;
}

static void set_argument(const Function *kernel, const Symbol *parameter, const char *word) {
    uint8_t *bytes = kernel->kernel_parameters.bytes + parameter->offset;
    const Symbol *buffer = global_named(word);
    if (buffer && parameter->size == sizeof(u64))
        memcpy(bytes, &(u64){address_of(NULL, buffer)}, sizeof(u64));
    else
        read_hex(word, bytes, parameter->size);
}

static void launch_kernel(u64 step_limit) {
    const char *name = required_word("a kernel");
    const Symbol *symbol = lookup(name);
    if (!symbol || symbol->kind != FUNCTION || !symbol->function->is_kernel || !symbol->function->code)
        fail_at(0, "the PTX has no kernel %s", name);
    Launch launch = {.kernel = symbol->function, .step_limit = step_limit};
    launch.grid = read_extent("a grid");
    launch.block = read_extent("a block");
    launch.dynamic_shared = atol(required_word("a size of dynamic shared memory"));
    const Operand *parameters = &launch.kernel->parameters;
    for (int n = 0; n < parameters->count; n++)
        set_argument(launch.kernel, parameters->items[n].symbol, required_word("an argument"));
    if (next_word())
        fail_at(0, "kernel %s has only %d parameters", name, parameters->count);
    launch_run(&launch);
}

int main(int count, char **arguments) {
    if (count != 3)
        fail_at(0, "usage: executor FILE.ptx LAUNCHES");
    FILE *script = fopen(arguments[2], "r");
    if (!script)
        fail_at(0, "cannot read %s", arguments[2]);
    source_read(arguments[1]);
    parse_module();
    u64 step_limit = DEFAULT_STEP_LIMIT;
    char *line = NULL;
    for (size_t capacity = 0; getline(&line, &capacity, script) > 0;) {
        const char *command = strtok(line, " \t\n");
        if (!command)
            continue;
        if (!strcmp(command, "buffer"))
            define_buffer();
        else if (!strcmp(command, "launch"))
            launch_kernel(step_limit);
        else if (!strcmp(command, "print"))
            print_buffer();
        else if (!strcmp(command, "limit"))
            step_limit = atoll(required_word("a number"));
        else
            fail_at(0, "the script has an unknown command '%s'", command);
    }
    return 0;
}
