#include "findings.h"

/* A judge is sure to meet an ordinary failure, even one of layout, but may never meet a harsh one.
 * So any ordinary failure ranks above any harsh one. */
static int32_t rank_of(const Trial *trial) {
    if (!trial || !has_failed(trial)) return 0;
    if (trial->is_harsh) return is_real_failure(trial) ? 2 : 1;
    return is_real_failure(trial) ? 4 : 3;
}

/* Of two with the same rank, the earlier one stays. Either may be NULL. */
static const Trial *worse_of(const Trial *earlier, const Trial *later) {
    return rank_of(later) > rank_of(earlier) ? later : earlier;
}

/* An error, such as a sanitizer's, is worth more than a debugging line. */
static bool says_more(const Trial *trial, const Trial *chatter) {
    if (trial->errors.size == 0) return false;
    if (!chatter) return true;
    return is_empty(&chatter->errors.error) && !is_empty(&trial->errors.error);
}

static void add_measurements(Findings *findings, const Trial *trial) {
    if (trial->run.seconds > findings->slowest) findings->slowest = trial->run.seconds;
    if (trial->time_limit > findings->longest_limit) findings->longest_limit = trial->time_limit;
    if (trial->peak_kb > findings->peak_kb) findings->peak_kb = trial->peak_kb;
}

Findings gather_findings(const Trial *trials, size_t count) {
    Findings findings = {0};
    const Trial *real_failure = NULL;
    const Trial *layout_fault = NULL;

    for (const Trial *trial = trials; trial < trials + count; trial++) {
        if (is_real_failure(trial)) {
            real_failure = worse_of(real_failure, trial);
        } else {
            layout_fault = worse_of(layout_fault, trial);
        }

        if (trial->outcome.verdict == ACCEPTED) findings.passed++;
        if (trial->outcome.lacks_final_newline) findings.lacks_final_newline = true;
        if (says_more(trial, findings.chatter)) findings.chatter = trial;
        add_measurements(&findings, trial);
    }

    findings.worst = worse_of(real_failure, layout_fault);
    findings.runner_up = findings.worst == real_failure ? layout_fault : real_failure;
    return findings;
}
