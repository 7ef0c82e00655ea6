// Reading one instruction: its opcode, modifiers and operands.
#include "machine.h"
#include <ctype.h>

#define AS_TEXT(name) #name,
static const char *const modifier_names[] = {MODIFIERS(AS_TEXT)};

// These change nothing where one thread runs at a time and there are no caches.
static const char without_effect[] = "volatile weak relaxed acquire release acq_rel sc mmio cta cluster gpu sys gl "
                                     "ca cg cs lu cv wb wt L1 L2 sync aligned noftz v2 v4 v8";

static bool lists(const char *words, const char *word) {
    size_t length = strlen(word);
    for (const char *at = words; (at = strstr(at, word)); at++)
        if ((at == words || at[-1] == ' ') && (at[length] == ' ' || !at[length]))
            return true;
    return false;
}

Type type_named(const char *word) {
    if (!strcmp(word, ".pred"))
        return (Type){PREDICATE, 1, 1};
    static const struct {
        const char *prefix;
        Kind kind;
    } kinds[] = {{".bf", BFLOAT}, {".b", BITS}, {".u", UNSIGNED}, {".s", SIGNED}, {".f", FLOAT}};
    for (size_t n = 0; n < sizeof kinds / sizeof *kinds; n++) {
        size_t length = strlen(kinds[n].prefix);
        if (strncmp(word, kinds[n].prefix, length) != 0)
            continue;
        char *rest;
        int bits = strtol(word + length, &rest, 10);
        if (bits >= 8 && (!*rest || !strcmp(rest, "x2")))
            return (Type){kinds[n].kind, bits, *rest ? 2 : 1};
    }
    return (Type){.kind = NO_TYPE};
}

Space space_named(const char *word) {
    static const char *const names[] = {[SHARED] = ".shared .shared::cta",
                                        [LOCAL] = ".local",
                                        [CONSTANT] = ".const",
                                        [PARAMETER] = ".param .param::entry .param::func",
                                        [GLOBAL] = ".global"};
    for (Space space = SHARED; space <= GLOBAL; space++)
        if (*word && lists(names[space], word))
            return space;
    return GENERIC;
}

void append(Operand *list, Operand item) {
    list->items = realloc(list->items, (list->count + 1) * sizeof item);
    list->items[list->count++] = item;
}

static Operand parse_number(void) {
    bool negative = accept("-");
    int line = current_line();
    const char *word = take();
    if (!isdigit((unsigned char)*word))
        fail_at(line, "the executor expected a number, not '%s'", word);
    char base = tolower(word[1]);
    Operand number = {.kind = INTEGER};
    if (base == 'f' || base == 'd') {
        number = (Operand){.kind = base == 'f' ? FLOAT32 : FLOAT64, .value = strtoull(word + 2, NULL, 16)};
    } else if (base != 'x' && strpbrk(word, ".eE")) {
        number = (Operand){.kind = FLOAT64, .value = float_bits((Type){FLOAT, 64, 1}, strtod(word, NULL), NEAREST)};
    } else {
        number.value = base == 'b' ? strtoull(word + 2, NULL, 2) : strtoull(word, NULL, 0);
    }
    if (negative && number.kind == INTEGER)
        number.value = -(u64)number.value;
    else if (negative)
        number.value ^= (u64)1 << (number.kind == FLOAT32 ? 31 : 63);
    return number;
}

static Operand parse_name(Function *function) {
    int line = current_line();
    const char *name = take();
    Operand operand = {.kind = SYMBOL};
    if (!strcmp(name, "_"))
        return (Operand){.kind = SINK};
    if (!strcmp(name, "WARP_SZ"))
        return (Operand){.kind = INTEGER, .value = WARP_SIZE};
    if (register_named(function, name, &operand) || (operand.symbol = lookup(name)))
        return operand;
    operand = (Operand){.kind = SPECIAL, .slot = special_named(name, *peek(0) == '.' ? take() : "")};
    if (operand.slot < 0)
        fail_at(line, "the executor does not know the name '%s'", name);
    return operand;
}

static Operand parse_list(Function *function, const char *closer) {
    Operand list = {.kind = LIST};
    while (!accept(closer)) {
        append(&list, parse_operand(function));
        accept(",");
    }
    return list;
}

Operand parse_operand(Function *function) {
    if (accept("{"))
        return parse_list(function, "}");
    if (accept("("))
        return parse_list(function, ")");
    bool bracketed = accept("["), negated = accept("!");
    Operand operand = *peek(0) == '-' || isdigit((unsigned char)*peek(0)) ? parse_number() : parse_name(function);
    while (accept("+") || *peek(0) == '-')
        operand.value += parse_number().value;
    operand.negated = negated;
    if (bracketed)
        expect("]");
    return operand;
}

static const Opcode *opcode_named(const char *name, Type type) {
    const Opcode *tables[] = {is_float(type) ? float_opcodes : integer_opcodes,
                              move_opcodes,
                              access_opcodes,
                              bit_opcodes,
                              compare_opcodes,
                              control_opcodes,
                              synchronise_opcodes};
    for (size_t n = 0; n < sizeof tables / sizeof *tables; n++)
        for (const Opcode *opcode = tables[n]; opcode->name; opcode++)
            if (!strcmp(opcode->name, name))
                return opcode;
    return NULL;
}

static void add_modifier(Instruction *in, const Opcode *opcode, const char *word) {
    if (space_named(word) && lists(opcode->modifiers, "SPACE")) {
        in->space = space_named(word);
        return;
    }
    if (lists(without_effect, word + 1) || !strncmp(word, ".L1::", 5) || !strncmp(word, ".L2::", 5))
        return;
    for (size_t n = 0; n < sizeof modifier_names / sizeof *modifier_names; n++)
        if (!strcmp(word + 1, modifier_names[n]) && lists(opcode->modifiers, word + 1)) {
            in->modifiers |= (u128)1 << n;
            return;
        }
    fail_at(in->line, "the executor does not know the instruction '%s' with '%s'", opcode->name, word);
}

Instruction parse_instruction(Function *function) {
    Instruction in = {.line = current_line()};
    if (accept("@"))
        in.guard = parse_operand(function);
    const char *name = take();
    for (int n = 0; *peek(n) == '.'; n++)
        if (type_named(peek(n)).kind) {
            in.source_type = type_named(peek(n));
            if (!in.type.kind)
                in.type = in.source_type;
        }
    const Opcode *opcode = opcode_named(name, in.type);
    if (!opcode)
        fail_at(in.line, "the executor does not know the instruction '%s'", name);
    in.run = opcode->run;
    while (*peek(0) == '.') {
        const char *word = take();
        if (!type_named(word).kind)
            add_modifier(&in, opcode, word);
    }
    while (!accept(";")) {
        if (in.count == MAX_OPERANDS)
            fail_at(in.line, "the executor does not know a '%s' with so many operands", name);
        if (in.count)
            expect(",");
        in.operands[in.count++] = parse_operand(function);
        if (accept("|"))
            in.second = parse_operand(function);
    }
    return in;
}
