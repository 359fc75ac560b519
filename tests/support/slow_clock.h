/* Included ahead of every source of build/tests/solve-failing, which then seems to get only one
 * part in SLOWDOWN of the processor, as on a busy machine. */
#ifndef SOLVE_SLOW_CLOCK_H
#define SOLVE_SLOW_CLOCK_H

#include <stdlib.h>
#include <time.h>

static inline clock_t slow_clock(void) {
    const char *const slowdown = getenv("SLOWDOWN");
    return clock() / (slowdown ? (clock_t)strtol(slowdown, NULL, 10) : 1);
}

#define clock() slow_clock()

#endif
