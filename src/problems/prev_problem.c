/* How `solve` presents prev. The file to submit to a judge is src/prev.c. */
#include <inttypes.h>
#include <stdio.h>

#include "problem.h"
#include "solvers.h"
#include "writer.h"

enum {
    GREATEST = 1000000000,
    /* libstdc++'s unordered_map has this many buckets while it holds 10,274 to 20,753 keys. */
    BUCKETS = 20753,
};

static bool answer_prev(Integers *values, Failure *failure) {
    return prev_solve(values->items, values->count) || fail_for_memory(failure);
}

static bool explain_steps(const SolvedInput *solved, size_t first, size_t end) {
    const int position_width = width_of((int64_t)end);
    const int value_width = widest_of((Integers){solved->input.items + first, end - first});
    for (size_t i = first; i < end && !ferror(stdout); i++) {
        printf("position %*zu  value %*" PRId64 "  ", position_width, i + 1, value_width,
               solved->input.items[i]);
        if (solved->answer.items[i] < 0) {
            puts("not seen before");
        } else {
            printf("last seen at %" PRId64 "\n", solved->answer.items[i]);
        }
    }
    return true;
}

/* Small inputs get small values, so that a failing one is easy to read. */
static int64_t greatest_for(size_t count) {
    const int64_t readable = 10 * (int64_t)count * (int64_t)count;
    return readable < GREATEST ? readable : GREATEST;
}

static void fill_repeats(Random *random, int64_t *values, size_t count) {
    size_t kinds = count / 10 + 2 + random_index(random, 2);
    if (kinds > count) kinds = count;
    random_distinct(random, values, kinds, 1, greatest_for(count));
    /* The kinds sit at the front, so filling from the back overwrites them last. */
    for (size_t i = count; i-- > 0;) values[i] = values[random_index(random, kinds)];
}

static void fill_distinct(Random *random, int64_t *values, size_t count) {
    random_distinct(random, values, count, 1, greatest_for(count));
}

static void fill_equal(Random *random, int64_t *values, size_t count) {
    const int64_t value = random_between(random, 1, GREATEST);
    random_fill(random, values, count, value, value);
}

static void fill_large(Random *random, int64_t *values, size_t count) {
    random_fill(random, values, count, GREATEST - (int64_t)count / 2 - 1, GREATEST);
}

static void fill_anti_hash(Random *random, int64_t *values, size_t count) {
    random_distinct(random, values, count < BUCKETS ? count : BUCKETS, 1, BUCKETS);
    for (size_t i = 0; i < count; i++) {
        values[i] = i < BUCKETS ? values[i] * BUCKETS : values[i - BUCKETS];
    }
}

static void fill_ascending(Random *random, int64_t *values, size_t count) {
    int64_t value = random_between(random, 1, 9);
    for (size_t i = 0; i < count; i++, value += random_between(random, 0, 3)) values[i] = value;
}

static void fill_descending(Random *random, int64_t *values, size_t count) {
    fill_ascending(random, values, count);
    for (size_t i = 0; i < count; i++) values[i] = 3 * (int64_t)count + 10 - values[i];
}

/* The step is the largest power of two that leaves room for enough different values. */
static void fill_low_bits(Random *random, int64_t *values, size_t count) {
    int64_t step = 1 << 28;
    while (step > 1 << 16 && GREATEST / step < (int64_t)count) step /= 2;
    const int64_t low = random_between(random, 0, 9);
    for (size_t i = 0; i < count; i++)
        values[i] = step * random_between(random, 1, GREATEST / step) + low;
}

/* Only 953 values can share 20 low bits. These share them with each other or with a neighbour. */
static void fill_crowded(Random *random, int64_t *values, size_t count) {
    const int64_t kinds = GREATEST >> 20;
    for (size_t i = 0; i < count; i++) {
        values[i] = random_between(random, 0, kinds - 1) << 20;
        values[i] += random_between(random, 1, 1 + 2 * (int64_t)count / kinds);
    }
}

static void fill_extremes(Random *random, int64_t *values, size_t count) {
    static const int64_t ends[] = {1, 2, GREATEST - 1, GREATEST};
    for (size_t i = 0; i < count; i++) values[i] = ends[random_index(random, 4)];
}

static const Shape shapes[] = {
    {"repeats", "few values, each many times", fill_repeats, NULL},
    {"distinct", "no value twice", fill_distinct, NULL},
    {"equal", "one value throughout", fill_equal, NULL},
    {"large", "values near 10^9, with repeats", fill_large, NULL},
    {"anti-hash", "multiples of 20753, which stall std::unordered_map", fill_anti_hash,
     "AtCoder has accepted unordered_map, and std::map is safe"},
    {"sorted", "ascending values, with ties, which stall a plain search tree", fill_ascending,
     NULL},
    {"reversed", "descending values, with ties", fill_descending, NULL},
    {"low-bits", "values that share their low 16 bits or more", fill_low_bits, NULL},
    {"crowded", "one long cluster in a table indexed by the low bits", fill_crowded,
     "a hash that mixes all the bits is safe"},
    {"extremes", "only 1, 2, 10^9 - 1 and 10^9", fill_extremes, NULL},
    {0},
};

const Problem prev_problem = {
    .name = "prev",
    .summary = "the previous occurrence of each value",
    .statement = "For each position, counted from 1, print the latest earlier position that holds\n"
                 "the same value, or -1.",
    .allow_negative = true,
    .forms = (const Form[]){{"", "the previous occurrences", ' ', answer_prev}, {0}},
    .limits = {"AtCoder", 200000, 1, GREATEST, .stack_mb = 256},
    .note_on_layout = "Mooshak rejects this, while AtCoder accepts stray blanks",
    .explain = explain_steps,
    .step_name = "position",
    .first_step = 1,
    .shapes = shapes,
    .seeded_shapes = 5,
};
