/* Chooses the generated cases: small before large, and ordinary shapes before harsh ones. */
#include <stdlib.h>

#include "allocate.h"
#include "tester.h"

/* A size past the judge's largest N stands for that N, and ends the list. */
static const size_t sizes[] = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 30, 100, 300, 1000, 10000, SIZE_MAX};

enum {
    SIZE_COUNT = sizeof sizes / sizeof *sizes,
    SEEDS_FOR_A_CASE = 20,
    SEEDS_FOR_A_TEST = 10000,
};

/* To keep the test short, the shapes take every other size in turns. All take the largest. */
static bool is_chosen(const Tester *tester, size_t shape_index, size_t size_index) {
    const Problem *const problem = tester->rules.problem;
    const Shape *const shape = &problem->generator->shapes[shape_index];
    if (tester->plan.shape) return shape == tester->plan.shape;

    const Judge *const judge = tester->rules.judge;
    if (judge && judge_leaves_out(judge, shape->name)) return false;

    if (sizes[size_index] >= problem->limits.max_count) return true;
    return shape_index % 2 == size_index % 2;
}

static void list_cases(Tester *tester, bool harsh) {
    const Shape *const shapes = tester->rules.problem->generator->shapes;
    const size_t largest = tester->rules.problem->limits.max_count;

    for (size_t size_index = 0; size_index < SIZE_COUNT; size_index++) {
        const size_t count = sizes[size_index] < largest ? sizes[size_index] : largest;

        for (size_t i = 0; shapes[i].name; i++) {
            const bool is_harsh = shapes[i].harsh_advice != NULL;
            if (is_harsh != harsh || !is_chosen(tester, i, size_index)) continue;

            Trial *const trial = &tester->trials[tester->trial_count++];
            trial->source = (Source){.shape = &shapes[i], .count = count};
        }

        if (count == largest) break;
    }
}

void list_generated_cases(Tester *tester) {
    const Shape *const shapes = tester->rules.problem->generator->shapes;
    size_t shape_count = 0;
    while (shapes[shape_count].name) shape_count++;

    tester->trials = allocate(shape_count * SIZE_COUNT, sizeof *tester->trials);
    list_cases(tester, false);
    list_cases(tester, true);
}

static bool suits_test(const Generator *generator, const Shape *shape, Integers input) {
    if (shape->harsh_advice || !generator->suits_test) return true;
    return generator->suits_test(input);
}

/* Takes the first seed that gives a suitable input that is new, and notes it in the source. */
Integers generate_case(Tester *tester, Source *source) {
    const Generator *const generator = tester->rules.problem->generator;
    const uint64_t first_seed = tester->plan.seed * SEEDS_FOR_A_TEST + tester->cases_run + 1;

    for (uint64_t tries = 0; tries < SEEDS_FOR_A_CASE; tries++) {
        source->seed = first_seed + tries;
        const Integers input =
            generate_input(generator, source->shape, source->count, source->seed);

        if (suits_test(generator, source->shape, input)) {
            if (seen_add(&tester->seen, input)) return input;
        }
        free(input.items);
    }
    return (Integers){NULL, 0};
}
