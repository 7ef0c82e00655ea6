// The opcodes, described for people.
#include "nvptx/nvptx.h"

typedef struct catalogue {
    const lower_target *target;
    const mir_tables *tables;
    buffer *out;
} catalogue;

static void write_on_one_line(buffer *out, slice text) {
    for (size_t i = 0; i < text.size; i++) {
        bool is_space = ascii_is_space(text.data[i]),
             follows_space = !out->size || !out->data[out->size - 1] || out->data[out->size - 1] == ' ';
        if (!is_space || !follows_space)
            buffer_char(out, is_space ? ' ' : text.data[i]);
    }
}

static void write_syntax(const catalogue *c, unsigned opcode) {
    const mc_tables *tables = c->target->mc->tables;
    const mc_syntax *syntax = &tables->syntaxes[opcode];
    write_on_one_line(c->out, (slice){tables->text + syntax->head_offset, syntax->head_size});
    for (const mc_step *step = &tables->steps[syntax->first_step], *first = step;; step++) {
        bool continues_mode = step != first && step[-1].format == MC_FORMAT_FIELD &&
                              step[-1].operand == step->operand && !step[-1].text_size;
        bool runs_into_word =
            step->format != MC_FORMAT_END && step->text_size && ascii_is(tables->text[step->text_offset], ASCII_LETTER);
        bool is_words = step->format == MC_FORMAT_FIELD || runs_into_word;
        if (step->format == c->target->mc->memory_format)
            buffer_printf(c->out, "$%u+$%u", step->operand, step->operand + 1);
        else if (is_words && !continues_mode)
            buffer_printf(c->out, "{$%u}", step->operand);
        else if (!is_words && step->format != MC_FORMAT_END)
            buffer_printf(c->out, "$%u", step->operand);
        write_on_one_line(c->out, (slice){tables->text + step->text_offset, step->text_size});
        if (step->format == MC_FORMAT_END)
            break;
    }
    c->out->size -= c->out->size && c->out->data[c->out->size - 1] == ' ';
}

static void write_needs(const catalogue *c, const mir_opcode *opcode) {
    char text[MIR_REQUIREMENT_TEXT_SIZE];
    mir_describe_requirement(c->target->mir, opcode->requirement, text);
    buffer_string(c->out, text);
}

// Ends a string in the buffer, and gives where the next one starts.
static size_t end_string(buffer *out) {
    buffer_char(out, '\0');
    return out->size;
}

void nvptx_list_opcodes(driver_job *job, driver_opcode_visitor *visit, void *user) {
    const catalogue *c = &(catalogue){&nvptx_target, &nvptx_mir_tables, job->output};
    const mir_tables *tables = c->tables;
    slice *aliases = arena_array(job->arena, slice, tables->opcode_count);
    for (uint32_t i = tables->opcode_count; i < tables->opcode_names.count; i++) {
        const mir_name *alias = &tables->opcode_names.names[i];
        slice *list = &aliases[alias->index];
        *list = arena_printf(job->arena, "%.*s%s%s", SLICE_ARG(*list), list->size ? " " : "",
                             mir_spell(tables, alias).text);
    }
    for (uint32_t i = 0; i < tables->opcode_count; i++) {
        c->out->size = 0;
        write_syntax(c, i);
        size_t operands = end_string(c->out);
        mir_describe_operands(tables, &tables->opcodes[i], c->out);
        size_t needs = end_string(c->out);
        write_needs(c, &tables->opcodes[i]);
        end_string(c->out);
        const char *text = c->out->data;
        visit(user, &(driver_opcode){mir_opcode_name(tables, i), aliases[i].size ? aliases[i].data : "", text,
                                     text + operands, text + needs});
    }
}
