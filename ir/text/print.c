// Printing a module from its model, as the first document of a MIR file: all that lowering reads, and nothing else.
#include "ir/text/text.h"

#include "ir/op.h"
#include "support/text/ascii.h"

enum { ANNOTATION_DEPTH = 3 }; // the list, an annotation, and a list in that

typedef struct printer {
    const ir_module *module;
    buffer *out;
    map numbers;                   // of named types, by their addresses; linked modules may reuse a name
    VECTOR(const ir_type *) named; // in the order of those
} printer;

static void print_string(buffer *out, slice text) {
    buffer_char(out, '"');
    for (size_t i = 0; i < text.size; i++) {
        char c = text.data[i];
        if (ascii_is_printable(c) && c != '"' && c != '\\') {
            buffer_char(out, c);
        } else {
            buffer_char(out, '\\');
            buffer_hex(out, (uint8_t)c, 2, NUMBER_UPPER);
        }
    }
    buffer_char(out, '"');
}

void ll_print_name(buffer *out, char sigil, slice name, bool is_unnamed) {
    bool is_plain = name.size && (is_unnamed || !ascii_is_digit(name.data[0])) && slice_is_all(name, ASCII_NAME);
    buffer_char(out, sigil);
    if (is_plain)
        buffer_write(out, name);
    else
        print_string(out, name);
}

// Types

static const char float_names[][8] = {
    [IEEE_HALF] = "half", [IEEE_BFLOAT] = "bfloat", [IEEE_SINGLE] = "float", [IEEE_DOUBLE] = "double"};

static void print_address_space(buffer *out, uint32_t space) {
    if (space)
        buffer_printf(out, " addrspace(%u)", space);
}

static const char *opener_of(const ir_type *type) {
    return type->kind == IR_TYPE_ARRAY ? "[" : type->kind == IR_TYPE_VECTOR ? "<" : type->is_packed ? "<{" : "{";
}

static const char *closer_of(const ir_type *type) {
    return type->kind == IR_TYPE_ARRAY ? "]" : type->kind == IR_TYPE_VECTOR ? ">" : type->is_packed ? "}>" : "}";
}

static void print_type(printer *p, const ir_type *type);

static void print_elements(printer *p, const ir_type *type) {
    buffer_string(p->out, opener_of(type));
    if (type->kind != IR_TYPE_STRUCT)
        buffer_printf(p->out, "%llu x ", (unsigned long long)type->count);
    for (uint64_t i = 0; i < (type->kind == IR_TYPE_STRUCT ? type->count : 1); i++) {
        buffer_string(p->out, i ? ", " : "");
        print_type(p, ir_element_type(type, i));
    }
    buffer_string(p->out, closer_of(type));
}

static void print_type(printer *p, const ir_type *type) {
    if (type->name.size || type->kind == IR_TYPE_UNSIZED) {
        arena *a = p->module->arena;
        slice key = {(const char *)&type, sizeof type};
        if (!map_get(&p->numbers, key)) {
            *map_slot(&p->numbers, a, arena_copy(a, key)) = (void *)arena_printf(a, "%%t%u", p->named.count).data;
            vector_push(a, &p->named, type);
        }
        buffer_string(p->out, map_get(&p->numbers, key));
    } else if (ir_type_has_elements(type)) {
        print_elements(p, type);
    } else if (type->kind == IR_TYPE_POINTER) {
        buffer_literal(p->out, "ptr");
        print_address_space(p->out, type->address_space);
    } else if (type->kind == IR_TYPE_INTEGER) {
        buffer_printf(p->out, "i%u", type->bits);
    } else {
        buffer_string(p->out, type->kind == IR_TYPE_FLOAT  ? float_names[type->format]
                              : type->kind == IR_TYPE_VOID ? "void"
                              : type->bits == 128          ? "fp128"
                                                           : "x86_fp80");
    }
}

// Printing one may name more.
static void print_named_types(printer *p) {
    for (uint32_t i = 0; i < p->named.count; i++) {
        buffer_printf(p->out, "  %%t%u = type ", i);
        if (ir_type_has_elements(p->named.items[i]))
            print_elements(p, p->named.items[i]);
        else
            buffer_literal(p->out, "opaque");
        buffer_char(p->out, '\n');
    }
}

