// Writing the operands that the generated templates can't.
#include "nvptx/lower/function.h"

char *nvptx_float_text(char *out, ieee_format format, uint64_t bits) {
    out[0] = '0';
    out[1] = format == IEEE_DOUBLE ? 'd' : format == IEEE_SINGLE ? 'f' : 'x';
    number_write_sixteen_hex(out + 2, bits << (64 - ieee_width(format)));
    return out + 2 + ieee_width(format) / 4;
}

void nvptx_write_float(buffer *out, ieee_format format, uint64_t bits) {
    buffer_commit(out, nvptx_float_text(buffer_reserve(out, NVPTX_OPERAND_ROOM), format, bits));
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

static NOINLINE void write_plain(const emit_text *writer, const mc_operand *operand) {
    const nvptx_function *n = writer->context;
    switch (operand->kind) {
    case MC_OPERAND_EXPR:
        nvptx_write_expr(writer->out, operand->expr);
        break;
    case MC_OPERAND_LABEL:
        buffer_commit(writer->out, nvptx_label_text(buffer_reserve(writer->out, NVPTX_OPERAND_ROOM), n->base->number,
                                                    operand->label));
        break;
    case MC_OPERAND_NONE:
        buffer_char(writer->out, '_');
        break;
    default:
        emit_operand(writer, operand);
    }
}

static NOINLINE void write_address(const emit_text *writer, const mc_operand *base) {
    const mc_operand *offset = base + 1;
    emit_operand(writer, base);
    if (offset->kind != MC_OPERAND_INTEGER) {
        buffer_char(writer->out, '+');
        emit_operand(writer, offset);
    } else {
        buffer_commit(writer->out, nvptx_offset_text(buffer_reserve(writer->out, NVPTX_OPERAND_ROOM), offset->integer));
    }
}

static void write_hex(buffer *out, int64_t value) {
    buffer_string(out, value < 0 ? "-0x" : "0x");
    buffer_hex(out, value < 0 ? -(uint64_t)value : (uint64_t)value, 1, NUMBER_LOWER);
    buffer_char(out, 'U');
}

static NOINLINE void write_integer(const emit_text *writer, int64_t value, unsigned format) {
    const lower_function *f = ((const nvptx_function *)writer->context)->base;
    buffer *out = writer->out;
    switch (format) {
    case NVPTX_FORMAT_HEX_32:
        write_hex(out, value);
        break;
    case NVPTX_FORMAT_USED_BYTES:
        if ((uint32_t)value != UINT32_MAX)
            buffer_printf(out, ".pragma \"used_bytes_mask 0x%x\";\n\t", (uint32_t)value);
        break;
    case NVPTX_FORMAT_CALL_RESULT:
        if (value) {
            buffer_literal(out, " (");
            nvptx_write_local_name(f->job, out, SLICE("retval"), 0);
            buffer_literal(out, "),");
        }
        break;
    case NVPTX_FORMAT_CALL_ARGUMENTS:
        for (int64_t i = 0; i < value; i++) {
            buffer_write(out, i ? SLICE(", ") : SLICE(""));
            nvptx_write_local_name(f->job, out, SLICE("param"), (uint64_t)i);
        }
        break;
    case NVPTX_FORMAT_PROTOTYPE:
        nvptx_write_local_name(f->job, out, SLICE("prototype_"), (uint64_t)value);
        break;
    case NVPTX_FORMAT_DEPOT:
        nvptx_write_local_name(f->job, out, SLICE("__local_depot"), f->number);
        break;
    default:
        buffer_signed(out, value);
    }
}

void nvptx_write_operand(const emit_text *writer, const mc_operand *operand, unsigned format) {
    if (operand->kind == MC_OPERAND_FLOAT && format != NVPTX_FORMAT_ADDRESS)
        nvptx_write_float(writer->out, operand->format, operand->bits);
    else if (format == NVPTX_FORMAT_ADDRESS)
        write_address(writer, operand);
    else if (operand->kind == MC_OPERAND_INTEGER)
        write_integer(writer, operand->integer, format);
    else
        write_plain(writer, operand);
}
