#include "quote.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "unicode.h"

typedef struct {
    char text[16]; /* Room for "<U+10FFFF>", in whole words, which tcc needs to return it. */
} Spelling;

static Spelling spell(int32_t code, bool is_odd, bool at_fault) {
    Spelling spelling = {""};
    if (!is_odd) {
        const bool guarded = at_fault && (code == '"' || code == '\\');
        spelling.text[0] = '\\';
        utf8_encode((uint8_t *)spelling.text + guarded, code);
    } else if (code < 0x80 || code >= BAD_BYTE) {
        snprintf(spelling.text, sizeof spelling.text, "\\x%02" PRIx32, (uint32_t)code & 0xff);
    } else {
        snprintf(spelling.text, sizeof spelling.text, "<U+%04" PRIX32 ">", (uint32_t)code);
    }
    return spelling;
}

/* Adds all of `more` to the string, or nothing if it would not fit in `size` bytes. */
static bool append(char *string, size_t size, const char *more) {
    const size_t used = strlen(string);
    const bool fits = used + strlen(more) < size;
    if (fits) memcpy(string + used, more, strlen(more) + 1);
    return fits;
}

static Quoted render(const uint8_t *bytes, size_t length, bool at_fault) {
    char shown[BARE_LIMIT + 1] = "";
    char names[NAMES_LIMIT + 1] = "";
    const size_t room = (at_fault ? QUOTE_LIMIT : BARE_LIMIT) + 1;
    bool whole = true;
    if (length >= 2 && (memcmp(bytes, "\xff\xfe", 2) == 0 || memcmp(bytes, "\xfe\xff", 2) == 0)) {
        append(names, sizeof names, "a UTF-16 byte-order mark");
    }
    /* What lies past the cut is still named, since it may be the fault. */
    for (size_t at = 0; at < length;) {
        const Character character = utf8_decode(bytes + at, length - at);
        at += character.width;
        const Oddity *const oddity = oddity_of(character.code);
        const bool is_odd = oddity && (at_fault || oddity->reads_as <= 0);
        whole = whole && append(shown, room, spell(character.code, is_odd, at_fault).text);
        if (!is_odd || strstr(names, oddity->name)) continue;
        append(names, sizeof names, phrase("%s%s", names[0] ? ", " : "", oddity->name).text);
    }
    Quoted quoted;
    snprintf(quoted.text, sizeof quoted.text, at_fault ? "\"%s\"" : "%s", shown);
    if (!whole) append(quoted.text, sizeof quoted.text, "...");
    if (names[0]) append(quoted.text, sizeof quoted.text, phrase(" (%s)", names).text);
    return quoted;
}

Quoted quote(const char *bytes, size_t length) {
    return render((const uint8_t *)bytes, length, true);
}

Quoted quote_string(const char *string) {
    return quote(string, strlen(string));
}

Quoted quote_name(const char *string) {
    return quote_bare(string, strlen(string));
}

Quoted quote_bare(const char *bytes, size_t length) {
    return render((const uint8_t *)bytes, length, false);
}

Phrase quote_path(const char *path) {
    const size_t length = strlen(path);
    if (length <= BARE_LIMIT)
        return phrase("%s", strcmp(path, "-") ? quote_name(path).text : "<stdin>");
    const char *start = path + length - BARE_LIMIT;
    while (continues_character(*start)) start++;
    return phrase("...%s", quote_name(start).text);
}
