// Printing the IR module. It is made from the model only for a module that was built, so this covers what the builder
// can make.
#include "mir/print/print.h"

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

void mir_print_name(buffer *out, char sigil, slice name, bool is_unnamed) {
    bool is_plain = name.size && (is_unnamed || !ascii_is_digit(name.data[0])) && slice_is_all(name, ASCII_NAME);
    buffer_char(out, sigil);
    if (is_plain)
        buffer_write(out, name);
    else
        print_string(out, name);
}

static const char *const float_names[] = {
    [IEEE_HALF] = "half", [IEEE_BFLOAT] = "bfloat", [IEEE_SINGLE] = "float", [IEEE_DOUBLE] = "double"};

void mir_print_float(buffer *out, ieee_format format, uint64_t bits) {
    buffer_string(out, float_names[format]);
    buffer_string(out, format == IEEE_HALF ? " 0xH" : format == IEEE_BFLOAT ? " 0xR" : " 0x");
    buffer_hex(out, format == IEEE_SINGLE ? ieee_widen_single((uint32_t)bits) : bits, ieee_width(format) == 16 ? 4 : 16,
               NUMBER_UPPER);
}

static void print_address_space(buffer *out, uint32_t space) {
    if (space)
        buffer_printf(out, " addrspace(%u)", space);
}

static void print_type(buffer *out, const ir_type *type) {
    if (type->kind == IR_TYPE_ARRAY) {
        buffer_printf(out, "[%llu x ", (unsigned long long)type->count);
        print_type(out, type->element);
        buffer_char(out, ']');
    } else if (type->kind == IR_TYPE_POINTER) {
        buffer_literal(out, "ptr");
        print_address_space(out, type->address_space);
    } else if (type->kind == IR_TYPE_INTEGER) {
        buffer_printf(out, "i%u", type->bits);
    } else {
        buffer_string(out, type->kind == IR_TYPE_FLOAT ? float_names[type->format] : "void");
    }
}

static void print_constant(buffer *out, const ir_constant *c) {
    print_type(out, c->type);
    buffer_char(out, ' ');
    if (c->kind == IR_CONSTANT_GLOBAL) {
        mir_print_name(out, '@', c->global->name, false);
    } else if (c->kind == IR_CONSTANT_NUMBER) {
        buffer_unsigned(out, c->word);
    } else if (c->kind == IR_CONSTANT_BYTES) {
        buffer_char(out, 'c');
        print_string(out, (slice){(const char *)c->bytes, c->type->count});
    } else {
        buffer_string(out, c->kind == IR_CONSTANT_ZERO ? "zeroinitializer" : "undef");
    }
}

static void print_variable(buffer *out, const ir_global *variable) {
    buffer_literal(out, "  ");
    mir_print_name(out, '@', variable->name, false);
    buffer_string(out, !variable->is_defined ? " = external" : ir_is_local(variable) ? " = internal" : " =");
    print_address_space(out, variable->address_space);
    buffer_literal(out, " global ");
    if (variable->initialiser)
        print_constant(out, variable->initialiser);
    else
        print_type(out, variable->type);
    if (variable->alignment)
        buffer_printf(out, ", align %u", variable->alignment);
    buffer_char(out, '\n');
}

static void print_signature(buffer *out, const ir_global *function) {
    buffer_string(out, function->is_defined ? "  define " : "  declare ");
    buffer_string(out, ir_is_local(function) ? "internal " : "");
    if (function->convention.size)
        buffer_printf(out, "%.*s ", SLICE_ARG(function->convention));
    else if (function->is_kernel)
        buffer_literal(out, "ptx_kernel ");
    print_type(out, function->result.type);
    buffer_char(out, ' ');
    mir_print_name(out, '@', function->name, false);
    buffer_char(out, '(');
    for (uint32_t i = 0; i < function->parameter_count; i++) {
        buffer_string(out, i ? ", " : "");
        print_type(out, function->parameters[i].type);
        if (function->parameters[i].stack_alignment)
            buffer_printf(out, " alignstack(%u)", function->parameters[i].stack_alignment);
    }
    buffer_char(out, ')');
}

static void print_attributes(buffer *out, const ir_attributes *attributes) {
    vector_for_each (attribute, &attributes->strings) {
        buffer_char(out, ' ');
        print_string(out, attribute->key);
        buffer_char(out, '=');
        print_string(out, attribute->value);
    }
}

