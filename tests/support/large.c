/* Uses 80 MB of memory. With any argument, it then never ends. */
#include <stddef.h>

static volatile char block[80 << 20];

int main(int argc, char **argv) {
    (void)argv;
    for (size_t at = 0; at < sizeof block; at += 1024) block[at] = 0;

    if (argc == 1) return block[0];
    for (;;) block[0] = 0;
}
