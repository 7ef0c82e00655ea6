// The arena, and what lives in it or beside it: vectors, maps, tables of numbers and buffers.
#include <stdlib.h>

#include "support/memory/buffer.h"
#include "support/memory/vector.h"
#include "support/table/id_table.h"
#include "support/table/map.h"
#include "tests/unit/workbench.h"

typedef struct tally {
    size_t allocations, frees;
} tally;

static void *count_calls(void *user, void *block, size_t size) {
    tally *t = user;
    t->allocations += !block;
    t->frees += !size;
    if (size)
        return realloc(block, size);
    free(block);
    return NULL;
}

static void fill_and_check_blocks(arena *a) {
    enum { COUNT = 300, LARGE = 100000 };
    uint8_t *blocks[COUNT];
    size_t sizes[COUNT];
    for (size_t i = 0; i < COUNT; i++) {
        sizes[i] = i % 100 == 99 ? LARGE : i * 7;
        blocks[i] = memset(arena_alloc(a, sizes[i]), (uint8_t)i, sizes[i]);
        assert_int_equal((uintptr_t)blocks[i] % ARENA_ALIGNMENT, 0);
    }
    for (size_t i = 1; i < COUNT; i++) {
        assert_int_equal(blocks[i][0], (uint8_t)i);
        assert_int_equal(blocks[i][sizes[i] - 1], (uint8_t)i);
    }
}

TEST(a_reset_arena_reuses_its_memory) {
    tally t = {0};
    arena a = {.heap = &(heap){count_calls, &t, NULL}};
    fill_and_check_blocks(&a);
    size_t first_time = t.allocations;
    arena_reset(&a);
    fill_and_check_blocks(&a);
    assert_int_equal(t.allocations, first_time);

    arena_reset(&a);
    const size_t larger_than_any_chunk = 5 << 20;
    assert_int_equal(arena_array(&a, char, larger_than_any_chunk)[larger_than_any_chunk - 1], 0);
    arena_free(&a);
    assert_int_equal(t.frees, t.allocations);
}

TEST(arena_strings_end_in_a_nul) {
    arena *a = &workbench_for("")->arena;
    assert_string_equal(arena_copy(a, (slice){"abcdef", 3}).data, "abc");
    assert_string_equal(arena_concat(a, (slice){0}, SLICE("x")).data, "x");
    slice printed = arena_printf(a, "%s-%d", "a", 12);
    assert_string_equal(printed.data, "a-12");
    assert_int_equal(printed.size, 4);
}

typedef enum huge_request { HUGE_BLOCK, HUGE_ARRAY, HUGE_VECTOR, HUGE_BUFFER } huge_request;

static bool gives_up(huge_request request) {
    workbench *w = workbench_for("");
    jmp_buf exhausted;
    w->heap.exhausted = &exhausted;
    if (setjmp(exhausted))
        return true;
    volatile size_t huge = SIZE_MAX / 2;
    VECTOR(char) bytes = {0};
    if (request == HUGE_BLOCK)
        arena_alloc(&w->arena, huge * 2);
    else if (request == HUGE_ARRAY)
        arena_zeroed(&w->arena, huge, 4);
    else if (request == HUGE_VECTOR)
        vector_reserve(&w->arena, &bytes, huge);
    else
        buffer_reserve(&(buffer){.heap = &w->heap}, huge);
    return false;
}

TEST(impossible_sizes_give_up_and_never_wrap) {
    assert_true(gives_up(HUGE_BLOCK));
    assert_true(gives_up(HUGE_ARRAY));
    assert_true(gives_up(HUGE_VECTOR));
    assert_true(gives_up(HUGE_BUFFER));
}

TEST(a_vector_keeps_its_items_as_it_grows) {
    arena *a = &workbench_for("")->arena;
    VECTOR(uint32_t) squares = {0};
    for (uint32_t i = 0; i < 1000; i++)
        vector_push(a, &squares, i * i);
    assert_int_equal(vector_pop(&squares), 999 * 999);
    uint32_t i = 0;
    vector_for_each (square, &squares) {
        assert_int_equal(*square, i * i);
        i++;
    }
    assert_int_equal(i, 999);
}

TEST(a_map_keeps_order_and_places) {
    arena *a = &workbench_for("")->arena;
    map m = {0};
    assert_null(map_get(&m, SLICE("")));
    void **empty_key = map_slot(&m, a, (slice){0});
    for (int i = 0; i < 3000; i++) {
        char *key = text_format("%0*d", i % 20, i);
        *map_slot(&m, a, slice_of(key)) = key;
    }
    assert_ptr_equal(map_slot(&m, a, SLICE("")), empty_key);
    assert_null(map_get(&m, SLICE("1\0")));

    const map_entry *entry = map_next(map_first(&m));
    for (int i = 0; i < 3000; i++, entry = map_next(entry)) {
        const char *key = text_format("%0*d", i % 20, i);
        assert_slice(map_key(entry), key);
        assert_ptr_equal(map_get(&m, slice_of(key)), map_value(entry));
    }
    assert_null(entry);
}

TEST(a_huge_id_costs_no_memory) {
    static const uint32_t ids[] = {0, 255, 256, 7, UINT32_MAX, 1 << 20};
    arena *a = &workbench_for("")->arena;
    id_table table = id_table_for_text(0);
    for (size_t i = 0; i < COUNT_OF(ids); i++)
        *id_table_slot(&table, a, ids[i]) = (void *)&ids[i];
    for (size_t i = 0; i < COUNT_OF(ids); i++)
        assert_ptr_equal(id_table_get(&table, ids[i]), &ids[i]);
    assert_null(id_table_get(&table, 8));
    assert_null(id_table_get(&table, UINT32_MAX - 1));
    assert_in_range(table.dense.count, 0, table.dense_limit);
}

TEST(a_buffer_writes_and_grows) {
    buffer b = {.heap = &(heap){0}};
    assert_slice(buffer_slice(&b), "");
    const char *long_text = text_repeat("0123456789", 10000);
    buffer_signed(&b, -12);
    buffer_char(&b, ' ');
    buffer_hex(&b, 0xAB, 4, NUMBER_LOWER);
    buffer_printf(&b, "[%s]", long_text);
    buffer_unsigned(&b, 7);
    assert_slice(buffer_slice(&b), text_format("-12 00ab[%s]7", long_text));
    buffer_free(&b);
}

TEST(a_large_block_does_not_waste_the_rest_of_a_chunk) {
    tally t = {0};
    arena a = {.heap = &(heap){count_calls, &t, NULL}};
    const size_t large_size = 1 << 20;
    memset(arena_alloc(&a, 100), 1, 100);
    const char *large = arena_array(&a, char, large_size);
    memset(arena_alloc(&a, 1000), 1, 1000);
    assert_int_equal(t.allocations, 2);
    assert_null(memchr(large, 1, large_size));
    arena_free(&a);
}

RUN_TESTS(cmocka_unit_test(a_reset_arena_reuses_its_memory), cmocka_unit_test(arena_strings_end_in_a_nul),
          cmocka_unit_test(impossible_sizes_give_up_and_never_wrap),
          cmocka_unit_test(a_vector_keeps_its_items_as_it_grows), cmocka_unit_test(a_map_keeps_order_and_places),
          cmocka_unit_test(a_huge_id_costs_no_memory), cmocka_unit_test(a_buffer_writes_and_grows),
          cmocka_unit_test(a_large_block_does_not_waste_the_rest_of_a_chunk))
