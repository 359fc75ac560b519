#include "failing_alloc.h"

#include <stdint.h>

static uint64_t setting(const char *name) {
    const char *const text = getenv(name);
    return text ? strtoull(text, NULL, 10) : UINT64_MAX;
}

bool allocation_fails(size_t bytes) {
    static uint64_t calls = 0;
    const bool is_its_turn = ++calls == setting("FAIL_ALLOCATION");
    return is_its_turn || bytes > setting("LARGEST_ALLOCATION");
}
