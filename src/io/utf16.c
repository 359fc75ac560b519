#include "utf16.h"

#include <stdbool.h>
#include <string.h>

#include "unicode.h"

enum { BYTE_ORDER_MARK = 0xfeff, REPLACEMENT = 0xfffd };

static int32_t unit_at(const uint8_t *at, Encoding encoding) {
    if (encoding == ENCODING_UTF16_LE) return (at[1] << 8) | at[0];
    return (at[0] << 8) | at[1];
}

static bool could_be_in_an_input(int32_t unit) {
    const int32_t code = reads_as(unit);
    if (code == AS_NOTHING || is_blank(code)) return true;
    return code > ' ' && code <= '~';
}

/* Scores the sample as UTF-16 in one byte order. The higher score wins, and 0 means "not this". */
static size_t score_as(Encoding encoding, const uint8_t *sample, size_t length) {
    if (length >= 2 && unit_at(sample, encoding) == BYTE_ORDER_MARK) return SIZE_MAX;

    /* An input in UTF-16 has one of these bytes, and an input in UTF-8 never does. */
    const bool has_telling_byte = memchr(sample, 0, length) || memchr(sample, 0xff, length);
    if (!has_telling_byte) return 0;

    const size_t units = length / 2;
    size_t fitting = 0;
    size_t ascii = 0;
    for (size_t i = 0; i < units; i++) {
        const int32_t unit = unit_at(sample + 2 * i, encoding);
        if (could_be_in_an_input(unit)) fitting++;
        if (unit < 0x80) ascii++;
    }

    /* Most units have to fit, and at least two: one could as well be a digit and a stray NUL. */
    if (fitting < 2 || 2 * fitting <= units) return 0;

    /* ASCII breaks ties. A "0" in the wrong byte order is U+3000, a space, which fits too. */
    return fitting + ascii;
}

Encoding guess_encoding(const uint8_t *sample, size_t length) {
    const size_t little_endian = score_as(ENCODING_UTF16_LE, sample, length);
    const size_t big_endian = score_as(ENCODING_UTF16_BE, sample, length);

    if (little_endian == 0 && big_endian == 0) return ENCODING_UTF8;
    return little_endian >= big_endian ? ENCODING_UTF16_LE : ENCODING_UTF16_BE;
}

static uint8_t *put_character(uint8_t *out, int32_t code) {
    return out + utf8_encode(out, code);
}

/* Half of a surrogate pair, without its other half, becomes the replacement character. */
static uint8_t *put_unit(Decoder *decoder, int32_t unit, uint8_t *out) {
    const bool is_first_half = unit >= 0xd800 && unit <= 0xdbff;
    const bool is_second_half = unit >= 0xdc00 && unit <= 0xdfff;
    const int32_t waiting = decoder->first_half;
    decoder->first_half = is_first_half ? unit : 0;

    if (waiting && is_second_half) {
        /* Each half carries ten bits of the character. */
        return put_character(out, 0x10000 + ((waiting - 0xd800) << 10) + (unit - 0xdc00));
    }

    if (waiting) out = put_character(out, REPLACEMENT);
    if (is_first_half) return out;
    return put_character(out, is_second_half ? REPLACEMENT : unit);
}

uint8_t *utf16_decode(Decoder *decoder, const uint8_t *bytes, size_t length, uint8_t *out) {
    for (size_t i = 0; i + 1 < length; i += 2) {
        out = put_unit(decoder, unit_at(bytes + i, decoder->encoding), out);
    }
    return out;
}

uint8_t *utf16_finish(const Decoder *decoder, uint8_t *out) {
    return decoder->first_half ? put_character(out, REPLACEMENT) : out;
}
