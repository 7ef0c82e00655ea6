// A function's body as text: its depot, its registers, and its blocks of instructions.
#include "nvptx/lower/function.h"

#include "mir/flow/cfg.h"

static void write_depot(const lower_function *f) {
    buffer *out = f->writer.out;
    if (!f->mir->stack_size)
        return;
    buffer_literal(out, "\t.local .align ");
    buffer_unsigned(out, f->mir->stack_alignment);
    buffer_literal(out, " .b8 \t");
    nvptx_write_local_name(f->job, out, SLICE("__local_depot"), f->number);
    buffer_char(out, '[');
    buffer_unsigned(out, f->mir->stack_size);
    buffer_string(out, nvptx_module_of(f->job)->pointer_bits == 64 ? "];\n\t.reg .b64 \t%SP;\n\t.reg .b64 \t%SPL;\n"
                                                                   : "];\n\t.reg .b32 \t%SP;\n\t.reg .b32 \t%SPL;\n");
}

static COLD uint32_t first_mention_in(const mir_function *function, unsigned class_index) {
    const mir_register *reg = function->registers.items;
    while (reg->class_index != class_index || !reg->mentions)
        reg++;
    return reg->position;
}

// Numbers run from 1 in each class, over the registers that the body mentions. A damaged function has some of no class.
static void number_registers(nvptx_function *n, uint32_t counts[static NVPTX_CLASS_COUNT]) {
    const mir_function *function = n->base->mir;
    const mir_register *registers = function->registers.items;
    size_t count = function->registers.count;
    mc_register *encoded = arena_alloc(function->arena, count * sizeof *encoded);
    for (size_t i = 0; i < count; i++) {
        // One that nothing mentions shares a number, since a branch here would be hard to predict.
        unsigned class_index = registers[i].class_index == MIR_NO_CLASS ? 0 : registers[i].class_index;
        uint32_t number = counts[class_index] += registers[i].mentions != 0;
        encoded[i] = mc_virtual_register(class_index, number);
    }
    n->base->registers = encoded;
}

static void check_register_counts(const lower_function *f, const uint32_t counts[static NVPTX_CLASS_COUNT]) {
    const mir_function *function = f->mir;
    for (unsigned i = 0; i < NVPTX_CLASS_COUNT; i++)
        if (counts[i] > MC_LAST_REGISTER_NUMBER)
            diag_fail(function->diag, ir_token_at(function->module->ir, function->position),
                      "a function has at most %d registers of one class", MC_LAST_REGISTER_NUMBER);
    if (counts[NVPTX_ClassB128])
        mir_require_since(f->gate, function->diag, SM(70), PTX(8, 3),
                          ir_token_at(function->module->ir, first_mention_in(function, NVPTX_ClassB128)),
                          "a b128 register");
}

static COLD void take_figures(const mir_function *function, const uint32_t counts[static NVPTX_CLASS_COUNT],
                              nvptx_figures *figures) {
    const uint32_t directives = 1u << NVPTX_ROLE_TABLE_BEGIN | 1u << NVPTX_ROLE_TABLE_ITEM |
                                1u << NVPTX_ROLE_CALL_BEGIN | 1u << NVPTX_ROLE_CALL_END |
                                1u << NVPTX_ROLE_CALL_PARAMETER | 1u << NVPTX_ROLE_PROTOTYPE;
    for (unsigned i = 0; i < NVPTX_CLASS_COUNT; i++)
        *(i == NVPTX_ClassB1 ? &figures->predicate_count : &figures->register_count) += counts[i];
    mir_for_each_block (block, function)
        mir_for_each_instr (instr, block)
            figures->instruction_count +=
                !mir_is_meta(function, instr) && !(directives >> mir_role_of(function, instr) & 1);
    figures->stack_size = function->stack_size;
}

static void write_registers(nvptx_function *n) {
    uint32_t counts[NVPTX_CLASS_COUNT] = {0};
    number_registers(n, counts);
    check_register_counts(n->base, counts);
    nvptx_figures *figures = nvptx_module_of(n->base->job)->figures;
    if (figures)
        take_figures(n->base->mir, counts, &figures[n->base->number]);
    buffer *out = n->base->writer.out;
    for (unsigned i = 0; i < NVPTX_CLASS_COUNT; i++) {
        if (!counts[i])
            continue;
        buffer_literal(out, "\t.reg ");
        buffer_write(out, emit_table_text(&nvptx_mc_tables, nvptx_mc_tables.classes[i].type));
        buffer_literal(out, " \t");
        buffer_write(out, emit_table_text(&nvptx_mc_tables, nvptx_mc_tables.classes[i].prefix));
        buffer_char(out, '<');
        buffer_unsigned(out, counts[i] + 1);
        buffer_literal(out, ">;\n");
    }
}

static void write_block(nvptx_function *n, const mir_block *block) {
    lower_function *f = n->base;
    if (block->is_branch_target) {
        nvptx_write_label(&f->writer, block->number);
        buffer_literal(f->writer.out, ":\n");
    }
    if (block->must_not_be_unrolled)
        buffer_literal(f->writer.out, "\t.pragma \"nounroll\";\n");
    nvptx_write_instructions(n, block);
}

// llc also labels a block that is listed as a successor of any but the block before it, though no branch names it.
static void label_listed_successors(const mir_function *function) {
    mir_for_each_block (block, function)
        vector_for_each (successor, &block->listed)
            (*successor)->is_branch_target |= (*successor)->index != block->index + 1;
}

void nvptx_lower(lower_function *f) {
    nvptx_function n = {.base = f};
    f->state = &n;
    if (!f->mir->is_damaged)
        mir_find_rolled_loops(f->mir);
    label_listed_successors(f->mir);

    if (!f->mir->is_damaged && nvptx_has_early_signature(f->job, f->mir->global)) {
        buffer_char(f->writer.out, '\n');
        nvptx_write_early_signature(f);
    }
    buffer_literal(f->writer.out, "{\n");
    write_depot(f);
    write_registers(&n);
    nvptx_begin_lines(&n);
    if (nvptx_module_of(f->job)->may_demote)
        lower_add_mark(f, LOWER_MARK_LOCALS, 0);
    buffer_char(f->writer.out, '\n');
    mir_for_each_block (block, f->mir)
        write_block(&n, block);
    buffer_literal(f->writer.out, "}\n");
    nvptx_check_end(&n);
    f->state = NULL;
}
