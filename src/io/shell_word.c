#include "shell_word.h"

#include <ctype.h>
#include <stdint.h>
#include <string.h>

#include "quote.h"

enum { WORD_LIMIT = 400 };

static bool holds_any(const char *text, const char *characters) {
    return strpbrk(text, characters) != NULL;
}

/* The text between two `quote` characters. Any such character inside it becomes `escaped`. */
static Phrase enclose(const char *text, char quote, const char *escaped) {
    Phrase inside = NO_PHRASE;
    for (const char *at = text; *at; at++) {
        const char itself[] = {*at, '\0'};
        const char *const piece = *at == quote ? escaped : itself;
        if (!append_whole(inside.text, WORD_LIMIT + 1, piece)) return NO_PHRASE;
    }
    return phrase("%c%s%c", quote, inside.text, quote);
}

#ifdef _WIN32

static const char harmless_marks[] = "+-./:@_\\";

/* cmd has only double quotes, and it expands %NAME% even between those. */
static Phrase add_quotes(const char *text) {
    if (holds_any(text, "%")) return NO_PHRASE;
    /* A quote inside ends the protection for cmd, although the program still gets one argument. */
    if (holds_any(text, "\"") && holds_any(text, "&|<>^")) return NO_PHRASE;
    return enclose(text, '"', "\\\"");
}

#else

static const char harmless_marks[] = "+-./:@_";

/* Between single quotes nothing is special. An apostrophe cannot stand there, so it is written
 * '\'' (close the quotes, escape it, open them again). Double quotes spare the reader that, where
 * the text has nothing that is special between those. */
static Phrase add_quotes(const char *text) {
    if (holds_any(text, "'") && !holds_any(text, "\"$`\\!")) return enclose(text, '"', "");
    return enclose(text, '\'', "'\\''");
}

#endif

static bool needs_quotes(const char *text) {
    for (const char *at = text; *at; at++) {
        const uint8_t byte = (uint8_t)*at;
        if (byte >= 0x80 || isalnum(byte)) continue;
        if (!strchr(harmless_marks, byte)) return true;
    }
    return text[0] == '\0';
}

Phrase shell_word(const char *text) {
    const Phrase shown = printable_bytes(text, strlen(text), WORD_LIMIT);
    if (strcmp(shown.text, text) != 0) return NO_PHRASE;

    return needs_quotes(text) ? add_quotes(text) : shown;
}

Phrase shell_path(const char *path) {
    /* For gcc and java, @NAME stands for the options in the file NAME. */
    const bool looks_like_option = path[0] == '-' || path[0] == '@';
    return shell_word(looks_like_option ? phrase("./%s", path).text : path);
}
