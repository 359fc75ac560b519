/* Included ahead of every source of the programs in build/tests/ whose allocations fail on request:
 * the one numbered FAIL_ALLOCATION, and any of over LARGEST_ALLOCATION bytes. */
#ifndef SOLVE_FAILING_ALLOC_H
#define SOLVE_FAILING_ALLOC_H

#include <stdbool.h>
#include <stdlib.h>

bool allocation_fails(size_t bytes);

#define malloc(bytes) (allocation_fails(bytes) ? NULL : malloc(bytes))
#define calloc(count, size) (allocation_fails((count) * (size)) ? NULL : calloc(count, size))
#define realloc(block, bytes) (allocation_fails(bytes) ? NULL : realloc(block, bytes))

#endif
