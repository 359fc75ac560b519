/* The command line that --test builds for cmd. Wine forgives what the real one does not. */
#define _POSIX_C_SOURCE 200809L

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "../../src/tester/run.h"
#include "unit.h"

static char line_given[8192];

static int fake_system(const char *line) {
    snprintf(line_given, sizeof line_given, "%s", line);
    return 9009;
}

static bool fake_names_file(const char *path) {
    return strcmp(path, "./C - a&b.exe") == 0;
}

#define _WIN32 /* NOLINT(bugprone-reserved-identifier): it switches the file on. */
#define SIGBREAK SIGTERM
#define system fake_system
#define names_file fake_names_file
#include "../../src/tester/run_windows.c"

static void assert_runs_as(const char *command, const char *expected) {
    Run run = {.stem = "s"};
    assert_int_equal(setenv("TEMP", "C:\\a&b", 1), 0);
    assert_true(platform_run(&run, command, (RunLimits){0}, &(Failure){0}));
    const Phrase line = phrase("cmd /s /c \"%s& call exit %%^errorlevel%%\" %s", expected,
                               "<\"%TEMP%\\s.0\" >\"%TEMP%\\s.1\" 2>\"%TEMP%\\s.2\"");
    assert_string_equal(line_given, line.text);
    assert_true(run.ending.status == platform.endings->status &&
                platform.endings->kind == NEVER_STARTED);
}

static void only_the_name_of_the_program_gets_backslashes(void **state) {
    (void)state;
    assert_runs_as("./mine", ".\\mine");
    assert_runs_as(" bin/mine /fast a/b", "bin\\mine /fast a/b");
    assert_runs_as("\"my bin/mine\" /fast", "\"my bin\\mine\" /fast");
}

static void a_command_that_names_a_file_is_that_file(void **state) {
    (void)state;
    assert_runs_as("./C - a&b", "\".\\C - a^&b\"");
    assert_runs_as("./C - a&b.exe", "\".\\C - a^&b.exe\"");
}

static void operators_are_guarded_only_where_the_outer_cmd_sees_them(void **state) {
    (void)state;
    assert_runs_as("a | b \"c|d\"", "a | b \"c^|d\"");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_the_name_of_the_program_gets_backslashes),
        cmocka_unit_test(a_command_that_names_a_file_is_that_file),
        cmocka_unit_test(operators_are_guarded_only_where_the_outer_cmd_sees_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
