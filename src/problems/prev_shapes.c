/* The inputs that `solve` makes for prev. */
#include "shapes.h"

/* Small inputs get small values, so that a failing one is easy to read. */
static int64_t greatest_for(size_t count) {
    const int64_t readable = 10 * (int64_t)count * (int64_t)count;
    return readable < PREV_GREATEST ? readable : PREV_GREATEST;
}

static void fill_repeats(Random *random, int64_t *values, size_t count) {
    size_t kinds = count / 10 + 2 + random_index(random, 2);
    if (kinds > count) kinds = count;
    random_distinct(random, values, kinds, 1, greatest_for(count));

    /* The values to choose from sit at the front, so filling from the back overwrites them last. */
    for (size_t end = count; end > 0; end--) {
        const size_t chosen = random_index(random, kinds);
        values[end - 1] = values[chosen];
    }
}

static void fill_distinct(Random *random, int64_t *values, size_t count) {
    random_distinct(random, values, count, 1, greatest_for(count));
}

static void fill_equal(Random *random, int64_t *values, size_t count) {
    const int64_t value = random_between(random, 1, PREV_GREATEST);
    random_fill(random, values, count, value, value);
}

static void fill_large(Random *random, int64_t *values, size_t count) {
    random_fill(random, values, count, PREV_GREATEST - (int64_t)count / 2 - 1, PREV_GREATEST);
}

/* While it holds 10,274 to 20,753 keys, the unordered_map of g++ puts a key in bucket key % 20753.
 * So that many multiples of 20753, used over and over, all share one bucket. */
static void fill_anti_hash(Random *random, int64_t *values, size_t count) {
    enum { BUCKETS = 20753 };
    const size_t kinds = count < BUCKETS ? count : BUCKETS;
    random_distinct(random, values, kinds, 1, BUCKETS);

    for (size_t i = 0; i < kinds; i++) values[i] *= BUCKETS;
    for (size_t i = kinds; i < count; i++) values[i] = values[i - kinds];
}

static void fill_ascending(Random *random, int64_t *values, size_t count) {
    int64_t value = random_between(random, 1, 9);
    for (size_t i = 0; i < count; i++) {
        values[i] = value;
        value += random_between(random, 0, 3);
    }
}

static void fill_descending(Random *random, int64_t *values, size_t count) {
    fill_ascending(random, values, count);

    const int64_t above_all = 3 * (int64_t)count + 10;
    for (size_t i = 0; i < count; i++) values[i] = above_all - values[i];
}

/* The values are a multiple of `step` apart. That is the largest power of two, from 2^16 to 2^28,
 * that leaves room for enough different values. */
static void fill_low_bits(Random *random, int64_t *values, size_t count) {
    int64_t step = 1 << 28;
    while (step > (1 << 16) && PREV_GREATEST / step < (int64_t)count) step /= 2;

    const int64_t low_bits = random_between(random, 0, 9);
    for (size_t i = 0; i < count; i++) {
        values[i] = step * random_between(random, 1, PREV_GREATEST / step) + low_bits;
    }
}

/* Only 953 values can share their 20 low bits. These have low bits from a narrow range instead, so
 * a table that is indexed by the low bits gets one long cluster. */
static void fill_crowded(Random *random, int64_t *values, size_t count) {
    const int64_t high_parts = PREV_GREATEST >> 20;
    const int64_t low_parts = 1 + 2 * (int64_t)count / high_parts;

    for (size_t i = 0; i < count; i++) {
        const int64_t high = random_between(random, 0, high_parts - 1);
        const int64_t low = random_between(random, 1, low_parts);
        values[i] = (high << 20) + low;
    }
}

static void fill_extremes(Random *random, int64_t *values, size_t count) {
    static const int64_t ends[] = {1, 2, PREV_GREATEST - 1, PREV_GREATEST};
    for (size_t i = 0; i < count; i++) values[i] = ends[random_index(random, 4)];
}

static const Shape shapes[] = {
    {"repeats", "values that tend to repeat", fill_repeats, NULL},
    {"distinct", "no value twice", fill_distinct, NULL},
    {"equal", "one value throughout", fill_equal, NULL},
    {"large", "values near 10^9, with repeats", fill_large, NULL},
    {"anti-hash", "multiples of 20753, which stall std::unordered_map", fill_anti_hash,
     "these values all fall in one bucket of std::unordered_map, while std::map is safe"},
    {"sorted", "ascending values, with ties, which stall a plain search tree", fill_ascending,
     NULL},
    {"reversed", "descending values, with ties", fill_descending, NULL},
    {"low-bits", "values that share their low 16 bits or more", fill_low_bits, NULL},
    {"crowded", "one long cluster in a table indexed by the low bits", fill_crowded,
     "these values have much the same low bits, so use a hash that mixes all the bits"},
    {"extremes", "only 1, 2, 10^9 - 1 and 10^9", fill_extremes, NULL},
    {0},
};

/* The harsh shapes are harsh by making many values collide. A few such values are ordinary. */
static bool has_many_values(Integers input) {
    return input.count > 50;
}

const Generator prev_generator = {
    .shapes = shapes,
    .seeded_shapes = 5,
    .is_harsh = has_many_values,
};
