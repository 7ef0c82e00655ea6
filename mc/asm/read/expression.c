// Reading expressions. What is known is folded as it is read, so only expressions over labels and later symbols make
// trees.
#include <inttypes.h>

#include "mc/asm/state.h"

// As GNU as has them, which is not as C does.
enum { NO_OPERATOR, LOGICAL_OR, LOGICAL_AND, COMPARISON, SUM, BITWISE, PRODUCT };

typedef struct infix {
    uint8_t precedence, op, length;
} infix;

static infix angle_operator(const char *p) {
    bool is_less = p[0] == '<';
    if (p[1] == p[0])
        return (infix){PRODUCT, is_less ? MC_SHIFT_LEFT : MC_SHIFT_RIGHT, 2};
    if (p[1] == '=')
        return (infix){COMPARISON, is_less ? MC_LESS_OR_EQUAL : MC_GREATER_OR_EQUAL, 2};
    if (is_less && p[1] == '>')
        return (infix){COMPARISON, MC_NOT_EQUAL, 2};
    return (infix){COMPARISON, is_less ? MC_LESS : MC_GREATER, 1};
}

static infix operator_at(const char *p) {
    switch (p[0]) {
    case '+':
        return (infix){SUM, MC_PLUS, 1};
    case '-':
        return (infix){SUM, MC_MINUS, 1};
    case '*':
        return (infix){PRODUCT, MC_MULTIPLY, 1};
    case '/':
        return (infix){p[1] == '/' ? NO_OPERATOR : PRODUCT, MC_DIVIDE, 1};
    case '%':
        return (infix){PRODUCT, MC_REMAINDER, 1};
    case '^':
        return (infix){BITWISE, MC_XOR, 1};
    case '&':
        return p[1] == '&' ? (infix){LOGICAL_AND, MC_LOGICAL_AND, 2} : (infix){BITWISE, MC_AND, 1};
    case '|':
        return p[1] == '|' ? (infix){LOGICAL_OR, MC_LOGICAL_OR, 2} : (infix){BITWISE, MC_OR, 1};
    case '!':
        return p[1] == '=' ? (infix){COMPARISON, MC_NOT_EQUAL, 2} : (infix){BITWISE, MC_OR_NOT, 1};
    case '=':
        return (infix){p[1] == '=' ? COMPARISON : NO_OPERATOR, MC_EQUAL, 2};
    case '<':
    case '>':
        return angle_operator(p);
    default:
        return (infix){NO_OPERATOR, 0, 0};
    }
}

const mc_expr *mc_expr_of(mc_assembler *as, mc_number number) {
    return number.expr ? number.expr : mc_constant(as->arena, number.value);
}

static mc_number tree(mc_assembler *as, slice where, const mc_expr *expr) {
    if (expr->depth > MC_MOST_DEPTH)
        mc_fail(&as->parser, where, "an expression can have at most %d operators over symbols that aren't known yet",
                MC_MOST_DEPTH);
    mc_charge(as, where, sizeof *expr);
    return (mc_number){.expr = expr};
}

static mc_number reference(mc_assembler *as, mc_symbol *symbol, unsigned variant) {
    symbol->is_referenced = true;
    return (mc_number){.expr = mc_reference(as->arena, symbol, variant)};
}

// The cursor is at '@'.
static unsigned parse_variant(mc_assembler *as) {
    const char *start = as->parser.p;
    while (*as->parser.p == '@')
        as->parser.p = ascii_skip(as->parser.p + 1, ASCII_WORD);
    slice text = mc_since(as, start);
    unsigned variant = as->target->find_variant(text);
    if (!variant)
        mc_fail(&as->parser, text, "unknown specifier '%.*s'", DIAG_ARG(text));
    return variant;
}

// For "(x + 4)@abs32@lo". Gives `expr` itself if it has no symbol that could take the variant.
static const mc_expr *with_variant(mc_assembler *as, const mc_expr *expr, unsigned variant) {
    if (expr->kind == MC_EXPR_SYMBOL && !expr->variant)
        return mc_reference(as->arena, expr->symbol, variant);
    if (expr->kind != MC_EXPR_ADD && expr->kind != MC_EXPR_BINARY)
        return expr;
    const mc_expr *base = with_variant(as, expr->base, variant);
    if (base == expr->base)
        return expr;
    return expr->kind == MC_EXPR_ADD ? mc_add(as->arena, base, expr->value)
                                     : mc_binary(as->arena, expr->op, base, expr->right);
}

static mc_number parse_trailing_variant(mc_assembler *as, mc_number number) {
    const char *start = as->parser.p;
    unsigned variant = parse_variant(as);
    const mc_expr *expr = number.expr ? with_variant(as, number.expr, variant) : NULL;
    if (expr == number.expr)
        mc_fail(&as->parser, mc_since(as, start), "a specifier needs a symbol before it");
    return (mc_number){.expr = expr};
}

