/* UTF-8, and the characters that are not what they seem. */
#ifndef SOLVE_UNICODE_H
#define SOLVE_UNICODE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    UTF8_MAX = 4,
    CTRL_Z = 0x1a, /* It once marked the end of a file, and some Windows tools still add it. */
    BAD_BYTE = 0x110000, /* A byte that is not UTF-8 travels as this plus its value. */
    AS_NOTHING = -2,     /* What an invisible character reads as. */
};

typedef struct {
    int32_t code;
    size_t width; /* In bytes. */
} Character;

/* The first character of `length` bytes, of which there is at least one. */
Character utf8_decode(const uint8_t *bytes, size_t length);
/* Writes up to UTF8_MAX bytes and returns how many. */
size_t utf8_encode(uint8_t *bytes, int32_t code);

/* A range of characters that must not be taken at face value. */
typedef struct {
    int32_t first, last;
    int32_t reads_as; /* The ASCII that it looks like, AS_NOTHING, or 0 if no input may hold it. */
    const char *name;
} Oddity;

/* NULL for ordinary text in any language. */
const Oddity *oddity_of(int32_t code);
/* What a person sees: the ASCII behind a look-alike, AS_NOTHING, or else the character itself. */
int32_t reads_as(int32_t code);

static inline bool is_blank(int32_t code) {
    return code == ' ' || code == '\n' || code == '\t' || code == '\r';
}

#endif
