/* Uses 0.7 s of CPU time. */
#include <time.h>

int main(void) {
    while (clock() < CLOCKS_PER_SEC * 7 / 10) continue;
    return 0;
}
