#include <string.h>

#include "random.h"
#include "solvers.h"
#include "unit.h"

enum { MOST = 20, MOST_SEARCHED = 4 };

static int64_t freq(const int64_t *values, size_t count, size_t value) {
    int64_t copies = 0;
    for (size_t i = 0; i < count; i++) copies += values[i] == (int64_t)value;
    return copies;
}

static void assert_formula(const int64_t *values, size_t count) {
    int64_t answers[MOST + 1];
    memcpy(answers, values, count * sizeof *values);
    assert_true(mex_solve(answers, count, false));
    int64_t freqs[MOST + 1];
    for (size_t target = 0; target <= count; target++) {
        freqs[target] = freq(values, count, target);
        int64_t missing = 0;
        int64_t pool = freqs[target];
        for (size_t below = 0; below < target; below++) {
            if (freqs[below] == 0) missing++;
            if (freqs[below] > 1) pool += freqs[below] - 1;
        }
        const int64_t larger = freqs[target] > missing ? freqs[target] : missing;
        assert_int_equal(answers[target], pool < missing ? -1 : larger);
    }
}

static void default_is_the_formula_term_by_term(void **state) {
    (void)state;
    Random random = {1};
    for (size_t round = 0; round < 3000; round++) {
        const size_t count = 1 + random_index(&random, 20);
        int64_t values[MOST];
        random_fill(&random, values, count, 0, random_between(&random, 0, (int64_t)count + 2));
        if (round % 10 == 0) values[0] += INT64_C(1) << 32;
        assert_formula(values, count);
    }
}

/* Half of the values are 0 and half are N, so freq, missing and pool all outgrow 16 bits. */
static void counts_go_past_16_bits(void **state) {
    (void)state;
    enum { HALF = 70000, COUNT = 2 * HALF };
    static int64_t values[COUNT + 1];
    for (size_t i = 0; i < HALF; i++) values[i] = COUNT;
    assert_true(mex_solve(values, COUNT, false));
    assert_int_equal(values[0], HALF);
    for (int64_t target = 1; target < COUNT; target++) {
        assert_int_equal(values[target], target <= HALF ? target - 1 : -1);
    }
    assert_int_equal(values[COUNT], COUNT - 1);
}

/* Counts through all arrays over 0..count+1, and is false once it is back at all zeros. */
static bool next_array(int64_t *values, size_t count) {
    for (size_t i = 0; i < count; i++) {
        if (++values[i] <= (int64_t)count + 1) return true;
        values[i] = 0;
    }
    return false;
}

static void search_all_edits(const int64_t *values, size_t count, int64_t *fewest) {
    for (size_t target = 0; target <= count; target++) fewest[target] = INT64_MAX;
    int64_t edited[MOST_SEARCHED] = {0};
    do {
        size_t mex = 0;
        while (freq(edited, count, mex) > 0) mex++;
        int64_t changes = 0;
        for (size_t i = 0; i < count; i++) changes += edited[i] != values[i];
        if (changes < fewest[mex]) fewest[mex] = changes;
    } while (next_array(edited, count));
}

static void minimum_is_the_best_of_all_edits(void **state) {
    (void)state;
    for (size_t count = 1; count <= MOST_SEARCHED; count++) {
        int64_t values[MOST_SEARCHED + 1] = {0};
        do {
            int64_t fewest[MOST_SEARCHED + 1];
            search_all_edits(values, count, fewest);
            int64_t answers[MOST_SEARCHED + 1];
            memcpy(answers, values, sizeof values);
            assert_true(mex_solve(answers, count, true));
            assert_memory_equal(answers, fewest, (count + 1) * sizeof *answers);
        } while (next_array(values, count));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(default_is_the_formula_term_by_term),
        cmocka_unit_test(counts_go_past_16_bits),
        cmocka_unit_test(minimum_is_the_best_of_all_edits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
