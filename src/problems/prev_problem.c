/* How `solve` presents prev. The file to submit to a judge is src/prev.c. */
#include <inttypes.h>
#include <stdio.h>

#include "allocate.h"
#include "columns.h"
#include "problem.h"
#include "shapes.h"
#include "solvers.h"

static bool answer_prev(Integers *values, Failure *failure) {
    (void)failure;
    if (!prev_solve(values->items, values->count)) exit_out_of_memory();
    return true;
}

static const Form forms[] = {
    {.option = "", .summary = "the previous occurrences", .separator = ' ', .answer = answer_prev},
    {0},
};

static void explain_positions(const SolvedInput *solved, size_t first, size_t end) {
    const int position_width = width_of((int64_t)end);
    const int value_width = widest_of(solved->input.items, first, end);

    for (size_t i = first; i < end && !ferror(stdout); i++) {
        printf("position %*zu  ", position_width, i + 1);
        printf("value %*" PRId64 "  ", value_width, solved->input.items[i]);

        const int64_t previous = solved->answer.items[i];
        if (previous < 0) {
            puts("not seen before");
        } else {
            printf("last seen at %" PRId64 "\n", previous);
        }
    }
}

/* c2x and gnu++2b are the older names of C23 and C++23, which more compilers know. */
static const LanguageRules atcoder_languages[] = {
    {.language = "C", .build_flags = {"-std=c2x -O2 -DONLINE_JUDGE -DATCODER"}},
    {
        .language = "C++",
        .build_flags = {"-std=gnu++2b -O2 -DONLINE_JUDGE -DATCODER"},
        .libraries = {"atcoder/", "boost/"},
    },
    {
        .language = "Java",
        .run_flags = "-Xss{stack_mb}m -DONLINE_JUDGE=true",
        .class_rule = CLASS_MAIN,
    },
    {.language = "JavaScript", .run_flags = "--stack-size={stack_kb}"},
    {.language = "Python", .libraries = {"numpy", "scipy", "numba", "sortedcontainers", "atcoder"}},
    {.language = "Rust", .libraries = {"proconio", "itertools", "ac_library"}},
    {0},
};

static const LanguageRules mooshak_languages[] = {
    {.language = "C", .build_flags = {"-Wall"}},
    {.language = "C++", .build_flags = {"-Wall"}},
    {.language = "Java", .class_rule = CLASS_AS_FILE, .memory_mb = 6144},
    {.language = "Python", .memory_mb = 6144},
    {0},
};

static const Judge judges[] = {
    {
        .option_value = "atcoder",
        .name = "AtCoder",
        .seconds = 2,
        .memory_mb = 1024,
        .stack_mb = 256,
        .takes_any_layout = true,
        .untested_shapes = {"anti-hash"},
        .languages = atcoder_languages,
    },
    {
        .option_value = "mooshak",
        .name = "Mooshak",
        .caveat = "default settings",
        .seconds = 5,
        .memory_mb = 32,
        .stack_mb = 8,
        .compares_bytes = true,
        .rejects_stderr = true,
        .rejects_warnings = true,
        .languages = mooshak_languages,
    },
    {0},
};

const Problem prev_problem = {
    .name = "prev",
    .summary = "the previous occurrence of each value",
    .statement = "For each position, counted from 1, print the latest earlier position that holds\n"
                 "the same value, or -1.",

    .allow_negative = true,
    .forms = forms,
    .steps = {.name = "position", .first_number = 1, .explain = explain_positions},

    .limits = {.source = "AtCoder", .max_count = 200000, .least = 1, .greatest = PREV_GREATEST},
    .generator = &prev_generator,
    .judges = judges,
    .stack_mb = 256,
    .note_on_layout = "Mooshak rejects a wrong layout, while AtCoder accepts stray spaces",
};