// Constants

static void print_float_bits(buffer *out, ieee_format format, uint64_t bits) {
    buffer_string(out, format == IEEE_HALF ? "0xH" : format == IEEE_BFLOAT ? "0xR" : "0x");
    buffer_hex(out, format == IEEE_SINGLE ? ieee_widen_single((uint32_t)bits) : bits, ieee_width(format) == 16 ? 4 : 16,
               NUMBER_UPPER);
}

void ll_print_float(buffer *out, ieee_format format, uint64_t bits) {
    buffer_printf(out, "%s ", float_names[format]);
    print_float_bits(out, format, bits);
}

static void print_number(buffer *out, const ir_constant *c) {
    uint32_t bits = c->type->bits;
    if (c->type->kind == IR_TYPE_FLOAT) {
        print_float_bits(out, c->type->format, c->word);
    } else if (bits <= 64) {
        buffer_unsigned(out, c->word);
    } else {
        buffer_string(out, c->type->kind == IR_TYPE_INTEGER ? "u0x" : "f0x");
        for (uint32_t i = (bits + 63) / 64; i-- > 0;)
            buffer_hex(out, c->words[i], (MIN(bits - 64 * i, 64) + 3) / 4, NUMBER_UPPER);
    }
}

static void print_constant(printer *p, const ir_constant *c);

static void print_operands(printer *p, const ir_constant *c) {
    for (uint32_t i = 0; i < c->operand_count; i++) {
        buffer_string(p->out, i ? ", " : "");
        print_constant(p, &c->operands[i]);
    }
}

static void print_expression(printer *p, const ir_constant *c) {
    buffer_printf(p->out, "%s (", c->kind == IR_CONSTANT_SPLAT ? "splat" : ir_op_name(c->op));
    if (c->kind == IR_CONSTANT_ELEMENT_POINTER) {
        print_type(p, c->indexed_type);
        buffer_literal(p->out, ", ");
    }
    print_operands(p, c);
    if (ir_is_cast(c->op)) {
        buffer_literal(p->out, " to ");
        print_type(p, c->type);
    }
    buffer_char(p->out, ')');
}

static void print_constant(printer *p, const ir_constant *c) {
    buffer *out = p->out;
    print_type(p, c->type);
    buffer_char(out, ' ');
    if (c->kind == IR_CONSTANT_GLOBAL) {
        ll_print_name(out, '@', c->global->name, c->global->is_unnamed);
    } else if (c->kind == IR_CONSTANT_NUMBER) {
        print_number(out, c);
    } else if (c->kind == IR_CONSTANT_BYTES) {
        buffer_char(out, 'c');
        print_string(out, (slice){(const char *)c->bytes, c->type->count});
    } else if (c->kind == IR_CONSTANT_AGGREGATE) {
        buffer_string(out, opener_of(c->type));
        print_operands(p, c);
        buffer_string(out, closer_of(c->type));
    } else if (c->operand_count) {
        print_expression(p, c);
    } else {
        buffer_string(out, c->kind == IR_CONSTANT_ZERO ? "zeroinitializer" : "undef");
    }
}

// Globals

static const char *linkage_of(const ir_global *global) {
    static const char words[][24] = {
        [IR_LINKAGE_INTERNAL] = "internal ",  [IR_LINKAGE_PRIVATE] = "private ",
        [IR_LINKAGE_WEAK] = "weak ",          [IR_LINKAGE_EXTERN_WEAK] = "extern_weak ",
        [IR_LINKAGE_COMMON] = "common ",      [IR_LINKAGE_AVAILABLE_EXTERNALLY] = "available_externally ",
        [IR_LINKAGE_APPENDING] = "appending "};
    bool is_declared =
        global->kind == IR_GLOBAL_VARIABLE && !global->is_defined && global->linkage == IR_LINKAGE_EXTERNAL;
    return is_declared ? "external " : words[global->linkage];
}