// With arguments that are all known, the call is made now.
static mc_number make_call(mc_assembler *as, slice name, const mc_function *function, uint32_t first, uint16_t count) {
    const int64_t *values = as->argument_values.items + first;
    const mc_expr **exprs = as->argument_exprs.items + first;
    bool is_known = true;
    for (uint32_t i = 0; i < count; i++)
        is_known &= !exprs[i];
    if (is_known) {
        int64_t result;
        if (!function->apply(as->parser.object->target_data, values, count, &result))
            mc_fail(&as->parser, name, "'%s' has no result for these arguments", function->name);
        return (mc_number){.value = result};
    }
    for (uint32_t i = 0; i < count; i++)
        exprs[i] = mc_expr_of(as, (mc_number){values[i], exprs[i]});
    return tree(as, name, mc_call(as->arena, function, exprs, count));
}

// The cursor is at the parenthesis.
static NOINLINE mc_number parse_call(mc_assembler *as, slice name, const mc_function *function) {
    mc_parser *parser = &as->parser;
    uint32_t first = as->argument_values.count;
    parser->p++;
    do {
        mc_number argument = mc_parse_expression(parser);
        mc_charge(as, name, sizeof(mc_expr));
        vector_push(as->arena, &as->argument_values, argument.value);
        vector_push(as->arena, &as->argument_exprs, argument.expr);
    } while (mc_accept(parser, ','));
    mc_expect(parser, ')');

    uint32_t count = as->argument_values.count - first;
    if (count < function->least || count > function->most)
        mc_fail(parser, name, "'%s' takes %s%u arguments, not %u", function->name,
                function->least == function->most ? "" : "at most ", function->most, count);
    as->argument_values.count = as->argument_exprs.count = first;
    return make_call(as, name, function, first, (uint16_t)count);
}

// A chain of variables is evaluated again each time that a symbol below it is defined, which could go on for long.
static void settle(mc_assembler *as, slice name, mc_symbol *symbol) {
    mc_object *object = as->parser.object;
    mc_settle_variable(object, symbol);
    if (object->evaluation_steps > MC_MOST_STEPS)
        mc_give_up(&as->parser, name, "symbols that wait for later ones have taken more than %d steps to evaluate",
                   MC_MOST_STEPS);
}

static mc_number parse_named(mc_assembler *as) {
    mc_parser *parser = &as->parser;
    slice name = mc_parse_name(parser, "an expression");
    const char *next = ascii_skip(parser->p, ASCII_BLANK);
    const mc_function *function = *next == '(' ? as->target->find_function(parser, name) : NULL;
    if (function) {
        parser->p = next;
        return parse_call(as, name, function);
    }
    mc_symbol *symbol = slice_is(name, ".") ? mc_label_here(as, name) : mc_symbol_for(parser, name);
    if (*parser->p == '@')
        return reference(as, symbol, parse_variant(as));
    if (symbol->definition == MC_VARIABLE)
        settle(as, name, symbol);
    if (symbol->definition == MC_ABSOLUTE)
        return (mc_number){.value = (int64_t)symbol->value};
    return reference(as, symbol, MC_VARIANT_NONE);
}

static NOINLINE mc_number parse_unusual_number(mc_assembler *as) {
    const char *start = as->parser.p, *end = ascii_skip(start, ASCII_DIGIT);
    if ((*end == 'b' || *end == 'f') && !ascii_is(end[1], MC_NAME_CHARACTERS)) {
        as->parser.p = end + 1;
        mc_symbol *label = mc_find_numbered_label(as, slice_between(start, end), *end == 'f');
        return reference(as, label, end[1] == '@' ? parse_variant(as) : MC_VARIANT_NONE);
    }
    uint64_t value = mc_starts_float(start) ? mc_parse_float(as, sizeof(double)) : mc_parse_integer(as, NULL);
    return (mc_number){.value = (int64_t)value};
}

static ALWAYS_INLINE mc_number parse_number(mc_assembler *as) {
    int64_t value;
    const char *end = mc_scan_plain_integer(as->parser.p, &value);
    if (UNLIKELY(!end || ascii_is(*end, MC_NAME_CHARACTERS)))
        return parse_unusual_number(as);
    as->parser.p = end;
    return (mc_number){.value = value};
}

static mc_number parse_character(mc_assembler *as) {
    static const char letters[] = "bfnrt", meanings[] = "\b\f\n\r\t";
    const char *start = as->parser.p, *end = mc_end_of_character(start);
    if (!end)
        mc_fail(&as->parser, (slice){start, 1}, "expected one character between single quotes");
    char c = end[-2];
    const char *letter = start[1] == '\\' && c ? strchr(letters, c) : NULL;
    as->parser.p = end;
    return (mc_number){.value = letter ? meanings[letter - letters] : (signed char)c};
}

