#include "judge.h"

#include <string.h>

bool judge_leaves_out(const Judge *judge, const char *shape_name) {
    for (size_t i = 0; i < MOST_UNTESTED_SHAPES; i++) {
        const char *const untested = judge->untested_shapes[i];
        if (untested && strcmp(untested, shape_name) == 0) return true;
    }
    return false;
}
