/* Previous occurrence. For each position i, counted from 1, print the latest earlier position that
 * holds the same value, or -1. The values 1 2 1 1 3 give -1 -1 1 3 -1.
 *
 * Idea: walk from left to right with a hash map from each value to its latest position. Look the
 *   value up, answer with what the map holds, and store the current position in its place.
 * Complexity: O(N) expected time on any input, as the hash is seeded afresh each run. O(N) memory.
 * Judges: AtCoder ABC378 C "Repeating"; "[AED042] Life Moments" on Porto's Mooshak.
 *   Paste this whole file, as C or as C++.
 * Tested: on the samples, under the judges' compiler flags, and against a backward scan on random
 *   arrays.
 */
#include <errno.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

/* SOLVE_LIBRARY is defined only when this file is built as a part of the `solve` program. */
#ifdef SOLVE_LIBRARY
#include "solvers.h"
#endif

enum { NOT_SEEN = -1 };

/* A hash map with open addressing and linear probing. A slot holds a position, or NOT_SEEN while it
 * is empty. The slot needs no copy of its key, which is the value at that position. That keeps the
 * map small, so more of it stays in the processor's cache. */
typedef struct {
    int32_t *slots;
    size_t capacity;
    const int64_t *values;
    uint64_t seed;
} Map;

/* An input can be prepared against any fixed hash, but not against the clock and an address. */
static uint64_t fresh_seed(void) {
    const uint64_t now = ((uint64_t)time(NULL) << 32) ^ (uint64_t)clock();
    const uint64_t address = (uint64_t)(uintptr_t)&now;
    return (now * UINT64_C(0x9e3779b97f4a7c15)) ^ address;
}

/* With two slots for each value, the map is never over half full, so searches stay short.
 * The slots are NULL when memory runs out. */
static Map map_create(const int64_t *values, size_t count) {
    Map map = {NULL, 2 * count, values, fresh_seed()};
    map.slots = (int32_t *)malloc(map.capacity * sizeof *map.slots);
    if (!map.slots) return map;

    for (size_t slot = 0; slot < map.capacity; slot++) map.slots[slot] = NOT_SEEN;
    return map;
}

/* A key's home is the slot where the search for it starts. */
static inline size_t home_of(const Map *map, int64_t key) {
    /* Multiplying carries low bits upward and shifting brings high ones down, so all bits count. */
    uint64_t hash = (uint64_t)key ^ map->seed;
    hash *= UINT64_C(0xbf58476d1ce4e5b9);
    hash ^= hash >> 32;
    hash *= UINT64_C(0x94d049bb133111eb);

    /* This does the job of hash % capacity with no slow division. The top 32 bits are read as a
     * fraction of 2^32, and a fraction of one half, say, picks the slot in the middle. */
    const uint64_t fraction = hash >> 32;
    return (size_t)((fraction * map->capacity) >> 32);
}

static inline int64_t key_in(const Map *map, size_t slot) {
    const int32_t position = map->slots[slot];
    return map->values[position - 1];
}

/* The slot that holds the key's position, or else the empty slot where it belongs. */
static inline size_t map_find(const Map *map, int64_t key) {
    size_t slot = home_of(map, key);
    while (map->slots[slot] != NOT_SEEN && key_in(map, slot) != key) {
        slot++;
        if (slot == map->capacity) slot = 0;
    }
    return slot;
}

/* A speed-up that changes no answer. Most of the time goes into waiting for a slot to arrive from
 * memory, so the processor is asked to fetch each one LOOKAHEAD values before its turn. */
enum { LOOKAHEAD = 32 };
#ifdef __GNUC__
#define PREFETCH(address) __builtin_prefetch(address)
#else
#define PREFETCH(address) (void)(address)
#endif

static void answer_all(const Map *map, size_t count, int32_t *answers) {
    const int64_t *const values = map->values;
    for (size_t i = 0; i < count; i++) {
        if (i + LOOKAHEAD < count) PREFETCH(&map->slots[home_of(map, values[i + LOOKAHEAD])]);

        const size_t slot = map_find(map, values[i]); /* Look up. */
        answers[i] = map->slots[slot];                /* Answer. */
        map->slots[slot] = (int32_t)i + 1;            /* Store. */
    }
}

/* Replaces each value with its answer. Needs 1 <= count < 2^28. False when memory runs out. */
bool prev_solve(int64_t *values, size_t count) {
    const Map map = map_create(values, count);
    /* The map reads its keys from `values`, so the answers wait here until it is done. */
    int32_t *const answers = (int32_t *)malloc(count * sizeof *answers);

    const bool has_memory = map.slots && answers;
    if (has_memory) {
        answer_all(&map, count, answers);
        for (size_t i = 0; i < count; i++) values[i] = answers[i];
    }

    free(map.slots);
    free(answers);
    return has_memory;
}

#ifndef SOLVE_LIBRARY
/* The algorithm ends here. The rest is input and output for the judge: scanf and printf would pass
 * too, but would take most of the running time. */

