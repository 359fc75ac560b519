/* Makes a failing input smaller for as long as its verdict stays the same: fewer values, then
 * smaller ones. Most steps are bisections, which try each power of two from the greatest down. */
#include <stdlib.h>

#include "solved.h"
#include "tester.h"

/* Shrinking ends at MOST_RUNS, those before it included, or after MOST_SECONDS of its own. */
enum { MOST_RUNS = 250, MOST_SECONDS = 10, PATIENCE = 8, GREATEST_FACTOR = 1000 };

typedef struct {
    Tester *tester;
    Trial best;
    bool has_answers; /* Whether the first failure had any. An input with none is a harsh case. */
    size_t runs, gains;
    double seconds;
} Shrinker;

/* Runs the program on the input, which it takes over, and makes it the best if it fails too. An
 * input that cannot be made or run is only passed over, as there is a failure to report already. */
static bool try_input(Shrinker *shrinker, Integers input, Cut cut) {
    Tester *const tester = shrinker->tester;
    Trial trial = shrinker->best;
    trial.solved = (SolvedInput){.input = input};
    Failure ignored = {0};
    bool ok = input.items && tester->runs < MOST_RUNS && shrinker->seconds < MOST_SECONDS;
    if (ok && tester->rules.problem->mend) tester->rules.problem->mend(input, cut);
    ok = ok && answer_copy(tester->rules.form, input, &trial.solved.answer, &ignored);
    ok = ok && (trial.solved.answer.count > 0 || !shrinker->has_answers) && is_new(tester, input);
    if (ok) report_shrinking(shrinker->runs++);
    ok = ok && trial_run(tester, &trial, tester->plan.time_limit, &ignored);
    if (ok) shrinker->seconds += trial.seconds;
    ok = ok && trial.judgement.verdict == shrinker->best.judgement.verdict;
    solved_free(ok ? &shrinker->best.solved : &trial.solved);
    if (ok) shrinker->best = trial;
    shrinker->gains += ok;
    return ok;
}

static Integers copy_without(const Shrinker *shrinker, Integers input, Cut cut) {
    const Integers copy = allocate_input(shrinker->tester->rules.problem, input.count - cut.length);
    for (size_t i = 0; copy.items && i < copy.count; i++)
        copy.items[i] = input.items[i < cut.at ? i : i + cut.length];
    return copy;
}

static size_t best_count(const Shrinker *shrinker) {
    return shrinker->best.solved.input.count;
}

/* The fault may lie in the values that are left, or in the places that they point to, which only
 * mend() can move. */
static bool try_cut(Shrinker *shrinker, Cut cut) {
    const Integers input = shrinker->best.solved.input;
    if (cut.length >= input.count || cut.at + cut.length > input.count) return false;
    if (try_input(shrinker, copy_without(shrinker, input, cut), (Cut){0})) return true;
    if (!shrinker->tester->rules.problem->mend) return false;
    return try_input(shrinker, copy_without(shrinker, input, cut), cut);
}

static void cut_end(Shrinker *shrinker) {
    for (size_t length = 1 << 30; length > 0; length /= 2) {
        try_cut(shrinker, (Cut){best_count(shrinker) - length, length});
    }
}

/* Where one value can go, so may a long stretch after it. An input that is too large to show is
 * given up after PATIENCE values in a row that have to stay. */
static void cut_stretches(Shrinker *shrinker) {
    for (size_t at = 0, needed = 0; at < best_count(shrinker); at++) {
        if (best_count(shrinker) > MOST_SHOWN && (needed == PATIENCE || at > MOST_SHOWN)) return;
        needed = try_cut(shrinker, (Cut){at, 1}) ? 0 : needed + 1;
        for (size_t length = 1 << 30; needed == 0 && length > 0; length /= 2)
            try_cut(shrinker, (Cut){at, length});
    }
}

