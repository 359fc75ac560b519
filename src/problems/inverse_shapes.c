/* The tables that `solve` makes for inverse. Each is built by inserting keys, so each is possible.
 * A key is written as home + size * quotient, which lets a shape choose where its keys collide. */
#include <stdlib.h>

#include "allocate.h"
#include "shapes.h"
#include "solvers.h"

/* Finds the first free slot from `slot` on, and marks it as taken. skip[slot] is 0 for a free slot,
 * and otherwise a distance that is known to pass only taken ones. Adding up the distances on the
 * way makes later searches short, where plain probing would be quadratic in a cluster. */
static size_t take_free_slot(uint64_t *skip, size_t size, size_t slot) {
    while (skip[slot] != 0) {
        const size_t next = (size_t)(slot + skip[slot]) % size;
        skip[slot] += skip[next];
        slot = (size_t)(slot + skip[slot]) % size;
    }

    skip[slot] = 1;
    return slot;
}

/* Empties the table, and inserts the keys in turn. */
static void insert_keys(int64_t *table, size_t size, Integers keys) {
    for (size_t slot = 0; slot < size; slot++) table[slot] = -1;

    uint64_t *const skip = allocate(size, sizeof *skip);
    for (size_t turn = 0; turn < keys.count; turn++) {
        const size_t home = (size_t)(keys.items[turn] % (int64_t)size);
        const size_t slot = take_free_slot(skip, size, home);
        table[slot] = keys.items[turn];
    }
    free(skip);
}

/* Three tables in four get small keys, which are easy to read. The others get any int. */
static int64_t choose_greatest_quotient(Random *random, size_t size) {
    const int64_t small = 2 * (int64_t)size;
    const int64_t large = INT32_MAX / (int64_t)size - 1;

    const bool wants_large = random_index(random, 4) == 0;
    return wants_large && large > small ? large : small;
}

/* The keys' homes are drawn from the `home_count` slots that start at `first_home`. */
typedef struct {
    size_t key_count;
    size_t first_home, home_count;
    bool with_zero; /* Whether 0 has to be one of the keys. */
} Plan;

static void fill_table(Random *random, int64_t *table, size_t size, Plan plan) {
    /* Different quotients give different keys, whatever their homes. */
    const Integers keys = integers_allocate(plan.key_count);
    const int64_t least_quotient = plan.with_zero ? 1 : 0;
    const int64_t greatest_quotient = choose_greatest_quotient(random, size);
    random_distinct(random, keys.items, keys.count, least_quotient, greatest_quotient);

    const size_t zero_turn = plan.with_zero ? random_index(random, keys.count) : 0;
    for (size_t turn = 0; turn < keys.count; turn++) {
        const int64_t quotient = keys.items[turn];
        const size_t home = (plan.first_home + random_index(random, plan.home_count)) % size;
        keys.items[turn] = (int64_t)home + (int64_t)size * quotient;
    }
    if (plan.with_zero) keys.items[zero_turn] = 0;

    insert_keys(table, size, keys);
    free(keys.items);
}

static void fill_anywhere(Random *random, int64_t *table, size_t size, size_t key_count) {
    const Plan plan = {.key_count = key_count, .first_home = 0, .home_count = size};
    fill_table(random, table, size, plan);
}

/* Inserts the key `greatest`, and others from the `span` below it, in a random order. */
static void fill_up_to(Random *random, int64_t *table, size_t size, int64_t greatest,
                       int64_t span) {
    const size_t empty_slots = random_index(random, size / 3 + 1);
    const Integers keys = integers_allocate(size - empty_slots);
    random_distinct(random, keys.items, keys.count, greatest - span, greatest - 1);
    keys.items[random_index(random, keys.count)] = greatest;

    insert_keys(table, size, keys);
    free(keys.items);
}

static size_t two_thirds(size_t size) {
    return (2 * size + 1) / 3;
}

static void fill_sparse(Random *random, int64_t *table, size_t size) {
    fill_anywhere(random, table, size, size / 3 + 1);
}

static void fill_full(Random *random, int64_t *table, size_t size) {
    fill_anywhere(random, table, size, size);
}

static void fill_cluster(Random *random, int64_t *table, size_t size) {
    const size_t home = random_index(random, size);
    const Plan plan = {.key_count = size, .first_home = home, .home_count = 1};
    fill_table(random, table, size, plan);
}

/* Three quarters of the slots get keys, but all the homes are in the last quarter. */
static void fill_wrap_around(Random *random, int64_t *table, size_t size) {
    const size_t homes = size / 4 + 1;
    const Plan plan = {
        .key_count = size - size / 4,
        .first_home = size - homes,
        .home_count = homes,
    };
    fill_table(random, table, size, plan);
}

/* The other keys crowd around slot 0, so that key 0 both blocks and is blocked. */
static void fill_zero_key(Random *random, int64_t *table, size_t size) {
    const Plan plan = {
        .key_count = two_thirds(size),
        .first_home = size - 1,
        .home_count = size / 2 + 1,
        .with_zero = true,
    };
    fill_table(random, table, size, plan);
}

