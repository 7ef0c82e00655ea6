// The prototype of an indirect call, which MIR holds as PTX text:
//     prototype_0 : .callprototype (.param .b32 _) _ (.param .align 4 .b8 _[12], .param .b64 _);
#include "nvptx/lower/function.h"

// The text goes into the output, so it is held to the characters of a prototype and nothing more.
static bool is_harmless(slice label, slice rest) {
    if (!nvptx_is_identifier(label) || !slice_starts(slice_trim(rest), ".callprototype") || slice_end(rest)[-1] != ';')
        return false;
    for (size_t i = 0; i + 1 < rest.size; i++)
        if (!ascii_is(rest.data[i], ASCII_WORD) && (!rest.data[i] || !strchr(" \t.,()[]", rest.data[i])))
            return false;
    return true;
}

// The digits that come first in `text`; empty if it has none.
static slice first_number(slice text) {
    while (text.size && !ascii_is_digit(text.data[0]))
        text = slice_drop(text, 1);
    size_t size = 0;
    while (size < text.size && ascii_is_digit(text.data[size]))
        size++;
    return (slice){text.data, size};
}

// Whether the function's IR has a pointer of 32 bits, as those into shared memory can be.
static bool has_short_pointers(const mir_function *function) {
    const slice word = SLICE("addrspace(");
    slice body = function->global->ir_body;
    uint64_t space;
    for (const char *found; (found = slice_find(body, word));) {
        body = slice_between(found + word.size, slice_end(body));
        if (number_parse(first_number(body), 10, &space) &&
            ir_pointer_bits(&function->module->ir->layout, (uint32_t)space) == 32)
            return true;
    }
    return false;
}

// Reads ".param .b32 _" or ".param .align 4 .b8 _[12]"; the size is 0 if it is neither. Two of llc's mistakes are
// mended in the text, which is our own copy: 64 bits for every pointer, though the call declares a short one with 32,
// and an array of no bytes.
static nvptx_slot read_slot(nvptx_function *n, slice text, const nvptx_declared *declared) {
    const char *aligned = slice_find(text, SLICE(".align"));
    bool is_array = slice_find(text, SLICE("["));
    slice head = slice_split(&text, '['), alignment_digits = first_number(head);
    slice bit_digits = first_number(aligned ? slice_between(slice_end(alignment_digits), slice_end(head)) : head);
    slice count_digits = first_number(text);
    uint64_t bits, alignment, count;
    if (!number_parse(bit_digits, 10, &bits) || !number_parse(alignment_digits, 10, &alignment))
        return (nvptx_slot){0};
    nvptx_slot slot = {bits / 8, (uint32_t)(aligned ? alignment : bits / 8), is_array};
    if (is_array && !number_parse(count_digits, 10, &count)) {
        slot.size = NVPTX_ANY_SIZE;
    } else if (is_array) {
        *(char *)count_digits.data = count ? *count_digits.data : '1';
        slot.size *= MAX(count, 1);
    } else if (slice_is(bit_digits, "64") && declared && nvptx_slot_fits(declared->slot, (nvptx_slot){4, 4, false}) &&
               (n->has_short_pointers = n->has_short_pointers || has_short_pointers(n->base->mir))) {
        memcpy((char *)bit_digits.data, "32", bit_digits.size);
        slot = declared->slot;
    }
    return slot;
}

// Appends the slots of a list with commas between them. False if one is malformed.
static bool read_slots(nvptx_function *n, slice list) {
    nvptx_prototype *prototype = &n->call.prototype;
    for (list = slice_trim(list); list.size;) {
        nvptx_slot slot = read_slot(n, slice_split(&list, ','), nvptx_find_declared(n, prototype->slots.count));
        if (!slot.size)
            return false;
        vector_push(n->base->mir->arena, &prototype->slots, slot);
    }
    return true;
}

// The list of results may be empty, or left out with its brackets.
static bool read_prototype(nvptx_function *n, slice label, slice rest) {
    nvptx_prototype *prototype = &n->call.prototype;
    *prototype = (nvptx_prototype){.label = label};
    bool lists_results = slice_is(slice_trim(slice_split(&rest, '(')), ".callprototype");
    if (lists_results) {
        if (!read_slots(n, slice_split(&rest, ')')) || prototype->slots.count > 1)
            return false;
        slice_split(&rest, '(');
    }
    if (!prototype->slots.count)
        vector_push(n->base->mir->arena, &prototype->slots, (nvptx_slot){0});
    return read_slots(n, slice_split(&rest, ')'));
}

bool nvptx_lower_prototype(nvptx_function *n, const mir_instr *instr, mc_operand *lowered) {
    lower_function *f = n->base;
    arena *a = f->mir->arena;
    const mir_operand *operand = &instr->operands[0];
    slice rest = arena_copy(a, operand->kind == MIR_OPERAND_EXTERNAL ? operand->symbol->name : SLICE(""));
    slice label = slice_trim(slice_split(&rest, ':'));
    if (!is_harmless(label, rest) || !read_prototype(n, label, rest)) {
        mir_error(f->mir, operand->position,
                  "expected a prototype, as in &\"prototype_0 : .callprototype (.param .b32 _) _ (.param .b64 _);\"");
        f->mir->is_damaged = true;
        return false;
    }
    if (slice_find(rest, SLICE(".noreturn")))
        mir_require_since(f->gate, f->mir->diag, SM(30), PTX(6, 4), ir_token_at(f->job->module->ir, operand->position),
                          "'.noreturn'");
    slice text = arena_concat(a, arena_concat(a, nvptx_local_name(f->job, label, a), SLICE(" :")), rest);
    *lowered = mc_expr_operand(mc_reference(a, nvptx_new_symbol(f, text), MC_VARIANT_NONE));
    return true;
}
