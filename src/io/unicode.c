#include "unicode.h"

#include <stdbool.h>

static const char control[] = "a control character";
static const char escape[] = "a terminal escape code";
static const char invisible[] = "an invisible character";
static const char direction[] = "a direction mark";
static const char line_break[] = "a line break";
static const char space[] = "a look-alike of a space";
static const char minus[] = "a look-alike of a minus";
static const char plus[] = "a look-alike of a plus";
static const char digit[] = "a look-alike of a digit";

/* The first row that holds a character counts. Marks of left-to-right text change nothing among
 * digits, but those of right-to-left text reorder them, so no input may hold those. */
static const Oddity oddities[] = {
    {0x0000, 0x0000, 0, "a NUL byte"},
    {0x0009, 0x0009, 0, "a tab"},
    {0x000a, 0x000a, 0, line_break},
    {0x000d, 0x000d, 0, "a carriage return"},
    {0x001a, 0x001a, 0, "a Ctrl-Z"},
    {0x001b, 0x001b, 0, escape},
    {0x009b, 0x009b, 0, escape},
    {0x0001, 0x001f, 0, control},
    {0x007f, 0x009f, 0, control},
    {0x00a0, 0x00a0, ' ', "a no-break space"},
    {0x00ad, 0x00ad, AS_NOTHING, invisible},
    {0x034f, 0x034f, AS_NOTHING, invisible},
    {0x061c, 0x061c, 0, direction},
    {0x115f, 0x1160, 0, invisible},
    {0x17b4, 0x17b5, 0, invisible},
    {0x180b, 0x180f, AS_NOTHING, invisible},
    {0x2000, 0x200a, ' ', space},
    {0x200b, 0x200d, AS_NOTHING, invisible},
    {0x200f, 0x200f, 0, direction},
    {0x200e, 0x200e, AS_NOTHING, direction},
    {0x2010, 0x2013, '-', minus},
    {0x2028, 0x2029, 0, line_break},
    {0x202b, 0x202b, 0, direction},
    {0x202e, 0x202e, 0, direction},
    {0x202a, 0x202d, AS_NOTHING, direction},
    {0x202f, 0x202f, ' ', space},
    {0x205f, 0x205f, ' ', space},
    {0x2067, 0x2067, 0, direction},
    {0x2066, 0x2069, AS_NOTHING, direction},
    {0x2060, 0x206f, AS_NOTHING, invisible},
    {0x2212, 0x2212, '-', minus},
    {0x3000, 0x3000, ' ', space},
    {0x3164, 0x3164, 0, invisible},
    {0xfe00, 0xfe0f, AS_NOTHING, invisible},
    {0xfe62, 0xfe62, '+', plus},
    {0xfe63, 0xfe63, '-', minus},
    {0xfeff, 0xfeff, AS_NOTHING, "a byte-order mark"},
    {0xff0b, 0xff0b, '+', plus},
    {0xff0d, 0xff0d, '-', minus},
    {0xff10, 0xff19, '0', digit},
    {0xffa0, 0xffa0, 0, invisible},
    {0xfffd, 0xfffd, 0, "a character lost in a change of encoding"},
    {0xfff0, 0xffff, 0, invisible},
    {0x13430, 0x1343f, 0, invisible},
    {0x1bca0, 0x1bca3, 0, invisible},
    {0x1d173, 0x1d17a, 0, invisible},
    {0x1d7ce, 0x1d7ff, '0', digit},
    {0xe0000, 0xe0fff, 0, invisible},
    {BAD_BYTE, BAD_BYTE + 0xff, 0, "text that is not UTF-8"},
};

const Oddity *oddity_of(int32_t code) {
    if (code >= ' ' && code <= '~') return NULL;

    for (size_t i = 0; i < sizeof oddities / sizeof *oddities; i++) {
        if (code >= oddities[i].first && code <= oddities[i].last) return &oddities[i];
    }
    return NULL;
}

int32_t reads_as(int32_t code) {
    if (code < 0x80) return code;

    const Oddity *const oddity = oddity_of(code);
    if (!oddity || oddity->reads_as == 0) return code;

    /* A row of digits runs from 0 to 9, once or several times. */
    if (oddity->reads_as == '0') return '0' + (code - oddity->first) % 10;
    return oddity->reads_as;
}

/* UTF-8 spreads the bits of a character, shown as x, over one to four bytes:
 *
 *   below U+0080    0xxxxxxx
 *   below U+0800    110xxxxx 10xxxxxx
 *   below U+10000   1110xxxx 10xxxxxx 10xxxxxx
 *   the rest        11110xxx 10xxxxxx 10xxxxxx 10xxxxxx
 *
 * These are the fixed bits of the first byte, by the number of bytes. */
static const uint8_t first_byte_marks[UTF8_MAX + 1] = {0, 0x00, 0xc0, 0xe0, 0xf0};

static size_t width_in_utf8(int32_t code) {
    if (code < 0x80) return 1;
    if (code < 0x800) return 2;
    if (code < 0x10000) return 3;
    return 4;
}

/* 0 if no character starts with this byte. */
static size_t width_from_first_byte(uint8_t byte) {
    if (byte < 0x80) return 1;
    if (byte < 0xc0) return 0;
    if (byte < 0xe0) return 2;
    if (byte < 0xf0) return 3;
    if (byte < 0xf8) return 4;
    return 0;
}

Character utf8_decode(const uint8_t *bytes, size_t length) {
    const Character bad_byte = {BAD_BYTE + bytes[0], 1};
    const size_t width = width_from_first_byte(bytes[0]);
    if (width == 0 || width > length) return bad_byte;

    int32_t code = bytes[0] - first_byte_marks[width];
    for (size_t i = 1; i < width; i++) {
        if ((bytes[i] & 0xc0) != 0x80) return bad_byte;
        code = (code << 6) | (bytes[i] & 0x3f);
    }

    /* UTF-8 allows only the shortest spelling, and none of the halves that UTF-16 pairs up. */
    if (width != width_in_utf8(code) || code >= BAD_BYTE) return bad_byte;
    if (code >= 0xd800 && code <= 0xdfff) return bad_byte;
    return (Character){code, width};
}

size_t utf8_encode(uint8_t *bytes, int32_t code) {
    if (code >= BAD_BYTE) {
        bytes[0] = (uint8_t)(code - BAD_BYTE);
        return 1;
    }

    const size_t width = width_in_utf8(code);
    for (size_t i = width - 1; i > 0; i--) {
        bytes[i] = (uint8_t)(0x80 | (code & 0x3f));
        code >>= 6;
    }
    bytes[0] = (uint8_t)(first_byte_marks[width] | code);
    return width;
}
