/* Makes a failing input smaller for as long as its verdict stays the same: fewer values, then
 * smaller ones. Most steps are a bisection, which tries each power of two from the greatest down.
 */
#include <stdlib.h>
#include <string.h>

#include "solved.h"
#include "tester.h"

/* MOST_RUNS includes those before shrinking. PATIENCE is explained where it is used. */
enum { MOST_RUNS = 250, MOST_SECONDS = 10, PATIENCE = 8 };

typedef struct {
    Tester *tester;
    Trial best;
    bool has_answers; /* Whether the first failure had any. One with none is a harsh case. */
    uint64_t tried[MOST_RUNS]; /* A hash of each input that has been run. */
    size_t tried_count, runs, gains;
    double seconds;
} Shrinker;

static bool is_new(Shrinker *shrinker, Integers input) {
    uint64_t hash = input.count;
    for (size_t i = 0; i < input.count; i++) {
        hash = (hash ^ (hash >> 29)) * UINT64_C(0x9e3779b97f4a7c15) + (uint64_t)input.items[i];
    }
    for (size_t i = 0; i < shrinker->tried_count; i++) {
        if (shrinker->tried[i] == hash) return false;
    }
    shrinker->tried[shrinker->tried_count++ % MOST_RUNS] = hash;
    return true;
}

/* Runs the program on the input, which it takes over, and makes it the best if it fails too. An
 * input that cannot be made or run is only passed over, as there is a failure to report already. */
static bool try_input(Shrinker *shrinker, Integers input, Cut cut) {
    Tester *const tester = shrinker->tester;
    const Problem *const problem = tester->rules.problem;
    Trial trial = shrinker->best;
    trial.solved = (SolvedInput){.input = input};
    Failure ignored = {0};
    const bool ran =
        input.items && tester->runs < MOST_RUNS && shrinker->tried_count < MOST_RUNS &&
        shrinker->seconds < MOST_SECONDS && (!problem->mend || problem->mend(input, cut)) &&
        answer_copy(tester->rules.form, input, &trial.solved.answer, &ignored) &&
        (trial.solved.answer.count > 0 || !shrinker->has_answers) && is_new(shrinker, input) &&
        trial_run(tester, &trial, tester->plan.time_limit, &ignored);
    if (ran) report_shrinking(shrinker->runs++);
    if (ran) shrinker->seconds += trial.seconds;
    const bool fails = ran && trial.judgement.verdict == shrinker->best.judgement.verdict;
    solved_free(fails ? &shrinker->best.solved : &trial.solved);
    if (fails) shrinker->best = trial;
    shrinker->gains += fails;
    return fails;
}

/* The items are NULL when memory runs out. */
static Integers copy_without(Integers input, Cut cut) {
    const size_t count = input.count - cut.length;
    const Integers copy = {malloc((count + 1) * sizeof *copy.items), count};
    for (size_t i = 0; copy.items && i < count; i++)
        copy.items[i] = input.items[i < cut.at ? i : i + cut.length];
    return copy;
}

static size_t best_count(const Shrinker *shrinker) {
    return shrinker->best.solved.input.count;
}

static bool try_cut(Shrinker *shrinker, Cut cut) {
    const Integers input = shrinker->best.solved.input;
    if (cut.length >= input.count || cut.at + cut.length > input.count) return false;
    return try_input(shrinker, copy_without(input, cut), (Cut){0, 0}) ||
           try_input(shrinker, copy_without(input, cut), cut);
}

static void cut_end(Shrinker *shrinker) {
    for (size_t length = 1 << 30; length > 0; length /= 2) {
        try_cut(shrinker, (Cut){best_count(shrinker) - length, length});
    }
}

/* Where a value can go, so may a long stretch after it. An input that is too large to show is given
 * up after PATIENCE values in a row that have to stay. */
static void cut_stretches(Shrinker *shrinker) {
    for (size_t at = 0, needed = 0; at < best_count(shrinker); at++) {
        if (best_count(shrinker) > MOST_SHOWN && (needed == PATIENCE || at > MOST_SHOWN)) return;
        needed = try_cut(shrinker, (Cut){at, 1}) ? 0 : needed + 1;
        for (size_t length = 1 << 30; needed == 0 && length > 0; length /= 2)
            try_cut(shrinker, (Cut){at, length});
    }
}

/* The least size above `size` among the values of this sign, or -1. */
static int64_t next_size(const Shrinker *shrinker, int64_t sign, int64_t size) {
    int64_t next = -1;
    for (size_t i = 0; i < best_count(shrinker); i++) {
        const int64_t other = sign * shrinker->best.solved.input.items[i];
        if (other > size && (next < 0 || other < next)) next = other;
    }
    return next;
}

/* Moves the values of this sign whose sizes are from `low` to `high` towards zero. */
static bool try_move(Shrinker *shrinker, int64_t sign, int64_t low, int64_t high, int64_t by) {
    if (by <= 0) return false;
    const Integers input = copy_without(shrinker->best.solved.input, (Cut){0, 0});
    for (size_t i = 0; input.items && i < input.count; i++) {
        if (sign * input.items[i] >= low && sign * input.items[i] <= high)
            input.items[i] -= sign * by;
    }
    return try_input(shrinker, input, (Cut){0, 0});
}

static void lower_values(Shrinker *shrinker, int64_t sign, int64_t least) {
    const int64_t count = (int64_t)best_count(shrinker);
    for (int64_t below = least - 1, size; (size = next_size(shrinker, sign, below)) >= 0;
         below = size > below ? size : below) {
        const int64_t gap = size - below - 1;
        const int64_t targets[] = {least, below < least ? least : below, below + 1,
                                   below + 1 + gap % count};
        size_t i = 0;
        while (i < 4 && !try_move(shrinker, sign, size, size, size - targets[i])) i++;
        if (i < 4) {
            size = targets[i];
            continue;
        }
        for (int64_t by = INT64_C(1) << 31; by > 0; by /= 2) {
            if (size - by > below && try_move(shrinker, sign, size, INT64_MAX, by)) size -= by;
        }
    }
}

void shrink(Tester *tester, Trial *failed) {
    Shrinker shrinker = {tester, *failed, .has_answers = failed->solved.answer.count > 0};
    shrinker.best.solved = (SolvedInput){0};
    for (const Trial *passed = tester->trials; passed < failed; passed++)
        is_new(&shrinker, passed->solved.input);
    /* A failure that does not come again would lead the search astray. */
    tester->shrunk =
        try_input(&shrinker, copy_without(failed->solved.input, (Cut){0, 0}), (Cut){0, 0});
    tester->is_flaky = !tester->shrunk && shrinker.runs > 0;
    if (!tester->shrunk) return;
    cut_end(&shrinker);
    if (best_count(&shrinker) < failed->count) tester->failing_prefix = best_count(&shrinker);
    const int64_t least = tester->rules.problem->limits.least;
    for (size_t gains = 0; gains < shrinker.gains;) {
        gains = shrinker.gains;
        cut_stretches(&shrinker);
        if (best_count(&shrinker) > MOST_SHOWN) break;
        lower_values(&shrinker, 1, least > 0 ? least : 0);
        lower_values(&shrinker, -1, 1);
        cut_end(&shrinker);
    }
    const bool fits = best_count(&shrinker) <= MOST_SHOWN;
    solved_free(fits ? &failed->solved : &shrinker.best.solved);
    if (fits) *failed = shrinker.best;
}
