/* The commands that build a source file are whole, or else are not run. */
#include <string.h>

#include "../../src/tester/source_commands.h"
#include "../../src/tester/source_tools.h"
#include "unit.h"

static char long_flag[sizeof(CommandLine)];

/* A build of C++ with one more flag, which has that length. */
static CommandLine build_with_flag_of(size_t length) {
    static Source source;
    source.language = language_of_source("a.cpp");
    source.flags.choices = source.language->default_flags;
    source.names.copy = phrase("a.cpp");

    memset(long_flag, 'x', length);
    long_flag[length] = '\0';

    CommandLine line = {0};
    add_build(&line, &source, (Texts){NULL, long_flag}, "mine");
    return line;
}

static void a_command_is_whole_or_is_marked_as_cut(void **state) {
    (void)state;
    size_t whole_lines = 0;

    for (size_t length = 1; length < sizeof long_flag; length++) {
        const CommandLine line = build_with_flag_of(length);
        const bool has_all = strstr(line.text, long_flag) && strstr(line.text, "x a.cpp -o mine");
        assert_true(has_all != line.is_cut);
        if (has_all) whole_lines++;
    }
    assert_between(whole_lines, 4 * sizeof(Phrase), sizeof long_flag - 2);
}

static void a_command_that_is_cut_is_not_run(void **state) {
    (void)state;
    const CommandLine line = {.text = "true", .is_cut = true};
    Run run;
    Failure failure = {0};

    assert_false(run_compiler(&line, (RunSettings){0}, &run, &failure));
    assert_non_null(strstr(failure.cause, "too long"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_command_is_whole_or_is_marked_as_cut),
        cmocka_unit_test(a_command_that_is_cut_is_not_run),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
