#include "integers.h"

#include <string.h>

#include "allocate.h"

Integers integers_allocate(size_t count) {
    return (Integers){allocate(count + 1, sizeof(int64_t)), count};
}

Integers integers_copy(Integers original) {
    const Integers copy = integers_allocate(original.count);
    memcpy(copy.items, original.items, original.count * sizeof *original.items);
    return copy;
}
