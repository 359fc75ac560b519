/* How `solve` presents inverse. The file to submit to a judge is src/inverse.c. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "allocate.h"
#include "columns.h"
#include "problem.h"
#include "shapes.h"
#include "solvers.h"

static Phrase key_and_slot(Integers table, size_t slot) {
    return phrase("key %" PRId64 " in slot %zu", table.items[slot], slot);
}

static Phrase why_impossible(Integers table, InverseResult result) {
    const Phrase key = key_and_slot(table, result.slot);

    if (result.status == INVERSE_REPEAT) {
        return phrase("%s is repeated in slot %zu", key.text, result.other_slot);
    }
    if (result.status == INVERSE_GAP) {
        return phrase("%s has a probe path that crosses empty slot %zu", key.text,
                      result.other_slot);
    }

    const Phrase other_key = key_and_slot(table, result.other_slot);
    return phrase("%s and %s wait for one another", key.text, other_key.text);
}

static bool answer_inverse(Integers *table, Failure *failure) {
    const InverseResult result = inverse_solve(table->items, table->count);
    if (result.status == INVERSE_NO_MEMORY) exit_out_of_memory();

    if (result.status != INVERSE_SOLVED) {
        const Phrase reason = why_impossible(*table, result);
        return fail(failure, "no insertion order gives this table: %s", reason.text);
    }

    table->count = result.key_count;
    return true;
}

static const Form forms[] = {
    {.option = "", .summary = "the insertion order", .separator = ' ', .answer = answer_inverse},
    {0},
};

enum { KEYS_SHOWN = 3 };

static size_t home_of(Integers table, int64_t key) {
    return (size_t)(key % (int64_t)table.count);
}

/* The slot of each key, in the order of the keys. The caller frees the result.
 *
 * Probing for each key would be quadratic in a cluster, so this borrows the solver of prev, which
 * is a hash map. With the keys listed after the table, a key's previous occurrence is its slot:
 *
 *   the table, then the keys   3 -1  6  7 | 6  7  3
 *   previous occurrence                   | 3  4  1   (counted from 1)
 */
static size_t *find_slots(Integers table, const int64_t *keys, size_t key_count) {
    const Integers joined = integers_allocate(table.count + key_count);
    memcpy(joined.items, table.items, table.count * sizeof *keys);
    memcpy(joined.items + table.count, keys, key_count * sizeof *keys);
    if (!prev_solve(joined.items, joined.count)) exit_out_of_memory();

    size_t *const slots = allocate(key_count + 1, sizeof *slots);
    for (size_t i = 0; i < key_count; i++) slots[i] = (size_t)joined.items[table.count + i] - 1;
    free(joined.items);
    return slots;
}

static void print_probes(Integers table, size_t home, size_t slot) {
    const size_t passed = (slot + table.count - home) % table.count;
    if (passed == 0) {
        puts("no collision");
        return;
    }

    printf("probed past %" PRId64, table.items[home]);
    for (size_t i = 1; i < passed && i < KEYS_SHOWN; i++) {
        printf(", %" PRId64, table.items[(home + i) % table.count]);
    }
    if (passed > KEYS_SHOWN) printf(" and %zu more", passed - KEYS_SHOWN);
    putchar('\n');
}

static void explain_insertions(const SolvedInput *solved, size_t first, size_t end) {
    const Integers table = solved->input;
    const int64_t *const keys = solved->answer.items;
    size_t *const slots = find_slots(table, keys + first, end - first);

    const int step_width = width_of((int64_t)end);
    const int key_width = widest_of(keys, first, end);
    const int slot_width = width_of((int64_t)table.count - 1);

    for (size_t i = first; i < end && !ferror(stdout); i++) {
        const size_t home = home_of(table, keys[i]);
        const size_t slot = slots[i - first];
        printf("step %*zu  key %*" PRId64 "  ", step_width, i + 1, key_width, keys[i]);
        printf("home %*zu  slot %*zu  ", slot_width, home, slot_width, slot);
        print_probes(table, home, slot);
    }
    free(slots);
}

