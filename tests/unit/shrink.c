/* The shrinker on the real cases, with a function in place of someone's program. */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "../../src/tester/tester.h"
#include "../support/problems.h"
#include "solved.h"
#include "unit.h"

extern const Problem prev_problem, inverse_problem, mex_problem;

typedef Verdict Program(Integers input);

static Program *program;
static double seconds_a_run;
static size_t runs;

/* Every input that a program is given has to be one that its judge could give. */
static bool fake_run(Tester *tester, Trial *trial, Failure *failure) {
    const Integers input = trial->solved.input;
    const Limits limits = tester->rules.problem->limits;
    assert_between(input.count, 1, limits.max_count);
    bool inside = true;
    for (size_t i = 0; i < input.count; i++) {
        inside &=
            input.items[i] >= limits.least && input.items[i] <= greatest_value(limits, input.count);
    }
    Integers answer = integers_copy(input);
    assert_true(tester->rules.form->answer(&answer, failure) && inside);
    free(answer.items);

    runs = ++tester->runs;
    tester->seconds += seconds_a_run;
    trial->outcome.verdict = program(input);
    return true;
}

#define trial_run fake_run
#define show_shrinking (void)
#include "../../src/tester/step_shrink.c"

static Trial *first_rejection(Tester *tester) {
    for (size_t i = 0; i < tester->trial_count; i++) {
        Trial *const trial = &tester->trials[i];
        const Integers input = generate_case(tester, &trial->origin);
        if (!input.items) continue;

        Failure failure = {0};
        assert_true(solved_from(&trial->solved, tester->rules.form, input, &failure));
        fake_run(tester, trial, &failure);
        tester->cases_run++;
        if (is_serious(trial)) return trial;
    }
    abort(); /* Every program here is meant to fail. */
}

/* The input that a report would show, or the threshold that it would give. */
static Phrase describe(const Trial *trial) {
    const Integers input = trial->solved.input;
    if (input.count > MOST_SHOWN) return phrase("first %zu", trial->shrinking.rejected_prefix);

    Phrase shown = phrase("%zu /", input.count);
    for (size_t i = 0; i < input.count; i++) {
        shown = phrase("%s %" PRId64, shown.text, input.items[i]);
    }
    return shown;
}

static Phrase shrunk(const Problem *problem, Program *faulty) {
    program = faulty;
    Tester tester = {.rules = {.problem = problem, .form = problem->forms}};
    list_generated_cases(&tester);

    Trial *const trial = first_rejection(&tester);
    shrink(&tester, trial);
    const Phrase shown = describe(trial);

    for (size_t i = 0; i < tester.trial_count; i++) solved_free(&tester.trials[i].solved);
    free(tester.trials);
    assert_between(runs, 1, 250);
    return shown;
}

static Verdict wrong_if(bool condition) {
    return condition ? WRONG_ANSWER : ACCEPTED;
}

static size_t count_within(Integers input, int64_t low, int64_t high) {
    size_t count = 0;
    for (size_t i = 0; i < input.count; i++)
        count += input.items[i] >= low && input.items[i] <= high;
    return count;
}

static Verdict third_copy(Integers input) {
    return wrong_if(count_within(input, input.items[0], input.items[0]) >= 3);
}

static Verdict by_remainder(Integers input) {
    static int32_t holder[100003];
    memset(holder, 0, sizeof holder);
    for (size_t i = 0; i < input.count; i++) {
        int32_t *const held = &holder[input.items[i] % 100003];
        if (*held && *held != input.items[i]) return WRONG_ANSWER;
        *held = (int32_t)input.items[i];
    }
    return ACCEPTED;
}

static Verdict large_neighbours(Integers input) {
    return wrong_if(input.count > 1 && input.items[0] > 5000 &&
                    llabs(input.items[0] - input.items[1]) == 1);
}

static Verdict short_array(Integers input) {
    return input.count > 100005 ? RUNTIME_ERROR : ACCEPTED;
}

