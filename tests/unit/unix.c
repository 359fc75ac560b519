/* What is read back from the shell. */
#include "../../src/tester/run_unix.c"

#include "unit.h"

static void cpu_time_is_read_as_each_shell_prints_it(void **state) {
    (void)state;
    char dash[] = "\n0m0.250000s 0m0.000000s\n1m1.500000s 0m0.125000s\n";
    assert_true(sum_of_times(dash) == 61.875);

    char bash_in_portuguese[] = "\n0m0,000s 0m0,000s\n0m1,500s 0m0,250s\n";
    assert_true(sum_of_times(bash_in_portuguese) == 1.75);

    char nothing[] = "\n";
    assert_true(sum_of_times(nothing) == 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(cpu_time_is_read_as_each_shell_prints_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
