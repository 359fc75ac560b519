#include "seen.h"

#include "checksum.h"

bool seen_add(Seen *seen, Integers input) {
    uint64_t checksum = checksum_add(0, input.count);
    for (size_t i = 0; i < input.count; i++) {
        checksum = checksum_add(checksum, (uint64_t)input.items[i]);
    }

    for (size_t i = 0; i < seen->count; i++) {
        if (seen->checksums[i] == checksum) return false;
    }

    if (seen->count < MOST_SEEN) seen->checksums[seen->count++] = checksum;
    return true;
}
