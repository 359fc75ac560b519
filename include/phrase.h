/* A piece of a message, which can be returned and copied like a number. */
#ifndef SOLVE_PHRASE_H
#define SOLVE_PHRASE_H

/* MinGW would check against a printf that predates %zu. */
#if defined(__GNUC__) && !defined(_WIN32)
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

#endif
