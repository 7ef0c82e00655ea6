// Constants. One may refer to any other of its block, so each first holds its operands' numbers; at the block's end
// they are put in place and checked, as the text reader checks them.
#include "ir/bitcode/reader.h"

#include "support/number.h"

enum {
    SET_TYPE = 1,
    ZERO = 2,
    UNDEF = 3,
    INTEGER = 4,
    WIDE_INTEGER = 5,
    FLOAT = 6,
    AGGREGATE = 7,
    STRING = 8,
    TERMINATED_STRING = 9,
    BINARY = 10,
    CAST = 11,
    OLD_GEP = 12,
    SELECT = 13,
    EXTRACT = 14,
    INSERT = 15,
    SHUFFLE = 16,
    COMPARISON = 17,
    WIDENING_SHUFFLE = 19,
    INBOUNDS_GEP = 20,
    DATA = 22,
    OLDER_ASSEMBLY = 23,
    INDEXED_GEP = 24,
    UNARY = 25,
    POISON = 26,
    LOCAL_EQUIVALENT = 27,
    OLD_ASSEMBLY = 28,
    NO_CFI = 29,
    ASSEMBLY = 30,
    RANGED_GEP = 31,
    GEP = 32,
};

enum { HEAVIEST = 1 << 26 }; // constants share operands, but whoever walks one meets each use

ir_op bc_binary_op(const bc_reader *r, uint64_t field, const ir_type *type) {
    static const uint8_t floats[] = {IR_FADD, IR_FSUB, IR_FMUL, 0, IR_FDIV, 0, IR_FREM};
    ir_type_kind kind = ir_lane_type(type)->kind;
    if (kind == IR_TYPE_INTEGER ? field > IR_XOR - IR_ADD : field >= COUNT_OF(floats) || !floats[field])
        bc_fail(&r->stream, "an operator is unknown");
    return kind == IR_TYPE_INTEGER ? IR_ADD + (ir_op)field : floats[field];
}

ir_op bc_cast_op(const bc_reader *r, uint64_t field) {
    enum { POINTER_TO_ADDRESS = IR_ADDRSPACECAST - IR_TRUNC + 1 };
    if (field > POINTER_TO_ADDRESS)
        bc_fail(&r->stream, "a cast is unknown");
    return field == POINTER_TO_ADDRESS ? IR_PTRTOINT : IR_TRUNC + (ir_op)field;
}

ir_op bc_comparison_op(const bc_reader *r, uint64_t field) {
    enum { FIRST_OF_INTEGERS = 32 };
    if (field > IR_FTRUE - IR_FFALSE && field - FIRST_OF_INTEGERS > IR_SLE - IR_EQ)
        bc_fail(&r->stream, "a predicate is unknown");
    return field < FIRST_OF_INTEGERS ? IR_FFALSE + (ir_op)field : IR_EQ + (ir_op)(field - FIRST_OF_INTEGERS);
}

// Numbers

// Its words are the rest of the record, which has none for zero.
static void read_number(bc_stream *s, ir_constant *c, bool is_signed) {
    uint32_t bits = c->type->bits, count = (bits + 63) / 64;
    if (!bits || c->type->kind == IR_TYPE_POINTER)
        bc_fail(s, "a number has a type that holds none");
    uint64_t *words = count == 1 ? &c->word : arena_array(s->arena, uint64_t, count);
    bool is_short = s->code == INTEGER;
    for (uint32_t i = 0; i < count; i++)
        words[i] = is_short && i ? (uint64_t)((int64_t)words[0] >> 63)
                   : is_signed   ? bc_signed(bc_take_optional(s))
                                 : bc_take_optional(s);
    words[count - 1] = number_low_bits(words[count - 1], (bits - 1) % 64 + 1);
    c->kind = IR_CONSTANT_NUMBER;
    if (count > 1)
        c->words = words;
}

static ir_constant *new_operands(bc_stream *s, ir_constant *c, ir_constant_kind kind, uint32_t count) {
    ir_constant *operands = arena_array(s->arena, ir_constant, count);
    c->kind = kind;
    c->operands = operands;
    c->operand_count = count;
    return operands;
}

