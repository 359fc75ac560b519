/* Every shape of --generate stays within the judge's limits and is what its name says. */
#include <stdlib.h>
#include <string.h>

#include "../support/problems.h"
#include "solvers.h"
#include "unit.h"

enum { MOST = 50000, SIZE = 12, SEEDS = 30 };

extern const Problem prev_problem, inverse_problem, mex_problem;

static int64_t values[MOST];

static void draw(const Problem *problem, const char *name, size_t count, uint64_t seed) {
    const Shape *shape = problem->generator->shapes;
    while (shape->name && strcmp(shape->name, name) != 0) shape++;
    Random random = {seed};
    assert_non_null(shape->name);
    shape->fill(&random, values, count);
}

static size_t count_within(size_t count, int64_t low, int64_t high) {
    size_t within = 0;
    for (size_t i = 0; i < count; i++) within += values[i] >= low && values[i] <= high;
    return within;
}

/* Overwrites the values. */
static size_t count_distinct(size_t count) {
    assert_true(prev_solve(values, count));
    return count_within(count, -1, -1);
}

static void assert_valid(const Problem *problem, size_t count) {
    const Limits limits = problem->limits;
    if (count <= limits.max_count)
        assert_int_equal(count_within(count, limits.least, greatest_value(limits, count)), count);
    Integers answer = integers_copy((Integers){values, count});
    assert_true(problem->forms->answer(&answer, &(Failure){0}));
    free(answer.items);
}

static void every_shape_is_valid_at_every_size(void **state) {
    (void)state;
    for (size_t i = 0; all_problems[i]; i++) {
        for (const Shape *shape = all_problems[i]->generator->shapes; shape->name; shape++) {
            for (uint64_t seed = 0; seed < 400; seed++) {
                const size_t count = seed == 0 ? MOST : seed < 20 ? 1000 : 1 + (size_t)seed % 20;
                draw(all_problems[i], shape->name, count, seed);
                assert_valid(all_problems[i], count);
            }
        }
    }
}

static void prev_shapes(void **state) {
    (void)state;
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        draw(&prev_problem, "repeats", SIZE, seed);
        assert_between(count_distinct(SIZE), 2, 4);
        draw(&prev_problem, "distinct", SIZE, seed);
        assert_int_equal(count_distinct(SIZE), SIZE);
        draw(&prev_problem, "equal", SIZE, seed);
        assert_int_equal(count_distinct(SIZE), 1);
        draw(&prev_problem, "large", SIZE, seed);
        assert_int_equal(count_within(SIZE, 1000000000 - SIZE, 1000000000), SIZE);
        draw(&prev_problem, "sorted", SIZE, seed);
        for (size_t i = 1; i < SIZE; i++) assert_true(values[i - 1] <= values[i]);
        assert_between(count_distinct(SIZE), 3, SIZE);
        draw(&prev_problem, "reversed", SIZE, seed);
        for (size_t i = 1; i < SIZE; i++) assert_true(values[i - 1] >= values[i]);
        assert_between(count_distinct(SIZE), 3, SIZE);
        draw(&prev_problem, "low-bits", SIZE, seed);
        for (size_t i = 1; i < SIZE; i++) assert_int_equal((values[i] - values[0]) % (1 << 24), 0);
        assert_between(count_distinct(SIZE), 3, SIZE);
        draw(&prev_problem, "extremes", SIZE, seed);
        assert_int_equal(count_within(SIZE, 3, 1000000000 - 2), 0);
    }
    draw(&prev_problem, "anti-hash", MOST, 1);
    for (size_t i = 0; i < MOST; i++)
        assert_true(values[i] % 20753 == 0 && values[i] / 20753 <= 20753);
    assert_int_equal(count_distinct(MOST), 20753);
    draw(&prev_problem, "crowded", MOST, 1);
    for (size_t i = 0; i < MOST; i++) assert_between(values[i] % (1 << 20), 1, 200);
    assert_between(count_distinct(MOST), MOST / 2, MOST);
}

static void inverse_shapes(void **state) {
    (void)state;
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        draw(&inverse_problem, "sparse", SIZE, seed);
        assert_between(count_within(SIZE, -1, -1), SIZE / 2, SIZE - 1);
        draw(&inverse_problem, "full", SIZE, seed);
        assert_int_equal(count_within(SIZE, 0, INT32_MAX), SIZE);
        draw(&inverse_problem, "cluster", SIZE, seed);
        for (size_t i = 0; i < SIZE; i++) assert_int_equal(values[i] % SIZE, values[0] % SIZE);
        draw(&inverse_problem, "wrap-around", SIZE, seed);
        assert_true(values[0] % SIZE > 0);
        draw(&inverse_problem, "zero-key", SIZE, seed);
        assert_int_equal(count_within(SIZE, 0, 0), 1);
        draw(&inverse_problem, "negatives", SIZE, seed);
        assert_true(count_within(SIZE, INT32_MIN, -2) > 0);
        draw(&inverse_problem, "largest-keys", SIZE, seed);
        assert_int_equal(count_within(SIZE, INT32_MAX, INT32_MAX), 1);
        assert_int_equal(count_within(SIZE, 0, INT32_MAX - 4 * SIZE), 0);
        draw(&inverse_problem, "small-keys", SIZE, seed);
        assert_between(count_within(SIZE, 0, SIZE - 1), 3, SIZE - 1);
        draw(&inverse_problem, "mixed-empties", 200, seed);
        assert_true(count_within(200, -1, -1) > 0 && count_within(200, INT32_MIN, INT32_MIN) > 0);
        draw(&inverse_problem, "at-home", SIZE, seed);
        for (size_t i = 0; i < SIZE; i++) assert_int_equal(values[i] % SIZE, i);
        draw(&inverse_problem, "no-keys", SIZE, seed);
        assert_int_equal(count_within(SIZE, -1, -1), SIZE);
    }
}

static void mex_shapes(void **state) {
    (void)state;
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        draw(&mex_problem, "permutation", SIZE, seed);
        for (int64_t value = 0; value < SIZE; value++)
            assert_int_equal(count_within(SIZE, value, value), 1);
        draw(&mex_problem, "equal", SIZE, seed);
        assert_int_equal(count_distinct(SIZE), 1);
        draw(&mex_problem, "large", SIZE, seed);
        assert_true(count_within(SIZE, 0, SIZE / 2) == 0 && count_within(SIZE, SIZE, SIZE) > 0);
        draw(&mex_problem, "small", SIZE, seed);
        assert_int_equal(count_within(SIZE, 0, SIZE / 3), SIZE);
        draw(&mex_problem, "zeros", SIZE, seed);
        assert_int_equal(count_within(SIZE, 0, 0), SIZE);
        draw(&mex_problem, "all-n", SIZE, seed);
        assert_int_equal(count_within(SIZE, SIZE, SIZE), SIZE);
        draw(&mex_problem, "sorted", SIZE, seed);
        for (size_t i = 1; i < SIZE; i++) assert_true(values[i - 1] < values[i]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_shape_is_valid_at_every_size),
        cmocka_unit_test(prev_shapes),
        cmocka_unit_test(inverse_shapes),
        cmocka_unit_test(mex_shapes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
