/* What the report picks out of many trials. */
#include "../../src/tester/report.c"

#include <string.h>

#include "unit.h"

enum { COUNT = 4 };
static Trial trials[COUNT];

static int forget_trials(void **state) {
    (void)state;
    memset(trials, 0, sizeof trials);
    return 0;
}

static Findings gathered(void) {
    return gather_findings(trials, COUNT);
}

static void the_greatest_figures_need_not_be_the_last(void **state) {
    forget_trials(state);
    trials[1] = (Trial){.run.seconds = 3, .time_limit = 4, .run.peak_kb = 5};
    trials[3] = (Trial){.run.seconds = 2, .time_limit = 2, .run.peak_kb = 2};
    assert_true(gathered().slowest == 3 && gathered().longest_limit == 4);
    assert_int_equal(gathered().peak_kb, 5);
}

static void the_first_error_on_stderr_outranks_debugging_lines(void **state) {
    forget_trials(state);
    assert_null(gathered().chatter);

    for (size_t i = 1; i < COUNT; i++) trials[i].errors.size = 1;
    assert_ptr_equal(gathered().chatter, &trials[1]);

    trials[2].errors.error = phrase("overflow");
    trials[3].errors.error = phrase("shift");
    assert_ptr_equal(gathered().chatter, &trials[2]);
}

static void of_equal_rejections_the_first_is_reported(void **state) {
    forget_trials(state);
    trials[0].outcome.verdict = ACCEPTED;
    assert_null(gathered().worst);

    trials[1].outcome.verdict = PRESENTATION_ERROR;
    trials[2].outcome.verdict = PRESENTATION_ERROR;
    assert_ptr_equal(gathered().worst, &trials[1]);
    assert_null(gathered().runner_up);
    assert_int_equal(gathered().passed, 1);
}

static void ordinary_rejections_come_first_and_then_serious_ones(void **state) {
    forget_trials(state);
    trials[1] = (Trial){.outcome.verdict = PRESENTATION_ERROR, .is_harsh = true};
    trials[2] = (Trial){.outcome.verdict = WRONG_ANSWER, .is_harsh = true};
    assert_ptr_equal(gathered().worst, &trials[2]);

    trials[1].is_harsh = false;
    assert_ptr_equal(gathered().worst, &trials[1]);
    assert_ptr_equal(gathered().runner_up, &trials[2]);

    trials[2].is_harsh = false;
    assert_ptr_equal(gathered().worst, &trials[2]);
    assert_ptr_equal(gathered().runner_up, &trials[1]);
}

static double named_limit(void) {
    const Findings findings = gathered();
    return time_limit_to_name(&findings);
}

static void the_stretched_limit_is_that_of_the_late_case(void **state) {
    forget_trials(state);
    trials[0] = (Trial){.outcome.verdict = ACCEPTED, .time_limit = 9};
    assert_true(named_limit() == 9);

    trials[2] = (Trial){.outcome.verdict = TIME_LIMIT, .time_limit = 3, .is_harsh = true};
    assert_true(named_limit() == 3);

    trials[1] = (Trial){.outcome.verdict = PRESENTATION_ERROR, .time_limit = 2};
    assert_true(named_limit() == 3);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_greatest_figures_need_not_be_the_last),
        cmocka_unit_test(the_first_error_on_stderr_outranks_debugging_lines),
        cmocka_unit_test(of_equal_rejections_the_first_is_reported),
        cmocka_unit_test(ordinary_rejections_come_first_and_then_serious_ones),
        cmocka_unit_test(the_stretched_limit_is_that_of_the_late_case),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