/* The slot where a key would land if it were inserted after the first `inserted` of the answer. */
static size_t landing_slot(const SolvedInput *solved, size_t inserted, int64_t key) {
    const Integers table = solved->input;
    size_t *const slots = find_slots(table, solved->answer.items, inserted);
    bool *const is_taken = allocate(table.count, sizeof *is_taken);
    for (size_t i = 0; i < inserted; i++) is_taken[slots[i]] = true;

    size_t slot = home_of(table, key);
    while (is_taken[slot]) slot = (slot + 1) % table.count;

    free(slots);
    free(is_taken);
    return slot;
}

/* The index of the value, or the count if it is not there. */
static size_t index_of(Integers values, int64_t value) {
    size_t index = 0;
    while (index < values.count && values.items[index] != value) index++;
    return index;
}

static Phrase explain_wrong_key(const SolvedInput *solved, size_t index, int64_t key) {
    if (key < 0) {
        return phrase("%" PRId64 " is not a key: a negative value marks an empty slot", key);
    }

    const size_t right_index = index_of(solved->answer, key);
    if (right_index == solved->answer.count) {
        return phrase("your key %" PRId64 " is not in the table", key);
    }
    if (right_index < index) {
        return phrase("your key %" PRId64 " already went in at step %zu", key, right_index + 1);
    }

    const size_t slot_in_table = index_of(solved->input, key);
    const size_t landing = landing_slot(solved, index, key);
    if (landing == slot_in_table) {
        return phrase("your key %" PRId64 " is ready, but key %" PRId64
                      " is ready too, and the smallest ready key goes first",
                      key, solved->answer.items[index]);
    }
    return phrase("your key %" PRId64 " has to wait for key %" PRId64
                  ", which is not in yet: it would land in slot %zu, but the table has it "
                  "in slot %zu",
                  key, solved->input.items[landing], landing, slot_in_table);
}

static const char more_time_on_pta[] =
    "PTA often gives Java and Python more time, but its figure for this problem is not known";

static const LanguageRules pta_languages[] = {
    {
        .language = "C",
        .build_flags = {"-std=c99 -O2 -DONLINE_JUDGE" LENIENT_C, "-std=c99 -O2 -DONLINE_JUDGE"},
        .version = "gcc 11.4",
    },
    {
        .language = "C++",
        .build_flags = {"-std=c++17 -O2 -DONLINE_JUDGE", "-std=c++14 -O2 -DONLINE_JUDGE"},
        .version = "gcc 11.4",
    },
    {
        .language = "Java",
        .build_flags = {"--release 11", ""},
        .class_rule = CLASS_MAIN,
        .version = "Java 11",
        .note_on_time = more_time_on_pta,
    },
    {.language = "JavaScript", .version = "Node.js 12"},
    {
        .language = "Python",
        .version = "Python 3.10",
        .syntax_version = "3.10",
        .note_on_time = more_time_on_pta,
    },
    {0},
};

static const Judge judges[] = {
    {
        .option_value = "pta",
        .name = "PTA",
        .seconds = 0.4,
        .memory_mb = 64,
        .stack_mb = 8,
        .source_bytes = 16 * 1024,
        .languages = pta_languages,
    },
    {0},
};

const Problem inverse_problem = {
    .name = "inverse",
    .summary = "the insertion order behind a linear-probing table",
    .statement = "The values are the slots of a table built with H(x) = x mod N and linear\n"
                 "probing; any negative value is an empty slot. Print the keys in an order of\n"
                 "insertion that gives this table, the smallest first wherever there is a choice.",

    .allow_negative = true,
    .forms = forms,
    .steps.name = "step",
    .steps.first_number = 1,
    .steps.explain = explain_insertions,
    .steps.explain_mistake = explain_wrong_key,

    .limits.source = "PTA",
    .limits.max_count = INVERSE_MAX_COUNT,
    .limits.least = INT32_MIN,
    .limits.greatest = INT32_MAX,
    .generator = &inverse_generator,
    .judges = judges,
    .stack_mb = 8,
    .note_on_layout = "PTA rejects a wrong layout",
};
