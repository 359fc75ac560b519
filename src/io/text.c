#include "text.h"

#include <errno.h>
#include <string.h>

#include "checksum.h"

enum { SAMPLE_BYTES = 8 };

static size_t unread(const Text *text) {
    return (size_t)(text->end - text->next);
}

static bool starts_with(const Text *text, const char *bytes) {
    const size_t length = strlen(bytes);
    return unread(text) >= length && memcmp(text->next, bytes, length) == 0;
}

/* A short read is final: asking a terminal again would wait for a second Ctrl-D. */
static size_t read_bytes(Text *text, uint8_t *bytes, size_t wanted) {
    const size_t length = fread(bytes, 1, wanted, text->file);
    text->drained = length < wanted;
    if (ferror(text->file)) text->trouble = strerror(errno);

    if (text->checksum) *text->checksum = checksum_add_bytes(*text->checksum, bytes, length);
    return length;
}

/* Only the file's last bytes may be odd in number. */
static void append_utf16(Text *text, const uint8_t *bytes, size_t length) {
    text->end = utf16_decode(&text->decoder, bytes, length, text->end);
    if (text->drained) text->end = utf16_finish(&text->decoder, text->end);
    if (length % 2 == 0) return;

    /* Tools that append a Ctrl-Z append one byte, whatever the encoding. */
    if (bytes[length - 1] == CTRL_Z) {
        text->end += utf8_encode(text->end, CTRL_Z);
    } else if (!text->trouble) {
        text->trouble = "the UTF-16 text ends in the middle of a character";
    }
}

static void read_block(Text *text) {
    if (text->decoder.encoding == ENCODING_UTF8) {
        text->end += read_bytes(text, text->end, TEXT_BLOCK);
        return;
    }

    /* Two bytes of UTF-16 become up to three of UTF-8, so half a block is sure to fit. */
    uint8_t bytes[TEXT_BLOCK / 2];
    const size_t length = read_bytes(text, bytes, sizeof bytes);
    append_utf16(text, bytes, length);
}

/* Moves the few unread bytes to the start of the buffer, and reads a block in after them. */
static void refill(Text *text) {
    const size_t kept = unread(text);
    uint8_t *const start = text->buffer + TEXT_PADDING;
    memmove(start, text->next, kept);
    text->next = start;
    text->end = start + kept;

    if (!text->drained) read_block(text);
    memset(text->end, 0, TEXT_PADDING);
}

void text_start(Text *text, FILE *file, Leniency leniency, uint64_t *checksum) {
    /* Clears every field and the padding, but not the large rest of the buffer. */
    memset(text, 0, offsetof(Text, buffer) + TEXT_PADDING);
    text->file = file;
    text->leniency = leniency;
    text->checksum = checksum;
    text->line = 1;
    text->end = text->buffer + TEXT_PADDING;
    text->next = text->end;

    uint8_t sample[SAMPLE_BYTES];
    const size_t length = read_bytes(text, sample, sizeof sample);
    if (leniency >= FORGIVE_SAVING) text->decoder.encoding = guess_encoding(sample, length);
    if (text->decoder.encoding == ENCODING_UTF8) {
        memcpy(text->end, sample, length);
        text->end += length;
    } else {
        append_utf16(text, sample, length);
    }
    refill(text);

    const char *const byte_order_mark = "\xef\xbb\xbf";
    if (leniency >= FORGIVE_SAVING && starts_with(text, byte_order_mark)) {
        text->next += strlen(byte_order_mark);
    }
}

bool text_open(Text *text, const char *path, Leniency leniency, uint64_t *checksum,
               Failure *failure) {
    FILE *const file = strcmp(path, "-") == 0 ? stdin : fopen(path, "rb");
    if (!file) return fail(failure, "cannot open: %s", strerror(errno));

    text_start(text, file, leniency, checksum);
    return true;
}

bool text_close(Text *text, Failure *failure) {
    if (text->file != stdin) fclose(text->file);
    if (!text->trouble) return true;

    failure->line = 0;
    return fail(failure, "cannot read: %s", text->trouble);
}

static Character clean_carriage_return(const Text *text) {
    if (text->leniency >= FORGIVE_CRLF && starts_with(text, "\r\n")) return (Character){'\n', 2};
    if (text->leniency < FORGIVE_ALL) return (Character){'\r', 1};

    /* CR CR LF comes from writing CRLF to a file that is open in text mode on Windows. */
    if (starts_with(text, "\r\r\n")) return (Character){'\n', 3};
    return (Character){'\n', 1};
}

static bool is_at_end(const Text *text) {
    if (unread(text) == 0) return true;

    const bool only_ctrl_z_is_left = unread(text) == 1 && *text->next == CTRL_Z;
    return only_ctrl_z_is_left && text->leniency >= FORGIVE_SAVING;
}

/* Moves past invisible characters, and returns the next one. Its width is the number of unread
 * bytes that stand for it: 2 for the '\n' that a CRLF becomes. */
static Character clean_next(Text *text) {
    while (text->gap_bytes <= TEXT_GAP_LIMIT) {
        if (unread(text) < TEXT_LOOKAHEAD && !text->drained) refill(text);
        if (is_at_end(text)) break;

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
    if (next.code == TEXT_END) return TEXT_END;

    text->next += next.width;
    if (next.code == '\n') text->line++;
    text->gap_bytes = is_blank(next.code) ? text->gap_bytes + next.width : 0;
    return next.code;
}
