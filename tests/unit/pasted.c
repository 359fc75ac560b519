/* The writer that src/prev.c has when it stands alone. src/mex.c has the same one. */
#undef SOLVE_LIBRARY
#define main pasted_main
#include "../../src/prev.c"
#undef main

#include <inttypes.h>

#include "unit.h"

/* Writing one byte past the buffer would seldom show in the output, so the room is checked here. */
static void every_answer_and_its_separator_fit_their_room(void **state) {
    (void)state;
    prepare_input_and_output();

    const int64_t answers[] = {-1, 0, 9, 10, 99, 100, 999, 1000, 1001, 999999, 1000000, 100000000};
    for (size_t i = 0; i < sizeof answers / sizeof *answers; i++) {
        char expected[32];
        sprintf(expected, "%" PRId64, answers[i]);

        char room[32] = "";
        const char *const written = put_before(room + 31, answers[i]);
        assert_string_equal(written, expected);
        assert_true(strlen(written) + 1 <= ANSWER_WIDTH);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_answer_and_its_separator_fit_their_room),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