static void print_ir_function(const mir_module *module, buffer *out, const ir_global *function) {
    print_signature(out, function);
    print_attributes(out, function->attributes);
    buffer_string(out, module->ir->built_attributes.strings.count ? " #0" : "");
    if (function->subprogram)
        buffer_printf(out, " !dbg !%u", function->subprogram->number);
    if (function->is_defined) {
        buffer_literal(out, " { ret ");
        print_type(out, function->result.type);
        buffer_string(out, function->result.type->kind == IR_TYPE_VOID ? " }" : " poison }");
    }
    buffer_char(out, '\n');
}

static void print_tuple(buffer *out, const ir_node *tuple) {
    buffer_literal(out, "!{");
    vector_for_each (operand, &tuple->operands) {
        buffer_string(out, operand == tuple->operands.items ? "" : ", ");
        if (operand->node) {
            mir_print_node(out, operand->node);
        } else if (operand->constant) {
            print_constant(out, operand->constant);
        } else {
            buffer_char(out, '!');
            print_string(out, operand->string);
        }
    }
    buffer_char(out, '}');
}

static void print_field(buffer *out, const char *key, const ir_node *node) {
    if (node) {
        buffer_printf(out, ", %s: ", key);
        mir_print_node(out, node);
    }
}

static void print_contents(buffer *out, const ir_node *node) {
    if (node->kind == IR_NODE_TUPLE) {
        print_tuple(out, node);
        return;
    }
    if (node->kind == IR_NODE_FILE) {
        buffer_literal(out, "!DIFile(directory: \"\", filename: ");
        print_string(out, node->filename);
    } else if (node->kind == IR_NODE_UNIT) {
        buffer_literal(out, "distinct !DICompileUnit(language: DW_LANG_C, emissionKind: DebugDirectivesOnly");
        print_field(out, "file", node->file);
    } else {
        if (node->kind == IR_NODE_SUBPROGRAM)
            buffer_printf(out, "distinct !DISubprogram(spFlags: DISPFlagDefinition, scopeLine: %u", node->line);
        else if (node->kind == IR_NODE_BLOCK_FILE)
            buffer_literal(out, "!DILexicalBlockFile(discriminator: 0");
        else
            buffer_printf(out, "!DILocation(line: %u, column: %u", node->line, node->column);
        print_field(out, "scope", node->scope);
        print_field(out, "inlinedAt", node->inlined_at);
        print_field(out, "file", node->file);
        print_field(out, "unit", node->unit);
    }
    buffer_char(out, ')');
}

void mir_print_node(buffer *out, const ir_node *node) {
    if (node->is_numbered)
        buffer_printf(out, "!%u", node->number);
    else
        print_contents(out, node);
}

static void print_built_module(const mir_module *module, buffer *out) {
    buffer_literal(out, "  target triple = ");
    print_string(out, module->ir->triple);
    buffer_char(out, '\n');
    vector_for_each (global, &module->ir->globals) {
        if ((*global)->kind == IR_GLOBAL_FUNCTION)
            print_ir_function(module, out, *global);
        else
            print_variable(out, *global);
    }
    if (module->ir->built_attributes.strings.count) {
        buffer_literal(out, "  attributes #0 = {");
        print_attributes(out, &module->ir->built_attributes);
        buffer_literal(out, " }\n");
    }
    for (const map_entry *entry = map_first(&module->ir->named_nodes); entry; entry = map_next(entry)) {
        buffer_printf(out, "  !%.*s = ", SLICE_ARG(map_key(entry)));
        print_tuple(out, map_value(entry));
        buffer_char(out, '\n');
    }
    vector_for_each (node, &module->ir->built_nodes) {
        buffer_printf(out, "  !%u = ", (*node)->number);
        print_contents(out, *node);
        buffer_char(out, '\n');
    }
}

void mir_print_module(const mir_module *module, buffer *out) {
    if (module->ir->text.size && !module->ir->ir_text.data)
        return;
    buffer_literal(out, "--- |\n");
    if (module->ir->text.size)
        buffer_write(out, module->ir->ir_text);
    else
        print_built_module(module, out);
    buffer_literal(out, "...\n");
}
