/* Work that no answer shows, counted in steps so that no test has to read a clock. */
#define _XOPEN_SOURCE 700

#include <signal.h>
#include <unistd.h>

#include "../../src/problems/inverse_shapes.c"

#include "token.h"

static size_t slow_tokens;

static Token counted_token_read(Text *text) {
    slow_tokens++;
    return token_read(text);
}

#define token_read counted_token_read
#include "../../src/io/reader.c"

#if defined(__SSE2__) && defined(__GNUC__) && !defined(SOLVE_PORTABLE)
#include <emmintrin.h>
enum { LEAST_VECTOR_TOKENS = 90000 };
#else
enum { LEAST_VECTOR_TOKENS = 0 };
#endif

/* The SSE2 reader takes this step once for each token. */
static size_t vector_tokens;
/* NOLINTNEXTLINE(bugprone-reserved-identifier): it stands in for the real one. */
#define _mm_packs_epi32(low, high) (vector_tokens++, _mm_packs_epi32(low, high))
#include "../../src/io/fast_path.c"

#include "../support/problems.h"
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
    text_start(&text, file, FORGIVE_ALL, NULL);
    Integers values;
    Failure failure = {0};
    assert_true(read_input(&text, true, &values, &failure) && text_close(&text, &failure));
    free(values.items);
    /* N, the end, and the few values that lie across the end of a block. */
    assert_between(slow_tokens, 2, 30);
    assert_between(vector_tokens, LEAST_VECTOR_TOKENS, COUNT);
}

/* Without path shortening, a key would take SIZE / 2 steps on average. */
static void the_generator_fills_a_cluster_in_few_steps_a_key(void **state) {
    (void)state;
    enum { SIZE = 5000, HOME = 4000 };
    uint64_t skip[SIZE] = {0};
    size_t steps = 0;
    for (size_t turn = 0; turn < SIZE; turn++) {
        for (size_t slot = HOME; skip[slot] != 0; slot = (slot + skip[slot]) % SIZE) steps++;
        assert_int_equal(take_free_slot(skip, SIZE, HOME), (HOME + turn) % SIZE);
    }
    assert_between(steps / SIZE, 1, 10);
}

static volatile sig_atomic_t failed_writes;

static void count_failed_write(int number) {
    (void)number;
    failed_writes++;
}

/* Each write to a pipe with no reader raises SIGPIPE. All the steps would take hundreds. */
static void explain_stops_at_the_first_failed_write(void **state) {
    (void)state;
    enum { COUNT = 20000 };
    static int64_t input[COUNT];
    for (int64_t i = 0; i < COUNT; i++) input[i] = i;
    assert_int_equal(
        sigaction(SIGPIPE, &(struct sigaction){.sa_handler = count_failed_write}, NULL), 0);
    for (size_t i = 0; all_problems[i]; i++) {
        SolvedInput solved = {.input = {input, COUNT}};
        solved.answer = integers_copy(solved.input);
        assert_true(all_problems[i]->forms->answer(&solved.answer, &(Failure){0}));
        int ends[2];
        assert_true(fflush(stdout) == 0 && pipe(ends) == 0 && close(ends[0]) == 0);
        const int real_stdout = dup(STDOUT_FILENO);
        dup2(ends[1], STDOUT_FILENO);
        failed_writes = 0;
        all_problems[i]->steps.explain(&solved, 0, solved.answer.count);
        fflush(stdout);
        clearerr(stdout);
        dup2(real_stdout, STDOUT_FILENO);
        free(solved.answer.items);
        assert_between(failed_writes, 1, 4);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_reader_leaves_plain_values_to_the_fast_path),
        cmocka_unit_test(the_generator_fills_a_cluster_in_few_steps_a_key),
        cmocka_unit_test(explain_stops_at_the_first_failed_write),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
