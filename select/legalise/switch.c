// A switch becomes a binary search, whose leaves are a few comparisons or, where cases lie densely, a table.
#include "select/legalise/legalise.h"
#include "support/table/sort.h"

enum { MOST_COMPARISONS = 3, SMALLEST_TABLE = 4, MOST_ENTRIES_FOR_A_CASE = 10 };

// Neighbouring values that go to one block.
typedef struct range {
    int64_t first, last;
    ir_block *target;
} range;

typedef struct search {
    ir_builder *b;
    ir_value *value;
    ir_block *otherwise;
} search;

static bool is_below(const void *a, const void *b) {
    return ((const range *)a)->first < ((const range *)b)->first;
}

static uint64_t distance(int64_t from, int64_t to) {
    return (uint64_t)to - (uint64_t)from;
}

static ir_value *is_within(const search *s, int64_t first, int64_t last) {
    if (first == last)
        return ir_with_number(s->b, IR_EQ, s->value, (uint64_t)first);
    return ir_with_number(s->b, IR_ULE, ir_with_number(s->b, IR_SUB, s->value, (uint64_t)first), distance(first, last));
}

static void branch_by_table(const search *s, const range *ranges, uint32_t count) {
    ir_builder *b = s->b;
    int64_t first = ranges->first, last = ranges[count - 1].last;
    ir_block *inside = ir_add_block(b);
    ir_branch(b, is_within(s, first, last), inside, s->otherwise);
    b->block = inside;
    uint32_t size = (uint32_t)distance(first, last) + 1;
    ir_value *index = ir_resize(b, ir_with_number(b, IR_SUB, s->value, (uint64_t)first), ir_i32, false);
    ir_value *table = ir_draft(b, IR_SWITCH, ir_void, NULL, size);
    table->flags = IR_IS_TABLE;
    table->targets = arena_array(b->function->arena, ir_block *, size);
    for (uint32_t i = 0; i < size; i++) {
        ranges += first + i > ranges->last;
        table->operands[i] = index;
        table->targets[i] = first + i >= ranges->first ? ranges->target : s->otherwise;
    }
    ir_keep(b, table);
}

static void branch_among(const search *s, const range *ranges, uint32_t count) {
    ir_builder *b = s->b;
    const selector *owner = select_of(b);
    if (count >= SMALLEST_TABLE && select_has_opcode(owner, owner->target->table) &&
        distance(ranges->first, ranges[count - 1].last) / MOST_ENTRIES_FOR_A_CASE < count) {
        branch_by_table(s, ranges, count);
    } else if (count > MOST_COMPARISONS) {
        ir_block *low = ir_add_block(b), *high = ir_add_block(b);
        ir_branch(b, ir_with_number(b, IR_SLT, s->value, (uint64_t)ranges[count / 2].first), low, high);
        b->block = low;
        branch_among(s, ranges, count / 2);
        b->block = high;
        branch_among(s, ranges + count / 2, count - count / 2);
    } else if (count) {
        ir_block *next = count > 1 ? ir_add_block(b) : s->otherwise;
        ir_branch(b, is_within(s, ranges->first, ranges->last), ranges->target, next);
        if (count > 1) {
            b->block = next;
            branch_among(s, ranges + 1, count - 1);
        }
    } else {
        ir_jump(b, s->otherwise);
    }
}

ir_value *select_lower_switch(ir_builder *b, ir_value *value) {
    const ir_type *type = value->operands[0]->type;
    search s = {b, ir_resize(b, value->operands[0], type->bits > 32 ? ir_i64 : ir_i32, true), value->targets[0]};
    VECTOR(range) ranges = {0};
    for (uint32_t i = 1; i < value->operand_count; i++) {
        int64_t number = number_sign_extend(value->operands[i]->bits, type->bits);
        if (value->targets[i] != s.otherwise)
            vector_push(b->function->arena, &ranges, (range){number, number, value->targets[i]});
    }
    sort_vector(b->function->arena, &ranges, is_below);
    uint32_t count = 0;
    vector_for_each (each, &ranges) {
        range *last = count ? &ranges.items[count - 1] : NULL;
        if (last && last->target == each->target && distance(last->last, each->first) <= 1)
            last->last = each->first;
        else
            ranges.items[count++] = *each;
    }
    branch_among(&s, ranges.items, count);
    return value;
}
