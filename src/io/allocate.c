#include "allocate.h"

#include <stdlib.h>

#include "failure.h"

static int exit_status = EXIT_FAILURE;
static const char *file_to_name = NULL;

void on_out_of_memory(int status, const char *file) {
    exit_status = status;
    file_to_name = file;
}

_Noreturn void exit_out_of_memory(void) {
    const Failure failure = {.file = file_to_name, .cause = "out of memory"};
    failure_print(&failure);
    exit(exit_status);
}

void *allocate(size_t count, size_t size) {
    void *const block = calloc(count, size);
    if (!block) exit_out_of_memory();
    return block;
}

void *reallocate(void *block, size_t count, size_t size) {
    void *const resized = realloc(block, count * size);
    if (!resized) exit_out_of_memory();
    return resized;
}
