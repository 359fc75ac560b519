/* Wall-clock time, and how far it can be trusted. */
#ifndef SOLVE_TIMING_H
#define SOLVE_TIMING_H

/* In seconds, from some fixed moment. */
double wall_clock(void);

/* How many times longer work takes right now than on an idle machine: 1 to 10, in whole tenths. */
double measure_slowdown(void);

#endif