static mc_number parse_unary(mc_assembler *as, mc_operator op) {
    slice where = {as->parser.p++, 1};
    mc_number operand = mc_parse_primary(&as->parser);
    if (operand.expr)
        return tree(as, where, mc_unary(as->arena, op, operand.expr));
    mc_operate(op, operand.value, 0, &operand.value);
    return operand;
}

static NOINLINE mc_number parse_nested(mc_assembler *as) {
    mc_parser *parser = &as->parser;
    char first = *parser->p;
    switch (first) {
    case '(':
    case '[': {
        parser->p++;
        mc_number inner = mc_parse_expression(parser);
        mc_expect(parser, first == '(' ? ')' : ']');
        return inner;
    }
    case '+':
        parser->p++;
        return mc_parse_primary(parser);
    case '-':
        return parse_unary(as, MC_NEGATE);
    case '~':
        return parse_unary(as, MC_COMPLEMENT);
    case '!':
        return parse_unary(as, MC_NOT);
    case '\'':
        return parse_character(as);
    default:
        return first == '.' && mc_starts_float(parser->p) ? parse_unusual_number(as) : parse_named(as);
    }
}

static ALWAYS_INLINE mc_number parse_primary(mc_assembler *as) {
    mc_skip_blanks(&as->parser);
    if (ascii_is_digit(*as->parser.p))
        return parse_number(as);
    if (++as->nesting > MC_MOST_NESTING)
        mc_fail(&as->parser, mc_here(&as->parser), "an expression can be nested at most %d deep", MC_MOST_NESTING);
    mc_number number = parse_nested(as);
    as->nesting--;
    return number;
}

mc_number mc_parse_primary(mc_parser *parser) {
    return parse_primary(mc_assembler_of(parser));
}

// A difference stays one, since a target may tell "x - 4" from "x + -4".
static mc_number combine(mc_assembler *as, slice where, mc_operator op, mc_number left, mc_number right) {
    if (op == MC_PLUS && left.expr && !right.expr)
        return tree(as, where, mc_add(as->arena, left.expr, right.value));
    if (left.expr || right.expr)
        return tree(as, where, mc_binary(as->arena, op, mc_expr_of(as, left), mc_expr_of(as, right)));
    if (!mc_operate(op, left.value, right.value, &left.value))
        mc_fail(&as->parser, where, "this divides by zero");
    return left;
}

// What most operands have just after them, so that no operator need be looked for.
static bool is_closer(char c) {
    return c == ',' || c == '\n' || c == ')' || c == ':' || c == ']';
}

// Takes the operators that bind tighter than `loosest`, and leaves the cursor just after the last operand.
static mc_number parse_operators(mc_assembler *as, mc_number left, unsigned loosest) {
    mc_parser *parser = &as->parser;
    for (;;) {
        const char *operand_end = parser->p;
        mc_skip_blanks(parser);
        infix next = operator_at(parser->p);
        if (next.precedence <= loosest) {
            parser->p = operand_end;
            return left;
        }
        slice where = {parser->p, next.length};
        parser->p += next.length;
        mc_number right = parse_primary(as);
        if (next.precedence < PRODUCT && !is_closer(*parser->p))
            right = parse_operators(as, right, next.precedence);
        left = combine(as, where, next.op, left, right);
        if (is_closer(*parser->p))
            return left;
    }
}

mc_number mc_parse_expression(mc_parser *parser) {
    mc_assembler *as = mc_assembler_of(parser);
    mc_number number = parse_primary(as);
    if (is_closer(*parser->p))
        return number;
    number = parse_operators(as, number, NO_OPERATOR);
    return UNLIKELY(*parser->p == '@') ? parse_trailing_variant(as, number) : number;
}

int64_t mc_parse_absolute(mc_parser *parser) {
    mc_skip_blanks(parser);
    const char *start = parser->p;
    mc_number number = mc_parse_expression(parser);
    if (number.expr && !mc_resolve_absolute(parser->object, number.expr, &number.value))
        mc_fail(parser, slice_between(start, parser->p), "this must be a number, but %s",
                mc_explain_unresolved(parser->object, number.expr).data);
    return number.value;
}

int64_t mc_parse_in_range(mc_parser *parser, const char *what, int64_t least, int64_t most) {
    mc_skip_blanks(parser);
    const char *start = parser->p;
    int64_t value = mc_parse_absolute(parser);
    if (value < least || value > most)
        mc_fail(parser, slice_between(start, parser->p), "%s must be from %" PRId64 " to %" PRId64 ", not %" PRId64,
                what, least, most, value);
    return value;
}

uint32_t mc_parse_alignment(mc_parser *parser) {
    mc_skip_blanks(parser);
    const char *start = parser->p;
    uint32_t alignment = (uint32_t)mc_parse_in_range(parser, "the alignment", 0, MC_MOST_ALIGNMENT);
    if (alignment && !number_is_power_of_two(alignment))
        mc_fail(parser, slice_between(start, parser->p), "the alignment must be a power of two, not %u", alignment);
    return MAX(alignment, 1);
}
