/* Previous occurrence. For each position i, counted from 1, print the latest earlier position that
 * holds the same value, or -1.
 *
 * Judges: AtCoder ABC378 C "Repeating"; "[AED042] Life Moments" on Porto's Mooshak.
 *   Paste this whole file, as C or as C++.
 * Idea: walk from right to left with a hash map from each value to the position where it was last
 *   met. On meeting the value again at i, that position's answer is i, and i takes its place in the
 *   map. The map stores positions only, since the array has their values.
 * Complexity: O(N) expected time on any input, as the hash is seeded afresh each run. O(N) memory.
 * Tested: on the samples, under the judges' compiler flags, and against a backward scan on random
 *   arrays.
 */
#include <inttypes.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#ifdef SOLVE_LIBRARY
#include "solvers.h"
#endif

/* A slot is 0 when empty. Otherwise its low bits are a position, and the rest are a tag from the
 * key's hash, which tells most other keys apart without a look at the array. */
enum { POSITION_MASK = (1 << 28) - 1, BATCH = 64 };

/* Open addressing with linear probing. */
typedef struct {
    uint32_t *slots;
    size_t capacity;
    const int64_t *keys; /* The key at a position is keys[position - 1]. */
    uint64_t seed;
} Map;

/* An input can be prepared against any fixed hash, but not against the clock and an address. */
static uint64_t fresh_seed(void) {
    const uint64_t now = (uint64_t)time(NULL) << 32 ^ (uint64_t)clock();
    return now * UINT64_C(0x9e3779b97f4a7c15) ^ (uint64_t)(uintptr_t)&now;
}

/* Multiplying carries low bits upward and shifting brings high ones down, so every bit counts. */
static uint64_t hash_of(const Map *map, int64_t key) {
    uint64_t hash = (uint64_t)key ^ map->seed;
    hash = (hash ^ hash >> 32) * UINT64_C(0xbf58476d1ce4e5b9);
    return (hash ^ hash >> 29) * UINT64_C(0x94d049bb133111eb);
}

/* Scales the top half of the hash to the capacity, which is cheaper than a remainder. */
static size_t home_of(const Map *map, uint64_t hash) {
    return (size_t)((hash >> 32) * map->capacity >> 32);
}

/* Maps the key at `position` to it, and returns the position that the key had before, or 0. */
static uint32_t map_exchange(Map *map, uint32_t position, uint64_t hash) {
    const uint32_t tag = (uint32_t)hash & ~(uint32_t)POSITION_MASK;
    size_t slot = home_of(map, hash);
    while (map->slots[slot] != 0) {
        const uint32_t held = map->slots[slot] ^ tag; /* A bare position if the tags agree. */
        if (held <= POSITION_MASK && map->keys[held - 1] == map->keys[position - 1]) break;
        if (++slot == map->capacity) slot = 0;
    }
    const uint32_t before = map->slots[slot] & POSITION_MASK;
    map->slots[slot] = tag | position;
    return before;
}

/* Answers every position whose value occurs earlier. Gives up rather than fill over half of the
 * map; a second call then carries on, because it skips the positions already answered. */
static bool answer_repeats(Map map, int64_t *values, bool *answered, size_t count) {
    memset(map.slots, 0, map.capacity * sizeof *map.slots);
    size_t distinct = 0;
    for (uint32_t position = (uint32_t)count; position > 0;) {
        const size_t batch = position < BATCH ? position : (size_t)BATCH;
        if (2 * (distinct + batch) > map.capacity) return false;

        /* Asking for a batch of slots at once lets their cache misses overlap. */
        uint64_t hashes[BATCH];
        for (size_t i = 0; i < batch; i++) {
            hashes[i] = hash_of(&map, values[position - 1 - i]);
#ifdef __GNUC__
            __builtin_prefetch(&map.slots[home_of(&map, hashes[i])]);
#endif
        }
        for (size_t i = 0; i < batch; i++, position--) {
            if (answered[position - 1]) continue;
            const uint32_t later = map_exchange(&map, position, hashes[i]);
            if (later == 0) {
                distinct++;
            } else {
                values[later - 1] = position;
                answered[later - 1] = true;
            }
        }
    }
    return true;
}

/* Replaces each value with its answer. Needs 1 <= count < 2^28. False when memory runs out. */
bool prev_solve(int64_t *values, size_t count) {
    uint32_t *const slots = (uint32_t *)malloc(2 * count * sizeof *slots);
    bool *const answered = (bool *)calloc(count, sizeof *answered);
    const bool allocated = slots && answered;
    if (allocated) {
        /* A small map stays in the cache, and is enough when values repeat a lot. */
        Map map = {slots, count / 4, values, fresh_seed()};
        while (!answer_repeats(map, values, answered, count)) map.capacity = 2 * count;
        for (size_t i = 0; i < count; i++) values[i] = answered[i] ? values[i] : -1;
    }
    free(slots);
    free(answered);
    return allocated;
}

#ifndef SOLVE_LIBRARY
int main(void) {
    int64_t count = 0;
    if (scanf("%" SCNd64, &count) != 1 || count < 1 || count > 100000000) return 1;
    int64_t *const values = (int64_t *)calloc((size_t)count, sizeof *values);
    bool ok = values != NULL;
    for (int64_t i = 0; ok && i < count; i++) ok = scanf("%" SCNd64, &values[i]) == 1;
    ok = ok && prev_solve(values, (size_t)count);
    for (int64_t i = 0; ok && i < count; i++) {
        printf("%" PRId64 "%c", values[i], i + 1 < count ? ' ' : '\n');
    }
    free(values);
    return ok ? 0 : 1;
}
#endif
