#include "unicode.h"

#include <stdbool.h>

static const char control[] = "a control character", escape[] = "a terminal escape code",
                  invisible[] = "an invisible character", direction[] = "a direction mark",
                  space[] = "a look-alike of a space", minus[] = "a look-alike of a minus",
                  plus[] = "a look-alike of a plus", digit[] = "a look-alike of a digit",
                  line_break[] = "a line break";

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
    const Oddity *const oddity = code < 0x80 ? NULL : oddity_of(code);
    if (!oddity || oddity->reads_as == 0) return code;
    return oddity->reads_as == '0' ? '0' + (code - oddity->first) % 10 : oddity->reads_as;
}

static size_t width_in_utf8(int32_t code) {
    return code < 0x80 ? 1 : code < 0x800 ? 2 : code < 0x10000 ? 3 : 4;
}

Character utf8_decode(const uint8_t *bytes, size_t length) {
    if (bytes[0] < 0x80) return (Character){bytes[0], 1};
    const size_t width = bytes[0] < 0xe0 ? 2 : bytes[0] < 0xf0 ? 3 : 4;
    int32_t code = bytes[0] & 0x7f >> width;
    bool valid = bytes[0] >= 0xc0 && bytes[0] < 0xf8 && width <= length;
    for (size_t i = 1; valid && i < width; i++) {
        valid = (bytes[i] & 0xc0) == 0x80;
        code = code << 6 | (bytes[i] & 0x3f);
    }
    const bool is_surrogate = code >= 0xd800 && code <= 0xdfff;
    valid = valid && width == width_in_utf8(code) && code < BAD_BYTE && !is_surrogate;
    return valid ? (Character){code, width} : (Character){BAD_BYTE + bytes[0], 1};
}

size_t utf8_encode(uint8_t *bytes, int32_t code) {
    const size_t width = code >= BAD_BYTE ? 1 : width_in_utf8(code);
    for (size_t i = width - 1; i > 0; i--, code >>= 6) bytes[i] = (uint8_t)(0x80 | (code & 0x3f));
    /* The first byte of several starts with a 1 bit for each of them. */
    bytes[0] = (uint8_t)(width == 1 ? code : code | 0xff00 >> width);
    return width;
}
