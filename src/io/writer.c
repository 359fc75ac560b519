#include "writer.h"

#include <errno.h>
#include <string.h>

enum {
    BLOCK = 1 << 16,
    OVERHANG = 32, /* Room for one more value after a nearly full block. */
    GROUP = 10000, /* Numbers are written four digits at a time. */
};

typedef struct {
    char digits[4 * GROUP]; /* "000000010002...9999" */
    uint8_t leading_zeros[GROUP];
} Groups;

static void fill_groups(Groups *groups) {
    for (size_t high = 0; high < 100; high++) {
        const char pair[2] = {(char)('0' + high / 10), (char)('0' + high % 10)};
        for (size_t low = 0; low < 100; low++) {
            memcpy(groups->digits + 4 * (100 * high + low), pair, 2);
            memcpy(groups->digits + 4 * (100 * low + high) + 2, pair, 2);
        }
    }
    for (size_t below = GROUP, zeros = 0; below > 1; below /= 10, zeros++) {
        memset(groups->leading_zeros, (int)zeros, below);
    }
}

static inline char *put_group(char *at, const Groups *groups, size_t group) {
    memcpy(at, groups->digits + 4 * group, 4);
    return at + 4;
}

/* Copying four bytes whatever the length needs no branch; what follows overwrites the surplus. */
static inline char *put_first_group(char *at, const Groups *groups, size_t group) {
    const size_t zeros = groups->leading_zeros[group];
    memcpy(at, groups->digits + 4 * group + zeros, 4);
    return at + 4 - zeros;
}

static inline char *put_short(char *at, const Groups *groups, uint32_t value) {
    if (value < GROUP) return put_first_group(at, groups, value);
    return put_group(put_first_group(at, groups, value / GROUP), groups, value % GROUP);
}

static char *put_any(char *at, const Groups *groups, int64_t value) {
    if (value < 0) *at++ = '-';
    uint64_t rest = value < 0 ? 0 - (uint64_t)value : (uint64_t)value;
    size_t later[4];
    size_t count = 0;
    for (; rest >= GROUP; rest /= GROUP) later[count++] = (size_t)(rest % GROUP);
    at = put_first_group(at, groups, (size_t)rest);
    while (count > 0) at = put_group(at, groups, later[--count]);
    return at;
}

/* The answers of prev and mex are -1 or at most N, so those cases come first. */
static inline char *put_integer(char *at, const Groups *groups, int64_t value) {
    if (value == -1) {
        *at++ = '-';
        *at++ = '1';
        return at;
    }
    if ((uint64_t)value < (uint64_t)GROUP * GROUP) return put_short(at, groups, (uint32_t)value);
    return put_any(at, groups, value);
}

void write_integers(FILE *out, Integers values, char separator) {
    Groups groups;
    fill_groups(&groups);
    char buffer[BLOCK + OVERHANG];
    char *at = buffer;
    for (size_t i = 0; i < values.count; i++) {
        /* Whole blocks line up with the pages of a file, which makes them cheaper to write. */
        if (at >= buffer + BLOCK) {
            if (fwrite(buffer, 1, BLOCK, out) < BLOCK) return;
            memcpy(buffer, buffer + BLOCK, OVERHANG);
            at -= BLOCK;
        }
        at = put_integer(at, &groups, values.items[i]);
        *at++ = separator;
    }
    if (values.count > 0) at--;
    *at++ = '\n';
    fwrite(buffer, 1, (size_t)(at - buffer), out);
}

void write_input(FILE *out, Integers values) {
    fprintf(out, "%zu\n", values.count);
    write_integers(out, values, ' ');
}

bool finish_writing(FILE *out, Failure *failure) {
    if (fflush(out) == 0 && !ferror(out)) return true;
    *failure = (Failure){0};
    return fail(failure, "cannot write the output: %s", strerror(errno));
}

int width_of(int64_t value) {
    int width = value < 0 ? 2 : 1;
    for (; value / 10 != 0; value /= 10) width++;
    return width;
}

int widest_of(Integers values) {
    int widest = 1;
    for (size_t i = 0; i < values.count; i++) {
        const int width = width_of(values.items[i]);
        if (width > widest) widest = width;
    }
    return widest;
}
