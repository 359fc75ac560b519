#include "problems.h"

#define main unused_main
#include "../../src/main.c"

const Problem *const *const all_problems = problems;
