#include "timing.h"

#include <stdint.h>
#include <time.h>

static const double sample_seconds = 0.2;
static const double greatest_slowdown = 10;

/* A C library with no timespec_get is an old one on Windows, whose clock() is wall-clock time. */
double wall_clock(void) {
#ifdef TIME_UTC
    struct timespec now;
    if (timespec_get(&now, TIME_UTC)) return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
#endif
    return (double)clock() / CLOCKS_PER_SEC;
}

/* Keeps the processor busy for a moment, and sees how much of that moment we were given. */
double measure_slowdown(void) {
    const double start = wall_clock();
    const clock_t first_tick = clock();
    while (wall_clock() - start < sample_seconds) continue;

    const double waited = wall_clock() - start;
    const double worked = (double)(clock() - first_tick) / CLOCKS_PER_SEC;
    if (waited <= worked) return 1;
    if (waited >= greatest_slowdown * worked) return greatest_slowdown;

    const int32_t tenths = (int32_t)(10 * waited / worked);
    return tenths / 10.0;
}
