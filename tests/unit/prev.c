#include "../../src/prev.c"

#include "random.h"
#include "unit.h"

static void map_tells_keys_with_one_home_apart_and_wraps_around(void **state) {
    (void)state;
    int64_t keys[] = {0, INT64_MIN, INT64_C(1) << 32};
    const size_t slots[] = {5, 0, 1};
    const Map map = map_create(keys, 3);
    for (size_t i = 0; i < 3; i++) {
        while (home_of(&map, keys[i]) != 5) keys[i]++;
        assert_int_equal(map_find(&map, keys[i]), slots[i]);
        assert_true(map.slots[slots[i]] == NOT_SEEN);
        map.slots[slots[i]] = (int32_t)i + 1;
    }
    for (size_t i = 0; i < 3; i++) assert_int_equal(map_find(&map, keys[i]), slots[i]);
    free(map.slots);
}

/* How far from their homes the first multiples of `step` land, in all, in a half-full map. */
static size_t displacement_of_multiples(uint64_t step, uint64_t seed) {
    enum { COUNT = 2048 };
    int64_t keys[COUNT];
    for (uint64_t i = 0; i < COUNT; i++) keys[i] = (int64_t)(step * i);
    Map map = map_create(keys, COUNT);
    map.seed = seed;
    size_t total = 0;
    for (int32_t i = 0; i < COUNT; i++) {
        const size_t home = home_of(&map, keys[i]);
        const size_t slot = map_find(&map, keys[i]);
        map.slots[slot] = i + 1;
        total += (slot + map.capacity - home) % map.capacity;
    }
    free(map.slots);
    return total;
}

/* Random keys come to about 1,024. */
static void map_spreads_patterned_keys(void **state) {
    (void)state;
    Random random = {1};
    for (uint32_t shift = 0; shift <= 52; shift++) {
        const uint64_t seed = (uint64_t)random_between(&random, 0, INT64_MAX);
        assert_between(displacement_of_multiples(UINT64_C(1) << shift, seed), 0, 2048);
        assert_between(displacement_of_multiples((UINT64_C(1) << shift) + 1, seed), 0, 2048);
        assert_between(displacement_of_multiples(20753, seed), 0, 2048);
    }
}

static void a_later_map_sends_keys_to_other_homes(void **state) {
    (void)state;
    enum { COUNT = 100 };
    const int64_t keys[COUNT] = {0};
    Map maps[2];
    for (size_t i = 0; i < 2; i++) {
        for (const clock_t start = clock(); clock() == start;) continue;
        maps[i] = map_create(keys, COUNT);
        free(maps[i].slots);
    }
    size_t moved = 0;
    for (int64_t key = 0; key < COUNT; key++)
        moved += home_of(&maps[0], key) != home_of(&maps[1], key);
    assert_between(moved, COUNT / 2, COUNT);
}

static void positions_go_past_22_bits(void **state) {
    (void)state;
    const size_t count = (1 << 22) + 3;
    int64_t *const values = calloc(count, sizeof *values);
    assert_true(values && prev_solve(values, count));
    size_t right = 0;
    for (size_t i = 1; values && i < count; i++) right += values[i] == (int64_t)i;
    assert_int_equal(right, count - 1);
    free(values);
}

static void answers_match_a_backward_scan(void **state) {
    (void)state;
    enum { MOST = 2000 };
    Random random = {2};
    for (size_t round = 0; round < 1200; round++) {
        const size_t count = round < 1000 ? 1 + round % 12 : 10 * (round - 999);
        const int64_t spread = (int64_t)random_index(&random, round % 2 ? count : count / 8 + 1);
        const int64_t scale = INT64_C(1) << random_index(&random, 50);
        int64_t values[MOST];
        int64_t answers[MOST];
        for (size_t i = 0; i < count; i++) {
            answers[i] = values[i] = random_between(&random, -spread, spread) * scale;
        }
        assert_true(prev_solve(answers, count));
        for (size_t i = 0; i < count; i++) {
            size_t position = i;
            while (position > 0 && values[position - 1] != values[i]) position--;
            assert_int_equal(answers[i], position ? (int64_t)position : -1);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(map_tells_keys_with_one_home_apart_and_wraps_around),
        cmocka_unit_test(map_spreads_patterned_keys),
        cmocka_unit_test(a_later_map_sends_keys_to_other_homes),
        cmocka_unit_test(positions_go_past_22_bits),
        cmocka_unit_test(answers_match_a_backward_scan),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
