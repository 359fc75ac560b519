/* The least that any solution does: reads all of stdin and writes BYTES bytes.
 * Usage: floor BYTES */
#include <stdio.h>
#include <stdlib.h>

int main(int argc, char **argv) {
    if (argc != 2) return 2;
    static char block[1 << 16];
    while (fread(block, 1, sizeof block, stdin) == sizeof block) continue;
    setvbuf(stdout, NULL, _IONBF, 0);
    for (size_t left = strtoul(argv[1], NULL, 10); left > 0;) {
        const size_t length = left < sizeof block ? left : sizeof block;
        if (fwrite(block, 1, length, stdout) < length) return 1;
        left -= length;
    }
    return 0;
}
