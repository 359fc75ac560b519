#include "printable.h"

#include <string.h>

#include "naive_reader.h"

bool is_printable(const char *string) {
    for (const uint8_t *at = (const uint8_t *)string; *at;) {
        const int32_t code = naive_next_utf8(&at, at + strlen((const char *)at));
        if (code < ' ' || (code >= 0x7f && code <= 0x9f) || code == 0x61c || code == 0xfeff ||
            (code >= 0x200b && code <= 0x200f) || (code >= 0x2028 && code <= 0x202e) ||
            (code >= 0x2060 && code <= 0x206f)) {
            return false;
        }
    }
    return true;
}
