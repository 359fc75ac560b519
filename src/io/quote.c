#include "quote.h"

#include <inttypes.h>
#include <string.h>

#include "unicode.h"

enum { NAMES_LIMIT = 99 };

typedef enum { AT_FAULT, ONLY_MENTIONED } Role;

/* What to call the character if it must not be printed as it is, or else NULL. */
static const char *name_if_odd(int32_t code, Role role) {
    const Oddity *const oddity = oddity_of(code);
    if (!oddity) return NULL;

    const bool is_look_alike = oddity->reads_as > 0;
    if (is_look_alike && role == ONLY_MENTIONED) return NULL;
    return oddity->name;
}

/* A character past ASCII is spelled as <U+202E>, and a single byte as \xa0. */
static Phrase spell_out(int32_t code) {
    if (code >= 0x80 && code < BAD_BYTE) return phrase("<U+%04" PRIX32 ">", (uint32_t)code);
    return phrase("\\x%02" PRIx32, (uint32_t)code & 0xff);
}

static Phrase show_character(int32_t code, Role role) {
    if (name_if_odd(code, role)) return spell_out(code);

    const bool needs_backslash = code == '"' || code == '\\';
    if (needs_backslash && role == AT_FAULT) return phrase("\\%c", (char)code);

    Phrase shown = NO_PHRASE;
    utf8_encode((uint8_t *)shown.text, code);
    return shown;
}

/* Shows as many whole characters as fit in `limit` bytes. False if that is not all of them. */
static bool show_characters(const uint8_t *bytes, size_t length, Role role, size_t limit,
                            Phrase *shown) {
    for (size_t at = 0; at < length;) {
        const Character character = utf8_decode(bytes + at, length - at);
        const Phrase piece = show_character(character.code, role);
        if (!append_whole(shown->text, limit + 1, piece.text)) return false;
        at += character.width;
    }
    return true;
}

static void add_name_once(Phrase *names, const char *name) {
    if (strstr(names->text, name)) return;

    const Phrase entry = phrase("%s%s", is_empty(names) ? "" : ", ", name);
    append_whole(names->text, NAMES_LIMIT + 1, entry.text);
}

static bool starts_with_utf16_mark(const uint8_t *bytes, size_t length) {
    if (length < 2) return false;
    return memcmp(bytes, "\xff\xfe", 2) == 0 || memcmp(bytes, "\xfe\xff", 2) == 0;
}

/* Lists what is odd in the whole text. What lies past a cut counts too, as it may be the fault. */
static Phrase name_oddities(const uint8_t *bytes, size_t length, Role role) {
    Phrase names = NO_PHRASE;
    if (starts_with_utf16_mark(bytes, length)) add_name_once(&names, "a UTF-16 byte-order mark");

    for (size_t at = 0; at < length;) {
        const Character character = utf8_decode(bytes + at, length - at);
        const char *const name = name_if_odd(character.code, role);
        if (name) add_name_once(&names, name);
        at += character.width;
    }
    return names;
}

static Phrase show_text(const char *text, size_t length, Role role, size_t limit) {
    const uint8_t *const bytes = (const uint8_t *)text;

    Phrase characters = NO_PHRASE;
    const bool is_whole = show_characters(bytes, length, role, limit, &characters);
    const char *const quote = role == AT_FAULT ? "\"" : "";
    const Phrase shown = phrase("%s%s%s%s", quote, characters.text, quote, is_whole ? "" : "...");

    const Phrase names = name_oddities(bytes, length, role);
    if (is_empty(&names)) return shown;
    return phrase("%s (%s)", shown.text, names.text);
}

Phrase bytes_in_quotes(const char *bytes, size_t length) {
    return show_text(bytes, length, AT_FAULT, QUOTED_LIMIT);
}

Phrase in_quotes(const char *string) {
    return bytes_in_quotes(string, strlen(string));
}

Phrase printable_bytes(const char *bytes, size_t length, size_t limit) {
    return show_text(bytes, length, ONLY_MENTIONED, limit);
}

Phrase printable(const char *string) {
    return printable_bytes(string, strlen(string), LINE_LIMIT);
}

Phrase printable_path(const char *path) {
    if (strcmp(path, "-") == 0) return phrase("<stdin>");

    const size_t length = strlen(path);
    if (length <= LINE_LIMIT) return printable(path);

    const char *start = path + length - LINE_LIMIT;
    while (continues_character(*start)) start++;
    return phrase("...%s", printable(start).text);
}

/* Chinese and Japanese keyboards give these in place of signs such as ; and (. In any other text
 * they are ordinary, so they are no oddity. */
static bool is_full_width(int32_t code) {
    return code >= 0xff01 && code <= 0xff5e;
}

Phrase first_look_alike(const char *string) {
    const size_t length = strlen(string);
    for (size_t at = 0; at < length;) {
        const Character character = utf8_decode((const uint8_t *)string + at, length - at);
        const Phrase spelled = spell_out(character.code);
        if (is_full_width(character.code)) return phrase("%s (a full-width sign)", spelled.text);

        const Oddity *const oddity = oddity_of(character.code);
        if (oddity && oddity->reads_as > 0) return phrase("%s (%s)", spelled.text, oddity->name);
        at += character.width;
    }
    return NO_PHRASE;
}
