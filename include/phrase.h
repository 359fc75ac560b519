/* A piece of a message, which can be returned and copied like a number. */
#ifndef SOLVE_PHRASE_H
#define SOLVE_PHRASE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#if defined(__GNUC__) && !defined(_WIN32) /* MinGW checks against a printf that predates %zu. */
#define PRINTF_LIKE(format_at, first_at) __attribute__((format(printf, format_at, first_at)))
#else
#define PRINTF_LIKE(format_at, first_at)
#endif

typedef struct {
    char text[768];
} Phrase;

/* Takes printf's arguments. A macro, since tcc miscompiles a variadic function giving a struct. */
#define phrase(...) (*write_phrase(&(Phrase){""}, __VA_ARGS__))
const Phrase *write_phrase(Phrase *made, const char *format, ...) PRINTF_LIKE(2, 3);

/* The empty phrase, for where there is nothing to say. */
#define NO_PHRASE ((Phrase){""})

static inline bool is_empty(const Phrase *words) {
    return words->text[0] == '\0';
}

/* The "s" of a noun that follows this number. */
static inline const char *plural(size_t count) {
    return count == 1 ? "" : "s";
}

/* A size in KB as words, such as "8 MB" or "32.1 MB". It is rounded up, so that a size that is over
 * a limit never reads the same as the limit. */
Phrase megabytes(uint64_t kb);

/* Adds all of `more` to the string, or nothing if it would not fit in `size` bytes. */
bool append_whole(char *string, size_t size, const char *more);

enum { MOST_TEXTS = 12 };

/* A list of texts. The places that it does not use are NULL, but it may use them all. */
typedef const char *Texts[MOST_TEXTS];

static inline bool has_text(const Texts texts, size_t index) {
    return index < MOST_TEXTS && texts[index] != NULL;
}

/* Whether `line` holds any of the texts. */
bool holds_mark(const char *line, const Texts marks);

#endif
