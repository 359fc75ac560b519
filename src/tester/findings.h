/* What the trials have shown between them. */
#ifndef SOLVE_FINDINGS_H
#define SOLVE_FINDINGS_H

#include "trial.h"

/* A pointer is NULL where there is no such trial. */
typedef struct {
    const Trial *worst;     /* The failure that gives the test its verdict. */
    const Trial *runner_up; /* The worst failure of the other kind: of layout, or a real one. */
    const Trial *chatter;   /* The trial whose stderr says the most. */

    size_t passed;
    double slowest;
    double longest_limit;
    uint64_t peak_kb;
    bool lacks_final_newline;
} Findings;

Findings gather_findings(const Trial *trials, size_t count);

#endif
