/* Chooses the cases: the user's own FILEs, or else generated ones. */
#include <stdlib.h>
#include <string.h>

#include "allocate.h"
#include "checksum.h"
#include "files.h"
#include "solved.h"
#include "step_not_started.h"
#include "tester.h"
#include "tools.h"
#include "writer.h"

/* The user's own cases. All are read before the first run, so a bad one wastes no time. */

/* Such as Main, in --test java Main. */
static bool is_plain_word(const char *path) {
    return !strpbrk(path, "./-") && !is_file(path);
}

/* A FILE that is no input is often a word of a COMMAND that was not put in quotes. */
static void advise_on_bad_file(const char *path, Failure *failure) {
    if (strcmp(path, "-") == 0) return;

    if (looks_like_program(path)) {
        *failure = (Failure){0};
        fail(failure, "unexpected argument %s: " ADVICE_ON_QUOTES, in_quotes(path).text);
    } else if (is_folder(path)) {
        advise_on_folder(path, failure);
    } else if (is_plain_word(path)) {
        fail_further(failure, "; " ADVICE_ON_QUOTES);
    }
}

bool load_own_cases(Tester *tester, Failure *failure) {
    tester->trials = allocate(tester->plan.file_count, sizeof *tester->trials);
    tester->trial_count = tester->plan.file_count;

    for (size_t i = 0; i < tester->trial_count; i++) {
        Trial *const trial = &tester->trials[i];
        const char *const path = tester->plan.files[i];

        uint64_t checksum_of_file = 0;
        if (!solved_load(&trial->solved, tester->rules, path, &checksum_of_file, failure)) {
            advise_on_bad_file(path, failure);
            return false;
        }

        trial->origin.count = trial->solved.input.count;
        trial->origin.path = path;
        trial->origin.was_tidied = checksum_of_file != checksum_of_input(trial->solved.input);
    }
    return true;
}

/* Generated cases: small before large, and ordinary shapes before harsh ones. */

/* With these sizes a test has at most 100 cases. A size past the judge's largest N stands for that
 * N, and ends the list. */
static const size_t sizes[] = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 30, 100, 300, 1000, 10000, SIZE_MAX};

enum {
    SIZE_COUNT = sizeof sizes / sizeof *sizes,
    SEEDS_FOR_A_CASE = 20,
    SEEDS_FOR_A_TEST = 10000,
};

/* Whether an ordinary shape takes the sizes that this one leaves out. */
static bool has_partner(const Shape *shapes, size_t shape_index) {
    for (size_t i = 0; shapes[i].name; i++) {
        if (i % 2 != shape_index % 2 && !shapes[i].harsh_advice) return true;
    }
    return false;
}

/* To keep the test short, the shapes take every other size in turns. All take the largest. */
static bool is_chosen(const Tester *tester, size_t shape_index, size_t size_index) {
    const Problem *const problem = tester->rules.problem;
    const Shape *const shape = &problem->generator->shapes[shape_index];
    if (tester->plan.shape) return shape == tester->plan.shape;

    const Judge *const judge = tester->rules.judge;
    if (judge && judge_leaves_out(judge, shape->name)) return false;

    if (sizes[size_index] >= problem->limits.max_count) return true;
    if (!has_partner(problem->generator->shapes, shape_index)) return true;
    return shape_index % 2 == size_index % 2;
}

bool is_worst_case_for_time(const Problem *problem, Origin origin) {
    const char *const slowest_shape = problem->generator->slowest_shape;
    if (!slowest_shape || origin.count < problem->limits.max_count) return false;
    return strcmp(origin.shape->name, slowest_shape) == 0;
}

/* With --shape, the user has asked for just those cases, so none is set apart. */
bool is_harsh_case(const Tester *tester, Origin origin) {
    return origin.shape && origin.shape->harsh_advice && !tester->plan.shape;
}

/* A rejection is called harsh only after all else has passed. So the worst case for time, where
 * only a time limit is harsh, runs between the other two. */
typedef enum { ORDINARY_STAGE, SLOWEST_STAGE, HARSH_STAGE } Stage;

static Stage stage_of(const Problem *problem, Origin origin) {
    if (origin.shape->harsh_advice) return HARSH_STAGE;
    return is_worst_case_for_time(problem, origin) ? SLOWEST_STAGE : ORDINARY_STAGE;
}

static void list_cases(Tester *tester, Stage stage) {
    const Problem *const problem = tester->rules.problem;
    const Shape *const shapes = problem->generator->shapes;
    const size_t largest = problem->limits.max_count;

    for (size_t size_index = 0; size_index < SIZE_COUNT; size_index++) {
        const size_t count = sizes[size_index] < largest ? sizes[size_index] : largest;

        for (size_t i = 0; shapes[i].name; i++) {
            const Origin origin = {.count = count, .shape = &shapes[i]};
            if (stage_of(problem, origin) != stage || !is_chosen(tester, i, size_index)) continue;

            tester->trials[tester->trial_count].origin = origin;
            tester->trial_count++;
        }

        if (count == largest) break;
    }
}

void list_generated_cases(Tester *tester) {
    const Shape *const shapes = tester->rules.problem->generator->shapes;
    size_t shape_count = 0;
    while (shapes[shape_count].name) shape_count++;

    tester->trials = allocate(shape_count * SIZE_COUNT, sizeof *tester->trials);
    list_cases(tester, ORDINARY_STAGE);
    list_cases(tester, SLOWEST_STAGE);
    list_cases(tester, HARSH_STAGE);
}

bool seen_add(Seen *seen, Integers input) {
    uint64_t checksum = checksum_add(0, input.count);
    for (size_t i = 0; i < input.count; i++) {
        checksum = checksum_add(checksum, (uint64_t)input.items[i]);
    }

    for (size_t i = 0; i < seen->count; i++) {
        if (seen->checksums[i] == checksum) return false;
    }

    if (seen->count < MOST_SEEN) seen->checksums[seen->count++] = checksum;
    return true;
}

static bool suits_test(const Generator *generator, const Shape *shape, Integers input) {
    if (shape->harsh_advice || !generator->suits_test) return true;
    return generator->suits_test(input);
}

/* Takes the first seed that gives a suitable input that is new, and notes it in the origin. */
Integers generate_case(Tester *tester, Origin *origin) {
    const Generator *const generator = tester->rules.problem->generator;
    const uint64_t first_seed = tester->plan.seed * SEEDS_FOR_A_TEST + tester->cases_run + 1;

    for (uint64_t tries = 0; tries < SEEDS_FOR_A_CASE; tries++) {
        origin->seed = first_seed + tries;
        const Integers input =
            generate_input(generator, origin->shape, origin->count, origin->seed);

        if (suits_test(generator, origin->shape, input)) {
            if (seen_add(&tester->seen, input)) return input;
        }
        free(input.items);
    }
    return (Integers){NULL, 0};
}
