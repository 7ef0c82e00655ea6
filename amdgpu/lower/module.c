// AMDGPU's part in the phases, and the last of them: putting the fragments in the object.
#include "amdgpu/lower/module.h"

#include "amdgpu/asm/assembler.h"
#include "amdgpu/asm/object.h"
#include "amdgpu/lower/lower.h"
#include "amdgpu/object/review.h"

#define S_CODE_END UINT32_C(0xBF9F0000)

// Of the instruction cache.
enum { LINES_AHEAD = 3, LINES_AHEAD_ON_CDNA = 16 };

enum { TYPICAL_OUTPUT_PERCENT = 4 };

static const amdgpu_section_kind text_kind = {
    {".text", sizeof ".text" - 1}, MC_SECTION_BYTES, MC_SECTION_ALLOC | MC_SECTION_EXECUTE, 0};

typedef struct placer {
    amdgpu_module *m;
    amdgpu_assembler *assembler; // made when it is first needed
    buffer *text;                // of a piece of inline assembly
    uint32_t unique_id_count;

    // The fragment being placed, and how much of it has been.
    amdgpu_routine *routine;
    const amdgpu_fragment *fragment;
    slice bytes;
    mc_section *section;
    uint32_t offset, fixup, hint, step;
} placer;

// Inline assembly

static amdgpu_register_ends assemble(placer *p, const amdgpu_subtarget *subtarget, slice text, slice where) {
    if (!p->assembler)
        p->assembler = amdgpu_new_inline_assembler(p->m->job, p->m->object, p->m->platform);
    return amdgpu_assemble_inline(p->assembler, subtarget, p->section, text, where);
}

static void write_name(buffer *out, slice name) {
    bool is_plain = name.size && !ascii_is_digit(name.data[0]);
    for (size_t i = 0; i < name.size; i++)
        is_plain &= ascii_is(name.data[i], ASCII_NAME & ~ASCII_DASH);
    buffer_string(out, is_plain ? "" : "\"");
    for (size_t i = 0; i < name.size; i++) {
        if (name.data[i] == '"' || name.data[i] == '\\')
            buffer_char(out, '\\');
        buffer_char(out, name.data[i]);
    }
    buffer_string(out, is_plain ? "" : "\"");
}

static slice with_names(placer *p, slice text) {
    bool has_unique_id = false;
    p->text->size = 0;
    for (const char *hole; (hole = memchr(text.data, '\0', text.size));) {
        buffer_write(p->text, slice_between(text.data, hole));
        uint32_t index = bytes_load_32(hole + 1);
        if (index == AMDGPU_UNIQUE_ID)
            buffer_unsigned(p->text, p->unique_id_count);
        else
            write_name(p->text, amdgpu_symbol_of(p->m, p->m->mir->ir->globals.items[index])->name);
        has_unique_id |= index == AMDGPU_UNIQUE_ID;
        text = slice_between(hole + 1 + sizeof index, slice_end(text));
    }
    p->unique_id_count += has_unique_id;
    buffer_write(p->text, text);
    return buffer_slice(p->text);
}

static void assemble_module_text(placer *p) {
    const mir_module *module = p->m->mir;
    p->text->size = 0;
    vector_for_each (line, &module->ir->assembly) {
        buffer_write(p->text, *line);
        buffer_char(p->text, '\n');
    }
    const char *where = slice_find(module->ir->ir_text, SLICE("module asm"));
    assemble(p, &p->m->platform->subtarget, buffer_slice(p->text), (slice){where, where ? strlen("module asm") : 0});
}

// Functions

static void require_room(const placer *p, uint64_t size) {
    if (!mc_has_room(p->m->object, p->section, size))
        amdgpu_fail_for_room(p->m, p->routine->global, p->section);
}

static void align(const placer *p, uint32_t alignment) {
    require_room(p, number_align_up(p->section->size, alignment) - p->section->size);
    mc_align(p->m->object, p->section, alignment);
}

