/* libFuzzer's entry: any bytes go through both readers, and what they accept through the solvers.
 */
#include <stdlib.h>
#include <string.h>

#include "../support/compare_readers.h"
#include "solvers.h"

static void require(bool holds) {
    if (!holds) abort();
}

static int64_t *copy_of(Integers values) {
    int64_t *const copy = malloc((values.count + 1) * sizeof *copy);
    require(copy != NULL);
    return memcpy(copy, values.items, values.count * sizeof *copy);
}

static void try_prev(Integers values) {
    int64_t *const answers = copy_of(values);
    require(prev_solve(answers, values.count));
    for (size_t i = 0; i < values.count; i++) {
        const int64_t position = answers[i];
        require(position == -1 || (position >= 1 && position <= (int64_t)i &&
                                   values.items[position - 1] == values.items[i]));
    }
    free(answers);
}

/* Inserting the keys in the order given has to put each of them back in its slot. */
static void try_inverse(Integers table) {
    int64_t *const order = copy_of(table);
    bool *const taken = calloc(table.count, sizeof *taken);
    require(taken != NULL);
    const InverseResult result = inverse_solve(order, table.count);
    for (size_t i = 0; i < result.key_count; i++) {
        size_t slot = (size_t)order[i] % table.count;
        while (taken[slot]) slot = (slot + 1) % table.count;
        require(table.items[slot] == order[i]);
        taken[slot] = true;
    }
    for (size_t slot = 0; result.status == INVERSE_SOLVED && slot < table.count; slot++) {
        require(taken[slot] == (table.items[slot] >= 0));
    }
    free(taken);
    free(order);
}

static void try_mex(Integers values) {
    int64_t *const formula = copy_of(values);
    int64_t *const minimum = copy_of(values);
    require(mex_solve(formula, values.count, false) && mex_solve(minimum, values.count, true));
    for (size_t i = 0; i <= values.count; i++) {
        require(minimum[i] >= 0 && minimum[i] <= (int64_t)values.count);
        require(formula[i] == -1 || formula[i] == minimum[i]);
    }
    free(formula);
    free(minimum);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length) {
    if (length == 0) return 0;
    const Comparison any_sign = compare_readers(bytes, length, true);
    const Comparison no_sign = compare_readers(bytes, length, false);
    require(any_sign.agree && no_sign.agree);
    /* The values before a fault will do too: few mutations keep N right. */
    if (any_sign.values.count > 0) {
        try_prev(any_sign.values);
        try_inverse(any_sign.values);
    }
    if (no_sign.values.count > 0) try_mex(no_sign.values);
    free(any_sign.values.items);
    free(no_sign.values.items);
    return 0;
}
