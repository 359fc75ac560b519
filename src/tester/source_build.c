#include "source_build.h"

#include <stdlib.h>
#include <string.h>

#include "allocate.h"
#include "source_checked.h"
#include "source_commands.h"
#include "source_libraries.h"
#include "source_tools.h"
#include "words.h"

/* What has come of the judge's build. What the compiler said is in the source's messages. */
typedef struct {
    Run run;
    bool is_compilers_fault; /* It has failed, and so does that of an empty program. */
    bool has_bad_includes;   /* It has failed, and so do the source's #include lines alone. */
} Build;

/* Running the compiler */

/* Whether a compiler has started, and ended by itself with an error. */
static bool has_failed(Run run, RunSettings settings) {
    return run.exit.status != 0 && run.exit.kind != NEVER_STARTED && !was_stopped(run, settings);
}

/* Whether a compiler that has failed never got as far as judging the source. An empty program
 * cannot show this, as it needs so little memory and space. */
static bool was_cut_short(const Source *source, const Build *build) {
    if (build->run.exit.kind == KILLED || source->messages.names_shortage) return true;
    return is_empty(&source->messages.error) && !build->is_compilers_fault;
}

/* A compiler's words do not tell whose fault they are, but an empty program does. If that fails
 * too, its messages take the place of the source's. Or else the source keeps those that are its
 * own. */
static void compare_with_empty_program(const Source *source, Build *build, Capture *said) {
    Capture of_empty;
    const bool builds_empty = builds_empty_program(source, &of_empty);
    build->is_compilers_fault = build->run.exit.status != 0 && !builds_empty;

    if (build->is_compilers_fault) {
        free(said->bytes);
        *said = of_empty;
    } else {
        remove_common_lines(said, of_empty, PROBE);
        free(of_empty.bytes);
    }
}

static void read_warnings_of_build(Source *source) {
    const Capture said = capture_read_for_search(SCRATCH_ERRORS);
    source->warnings = read_warnings(said, source->names.copy.text, source->text);
    free(said.bytes);
}

/* Adds the judge's build to the line, runs that, and reads what the compiler said. */
static bool run_judges_build(Source *source, CommandLine line, RunSettings settings, Build *build,
                             Failure *failure) {
    add_build(&line, source, (Texts){warning_flags_of(source)}, BUILT_PROGRAM);

    *build = (Build){0};
    if (!run_compiler(&line, settings, &build->run, failure) || !scratch_has_room(failure)) {
        run_close();
        return false;
    }

    read_warnings_of_build(source);
    Capture said = read_what_tool_said(source);
    run_close();

    const bool has_fatal_warning =
        build->run.exit.status == 0 && minds_warnings(source) && said.size > 0;
    if (has_failed(build->run, settings) || has_fatal_warning) {
        compare_with_empty_program(source, build, &said);
    }

    examine_build(said, source->names.own.text, source->text, &source->messages);
    free(said.bytes);
    return true;
}

/* The two builds. A build is most of the wait, so the checked one is made beside the judge's. */

static bool wants_checked_build(const Source *source) {
    const bool was_given_up = source->checked.gap != NULL;
    return can_be_checked(source->language) && !was_given_up;
}

/* Every shell runs the two sides of a pipe at the same time, and gives the status of the second.
 * Nothing flows through this pipe. The two share the ceiling on memory. If they are stopped, the
 * judge's build is made again alone, so together they get only half of the time.
 *
 * ksh93 waits only for the second side, so there the first try may be taken for a failure. */
static bool build_once(Source *source, Build *build, Failure *failure) {
    const RunSettings settings = settings_for_tool(source);

    if (wants_checked_build(source)) {
        CommandLine line = {0};
        add_checked_build(&line, source);
        add_text(&line, " | ");

        RunSettings halved = settings;
        halved.time_limit /= 2;
        if (!run_judges_build(source, line, halved, build, failure)) return false;
        if (!was_stopped(build->run, halved)) return true;

        give_up_checked_build(source);
    }
    return run_judges_build(source, (CommandLine){0}, settings, build, failure);
}

/* Plainer flags, for a compiler that is too old for the judge's */

static bool take_plainer(Flags *flags) {
    if (!has_text(flags->choices, flags->chosen + 1)) return false;

    flags->chosen++;
    return true;
}

static bool chooses_headers(const char *directive) {
    static const Texts names = {"include", "if", "el", "endif"};
    const char *const name = directive + strspn(directive, "# \t");

    for (size_t i = 0; has_text(names, i); i++) {
        if (starts_with(name, names[i])) return true;
    }
    return false;
}

/* The source's #include lines, and the #if, #else and #endif around them. The caller frees it. */
static char *includes_of(Capture text) {
    const char *const blanks_and_byte_order_mark = " \t\xef\xbb\xbf";
    char *const includes = allocate(text.size + 2, 1);
    char *end = includes;

    for (size_t start = 0; start < text.size; start = end_of_line(text, start) + 1) {
        char *const line = copy_of_line(text, start);
        const char *const code = line + strspn(line, blanks_and_byte_order_mark);
        if (code[0] == '#' && chooses_headers(code)) end += sprintf(end, "%s\n", code);
        free(line);
    }
    return includes;
}

/* An error inside a header may come from a #define above it. Or the compiler may be unable to build
 * its own header, as MinGW's gcc 8.1 is with <filesystem> from C++17 on. So the #include lines are
 * compiled alone. The flags change only if that fails, and plainer ones mend it. */
static bool take_flags_for_headers(Source *source, Build *build) {
    const Flags first = source->flags;
    char *const includes = includes_of(source->text);
    build->has_bad_includes = !compiles_by_itself(source, includes);

    bool is_mended = false;
    while (build->has_bad_includes && !is_mended && take_plainer(&source->flags)) {
        is_mended = compiles_by_itself(source, includes);
    }
    free(includes);

    if (!is_mended) source->flags = first;
    return is_mended;
}

