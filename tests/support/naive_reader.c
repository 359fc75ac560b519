#include "naive_reader.h"

#include <ctype.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool within(int32_t code, int32_t first, int32_t last) {
    return code >= first && code <= last;
}

static bool shows_as_nothing(int32_t code) {
    return code == 0xad || code == 0x34f || within(code, 0x180b, 0x180f) ||
           within(code, 0x200b, 0x200e) || code == 0x202a || code == 0x202c || code == 0x202d ||
           (within(code, 0x2060, 0x206f) && code != 0x2067) || within(code, 0xfe00, 0xfe0f) ||
           code == 0xfeff;
}

/* ASCII, with '?' for a character that no valid input has and '~' for one that shows as nothing. */
static char ascii_for(int32_t code) {
    if (shows_as_nothing(code)) return '~';
    if (code == 0xa0 || within(code, 0x2000, 0x200a) || code == 0x202f || code == 0x205f ||
        code == 0x3000)
        return ' ';
    if (within(code, 0x2010, 0x2013) || code == 0x2212 || code == 0xfe63 || code == 0xff0d)
        return '-';
    if (code == 0xfe62 || code == 0xff0b) return '+';
    if (within(code, 0xff10, 0xff19)) return (char)('0' + code - 0xff10);
    if (within(code, 0x1d7ce, 0x1d7ff)) return (char)('0' + (code - 0x1d7ce) % 10);
    return (char)(within(code, 1, '~' - 1) ? code : '?');
}

int32_t naive_next_utf8(const uint8_t **at, const uint8_t *end) {
    static const int32_t least[] = {0, 0, 0x80, 0x800, 0x10000};
    const uint8_t *const bytes = (*at)++;
    int32_t ones = 0;
    while (ones < 8 && bytes[0] << ones & 0x80) ones++;
    if (ones == 0) return bytes[0];
    if (ones == 1 || ones > 4 || end - bytes < ones) return -1;
    int32_t code = bytes[0] % (0x80 >> ones);
    for (int32_t i = 1; i < ones; i++) {
        if (bytes[i] / 64 != 2) return -1;
        code = 64 * code + bytes[i] % 64;
    }
    if (!within(code, least[ones], 0x10ffff) || within(code, 0xd800, 0xdfff)) return -1;
    *at = bytes + ones;
    return code;
}

static void decode_utf8(const uint8_t *bytes, size_t length, char *text) {
    for (const uint8_t *at = bytes; at < bytes + length;)
        *text++ = ascii_for(naive_next_utf8(&at, bytes + length));
}

/* `high` is the place of the high byte in a unit. */
static int32_t unit_of(const uint8_t *bytes, size_t high) {
    return 256 * bytes[high] + bytes[1 - high];
}

static void decode_utf16(const uint8_t *bytes, size_t length, size_t high, char *text) {
    for (size_t i = 0; i + 1 < length; i += 2) {
        int32_t code = unit_of(bytes + i, high);
        if (within(code, 0xd800, 0xdbff) && i + 3 < length &&
            within(unit_of(bytes + i + 2, high), 0xdc00, 0xdfff)) {
            i += 2;
            code = 0x10000 + 1024 * (code - 0xd800) + unit_of(bytes + i, high) - 0xdc00;
        }
        *text++ = ascii_for(code);
    }
    if (length % 2) *text = 0x1a;
}

/* A mark, or else a byte 00 or FF and mostly plausible characters, in the first eight bytes. Of two
 * byte orders, the one with more of them wins, where ASCII counts twice. */
static size_t odds_of_utf16(const uint8_t *bytes, size_t length, size_t high) {
    if (length > 8) length = 8;
    size_t plausible = 0, odds = 0;
    for (size_t i = 0; i + 1 < length; i += 2) {
        const int32_t unit = unit_of(bytes + i, high);
        if (i == 0 && unit == 0xfeff) return 100;
        plausible += unit < 0x80 ? isprint(unit) || (unit && strchr("\t\r\n", unit))
                                 : ascii_for(unit) != '?';
        odds += unit < 0x80;
    }
    if (!memchr(bytes, 0, length) && !memchr(bytes, 0xff, length)) return 0;
    return plausible >= 2 && plausible > length / 4 ? plausible + odds : 0;
}

/* Drops a final Ctrl-Z, makes each line end one LF, and drops what shows as nothing. */
static void tidy(char *text) {
    char *kept = text;
    for (const char *at = text; *at && strcmp(at, "\x1a") != 0; at++) {
        if (strncmp(at, "\r\r\n", 3) == 0 || strncmp(at, "\r\n", 2) == 0 || *at == '~') continue;
        *kept++ = (char)(*at == '\r' ? '\n' : *at);
    }
    *kept = '\0';
}

/* Copies the next token, or its first 65 bytes, and moves *line on to it. False at the end. */
static bool next_token(const char **text, uint64_t *line, char token[66]) {
    const char *const start = *text + strspn(*text, " \t\n");
    if (!*start) return false;
    for (const char *at = *text; at < start; at++) *line += *at == '\n';
    const size_t length = strcspn(start, " \t\n");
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
    const size_t little = odds_of_utf16(bytes, length, 1), big = odds_of_utf16(bytes, length, 0);
    const bool is_wide = little + big > 0;
    is_wide ? decode_utf16(bytes, length, little >= big, text) : decode_utf8(bytes, length, text);
    tidy(text);
    reading.accepted = read_tokens(text, allow_negative, &reading);
    if (is_wide && length % 2 && bytes[length - 1] != 0x1a) {
        reading.accepted = false;
        reading.line = 0;
    }
    free(text);
    return reading;
}
