/* How `solve` presents inverse. The file to submit to a judge is src/inverse.c. */
#include <inttypes.h>

#include "allocate.h"
#include "inverse_steps.h"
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

static const Judge judges[] = {
    {
        .option_value = "pta",
        .name = "PTA",
        .form_option = "",
        .seconds = 0.4,
        .memory_mb = 64,
        .stack_mb = 8,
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
