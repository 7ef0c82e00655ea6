// Printing a machine function. Registers are numbered by their indices, and stack objects by theirs.
#include "mir/print/print.h"

#include "ir/text/text.h"

static void print_yaml_string(buffer *out, slice text) {
    if (text.size && slice_is_all(text, ASCII_WORD)) {
        buffer_write(out, text);
        return;
    }
    buffer_char(out, '"');
    for (size_t i = 0; i < text.size; i++) {
        uint8_t c = (uint8_t)text.data[i];
        if (c < ' ' || c == '"' || c == '\\')
            buffer_printf(out, "\\x%02X", c);
        else
            buffer_char(out, (char)c);
    }
    buffer_char(out, '"');
}

static void print_class(const mir_function *function, buffer *out, uint32_t reg) {
    buffer_write(
        out, mir_text(function->tables, function->tables->classes[function->registers.items[reg].class_index].name));
}

static void print_symbol(buffer *out, const mir_symbol *symbol) {
    ll_print_name(out, symbol->global ? '@' : '&', symbol->name, symbol->global && symbol->global->is_unnamed);
    if (symbol->offset) {
        buffer_string(out, symbol->offset < 0 ? " - " : " + ");
        buffer_unsigned(out, symbol->offset < 0 ? -(uint64_t)symbol->offset : (uint64_t)symbol->offset);
    }
}

static void print_physical_register(const mir_function *function, buffer *out, uint32_t reg) {
    buffer_char(out, '$');
    if (function->module->target->allocated)
        function->module->target->allocated->print_register(out, reg);
    else
        buffer_write(out, mir_text(function->tables, function->tables->registers[reg].name));
}

static void print_operand(const mir_function *function, buffer *out, const mir_operand *operand) {
    switch (operand->kind) {
    case MIR_OPERAND_VIRTUAL:
        buffer_char(out, '%');
        buffer_unsigned(out, operand->reg);
        if (operand->flags) {
            buffer_char(out, ':');
            print_class(function, out, operand->reg);
        }
        break;
    case MIR_OPERAND_PHYSICAL:
        print_physical_register(function, out, operand->reg);
        break;
    case MIR_OPERAND_NO_REGISTER:
        buffer_literal(out, "$noreg");
        break;
    case MIR_OPERAND_INTEGER:
        buffer_signed(out, operand->integer);
        break;
    case MIR_OPERAND_FLOAT:
        ll_print_float(out, operand->format, operand->bits);
        break;
    case MIR_OPERAND_BLOCK:
        buffer_literal(out, "%bb.");
        buffer_unsigned(out, operand->block->number);
        break;
    case MIR_OPERAND_STACK:
        buffer_literal(out, "%stack.");
        buffer_unsigned(out, operand->stack_object);
        break;
    case MIR_OPERAND_METADATA:
        buffer_literal(out, "!DIExpression()"); // a stand-in that needs no definition
        break;
    case MIR_OPERAND_LABEL:
        buffer_printf(out, "<mcsymbol %.*s>", SLICE_ARG(operand->symbol->name));
        break;
    case MIR_OPERAND_REGISTER_MASK:
        buffer_write(out, operand->mask->text);
        break;
    default:
        if (operand->symbol->flag && function->module->target->allocated)
            buffer_printf(out, "target-flags(%s) ",
                          function->module->target->allocated->symbol_flags[operand->symbol->flag]);
        print_symbol(out, operand->symbol);
    }
}

static const char *prefix_of(const mir_operand *source) {
    bool is_def = source->flags & MIR_OPERAND_IS_DEF;
    if (source->flags & MIR_OPERAND_IS_IMPLICIT && source->kind != MIR_OPERAND_REGISTER_MASK)
        return source->kind == MIR_OPERAND_LABEL ? "post-instr-symbol " : is_def ? "implicit-def " : "implicit ";
    return is_def ? "def " : source->flags & MIR_OPERAND_IS_UNDEF ? "undef " : "";
}

static void print_instr(const mir_function *function, buffer *out, const mir_instr *instr) {
    buffer_literal(out, "    ");
    for (uint32_t i = 0; i < instr->result_count; i++) {
        print_operand(function, out, &instr->operands[i]);
        buffer_string(out, i + 1 < instr->result_count ? ", " : " = ");
    }
    buffer_string(out, mir_opcode_name(function->tables, instr->opcode));

    const char *separator = " ";
    for (uint32_t i = instr->result_count; i < instr->operand_count; i++) {
        const mir_operand *operand = &instr->operands[i];
        if (operand->kind == MIR_OPERAND_METADATA && instr->opcode == MIR_OPCODE_INLINE_ASM)
            continue; // its place in the source
        buffer_string(out, separator);
        buffer_string(out, prefix_of(operand));
        print_operand(function, out, operand);
        separator = ", ";
    }
    if (instr->location) {
        buffer_printf(out, "%sdebug-location ", separator);
        ll_print_location(out, mir_location_of(function, instr));
    }
    buffer_string(out, instr->opens_bundle ? " {\n" : "\n");
    buffer_string(out, instr->closes_bundle ? "    }\n" : "");
}