static void place_bytes(placer *p, uint32_t end) {
    const amdgpu_fragment *fragment = p->fragment;
    mc_object *object = p->m->object;
    uint32_t shift = (uint32_t)p->section->size - p->offset;
    require_room(p, end - p->offset);
    if (end != p->offset)
        mc_append(object, p->section, (slice){p->bytes.data + p->offset, end - p->offset});
    p->offset = end;
    for (; p->fixup < fragment->fixups.count && fragment->fixups.items[p->fixup].offset < end; p->fixup++) {
        vector_push(object->arena, &p->section->fixups, fragment->fixups.items[p->fixup]);
        vector_last(&p->section->fixups).offset += shift;
    }
    for (; p->hint < fragment->hints.count && fragment->hints.items[p->hint].offset < end; p->hint++) {
        vector_push(object->arena, &p->section->hints, fragment->hints.items[p->hint]);
        vector_last(&p->section->hints).offset += shift;
    }
    hazard_steps *steps = amdgpu_steps_of(object, p->section);
    for (; p->step < fragment->steps.count && fragment->steps.items[p->step].offset < end; p->step++) {
        vector_push(object->arena, steps, fragment->steps.items[p->step]);
        vector_last(steps).offset += shift;
    }
}

// The function must have the registers that its assembly names, whether or not that lists them as clobbered.
static void place_assembly(placer *p, const amdgpu_mark *mark) {
    amdgpu_register_ends named =
        assemble(p, &p->routine->subtarget, with_names(p, mark->text), ir_token_at(p->m->mir->ir, mark->position));
    amdgpu_usage *usage = &p->routine->resources.usage;
    usage->sgprs = MAX(usage->sgprs, named.sgprs);
    usage->vgprs = MAX(usage->vgprs, named.vgprs);
    usage->agprs = MAX(usage->agprs, named.agprs);
}

static void place_mark(placer *p, const amdgpu_mark *mark) {
    place_bytes(p, mark->offset);
    if (mark->kind == AMDGPU_MARK_LABEL) {
        mc_define_label(mark->label, p->section, p->section->size);
        mc_adopt_symbol(p->m->object, mark->label);
    } else if (mark->kind == AMDGPU_MARK_ALIGNMENT) {
        align(p, mark->alignment);
    } else if (mark->kind == AMDGPU_MARK_LINE) {
        mc_object *object = p->m->object;
        mc_row row = {(uint32_t)p->section->size, mc_number_file(&object->files, object->arena, mark->file->path),
                      mark->line, .column = mark->column, .flags = mark->row_flags};
        vector_push(object->arena, &p->section->rows, row);
    } else {
        place_assembly(p, mark);
    }
}

static void place_function(placer *p, uint32_t number, const lower_fragment *code) {
    amdgpu_module *m = p->m;
    amdgpu_routine *routine = &m->routines[number];
    mc_symbol *symbol = routine->symbol = amdgpu_symbol_to_define(m, routine->global);
    p->routine = routine;
    p->fragment = &m->fragments[number];
    p->bytes = code->end > code->begin ? (slice){code->text->data + code->begin, code->end - code->begin} : SLICE("");
    p->section = amdgpu_section_for(m, routine->global, text_kind);
    p->offset = p->fixup = p->hint = p->step = 0;
    if (p->section->type == MC_SECTION_ZEROS)
        diag_fail(m->mir->diag, routine->global->where, "code can't be in the section '%.*s', which holds only zeros",
                  DIAG_ARG(p->section->name));
    vector_for_each (mention, &p->fragment->mentions) {
        if (mention->global)
            amdgpu_symbol_of(m, mention->global);
        else
            mention->reference->symbol = mc_symbol_named(m->object, mention->name);
    }

    align(p, p->fragment->alignment);
    mc_define_label(symbol, p->section, p->section->size);
    if (p->section->rows.count && !p->fragment->has_lines) { // or it would pass for the end of the function before it
        mc_row none = {(uint32_t)p->section->size, .file = vector_last(&p->section->rows).file};
        vector_push(m->object->arena, &p->section->rows, none);
    }
    vector_for_each (mark, &p->fragment->marks)
        place_mark(p, mark);
    place_bytes(p, (uint32_t)p->bytes.size);
    symbol->where = routine->global->where.data;
    symbol->type = MC_TYPE_FUNCTION;
    symbol->size = p->section->size - symbol->value;
}

