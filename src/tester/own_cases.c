/* Reads the user's own cases. All are read before the first run, so a bad one wastes no time. */
#include <string.h>

#include "allocate.h"
#include "command.h"
#include "files.h"
#include "solved.h"
#include "tester.h"
#include "writer.h"

/* Such as Main, in --test java Main. */
static bool is_plain_word(const char *path) {
    return !strpbrk(path, "./-") && !is_file(path);
}

/* A FILE that is no input is often a word of a COMMAND that was not put in quotes. */
static void advise_on_bad_file(const char *path, Failure *failure) {
    if (strcmp(path, "-") == 0) return;

    if (looks_like_program(path)) {
        *failure = (Failure){0};
        fail(failure, "unexpected argument %s: " ADVICE_ON_QUOTES, in_quotes(path).text);
    } else if (is_folder(path)) {
        advise_on_folder(path, failure);
    } else if (is_plain_word(path)) {
        fail_further(failure, "; " ADVICE_ON_QUOTES);
    }
}

bool load_own_cases(Tester *tester, Failure *failure) {
    tester->trials = allocate(tester->plan.file_count, sizeof *tester->trials);
    tester->trial_count = tester->plan.file_count;

    for (size_t i = 0; i < tester->trial_count; i++) {
        Trial *const trial = &tester->trials[i];
        const char *const path = tester->plan.files[i];

        uint64_t checksum_of_file = 0;
        if (!solved_load(&trial->solved, tester->rules, path, &checksum_of_file, failure)) {
            advise_on_bad_file(path, failure);
            return false;
        }

        trial->source.path = path;
        trial->source.was_tidied = checksum_of_file != checksum_of_input(trial->solved.input);
    }
    return true;
}
