#include "failing_alloc.h"

#include <stdint.h>

static uint64_t setting(const char *name) {
    const char *const text = getenv(name);
    return text ? strtoull(text, NULL, 10) : UINT64_MAX;
}

bool allocation_fails(size_t bytes) {
    static uint64_t calls = 0;
    return ++calls == setting("FAIL_ALLOCATION") || bytes > setting("LARGEST_ALLOCATION");
}
