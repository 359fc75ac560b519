/* How `solve` presents mex. The file to submit to a judge is src/mex.c. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "allocate.h"
#include "columns.h"
#include "problem.h"
#include "shapes.h"
#include "solvers.h"

static void answer_mex(Integers *values, bool true_minimum) {
    if (!mex_solve(values->items, values->count, true_minimum)) exit_out_of_memory();

    /* The targets are 0..N, so there is one more answer than there were values. */
    values->count++;
}

static bool answer_formula(Integers *values, Failure *failure) {
    (void)failure;
    answer_mex(values, false);
    return true;
}

static bool answer_minimum(Integers *values, Failure *failure) {
    (void)failure;
    answer_mex(values, true);
    return true;
}

/* How often each value below `end` occurs. The caller frees the result. */
static uint32_t *count_copies(Integers input, size_t end) {
    uint32_t *const freq = allocate(end, sizeof *freq);
    for (size_t i = 0; i < input.count; i++) {
        if (input.items[i] < (int64_t)end) freq[input.items[i]]++;
    }
    return freq;
}

/* The true minimum is max(freq, missing), so the formula's pool plays no part in it. */
static void explain_minimum(const SolvedInput *solved, size_t target) {
    uint32_t *const freq = count_copies(solved->input, target + 1);
    size_t missing = 0;
    for (size_t below = 0; below < target; below++) {
        if (freq[below] == 0) missing++;
    }

    printf("target %zu  freq %" PRIu32 "  missing %zu  ", target, freq[target], missing);
    printf("answer %" PRId64 "\n", solved->answer.items[target]);
    free(freq);
}

static const Form forms[] = {
    {
        .option = "",
        .summary = "the formula with its -1s",
        .separator = ' ',
        .answer = answer_formula,
    },
    {
        .option = "--minimum",
        .summary = "the true minimum",
        .separator = ' ',
        .answer = answer_minimum,
        .explain_step = explain_minimum,
    },
    {
        .option = "--usaco",
        .summary = "the true minimum, one answer per line",
        .separator = '\n',
        .answer = answer_minimum,
        .explain_step = explain_minimum,
        .demand = "USACO wants each answer on its own line, and wants the true minimum, which is "
                  "max(freq, missing) and never -1",
        .note_on_default_form = "if you submit the solution that comes with solve, src/mex.c, "
                                "first change its switch to #define USACO 1",
    },
    {0},
};

/* src/mex.c explains freq, missing and pool. The last two build up from target 0, so the targets
 * before `first` are counted too, though not printed. */
static void explain_targets(const SolvedInput *solved, size_t first, size_t end) {
    uint32_t *const freq = count_copies(solved->input, end);
    const int width = width_of((int64_t)solved->input.count);
    const int answer_width = widest_of(solved->answer.items, first, end);

    size_t missing = 0;
    size_t spare = 0;
    for (size_t target = 0; target < end && !ferror(stdout); target++) {
        const size_t copies = freq[target];

        if (target >= first) {
            const int64_t answer = solved->answer.items[target];
            printf("target %*zu  freq %*zu  ", width, target, width, copies);
            printf("missing %*zu  pool %*zu  ", width, missing, width, copies + spare);
            printf("answer %*" PRId64, answer_width, answer);
            /* A -1 means missing > pool >= freq, so max(freq, missing) is missing. */
            if (answer < 0) printf("  (true minimum %zu)", missing);
            putchar('\n');
        }

        if (copies == 0) missing++;
        if (copies > 1) spare += copies - 1;
    }
    free(freq);
}

/* USACO names no standard for C, so gnu11 stands for its compiler's default. */
static const LanguageRules usaco_languages[] = {
    {
        .language = "C",
        .build_flags = {"-std=gnu11 -O2" LENIENT_C, "-std=gnu11 -O2"},
        .version = "gcc 7.5",
    },
    {.language = "C++", .build_flags = {"-std=c++17 -O2", "-std=c++14 -O2"}, .version = "gcc 7.5"},
    {.language = "Java", .class_rule = CLASS_AS_FILE, .seconds = 4},
    {.language = "JavaScript", .is_not_offered = true},
    {.language = "Python", .version = "Python 3.6", .syntax_version = "3.6", .seconds = 4},
    {.language = "Rust", .is_not_offered = true},
    {0},
};

static const Judge judges[] = {
    {
        .option_value = "usaco",
        .name = "USACO",
        .form_option = "--usaco",
        .seconds = 2,
        .memory_mb = 256,
        .stack_mb = 256,
        .source_bytes = 100000,
        .languages = usaco_languages,
    },
    {0},
};

const Problem mex_problem = {
    .name = "mex",
    .summary = "the fewest changes for each target MEX",
    .statement =
        "For each target 0..N, print how many elements must be changed to make the target\n"
        "the least non-negative integer that is not in the array.",
    .caution = "By default mex follows a formula, which prints -1 for some targets that can\n"
               "be reached: the array 2 2 gives 0 -1 2. mex --minimum prints the true minimum,\n"
               "which is 0 1 2. mex --usaco prints the true minimum with each answer on its\n"
               "own line, as USACO and Luogu want.",

    .allow_negative = false,
    .forms = forms,
    .steps = {.name = "target", .first_number = 0, .explain = explain_targets},

    .limits = {.source = "the problem", .max_count = 200000, .least = 0, .stops_at_count = true},
    .generator = &mex_generator,
    .judges = judges,
    .stack_mb = 256,
    .note_on_layout = "USACO rejects a wrong layout, while Luogu accepts a trailing space",
};
