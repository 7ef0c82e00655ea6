// Reading a module: variables with their initialisers, and functions. Checking the PTX is left to ptxas.
#include "machine.h"

static const u64 FIRST_FUNCTION_ADDRESS = 0x6000000000f0;
static Function *newest_function;

typedef struct {
    const char *name;
    Type type;
    size_t count, alignment;
} Declarator;

static u64 parse_count(void) {
    return parse_operand(NULL).value;
}

// What stands between the state space and the name. An .align after .ptr is the pointee's.
static Declarator parse_type(void) {
    Declarator declarator = {.count = 1};
    bool is_pointer = false;
    while (*peek(0) == '.') {
        const char *word = take();
        if (!strcmp(word, ".ptr"))
            is_pointer = true;
        else if (!strcmp(word, ".align")) {
            size_t alignment = parse_count();
            if (!is_pointer)
                declarator.alignment = alignment;
        } else if (!strcmp(word, ".attribute"))
            skip_past(")");
        else if (type_named(word).kind)
            declarator.type = type_named(word);
        else if (!space_named(word))
            fail_at(current_line(), "the executor does not know '%s' in a declaration", word);
    }
    if (!declarator.alignment)
        declarator.alignment = width_of(declarator.type) / 8;
    return declarator;
}

static Declarator parse_name_and_extent(Declarator declarator) {
    declarator.name = take();
    while (accept("[")) {
        declarator.count *= *peek(0) == ']' ? 0 : parse_count();
        expect("]");
    }
    if (!declarator.count && *peek(0) == '=')
        for (int n = 1; *peek(n) && *peek(n) != ';'; n++)
            declarator.count += strchr(",}", *peek(n)) != NULL;
    return declarator;
}

// A constant, x+n, generic(x)+n, or one byte of these: 0xFF00(x+n).
static u128 parse_initial_value(Type type) {
    if (accept("generic")) {
        expect("(");
        const Symbol *symbol = parse_operand(NULL).symbol;
        expect(")");
        u64 offset = accept("+") || *peek(0) == '-' ? parse_count() : 0;
        return window_of(symbol->space) + address_of(NULL, symbol) + offset;
    }
    Operand operand = parse_operand(NULL);
    if (operand.kind == SYMBOL)
        return address_of(NULL, operand.symbol) + operand.value;
    if (!accept("("))
        return constant_bits(&operand, type);
    u64 whole = parse_initial_value(type);
    expect(")");
    return (whole & operand.value) >> __builtin_ctzll(operand.value);
}

static void parse_initialiser(const Symbol *variable, Type type) {
    bool braced = accept("{");
    if (braced && accept("}"))
        return;
    size_t size = width_of(type) / 8, at = 0;
    do {
        if (at + size > variable->size)
            fail_at(current_line(), "too many values for %s", variable->name);
        u128 value = parse_initial_value(type);
        memcpy(module_memory[variable->space].bytes + variable->offset + at, &value, size);
        at += size;
    } while (braced && accept(","));
    if (braced)
        expect("}");
}

static Symbol *define_variable(Declarator declarator, Space space, Arena *arena, int rights) {
    Symbol *variable = declare(declarator.name, VARIABLE);
    variable->space = space;
    variable->size = declarator.count * width_of(declarator.type) / 8;
    variable->offset = arena_allocate(arena, variable->size, declarator.alignment, rights);
    return variable;
}

// A function's .param variables lie on the stack too, since their addresses are .local ones.
static Symbol *define_in_frame(Function *function, Declarator declarator, Space space) {
    int rights = READABLE | WRITABLE | (space == PARAMETER ? IS_PARAMETER : 0);
    Symbol *variable = define_variable(declarator, LOCAL, &function->frame, rights);
    variable->in_frame = true;
    return variable;
}

static void define_in_module(Declarator declarator, Space space) {
    Symbol *variable =
        define_variable(declarator, space, &module_memory[space], READABLE | (space == CONSTANT ? 0 : WRITABLE));
    if (space != SHARED)
        memset(module_memory[space].bytes + variable->offset, 0, variable->size);
    if (accept("="))
        parse_initialiser(variable, declarator.type);
}

static void parse_variables(Function *function) {
    Space space = space_named(take());
    Declarator common = parse_type();
    bool on_stack = space == LOCAL || space == PARAMETER;
    if (on_stack && !function)
        fail_at(current_line(), "the executor does not know .local variables outside functions");
    do {
        if (on_stack)
            define_in_frame(function, parse_name_and_extent(common), space);
        else
            define_in_module(parse_name_and_extent(common), space);
    } while (accept(","));
    expect(";");
}