static void print_variable(printer *p, const ir_global *variable) {
    buffer *out = p->out;
    buffer_literal(out, "  ");
    ll_print_name(out, '@', variable->name, variable->is_unnamed);
    buffer_printf(out, " = %s", linkage_of(variable));
    if (variable->kind == IR_GLOBAL_ALIAS) {
        buffer_literal(out, "alias i8, ");
    } else {
        if (variable->address_space)
            buffer_printf(out, "addrspace(%u) ", variable->address_space);
        buffer_string(out, variable->is_constant ? "constant " : "global ");
    }
    if (variable->initialiser)
        print_constant(p, variable->initialiser);
    else
        print_type(p, variable->type);
    buffer_string(out, variable->is_compiler_data ? ", section \"llvm.metadata\"" : "");
    if (variable->alignment)
        buffer_printf(out, ", align %u", variable->alignment);
    buffer_char(out, '\n');
}

static void print_parameter_attributes(printer *p, const ir_parameter *parameter) {
    if (parameter->by_value) {
        buffer_literal(p->out, " byval(");
        print_type(p, parameter->by_value);
        buffer_char(p->out, ')');
    }
    if (parameter->alignment)
        buffer_printf(p->out, " align %u", parameter->alignment);
    if (parameter->stack_alignment)
        buffer_printf(p->out, " alignstack(%u)", parameter->stack_alignment);
}

static void print_signature(printer *p, const ir_global *function, bool is_defined) {
    buffer *out = p->out;
    buffer_printf(out, "  %s %s", is_defined ? "define" : "declare",
                  is_defined || !function->is_defined ? linkage_of(function) : "");
    if (function->is_kernel || function->convention.size)
        buffer_printf(out, "%.*s ", SLICE_ARG(function->is_kernel ? SLICE("ptx_kernel") : function->convention));
    out->size--;
    print_parameter_attributes(p, &function->result);
    buffer_char(out, ' ');
    print_type(p, function->result.type);
    buffer_char(out, ' ');
    ll_print_name(out, '@', function->name, function->is_unnamed);
    buffer_char(out, '(');
    for (uint32_t i = 0; i < function->parameter_count; i++) {
        buffer_string(out, i ? ", " : "");
        print_type(p, function->parameters[i].type);
        print_parameter_attributes(p, &function->parameters[i]);
    }
    buffer_string(out, !function->is_variadic ? ")" : function->parameter_count ? ", ...)" : "...)");
}

// `overriding` may be NULL.
static void print_attributes(buffer *out, const ir_attributes *attributes, const ir_attributes *overriding) {
    buffer_string(out, attributes->is_noreturn ? " noreturn" : "");
    vector_for_each (attribute, &attributes->strings) {
        if (overriding && ir_find_attribute(overriding, attribute->key))
            continue;
        buffer_char(out, ' ');
        print_string(out, attribute->key);
        buffer_char(out, '=');
        print_string(out, attribute->value);
    }
}

static void print_function(printer *p, const ir_global *function) {
    buffer *out = p->out;
    const ir_module *module = p->module;
    bool is_defined = module->has_bodies ? function->has_machine_code : function->is_defined;
    print_signature(p, function, is_defined);
    print_attributes(out, function->attributes, module->has_bodies ? &module->built_attributes : NULL);
    buffer_string(out, module->built_attributes.strings.count ? " #0" : "");
    if (function->subprogram && is_defined)
        buffer_printf(out, " !dbg !%u", function->subprogram->number);
    if (is_defined) {
        buffer_literal(out, " { ret ");
        print_type(p, function->result.type);
        buffer_string(out, function->result.type->kind == IR_TYPE_VOID ? " }" : " poison }");
    }
    buffer_char(out, '\n');
}

// Metadata

// In a module that was built, tuples have numbers; in one that was read they are written in place, to that depth.
static void print_tuple(printer *p, const ir_node *tuple, unsigned depth) {
    buffer *out = p->out;
    buffer_literal(out, "!{");
    vector_for_each (operand, &tuple->operands) {
        buffer_string(out, operand == tuple->operands.items ? "" : ", ");
        if (operand->node && !p->module->has_bodies && operand->node->is_numbered) {
            buffer_printf(out, "!%u", operand->node->number);
        } else if (ir_node_is(operand->node, IR_NODE_TUPLE) && depth > 1) {
            print_tuple(p, operand->node, depth - 1);
        } else if (operand->constant) {
            print_constant(p, operand->constant);
        } else if (operand->string.data) {
            buffer_char(out, '!');
            print_string(out, operand->string);
        } else {
            buffer_literal(out, "null");
        }
    }
    buffer_char(out, '}');
}

