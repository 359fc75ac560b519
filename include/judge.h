/* A judge is a site that people submit to. Each problem lists its judges, a row each. */
#ifndef SOLVE_JUDGE_H
#define SOLVE_JUDGE_H

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

enum { MOST_UNTESTED_SHAPES = 4 };

typedef struct {
    const char *option_value; /* What follows --judge, in lower case. */
    const char *name;
    const char *caveat;      /* Why its real rules may differ from these, or NULL. */
    const char *form_option; /* The form of answer that it wants, or NULL for the default. */

    double seconds;
    const char *note_on_time; /* What else to say when a program is too slow, or NULL. */
    uint32_t memory_mb;
    uint32_t stack_mb;

    bool takes_any_layout;
    bool rejects_stderr;
    const char *untested_shapes[MOST_UNTESTED_SHAPES]; /* Kinds of input that it never gives. */
} Judge;

/* The option of the form that the judge wants, which is "" for the default. */
static inline const char *form_option_of(const Judge *judge) {
    return judge->form_option ? judge->form_option : "";
}

/* Whether the judge is known not to give inputs of the shape with this name. */
static inline bool judge_leaves_out(const Judge *judge, const char *shape_name) {
    for (size_t i = 0; i < MOST_UNTESTED_SHAPES; i++) {
        const char *const untested = judge->untested_shapes[i];
        if (untested && strcmp(untested, shape_name) == 0) return true;
    }
    return false;
}

#endif
