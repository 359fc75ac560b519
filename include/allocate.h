/* Memory. When it runs out the program ends here, so no caller has to check. */
#ifndef SOLVE_ALLOCATE_H
#define SOLVE_ALLOCATE_H

#include <stddef.h>

/* Like calloc and realloc, but they never return NULL. */
void *allocate(size_t count, size_t size);
void *reallocate(void *block, size_t count, size_t size);

/* Prints the message and exits. Call it when a solver reports that memory ran out. */
_Noreturn void exit_out_of_memory(void);

/* Sets the exit status for that, and the file that the message names, which may be NULL. */
void on_out_of_memory(int status, const char *file);

#endif
