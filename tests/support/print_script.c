/* Prints a script that --test gives to sh, for shellcheck. Usage: print_script outer|launcher */
#include <stdio.h>
#include <string.h>

#include "../../src/tester/run_scripts.h"

int main(int argc, char **argv) {
    if (argc != 2) return 2;
    return fputs(strcmp(argv[1], "outer") == 0 ? outer_script : launcher_script, stdout) < 0;
}
