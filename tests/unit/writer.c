#include "writer.h"

#include <inttypes.h>

#include "random.h"
#include "unit.h"

enum { MOST = 40000 };

static void assert_matches_printf(Integers values, char separator) {
    static char expected[21 * MOST + 1];
    static char written[sizeof expected];
    size_t length = 0;
    for (size_t i = 0; i < values.count; i++) {
        if (i > 0) expected[length++] = separator;
        length += (size_t)sprintf(expected + length, "%" PRId64, values.items[i]);
    }
    expected[length++] = '\n';

    FILE *const file = tmpfile();
    assert_non_null(file);
    write_integers(file, values, separator);
    Failure failure = {0};
    assert_true(finish_writing(file, &failure));
    rewind(file);
    assert_int_equal(fread(written, 1, sizeof written, file), length);
    assert_memory_equal(written, expected, length);
    fclose(file);
}

static void no_values_make_an_empty_line(void **state) {
    (void)state;
    assert_matches_printf((Integers){NULL, 0}, ' ');
}

static void both_ends_of_every_digit_count(void **state) {
    (void)state;
    assert_matches_printf((Integers){(int64_t[]){INT64_MIN, INT64_MAX}, 2}, ' ');
    for (int64_t power = INT64_C(1000000000000000000); power > 0; power /= 10) {
        assert_matches_printf((Integers){(int64_t[]){power, power - 1, -power, 1 - power}, 4},
                              '\n');
    }
}

static void every_group_of_four_digits_and_many_blocks(void **state) {
    (void)state;
    static int64_t values[MOST];
    for (size_t i = 0; i < MOST; i++) values[i] = (int64_t)i;
    assert_matches_printf((Integers){values, MOST}, ' ');
    Random random = {1};
    random_fill(&random, values, MOST, INT64_MIN, -1);
    assert_matches_printf((Integers){values, MOST}, ' ');
}

static void output_that_ends_at_the_end_of_a_block(void **state) {
    (void)state;
    static int64_t zeros[MOST];
    for (size_t count = 32766; count <= 32770; count++)
        assert_matches_printf((Integers){zeros, count}, ' ');
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_values_make_an_empty_line),
        cmocka_unit_test(both_ends_of_every_digit_count),
        cmocka_unit_test(every_group_of_four_digits_and_many_blocks),
        cmocka_unit_test(output_that_ends_at_the_end_of_a_block),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
