/* What the shell is told of the locale, and what is read back from it. */
#include <locale.h>
#include <string.h>

static const char *setlocale_with_only_c(int category, const char *name) {
    (void)category;
    return strcmp(name, "C") == 0 ? name : NULL;
}

#define setlocale setlocale_with_only_c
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

static void a_system_with_no_locale_for_utf8_gives_runs_plain_c(void **state) {
    (void)state;
    assert_string_equal(choice_of_locale(), "export LC_ALL=C; ");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_system_with_no_locale_for_utf8_gives_runs_plain_c),
        cmocka_unit_test(cpu_time_is_read_as_each_shell_prints_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
