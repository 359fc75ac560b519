/* Makes a failing input smaller for as long as its verdict stays the same: first fewer values, then
 * smaller ones. Each try is a run of the program, so the steps are bisections where they can be.
 * To cut as many as 100 values off the end, it tries 128, 64, 32 and so on down to 1, and keeps
 * each cut after which the program still fails. */
#include <stdlib.h>

#include "solved.h"
#include "tester.h"

enum {
    MOST_RUNS = 250, /* The runs before shrinking count too. */
    LONGEST_CUT = 1 << 30,
    PATIENCE = 8,
    GREATEST_FACTOR = 1000,
};

static const double most_seconds = 10;
static const Cut no_cut = {0, 0};

typedef struct {
    Tester *tester;
    Trial best; /* The smallest rejection so far. */

    size_t runs;
    size_t gains;                     /* How often a smaller rejection was found. */
    double deadline;                  /* On the tester's count of seconds. */
    bool has_met_far_too_much_memory; /* Each further try might take all of a laptop's. */
} Shrinker;

static Integers best_input(const Shrinker *shrinker) {
    return shrinker->best.solved.input;
}

static size_t best_count(const Shrinker *shrinker) {
    return shrinker->best.solved.input.count;
}

/* Trying a smaller input */

static bool budget_is_spent(const Shrinker *shrinker) {
    if (shrinker->has_met_far_too_much_memory) return true;
    return shrinker->tester->runs >= MOST_RUNS || shrinker->tester->seconds >= shrinker->deadline;
}

/* Gives NO_VERDICT for a run that could not be made. That is no reason to give up the test, which
 * has a rejection to report already. */
static Verdict run_candidate(Shrinker *shrinker, Trial *candidate) {
    show_shrinking(shrinker->runs);
    shrinker->runs++;

    Failure ignored = {0};
    if (!trial_run(shrinker->tester, candidate, &ignored)) return NO_VERDICT;

    if (candidate->memory_use == MEMORY_FAR_OVER) shrinker->has_met_far_too_much_memory = true;
    return candidate->outcome.verdict;
}

/* Makes the input the candidate's own, and says whether the program fails on it in the same way. */
static bool is_rejected_on(Shrinker *shrinker, Integers input, Trial *candidate) {
    Tester *const tester = shrinker->tester;
    Failure ignored = {0};
    if (!solved_from(&candidate->solved, tester->rules.form, input, &ignored)) return false;

    /* An input with an empty answer is a harsh case, on which a program may fail for a reason that
     * has nothing to do with the first rejection. */
    const bool had_answers = shrinker->best.solved.answer.count > 0;
    if (had_answers && candidate->solved.answer.count == 0) return false;

    if (!seen_add(&tester->seen, input)) return false;
    if (run_candidate(shrinker, candidate) != shrinker->best.outcome.verdict) return false;

    /* If too much memory came with the rejection, a report without it would hide the cause. */
    return !took_too_much_memory(&shrinker->best) || took_too_much_memory(candidate);
}

/* Takes over the input, and makes it the best if it fails too. `cut` is for mending it. */
static bool try_input(Shrinker *shrinker, Integers input, Cut cut) {
    if (budget_is_spent(shrinker)) {
        free(input.items);
        return false;
    }

    const Generator *const generator = shrinker->tester->rules.problem->generator;
    if (generator->mend) generator->mend(input, cut);

    Trial candidate = {.origin = shrinker->best.origin, .number = shrinker->best.number};
    if (!is_rejected_on(shrinker, input, &candidate)) {
        solved_free(&candidate.solved);
        return false;
    }

    solved_free(&shrinker->best.solved);
    shrinker->best = candidate;
    shrinker->gains++;
    return true;
}

/* Fewer values */

static Integers copy_without(Integers input, Cut cut) {
    const Integers copy = integers_allocate(input.count - cut.length);
    for (size_t i = 0; i < copy.count; i++) {
        copy.items[i] = input.items[i < cut.at ? i : i + cut.length];
    }
    return copy;
}

static bool try_cut(Shrinker *shrinker, Cut cut) {
    const Integers input = best_input(shrinker);
    const bool leaves_a_value = cut.length < input.count;
    if (!leaves_a_value || cut.at + cut.length > input.count) return false;

    /* The fault may lie in the values themselves, so at first they are kept as they are. */
    if (try_input(shrinker, copy_without(input, cut), no_cut)) return true;

    /* Or it may lie in the places that they point to, which mend() moves along with the cut. */
    if (!shrinker->tester->rules.problem->generator->mend) return false;
    return try_input(shrinker, copy_without(input, cut), cut);
}

static void cut_end(Shrinker *shrinker) {
    for (size_t length = LONGEST_CUT; length > 0; length /= 2) {
        const size_t count = best_count(shrinker);
        if (length < count) try_cut(shrinker, (Cut){count - length, length});
    }
}

/* Goes through the values. Where one of them can be cut out, so may a long stretch after it. */
static void cut_stretches(Shrinker *shrinker) {
    size_t needed_in_a_row = 0;

    for (size_t at = 0; at < best_count(shrinker); at++) {
        /* There is no use in going on with an input that will stay too large to show. */
        const bool looks_hopeless = needed_in_a_row == PATIENCE || at > MOST_SHOWN;
        if (looks_hopeless && best_count(shrinker) > MOST_SHOWN) return;

        if (!try_cut(shrinker, (Cut){at, 1})) {
            needed_in_a_row++;
            continue;
        }

        needed_in_a_row = 0;
        for (size_t length = LONGEST_CUT; length > 0; length /= 2) {
            try_cut(shrinker, (Cut){at, length});
        }
    }
}

/* Smaller values */