/* Lowers the values from `low` to `high`. Here and below, a sign of -1 mirrors all values. */
static bool try_lowering(Shrinker *shrinker, int64_t sign, int64_t low, int64_t high, int64_t by) {
    const Integers input = copy_without(shrinker, shrinker->best.solved.input, (Cut){0});
    for (size_t i = 0; input.items && i < input.count; i++) {
        const int64_t value = sign * input.items[i];
        if (value >= low && value <= high) input.items[i] = sign * (value - by);
    }
    return try_input(shrinker, input, (Cut){0});
}

/* Lowers all copies of a value, and returns the new one. `below` is the next smaller value. */
static int64_t lower_value(Shrinker *shrinker, int64_t sign, int64_t least, int64_t below,
                           int64_t value) {
    /* The last guess keeps both the value's rank and its remainder by N. */
    const int64_t guesses[] = {least, below, below + 1,
                               below + 1 + (value - below - 1) % (int64_t)best_count(shrinker)};
    for (size_t i = 0; i < sizeof guesses / sizeof *guesses; i++) {
        if (guesses[i] < least || guesses[i] >= value) continue;
        if (try_lowering(shrinker, sign, value, value, value - guesses[i])) return guesses[i];
    }
    /* Two values that a program confuses are often a multiple of some modulus apart. */
    for (int64_t factor = 2; below >= least && factor <= GREATEST_FACTOR; factor++) {
        const int64_t by = (value - below) - (value - below) / factor;
        if ((value - below) % factor != 0) continue;
        if (try_lowering(shrinker, sign, value, value, by)) return value - by;
    }
    /* The greater values come along, in case it is their distance from this one that matters. */
    for (int64_t by = INT64_C(1) << 31; by > 0; by /= 2) {
        if (value - by > below && try_lowering(shrinker, sign, value, INT64_MAX, by)) value -= by;
    }
    return value;
}

static void lower_values(Shrinker *shrinker, int64_t sign, int64_t least) {
    for (int64_t below = least - 1;;) {
        int64_t next = INT64_MAX;
        for (size_t i = 0; i < best_count(shrinker); i++) {
            const int64_t value = sign * shrinker->best.solved.input.items[i];
            if (value > below && value < next) next = value;
        }
        if (next == INT64_MAX) return;
        next = lower_value(shrinker, sign, least, below, next);
        if (next > below) below = next;
    }
}

void shrink(Tester *tester, Trial *failed) {
    const Verdict verdict = failed->judgement.verdict;
    if (!failed->shape || (verdict != WRONG_ANSWER && verdict != RUNTIME_ERROR)) return;
    Shrinker shrinker = {tester, *failed, .has_answers = failed->solved.answer.count > 0};
    shrinker.best.solved = (SolvedInput){0};
    /* A failure that does not come again would lead the search astray, so it is run once more. For
     * that it is forgotten, along with the cases after it, which were never run. */
    tester->seen_count = tester->done - 1;
    const Integers again = copy_without(&shrinker, failed->solved.input, (Cut){0});
    tester->shrunk = try_input(&shrinker, again, (Cut){0});
    tester->is_flaky = !tester->shrunk && shrinker.seconds > 0;
    if (!tester->shrunk) return;
    cut_end(&shrinker);
    tester->failing_prefix = best_count(&shrinker);
    const int64_t least = tester->rules.problem->limits.least;
    for (size_t gains = 0; gains < shrinker.gains;) {
        gains = shrinker.gains;
        cut_stretches(&shrinker);
        if (best_count(&shrinker) > MOST_SHOWN) break;
        lower_values(&shrinker, 1, least > 0 ? least : 0);
        lower_values(&shrinker, -1, 1);
        cut_end(&shrinker);
    }
    const bool can_show = best_count(&shrinker) <= MOST_SHOWN;
    solved_free(can_show ? &failed->solved : &shrinker.best.solved);
    if (can_show) *failed = shrinker.best;
}
