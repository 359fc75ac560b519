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
    const char *flag;
    const char *change; /* In words. */
    const char *advice;
} Remedy;

/* Keeps cin and cout in step with C's stdin and stdout. */
static const Remedy in_step = {
    /* false + 1 is true. A function of our own would not link with -static, as on Windows. */
    .flag = "\"-Dsync_with_stdio(on)=sync_with_stdio(on+1)\"",
    .change = "without sync_with_stdio(false)",
    .advice = "remove that call, or else stop using C's input and output, such as scanf, printf "
              "and fclose",
};

static const Remedy zeroes = {
    .flag = "-ftrivial-auto-var-init=zero",
    .change = "with all local variables starting as 0",
    .advice = "one of them is never set, so give each variable and array a first value",
};

/* Which changes a build has. */
typedef struct {
    bool trap, in_step, zeroes;
} Changes;

static bool has_remedy(Changes changes) {
    return changes.in_step || changes.zeroes;
}

typedef struct {
    Tester tester; /* A copy, since these runs are no part of the test. */
    const Trial *rejected;

    size_t builds;          /* Those that have worked. */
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

/* Which changes to try. The source's text only rules some out: a note always comes from a run. */

static bool mentions(const Source *source, const char *name) {
    return strstr(source->text.bytes, name) != NULL;
}

static bool may_be_out_of_step(const Source *source) {
    static const Texts names_of_c_io = {"printf", "scanf", "puts",  "putc",
                                        "gets",   "getc",  "stdin", "stdout"};
    return mentions(source, "sync_with_stdio") && holds_mark(source->text.bytes, names_of_c_io);
}

/* sync_with_stdio can keep a program from its input. It may then fail in any way, and what the
 * checks find is only a symptom, such as an index that scanf has never set. */
static bool may_lack_input(const Tester *tester) {
    return !tester->has_printed || mentions(&tester->source, "scanf");
}

static bool has_zeroes_already(const Source *source) {
    return strstr(source->flags.choices[source->flags.chosen], zeroes.flag) != NULL;
}

static Changes changes_to_try(const Tester *tester, const Trial *rejected, const Checks *checks) {
    const Source *const source = &tester->source;
    Changes changes = {0};

    /* On a large input, a late program is most likely just slow. */
    const bool is_late = rejected->outcome.verdict == TIME_LIMIT;
    const bool is_slow = is_late && rejected->origin.count > TINY_COUNT;
    if (!is_slow || took_too_much_memory(rejected)) changes.trap = mentions(source, "freopen");
    if (is_slow || rejected->shrinking.is_flaky) return changes;

    const bool is_explained = checks->suspects.count > 0 || took_too_much_memory(rejected);
    if (!is_explained || may_lack_input(tester)) changes.in_step = may_be_out_of_step(source);
    if (!is_explained) changes.zeroes = !has_zeroes_already(source);
    return changes;
}

/* One build and its run */

/* False if it fails, or if there is nothing to change. */
static bool build_with(Lab *lab, Changes changes) {
    if (!changes.trap && !has_remedy(changes)) return false;

    const Source *const source = &lab->tester.source;
    const Phrase trap_file = changes.trap ? write_trap(source) : NO_PHRASE;
    const Phrase added = phrase("%s %s %s", trap_file.text, changes.in_step ? in_step.flag : "",
                                changes.zeroes ? zeroes.flag : "");
    if (!builds_changed_program(source, added.text)) return false;

    show_experimenting(lab->builds);
    lab->builds++;
    return true;
}

/* A gcc before 12 and some versions of clang refuse the zeroes, and do so at once. */
static bool build_all_that_can_be(Lab *lab, Changes *changes) {
    if (build_with(lab, *changes)) return true;
    if (!changes->zeroes) return false;

    changes->zeroes = false;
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

/* Which remedy has mended the case */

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

static bool is_enough(Lab *lab, Changes changes) {
    return build_with(lab, changes) && changed_program_mends(lab);
}

/* Any change can stir the garbage in a variable, and so mend a case by luck. So the zeroes, which
 * leave no garbage, are the first to be tried alone. */
static Changes needed_remedies(Lab *lab, Changes changes) {
    if (!changes.in_step || !changes.zeroes) return changes;

    const Changes only_zeroes = {.zeroes = true};
    if (is_enough(lab, only_zeroes)) return only_zeroes;

    const Changes only_in_step = {.in_step = true};
    return is_enough(lab, only_in_step) ? only_in_step : changes;
}

static Phrase note_on(Changes needed, Verdict mended_verdict) {
    const char *const result = mended_verdict == ACCEPTED ? "passes" : "has the right values";

    if (needed.in_step && needed.zeroes) {
        return phrase("%s and %s this case %s; %s; %s", in_step.change, zeroes.change, result,
                      in_step.advice, zeroes.advice);
    }

    const Remedy *const remedy = needed.in_step ? &in_step : &zeroes;
    return phrase("%s this case %s; %s", remedy->change, result, remedy->advice);
}

/* `changes` are those of the last build, which has mended the case. */
static Phrase note_on_remedies(Lab *lab, Changes changes) {
    /* The trap skips the calls that it lets through, and that alone may have mended the case. */
    if (changes.trap) {
        changes.trap = false;
        if (!build_with(lab, changes)) return NO_PHRASE;
    }
    if (!is_repeatable(lab)) return NO_PHRASE;

    const Changes needed = needed_remedies(lab, changes);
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
