/* Fewest changes for each target MEX. One operation sets an element to any non-negative integer.
 * For each target i = 0..N, print how many operations make i the least value not in the array. */

/* ============================================================================================== *
 *   SUBMITTING TO USACO OR LUOGU ("Making Mexes")?  CHANGE THE 0 BELOW TO 1.
 *     0: the formula below, with its -1s, on one line.  "2 / 2 2" gives 0 -1 2.
 *     1: the true minimum, one answer per line.         "2 / 2 2" gives 0, 1, 2.
 * ============================================================================================== */
#define USACO 0

/* Judges: USACO February 2025 Bronze "Making Mexes" and Luogu P11837, with the switch at 1; a judge
 *   of the formula below, with it at 0. Paste this whole file, as C or as C++.
 * Idea: each of the freq(i) copies of i has to change, and each of the missing(i) values below i
 *   that do not occur has to appear. One operation can do both, so the true minimum is
 *   max(freq(i), missing(i)). The formula, from a variant of the problem, fills the gaps only from
 *   pool(i): the copies of i and the spare copies of smaller values. It says -1 where
 *   pool(i) < missing(i).
 * Complexity: O(N) time and memory.
 * Tested: on the samples, under the judges' compiler flags, against the formula evaluated term by
 *   term, and against a search over all edits of small arrays.
 */
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

#ifdef SOLVE_LIBRARY
#include "solvers.h"
#endif

/* Replaces the `count` values, none negative, with count + 1 answers: the array needs room for one
 * more. False when memory runs out. */
bool mex_solve(int64_t *values, size_t count, bool true_minimum) {
    int32_t *const freq = (int32_t *)calloc(count + 1, sizeof *freq);
    if (!freq) return false;
    for (size_t i = 0; i < count; i++) {
        /* A value above every target neither blocks one nor fills a gap. */
        if (values[i] <= (int64_t)count) freq[values[i]]++;
    }

    int32_t missing = 0; /* Values below the target that do not occur. */
    int32_t spare = 0;   /* Copies of values below the target, beyond the first of each. */
    for (size_t target = 0; target <= count; target++) {
        const int32_t pool = freq[target] + spare;
        const int32_t minimum = freq[target] > missing ? freq[target] : missing;
        const bool reachable = true_minimum || pool >= missing;
        values[target] = reachable ? minimum : -1;
        missing += freq[target] == 0;
        spare += freq[target] > 0 ? freq[target] - 1 : 0;
    }
    free(freq);
    return true;
}

#ifndef SOLVE_LIBRARY
/* The algorithm ends here. The rest is input and output for the judge: scanf and printf would pass
 * too, but would take most of the running time. */

static char input[1 << 16], output[1 << 16];
static const char *next = input; /* The next character to read, which is '\0' at the end. */
static size_t output_length = 0;

/* Unlike fread, fgets returns after each line, so typed input gets its answer on Enter. */
static void refill(void) {
    if (fgets(input, sizeof input, stdin)) next = input;
}

/* fgets puts a '\0' after a line, or where `input` is full. Any other '\0' ends the input. */
static inline void advance(void) {
    const char passed = *next++;
    if (*next == '\0' && (passed == '\n' || next == input + sizeof input - 1)) refill();
}

static bool read_integer(int64_t *value) {
    while (*next == ' ' || (*next >= '\t' && *next <= '\r')) advance();
    const bool negative = *next == '-';
    if (negative || *next == '+') advance();
    if (*next < '0' || *next > '9') return false;
    uint64_t magnitude = 0;
    for (; *next >= '0' && *next <= '9'; advance()) {
        if (magnitude > INT64_MAX / 10) return false;
        magnitude = 10 * magnitude + (uint64_t)(*next - '0');
    }
    *value = (int64_t)(negative ? 0 - magnitude : magnitude);
    return magnitude <= (negative ? (uint64_t)INT64_MAX + 1 : (uint64_t)INT64_MAX);
}

static void flush_output(void) {
    fwrite(output, 1, output_length, stdout);
    output_length = 0;
}

static void write_integer(int32_t value, char separator) {
    char digits[10]; /* The last digit comes first. */
    size_t count = 0;
    for (uint32_t rest = (uint32_t)abs(value); rest > 0 || count == 0; rest /= 10) {
        digits[count++] = (char)('0' + rest % 10);
    }
    if (output_length + count + 2 > sizeof output) flush_output();
    if (value < 0) output[output_length++] = '-';
    while (count > 0) output[output_length++] = digits[--count];
    output[output_length++] = separator;
}

int main(void) {
    refill();
    int64_t count = 0;
    if (!read_integer(&count) || count < 1 || count > 100000000) return 1;
    int64_t *const values = (int64_t *)calloc((size_t)count + 1, sizeof *values);
    bool ok = values != NULL;
    for (int64_t i = 0; ok && i < count; i++) ok = read_integer(&values[i]) && values[i] >= 0;
    ok = ok && mex_solve(values, (size_t)count, USACO);
    for (int64_t i = 0; ok && i <= count; i++) {
        write_integer((int32_t)values[i], (USACO || i == count) ? '\n' : ' ');
    }
    flush_output();
    free(values);
    return ok ? 0 : 1;
}
#endif
