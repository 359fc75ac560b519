/* The three solvers. Each file under src/ describes its problem and its method.
 * All need 1 <= count <= MAX_COUNT, and write their answers over the values. */
#ifndef SOLVE_SOLVERS_H
#define SOLVE_SOLVERS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Takes a count below 2^28, which is over twice MAX_COUNT. False when memory runs out. */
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
