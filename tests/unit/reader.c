#define _XOPEN_SOURCE 700

#include "reader.h"

#include <fcntl.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "../../src/io/fast_path.h"
#include "../support/compare_readers.h"
#include "random.h"
#include "token.h"
#include "unit.h"

static char input[1 << 20];

/* Whether the first `length` bytes of `input` are accepted. The naive reader has to agree. */
static bool accepts(size_t length) {
    const Comparison comparison = compare_readers(input, length, true);
    free(comparison.values.items);
    assert_true(comparison.agree);
    return comparison.accepted;
}

static void assert_reads(size_t length, const int64_t *expected, size_t count) {
    const Comparison comparison = compare_readers(input, length, true);
    assert_true(comparison.agree && comparison.accepted);
    assert_int_equal(comparison.values.count, count);
    assert_memory_equal(comparison.values.items, expected, count * sizeof *expected);
    free(comparison.values.items);
}

static void every_digit_count_at_every_place_in_a_chunk(void **state) {
    (void)state;
    int64_t value = 0;
    for (int64_t digits = 1; digits <= 19; digits++) {
        value = value * 10 + digits % 10;
        for (int indent = 1; indent <= 70; indent++) {
            const int length = sprintf(input, "3%*s%" PRId64 " -%" PRId64 " %" PRId64 "\n", indent,
                                       "", value, value, value);
            assert_reads((size_t)length, (const int64_t[]){value, -value, value}, 3);
        }
    }
}

static void the_edges_of_64_bits(void **state) {
    (void)state;
    const int length =
        sprintf(input, "3 9223372036854775807 -9223372036854775807 -9223372036854775808\n");
    assert_reads((size_t)length, (const int64_t[]){INT64_MAX, -INT64_MAX, INT64_MIN}, 3);
    const char *const beyond[] = {"9223372036854775808", "-9223372036854775809",
                                  "9999999999999999999", "18446744073709551616",
                                  "100000000000000000000000000000000"};
    for (size_t i = 0; i < sizeof beyond / sizeof *beyond; i++) {
        assert_false(accepts((size_t)sprintf(input, "2 %s 1\n", beyond[i])));
    }
}

static void every_byte_at_every_place_in_a_token(void **state) {
    (void)state;
    for (int byte = 0; byte <= UINT8_MAX; byte++) {
        for (size_t place = 1; place < 17; place++) {
            const size_t length = (size_t)sprintf(input, "2 123456789012345678 5\n");
            input[2 + place] = (char)byte;
            assert_int_equal(accepts(length), byte >= '0' && byte <= '9');
        }
    }
}

static void every_count_as_a_word(void **state) {
    (void)state;
    char words[] = "ONE Two three four five six seven eight nine ten eleven twelve thirteen "
                   "fourteen fifteen sixteen seventeen eighteen nineteen twentY";
    int count = 0;
    for (const char *word = strtok(words, " "); word; word = strtok(NULL, " ")) {
        const char *const zeros = " 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0";
        assert_true(accepts((size_t)sprintf(input, "%s%.*s", word, 2 * ++count, zeros)));
    }
}

static void tokens_and_characters_across_the_end_of_a_block(void **state) {
    (void)state;
    const char *const tail = "1234567890123456789\r\n\xe2\x88\x92"
                             "7\343\200\200-𝟒\342\200\213２\302\240+5\r\r\n\x1a";
    for (int blanks = TEXT_BLOCK - 56; blanks < TEXT_BLOCK + 16; blanks++) {
        const size_t length = (size_t)sprintf(input, "4%*s%s", blanks, "", tail);
        assert_reads(length, (const int64_t[]){1234567890123456789, -7, -42, 5}, 4);
        /* With one value too many or a Ctrl-Z too early, the lines are compared as well. */
        input[0] = '3';
        assert_false(accepts(length));
        input[0] = '4';
        input[length] = ' ';
        assert_false(accepts(length + 1));
    }
}

/* Long enough for the array to grow and for many blocks to end. */
static size_t write_long_input(Random *random, size_t count) {
    static const char *const blanks[] = {" ", " ", " ", "\n", "\r\n", "\r", "\t", " \n\n"};
    size_t length = (size_t)sprintf(input, "%zu\n", count);
    for (size_t i = 0; i < count; i++) {
        const int64_t greatest = INT64_MAX >> (1 + random_index(random, 62));
        const int64_t value = random_between(random, -greatest / 4, greatest);
        length += (size_t)sprintf(input + length, "%" PRId64 "%s", value,
                                  blanks[random_index(random, 8)]);
    }
    return length;
}