/* False if no other flags would help. */
static bool take_better_flags(Source *source, Build *build) {
    if (!has_failed(build->run, settings_for_tool(source))) return false;

    /* An older standard may need less memory, but it could reject a right program as too new. */
    if (was_cut_short(source, build)) return false;

    if (build->is_compilers_fault) return take_plainer(&source->flags);

    const bool may_be_in_header = can_be_checked(source->language) && source->messages.line == 0;
    return may_be_in_header && take_flags_for_headers(source, build);
}

static bool make_judges_build(Source *source, Build *build, Failure *failure) {
    do {
        if (!build_once(source, build, failure)) return false;
    } while (take_better_flags(source, build));
    return true;
}

/* The verdict on a build */

void reject(Source *source, Phrase cause) {
    source->outcome = (Outcome){.verdict = COMPILE_ERROR, .cause = cause};
}

/* What the compiler said would only mislead: it may even ask for a report of a bug of its own. */
static void reject_large_array(Source *source) {
    source->messages = (Messages){0};
    reject(source, phrase("an array in %s is too large", source->names.own.text));
    source->outcome.hint = phrase("an array with a place for every possible value does not fit in "
                                  "a program; keep only the values that occur, as a map does");
}

static Phrase hint_on_error(const Messages *messages, const Build *build) {
    if (messages->include_line > 0 && build->has_bad_includes) {
        return phrase("your #include lines fail even with no other code, so remove or replace the "
                      "one that the error names");
    }
    if (messages->include_line > 0) {
        return phrase("that header compiles by itself, so look at the lines above its #include");
    }
    if (strstr(messages->error.text, "'\\ufeff'")) {
        return phrase("\\ufeff is a byte-order mark; save the file as UTF-8 without one");
    }
    return NO_PHRASE;
}

static void reject_for_error(Source *source, Phrase hint) {
    const Messages *const messages = &source->messages;
    const char *const error = messages->error.text;
    const Phrase code = code_on_line(source->text, messages->line);

    reject(source, phrase("%s%s%s", error, remark_on_encoding(source->language, error),
                          remark_on_look_alike(code.text).text));
    source->outcome.hint = hint;
}

static bool fail_for_shortage(const Source *source, Run run, Failure *failure) {
    fail(failure,
         "%s could not finish, so your file was not judged; the cause may be an array that is too "
         "large, too little memory or disk space, or a broken compiler",
         in_quotes(compiler_of(source)).text);

    if (run.exit.kind == KILLED) return fail_further(failure, ". It was killed");
    return add_what_it_said(&source->messages.error, failure);
}

/* Fails if the build went wrong through no fault of the source. */
static bool judge_build(Source *source, const Build *build, Failure *failure) {
    const Tool *const compiler = &source->language->compiler;
    const Phrase *const error = &source->messages.error;
    const Run run = build->run;

    if (run.was_stopped_for_memory) {
        reject(source,
               phrase("the build was stopped at %s; the usual cause is an array that is too large",
                      megabytes(run.total_kb_at_ceiling).text));
        source->outcome.hint = note_on_ceiling(source->ceiling_mb);
        return true;
    }
    if (run.seconds > BUILD_SECONDS) {
        reject(source, phrase("the build was still running after %g s", (double)BUILD_SECONDS));
        return true;
    }
    if (run.exit.kind == NEVER_STARTED) {
        return fail_for_lack_of(compiler, compiler_of(source), failure);
    }

    if (run.exit.status == 0) {
        if (!minds_warnings(source) || source->messages.size == 0) return true;

        reject_for_error(source, phrase("%s rejects a program for any message from its compiler, "
                                        "which may warn of other things than yours does",
                                        source->test_rules.judge->name));
        return true;
    }

    if (source->messages.is_too_large) {
        reject_large_array(source);
        return true;
    }

    if (was_cut_short(source, build)) return fail_for_shortage(source, run, failure);

    const Phrase lack = missing_library(source, source->messages.whole_error.text);
    if (!is_empty(&lack) && !has_mistyped_header(source)) return fail(failure, "%s", lack.text);

    if (build->is_compilers_fault) {
        fail(failure, "%s does not work here; install a recent version of %s",
             in_quotes(compiler_of(source)).text, compiler->package);
        return add_what_it_said(error, failure);
    }

    reject_for_error(source, hint_on_error(&source->messages, build));
    return true;
}

/* The whole build */

bool build_as(Source *source, const char *stem, Failure *failure) {
    const Language *const language = source->language;
    source->names.copy = phrase("%s%s", stem, ending_of_source(source->path));
    const Capture text = source->text;
    if (!build_folder_write(source->names.copy.text, text.bytes, text.size, failure)) return false;
    if (!language->compiler.arguments) return true;

    const Phrase compiler = words_of_compiler(compiler_of(source));
    if (is_empty(&compiler)) {
        return fail_for_lack_of(&language->compiler, compiler_of(source), failure);
    }

    source->flags = (Flags){.choices = source->rules.build_flags};
    if (!has_text(source->flags.choices, 0)) source->flags.choices = language->default_flags;
    source->outcome = (Outcome){.verdict = NO_VERDICT};

    if (can_be_checked(language)) source->compiler_kind = ask_kind_of_compiler(source);

    Build build;
    if (!make_judges_build(source, &build, failure)) return false;
    source->shown_build = build_to_show(source);

    if (!judge_build(source, &build, failure)) return false;
    if (source->outcome.verdict == COMPILE_ERROR) return true;

    if (wants_checked_build(source)) finish_checked_build(source);
    return true;
}
