/* libFuzzer's entry: any bytes go through both readers, and what they accept through the solvers.
 * They are also read as a program's output and as its stderr, and quoted. */
#define _POSIX_C_SOURCE 200809L

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "../../src/tester/clues_crash.h"
#include "../../src/tools/compare.c"
#include "../support/compare_readers.h"
#include "../support/printable.h"
#include "../support/problems.h"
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

/* A problem with no property to check here stops the fuzzer, so that it is not overlooked. */
static void try_solver(const Problem *problem, Integers values) {
    static const struct {
        const char *name;
        void (*try)(Integers values);
    } checks[] = {{"prev", try_prev}, {"inverse", try_inverse}, {"mex", try_mex}};
    for (size_t i = 0; i < sizeof checks / sizeof *checks; i++) {
        if (strcmp(checks[i].name, problem->name) != 0) continue;
        checks[i].try(values);
        return;
    }
    fprintf(stderr, "tests/fuzz/input.c has no check for %s\n", problem->name);
    abort();
}

/* Whether the bytes, CRLF and the final newline aside, are just what printf makes of the values. */
static bool is_exact(const char *bytes, size_t length, Integers values, char separator) {
    const char *const end = bytes + length;
    for (size_t i = 0; i < values.count || i == 0; i++) {
        char value[32] = "";
        const size_t width = values.count ? (size_t)sprintf(value, "%" PRId64, values.items[i]) : 0;
        if ((size_t)(end - bytes) < width || memcmp(bytes, value, width) != 0) return false;
        bytes += width;
        const bool is_last = i + 1 >= values.count;
        if (bytes == end) return is_last;
        const int after = is_last ? '\n' : separator;
        if (after == '\n' && end - bytes >= 2 && bytes[0] == '\r') bytes++;
        if (*bytes++ != after) return false;
    }
    return bytes == end;
}

/* Under --test, the checker must find no fault exactly where a byte-exact judge finds none. */
static void try_as_output(const char *bytes, size_t length, char separator, Leniency leniency) {
    const Problem problem = {.steps.name = "position"};
    const Form form = {.separator = separator};
    const Rules rules = {.problem = &problem, .form = &form};
    Text text;
    text_start(&text, fmemopen((void *)bytes, length, "rb"), leniency, NULL);
    const Output output = read_output(rules, &text, 1);
    fclose(text.file);
    require(is_printable(output.stray_text.text) && is_printable(output.layout_fault.text));
    const bool faultless = !output.stray_text.text[0] && !output.layout_fault.text[0];
    const bool exact = is_exact(bytes, length, output.values, separator);
    require(leniency == FORGIVE_CRLF ? faultless == exact : faultless || !exact);
    free(output.values.items);
}

/* Whatever a program writes, a report shows only printable lines of it. */
static void try_as_errors(const char *bytes, size_t length) {
    const Capture written = {calloc(length + 1, 1), length};
    require(written.bytes != NULL);
    memcpy(written.bytes, bytes, length);

    static Errors errors;
    examine_errors(written, &unknown_language, &errors);
    for (char *line = strtok(errors.excerpt.text, "\n"); line; line = strtok(NULL, "\n")) {
        require(is_printable(line));
    }

    static Excerpt excerpt;
    excerpt_of_output(written, &excerpt);
    require(is_printable(excerpt.text));
    free(written.bytes);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length) {
    if (length == 0) return 0;
    const char *const chars = (const char *)bytes;
    require(is_printable(bytes_in_quotes(chars, length).text) &&
            is_printable(printable_bytes(chars, length, PRINTABLE_LIMIT).text));
    try_as_output(chars, length, ' ', FORGIVE_CRLF);
    try_as_output(chars, length, '\n', FORGIVE_CRLF);
    try_as_output(chars, length, ' ', FORGIVE_SAVING);
    try_as_errors(chars, length);
    const Comparison any_sign = compare_readers(bytes, length, true);
    const Comparison no_sign = compare_readers(bytes, length, false);
    require(any_sign.agree && no_sign.agree);
    /* The values before a fault will do too: few mutations keep N right. */
    for (size_t i = 0; all_problems[i]; i++) {
        const Integers values = all_problems[i]->allow_negative ? any_sign.values : no_sign.values;
        if (values.count > 0) try_solver(all_problems[i], values);
    }
    free(any_sign.values.items);
    free(no_sign.values.items);
    return 0;
}