static void long_inputs_whole_and_with_a_fault(void **state) {
    (void)state;
    Random random = {1};
    for (size_t count = 32767; count <= 32770; count++) {
        const size_t length = write_long_input(&random, count);
        assert_true(accepts(length));
        input[random_index(&random, length)] = 'x';
        assert_false(accepts(length));
    }
}

static void long_inputs_in_utf16(void **state) {
    (void)state;
    Random random = {2};
    for (size_t low = 0; low < 2; low++) {
        const size_t length = write_long_input(&random, 10000);
        for (size_t i = length; i-- > 0;) {
            input[2 + 2 * i + low] = input[i];
            input[3 + 2 * i - low] = 0;
        }
        input[low] = '\xff';
        input[1 - low] = '\xfe';
        assert_true(accepts(2 + 2 * length));
        assert_false(accepts(1 + 2 * length));
        memmove(input, input + 2, 2 * length);
        assert_true(accepts(2 * length));
    }
}

/* Appends UTF-16 LE. */
static size_t put_unit(size_t length, int32_t unit) {
    input[length] = (char)(unit & 0xff);
    input[length + 1] = (char)(unit >> 8);
    return length + 2;
}

/* Both readers must agree on which characters are spaces, signs, digits or nothing. */
static void every_character_in_a_token(void **state) {
    (void)state;
    size_t accepted = 0;
    for (int32_t unit = 0x80; unit <= 0xffff; unit++) {
        const size_t length = put_unit(put_unit(0, '1'), ' ');
        accepted += accepts(put_unit(put_unit(length, unit), '7'));
    }
    assert_int_equal(accepted, 80);
}

static void surrogate_pairs_across_the_end_of_a_block(void **state) {
    (void)state;
    for (size_t blanks = TEXT_BLOCK / 4 - 4; blanks < TEXT_BLOCK / 4 + 8; blanks++) {
        size_t length = put_unit(0, '1');
        for (size_t i = 0; i < blanks; i++) length = put_unit(length, ' ');
        length = put_unit(put_unit(length, 0xd835), 0xdfd5); /* A bold 7. */
        assert_reads(length, (const int64_t[]){7}, 1);
        assert_false(accepts(put_unit(length, 0xd835)));
    }
}

/* Without this, a fast path that took nothing would pass every other test. */
static void fast_path_takes_plain_tokens_and_leaves_the_rest(void **state) {
    (void)state;
    char bytes[] = "9 1 -22\t333\r\n\n1234567890123456789\n +5";
    Text text;
    text_start(&text, fmemopen(bytes, strlen(bytes), "rb"), FORGIVE_ALL, NULL);
    assert_int_equal(token_read(&text).value, 9);
    int64_t values[8];
    assert_int_equal(fast_path_read(&text, false, values, 8), 1);
    assert_int_equal(fast_path_read(&text, true, values, 8), 3);
    assert_int_equal(text.line, 3);
    assert_int_equal(token_read(&text).value, 5);
    fclose(text.file);
}

/* A reader that asked the terminal again would find the 9 and refuse it. */
static void typed_input_ends_at_one_ctrl_d(void **state) {
    (void)state;
    const int keyboard = posix_openpt(O_RDWR | O_NOCTTY);
    assert_true(keyboard >= 0 && grantpt(keyboard) == 0 && unlockpt(keyboard) == 0);
    const int terminal = open(ptsname(keyboard), O_RDONLY | O_NOCTTY);
    const char typed[] = "1\n5\n\0049\n\004\004";
    assert_int_equal(write(keyboard, typed, strlen(typed)), strlen(typed));
    Text text;
    text_start(&text, fdopen(terminal, "r"), FORGIVE_ALL, NULL);
    Integers values;
    Failure failure = {0};
    assert_true(read_input(&text, true, &values, &failure));
    assert_true(text_close(&text, &failure));
    free(values.items);
    close(keyboard);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_digit_count_at_every_place_in_a_chunk),
        cmocka_unit_test(the_edges_of_64_bits),
        cmocka_unit_test(every_byte_at_every_place_in_a_token),
        cmocka_unit_test(every_count_as_a_word),
        cmocka_unit_test(tokens_and_characters_across_the_end_of_a_block),
        cmocka_unit_test(long_inputs_whole_and_with_a_fault),
        cmocka_unit_test(long_inputs_in_utf16),
        cmocka_unit_test(every_character_in_a_token),
        cmocka_unit_test(surrogate_pairs_across_the_end_of_a_block),
        cmocka_unit_test(fast_path_takes_plain_tokens_and_leaves_the_rest),
        cmocka_unit_test(typed_input_ends_at_one_ctrl_d),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
