/* Prints the scripts that --test gives to sh, for shellcheck. */
#include <stdio.h>

#include "../../src/tester/run_scripts.h"

int main(void) {
    return printf("%s%s", outer_script, launcher_script) < 0;
}
