/* Random numbers that are the same on every platform for the same seed. */
#ifndef SOLVE_RANDOM_H
#define SOLVE_RANDOM_H

#include <stddef.h>
#include <stdint.h>

typedef struct {
    uint64_t state;
} Random;

/* A seed that differs from run to run, even within one second. */
uint64_t random_seed(void);

uint64_t random_bits(Random *random);
/* One of 0..count-1. */
size_t random_index(Random *random, size_t count);

/* These include both ends, and need high - low to fit in 63 bits. */
int64_t random_between(Random *random, int64_t low, int64_t high);
void random_fill(Random *random, int64_t *values, size_t count, int64_t low, int64_t high);
/* As random_fill(), with no value twice. The range must hold `count` values. */
void random_distinct(Random *random, int64_t *values, size_t count, int64_t low, int64_t high);

#endif
