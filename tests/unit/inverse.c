#include "../../src/inverse.c"

#include "random.h"
#include "unit.h"

static void heap_pops_the_smallest_amid_pushes(void **state) {
    (void)state;
    enum { COUNT = 500 };
    Random random = {1};
    int64_t keys[COUNT];
    random_fill(&random, keys, COUNT, INT64_MAX - COUNT, INT64_MAX);
    bool held[COUNT] = {false};
    Entry entries[COUNT];
    Heap heap = {entries, 0};
    for (int32_t pushed = 0; pushed < COUNT || heap.size > 0;) {
        if (pushed < COUNT && (heap.size == 0 || random_index(&random, 3) > 0)) {
            held[pushed] = true;
            heap_push(&heap, keys[pushed], pushed);
            pushed++;
            continue;
        }
        const Entry entry = heap_pop(&heap);
        assert_true(held[entry.slot]);
        assert_int_equal(entry.key, keys[entry.slot]);
        held[entry.slot] = false;
        for (size_t i = 0; i < COUNT; i++) assert_false(held[i] && keys[i] < entry.key);
    }
    for (size_t i = 0; i < COUNT; i++) assert_false(held[i]);
}

enum { MOST = 7 };

typedef struct {
    size_t size;
    int64_t slots[MOST];
} Table;

/* Inserts as a program would: a key that is already there is left alone. */
static void insert(Table *table, int64_t key) {
    size_t slot = (size_t)key % table->size;
    while (table->slots[slot] >= 0 && table->slots[slot] != key) slot = (slot + 1) % table->size;
    table->slots[slot] = key;
}

static bool order_gives(const int64_t *keys, size_t count, const Table *wanted) {
    Table table = {wanted->size, {-1, -1, -1, -1, -1, -1, -1}};
    for (size_t i = 0; i < count; i++) insert(&table, keys[i]);
    return memcmp(table.slots, wanted->slots, table.size * sizeof(int64_t)) == 0;
}

static void swap_keys(int64_t *one, int64_t *other) {
    const int64_t kept = *one;
    *one = *other;
    *other = kept;
}

/* Steps to the next permutation in dictionary order, if there is one. */
static bool next_order(int64_t *keys, size_t count) {
    size_t tail = count ? count - 1 : 0;
    while (tail > 0 && keys[tail - 1] >= keys[tail]) tail--;
    if (tail == 0) return false;
    size_t larger = count - 1;
    while (keys[larger] <= keys[tail - 1]) larger--;
    swap_keys(&keys[tail - 1], &keys[larger]);
    for (size_t end = count - 1; tail < end; tail++, end--) swap_keys(&keys[tail], &keys[end]);
    return true;
}

static size_t sorted_keys(const Table *table, int64_t *keys) {
    size_t count = 0;
    for (size_t slot = 0; slot < table->size; slot++) {
        if (table->slots[slot] < 0) continue;
        keys[count] = table->slots[slot];
        for (size_t i = count++; i > 0 && keys[i - 1] > keys[i]; i--)
            swap_keys(&keys[i - 1], &keys[i]);
    }
    return count;
}

static bool probes_past(const Table *table, size_t slot, size_t passed) {
    size_t at = (size_t)table->slots[slot] % table->size;
    while (at != slot && at != passed) at = (at + 1) % table->size;
    return at != slot;
}

static void assert_reason_holds(const Table *table, InverseResult result) {
    const int64_t other = table->slots[result.other_slot];
    assert_true(table->slots[result.slot] >= 0);
    assert_int_not_equal(result.slot, result.other_slot);
    if (result.status == INVERSE_REPEAT) {
        assert_int_equal(other, table->slots[result.slot]);
    } else if (result.status == INVERSE_GAP) {
        assert_true(other < 0 && probes_past(table, result.slot, result.other_slot));
    } else {
        assert_int_equal(result.status, INVERSE_CYCLE);
        assert_true(other >= 0 && probes_past(table, result.other_slot, result.slot));
    }
}

/* Taking the smallest possible key each time gives the first working order in the dictionary. */
static InverseStatus compare_with_all_orders(const Table *table) {
    int64_t keys[MOST];
    const size_t count = sorted_keys(table, keys);
    bool possible = order_gives(keys, count, table);
    while (!possible && next_order(keys, count)) possible = order_gives(keys, count, table);

    Table answer = *table;
    const InverseResult result = inverse_solve(answer.slots, answer.size);
    if (possible) {
        assert_int_equal(result.status, INVERSE_SOLVED);
        assert_int_equal(result.key_count, count);
        assert_memory_equal(answer.slots, keys, count * sizeof *keys);
    } else {
        assert_reason_holds(table, result);
        assert_memory_equal(answer.slots, table->slots, sizeof answer.slots);
    }
    return result.status;
}

static void every_table_of_up_to_four_slots(void **state) {
    (void)state;
    size_t seen[INVERSE_CYCLE + 1] = {0};
    for (size_t size = 1; size <= 4; size++) {
        Table table = {size, {-1, -1, -1, -1}};
        /* Counts through all values from -1 to 3 * size - 1, like an odometer. */
        for (size_t wheel = 0; wheel < size;) {
            seen[compare_with_all_orders(&table)]++;
            for (wheel = 0; wheel < size && ++table.slots[wheel] == 3 * (int64_t)size; wheel++) {
                table.slots[wheel] = -1;
            }
        }
    }
    assert_true(seen[INVERSE_SOLVED] && seen[INVERSE_REPEAT] && seen[INVERSE_GAP] &&
                seen[INVERSE_CYCLE]);
}

static void random_tables_intact_and_with_two_slots_swapped(void **state) {
    (void)state;
    Random random = {2};
    for (size_t round = 0; round < 1000; round++) {
        Table table = {5 + round % 3, {-1, -1, -1, -1, -1, -1, -1}};
        for (size_t left = table.size - random_index(&random, 3); left > 0; left--) {
            insert(&table, random_between(&random, 0, round % 2 ? 40 : INT64_MAX));
        }
        assert_int_equal(compare_with_all_orders(&table), INVERSE_SOLVED);
        swap_keys(&table.slots[round % table.size],
                  &table.slots[random_index(&random, table.size)]);
        compare_with_all_orders(&table);
    }
}

static void keys_that_share_their_low_bits_are_not_repeats(void **state) {
    (void)state;
    for (int32_t shift = 8; shift <= 62; shift++) {
        const int64_t twin = (INT64_C(1) << shift) + 2;
        assert_int_equal(compare_with_all_orders(&(Table){2, {twin, 2}}), INVERSE_SOLVED);
        assert_int_equal(compare_with_all_orders(&(Table){4, {2, -1, 2, twin}}), INVERSE_REPEAT);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(heap_pops_the_smallest_amid_pushes),
        cmocka_unit_test(every_table_of_up_to_four_slots),
        cmocka_unit_test(random_tables_intact_and_with_two_slots_swapped),
        cmocka_unit_test(keys_that_share_their_low_bits_are_not_repeats),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
