/* Uses 80 MB of memory. */
#include <stddef.h>

static volatile char block[80 << 20];

int main(void) {
    for (size_t at = 0; at < sizeof block; at += 1024) block[at] = 0;
    return block[0];
}
