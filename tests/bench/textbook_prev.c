/* A right solution to prev as a student would write it, with scanf and printf. The benchmark
 * measures what --test adds to the time of such a program. */
#include <inttypes.h>
#include <stdio.h>

enum { SLOTS = 524309 }; /* A prime, and over twice the judge's largest N. */

static int32_t keys[SLOTS];
static int32_t latest[SLOTS]; /* 0 marks an empty slot. */

int main(void) {
    int32_t count = 0;
    if (scanf("%" SCNd32, &count) != 1) return 1;

    for (int32_t position = 1; position <= count; position++) {
        int32_t value = 0;
        if (scanf("%" SCNd32, &value) != 1) return 1;

        size_t slot = (size_t)((uint64_t)value * 1000003 % SLOTS);
        while (latest[slot] != 0 && keys[slot] != value) slot = (slot + 1) % SLOTS;

        printf("%" PRId32 "%c", latest[slot] ? latest[slot] : -1, position < count ? ' ' : '\n');
        keys[slot] = value;
        latest[slot] = position;
    }
    return 0;
}
