#include "quote.h"

#include <string.h>

#include "../support/printable.h"
#include "unicode.h"
#include "unit.h"

static void readable_text_stays_as_it_is(void **state) {
    (void)state;
    assert_string_equal(in_quotes("结尾无空行").text, "\"结尾无空行\"");
    assert_string_equal(in_quotes("exercício, число, 𠮷").text, "\"exercício, число, 𠮷\"");
    assert_string_equal(in_quotes("a\"b\\").text, "\"a\\\"b\\\\\"");
    const char name[] = "C:\\第１题　a–b.in";
    assert_string_equal(printable(name).text, name);
}

static void odd_things_are_spelled_out_and_named_once(void **state) {
    (void)state;
    assert_string_equal(bytes_in_quotes("1\0\0", 3).text, "\"1\\x00\\x00\" (a NUL byte)");
    assert_string_equal(in_quotes("−1\302\240").text,
                        "\"<U+2212>1<U+00A0>\" (a look-alike of a minus, a no-break space)");
    assert_string_equal(in_quotes("\302\2332J").text, "\"<U+009B>2J\" (a terminal escape code)");
    assert_string_equal(printable("a\342\200\217b").text, "a<U+200F>b (a direction mark)");
    assert_string_equal(printable("\363\240\201\201").text, "<U+E0041> (an invisible character)");
}

static void only_real_utf8_passes(void **state) {
    (void)state;
    /* Overlong, a surrogate, past U+10FFFF, cut short, and a stray continuation. */
    const char *const broken[] = {
        "\xc0\xb1",         "\xe0\x80\xb1",     "\xf0\x80\x80\xb1", "\xed\xa0\x80",
        "\xf4\x90\x80\x80", "\xf8\x90\x80\x80", "\xe7\xbb",         "\xa0"};
    for (size_t i = 0; i < sizeof broken / sizeof *broken; i++) {
        const Phrase quoted = in_quotes(broken[i]);
        assert_int_equal(strlen(quoted.text),
                         4 * strlen(broken[i]) + strlen("\"\" (text that is not UTF-8)"));
        assert_non_null(strstr(quoted.text, "not UTF-8"));
    }
}

static void every_character_comes_out_printable(void **state) {
    (void)state;
    for (int32_t code = 0; code < BAD_BYTE; code += code < 0x20000 ? 1 : 97) {
        uint8_t bytes[UTF8_MAX];
        const size_t length = utf8_encode(bytes, code);
        assert_true(is_printable(printable_bytes((const char *)bytes, length, LINE_LIMIT).text));
        if (code < 0xd800 || code > 0xdfff) assert_int_equal(utf8_decode(bytes, length).code, code);
    }
}

static void a_cut_falls_between_characters_and_hides_no_fault(void **state) {
    (void)state;
    const char text[] = "xxx数数数数数数数数数数数数数数数数数数数数数数数数\x1b";
    for (size_t skipped = 0; skipped < 3; skipped++) {
        const Phrase quoted = in_quotes(text + skipped);
        assert_true(is_printable(quoted.text));
        assert_non_null(strstr(quoted.text, "数\"... (a terminal escape code)"));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(readable_text_stays_as_it_is),
        cmocka_unit_test(odd_things_are_spelled_out_and_named_once),
        cmocka_unit_test(only_real_utf8_passes),
        cmocka_unit_test(every_character_comes_out_printable),
        cmocka_unit_test(a_cut_falls_between_characters_and_hides_no_fault),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
