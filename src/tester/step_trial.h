/* A trial is an input and its verdict, whether the input was generated, shrunk or read from a
 * FILE. */
#ifndef SOLVE_STEP_TRIAL_H
#define SOLVE_STEP_TRIAL_H

#include "clues_crash.h"
#include "outcome.h"
#include "run.h"

/* The largest input that a report prints. */
enum { MOST_SHOWN = 50 };

/* With no more values than this, even a loop inside a loop takes no time. */
enum { TINY_COUNT = 100 };

/* Where an input came from. */
typedef struct {
    size_t count; /* Its N. */

    /* For a generated one, what else --generate needs to make it again. */
    const Shape *shape; /* NULL for a FILE. */
    uint64_t seed;

    /* For a FILE. */
    const char *path;
    bool was_tidied; /* The program gets other bytes than the file has. */
} Origin;

/* What shrinking found out about a rejection. */
typedef struct {
    bool is_flaky;          /* A second run on the same input got another verdict. */
    bool has_new_input;     /* The input is no longer that of the origin. */
    size_t rejected_prefix; /* If the input stayed too large to show, how many values are enough. */
} Shrinking;

/* How much memory a run took. Far too much is so much that a laptop may not survive many such runs.
 * That can be so even where there is no limit. */
typedef enum { MEMORY_FITS, MEMORY_OVER, MEMORY_FAR_OVER } MemoryUse;

/* Far over a limit is more than twice as much, or more than 512 MB past it. */
static inline uint32_t far_over_mb(uint32_t limit_mb) {
    enum { MOST_LEEWAY_MB = 512 };
    return limit_mb + (limit_mb < MOST_LEEWAY_MB ? limit_mb : MOST_LEEWAY_MB);
}

typedef struct {
    Origin origin;
    size_t number; /* Its place among the cases that were run, from 1. */
    SolvedInput solved;

    double time_limit; /* The limit that it got, which a busy machine stretches. */
    Run run;
    MemoryUse memory_use;

    bool has_right_values;
    bool is_harsh;   /* Whether it was rejected on an input that a judge may have nothing like. */
    Outcome outcome; /* NO_VERDICT until it has been run. */

    size_t output_size;
    /* These two are left empty if it was accepted. */
    Excerpt output;
    uint64_t output_checksum;

    Errors errors;
    Phrase why_not_started; /* Empty if the program did start. */

    Shrinking shrinking;
} Trial;

static inline bool is_rejected(const Trial *trial) {
    return trial->outcome.verdict != NO_VERDICT && trial->outcome.verdict != ACCEPTED;
}

/* Any rejection but a presentation error. That one does not end the test, so that it hides nothing
 * worse. */
static inline bool is_serious(const Trial *trial) {
    return is_rejected(trial) && trial->outcome.verdict != PRESENTATION_ERROR;
}

/* Text on stderr can be a runtime error too, but is no crash. */
static inline bool has_crashed(const Trial *trial) {
    return trial->outcome.verdict == RUNTIME_ERROR && trial->run.exit.status != 0;
}

static inline bool took_too_much_memory(const Trial *trial) {
    return trial->memory_use != MEMORY_FITS;
}

/* No language's runtime takes so much by itself, and no case needs it. */
static inline bool took_much_memory(const Trial *trial) {
    enum { MUCH_KB = 200 * 1024 };
    return trial->run.peak_kb > MUCH_KB;
}

/* Whether the run itself has shown what went wrong, so that no note should guess. */
static inline bool has_known_cause(const Trial *trial) {
    return !is_empty(&trial->errors.error) || took_too_much_memory(trial);
}

#endif
