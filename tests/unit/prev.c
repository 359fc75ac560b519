#include "../../src/prev.c"

#include "random.h"
#include "unit.h"

static void map_returns_the_position_it_replaces(void **state) {
    (void)state;
    const int64_t keys[] = {0, INT64_MIN, INT64_MAX, 0, INT64_MIN, 0, INT64_C(1) << 32};
    const uint32_t before[] = {0, 0, 0, 1, 2, 4, 0};
    uint32_t slots[8] = {0};
    Map map = {slots, 8, keys, 1};
    for (uint32_t i = 0; i < 7; i++) {
        assert_int_equal(map_exchange(&map, i + 1, hash_of(&map, keys[i])), before[i]);
    }
}

static void map_tells_keys_with_one_hash_apart_and_wraps_around(void **state) {
    (void)state;
    const int64_t keys[] = {10, 20, 30, 30, 10, 20};
    const uint32_t before[] = {0, 0, 0, 3, 1, 2};
    uint32_t slots[4] = {0};
    Map map = {slots, 4, keys, 1};
    assert_int_equal(home_of(&map, UINT64_MAX), 3);
    for (uint32_t i = 0; i < 6; i++)
        assert_int_equal(map_exchange(&map, i + 1, UINT64_MAX), before[i]);
    assert_int_equal(slots[0] & POSITION_MASK, 6);
}

/* How far from their homes the first multiples of `step` land, in all, in a half-full map. */
static size_t displacement_of_multiples(uint64_t step, uint64_t seed) {
    enum { COUNT = 2048, CAPACITY = 2 * COUNT };
    int64_t keys[COUNT];
    uint32_t slots[CAPACITY] = {0};
    Map map = {slots, CAPACITY, keys, seed};
    for (uint32_t i = 0; i < COUNT; i++) {
        keys[i] = (int64_t)(step * i);
        map_exchange(&map, i + 1, hash_of(&map, keys[i]));
    }
    size_t total = 0;
    for (size_t slot = 0; slot < CAPACITY; slot++) {
        if (slots[slot] == 0) continue;
        const size_t home = home_of(&map, hash_of(&map, keys[(slots[slot] & POSITION_MASK) - 1]));
        total += (slot + CAPACITY - home) % CAPACITY;
    }
    return total;
}

/* Random keys come to about 1,024. */
static void map_spreads_patterned_keys(void **state) {
    (void)state;
    Random random = {1};
    for (uint32_t shift = 0; shift <= 52; shift++) {
        const uint64_t seed = (uint64_t)random_between(&random, 0, INT64_MAX);
        assert_in_range(displacement_of_multiples(UINT64_C(1) << shift, seed), 0, 2048);
        assert_in_range(displacement_of_multiples((UINT64_C(1) << shift) + 1, seed), 0, 2048);
        assert_in_range(displacement_of_multiples(20753, seed), 0, 2048);
    }
}

static void hash_depends_on_the_seed(void **state) {
    (void)state;
    const Map one = {NULL, 1 << 20, NULL, 1};
    const Map other = {NULL, 1 << 20, NULL, 2};
    assert_int_not_equal(home_of(&one, hash_of(&one, 7)), home_of(&other, hash_of(&other, 7)));
}

/* The sizes and variety cover a small map that is enough, one that fills up midway, and none. */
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
        cmocka_unit_test(map_returns_the_position_it_replaces),
        cmocka_unit_test(map_tells_keys_with_one_hash_apart_and_wraps_around),
        cmocka_unit_test(map_spreads_patterned_keys),
        cmocka_unit_test(hash_depends_on_the_seed),
        cmocka_unit_test(answers_match_a_backward_scan),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
