// The syntax tree. Every name in it is already bound: to a value, to a slot of the running frame, or to a field.
#ifndef TABLEGEN_SYNTAX_TREE_H
#define TABLEGEN_SYNTAX_TREE_H

#include "tablegen/value.h"

typedef struct tg_expr tg_expr;
typedef struct tg_operator tg_operator;
typedef struct tg_statement tg_statement;

typedef VECTOR(tg_expr *) tg_exprs;

// A use of a class or a multiclass.
typedef struct tg_reference {
    const tg_template *template;
    tg_expr **arguments; // by parameter; NULL where the default stands
    slice where;
} tg_reference;

typedef enum tg_expr_kind {
    TG_EXPR_VALUE,    // a literal or a global
    TG_EXPR_WORD,     // a global after `#`: its `value` where lists are pasted, and else its `name`
    TG_EXPR_SLOT,     // NAME, a template argument, a local defvar or the variable of a foreach statement
    TG_EXPR_ITERATOR, // a variable of !foreach, !filter or !foldl
    TG_EXPR_FIELD,    // the field `name` of the record that is being built
    TG_EXPR_SELF,     // that record itself
    TG_EXPR_LIST,     // [a, b]
    TG_EXPR_BITS,     // {a, b}
    TG_EXPR_DAG,      // (a b:$name)
    TG_EXPR_INSTANCE, // Class<a, b>
    TG_EXPR_MEMBER,   // a.name
    TG_EXPR_RANGE,    // a...b, as a list
    TG_EXPR_INDICES,  // integers and lists of them, joined into one list
    TG_EXPR_BITS_OF,  // a{indices}
    TG_EXPR_SLICE,    // a[b]: an item if b is an integer, and a list if b is one
    TG_EXPR_PASTE,    // a # b # c
    TG_EXPR_OPERATOR, // !op<type>(a, b)
} tg_expr_kind;

struct tg_expr {
    tg_expr_kind kind;
    bool is_constant; // it depends on no variable, so its first result is kept in `value`
    const tg_value *value;
    slice where;
    tg_exprs operands;
    const tg_type *type; // that of a variable, or the one in angle brackets
    union {
        uint32_t slot;
        const tg_value **iterator; // where its operator keeps the present value
        const tg_symbol *name;
        const tg_value *const *names; // of a dag's operands
        const tg_reference *reference;
        const tg_operator *op;
    };
};

typedef enum tg_statement_kind {
    // Only in the body of a record.
    TG_INHERIT, // from `reference`
    TG_DECLARE, // `declaration` = `value`, if there is one
    TG_LET,     // `name`{`bits`, if any} = `value`
    // Anywhere.
    TG_DEFVAR, // `slot` = `value`
    TG_ASSERT, // `value`, `message`
    TG_DUMP,   // `message`
    // Only outside records.
    TG_DEF,     // named `value`, or anonymous; `body` holds its superclasses, the lets around it, and its own body
    TG_DEFM,    // named likewise; `body` holds an INHERIT for each multiclass, and `additions` the classes and lets
    TG_FOREACH, // `slot` = `value` in `body`
    TG_IF,      // `value` then `body` else `otherwise`
} tg_statement_kind;

typedef VECTOR(const tg_statement *) tg_block;

struct tg_statement {
    tg_statement_kind kind;
    slice where;
    tg_expr *value;
    tg_block body;
    union {
        const tg_reference *reference;
        const tg_declaration *declaration;
        struct {
            tg_symbol *name;
            tg_expr *bits;
        };
        uint32_t slot;
        tg_expr *message;
        tg_block additions;
        tg_block otherwise;
    };
};

typedef struct tg_parameter {
    const tg_symbol *name;
    const tg_type *type;
    tg_expr *fallback; // the default, if any
} tg_parameter;

enum { TG_NAME_SLOT, TG_FIRST_PARAMETER_SLOT };

// A class or a multiclass.
struct tg_template {
    tg_symbol *name;
    slice where;
    VECTOR(tg_parameter) parameters;
    tg_block body;
    uint32_t slot_count;
    uint32_t ancestor_count; // of a class, by every path
};

#endif
