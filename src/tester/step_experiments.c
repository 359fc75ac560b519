/* Some common mistakes in C and C++ leave no trace for the sanitizers, and the text of a program
 * cannot prove them either. An experiment can: build the file again with a change, and run the
 * rejected input. All that comes of it is a note. There are two kinds of change:
 *
 * - A remedy is a flag that mends one mistake. If the values are now right, that was the cause.
 * - The trap takes the place of freopen, and ends the program that calls it. No judge of ours has
 *   files, so that call is a mistake whatever else is wrong, and it is enough to see it run. */
#include <string.h>

#include "source_tools.h"
#include "tester.h"

typedef struct {
    /* It is tried only on a source that has this word, if any, and one of the others, if any. */
    const char *word;
    Texts other_words;

    const char *flag;
    const char *change; /* In words. */
    const char *advice;
} Experiment;

enum { EXPERIMENTS = 2, ZEROES = EXPERIMENTS - 1 };

static const Experiment experiments[EXPERIMENTS] = {
    {
        .word = "sync_with_stdio",
        .other_words = {"printf", "scanf", "puts", "putc", "gets", "getc", "stdin", "stdout"},
        /* false + 1 is true. A function of our own would not link with -static, as on Windows. */
        .flag = "\"-Dsync_with_stdio(on)=sync_with_stdio(on+1)\"",
        .change = "without sync_with_stdio(false)",
        .advice = "remove that call, or else stop using C's input and output, such as scanf, "
                  "printf and fclose",
    },
    {
        /* Any change can stir the garbage in a variable, and so mend a case by luck. This row comes
         * last, so that the zeroes are still there while the others are told apart. */
        .flag = "-ftrivial-auto-var-init=zero",
        .change = "with all local variables starting as 0",
        .advice = "one of them is never set, so give each variable and array a first value",
    },
};

/* Which of the experiments a build has. */
typedef struct {
    bool trap;
    bool has[EXPERIMENTS];
} Changes;

static size_t count_of(Changes changes) {
    size_t count = 0;
    for (size_t i = 0; i < EXPERIMENTS; i++) {
        if (changes.has[i]) count++;
    }
    return count;
}

typedef struct {
    Tester tester; /* A copy, since these runs are no part of the test. */
    const Trial *rejected;

    size_t builds;
    Verdict mended_verdict; /* Of the last run that mended the case. */
} Lab;

/* The trap */

/* It means nothing to a shell, and a program is unlikely to end with it. */
enum { TRAP_STATUS = 117 };

/* Returns the name of the file to link with the program. A call with no path, or with one such as
 * /dev/stdin, opens the same stream again, which does no harm. */
static Phrase write_trap(const Source *source) {
    const Phrase code =
        phrase("#include <stdio.h>\n"
               "#include <stdlib.h>\n"
               "#include <string.h>\n"
               "FILE *freopen(const char *path, const char *mode, FILE *file) {\n"
               "    if (!path || strncmp(path, \"/dev/std\", 8) == 0) return file;\n"
               "    if (file == stdin || file == stdout) _Exit(%d);\n"
               "    return file;\n"
               "}\n",
               TRAP_STATUS);
    return write_own_file(source, "trap", code.text);
}

static bool has_status_of_trap(const Trial *trial) {
    return trial->run.exit.status == TRAP_STATUS;
}

/* Which experiments */

static bool is_worth_trying(const Source *source, const Experiment *experiment) {
    const char *const text = source->text.bytes;
    if (experiment->other_words[0] && !holds_mark(text, experiment->other_words)) return false;
    if (experiment->word) return strstr(text, experiment->word) != NULL;

    const char *const judges_flags = source->flags.choices[source->flags.chosen];
    return !strstr(judges_flags, experiment->flag);
}

/* sync_with_stdio can keep a program from its input. It may then fail in any way, and what the
 * checks find is only a symptom, such as an index that scanf has never set. */
static bool may_lack_input(const Tester *tester) {
    return !tester->has_printed || strstr(tester->source.text.bytes, "scanf");
}

static Changes changes_to_try(const Tester *tester, const Trial *rejected, const Checks *checks) {
    const bool is_explained = checks->suspects.count > 0 || took_too_much_memory(rejected);
    Changes changes = {0};

    /* On a large input, a late program is most likely just slow. */
    const bool is_late = rejected->outcome.verdict == TIME_LIMIT;
    const bool is_slow = is_late && rejected->origin.count > TINY_COUNT;
    if (!is_slow || took_too_much_memory(rejected)) {
        changes.trap = strstr(tester->source.text.bytes, "freopen") != NULL;
    }
    if (is_slow || rejected->shrinking.is_flaky) return changes;

    for (size_t i = 0; i < EXPERIMENTS; i++) {
        const bool may_show_more = experiments[i].word && may_lack_input(tester);
        if (is_explained && !may_show_more) continue;

        changes.has[i] = is_worth_trying(&tester->source, &experiments[i]);
    }
    return changes;
}

/* One build and its run */

