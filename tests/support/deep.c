/* Uses 16 MB of stack, which is twice what a shell gives by default. */
#include <stddef.h>

int main(void) {
    volatile char local[16000000];
    for (size_t end = sizeof local; end > 0; end -= 1000) local[end - 1] = 0;
    return local[sizeof local - 1];
}
