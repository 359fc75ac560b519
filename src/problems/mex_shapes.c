/* The inputs that `solve` makes for mex. */
#include "shapes.h"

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
    const size_t left_out = random_index(random, count + 1);
    for (size_t i = 0; i < count; i++) values[i] = (int64_t)(i < left_out ? i : i + 1);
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

/* Cutting values out lowers N, and no value may be above N. Each value is also one of the targets
 * 0..N, so it moves down as if the cut had been made among those: N becomes the new N. */
static void mend_values(Integers values, Cut cut) {
    for (size_t i = 0; i < values.count; i++) {
        const size_t moved = index_after(cut, (size_t)values.items[i]);
        values.items[i] = (int64_t)(moved < values.count ? moved : values.count);
    }
}

const Generator mex_generator = {
    .shapes = shapes,
    .seeded_shapes = 4,
    .mend = mend_values,
};