enum { BLOCK = 1 << 13 };

static char input[BLOCK + 64];     /* One line of the input, or one block of a long line. */
static const char *unread = input; /* Where the last read_integer() stopped. */

/* Unlike fread, fgets returns after each line, so typed input gets its answer on Enter. */
static bool refill(void) {
    if (!fgets(input, BLOCK, stdin)) return false;

    const size_t length = strlen(input);
    if (length > 0 && input[length - 1] == '\n') return true;
    /* A short line with no '\n' is the last one, or else has a NUL byte in it. */
    if (length < BLOCK - 1) return feof(stdin) != 0;

    /* The block is full and may end inside a number, so fetch the rest of its digits. */
    if (scanf("%64[0-9]", input + length) != 1) input[length] = '\0';
    return true;
}

static inline bool is_blank(char character) {
    return character == ' ' || (character >= '\t' && character <= '\r');
}

static inline bool is_digit(char character) {
    return character >= '0' && character <= '9';
}

/* False if what comes next is not an integer that fits in 64 bits. */
static inline bool read_integer(int64_t *value) {
    const char *at = unread;
    while (is_blank(*at)) at++;
    while (*at == '\0') {
        if (!refill()) return false;
        at = input;
        while (is_blank(*at)) at++;
    }

    const char *const start = at;
    if (!is_digit(*at)) {
        if (*at != '-' && *at != '+') return false;
        at++;
        if (!is_digit(*at)) return false;
    }

    /* Taking two digits at a time halves the multiplications that have to wait for one another. */
    uint64_t magnitude = 0;
    for (; is_digit(at[0]) && is_digit(at[1]); at += 2) {
        const int32_t pair = 10 * (at[0] - '0') + (at[1] - '0');
        magnitude = 100 * magnitude + (uint64_t)pair;
    }
    if (is_digit(*at)) {
        magnitude = 10 * magnitude + (uint64_t)(*at - '0');
        at++;
    }
    unread = at;

    /* Up to 18 digits always fit. A longer number is rare, and is left to the C library. */
    if (at - start > 18) {
        errno = 0;
        *value = strtoll(start, NULL, 10);
        return errno == 0;
    }
    *value = *start == '-' ? -(int64_t)magnitude : (int64_t)magnitude;
    return true;
}

/* The three digits of each number below 1000, so that one division gives three digits. */
static char three_digits[1000][3];

static void prepare_input_and_output(void) {
    /* By default the C library asks the system for the input in many small pieces. */
    static char stdin_buffer[1 << 16];
    setvbuf(stdin, stdin_buffer, _IOFBF, sizeof stdin_buffer);

    for (int32_t number = 0; number < 1000; number++) {
        three_digits[number][0] = (char)('0' + number / 100);
        three_digits[number][1] = (char)('0' + number / 10 % 10);
        three_digits[number][2] = (char)('0' + number % 10);
    }
}

/* Writes an answer so that it ends just before `end`, and returns where it starts. Going backwards
 * is easiest, because dividing gives the last digits first. */
static inline char *put_before(char *end, int64_t answer) {
    if (answer == -1) {
        *--end = '1';
        *--end = '-';
        return end;
    }

    uint32_t rest = (uint32_t)answer;
    for (; rest >= 1000; rest /= 1000) {
        end -= 3;
        memcpy(end, three_digits[rest % 1000], 3);
    }

    /* The first group starts past its leading zeros: of "007", only the "7" counts. */
    memcpy(end - 3, three_digits[rest], 3);
    return end - 1 - (rest >= 10) - (rest >= 100);
}

/* An answer takes at most 9 digits and the separator after it. */
enum { BATCH = 1 << 12, ANSWER_WIDTH = 10 };

/* One fwrite for a whole batch of answers is much faster than a printf for each. */
static void write_answers(const int64_t *answers, size_t count, char separator) {
    static char output[BATCH * ANSWER_WIDTH];
    char *const end = output + sizeof output;

    for (size_t first = 0; first < count; first += BATCH) {
        const size_t past_last = first + BATCH < count ? first + BATCH : count;
        char *start = end;
        for (size_t i = past_last; i > first; i--) {
            *--start = separator;
            start = put_before(start, answers[i - 1]);
        }

        if (past_last == count) end[-1] = '\n';
        fwrite(start, 1, (size_t)(end - start), stdout);
    }
}

static bool read_solve_and_write(int64_t *values, size_t count) {
    for (size_t i = 0; i < count; i++) {
        if (!read_integer(&values[i])) return false;
    }
    if (!prev_solve(values, count)) return false;

    write_answers(values, count, ' ');
    return true;
}

int main(void) {
    prepare_input_and_output();

    int64_t count = 0;
    if (!read_integer(&count)) return 1;
    if (count < 1 || count > 100000000) return 1;

    int64_t *const values = (int64_t *)calloc((size_t)count, sizeof *values);
    if (!values) return 1;

    const bool answered = read_solve_and_write(values, (size_t)count);
    free(values);
    return answered ? 0 : 1;
}
#endif
