#include "writer.h"

#include <errno.h>
#include <string.h>

#include "checksum.h"
#include "digits.h"

enum {
    BLOCK = 1 << 16,
    OVERHANG = 32, /* Room for one more value after a nearly full block. */
};

/* Hands out the text of some values, a block at a time. All blocks but the last have exactly BLOCK
 * bytes, which line up with the pages of a file and so are cheaper to write. */
typedef struct {
    Integers values;
    char separator;
    size_t formatted; /* How many of the values have become text. */
    size_t overhang;  /* How many bytes of that text lie past the block that was handed out. */
    bool is_finished;
    Groups groups;
    char block[BLOCK + OVERHANG];
} Formatter;

static void formatter_start(Formatter *formatter, Integers values, char separator) {
    formatter->values = values;
    formatter->separator = separator;
    formatter->formatted = 0;
    formatter->overhang = 0;
    formatter->is_finished = false;
    fill_groups(&formatter->groups);
}

/* Puts the next block in formatter->block, and returns its length. */
static size_t format_block(Formatter *formatter) {
    const Integers values = formatter->values;
    const char separator = formatter->separator;
    char *const block = formatter->block;

    memcpy(block, block + BLOCK, formatter->overhang);
    char *at = block + formatter->overhang;
    size_t next = formatter->formatted;
    for (; next < values.count && at < block + BLOCK; next++) {
        at = put_integer(at, &formatter->groups, values.items[next]);
        *at++ = separator;
    }
    formatter->formatted = next;

    if (next < values.count) {
        formatter->overhang = (size_t)(at - block) - BLOCK;
        return BLOCK;
    }

    /* The newline takes the place of the last separator. */
    if (values.count > 0) at--;
    *at++ = '\n';
    formatter->is_finished = true;
    return (size_t)(at - block);
}

void write_integers(FILE *out, Integers values, char separator) {
    Formatter formatter;
    formatter_start(&formatter, values, separator);

    while (!formatter.is_finished) {
        const size_t length = format_block(&formatter);
        if (fwrite(formatter.block, 1, length, out) < length) return;
    }
}

void write_input(FILE *out, Integers values) {
    fprintf(out, "%zu\n", values.count);
    write_integers(out, values, ' ');
}

bool finish_writing(FILE *out, Failure *failure) {
    const bool is_flushed = fflush(out) == 0;
    if (is_flushed && !ferror(out)) return true;

    *failure = (Failure){0};
    return fail(failure, "cannot write the output: %s", strerror(errno));
}

bool file_holds_integers(FILE *file, Integers values, char separator) {
    Formatter formatter;
    formatter_start(&formatter, values, separator);

    char found[sizeof formatter.block];
    while (!formatter.is_finished) {
        const size_t length = format_block(&formatter);
        if (fread(found, 1, length, file) < length) return false;
        if (memcmp(found, formatter.block, length) != 0) return false;
    }
    return getc(file) == EOF;
}

uint64_t checksum_of_input(Integers values) {
    const Phrase first_line = phrase("%zu\n", values.count);
    uint64_t sum = checksum_add_bytes(0, first_line.text, strlen(first_line.text));

    Formatter formatter;
    formatter_start(&formatter, values, ' ');
    while (!formatter.is_finished) {
        const size_t length = format_block(&formatter);
        sum = checksum_add_bytes(sum, formatter.block, length);
    }
    return sum;
}
