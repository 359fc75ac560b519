/* Fewest changes for each target MEX. One operation sets an element to any non-negative integer.
 * For each target i = 0..N, print how many operations make i the least value not in the array. */

/* ============================================================================================== *
 *   SUBMITTING TO USACO OR LUOGU ("Making Mexes")?  CHANGE THE 0 BELOW TO 1.
 *     0: the statement's formula, with its -1s, on one line.  "2 / 2 2" gives 0 -1 2.
 *     1: the true minimum, one answer per line.               "2 / 2 2" gives 0, 1, 2.
 * ============================================================================================== */
#define USACO 0

/* Judges: USACO February 2025 Bronze "Making Mexes" and Luogu P11837, with the switch at 1; a judge
 *   of the formula below, with it at 0. Paste this whole file, as C or as C++.
 * Idea: each of the freq(i) copies of i has to change, and each of the missing(i) values below i
 *   that do not occur has to appear. One operation can do both, so the true minimum is
 *   max(freq(i), missing(i)). The statement's formula fills the gaps only from pool(i), the copies
 *   of i and the spare copies of smaller values, and says -1 where pool(i) < missing(i).
 * Complexity: O(N) time and memory.
 * Tested: on the samples, under the judges' compiler flags, against the formula evaluated term by
 *   term, and against a search over all edits of small arrays.
 */
#include <inttypes.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

#ifdef SOLVE_LIBRARY
#include "solvers.h"
#endif

/* Most values occur only a few times, so each is counted in one byte, which keeps the table in the
 * cache. `excess` counts on where the byte is full, and is otherwise never touched. */
typedef struct {
    uint8_t *capped;
    uint32_t *excess;
} Frequencies;

static void count_values(Frequencies frequencies, const int64_t *values, size_t count) {
    for (size_t i = 0; i < count; i++) {
        const int64_t value = values[i];
        /* A value above every target neither blocks one nor fills a gap. */
        if (value > (int64_t)count) continue;
        if (frequencies.capped[value] < UINT8_MAX) {
            frequencies.capped[value]++;
        } else {
            frequencies.excess[value]++;
        }
    }
}

static int64_t frequency_of(Frequencies frequencies, size_t value) {
    const int64_t capped = frequencies.capped[value];
    return capped < UINT8_MAX ? capped : capped + frequencies.excess[value];
}

static void answer_targets(Frequencies frequencies, int64_t *answers, size_t count,
                           bool true_minimum) {
    int64_t missing = 0;
    int64_t at_most_target = 0;
    for (size_t target = 0; target <= count; target++) {
        const int64_t freq = frequency_of(frequencies, target);
        at_most_target += freq;
        /* The pool is every element up to the target, less one for each smaller value that occurs:
         * at_most_target - (target - missing). So pool < missing comes to this. */
        const bool pool_too_small = at_most_target < (int64_t)target;
        const int64_t minimum = freq > missing ? freq : missing;
        answers[target] = !true_minimum && pool_too_small ? -1 : minimum;
        missing += freq == 0;
    }
}

/* Replaces the `count` values, none negative, with count + 1 answers: the array needs room for one
 * more. False when memory runs out. */
bool mex_solve(int64_t *values, size_t count, bool true_minimum) {
    const Frequencies frequencies = {(uint8_t *)calloc(count + 1, sizeof(uint8_t)),
                                     (uint32_t *)calloc(count + 1, sizeof(uint32_t))};
    const bool allocated = frequencies.capped && frequencies.excess;
    if (allocated) {
        count_values(frequencies, values, count);
        answer_targets(frequencies, values, count, true_minimum);
    }
    free(frequencies.capped);
    free(frequencies.excess);
    return allocated;
}

#ifndef SOLVE_LIBRARY
int main(void) {
    int64_t count = 0;
    if (scanf("%" SCNd64, &count) != 1 || count < 1 || count > 100000000) return 1;
    int64_t *const values = (int64_t *)calloc((size_t)count + 1, sizeof *values);
    bool ok = values != NULL;
    for (int64_t i = 0; ok && i < count; i++) {
        ok = scanf("%" SCNd64, &values[i]) == 1 && values[i] >= 0;
    }
    ok = ok && mex_solve(values, (size_t)count, USACO);
    for (int64_t i = 0; ok && i <= count; i++) {
        printf("%" PRId64 "%c", values[i], USACO || i == count ? '\n' : ' ');
    }
    free(values);
    return ok ? 0 : 1;
}
#endif
