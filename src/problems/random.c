#include "random.h"

#include <time.h>

/* The SplitMix64 generator. */
uint64_t random_bits(Random *random) {
    random->state += UINT64_C(0x9e3779b97f4a7c15);

    uint64_t bits = random->state;
    bits = (bits ^ (bits >> 30)) * UINT64_C(0xbf58476d1ce4e5b9);
    bits = (bits ^ (bits >> 27)) * UINT64_C(0x94d049bb133111eb);
    return bits ^ (bits >> 31);
}

static uint64_t fine_time(void) {
#ifdef TIME_UTC
    struct timespec now;
    if (timespec_get(&now, TIME_UTC)) return (uint64_t)now.tv_nsec;
#endif
    /* Without a fine clock, the number of calls until the coarse one ticks stands in for it. */
    const clock_t start = clock();
    uint64_t calls = 0;
    while (start != (clock_t)-1 && clock() == start) calls++;
    return calls;
}

uint64_t random_seed(void) {
    Random random = {((uint64_t)time(NULL) << 32) ^ fine_time()};
    return random_bits(&random) ^ (uint64_t)(uintptr_t)&random;
}

int64_t random_between(Random *random, int64_t low, int64_t high) {
    return low + (int64_t)(random_bits(random) % ((uint64_t)(high - low) + 1));
}

size_t random_index(Random *random, size_t count) {
    return (size_t)random_between(random, 0, (int64_t)count - 1);
}

void random_fill(Random *random, int64_t *values, size_t count, int64_t low, int64_t high) {
    for (size_t i = 0; i < count; i++) values[i] = random_between(random, low, high);
}

/* Draws one value from each of `count` equal stretches of the range, shuffling as it goes. */
void random_distinct(Random *random, int64_t *values, size_t count, int64_t low, int64_t high) {
    const int64_t stretch = (high - low + 1) / (int64_t)count;

    for (size_t i = 0; i < count; i++) {
        const size_t place = random_index(random, i + 1);
        if (place < i) values[i] = values[place];

        const int64_t start = low + (int64_t)i * stretch;
        values[place] = random_between(random, start, start + stretch - 1);
    }
}
