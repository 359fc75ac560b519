#include "quote.h"

#include <inttypes.h>
#include <string.h>

#include "unicode.h"

static Phrase spell(int32_t code, bool is_odd, bool at_fault) {
    if (is_odd && code >= 0x80 && code < BAD_BYTE)
        return phrase("<U+%04" PRIX32 ">", (uint32_t)code);
    if (is_odd) return phrase("\\x%02" PRIx32, (uint32_t)code & 0xff);
    uint8_t bytes[UTF8_MAX + 1] = {0};
    utf8_encode(bytes, code);
    return phrase("%s%s", (at_fault && (code == '"' || code == '\\')) ? "\\" : "", (char *)bytes);
}

static Phrase render(const uint8_t *bytes, size_t length, bool at_fault) {
    char shown[BARE_LIMIT + 1] = "";
    char names[NAMES_LIMIT + 1] = "";
    const size_t room = (at_fault ? QUOTE_LIMIT : BARE_LIMIT) + 1;
    bool whole = true;
    if (length >= 2 && (memcmp(bytes, "\xff\xfe", 2) == 0 || memcmp(bytes, "\xfe\xff", 2) == 0)) {
        append_whole(names, sizeof names, "a UTF-16 byte-order mark");
    }
    /* What lies past the cut is still named, since it may be the fault. */
    for (size_t at = 0; at < length;) {
        const Character character = utf8_decode(bytes + at, length - at);
        at += character.width;
        const Oddity *const oddity = oddity_of(character.code);
        const bool is_odd = oddity && (at_fault || oddity->reads_as <= 0);
        whole = whole && append_whole(shown, room, spell(character.code, is_odd, at_fault).text);
        if (!is_odd || strstr(names, oddity->name)) continue;
        append_whole(names, sizeof names, phrase("%s%s", names[0] ? ", " : "", oddity->name).text);
    }
    const Phrase text = phrase(at_fault ? "\"%s\"%s" : "%s%s", shown, whole ? "" : "...");
    return names[0] ? phrase("%s (%s)", text.text, names) : text;
}

Phrase quote(const char *bytes, size_t length) {
    return render((const uint8_t *)bytes, length, true);
}

Phrase quote_string(const char *string) {
    return quote(string, strlen(string));
}

Phrase quote_name(const char *string) {
    return quote_bare(string, strlen(string));
}

Phrase quote_bare(const char *bytes, size_t length) {
    return render((const uint8_t *)bytes, length, false);
}

Phrase quote_path(const char *path) {
    const size_t length = strlen(path);
    if (length <= BARE_LIMIT) return quote_name(strcmp(path, "-") == 0 ? "<stdin>" : path);
    const char *start = path + length - BARE_LIMIT;
    while (continues_character(*start)) start++;
    return phrase("...%s", quote_name(start).text);
}