static const char *parse_register(Type type) {
    Symbol *symbol = declare(take(), REGISTERS);
    symbol->bits = width_of(type);
    if (accept("<")) {
        symbol->count = parse_count();
        expect(">");
    }
    symbol->slots = calloc(symbol->count + 1, sizeof *symbol->slots);
    return symbol->name;
}

static Operand parse_parameters(Function *function) {
    Operand list = {.kind = LIST};
    if (!accept("("))
        return list;
    while (!accept(")")) {
        Operand parameter = {.kind = SYMBOL};
        if (accept(".reg")) {
            register_named(function, parse_register(parse_type().type), &parameter);
        } else {
            Declarator declarator = parse_name_and_extent(parse_type());
            parameter.symbol = function->is_kernel
                                   ? define_variable(declarator, PARAMETER, &function->kernel_parameters, READABLE)
                                   : define_in_frame(function, declarator, PARAMETER);
        }
        append(&list, parameter);
        accept(",");
    }
    return list;
}

static void declare_labels_of_block(void) {
    for (int n = 0, depth = 0; depth >= 0 && *peek(n); n++) {
        depth += (*peek(n) == '{') - (*peek(n) == '}');
        if (depth == 0 && *peek(n + 1) == ':')
            declare(peek(n), LABEL);
    }
}

static void parse_label(Function *function) {
    Symbol *label = lookup(take());
    expect(":");
    label->target = function->length;
    if (accept(".callprototype") || accept(".calltargets"))
        skip_past(";");
    else if (accept(".branchtargets")) {
        do
            append(&label->targets, parse_operand(function));
        while (accept(","));
        expect(";");
    }
}

static void add_instruction(Function *function) {
    bool full = (function->length & (function->length - 1)) == 0;
    if (full)
        function->code = realloc(function->code, (2 * function->length + 1) * sizeof *function->code);
    function->code[function->length++] = parse_instruction(function);
}

static void parse_block(Function *function) {
    Symbol *scope = scope_open();
    declare_labels_of_block();
    while (!accept("}")) {
        if (accept("{"))
            parse_block(function);
        else if (accept(".loc"))
            skip_line();
        else if (accept(".pragma"))
            skip_past(";");
        else if (accept(".reg")) {
            Type type = parse_type().type;
            do
                parse_register(type);
            while (accept(","));
            expect(";");
        } else if (space_named(peek(0)))
            parse_variables(function);
        else if (*peek(1) == ':')
            parse_label(function);
        else
            add_instruction(function);
    }
    scope_close(scope);
}

// A declaration and the definition that follows it are one function.
static Function *function_ahead(void) {
    int n = 0;
    if (*peek(0) == '(')
        while (*peek(n) && *peek(n++) != ')')
            continue;
    Symbol *symbol = lookup(peek(n));
    if (symbol && symbol->kind == FUNCTION)
        return symbol->function;
    Function *function = declare(peek(n), FUNCTION)->function = calloc(1, sizeof *function);
    function->name = peek(n);
    function->address = newest_function ? newest_function->address + 16 : FIRST_FUNCTION_ADDRESS;
    function->earlier = newest_function;
    return newest_function = function;
}

static void parse_function(bool is_kernel) {
    Function *function = function_ahead(), repeated = {0};
    if (function->code)
        function = &repeated;
    Symbol *scope = scope_open();
    function->is_kernel = is_kernel;
    function->results = parse_parameters(function);
    take();
    function->parameters = parse_parameters(function);
    while (*peek(0) != '{' && !accept(";")) {
        if (accept(".pragma"))
            skip_past(";");
        else
            take();
    }
    if (accept("{")) {
        function->code = malloc(sizeof *function->code);
        parse_block(function);
    }
    scope_close(scope);
}

static void parse_alias(void) {
    Function *alias = parse_operand(NULL).symbol->function;
    expect(",");
    Function copy = *parse_operand(NULL).symbol->function;
    copy.address = alias->address;
    copy.earlier = alias->earlier;
    *alias = copy;
    expect(";");
}

void parse_module(void) {
    while (*peek(0)) {
        if (accept(".visible") || accept(".extern") || accept(".weak") || accept(".common"))
            continue;
        if (accept(".version") || accept(".target") || accept(".file"))
            skip_line();
        else if (accept(".address_size"))
            expect("64");
        else if (accept(".pragma"))
            skip_past(";");
        else if (accept(".section"))
            skip_past("}");
        else if (accept(".alias"))
            parse_alias();
        else if (accept(".entry"))
            parse_function(true);
        else if (accept(".func"))
            parse_function(false);
        else if (space_named(peek(0)))
            parse_variables(NULL);
        else
            fail_at(current_line(), "the executor does not know the directive '%s'", peek(0));
    }
}

const Function *function_at(u64 address) {
    const Function *function = newest_function;
    while (function && function->address != address)
        function = function->earlier;
    return function;
}