/* False if it fails, or if there is nothing to change. */
static bool build_with(Lab *lab, Changes changes) {
    if (!changes.trap && count_of(changes) == 0) return false;

    const Source *const source = &lab->tester.source;

    Phrase added = changes.trap ? write_trap(source) : NO_PHRASE;
    for (size_t i = 0; i < EXPERIMENTS; i++) {
        if (changes.has[i]) added = phrase("%s %s", added.text, experiments[i].flag);
    }
    if (!builds_changed_program(source, added.text)) return false;

    show_experimenting(lab->builds);
    lab->builds++;
    return true;
}

/* A gcc before 12 and some versions of clang refuse the zeroes, and do so at once. */
static bool build_all_that_can_be(Lab *lab, Changes *changes) {
    if (build_with(lab, *changes)) return true;
    if (!changes->has[ZEROES]) return false;

    changes->has[ZEROES] = false;
    return build_with(lab, *changes);
}

/* Its verdict is NO_VERDICT if the run could not be made. */
static Trial run_again(Lab *lab, const char *command) {
    const Trial *const rejected = lab->rejected;
    Trial again = {.origin = rejected->origin, .solved = rejected->solved};
    lab->tester.command = command;

    /* A second is plenty for a tiny input, and for reaching the trap. */
    const bool may_never_end = rejected->outcome.verdict == TIME_LIMIT;
    const double limit = may_never_end && rejected->time_limit > 1 ? 1 : rejected->time_limit;

    Failure ignored = {0};
    return trial_run_once(&lab->tester, &again, limit, &ignored) ? again : (Trial){0};
}

static bool is_mended(Lab *lab, const Trial *again) {
    const bool mends_values = again->has_right_values && !lab->rejected->has_right_values;
    if (again->outcome.verdict != ACCEPTED && !mends_values) return false;

    lab->mended_verdict = again->outcome.verdict;
    return true;
}

static bool changed_program_mends(Lab *lab) {
    const Trial again = run_again(lab, "./" CHANGED_PROGRAM);
    return is_mended(lab, &again);
}

/* What the runs have shown */

/* A program whose runs differ may pass by chance. So both builds get more runs, for a second. */
static bool is_repeatable(Lab *lab) {
    enum { MOST_ROUNDS = 5 };
    const double deadline = lab->tester.seconds + 1;

    for (size_t round = 0; round < MOST_ROUNDS && lab->tester.seconds < deadline; round++) {
        const Verdict unchanged = run_again(lab, "./" BUILT_PROGRAM).outcome.verdict;
        if (unchanged != lab->rejected->outcome.verdict) return false;
        if (!changed_program_mends(lab)) return false;
    }
    return true;
}

/* Takes back each change in turn, and keeps those that the case cannot do without. */
static Changes needed_changes(Lab *lab, Changes changes) {
    for (size_t i = 0; i < EXPERIMENTS && count_of(changes) > 1; i++) {
        if (!changes.has[i]) continue;

        Changes fewer = changes;
        fewer.has[i] = false;
        if (build_with(lab, fewer) && changed_program_mends(lab)) changes = fewer;
    }
    return changes;
}

static Phrase note_on(Changes changes, Verdict mended_verdict) {
    Phrase changed = NO_PHRASE;
    Phrase advice = NO_PHRASE;

    for (size_t i = 0; i < EXPERIMENTS; i++) {
        if (!changes.has[i]) continue;

        const char *const link = is_empty(&changed) ? "" : " and ";
        changed = phrase("%s%s%s", changed.text, link, experiments[i].change);
        advice = phrase("%s; %s", advice.text, experiments[i].advice);
    }

    const char *const result = mended_verdict == ACCEPTED ? "passes" : "has the right values";
    return phrase("%s this case %s%s", changed.text, result, advice.text);
}

/* `changes` are those of the last build, which has mended the case. */
static Phrase note_on_remedies(Lab *lab, Changes changes) {
    /* The trap skips the calls that it lets through, and that alone may have mended the case. */
    if (changes.trap) {
        changes.trap = false;
        if (!build_with(lab, changes)) return NO_PHRASE;
    }
    if (!is_repeatable(lab)) return NO_PHRASE;

    const Changes needed = needed_changes(lab, changes);
    return note_on(needed, lab->mended_verdict);
}

/* The whole step */

Phrase experiment_on(const Tester *tester, const Trial *rejected, const Checks *checks) {
    if (!can_be_checked(tester->source.language)) return NO_PHRASE;

    /* A build is slow, and most rejections have none of these causes. So all are tried at once. */
    Lab lab = {.tester = *tester, .rejected = rejected};
    Changes all = changes_to_try(tester, rejected, checks);
    if (!build_all_that_can_be(&lab, &all)) return NO_PHRASE;

    const Trial changed = run_again(&lab, "./" CHANGED_PROGRAM);
    const bool is_trapped = has_status_of_trap(&changed) && !has_status_of_trap(rejected);
    if (all.trap && is_trapped) {
        return phrase("your program calls freopen, but the judge has no files; remove each call "
                      "that redirects stdin or stdout");
    }
    return is_mended(&lab, &changed) ? note_on_remedies(&lab, all) : NO_PHRASE;
}
