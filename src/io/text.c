#include "text.h"

#include <errno.h>
#include <string.h>

#include "unicode.h"

enum { CTRL_Z = 0x1a, REPLACEMENT = 0xfffd, SAMPLE_BYTES = 8 };

/* A short read is final: asking a terminal again would wait for a second Ctrl-D. */
static size_t read_bytes(Text *text, uint8_t *bytes, size_t wanted) {
    const size_t length = fread(bytes, 1, wanted, text->file);
    text->drained = length < wanted;
    if (ferror(text->file)) text->trouble = strerror(errno);
    return length;
}

static int32_t unit_at(const uint8_t *at, Encoding encoding) {
    return encoding == ENCODING_UTF16_LE ? at[1] << 8 | at[0] : at[0] << 8 | at[1];
}

/* Half of a surrogate pair, without its other half, becomes the replacement character. */
static void append_unit(Text *text, int32_t unit) {
    const int32_t high = text->high_surrogate;
    const bool is_low = (unit & 0xfc00) == 0xdc00;
    if (high && !is_low) text->end += utf8_encode(text->end, REPLACEMENT);
    text->high_surrogate = (unit & 0xfc00) == 0xd800 ? unit : 0;
    if (is_low) unit = high ? 0x10000 + ((high & 0x3ff) << 10 | (unit & 0x3ff)) : REPLACEMENT;
    if (!text->high_surrogate) text->end += utf8_encode(text->end, unit);
}

static void append_utf16(Text *text, const uint8_t *bytes, size_t length) {
    for (size_t i = 0; i + 1 < length; i += 2)
        append_unit(text, unit_at(bytes + i, text->encoding));
    if (text->drained && text->high_surrogate) text->end += utf8_encode(text->end, REPLACEMENT);
    if (length % 2 == 0) return;
    /* Tools that append a Ctrl-Z append one byte, whatever the encoding. */
    if (bytes[length - 1] == CTRL_Z) {
        *text->end++ = CTRL_Z;
    } else if (!text->trouble) {
        text->trouble = "the UTF-16 text ends in the middle of a character";
    }
}

static size_t unread(const Text *text) {
    return (size_t)(text->end - text->next);
}

static void refill(Text *text) {
    const size_t kept = unread(text);
    uint8_t *const start = text->buffer + TEXT_PADDING;
    memmove(start, text->next, kept);
    text->next = start;
    text->end = start + kept;
    if (!text->drained && text->encoding == ENCODING_UTF8) {
        text->end += read_bytes(text, text->end, TEXT_BLOCK);
    } else if (!text->drained) {
        uint8_t bytes[TEXT_BLOCK / 2]; /* Two bytes become about three, so these fit a block. */
        append_utf16(text, bytes, read_bytes(text, bytes, sizeof bytes));
    }
    memset(text->end, 0, TEXT_PADDING);
}

static bool starts_with(const Text *text, const char *bytes) {
    const size_t length = strlen(bytes);
    return unread(text) >= length && memcmp(text->next, bytes, length) == 0;
}

/* Scores the first bytes of a file as UTF-16 in one byte order: the higher score wins, and 0 means
 * that they are not that. A byte-order mark decides at once. Without one, the bytes must hold a NUL
 * or 0xff, which no input in UTF-8 does, and most of their characters must be fit for an input.
 * It takes two such characters, because one could as well be a digit and a stray NUL. */
static size_t utf16_score(const uint8_t *sample, size_t length, Encoding encoding) {
    if (length >= 2 && unit_at(sample, encoding) == 0xfeff) return SIZE_MAX;
    size_t fit = 0, ascii = 0;
    for (size_t i = 0; i + 1 < length; i += 2) {
        const int32_t unit = unit_at(sample + i, encoding), code = reads_as(unit);
        fit += code == AS_NOTHING || is_blank(code) || (code > ' ' && code <= '~');
        ascii += unit < 0x80; /* It breaks ties: a 0 in the wrong byte order is the space U+3000. */
    }
    const bool not_utf8 = memchr(sample, 0, length) || memchr(sample, 0xff, length);
    return not_utf8 && fit >= 2 && 2 * fit > length / 2 ? fit + ascii : 0;
}

void text_start(Text *text, FILE *file, Leniency leniency) {
    memset(text, 0, offsetof(Text, buffer) + TEXT_PADDING);
    text->file = file;
    text->leniency = leniency;
    text->line = 1;
    text->next = text->end = text->buffer + TEXT_PADDING;
    uint8_t sample[SAMPLE_BYTES];
    const size_t length = read_bytes(text, sample, sizeof sample);
    const size_t little = utf16_score(sample, length, ENCODING_UTF16_LE);
    const size_t big = utf16_score(sample, length, ENCODING_UTF16_BE);
    if (leniency < FORGIVE_SAVING || (little == 0 && big == 0)) {
        memcpy(text->end, sample, length);
        text->end += length;
    } else {
        text->encoding = little >= big ? ENCODING_UTF16_LE : ENCODING_UTF16_BE;
        append_utf16(text, sample, length);
    }
    refill(text);
    if (leniency >= FORGIVE_SAVING && starts_with(text, "\xef\xbb\xbf")) text->next += 3;
}

bool text_open(Text *text, const char *path, Leniency leniency, Failure *failure) {
    FILE *const file = strcmp(path, "-") == 0 ? stdin : fopen(path, "rb");
    if (!file) return fail(failure, "cannot open: %s", strerror(errno));
    text_start(text, file, leniency);
    return true;
}

bool text_close(Text *text, Failure *failure) {
    if (text->trouble) {
        failure->line = 0;
        fail(failure, "cannot read: %s", text->trouble);
    }
    if (text->file != stdin) fclose(text->file);
    return !text->trouble;
}

/* CR CR LF comes from writing CRLF to a file that is open in text mode on Windows. */
static Character clean_carriage_return(const Text *text) {
    if (text->leniency >= FORGIVE_CRLF && starts_with(text, "\r\n")) return (Character){'\n', 2};
    if (text->leniency < FORGIVE_ALL) return (Character){'\r', 1};
    return (Character){'\n', starts_with(text, "\r\r\n") ? 3 : 1};
}

/* Moves past invisible characters, and returns the next with the unread bytes that stand for it. */
static Character clean_next(Text *text) {
    while (text->gap_bytes <= TEXT_GAP_LIMIT) {
        if (unread(text) < TEXT_LOOKAHEAD && !text->drained) refill(text);
        if (unread(text) == 0) break;
        if (unread(text) == 1 && *text->next == CTRL_Z && text->leniency >= FORGIVE_SAVING) break;
        if (*text->next == '\r') return clean_carriage_return(text);
        if (*text->next < 0x80) return (Character){*text->next, 1};
        Character next = utf8_decode(text->next, unread(text));
        if (text->leniency == FORGIVE_ALL) next.code = reads_as(next.code);
        if (next.code != AS_NOTHING) return next;
        text->next += next.width;
        text->gap_bytes += next.width;
    }
    return (Character){TEXT_END, 0};
}

int32_t text_peek(Text *text) {
    return clean_next(text).code;
}

int32_t text_take(Text *text) {
    const Character next = clean_next(text);
    text->next += next.width;
    text->line += next.code == '\n';
    if (next.code != TEXT_END)
        text->gap_bytes = is_blank(next.code) ? text->gap_bytes + next.width : 0;
    return next.code;
}
