#define _POSIX_C_SOURCE 200809L

#include "compare_readers.h"

#include <stdlib.h>
#include <string.h>

#include "naive_reader.h"
#include "reader.h"

Comparison compare_readers(const void *bytes, size_t length, bool allow_negative) {
    FILE *const file = fmemopen((void *)bytes, length, "rb");
    if (!file) abort();
    Text text;
    text_start(&text, file, FORGIVE_ALL, NULL);
    Comparison real = {0};
    Failure failure = {0};
    const bool read = read_input(&text, allow_negative, &real.values, &failure);
    real.accepted = text_close(&text, &failure) && read;

    const NaiveReading naive = naive_read(bytes, length, allow_negative);
    const size_t count = naive.values.count;
    real.agree = real.accepted == naive.accepted && real.values.count == count &&
                 (count == 0 ||
                  memcmp(real.values.items, naive.values.items, count * sizeof(int64_t)) == 0) &&
                 /* An earlier fault may stop the real reader before it meets broken UTF-16. */
                 (real.accepted || naive.line == 0 || failure.line == naive.line);
    free(naive.values.items);
    return real;
}
