/* An integer to its digits, several times faster than printf. It is all in a header, so that the
 * compiler can put it inside the writer's loop. */
#ifndef SOLVE_DIGITS_H
#define SOLVE_DIGITS_H

#include <stdint.h>
#include <string.h>

/* A number is written in groups of four digits, each copied from a table. */
enum { GROUP = 10000 };

typedef struct {
    char digits[4 * GROUP];       /* "0000" "0001" "0002" ... "9999" */
    uint8_t leading_zeros[GROUP]; /* 3 for "0007", and for "0000" too. */
} Groups;

static inline void fill_groups(Groups *groups) {
    /* Each pair of digits is the first half of 100 groups, and the second half of 100. */
    for (size_t pair = 0; pair < 100; pair++) {
        const char digits[2] = {(char)('0' + pair / 10), (char)('0' + pair % 10)};
        for (size_t other = 0; other < 100; other++) {
            memcpy(groups->digits + 4 * (100 * pair + other), digits, 2);
            memcpy(groups->digits + 4 * (100 * other + pair) + 2, digits, 2);
        }
    }

    memset(groups->leading_zeros, 0, GROUP);
    memset(groups->leading_zeros, 1, 1000);
    memset(groups->leading_zeros, 2, 100);
    memset(groups->leading_zeros, 3, 10);
}

/* Each put_ function writes at `at`, and returns the place after what it wrote. */

static inline char *put_group(char *at, const Groups *groups, size_t group) {
    memcpy(at, groups->digits + 4 * group, 4);
    return at + 4;
}

/* A number's first group has no leading zeros. Copying four bytes whatever its length is the
 * fastest way, and what is written next covers the surplus. */
static inline char *put_first_group(char *at, const Groups *groups, size_t group) {
    const size_t zeros = groups->leading_zeros[group];
    memcpy(at, groups->digits + 4 * group + zeros, 4);
    return at + 4 - zeros;
}

static inline char *put_up_to_two_groups(char *at, const Groups *groups, uint32_t value) {
    if (value < GROUP) return put_first_group(at, groups, value);

    at = put_first_group(at, groups, value / GROUP);
    return put_group(at, groups, value % GROUP);
}

static inline char *put_any_integer(char *at, const Groups *groups, int64_t value) {
    if (value < 0) *at++ = '-';
    uint64_t rest = value < 0 ? 0 - (uint64_t)value : (uint64_t)value;

    /* Dividing gives the last group first, so the later groups wait on a stack. */
    size_t later[4];
    size_t count = 0;
    for (; rest >= GROUP; rest /= GROUP) later[count++] = (size_t)(rest % GROUP);

    at = put_first_group(at, groups, (size_t)rest);
    for (; count > 0; count--) at = put_group(at, groups, later[count - 1]);
    return at;
}

/* Writes 20 bytes at most. The answers of prev and mex are -1 or small, so those come first. */
static inline char *put_integer(char *at, const Groups *groups, int64_t value) {
    if (value == -1) {
        at[0] = '-';
        at[1] = '1';
        return at + 2;
    }

    if (value >= 0 && value < (int64_t)GROUP * GROUP) {
        return put_up_to_two_groups(at, groups, (uint32_t)value);
    }
    return put_any_integer(at, groups, value);
}

#endif
