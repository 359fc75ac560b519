/* The three solvers. Each one's file in src/ describes its problem and its method.
 * All of them take from 1 to 100,000,000 values, and write their answers over the values. */
#ifndef SOLVE_SOLVERS_H
#define SOLVE_SOLVERS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* This one can take more: any count below 2^28. False when memory runs out. */
bool prev_solve(int64_t *values, size_t count);

/* No value is negative, and there is room for count + 1 answers. False when memory runs out. */
bool mex_solve(int64_t *values, size_t count, bool true_minimum);

/* src/inverse.c repeats these two types for when it stands alone. */
typedef enum {
    INVERSE_SOLVED,
    INVERSE_NO_MEMORY,
    INVERSE_REPEAT, /* The key in `slot` is in `other_slot` too. */
    INVERSE_GAP,    /* Its probe path crosses `other_slot`, which is empty. */
    INVERSE_CYCLE,  /* It and the key in `other_slot` each need the other to go in first. */
} InverseStatus;

typedef struct {
    InverseStatus status;
    size_t key_count, slot, other_slot;
} InverseResult;

/* Puts the `key_count` keys at the start of the table, or fails and leaves it as it was. */
InverseResult inverse_solve(int64_t *table, size_t size);

#endif
