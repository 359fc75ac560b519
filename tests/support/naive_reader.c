#include "naive_reader.h"

#include <ctype.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Each decoder writes ASCII, with '?' for a character that no valid input has. */

static char ascii_for(uint32_t character) {
    if (character == 0xa0 || character == 0x3000) return ' ';
    if (character == 0x2212) return '-';
    return (char)(character > 0 && character < 0x80 ? character : '?');
}

static void decode_utf8(const uint8_t *bytes, size_t length, char *text) {
    for (size_t i = 0; i < length; i++) {
        const size_t left = length - i;
        if (i == 0 && left >= 3 && memcmp(bytes, "\xef\xbb\xbf", 3) == 0) {
            *text++ = ' ';
            i += 2;
        } else if (left >= 2 && bytes[i] == 0xc2 && bytes[i + 1] >> 6 == 2) {
            *text++ = ascii_for(bytes[++i]);
        } else if (left >= 3 && bytes[i] >> 1 == 0x71 && bytes[i + 1] >> 6 == 2 &&
                   bytes[i + 2] >> 6 == 2) {
            *text++ = ascii_for((bytes[i] & 15U) << 12 | (bytes[i + 1] & 63U) << 6 |
                                (bytes[i + 2] & 63U));
            i += 2;
        } else {
            *text++ = ascii_for(bytes[i] < 0x80 ? bytes[i] : 0);
        }
    }
}

static void decode_utf16(const uint8_t *bytes, size_t length, char *text) {
    for (size_t i = 2; i + 1 < length; i += 2) {
        const uint32_t character =
            bytes[0] == 0xff ? bytes[i] + 256U * bytes[i + 1] : 256U * bytes[i] + bytes[i + 1];
        *text++ = ascii_for(character == 0xfeff && i == 2 ? ' ' : character);
    }
    if (length % 2) *text = 0x1a;
}

/* Copies the next token, or its first 65 bytes, and moves *line on to it. False at the end. */
static bool next_token(const char **text, uint64_t *line, char token[66]) {
    const char *const start = *text + strspn(*text, " \t\r\n");
    if (!*start) return false;
    for (const char *at = *text; at < start; at++)
        *line += *at == '\n' || (*at == '\r' && at[1] != '\n');
    const size_t length = strcspn(start, " \t\r\n");
    memset(token, 0, 66);
    memcpy(token, start, length < 65 ? length : 65);
    *text = start + length;
    return true;
}

static bool to_integer(const char *token, int64_t *value) {
    char *end = NULL;
    errno = 0;
    *value = strtoll(token, &end, 10);
    return errno == 0 && !*end && strlen(token) <= 64 && !isspace((uint8_t)token[0]);
}

static int64_t to_count(const char *token) {
    static const char words[] =
        " one two three four five six seven eight nine ten eleven twelve "
        "thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty ";
    int64_t count = 0;
    if (to_integer(token, &count)) return count;
    char word[68];
    snprintf(word, sizeof word, " %s ", token);
    for (char *at = word; *at; at++) *at = (char)tolower((uint8_t)*at);
    const char *const found = strstr(words, word);
    count = 0;
    for (const char *at = words; found && at <= found; at++) count += *at == ' ';
    return count;
}

static bool read_tokens(const char *text, bool allow_negative, NaiveReading *reading) {
    char token[66];
    if (!next_token(&text, &reading->line, token)) return false;
    const int64_t count = to_count(token);
    if (count < 1 || count > 100000000) return false;
    for (int64_t i = 0; i < count; i++) {
        int64_t value = 0;
        if (!next_token(&text, &reading->line, token) || !to_integer(token, &value)) return false;
        if (value < 0 && !allow_negative) return false;
        reading->values.items[reading->values.count++] = value;
    }
    return !next_token(&text, &reading->line, token);
}

NaiveReading naive_read(const uint8_t *bytes, size_t length, bool allow_negative) {
    NaiveReading reading = {false, {calloc(length + 1, sizeof(int64_t)), 0}, 1};
    char *const text = calloc(length + 1, 1);
    if (!text || !reading.values.items) abort();
    const bool is_utf16 = length >= 2 && bytes[0] >= 0xfe && bytes[0] + bytes[1] == 0xfe + 0xff;
    (is_utf16 ? decode_utf16 : decode_utf8)(bytes, length, text);
    if (text[0] && text[strlen(text) - 1] == 0x1a) text[strlen(text) - 1] = '\0';
    reading.accepted = read_tokens(text, allow_negative, &reading);
    if (is_utf16 && length % 2 && bytes[length - 1] != 0x1a) {
        reading.accepted = false;
        reading.line = 0;
    }
    free(text);
    return reading;
}
