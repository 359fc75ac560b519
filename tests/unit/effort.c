/* Work that no answer shows, counted in steps so that no test has to read a clock. */
#include "../../src/problems/inverse_problem.c"

#include "token.h"

static size_t slow_tokens;

static Token counted_token_read(Text *text) {
    slow_tokens++;
    return token_read(text);
}

#define token_read counted_token_read
#include "../../src/io/reader.c"

#include "unit.h"

static void the_reader_leaves_plain_values_to_the_fast_path(void **state) {
    (void)state;
    enum { COUNT = 100000 };
    FILE *const file = tmpfile();
    assert_non_null(file);
    fprintf(file, "%d\n", COUNT);
    for (int32_t i = 0; i < COUNT; i++) fprintf(file, i % 100 ? "%d " : "-%d\r\n", i);
    rewind(file);
    Text text;
    text_start(&text, file);
    Integers values;
    Failure failure = {0};
    assert_true(read_input(&text, true, &values, &failure) && text_close(&text, &failure));
    free(values.items);
    /* N, the end, and the few values that lie across the end of a block. */
    assert_between(slow_tokens, 2, 30);
}

/* Without path shortening, a key would take SIZE / 2 steps on average. */
static void the_generator_fills_a_cluster_in_few_steps_a_key(void **state) {
    (void)state;
    enum { SIZE = 5000, HOME = 4000 };
    uint32_t skip[SIZE] = {0};
    size_t steps = 0;
    for (size_t turn = 0; turn < SIZE; turn++) {
        for (size_t slot = HOME; skip[slot] != 0; slot = (slot + skip[slot]) % SIZE) steps++;
        assert_int_equal(take_free_slot(skip, SIZE, HOME), (HOME + turn) % SIZE);
    }
    assert_between(steps / SIZE, 1, 10);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_reader_leaves_plain_values_to_the_fast_path),
        cmocka_unit_test(the_generator_fills_a_cluster_in_few_steps_a_key),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