// A vector that has the number of the record in each lane.
static void read_scalar_or_splat(bc_stream *s, ir_constant *c, bool is_signed) {
    if (c->type->kind == IR_TYPE_VECTOR) {
        ir_constant *lane = new_operands(s, c, IR_CONSTANT_SPLAT, 1);
        lane->type = c->type->element;
        c = lane;
    }
    read_number(s, c, is_signed);
}

static void read_data(bc_stream *s, ir_constant *c) {
    const ir_type *type = c->type;
    uint32_t count = s->fields.count + (s->code == TERMINATED_STRING);
    if ((type->kind != IR_TYPE_ARRAY && type->kind != IR_TYPE_VECTOR) || type->count != count ||
        type->element->bits > 64)
        bc_fail(s, "a list of numbers doesn't fit its type");
    if (type->kind == IR_TYPE_ARRAY && type->element->bits == 8) {
        c->kind = IR_CONSTANT_BYTES;
        c->bytes = (const uint8_t *)bc_take_text(s, s->fields.count).data;
        return;
    }
    ir_constant *elements = new_operands(s, c, IR_CONSTANT_AGGREGATE, count);
    for (uint32_t i = 0; i < count; i++) {
        elements[i].type = type->element;
        read_number(s, &elements[i], false);
    }
}

// Constants with operands. Until it is resolved, an operand has no type, and its word is a value's number.

// `layout` has a letter for each field: 'v' for a value, and any other to skip one.
static void read_operands(bc_stream *s, ir_constant *c, ir_op op, const char *layout) {
    c->op = (uint8_t)op;
    ir_constant *operands = new_operands(s, c, ir_kind_of_expression(op), ir_expression_operand_count(op));
    for (s->next_field = 0; *layout; layout++) {
        uint64_t field = bc_take(s);
        if (*layout == 'v')
            operands++->word = field;
    }
}

static void read_element_pointer(bc_reader *r, ir_constant *c) {
    enum { FLAGS_AND_RANGE = 4 };
    bc_stream *s = &r->stream;
    ir_type *indexed_type = bc_type(r, bc_take(s));
    for (int skipped = s->code == RANGED_GEP ? FLAGS_AND_RANGE : s->code == GEP || s->code == INDEXED_GEP; skipped--;)
        bc_take(s);
    ir_constant *operands = new_operands(s, c, IR_CONSTANT_ELEMENT_POINTER, MAX(bc_fields_left(s) / 2, 1));
    c->op = IR_GETELEMENTPTR;
    c->indexed_type = indexed_type;
    for (uint32_t i = 0; i < c->operand_count; i++) {
        bc_take(s);
        operands[i].word = bc_take(s);
    }
}

static void read_constant(bc_reader *r, ir_constant *c) {
    bc_stream *s = &r->stream;
    switch (s->code) {
    case ZERO:
        if (c->type->bits && c->type->kind != IR_TYPE_POINTER)
            read_number(s, c, false);
        return;
    case UNDEF:
    case POISON:
        c->kind = IR_CONSTANT_UNDEFINED;
        return;
    case INTEGER:
    case WIDE_INTEGER:
    case FLOAT:
        read_scalar_or_splat(s, c, s->code != FLOAT);
        return;
    case STRING:
    case TERMINATED_STRING:
    case DATA:
        read_data(s, c);
        return;
    case AGGREGATE:
        for (ir_constant *operand = new_operands(s, c, IR_CONSTANT_AGGREGATE, s->fields.count); bc_fields_left(s);)
            operand++->word = bc_take(s);
        return;
    case OLD_GEP:
    case INBOUNDS_GEP:
    case INDEXED_GEP:
    case RANGED_GEP:
    case GEP:
        read_element_pointer(r, c);
        return;
        // clang-format off
    case BINARY: read_operands(s, c, bc_binary_op(r, bc_field(s, 0), c->type), "-vv"); return;
    case UNARY: read_operands(s, c, IR_FNEG, "-v"); return;
    case CAST: read_operands(s, c, bc_cast_op(r, bc_field(s, 0)), "--v"); return;
    case COMPARISON: read_operands(s, c, bc_comparison_op(r, bc_field(s, 3)), "-vv"); return;
    case SELECT: read_operands(s, c, IR_SELECT, "vvv"); return;
    case EXTRACT: read_operands(s, c, IR_EXTRACTELEMENT, "-v-v"); return;
    case INSERT: read_operands(s, c, IR_INSERTELEMENT, "vv-v"); return;
    case SHUFFLE: read_operands(s, c, IR_SHUFFLEVECTOR, "vvv"); return;
    case WIDENING_SHUFFLE: read_operands(s, c, IR_SHUFFLEVECTOR, "-vvv"); return;
    case LOCAL_EQUIVALENT: case NO_CFI: read_operands(s, c, IR_BITCAST, "-v"); return;
        // clang-format on
    default:
        c->kind = IR_CONSTANT_OTHER;
    }
}