// As llc does, with each further line of the name at the header's indentation.
static void print_block_name(buffer *out, slice name) {
    buffer_char(out, '.');
    for (size_t i = 0; i < name.size; i++)
        buffer_write(out, name.data[i] == '\n' ? SLICE("\n  ") : (slice){name.data + i, 1});
}

static void print_block(const mir_function *function, buffer *out, const mir_block *block) {
    buffer_printf(out, "%s  bb.%u", block->index ? "\n" : "", block->number);
    uint64_t number;
    bool is_numbered = number_parse(block->ir_name, 10, &number);
    if (is_numbered)
        buffer_printf(out, " (%%ir-block.%.*s", SLICE_ARG(block->ir_name));
    else if (block->ir_name.size)
        print_block_name(out, block->ir_name);
    if (block->alignment_bits)
        buffer_printf(out, "%salign %u", is_numbered ? ", " : " (", 1u << block->alignment_bits);
    buffer_string(out, is_numbered || block->alignment_bits ? ")" : "");
    buffer_string(out, block->must_not_be_unrolled ? " (nounroll):\n" : ":\n");
    if (block->lists_successors) {
        buffer_literal(out, "    successors:");
        vector_for_each (successor, &block->listed)
            buffer_printf(out, "%s %%bb.%u", successor == block->listed.items ? "" : ",", (*successor)->number);
        buffer_char(out, '\n');
    }
    mir_for_each_instr (instr, block)
        print_instr(function, out, instr);
}

static void print_frame(const mir_function *function, buffer *out) {
    if (function->stack_size || function->stack_alignment > 1)
        buffer_printf(out, "frameInfo:\n  stackSize: %llu\n  maxAlignment: %u\n",
                      (unsigned long long)function->stack_size, function->stack_alignment);
    buffer_string(out, function->stack_objects.count ? "stack:\n" : "");
    vector_for_each (object, &function->stack_objects) {
        buffer_printf(out, "  - { id: %td, ", object - function->stack_objects.items);
        if (!object->lacks_offset)
            buffer_printf(out, "offset: %lld, ", (long long)object->offset);
        buffer_printf(out, "size: %llu, alignment: %u%s }\n", (unsigned long long)object->size, object->alignment,
                      object->has_variable_size ? ", type: variable-sized" : "");
    }
}

static void print_image_handles(const mir_function *function, buffer *out) {
    vector_for_each (handle, &function->image_handles) {
        buffer_string(out, handle == function->image_handles.items ? "machineFunctionInfo:\n  imageHandles: [ " : ", ");
        print_yaml_string(out, handle->symbol->name);
    }
    buffer_string(out, function->image_handles.count ? " ]\n" : "");
}

static void print_allocated_keys(const mir_function *function, buffer *out) {
    if (function->alignment > 1)
        buffer_printf(out, "alignment: %u\n", function->alignment);
    buffer_string(out, function->live_ins.count ? "liveins:\n" : "");
    vector_for_each (reg, &function->live_ins) {
        buffer_literal(out, "  - { reg: '");
        print_physical_register(function, out, *reg);
        buffer_literal(out, "' }\n");
    }
    function->module->target->allocated->print_function_info(function, out);
}

void mir_print_function(const mir_function *function, buffer *out) {
    buffer_literal(out, "---\nname: ");
    print_yaml_string(out, function->global->is_unnamed ? SLICE("") : function->global->name);
    buffer_string(out, function->is_ssa ? "\nisSSA: true\n" : "\nisSSA: false\n");

    // The table fixes the registers' order, and so their numbers in the output.
    buffer_string(out, function->registers.count ? "registers:\n" : "");
    for (uint32_t reg = 0; reg < function->registers.count; reg++) {
        buffer_literal(out, "  - { id: ");
        buffer_unsigned(out, reg);
        buffer_literal(out, ", class: ");
        print_class(function, out, reg);
        buffer_literal(out, " }\n");
    }
    print_frame(function, out);
    print_image_handles(function, out);
    if (function->module->target->allocated)
        print_allocated_keys(function, out);

    buffer_literal(out, "body: |\n");
    mir_for_each_block (block, function)
        print_block(function, out, block);
    buffer_literal(out, "...\n");
}

void mir_print_module(const mir_module *module, buffer *out) {
    bool was_read = module->ir->text.size && !module->ir->has_bodies;
    if (was_read && !module->ir->ir_text.data)
        return;
    buffer_literal(out, "--- |\n");
    if (was_read)
        buffer_write(out, module->ir->ir_text);
    else
        ll_print_module(module->ir, out);
    buffer_literal(out, "...\n");
}
