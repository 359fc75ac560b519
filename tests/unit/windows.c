/* The command lines that are built for cmd. Wine forgives what the real one does not. */
#define _POSIX_C_SOURCE 200809L

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "../../src/tester/run_platform.h"
#include "files.h"
#include "unit.h"

static char line_given[8192];
static int result_of_system = 9009;
static bool cmd_starts = true;

static int fake_system(const char *line) {
    snprintf(line_given, sizeof line_given, "%s", line);
    return result_of_system;
}

static bool fake_is_file(const char *path) {
    return strcmp(path, "./C - a&b.exe") == 0;
}

#define _WIN32 /* NOLINT(bugprone-reserved-identifier): it switches the files on. */
#define SIGBREAK SIGTERM
#define system fake_system
#define is_file fake_is_file
#define file_starts_with(path, bytes) cmd_starts
#include "../../src/io/shell_word.c"
#include "../../src/tester/languages.c"
#include "../../src/tester/run_windows.c"
#include "../../src/tester/step_not_started.h"

static const RunFiles run_files = {.folder = "t", .stem = "s"};

static void assert_runs_as(const char *command, const char *expected) {
    assert_int_equal(setenv("TEMP", "C:\\a&b", 1), 0);
    Finish finish = {0};
    assert_true(platform_run(command, (RunSettings){0}, run_files, &finish, &(Failure){0}));

    const char *const mark = "echo started>\"%TEMP%\\t\\s.status\"";
    const char *const files =
        "<\"%TEMP%\\t\\s.input\" >\"%TEMP%\\t\\s.output\" 2>\"%TEMP%\\t\\s.errors\"";
    const Phrase line =
        phrase("%s& cmd /d /s /c \"%s& call exit %%^errorlevel%%\" %s", mark, expected, files);
    assert_string_equal(line_given, line.text);
    assert_true(finish.status == platform.exits->status && platform.exits->kind == NEVER_STARTED);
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

static void a_source_is_built_and_run_in_its_own_folder(void **state) {
    (void)state;
    Finish finish = {0};
    const RunSettings settings = {
        .in_build_folder = true, .dropped_variables = "A BC", .added_variables = "D=1 A=2"};
    assert_true(platform_run("./C - a&b.exe", settings, run_files, &finish, &(Failure){0}));
    assert_non_null(strstr(line_given, "& set \"A=\"& set \"BC=\"& set \"D=1\"& set \"A=2\"& cd "));
    assert_non_null(
        strstr(line_given, "& cd /d \"%TEMP%\\t\\build\"&& cmd /d /s /c \".\\C - a&b.exe&"));
    assert_non_null(strstr(line_given, " <\"..\\s.input\" >\"..\\s.output\" 2>\"..\\s.errors\""));

    platform_share_folder("a&b\\atcoder", "t", "atcoder");
    assert_string_equal(line_given,
                        "xcopy /e /i /q \"a&b\\atcoder\" \"%TEMP%\\t\\build\\atcoder\" >nul 2>&1");

    assert_false(platform_make_folder("t"));
    assert_string_equal(line_given, "mkdir \"%TEMP%\\t\\build\" 2>nul&& "
                                    "cd /d \"%TEMP%\\t\\build\"&& cd >.path");

    platform_remove_folder("t");
    assert_string_equal(line_given, "rmdir /s /q \"%TEMP%\\t\" 2>nul");

    const char *const arguments = language_of_source("a.cpp")->compiler.arguments;
    assert_non_null(strstr(arguments, "-o {program} -static -Wl,--stack,{stack_bytes}"));
    assert_non_null(strstr(language_of_source("a.c")->compiler.arguments, "MINGW_ANSI_STDIO=1"));
    assert_string_equal(BUILT_PROGRAM, "mine.exe");
    assert_string_equal(language_of_source("a.py")->runner.names[0], "py");
}

static void a_program_that_returns_minus_one_is_told_from_a_failed_start(void **state) {
    (void)state;
    Finish finish = {0};
    result_of_system = -1;
    assert_true(platform_run("mine", (RunSettings){0}, run_files, &finish, &(Failure){0}));
    assert_int_equal(finish.status, UINT32_MAX);

    cmd_starts = false;
    assert_false(platform_run("mine", (RunSettings){0}, run_files, &finish, &(Failure){0}));
}

static void a_program_without_its_dll_has_never_started(void **state) {
    (void)state;
    size_t count = 0;
    for (const Exit *known = platform.exits; known->status != 0; known++) {
        if (known->kind != LACKS_LIBRARY) continue;

        const Trial trial = {.run.exit = *known, .outcome.verdict = RUNTIME_ERROR};
        assert_non_null(strstr(why_not_started("./mine", &trial).text, "-static"));
        count++;
    }
    assert_int_equal(count, 3);
}

static void advice_is_quoted_for_cmd_or_not_given(void **state) {
    (void)state;
    assert_string_equal(shell_word("bin\\a.py").text, "bin\\a.py");
    assert_string_equal(shell_word("a & b's.py").text, "\"a & b's.py\"");
    assert_string_equal(shell_word("py \"a b\"").text, "\"py \\\"a b\\\"\"");
    assert_string_equal(shell_word("py \"a&b\"").text, "");
    assert_string_equal(shell_word("%PATH%.py").text, "");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_the_name_of_the_program_gets_backslashes),
        cmocka_unit_test(a_command_that_names_a_file_is_that_file),
        cmocka_unit_test(operators_are_guarded_only_where_the_outer_cmd_sees_them),
        cmocka_unit_test(a_source_is_built_and_run_in_its_own_folder),
        cmocka_unit_test(a_program_that_returns_minus_one_is_told_from_a_failed_start),
        cmocka_unit_test(a_program_without_its_dll_has_never_started),
        cmocka_unit_test(advice_is_quoted_for_cmd_or_not_given),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