static bc_value read_assembly(bc_stream *s) {
    if (s->code == ASSEMBLY)
        bc_take(s);
    ir_call *call = arena_new(s->arena, ir_call);
    bool has_effects = bc_take(s) & 1;
    call->name = bc_take_text(s, bc_take(s));
    call->constraints = bc_take_text(s, bc_take(s));
    return (bc_value){.assembly = call, .has_effects = has_effects};
}

// Resolving

static bc_value *constant_entry(const bc_reader *r, uint64_t number) {
    bc_value *entry = bc_find_value(r, number);
    if (!entry || !entry->constant)
        bc_fail(&r->stream, "a constant is not defined");
    return entry;
}

const ir_constant *bc_constant(const bc_reader *r, uint64_t number) {
    return constant_entry(r, number)->constant;
}

static bool has_right_elements(const ir_constant *c) {
    bool is_right = ir_type_has_elements(c->type) && c->type->count == c->operand_count;
    for (uint32_t i = 0; is_right && i < c->operand_count; i++)
        is_right = ir_types_equal(c->operands[i].type, ir_element_type(c->type, i));
    return is_right;
}

static void resolve(const bc_reader *r, bc_value *entry, unsigned depth) {
    if (entry->height)
        return;
    ir_constant *c = entry->constant, *operands = c->operand_count ? (ir_constant *)c->operands : NULL;
    uint32_t height = 0;
    uint64_t weight = 1 + (uint64_t)c->operand_count;
    for (uint32_t i = 0; i < c->operand_count && depth < IR_DEEPEST_NESTING; i++) {
        if (operands[i].type)
            continue;
        bc_value *operand = constant_entry(r, operands[i].word);
        resolve(r, operand, depth + 1);
        operands[i] = *operand->constant;
        height = MAX(height, operand->height);
        weight += operand->weight - 1;
    }
    if (MAX(depth, height) >= IR_DEEPEST_NESTING || weight > HEAVIEST)
        bc_fail(&r->stream, "a constant contains itself, is nested more than 256 deep, or has more than 2^26 parts");
    if (c->kind == IR_CONSTANT_AGGREGATE && !has_right_elements(c))
        bc_fail(&r->stream, "an aggregate's elements don't fit its type");
    entry->height = height + 1;
    entry->weight = (uint32_t)weight;
}

void bc_read_constants(bc_reader *r) {
    bc_stream *s = &r->stream;
    ir_type *type = (ir_type *)ir_i32;
    uint32_t first = r->values.count;
    for (bc_block block = bc_enter(s, BC_CONSTANT_BLOCK); bc_next_record(s, &block);) {
        if (s->code == SET_TYPE) {
            type = bc_type(r, bc_take(s));
            continue;
        }
        bc_value entry = {0};
        if (s->code == ASSEMBLY || s->code == OLD_ASSEMBLY || s->code == OLDER_ASSEMBLY) {
            entry = read_assembly(s);
        } else {
            *(entry.constant = arena_alloc(s->arena, sizeof *entry.constant)) = (ir_constant){.type = type};
            read_constant(r, entry.constant);
            entry.height = entry.weight =
                !entry.constant->operand_count && entry.constant->kind != IR_CONSTANT_AGGREGATE;
        }
        vector_push(s->arena, &r->values, entry);
    }
    for (uint32_t i = first; i < r->values.count; i++)
        if (r->values.items[i].constant)
            resolve(r, &r->values.items[i], 0);
}
