/* What the report picks out of many trials. */
#include "../../src/tester/report.c"

#include "unit.h"

static Trial trials[4];

static Findings findings(void) {
    return gather(&(Tester){.trials = trials, .count = 4, .done = 4});
}

static void the_slowest_time_need_not_be_the_last(void **state) {
    (void)state;
    trials[1].seconds = trials[1].time_limit = 3;
    trials[3].seconds = trials[3].time_limit = 2;
    assert_true(findings().slowest == 3 && findings().longest_limit == 3);
}

static void the_first_finding_of_a_sanitizer_outranks_debugging_lines(void **state) {
    (void)state;
    assert_null(findings().chatter);
    for (size_t i = 1; i < 4; i++) trials[i].errors.size = 1;
    assert_ptr_equal(findings().chatter, &trials[1]);
    trials[2].errors.has_finding = trials[3].errors.has_finding = true;
    assert_ptr_equal(findings().chatter, &trials[2]);
}

static void the_first_fault_of_layout_is_the_one_reported(void **state) {
    (void)state;
    trials[1].judgement.verdict = trials[2].judgement.verdict = PRESENTATION_ERROR;
    assert_ptr_equal(findings().layout_fault, &trials[1]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_slowest_time_need_not_be_the_last),
        cmocka_unit_test(the_first_finding_of_a_sanitizer_outranks_debugging_lines),
        cmocka_unit_test(the_first_fault_of_layout_is_the_one_reported),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
