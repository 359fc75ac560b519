/* How `solve` presents inverse. The file to submit to a judge is src/inverse.c. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "problem.h"
#include "solvers.h"
#include "writer.h"

enum { KEYS_SHOWN = 3 };

static bool answer_inverse(Integers *table, Failure *failure) {
    const InverseResult result = inverse_solve(table->items, table->count);
    if (result.status == INVERSE_NO_MEMORY) return fail_for_memory(failure);
    if (result.status == INVERSE_SOLVED) {
        table->count = result.key_count;
        return true;
    }
    fail(failure, "no insertion order gives this table: key %" PRId64 " in slot %zu ",
         table->items[result.slot], result.slot);
    if (result.status == INVERSE_REPEAT) {
        return fail_further(failure, "is repeated in slot %zu", result.other_slot);
    }
    if (result.status == INVERSE_GAP) {
        return fail_further(failure, "has a probe path that crosses empty slot %zu",
                            result.other_slot);
    }
    return fail_further(failure, "and key %" PRId64 " in slot %zu wait for one another",
                        table->items[result.other_slot], result.other_slot);
}

static void print_probes(Integers table, size_t home, size_t slot) {
    const size_t passed = (slot + table.count - home) % table.count;
    fputs(passed ? "probed past" : "no collision", stdout);
    for (size_t i = 0; i < passed && i < KEYS_SHOWN; i++) {
        printf("%s %" PRId64, i ? "," : "", table.items[(home + i) % table.count]);
    }
    if (passed > KEYS_SHOWN) printf(" and %zu more", passed - KEYS_SHOWN);
    putchar('\n');
}

/* Probing for each key would be quadratic in a cluster. With the keys listed after the table, a
 * key's previous occurrence is its slot, counted from 1. */
static bool explain_steps(const SolvedInput *solved, size_t first, size_t end) {
    const Integers table = solved->input;
    const Integers keys = {solved->answer.items + first, end - first};
    int64_t *const joined = malloc((table.count + keys.count) * sizeof *joined);
    if (!joined) return false;
    memcpy(joined, table.items, table.count * sizeof *joined);
    memcpy(joined + table.count, keys.items, keys.count * sizeof *joined);
    const bool located = prev_solve(joined, table.count + keys.count);

    const int step_width = width_of((int64_t)end);
    const int key_width = widest_of(keys);
    const int slot_width = width_of((int64_t)table.count - 1);
    for (size_t i = 0; located && i < keys.count && !ferror(stdout); i++) {
        const size_t home = (size_t)(keys.items[i] % (int64_t)table.count);
        const size_t slot = (size_t)joined[table.count + i] - 1;
        printf("step %*zu  key %*" PRId64 "  home %*zu  slot %*zu  ", step_width, first + i + 1,
               key_width, keys.items[i], slot_width, home, slot_width, slot);
        print_probes(table, home, slot);
    }
    free(joined);
    return located;
}

/* The keys' homes are drawn from the `home_count` slots that start at `first_home`. */
typedef struct {
    size_t key_count, first_home, home_count;
    bool with_zero;
} Plan;

/* skip[slot] is how far ahead a free slot may be, 0 if the slot is free itself. Shortening the
 * chain on the way keeps a cluster from being quadratic. */
static size_t take_free_slot(uint64_t *skip, size_t size, size_t slot) {
    while (skip[slot] != 0) {
        skip[slot] += skip[(size_t)(slot + skip[slot]) % size];
        slot = (size_t)(slot + skip[slot]) % size;
    }
    skip[slot] = 1;
    return slot;
}

/* A key is home + size * quotient, so keys with different quotients differ. Most tables get small
 * keys, which are easy to read, and the others keys up to the largest int. */
static int64_t greatest_quotient(Random *random, size_t size) {
    const int64_t small = 2 * (int64_t)size;
    const int64_t large = INT32_MAX / (int64_t)size - 1;
    return random_index(random, 4) == 0 && large > small ? large : small;
}

/* Empties the table and inserts the keys, which follow it in the first work array, in turn. */
static void insert_keys(int64_t *table, size_t size, size_t count) {
    const int64_t *const keys = table + size;
    uint64_t *const skip = memset(table + 2 * size, 0, size * sizeof *skip);
    for (size_t slot = 0; slot < size; slot++) table[slot] = -1;
    for (size_t turn = 0; turn < count; turn++) {
        table[take_free_slot(skip, size, (size_t)(keys[turn] % (int64_t)size))] = keys[turn];
    }
}

static void fill_table(Random *random, int64_t *table, size_t size, Plan plan) {
    int64_t *const keys = table + size;
    random_distinct(random, keys, plan.key_count, plan.with_zero, greatest_quotient(random, size));
    const size_t zero_turn = plan.with_zero ? random_index(random, plan.key_count) : size;
    for (size_t turn = 0; turn < plan.key_count; turn++) {
        const size_t home = (plan.first_home + random_index(random, plan.home_count)) % size;
        keys[turn] = turn == zero_turn ? 0 : (int64_t)home + (int64_t)size * keys[turn];
    }
    insert_keys(table, size, plan.key_count);
}

/* Inserts the key `greatest`, and others from the `span` below it, in a random order. */
static void fill_below(Random *random, int64_t *table, size_t size, int64_t greatest,
                       int64_t span) {
    const size_t count = size - random_index(random, size / 3 + 1);
    int64_t *const keys = table + size;
    random_distinct(random, keys, count, greatest - span, greatest - 1);
    keys[random_index(random, count)] = greatest;
    insert_keys(table, size, count);
}

