// Attributes. A group holds those of one function, result or parameter; a list is the groups of a whole signature.
#include "ir/bitcode/reader.h"

#include "support/number.h"

enum { LIST = 2, GROUP = 3 };
enum {
    PLAIN = 0,
    WITH_NUMBER = 1,
    STRING = 3,
    STRING_PAIR = 4,
    WITHOUT_TYPE = 5,
    WITH_TYPE = 6,
    RANGE = 7,
    RANGES = 8
};
enum { ALIGN = 1, BY_VALUE = 3, ALIGN_STACK = 25, MEMORY = 86, DENORMAL_ENVIRONMENT = 106 };

static const struct {
    uint8_t key;
    uint16_t flag;
    char word[13];
} plain_attributes[] = {
    {2, 0, "alwaysinline"},
    {14, 0, "noinline"},
    {17, 0, "noreturn"},
    {9, IR_PARAMETER_NO_ALIAS, ""},
    {20, IR_PARAMETER_READ_NONE, "readnone"},
    {21, IR_PARAMETER_READ_ONLY, ""},
    {24, IR_PARAMETER_SIGN_EXTENDED, ""},
    {34, IR_PARAMETER_ZERO_EXTENDED, ""},
    {52, IR_PARAMETER_WRITE_ONLY, ""},
};

static void add_word(bc_stream *s, bc_group *group, slice word, slice value) {
    vector_push(s->arena, &group->function.words, (ir_attribute){.key = word, .value = value});
    ir_note_attribute_word(&group->function, word, value);
}

static void read_plain(bc_stream *s, bc_group *group) {
    uint64_t key = bc_take(s);
    group->is_by_value |= key == BY_VALUE;
    for (size_t i = 0; i < COUNT_OF(plain_attributes); i++) {
        if (plain_attributes[i].key != key)
            continue;
        group->parameter.flags |= plain_attributes[i].flag;
        if (plain_attributes[i].word[0] && group->place == BC_OF_FUNCTION)
            add_word(s, group, slice_of(plain_attributes[i].word), SLICE(""));
    }
}

// The denormal modes take two bits each: the default's output and input, then those of float.
static void read_with_number(bc_stream *s, bc_group *group) {
    enum { FLOAT_OUTPUT_SHIFT = 4, MODE_MASK = 3, PRESERVE_SIGN = 1, MEMORY_VERSION_SHIFT = 56 };
    uint64_t key = bc_take(s), value = bc_take(s);
    if ((key == ALIGN || key == ALIGN_STACK) && (value > IR_LARGEST_ALIGNMENT || !number_is_power_of_two(value)))
        bc_fail(s, "an alignment is too large, or no power of two");
    if (key == ALIGN || key == ALIGN_STACK)
        *(key == ALIGN ? &group->parameter.alignment : &group->parameter.stack_alignment) = (uint32_t)value;
    if (key == MEMORY && !number_low_bits(value, MEMORY_VERSION_SHIFT))
        add_word(s, group, SLICE("memory"), SLICE("(none)"));
    if (key == DENORMAL_ENVIRONMENT && (value >> FLOAT_OUTPUT_SHIFT & MODE_MASK) == PRESERVE_SIGN)
        add_word(s, group, SLICE("denormal_fpenv"), SLICE("(float: preservesign)"));
}

static slice take_terminated(bc_stream *s) {
    uint32_t size = 0;
    while (bc_field(s, s->next_field + size))
        size++;
    slice text = bc_take_text(s, size);
    bc_take(s);
    return text;
}

static void read_string(bc_stream *s, bc_group *group, bool has_value) {
    ir_attribute attribute = {.key = take_terminated(s)};
    attribute.value = has_value ? take_terminated(s) : SLICE("");
    vector_push(s->arena, &group->function.strings, attribute);
    group->parameter.flags |= slice_is(attribute.key, "nvvm.grid_constant") ? IR_PARAMETER_GRID_CONSTANT : 0;
}

static void skip_ranges(bc_stream *s, bool is_list) {
    bc_take(s);
    uint64_t count = is_list ? bc_take(s) : 1, width = bc_take(s);
    while (count--) {
        uint64_t sizes = width > 64 ? bc_take(s) : 2; // of the two bounds, in fields
        for (uint64_t fields = (sizes & UINT32_MAX) + (sizes >> 32); fields--;)
            bc_take(s);
    }
}

static void read_group(bc_reader *r, bc_group *group) {
    bc_stream *s = &r->stream;
    group->place = (uint32_t)bc_take(s);
    while (bc_fields_left(s)) {
        uint64_t form = bc_take(s);
        if (form == PLAIN || form == WITHOUT_TYPE) {
            read_plain(s, group);
        } else if (form == WITH_NUMBER) {
            read_with_number(s, group);
        } else if (form == STRING || form == STRING_PAIR) {
            read_string(s, group, form == STRING_PAIR);
        } else if (form == WITH_TYPE) {
            bool is_by_value = bc_take(s) == BY_VALUE;
            ir_type *type = bc_type(r, bc_take(s));
            group->parameter.by_value = is_by_value ? type : group->parameter.by_value;
        } else if (form == RANGE || form == RANGES) {
            skip_ranges(s, form == RANGES);
        } else {
            bc_fail(s, "an attribute has an unknown form");
        }
    }
}

void bc_read_attribute_groups(bc_reader *r) {
    bc_stream *s = &r->stream;
    for (bc_block block = bc_enter(s, BC_ATTRIBUTE_GROUP_BLOCK); bc_next_record(s, &block);) {
        if (s->code != GROUP)
            continue;
        bc_group *group = arena_new(s->arena, bc_group);
        *id_table_slot(&r->groups, s->arena, (uint32_t)bc_take(s)) = group;
        read_group(r, group);
        if (group->place == BC_OF_FUNCTION)
            vector_push(s->arena, &r->module->attribute_sets, &group->function);
    }
}

void bc_read_attribute_lists(bc_reader *r) {
    bc_stream *s = &r->stream;
    for (bc_block block = bc_enter(s, BC_ATTRIBUTE_LIST_BLOCK); bc_next_record(s, &block);) {
        bc_attribute_list list = {.function = &ir_no_attributes};
        while (s->code == LIST && bc_fields_left(s)) {
            const bc_group *group = id_table_get(&r->groups, (uint32_t)bc_take(s));
            if (!group)
                bc_fail(s, "a group of attributes is not defined");
            if (group->place == BC_OF_FUNCTION)
                list.function = &group->function;
            else
                vector_push(s->arena, &list.groups, group);
        }
        vector_push(s->arena, &r->tables->attribute_lists, list);
    }
}

const bc_attribute_list *bc_attributes(const bc_reader *r, uint64_t field) {
    static const bc_attribute_list none = {.function = &ir_no_attributes};
    if (field > r->tables->attribute_lists.count)
        bc_fail(&r->stream, "a list of attributes is not defined");
    return field ? &r->tables->attribute_lists.items[field - 1] : &none;
}

void bc_apply_group(const bc_reader *r, const bc_group *group, ir_parameter *parameter) {
    ir_type *type = parameter->type;
    *parameter = group->parameter;
    parameter->type = type;
    if (group->is_by_value && !(parameter->by_value = type->element))
        bc_fail(&r->stream, "'byval' has no type");
}
