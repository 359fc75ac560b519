/* Fewest changes for each target MEX. The MEX of an array is the least non-negative integer that is
 * not in it. One change sets an element to any non-negative integer. For each target i = 0..N,
 * print how many changes make the MEX equal to i.
 *
 * Idea: each of the freq(i) copies of i has to go, and each of the missing(i) values below i that
 *   do not occur has to appear. One change can do both, by turning a copy of i into a missing
 *   value. So the true minimum is max(freq(i), missing(i)).
 *
 *   A variant of the problem gives its answer as a formula instead. It makes the missing values
 *   only out of pool(i): the copies of i, and the spare copies of smaller values. Where that pool
 *   is smaller than missing(i), the formula says -1. Elsewhere it gives the true minimum.
 * Complexity: O(N) time and memory.
 * Judges: USACO February 2025 Bronze "Making Mexes" and Luogu P11837 want the true minimum.
 *   Set the switch below, and paste this whole file, as C or as C++.
 * Tested: on the samples, under the judges' compiler flags, against the formula evaluated term by
 *   term, and against a search over all edits of small arrays.
 */

/* ============================================================================================== *
 *   SUBMITTING TO USACO OR LUOGU?  CHANGE THE 0 BELOW TO 1.
 *     0: the formula, on one line.            The array 2 2 gives 0 -1 2.
 *     1: the true minimum, one answer a line. The array 2 2 gives 0, 1 and 2.
 * ============================================================================================== */
#define USACO 0

#include <errno.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* SOLVE_LIBRARY is defined only when this file is built as a part of the `solve` program. */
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
        const int32_t copies = freq[target];
        const int32_t minimum = copies > missing ? copies : missing;
        const int32_t pool = copies + spare;
        const int32_t by_formula = pool < missing ? -1 : minimum;
        values[target] = true_minimum ? minimum : by_formula;

        /* For the later targets, this value is one of those below. */
        missing += copies == 0 ? 1 : 0;
        spare += copies > 0 ? copies - 1 : 0;
    }

    free(freq);
    return true;
}

#ifndef SOLVE_LIBRARY
/* The algorithm ends here. The rest is input and output for the judge: scanf and printf would pass
 * too, but would take most of the running time. */

enum { BLOCK = 1 << 13 };

static char input[BLOCK + 64];     /* One line of the input, or one block of a long line. */
static const char *unread = input; /* Where the last read_integer() stopped. */

/* Unlike fread, fgets returns after each line, so typed input gets its answer on Enter. */
static bool refill(void) {
    if (!fgets(input, BLOCK, stdin)) return false;

    const size_t length = strlen(input);
    if (length > 0 && input[length - 1] == '\n') return true;
    /* A short line with no '\n' is the last one, or else has a NUL byte in it. */
    if (length < BLOCK - 1) return feof(stdin) != 0;

    /* The block is full and may end inside a number, so fetch the rest of its digits. */
    if (scanf("%64[0-9]", input + length) != 1) input[length] = '\0';
    return true;
}

static inline bool is_blank(char character) {
    return character == ' ' || (character >= '\t' && character <= '\r');
}

static inline bool is_digit(char character) {
    return character >= '0' && character <= '9';
}

/* False if what comes next is not an integer that fits in 64 bits. */
static inline bool read_integer(int64_t *value) {
    const char *at = unread;
    while (is_blank(*at)) at++;
    while (*at == '\0') {
        if (!refill()) return false;
        at = input;
        while (is_blank(*at)) at++;
    }

    const char *const start = at;
    if (!is_digit(*at)) {
        if (*at != '-' && *at != '+') return false;
        at++;
        if (!is_digit(*at)) return false;
    }

    /* Taking two digits at a time halves the multiplications that have to wait for one another. */
    uint64_t magnitude = 0;
    for (; is_digit(at[0]) && is_digit(at[1]); at += 2) {
        const int32_t pair = 10 * (at[0] - '0') + (at[1] - '0');
        magnitude = 100 * magnitude + (uint64_t)pair;
    }
    if (is_digit(*at)) {
        magnitude = 10 * magnitude + (uint64_t)(*at - '0');
        at++;
    }
    unread = at;

    /* Up to 18 digits always fit. A longer number is rare, and is left to the C library. */
    if (at - start > 18) {
        errno = 0;
        *value = strtoll(start, NULL, 10);
        return errno == 0;
    }
    *value = *start == '-' ? -(int64_t)magnitude : (int64_t)magnitude;
    return true;
}

/* The three digits of each number below 1000, so that one division gives three digits. */
static char three_digits[1000][3];

static void prepare_input_and_output(void) {
    /* By default the C library asks the system for the input in many small pieces. */
    static char stdin_buffer[1 << 16];
    setvbuf(stdin, stdin_buffer, _IOFBF, sizeof stdin_buffer);

    for (int32_t number = 0; number < 1000; number++) {
        three_digits[number][0] = (char)('0' + number / 100);
        three_digits[number][1] = (char)('0' + number / 10 % 10);
        three_digits[number][2] = (char)('0' + number % 10);
    }
}

/* Writes an answer so that it ends just before `end`, and returns where it starts. Going backwards
 * is easiest, because dividing gives the last digits first. */
static inline char *put_before(char *end, int64_t answer) {
    if (answer == -1) {
        *--end = '1';
        *--end = '-';
        return end;
    }

    uint32_t rest = (uint32_t)answer;
    for (; rest >= 1000; rest /= 1000) {
        end -= 3;
        memcpy(end, three_digits[rest % 1000], 3);
    }

    /* The first group starts past its leading zeros: of "007", only the "7" counts. */
    memcpy(end - 3, three_digits[rest], 3);
    return end - 1 - (rest >= 10) - (rest >= 100);
}

/* An answer takes at most 9 digits and the separator after it. */
enum { BATCH = 1 << 12, ANSWER_WIDTH = 10 };

/* One fwrite for a whole batch of answers is much faster than a printf for each. */
static void write_answers(const int64_t *answers, size_t count, char separator) {
    static char output[BATCH * ANSWER_WIDTH];
    char *const end = output + sizeof output;

    for (size_t first = 0; first < count; first += BATCH) {
        const size_t past_last = first + BATCH < count ? first + BATCH : count;
        char *start = end;
        for (size_t i = past_last; i > first; i--) {
            *--start = separator;
            start = put_before(start, answers[i - 1]);
        }

        if (past_last == count) end[-1] = '\n';
        fwrite(start, 1, (size_t)(end - start), stdout);
    }
}

static bool read_solve_and_write(int64_t *values, size_t count) {
    for (size_t i = 0; i < count; i++) {
        if (!read_integer(&values[i])) return false;
        if (values[i] < 0) return false;
    }
    if (!mex_solve(values, count, USACO)) return false;

    write_answers(values, count + 1, USACO ? '\n' : ' ');
    return true;
}

int main(void) {
    prepare_input_and_output();

    int64_t count = 0;
    if (!read_integer(&count)) return 1;
    if (count < 1 || count > 100000000) return 1;

    int64_t *const values = (int64_t *)calloc((size_t)count + 1, sizeof *values);
    if (!values) return 1;

    const bool answered = read_solve_and_write(values, (size_t)count);
    free(values);
    return answered ? 0 : 1;
}
#endif