static size_t two_thirds(size_t size) {
    return (2 * size + 1) / 3;
}

static void fill_sparse(Random *random, int64_t *table, size_t size) {
    fill_table(random, table, size, (Plan){size / 3 + 1, 0, size, false});
}

static void fill_full(Random *random, int64_t *table, size_t size) {
    fill_table(random, table, size, (Plan){size, 0, size, false});
}

static void fill_cluster(Random *random, int64_t *table, size_t size) {
    fill_table(random, table, size, (Plan){size, random_index(random, size), 1, false});
}

static void fill_wrap_around(Random *random, int64_t *table, size_t size) {
    const size_t homes = size / 4 + 1;
    fill_table(random, table, size, (Plan){size - size / 4, size - homes, homes, false});
}

/* The other keys crowd around slot 0, so that key 0 both blocks and is blocked. */
static void fill_zero_key(Random *random, int64_t *table, size_t size) {
    fill_table(random, table, size, (Plan){two_thirds(size), size - 1, size / 2 + 1, true});
}

static void fill_negatives(Random *random, int64_t *table, size_t size) {
    fill_table(random, table, size, (Plan){two_thirds(size), 0, size, false});
    for (size_t slot = 0; slot < size; slot++) {
        if (table[slot] < 0) table[slot] = random_between(random, -99, -2);
    }
}

static void fill_largest_keys(Random *random, int64_t *table, size_t size) {
    fill_below(random, table, size, INT32_MAX, 3 * (int64_t)size);
}

static void fill_small_keys(Random *random, int64_t *table, size_t size) {
    fill_below(random, table, size, 2 * (int64_t)size, 2 * (int64_t)size);
}

static void fill_mixed_empties(Random *random, int64_t *table, size_t size) {
    fill_table(random, table, size, (Plan){(size + 1) / 2, 0, size, false});
    for (size_t slot = 0; slot < size; slot++) {
        const int64_t empties[] = {-1, -2, INT32_MIN, random_between(random, INT32_MIN, -1)};
        if (table[slot] < 0) table[slot] = empties[random_index(random, 4)];
    }
}

static void fill_at_home(Random *random, int64_t *table, size_t size) {
    random_fill(random, table, size, 0, greatest_quotient(random, size));
    for (size_t slot = 0; slot < size; slot++)
        table[slot] = table[slot] * (int64_t)size + (int64_t)slot;
}

static void fill_no_keys(Random *random, int64_t *table, size_t size) {
    random_fill(random, table, size, -1, -1);
}

/* The seeds that give large keys are left out, since those would mix two causes of a failure. */
static bool has_small_keys(Integers table) {
    const int64_t size = (int64_t)table.count;
    for (size_t slot = 0; slot < table.count; slot++) {
        if (table.items[slot] / size > 2 * size) return false;
    }
    return true;
}

/* Moves each key's home along with the slots after the cut, so that the collisions stay. If that is
 * not enough to make the table possible, inserts the keys anew. */
static void mend_table(Integers table, Cut cut) {
    const size_t size = table.count, old_size = size + cut.length;
    int64_t *const keys = table.items + size, *const copy = keys + size;
    size_t count = 0;
    for (size_t slot = 0; slot < size; slot++) {
        if (table.items[slot] < 0) continue;
        const size_t key = (size_t)table.items[slot];
        const size_t home = index_after(cut, key % old_size) % size;
        keys[count++] = table.items[slot] = (int64_t)(key / old_size * size + home);
    }
    memcpy(copy, table.items, size * sizeof *copy);
    if (inverse_solve(copy, size).status != INVERSE_SOLVED) insert_keys(table.items, size, count);
}

static const Shape shapes[] = {
    {"sparse", "a third of the slots taken", fill_sparse, NULL},
    {"full", "no empty slot", fill_full, NULL},
    {"cluster", "a full table whose keys all have the same home", fill_cluster, NULL},
    {"wrap-around", "probe paths that run past the last slot", fill_wrap_around, NULL},
    {"zero-key", "0 among the keys", fill_zero_key, NULL},
    {"negatives", "empty slots other than -1", fill_negatives, NULL},
    {"largest-keys", "keys at and near 2147483647", fill_largest_keys,
     "no int is above the largest key"},
    {"small-keys", "keys up to 2N, many of them below N", fill_small_keys, NULL},
    {"mixed-empties", "-1 among other negatives, down to the least int", fill_mixed_empties, NULL},
    {"at-home", "a full table with no collision", fill_at_home, NULL},
    {"no-keys", "every slot empty", fill_no_keys, "its answer is an empty line"},
    {0},
};

const Problem inverse_problem = {
    .name = "inverse",
    .summary = "the insertion order behind a linear-probing table",
    .statement = "The values are the slots of a table built with H(x) = x mod N and linear\n"
                 "probing; any negative value is an empty slot. Print the keys in an order of\n"
                 "insertion that gives this table, the smallest first wherever there is a choice.",
    .allow_negative = true,
    .forms = (const Form[]){{"", "the insertion order", ' ', answer_inverse}, {0}},
    .limits = {"PTA", 1000, INT32_MIN, INT32_MAX, .stack_mb = 8},
    .note_on_layout = "PTA rejects this",
    .explain = explain_steps,
    .step_name = "step",
    .first_step = 1,
    .shapes = shapes,
    .seeded_shapes = 6,
    .is_ordinary = has_small_keys,
    .mend = mend_table,
    .work_arrays = 2,
};
