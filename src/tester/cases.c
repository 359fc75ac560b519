/* Chooses the cases: the user's files, or else small before large and ordinary before harsh. */
#include <stdlib.h>
#include <string.h>

#include "command.h"
#include "solved.h"
#include "tester.h"

enum { SEEDS_A_CASE = 20, SEEDS_A_PLAN = 10000 };

/* The sizes end at the judge's largest. */
static const size_t sizes[] = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 30, 100, 300, 1000, 10000, SIZE_MAX};
enum { SIZE_COUNT = sizeof sizes / sizeof *sizes };

/* An input is worth a run if it is new, and if it brings nothing harsh into an ordinary shape. */
static bool is_worth_a_run(const Tester *tester, const Shape *shape, Integers input) {
    for (size_t i = 0; i < tester->count; i++) {
        const Integers earlier = tester->trials[i].solved.input;
        const size_t bytes = input.count * sizeof *input.items;
        if (earlier.count == input.count && memcmp(earlier.items, input.items, bytes) == 0)
            return false;
    }
    const Problem *const problem = tester->rules.problem;
    return shape->harsh || !problem->is_ordinary || problem->is_ordinary(input);
}

/* Adds a case from the first seed that gives one worth a run. Tiny sizes may have none left. */
static bool add_case(Tester *tester, const Shape *shape, size_t count, Failure *failure) {
    const uint64_t first_seed = tester->plan.seed * SEEDS_A_PLAN + tester->count + 1;
    for (uint64_t seed = first_seed; seed - first_seed < SEEDS_A_CASE; seed++) {
        Integers input;
        const bool made =
            generate_values(tester->rules.problem, shape, count, seed, &input, failure);
        if (made && is_worth_a_run(tester, shape, input)) {
            Trial *const trial = &tester->trials[tester->count++];
            *trial = (Trial){.shape = shape, .count = count, .seed = seed, .solved.input = input};
            return answer_copy(tester->rules.form, input, &trial->solved.answer, failure);
        }
        free(input.items);
        if (!made) return false;
    }
    return true;
}

/* The shapes take every other size in turns, and all of them take the largest. */
static bool add_cases(Tester *tester, bool harsh, Failure *failure) {
    const Shape *const shapes = tester->rules.problem->shapes, *const only = tester->plan.shape;
    const size_t largest = tester->rules.problem->limits.max_count;
    for (size_t turn = 0, count = 0; count < largest; turn++) {
        count = sizes[turn] < largest ? sizes[turn] : largest;
        for (size_t i = 0; shapes[i].name; i++) {
            const bool has_turn =
                only ? only == &shapes[i] : (i % 2 == turn % 2 || count == largest);
            if (!has_turn || (shapes[i].harsh != NULL) != harsh) continue;
            if (!add_case(tester, &shapes[i], count, failure)) return false;
        }
    }
    return true;
}

/* A FILE that is no input is often a word of a COMMAND that was not put in quotes. */
static bool add_file(Tester *tester, const char *path, Failure *failure) {
    Trial *const trial = &tester->trials[tester->count++];
    trial->file = path;
    if (solved_load(&trial->solved, tester->rules.problem, tester->rules.form, path, failure))
        return true;
    if (is_program(path)) {
        *failure = (Failure){0};
        return fail(failure, "unexpected argument %s: " ADVICE_ON_QUOTES, quote_string(path).text);
    }
    const bool is_plain_word = !strpbrk(path, "./-") && !names_file(path);
    return !advise_on_folder(path, failure) && is_plain_word &&
           fail_further(failure, "; " ADVICE_ON_QUOTES);
}

bool choose_cases(Tester *tester, Failure *failure) {
    const char *const *const files = tester->plan.files;
    size_t file_count = 0, shape_count = 0;
    while (files[file_count]) file_count++;
    while (tester->rules.problem->shapes[shape_count].name) shape_count++;
    tester->trials = calloc(file_count + shape_count * SIZE_COUNT, sizeof *tester->trials);
    if (!tester->trials) return fail_for_memory(failure);
    for (size_t i = 0; i < file_count; i++) {
        if (!add_file(tester, files[i], failure)) return false;
    }
    return file_count > 0 ||
           (add_cases(tester, false, failure) && add_cases(tester, true, failure));
}
