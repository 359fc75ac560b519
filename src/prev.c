/* Previous occurrence. For each position i, counted from 1, print the latest earlier position that
 * holds the same value, or -1.
 *
 * Judges: AtCoder ABC378 C "Repeating"; "[AED042] Life Moments" on Porto's Mooshak.
 *   Paste this whole file, as C or as C++.
 * Idea: walk from left to right with a hash map from each value to its latest position. Look the
 *   value up, answer with what the map holds, and store the current position in its place.
 * Complexity: O(N) expected time on any input, as the hash is seeded afresh each run. O(N) memory.
 * Tested: on the samples, under the judges' compiler flags, and against a backward scan on random
 *   arrays.
 */
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#ifdef SOLVE_LIBRARY
#include "solvers.h"
#endif

enum { NOT_SEEN = -1, LOOKAHEAD = 16 };

/* A hash map with open addressing and linear probing. A slot holds a position, or NOT_SEEN while it
 * is empty. It needs no copy of its key, which is the value at that position. */
typedef struct {
    int32_t *slots;
    size_t capacity;
    const int64_t *values;
    uint64_t seed;
} Map;

/* An input can be prepared against any fixed hash, but not against the clock and an address. */
static uint64_t fresh_seed(void) {
    const uint64_t now = ((uint64_t)time(NULL) << 32) ^ (uint64_t)clock();
    return (now * UINT64_C(0x9e3779b97f4a7c15)) ^ (uint64_t)(uintptr_t)&now;
}

/* With two slots for each value, the map is never over half full, so probe paths stay short. */
static Map map_create(const int64_t *values, size_t count) {
    const size_t capacity = 2 * count;
    const Map map = {(int32_t *)malloc(capacity * sizeof(int32_t)), capacity, values, fresh_seed()};
    for (size_t slot = 0; map.slots && slot < capacity; slot++) map.slots[slot] = NOT_SEEN;
    return map;
}

/* A key's home is the slot where the search for it starts. */
static size_t home_of(const Map *map, int64_t key) {
    /* Multiplying carries low bits upward and shifting brings high ones down, so all bits count. */
    uint64_t hash = (uint64_t)key ^ map->seed;
    hash = (hash ^ (hash >> 32)) * UINT64_C(0xbf58476d1ce4e5b9);
    hash = (hash ^ (hash >> 29)) * UINT64_C(0x94d049bb133111eb);
    /* The top 32 bits, as a fraction of 2^32, times the capacity: a slot with no slow division. */
    return (size_t)(((hash >> 32) * map->capacity) >> 32);
}

static inline int64_t key_in(const Map *map, size_t slot) {
    const int32_t position = map->slots[slot];
    return map->values[position - 1];
}

/* The slot that holds the key's position, or else the empty slot where it belongs. */
static size_t map_find(const Map *map, int64_t key, size_t home) {
    size_t slot = home;
    while (map->slots[slot] != NOT_SEEN && key_in(map, slot) != key) {
        if (++slot == map->capacity) slot = 0;
    }
    return slot;
}

/* A speed-up that is safe to skip: it changes no answer. With all the homes known in advance, the
 * processor can be asked to fetch a slot from memory a little before its turn comes. */
#ifdef __GNUC__
#define PREFETCH(address) __builtin_prefetch(address)
#else
#define PREFETCH(address) (void)(address)
#endif

static void answer_all(const Map *map, size_t count, int32_t *answers) {
    int32_t *const homes = answers; /* Each home is used up just before its answer replaces it. */
    for (size_t i = 0; i < count; i++) homes[i] = (int32_t)home_of(map, map->values[i]);

    for (size_t i = 0; i < count; i++) {
        if (i + LOOKAHEAD < count) PREFETCH(&map->slots[homes[i + LOOKAHEAD]]); /* The speed-up. */

        const size_t slot = map_find(map, map->values[i], (size_t)homes[i]); /* Look up. */
        answers[i] = map->slots[slot];                                       /* Answer. */
        map->slots[slot] = (int32_t)i + 1;                                   /* Store. */
    }
}

/* Replaces each value with its answer. Needs 1 <= count < 2^28. False when memory runs out. */
bool prev_solve(int64_t *values, size_t count) {
    const Map map = map_create(values, count);
    /* The map reads its keys from `values`, so the answers wait here until it is done. */
    int32_t *const answers = (int32_t *)malloc(count * sizeof *answers);
    const bool allocated = map.slots && answers;
    if (allocated) {
        answer_all(&map, count, answers);
        for (size_t i = 0; i < count; i++) values[i] = answers[i];
    }
    free(map.slots);
    free(answers);
    return allocated;
}

#ifndef SOLVE_LIBRARY
/* The algorithm ends here. The rest is input and output for the judge: scanf and printf would pass
 * too, but would take most of the running time. */

static char input[1 << 16], output[1 << 16];
static const char *next = input; /* The next character to read, which is '\0' at the end. */
static size_t output_length = 0;

/* Unlike fread, fgets returns after each line, so typed input gets its answer on Enter. */
static void refill(void) {
    if (fgets(input, sizeof input, stdin)) next = input;
}

/* fgets puts a '\0' after a line, or where `input` is full. Any other '\0' ends the input. */
static inline void advance(void) {
    const char passed = *next++;
    if (*next == '\0' && (passed == '\n' || next == input + sizeof input - 1)) refill();
}

static bool read_integer(int64_t *value) {
    while (*next == ' ' || (*next >= '\t' && *next <= '\r')) advance();
    const bool negative = *next == '-';
    if (negative || *next == '+') advance();
    if (*next < '0' || *next > '9') return false;
    uint64_t magnitude = 0;
    for (; *next >= '0' && *next <= '9'; advance()) {
        if (magnitude > INT64_MAX / 10) return false;
        magnitude = 10 * magnitude + (uint64_t)(*next - '0');
    }
    *value = (int64_t)(negative ? 0 - magnitude : magnitude);
    return magnitude <= (negative ? (uint64_t)INT64_MAX + 1 : (uint64_t)INT64_MAX);
}

static void flush_output(void) {
    fwrite(output, 1, output_length, stdout);
    output_length = 0;
}

static void write_integer(int32_t value, char separator) {
    char digits[10]; /* The last digit comes first. */
    size_t count = 0;
    for (uint32_t rest = (uint32_t)abs(value); rest > 0 || count == 0; rest /= 10) {
        digits[count++] = (char)('0' + rest % 10);
    }
    if (output_length + count + 2 > sizeof output) flush_output();
    if (value < 0) output[output_length++] = '-';
    while (count > 0) output[output_length++] = digits[--count];
    output[output_length++] = separator;
}

int main(void) {
    refill();
    int64_t count = 0;
    if (!read_integer(&count) || count < 1 || count > 100000000) return 1;
    int64_t *const values = (int64_t *)calloc((size_t)count, sizeof *values);
    bool ok = values != NULL;
    for (int64_t i = 0; ok && i < count; i++) ok = read_integer(&values[i]);
    ok = ok && prev_solve(values, (size_t)count);
    for (int64_t i = 0; ok && i < count; i++) {
        write_integer((int32_t)values[i], i + 1 < count ? ' ' : '\n');
    }
    flush_output();
    free(values);
    return ok ? 0 : 1;
}
#endif