static void prev_mistakes_end_at_their_least_input(void **state) {
    (void)state;
    assert_string_equal(shrunk(&prev_problem, third_copy).text, "3 / 1 1 1");
    assert_between(runs, 1, 40);
    const Phrase pair = shrunk(&prev_problem, by_remainder);
    assert_true(!strcmp(pair.text, "2 / 1 100004") || !strcmp(pair.text, "2 / 100004 1"));
    assert_non_null(strstr(shrunk(&prev_problem, large_neighbours).text, "2 / 5001 500"));
    assert_string_equal(shrunk(&prev_problem, short_array).text, "first 100006");
    assert_between(runs, 1, 100);
}

static Verdict small_infinity(Integers input) {
    return wrong_if(count_within(input, 65535, INT64_MAX) > 0);
}

static Verdict other_negatives(Integers input) {
    return wrong_if(count_within(input, INT64_MIN, -2) > 0);
}

/* Keys that are only inserted anew would scatter as soon as N changed. */
static Verdict one_long_cluster(Integers input) {
    bool same_home = input.count > 11;
    for (size_t slot = 0; slot < input.count; slot++) {
        same_home &= input.items[slot] >= 0 &&
                     (input.items[slot] - input.items[0]) % (int64_t)input.count == 0;
    }
    return wrong_if(same_home);
}

static Verdict value_n_at_n_above_3(Integers input) {
    return wrong_if(input.count > 3 && input.items[0] == (int64_t)input.count);
}

static Verdict one_below_n(Integers input) {
    return wrong_if(input.count > 1 && input.items[0] > 5 &&
                    input.items[0] == (int64_t)input.count - 1);
}

static void inputs_are_mended_as_they_shrink(void **state) {
    (void)state;
    assert_string_equal(shrunk(&inverse_problem, small_infinity).text, "1 / 65535");
    assert_non_null(strstr(shrunk(&inverse_problem, one_long_cluster).text, "12 / "));
    assert_non_null(strstr(shrunk(&mex_problem, value_n_at_n_above_3).text, "4 / 4 "));
    assert_non_null(strstr(shrunk(&mex_problem, one_below_n).text, "7 / 6 "));
}

static void an_ordinary_rejection_keeps_a_key(void **state) {
    (void)state;
    const Phrase table = shrunk(&inverse_problem, other_negatives);
    assert_true(!strcmp(table.text, "2 / 0 -2") || !strcmp(table.text, "2 / -2 1"));
}

static Verdict crash_or_wrong(Integers input) {
    return input.count <= 10 ? ACCEPTED : input.count < 20 ? WRONG_ANSWER : RUNTIME_ERROR;
}

static void the_verdict_stays_the_same(void **state) {
    (void)state;
    assert_non_null(strstr(shrunk(&prev_problem, crash_or_wrong).text, "20 / 1 1"));
}

static Verdict late_the_second_time(Integers input) {
    static size_t rejections = 0;
    if (third_copy(input) == ACCEPTED) return ACCEPTED;
    return ++rejections == 2 ? TIME_LIMIT : WRONG_ANSWER;
}

static void a_late_second_run_does_not_end_the_search(void **state) {
    (void)state;
    assert_string_equal(shrunk(&prev_problem, late_the_second_time).text, "3 / 1 1 1");
}

/* Like a program that reads memory that it never set, it fails on inputs with no pattern. */
static Verdict erratic(Integers input) {
    Random random = {0};
    for (size_t i = 0; i < input.count; i++)
        random.state = random_bits(&random) + (uint64_t)input.items[i];
    return wrong_if(input.count >= 30 && random_index(&random, 3) == 0);
}

static void every_problem_shrinks_within_the_bounds(void **state) {
    (void)state;
    for (const Problem *const *problem = all_problems; *problem; problem++) {
        seconds_a_run = 0;
        shrunk(*problem, erratic);
        const size_t unhurried = runs;
        seconds_a_run = 3;
        shrunk(*problem, erratic);
        assert_true(runs < unhurried && runs <= 100 + 4);
    }
    seconds_a_run = 0;
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(prev_mistakes_end_at_their_least_input),
        cmocka_unit_test(inputs_are_mended_as_they_shrink),
        cmocka_unit_test(an_ordinary_rejection_keeps_a_key),
        cmocka_unit_test(the_verdict_stays_the_same),
        cmocka_unit_test(a_late_second_run_does_not_end_the_search),
        cmocka_unit_test(every_problem_shrinks_within_the_bounds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