/* The values on one side of zero. Each is multiplied by `sign` before it is looked at, so the same
 * code that lowers 9 towards 1 also raises -9 towards -1. */
typedef struct {
    int64_t sign;
    int64_t least;
} Side;

/* Takes `amount` off every value from `low` to `high`. */
static bool try_lowering(Shrinker *shrinker, Side side, int64_t low, int64_t high, int64_t amount) {
    const Integers input = integers_copy(best_input(shrinker));

    for (size_t i = 0; i < input.count; i++) {
        const int64_t value = side.sign * input.items[i];
        if (value >= low && value <= high) input.items[i] = side.sign * (value - amount);
    }
    return try_input(shrinker, input, no_cut);
}

static bool try_replacing(Shrinker *shrinker, Side side, int64_t value, int64_t lower) {
    if (lower < side.least || lower >= value) return false;
    return try_lowering(shrinker, side, value, value, value - lower);
}

/* Lowers all copies of `value`, and returns what it has become. `below` is the next smaller value
 * in the input, or side.least - 1 if there is none. */
static int64_t lower_value(Shrinker *shrinker, Side side, int64_t below, int64_t value) {
    const int64_t gap = value - below;

    /* The last guess is the least number above `below` with the value's remainder by N. It keeps
     * both the order of the values and the slot that each one hashes to. */
    const int64_t same_remainder = below + 1 + (gap - 1) % (int64_t)best_count(shrinker);
    const int64_t guesses[] = {side.least, below, below + 1, same_remainder};
    for (size_t i = 0; i < sizeof guesses / sizeof *guesses; i++) {
        if (try_replacing(shrinker, side, value, guesses[i])) return guesses[i];
    }

    /* Two values that a program confuses are often a multiple of some modulus apart. If it confuses
     * 1 with 301 because of a % 100, then a third of the gap will do as well: 1 and 101. */
    const bool has_value_below = below >= side.least;
    for (int64_t factor = 2; has_value_below && factor <= GREATEST_FACTOR; factor++) {
        if (gap % factor != 0) continue;

        const int64_t nearer = below + gap / factor;
        if (try_replacing(shrinker, side, value, nearer)) return nearer;
    }

    /* Bisect. The greater values come along, in case it is their distance from this one that
     * matters. */
    for (int64_t amount = INT64_C(1) << 31; amount > 0; amount /= 2) {
        if (value - amount <= below) continue;
        if (try_lowering(shrinker, side, value, INT64_MAX, amount)) value -= amount;
    }
    return value;
}

/* INT64_MAX if there is none. */
static int64_t least_value_above(Integers input, Side side, int64_t bound) {
    int64_t least = INT64_MAX;
    for (size_t i = 0; i < input.count; i++) {
        const int64_t value = side.sign * input.items[i];
        if (value > bound && value < least) least = value;
    }
    return least;
}

/* Lowers each of the different values in turn, from the least up. */
static void lower_values(Shrinker *shrinker, Side side) {
    int64_t below = side.least - 1;

    while (true) {
        const int64_t value = least_value_above(best_input(shrinker), side, below);
        if (value == INT64_MAX) return;

        const int64_t lowered = lower_value(shrinker, side, below, value);
        if (lowered > below) below = lowered;
    }
}

/* The whole search */

/* One kind of step can open the way for another, so they are repeated until none gains anything. */
static void cut_and_lower(Shrinker *shrinker) {
    const int64_t least_allowed = shrinker->tester->rules.problem->limits.least;
    const Side positive = {.sign = 1, .least = least_allowed > 0 ? least_allowed : 0};
    const Side negative = {.sign = -1, .least = 1};

    size_t gains_before = 0;
    do {
        gains_before = shrinker->gains;
        cut_stretches(shrinker);
        if (best_count(shrinker) > MOST_SHOWN) return;

        lower_values(shrinker, positive);
        lower_values(shrinker, negative);
        cut_end(shrinker);
    } while (shrinker->gains > gains_before);
}

/* A rejection that does not come again would lead the search astray. But a run that is only late
 * shows nothing about the program's answers. */
static bool is_steady(Shrinker *shrinker, Trial *rejected) {
    Trial again = *rejected;
    const Verdict verdict = run_candidate(shrinker, &again);
    if (verdict == rejected->outcome.verdict || verdict == TIME_LIMIT) return true;

    rejected->shrinking.is_flaky = verdict != NO_VERDICT;
    return false;
}

void shrink(Tester *tester, Trial *rejected) {
    const Verdict verdict = rejected->outcome.verdict;
    if (verdict != WRONG_ANSWER && verdict != RUNTIME_ERROR) return;
    if (rejected->memory_use == MEMORY_FAR_OVER) return;

    const double deadline = tester->seconds + most_seconds;
    Shrinker shrinker = {.tester = tester, .best = *rejected, .deadline = deadline};
    if (!is_steady(&shrinker, rejected)) return;

    /* The shrinker gets copies to free as it goes, since the first input may yet be reported. */
    shrinker.best.solved.input = integers_copy(rejected->solved.input);
    shrinker.best.solved.answer = integers_copy(rejected->solved.answer);

    cut_end(&shrinker);
    const size_t rejected_prefix = best_count(&shrinker);
    cut_and_lower(&shrinker);

    /* An input that is too large to show is of use only if --generate can make it again. */
    if (best_count(&shrinker) > MOST_SHOWN) {
        solved_free(&shrinker.best.solved);
        rejected->shrinking.rejected_prefix = rejected_prefix;
        return;
    }

    solved_free(&rejected->solved);
    *rejected = shrinker.best;
    rejected->shrinking.has_new_input = shrinker.gains > 0;
}