// The hardware fetches ahead, and must find instructions there.
static void pad_end_of_code(const amdgpu_module *m, mc_section *text) {
    const amdgpu_subtarget *subtarget = &m->platform->subtarget;
    bool is_cdna = amdgpu_has(subtarget, AMDGPU_CDNA2);
    if (amdgpu_linker_places_lds(m) || !(is_cdna || amdgpu_has(subtarget, AMDGPU_RDNA)) || !text->size)
        return;
    uint32_t line = subtarget->gpu->instruction_line;
    uint32_t word = is_cdna ? m->object->target->nop : S_CODE_END;
    mc_align(m->object, text, sizeof word);
    text->alignment = MAX(text->alignment, line);
    uint64_t end = number_align_up(text->size, line) + (uint64_t)line * (is_cdna ? LINES_AHEAD_ON_CDNA : LINES_AHEAD);
    while (text->size < end)
        bytes_store_32(mc_extend(m->object, text, sizeof word), word);
}

static void finish(lower_job *job) {
    amdgpu_module *m = job->state;
    const mir_module *module = m->mir;
    mc_section *text = m->object->sections.items[0];
    placer p = {.m = m, .text = pool_buffer(m->job->pool), .section = text};
    lower_warn_of_variables(job);
    amdgpu_declare_symbols(m);
    size_t step_count = 0;
    for (uint32_t i = 0; i < module->definitions.count; i++)
        step_count += m->fragments[i].steps.count;
    vector_reserve(m->object->arena, amdgpu_steps_of(m->object, text), step_count);
    if (module->ir->assembly.count)
        assemble_module_text(&p);
    for (uint32_t i = 0; i < module->definitions.count; i++)
        place_function(&p, i, &job->fragments[i]);
    m->job->output->size = 0; // which held some of the fragments
    pad_end_of_code(m, text);

    amdgpu_propagate_usage(m);
    amdgpu_describe_program(m->job, m->object, m->platform, module, m->routines, module->definitions.count);
    amdgpu_add_data(m);
    if (p.assembler)
        amdgpu_finish_inline(p.assembler);
    if (!module->diag->errors)
        mc_object_finish(m->object);
    if (!module->diag->errors && m->job->format == DRIVER_CODE_OBJECT)
        amdgpu_review_kernels(m->job, m->object, m->platform, (amdgpu_register_ends){0});
}

// The phases

static void choose_subtargets(lower_job *job) {
    amdgpu_module *m = job->state;
    m->mir = job->module;
    if (!m->job->built)
        amdgpu_match_unnamed_functions(m->mir);
    m->routines = arena_array(m->job->arena, amdgpu_routine, m->mir->definitions.count);
    amdgpu_choose_subtargets(m);
    job->gate = mir_open_gate(&amdgpu_mir_target, 0, 0, m->job->options.is_checked); // no opcode has a requirement
}

static void begin(lower_job *job) {
    amdgpu_module *m = job->state;
    m->symbols = job->symbols;
    m->fragments = arena_array(m->job->arena, amdgpu_fragment, m->mir->definitions.count);
}

void amdgpu_lower(driver_job *job, mc_object *object, amdgpu_platform *platform) {
    static const lower_target target = {.mir = &amdgpu_mir_target,
                                        .output_percent = TYPICAL_OUTPUT_PERCENT,
                                        .choose_subtarget = choose_subtargets,
                                        .begin = begin,
                                        .lower = amdgpu_lower_function,
                                        .finish = finish};
    mc_object_init(object, job->arena, job->diag, &amdgpu_object_target);
    lower_run(&target, job, &(amdgpu_module){.job = job, .object = object, .platform = platform});
}
