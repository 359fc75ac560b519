/* Chooses the cases: the user's files, or else small before large and ordinary before harsh. */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "run.h"
#include "solved.h"
#include "tester.h"

enum { SEEDS_A_CASE = 20, SEEDS_A_PLAN = 10000 };

/* The sizes end at the judge's largest. */
static const size_t sizes[] = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 30, 100, 300, 1000, 10000, SIZE_MAX};

bool is_new(Tester *tester, Integers input) {
    Random hash = {input.count};
    for (size_t i = 0; i < input.count; i++)
        hash.state = random_bits(&hash) + (uint64_t)input.items[i];
    for (size_t i = 0; i < tester->seen_count; i++) {
        if (tester->seen[i] == hash.state) return false;
    }
    if (tester->seen_count < MOST_SEEN) tester->seen[tester->seen_count++] = hash.state;
    return true;
}

/* Takes the first seed that gives a new and fitting input. A tiny size may have none left. */
static bool add_case(Tester *tester, const Shape *shape, size_t count, Failure *failure) {
    const Problem *const problem = tester->rules.problem;
    const uint64_t first_seed = tester->plan.seed * SEEDS_A_PLAN + tester->count + 1;
    for (uint64_t seed = first_seed; seed - first_seed < SEEDS_A_CASE; seed++) {
        const Integers input = generate_input(problem, shape, count, seed);
        if (!input.items) return fail_for_memory(failure);
        const bool fits = shape->harsh || !problem->is_ordinary || problem->is_ordinary(input);
        if (fits && is_new(tester, input)) {
            Trial *const trial = &tester->trials[tester->count++];
            *trial = (Trial){.shape = shape, .solved.input = input};
            trial->source = phrase("solve %s --generate %zu --seed %" PRIu64 " --shape %s",
                                   problem->name, count, seed, shape->name);
            return answer_copy(tester->rules.form, input, &trial->solved.answer, failure);
        }
        free(input.items);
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
            const bool has_turn = i % 2 == turn % 2 || count == largest;
            const bool is_chosen = only ? only == &shapes[i] : has_turn;
            if (!is_chosen || (shapes[i].harsh != NULL) != harsh) continue;
            if (!add_case(tester, &shapes[i], count, failure)) return false;
        }
    }
    return true;
}

/* A FILE that is no input is often a word of a COMMAND that was not put in quotes. */
static bool add_file(Tester *tester, const char *path, Failure *failure) {
    Trial *const trial = &tester->trials[tester->count++];
    trial->source = quote_path(path);
    if (solved_load(&trial->solved, tester->rules, path, failure)) return true;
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
    size_t file_count = 0;
    while (files[file_count]) file_count++;
    tester->trials = calloc(file_count ? file_count : MOST_SEEN, sizeof *tester->trials);
    if (!tester->trials) return fail_for_memory(failure);
    for (size_t i = 0; i < file_count; i++) {
        if (!add_file(tester, files[i], failure)) return false;
    }
    return files[0] || (add_cases(tester, false, failure) && add_cases(tester, true, failure));
}
