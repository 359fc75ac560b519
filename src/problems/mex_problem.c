/* How `solve` presents mex. The file to submit to a judge is src/mex.c. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "problem.h"
#include "solvers.h"
#include "writer.h"

/* There is one more answer than there are values. */
static bool answer_formula(Integers *values, Failure *failure) {
    return mex_solve(values->items, values->count++, false) || fail_for_memory(failure);
}

static bool answer_minimum(Integers *values, Failure *failure) {
    return mex_solve(values->items, values->count++, true) || fail_for_memory(failure);
}

static const Form forms[] = {
    {"", "the formula with its -1s", ' ', answer_formula},
    {"--minimum", "the true minimum", ' ', answer_minimum},
    {"--usaco", "the true minimum, one answer per line", '\n', answer_minimum},
    {0},
};

static bool explain_steps(const SolvedInput *solved, size_t first, size_t end) {
    uint32_t *const freq = calloc(end, sizeof *freq);
    if (!freq) return false;
    for (size_t i = 0; i < solved->input.count; i++) {
        if (solved->input.items[i] < (int64_t)end) freq[solved->input.items[i]]++;
    }
    const int width = width_of((int64_t)solved->input.count);
    const int answer_width = widest_of((Integers){solved->answer.items + first, end - first});
    size_t missing = 0;
    size_t spare = 0;
    for (size_t target = 0; target < end && !ferror(stdout); target++) {
        const size_t copies = freq[target];
        if (target >= first) {
            const int64_t answer = solved->answer.items[target];
            printf("target %*zu  freq %*zu  missing %*zu  pool %*zu  answer %*" PRId64, width,
                   target, width, copies, width, missing, width, copies + spare, answer_width,
                   answer);
            /* Here missing > pool >= freq, so the larger of missing and freq is missing. */
            if (answer < 0) printf("  (true minimum %zu)", missing);
            putchar('\n');
        }
        missing += copies == 0;
        spare += copies - (copies > 0);
    }
    free(freq);
    return true;
}

static void fill_random(Random *random, int64_t *values, size_t count) {
    random_fill(random, values, count, 0, (int64_t)count);
}

static void fill_permutation(Random *random, int64_t *values, size_t count) {
    random_distinct(random, values, count, 0, (int64_t)count - 1);
}

static void fill_equal(Random *random, int64_t *values, size_t count) {
    const int64_t value = random_between(random, 0, (int64_t)count);
    random_fill(random, values, count, value, value);
}

static void fill_large(Random *random, int64_t *values, size_t count) {
    random_fill(random, values, count, (int64_t)count / 2 + 1, (int64_t)count);
    values[random_index(random, count)] = (int64_t)count;
}

static void fill_small(Random *random, int64_t *values, size_t count) {
    random_fill(random, values, count, 0, (int64_t)count / 3);
}

static void fill_zeros(Random *random, int64_t *values, size_t count) {
    random_fill(random, values, count, 0, 0);
}

static void fill_all_n(Random *random, int64_t *values, size_t count) {
    random_fill(random, values, count, (int64_t)count, (int64_t)count);
}

static void fill_sorted(Random *random, int64_t *values, size_t count) {
    const size_t gap = random_index(random, count + 1);
    for (size_t i = 0; i < count; i++) values[i] = (int64_t)i + (i >= gap);
}

/* A value is the index of a target, so it moves as the cut moves those, and stops at N. */
static void cap_values(Integers values, Cut cut) {
    for (size_t i = 0; i < values.count; i++) {
        const size_t value = index_after(cut, (size_t)values.items[i]);
        values.items[i] = (int64_t)(value < values.count ? value : values.count);
    }
}

static const Shape shapes[] = {
    {"random", "any values from 0 to N", fill_random, NULL},
    {"permutation", "each of 0..N-1 once", fill_permutation, NULL},
    {"equal", "one value throughout", fill_equal, NULL},
    {"large", "only values above N/2, with N itself among them", fill_large, NULL},
    {"small", "only values up to N/3, so many spare copies", fill_small, NULL},
    {"zeros", "0 throughout", fill_zeros, NULL},
    {"all-n", "N throughout", fill_all_n, NULL},
    {"sorted", "0..N in order, with one left out", fill_sorted, NULL},
    {0},
};

const Problem mex_problem = {
    .name = "mex",
    .summary = "the fewest changes for each target MEX",
    .statement =
        "For each target 0..N, print how many elements must be changed to make the target\n"
        "the least non-negative integer that is not in the array.",
    .caution = "By default mex follows a formula, which prints -1 for some targets that can\n"
               "be reached: 2 / 2 2 gives 0 -1 2. mex --minimum prints the true minimum, 0 1 2,\n"
               "and mex --usaco prints that one answer per line, as USACO and Luogu want.",
    .allow_negative = false,
    .forms = forms,
    .limits = {"the judge", 200000, 0, 200000, .stops_at_count = true, .stack_mb = 256},
    .note_on_layout = "USACO rejects this, while Luogu accepts a trailing space",
    .note_on_time = "USACO gives Java and Python 4 s, which is --time-limit 4",
    .explain = explain_steps,
    .step_name = "target",
    .first_step = 0,
    .shapes = shapes,
    .seeded_shapes = 4,
    .mend = cap_values,
};
