#include "text.h"

#include <errno.h>
#include <string.h>

enum { CTRL_Z = 0x1a };

/* A short read is final: asking a terminal again would wait for a second Ctrl-D. */
static size_t read_bytes(Text *text, uint8_t *bytes, size_t wanted) {
    const size_t length = fread(bytes, 1, wanted, text->file);
    text->drained = length < wanted;
    if (ferror(text->file)) text->trouble = strerror(errno);
    return length;
}

/* Surrogates are not paired up: no valid input has one, so they only ever appear in a quote. */
static uint8_t *put_utf8(uint8_t *at, uint32_t unit) {
    if (unit < 0x80) {
        *at++ = (uint8_t)unit;
        return at;
    }
    if (unit < 0x800) {
        *at++ = (uint8_t)(0xc0 | unit >> 6);
    } else {
        *at++ = (uint8_t)(0xe0 | unit >> 12);
        *at++ = (uint8_t)(0x80 | (unit >> 6 & 0x3f));
    }
    *at++ = (uint8_t)(0x80 | (unit & 0x3f));
    return at;
}

static void append_utf16(Text *text) {
    uint8_t bytes[TEXT_BLOCK / 2]; /* Two bytes become at most three, so these fit a block. */
    const size_t length = read_bytes(text, bytes, sizeof bytes);
    const size_t high = text->encoding == ENCODING_UTF16_LE;
    for (size_t i = 0; i + 1 < length; i += 2) {
        text->end = put_utf8(text->end, (uint32_t)bytes[i + high] << 8 | bytes[i + 1 - high]);
    }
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
        append_utf16(text);
    }
    memset(text->end, 0, TEXT_PADDING);
}

static bool starts_with(const Text *text, const char *bytes) {
    const size_t length = strlen(bytes);
    return unread(text) >= length && memcmp(text->next, bytes, length) == 0;
}

void text_start(Text *text, FILE *file) {
    text->file = file;
    text->trouble = NULL;
    text->line = 1;
    memset(text->buffer, 0, TEXT_PADDING);
    text->next = text->buffer;
    text->end = text->buffer + read_bytes(text, text->buffer, 2);
    text->encoding = starts_with(text, "\xff\xfe")   ? ENCODING_UTF16_LE
                     : starts_with(text, "\xfe\xff") ? ENCODING_UTF16_BE
                                                     : ENCODING_UTF8;
    if (text->encoding != ENCODING_UTF8) text->next += 2;
    refill(text);
    if (starts_with(text, "\xef\xbb\xbf")) text->next += 3;
}

bool text_open(Text *text, const char *path, Failure *failure) {
    const bool is_stdin = strcmp(path, "-") == 0;
    failure->file = is_stdin ? "<stdin>" : path;
    FILE *const file = is_stdin ? stdin : fopen(path, "rb");
    if (!file) return fail(failure, "cannot open: %s", strerror(errno));
    text_start(text, file);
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

typedef struct {
    int byte;
    size_t width; /* How many unread bytes stand for it. */
} Cleaned;

static Cleaned clean_next(Text *text) {
    if (unread(text) < TEXT_LOOKAHEAD && !text->drained) refill(text);
    if (unread(text) == 0) return (Cleaned){TEXT_END, 0};
    const uint8_t byte = *text->next;
    if (byte == CTRL_Z && unread(text) == 1) return (Cleaned){TEXT_END, 0};
    if (byte == '\r') return (Cleaned){'\n', starts_with(text, "\r\n") ? 2 : 1};
    if (byte < 0x80) return (Cleaned){byte, 1};
    if (starts_with(text, "\xc2\xa0")) return (Cleaned){' ', 2};     /* No-break space. */
    if (starts_with(text, "\xe3\x80\x80")) return (Cleaned){' ', 3}; /* Ideographic space. */
    if (starts_with(text, "\xe2\x88\x92")) return (Cleaned){'-', 3}; /* Minus sign. */
    return (Cleaned){byte, 1};
}

int text_peek(Text *text) {
    return clean_next(text).byte;
}

int text_take(Text *text) {
    const Cleaned cleaned = clean_next(text);
    text->next += cleaned.width;
    text->line += cleaned.byte == '\n';
    return cleaned.byte;
}
