// Parsing PTX a line at a time, and stepping through it.
#include "tests/property/interpreter.h"

#include <stdlib.h>

typedef enum operation {
    MOVE,
    ADD,
    MULTIPLY,
    XOR,
    AND,
    LESS,
    SELECT,
    ARGUMENT,
    STORE,
    JUMP,
    JUMP_IF,
    TABLE_ITEM,
    JUMP_INDEXED,
    RETURN
} operation;

static const struct {
    const char *start;
    operation operation;
} mnemonics[] = {
    {"mov.b32 ", MOVE},
    {"mov.pred ", MOVE},
    {"add.s32 ", ADD},
    {"mul.lo.s32 ", MULTIPLY},
    {"xor.b32 ", XOR},
    {"and.b32 ", AND},
    {"setp.lt.u32 ", LESS},
    {"selp.b32 ", SELECT},
    {"ld.param.b32 ", ARGUMENT},
    {"st.global.b32 ", STORE},
    {"st.param.b32 ", STORE},
    {"bra.uni ", JUMP},
    {"@", JUMP_IF},
    {"\t$L__BB", TABLE_ITEM},
    {"brx.idx ", JUMP_INDEXED},
    {"ret;", RETURN},
};

enum { MOST_OPERANDS = 4 };

typedef struct operand {
    bool is_register;
    uint32_t number; // a constant, a block, or a register's slot: even for %r and odd for %p
} operand;

typedef struct instruction {
    operation operation;
    operand operands[MOST_OPERANDS];
} instruction;

struct interpreter {
    instruction *instructions;
    uint32_t *labels; // by block: 1 + the place of its first instruction, or 0
    uint32_t count, line_count, slot_count;
};

static void *allocate(size_t count, size_t size) {
    void *block = calloc(count, size);
    require(block, "there is no memory");
    return block;
}

static bool starts(const char *text, const char *prefix) {
    return strncmp(text, prefix, strlen(prefix)) == 0;
}

// Words that are no register, block or number are passed over.
static void read_operands(interpreter *code, const char *p, operand *out) {
    for (const operand *end = out + MOST_OPERANDS; *p != '\n' && out != end; p += strcspn(p, " \t\n")) {
        p += strspn(p, " \t@");
        if (*p == '%') {
            *out = (operand){true, 2 * (uint32_t)strtoul(p + 2, NULL, 10) + (p[1] == 'p')};
            code->slot_count = MAX(code->slot_count, out->number + 1);
            out++;
        } else if (starts(p, "$L__BB0_")) {
            *out++ = (operand){false, (uint32_t)strtoul(p + strlen("$L__BB0_"), NULL, 10)};
        } else if (*p == '-' || (*p >= '0' && *p <= '9')) {
            *out++ = (operand){false, (uint32_t)strtoll(p, NULL, 10)};
        }
    }
}

static void read_line(interpreter *code, const char *line) {
    if (starts(line, "$L__BB0_")) {
        unsigned long block = strtoul(line + strlen("$L__BB0_"), NULL, 10);
        assert_true(block < code->line_count && !code->labels[block]);
        code->labels[block] = code->count + 1;
    }
    if (line[0] != '\t' || line[1] == '.' || starts(line, "\t$L_brx_"))
        return;
    size_t i = 0;
    while (!starts(line + 1, mnemonics[i].start))
        require(++i < COUNT_OF(mnemonics), "the interpreter doesn't know %.40s", line);
    instruction *added = &code->instructions[code->count++];
    added->operation = mnemonics[i].operation;
    read_operands(code, line, added->operands);
}

interpreter *interpreter_load(const char *ptx) {
    interpreter *code = allocate(1, sizeof *code);
    code->line_count = code->slot_count = 1;
    for (const char *p = ptx; *p; p++)
        code->line_count += *p == '\n';
    code->instructions = allocate(code->line_count, sizeof *code->instructions);
    code->labels = allocate(code->line_count, sizeof *code->labels);

    // A sanitizer's string functions measure their whole argument, so they are given one line.
    char line[128];
    for (size_t size = 0; *ptx; ptx++) {
        assert_true(size + 1 < sizeof line);
        line[size++] = *ptx;
        line[size] = '\0';
        if (*ptx == '\n') {
            read_line(code, line);
            size = 0;
        }
    }
    return code;
}

void interpreter_free(interpreter *code) {
    free(code->instructions);
    free(code->labels);
    free(code);
}

typedef struct machine {
    const interpreter *code;
    struct slot {
        bool is_written;
        uint32_t value;
    } * slots;
    uint32_t next, argument;
    trace trace;
} machine;

static uint32_t value_of(const machine *m, operand o) {
    require(!o.is_register || m->slots[o.number].is_written, "%%%c%u is read before it is written", "rp"[o.number % 2],
            o.number / 2);
    return o.is_register ? m->slots[o.number].value : o.number;
}

static uint32_t compute(const machine *m, const instruction *i) {
    uint32_t a = value_of(m, i->operands[1]), b = value_of(m, i->operands[2]);
    switch (i->operation) {
    case ADD:
        return a + b;
    case MULTIPLY:
        return a * b;
    case XOR:
        return a ^ b;
    case AND:
        return a & b;
    case LESS:
        return a < b;
    case SELECT:
        return value_of(m, i->operands[3]) ? a : b;
    case ARGUMENT:
        return m->argument;
    default:
        return a;
    }
}

static void jump(machine *m, operand block) {
    require(block.number < m->code->line_count && m->code->labels[block.number], "block %u has no label", block.number);
    m->next = m->code->labels[block.number] - 1;
}

// A table's items stand just before its brx.idx, so it is run from the first of them.
static void jump_by_table(machine *m, const instruction *items) {
    uint32_t count = 0;
    while (items[count].operation == TABLE_ITEM)
        count++;
    assert_int_equal(items[count].operation, JUMP_INDEXED);
    uint32_t index = value_of(m, items[count].operands[0]);
    assert_true(index < count);
    jump(m, items[index].operands[0]);
}

trace interpreter_run(const interpreter *code, uint32_t argument) {
    machine m = {code, allocate(code->slot_count, sizeof *m.slots), .argument = argument};
    for (uint64_t steps = 0; m.trace.count < LONGEST_TRACE; steps++) {
        require(m.next < code->count && steps < (uint64_t)LONGEST_TRACE * code->count,
                "the code runs off its end, or forever");
        const instruction *i = &code->instructions[m.next++];
        if (i->operation == RETURN)
            break;
        if (i->operation == STORE)
            trace_add(&m.trace, value_of(&m, i->operands[0]));
        else if (i->operation == TABLE_ITEM)
            jump_by_table(&m, i);
        else if (i->operation == JUMP)
            jump(&m, i->operands[0]);
        else if (i->operation != JUMP_IF)
            m.slots[i->operands[0].number] = (struct slot){true, compute(&m, i)};
        else if (value_of(&m, i->operands[0]))
            jump(&m, i->operands[1]);
    }
    free(m.slots);
    return m.trace;
}