static void print_field(buffer *out, const char *key, const ir_node *node) {
    if (node) {
        buffer_printf(out, ", %s: ", key);
        ll_print_location(out, node);
    }
}

static void print_debug_node(buffer *out, const ir_node *node) {
    static const char emissions[][20] = {[IR_EMIT_NOTHING] = "NoDebug",
                                         [IR_EMIT_DIRECTIVES_ONLY] = "DebugDirectivesOnly",
                                         [IR_EMIT_LINE_TABLES] = "LineTablesOnly",
                                         [IR_EMIT_FULL_DEBUG] = "FullDebug"};
    if (node->kind == IR_NODE_FILE) {
        buffer_literal(out, "!DIFile(directory: \"\", filename: ");
        print_string(out, node->path);
        buffer_char(out, ')');
        return;
    }
    if (node->kind == IR_NODE_UNIT)
        buffer_printf(out, "distinct !DICompileUnit(language: DW_LANG_C, emissionKind: %s", emissions[node->emission]);
    else if (node->kind == IR_NODE_SUBPROGRAM)
        buffer_printf(out, "distinct !DISubprogram(spFlags: DISPFlagDefinition, scopeLine: %u", node->line);
    else if (ir_node_is_scope(node))
        buffer_literal(out, "!DILexicalBlockFile(discriminator: 0");
    else
        buffer_printf(out, "!DILocation(line: %u, column: %u", node->line, node->column);
    if (node->name.size) {
        buffer_literal(out, ", name: ");
        print_string(out, node->name);
    }
    print_field(out, "scope", node->scope);
    print_field(out, "inlinedAt", node->inlined_at);
    print_field(out, "file", node->file);
    print_field(out, "unit", node->unit);
    buffer_char(out, ')');
}

void ll_print_location(buffer *out, const ir_node *location) {
    if (location->is_numbered)
        buffer_printf(out, "!%u", location->number);
    else
        print_debug_node(out, location);
}

static void print_metadata(printer *p) {
    buffer *out = p->out;
    for (const map_entry *entry = map_first(&p->module->named_nodes); entry; entry = map_next(entry)) {
        if (p->module->has_bodies && !slice_is(map_key(entry), "nvvm.annotations") &&
            !slice_is(map_key(entry), IR_SELECTED_MARK))
            continue;
        buffer_printf(out, "  !%.*s = ", SLICE_ARG(map_key(entry)));
        print_tuple(p, map_value(entry), ANNOTATION_DEPTH);
        buffer_char(out, '\n');
    }
    vector_for_each (node, &p->module->built_nodes) {
        buffer_printf(out, "  !%u = ", (*node)->number);
        if ((*node)->kind == IR_NODE_TUPLE)
            print_tuple(p, *node, ANNOTATION_DEPTH);
        else
            print_debug_node(out, *node);
        buffer_char(out, '\n');
    }
}

// The module

static void print_setting(buffer *out, const char *words, slice value) {
    buffer_string(out, words);
    print_string(out, value);
    buffer_char(out, '\n');
}

static void print_definitions(printer *p) {
    const ir_module *module = p->module;
    vector_for_each (global, &module->globals) {
        if ((*global)->kind == IR_GLOBAL_FUNCTION)
            print_function(p, *global);
        else if ((*global)->kind != IR_GLOBAL_UNDEFINED)
            print_variable(p, *global);
    }
    if (module->built_attributes.strings.count) {
        buffer_literal(p->out, "  attributes #0 = {");
        print_attributes(p->out, &module->built_attributes, NULL);
        buffer_literal(p->out, " }\n");
    }
    print_metadata(p);
}

// Types come before the constants that have them, so a first pass only finds them.
void ll_print_module(const ir_module *module, buffer *out) {
    printer p = {.module = module, .out = out};
    print_setting(out, "  target triple = ", module->triple);
    if (module->layout_text.size)
        print_setting(out, "  target datalayout = ", module->layout_text);
    vector_for_each (line, &module->assembly)
        print_setting(out, "  module asm ", *line);
    size_t start = out->size;
    print_definitions(&p);
    if (!p.named.count)
        return;
    out->size = start;
    print_named_types(&p);
    print_definitions(&p);
}
