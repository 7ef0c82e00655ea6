// The operands and formats that the shared printer leaves to the target.
#include "nvptx/mc/print.h"

#include "nvptx/tables.h"

// 0f3F800000 is a float's bits and 0d3FF0000000000000 a double's. PTX has no such form for 16 bits, so those are hex.
void nvptx_write_float(buffer *out, ieee_format format, uint64_t bits) {
    char *text = buffer_reserve(out, NUMBER_MAX_LENGTH);
    text[0] = '0';
    text[1] = format == IEEE_DOUBLE ? 'd' : format == IEEE_SINGLE ? 'f' : 'x';
    number_write_sixteen_hex(text + 2, bits << (64 - ieee_width(format)));
    buffer_commit(out, text + 2 + ieee_width(format) / 4);
}

// A negative addend is written "+-8": after a name ptxas takes no minus sign.
void nvptx_write_expr(buffer *out, const mc_expr *expr) {
    if (expr->kind == MC_EXPR_ADD) {
        nvptx_write_expr(out, expr->base);
        buffer_char(out, '+');
        buffer_signed(out, expr->value);
    } else if (expr->kind == MC_EXPR_SYMBOL && expr->variant == MC_VARIANT_GENERIC) {
        buffer_printf(out, "generic(%.*s)", SLICE_ARG(expr->symbol->name));
    } else if (expr->kind == MC_EXPR_SYMBOL) {
        buffer_write(out, expr->symbol->name);
    } else if (expr->value < 0) {
        buffer_literal(out, "0x");
        buffer_hex(out, (uint64_t)expr->value, 1, NUMBER_LOWER);
    } else {
        buffer_signed(out, expr->value);
    }
}

void nvptx_write_label(const emit_text *writer, uint32_t block) {
    buffer_literal(writer->out, "$L__BB");
    buffer_unsigned(writer->out, writer->function_number);
    buffer_char(writer->out, '_');
    buffer_unsigned(writer->out, block);
}

static void write_operand(const emit_text *writer, const mc_operand *operand) {
    if (operand->kind == MC_OPERAND_FLOAT)
        nvptx_write_float(writer->out, operand->format, operand->bits);
    else if (operand->kind == MC_OPERAND_EXPR)
        nvptx_write_expr(writer->out, operand->expr);
    else if (operand->kind == MC_OPERAND_LABEL)
        nvptx_write_label(writer, operand->label);
    else
        buffer_char(writer->out, '_');
}

static void write_hex(buffer *out, int64_t value) {
    buffer_string(out, value < 0 ? "-0x" : "0x");
    buffer_hex(out, value < 0 ? -(uint64_t)value : (uint64_t)value, 1, NUMBER_LOWER);
    buffer_char(out, 'U');
}

// A call's arguments come after the operands that its opcode describes, one of which is their count.
static void write_arguments(const emit_text *writer, const mc_inst *call, uint32_t count) {
    for (uint32_t i = 0; i < count; i++) {
        buffer_write(writer->out, i ? SLICE(", ") : SLICE(""));
        emit_operand(writer, &call->operands[call->operand_count - count + i]);
    }
}

static void write_format(const emit_text *writer, const mc_inst *inst, const mc_step *step) {
    const mc_operand *operand = &inst->operands[step->operand];
    bool is_integer = operand->kind == MC_OPERAND_INTEGER;
    if (step->format == NVPTX_FORMAT_USED_BYTES && is_integer) {
        if ((uint32_t)operand->integer != UINT32_MAX)
            buffer_printf(writer->out, ".pragma \"used_bytes_mask 0x%x\";\n\t", (uint32_t)operand->integer);
    } else if (step->format == NVPTX_FORMAT_HEX_32 && is_integer) {
        write_hex(writer->out, operand->integer);
    } else if (step->format == NVPTX_FORMAT_CALL_ARGUMENTS) {
        write_arguments(writer, inst, (uint32_t)operand->integer);
    } else if (step->format != NVPTX_FORMAT_CALL_RESULT) {
        emit_operand(writer, operand);
    } else if (operand->kind != MC_OPERAND_NONE) {
        buffer_literal(writer->out, " (");
        emit_operand(writer, operand);
        buffer_literal(writer->out, "),");
    }
}

const mc_target nvptx_mc_target = {
    .tables = &nvptx_mc_tables,
    .comment = "//",
    .memory_format = NVPTX_FORMAT_ADDRESS,
    .write_operand = write_operand,
    .write_format = write_format,
};