static void fill_negatives(Random *random, int64_t *table, size_t size) {
    fill_anywhere(random, table, size, two_thirds(size));

    for (size_t slot = 0; slot < size; slot++) {
        if (table[slot] < 0) table[slot] = random_between(random, -99, -2);
    }
}

static void fill_largest_keys(Random *random, int64_t *table, size_t size) {
    fill_up_to(random, table, size, INT32_MAX, 3 * (int64_t)size);
}

static void fill_small_keys(Random *random, int64_t *table, size_t size) {
    fill_up_to(random, table, size, 2 * (int64_t)size, 2 * (int64_t)size);
}

static void fill_mixed_empties(Random *random, int64_t *table, size_t size) {
    fill_anywhere(random, table, size, (size + 1) / 2);

    for (size_t slot = 0; slot < size; slot++) {
        const int64_t any_negative = random_between(random, INT32_MIN, -1);
        const int64_t choices[] = {-1, -2, INT32_MIN, any_negative};
        if (table[slot] < 0) table[slot] = choices[random_index(random, 4)];
    }
}

static void fill_at_home(Random *random, int64_t *table, size_t size) {
    const int64_t greatest_quotient = choose_greatest_quotient(random, size);

    for (size_t slot = 0; slot < size; slot++) {
        const int64_t quotient = random_between(random, 0, greatest_quotient);
        table[slot] = (int64_t)slot + (int64_t)size * quotient;
    }
}

static void fill_no_keys(Random *random, int64_t *table, size_t size) {
    random_fill(random, table, size, -1, -1);
}

static const Shape shapes[] = {
    {"sparse", "a table with few keys", fill_sparse, NULL},
    {"full", "no empty slot", fill_full, NULL},
    {"cluster", "a full table whose keys all have the same home", fill_cluster, NULL},
    {"wrap-around", "probe paths that run past the last slot", fill_wrap_around, NULL},
    {"zero-key", "0 among the keys", fill_zero_key, NULL},
    {"negatives", "empty slots other than -1", fill_negatives, NULL},
    {"largest-keys", "keys at and near 2147483647", fill_largest_keys,
     "a key may be as large as 2147483647, so do not use a large int to mean \"no key yet\""},
    {"small-keys", "keys up to 2N, many of them below N", fill_small_keys, NULL},
    {"mixed-empties", "-1 among other negatives, down to the least int", fill_mixed_empties, NULL},
    {"at-home", "a full table with no collision", fill_at_home, NULL},
    {"no-keys", "every slot empty", fill_no_keys, "for a table with no keys, print an empty line"},
    {0},
};

/* Negative if the table has no keys. */
static int64_t greatest_key(Integers table) {
    int64_t greatest = -1;
    for (size_t slot = 0; slot < table.count; slot++) {
        if (table.items[slot] > greatest) greatest = table.items[slot];
    }
    return greatest;
}

static bool is_small_key(int64_t key, int64_t size) {
    return key / size <= 2 * size;
}

/* Large keys are left to their own shape, so that a failing case has only one likely cause. */
static bool has_small_keys(Integers table) {
    return is_small_key(greatest_key(table), (int64_t)table.count);
}

/* A table is harsh if it has no keys, or a key that no ordinary table of any size would have. */
static bool is_harsh(Integers table) {
    const int64_t greatest = greatest_key(table);
    return greatest < 0 || !is_small_key(greatest, INVERSE_MAX_COUNT);
}

static bool is_possible(Integers table) {
    const Integers copy = integers_copy(table);
    const InverseStatus status = inverse_solve(copy.items, copy.count).status;
    free(copy.items);

    if (status == INVERSE_NO_MEMORY) exit_out_of_memory();
    return status == INVERSE_SOLVED;
}

/* Cutting slots out changes N, and with it every key's home, so the collisions that made a program
 * fail would be lost. Each key is therefore changed to one whose home has moved along with the
 * slots. If the table is still impossible, its keys are inserted anew. */
static void mend_table(Integers table, Cut cut) {
    const size_t size = table.count;
    const size_t old_size = size + cut.length;

    Integers keys = integers_allocate(size);
    keys.count = 0;
    for (size_t slot = 0; slot < size; slot++) {
        if (table.items[slot] < 0) continue;

        const size_t old_key = (size_t)table.items[slot];
        const size_t quotient = old_key / old_size;
        const size_t home = index_after(cut, old_key % old_size) % size;
        table.items[slot] = (int64_t)(home + size * quotient);
        keys.items[keys.count++] = table.items[slot];
    }

    if (!is_possible(table)) insert_keys(table.items, size, keys);
    free(keys.items);
}

const Generator inverse_generator = {
    .shapes = shapes,
    .seeded_shapes = 6,
    .suits_test = has_small_keys,
    .is_harsh = is_harsh,
    .slowest_shape = "cluster",
    .advice_on_slowest =
        "in this table each key has to wait for all the keys before it; count once how many keys "
        "each one waits for, instead of probing again at every step",
    .mend = mend_table,
};
