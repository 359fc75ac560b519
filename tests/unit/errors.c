/* How much of a program's stderr is shown. tests/cli/traces.sh has the real languages. */
#include "../../src/tester/clues_crash.h"

#include <stdio.h>
#include <string.h>

#include "../../src/tester/clues_compiler.h"
#include "../../src/tester/words.h"
#include "../support/printable.h"
#include "unit.h"

static char written[100000];

static void add(const char *text, size_t times) {
    for (size_t i = 0; i < times; i++) assert_true(append_whole(written, sizeof written, text));
}

static void add_numbered_lines(size_t first, size_t last) {
    for (size_t number = first; number <= last; number++) add(phrase("%zu\n", number).text, 1);
}

/* The excerpt of what has been added, with | between its lines. Forgets what was added. */
static const char *shown(void) {
    static Errors errors;
    examine_errors((Capture){written, strlen(written)}, &unknown_language, &errors);
    written[0] = '\0';

    for (char *at = strchr(errors.excerpt.text, '\n'); at; at = strchr(at, '\n')) {
        const char *const rest = at + strlen("\n" INDENT);
        *at = '|';
        memmove(at + 1, rest, strlen(rest) + 1);
    }
    assert_true(is_printable(errors.excerpt.text));
    return errors.excerpt.text;
}

static void eight_lines_of_the_start_and_four_of_the_end_are_kept(void **state) {
    (void)state;
    add_numbered_lines(1, 12);
    assert_string_equal(shown(), "1|2|3|4|5|6|7|8|9|10|11|12");

    add_numbered_lines(1, 39);
    add("40", 1);
    assert_string_equal(shown(), "1|2|3|4|5|6|7|8|...|37|38|39|40");
}

static void the_first_and_the_last_error_are_kept_with_their_own_frames(void **state) {
    (void)state;
    add_numbered_lines(1, 9);
    add("AError: a\n\tat java.x\n\tat A.a\n\tat A.b\nBError: b\n\tat B.a\n", 1);
    add("CError: c\n\tat java.y\n\tat java.z\n\tat C.a\n\tat C.b\n", 1);
    add_numbered_lines(1, 4);
    assert_string_equal(shown(), "1|2|3|4|5|6|7|8|...|AError: a|...| at A.a|...|CError: c|"
                                 " at java.y|...| at C.a|...|1|2|3|4");
}

static void frames_before_the_error_give_the_outermost_and_the_innermost(void **state) {
    (void)state;
    add_numbered_lines(1, 8);
    add("  File \"a\"\n  File \"b\"\n  File \"c\"\n  File \"/lib/python/d\"\nKeyError: 1\n", 1);
    add_numbered_lines(1, 4);
    assert_string_equal(shown(),
                        "1|2|3|4|5|6|7|8|  File \"a\"|...|  File \"c\"|...|KeyError: 1|1|2|3|4");
}

static void a_long_line_keeps_both_ends_and_whole_characters(void **state) {
    (void)state;
    for (size_t shift = 0; shift < 3; shift++) {
        add("start", 1);
        add("x", shift);
        add("数", 3000);
        add("x", shift);
        add("end\n", 1);

        const char *const line = shown();
        assert_true(strncmp(line, "start", 5) == 0 && has_ending(line, "end"));
        assert_non_null(strstr(line, "数 ... 数"));
        assert_between(strlen(line), 150, 220);
    }
}

static void an_error_in_the_middle_of_a_long_line_is_kept(void **state) {
    (void)state;
    add("debug ", 500);
    add("IndexError: too far ", 1);
    add("9", 500);
    assert_non_null(strstr(shown(), "debug IndexError: too far 9"));
}

static void a_place_in_a_file_with_a_longer_name_is_not_the_users(void **state) {
    (void)state;
    assert_int_equal(next_line_number("#0 in read data.c:3\n#1 in main a.c:7", "a.c"), 7);
}

#define NO_BREAK_SPACE "\xc2\xa0"

static void a_string_can_end_in_a_backslash_or_hold_a_quote(void **state) {
    (void)state;
    const Phrase after_string = remark_on_look_alike("f(\"\\\\\"," NO_BREAK_SPACE "n);");
    assert_non_null(strstr(after_string.text, "a no-break space"));

    const Phrase inside_string = remark_on_look_alike("f(\"\\\"" NO_BREAK_SPACE "\");");
    assert_string_equal(inside_string.text, "");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(eight_lines_of_the_start_and_four_of_the_end_are_kept),
        cmocka_unit_test(the_first_and_the_last_error_are_kept_with_their_own_frames),
        cmocka_unit_test(frames_before_the_error_give_the_outermost_and_the_innermost),
        cmocka_unit_test(a_long_line_keeps_both_ends_and_whole_characters),
        cmocka_unit_test(an_error_in_the_middle_of_a_long_line_is_kept),
        cmocka_unit_test(a_place_in_a_file_with_a_longer_name_is_not_the_users),
        cmocka_unit_test(a_string_can_end_in_a_backslash_or_hold_a_quote),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
