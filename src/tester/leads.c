/* A verdict says what happened. A lead is a note that says where to look for the cause. */
#include <inttypes.h>

#include "tester.h"

/* Such as "; the program had 8 MB of stack", or empty if the size is not known. */
static Phrase remark_on_stack(const Machine *machine) {
    if (machine->stack_kb == 0) return NO_PHRASE;
    return phrase("; the program had %s of stack", megabytes(machine->stack_kb).text);
}

static Phrase hint_on_overflow(const Tester *tester, const Language *language) {
    const Around advice = language->advice_on_stack;
    const bool was_given_stack = tester->source.rules.run_flags != NULL;
    if (!advice.before || was_given_stack) {
        return phrase("the stack was full%s", remark_on_stack(&tester->machine).text);
    }

    const char *const in_source = language->advice_on_stack_in_source;
    if (tester->source.language && in_source) return phrase("%s", in_source);

    /* A language's own limit is no use above the real one. */
    const uint32_t size = real_stack_mb(tester) * language->units_for_a_mb;
    return phrase("%s%" PRIu32 "%s", advice.before, size, advice.after);
}

Phrase hint_on_crash(const Tester *tester, const Trial *trial, bool has_right_values) {
    const Exit exited = trial->run.exit;
    if (trial->errors.overflow) return hint_on_overflow(tester, trial->errors.overflow);

    if (exited.kind == BAD_ACCESS) {
        return phrase("the usual causes are an index out of range and a full stack%s",
                      remark_on_stack(&tester->machine).text);
    }

    const bool exited_calmly = !exited.death && is_empty(&trial->errors.error);
    if (exited_calmly && has_right_values) {
        return phrase("the values are right, but a judge treats any exit status other than 0 as a "
                      "crash; in C and C++, end main with return 0");
    }
    return NO_PHRASE;
}
