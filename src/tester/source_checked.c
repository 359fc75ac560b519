#include "source_checked.h"

#include <stdlib.h>

#include "source_tools.h"

#define LOG_FILE "checked.log"

/* AddressSanitizer and UBSan. AddressSanitizer also fills the first 4 KB of a malloc with a
 * pattern. */
#define SANITIZERS "-fsanitize=address,undefined"

/* The same for each local variable, so that one that is never set changes the answer. */
#define PATTERN "-ftrivial-auto-var-init=pattern"

/* This needs no library. It stops the program at a bad index, but cannot name the line. */
#define BOUNDS "-fsanitize=bounds -fsanitize-undefined-trap-on-error"

/* A program may close stderr or send it to a file, and the sanitizers' reports would go with it. So
 * this is linked with the program. It makes a copy of stderr at the start, and puts that back in
 * the two functions that the sanitizers call before a report. Their log_path would be simpler, but
 * the UBSan of gcc does not obey it.
 *
 * This file is linked first, so its constructor runs before those of the program's globals. A
 * priority would say that more plainly, but gcc on a Mac refuses one. */
static const char stderr_keeper[] =
    "#ifdef __cplusplus\n"
    "extern \"C\" {\n"
    "#endif\n"
    "int dup2(int from, int to);\n"
    "enum { STDERR = 2, COPY = 99 };\n"
    "__attribute__((constructor)) static void keep(void) { dup2(STDERR, COPY); }\n"
    "void __asan_on_error(void) { dup2(COPY, STDERR); }\n"
    "void __ubsan_on_report(void) { dup2(COPY, STDERR); }\n"
    "#ifdef __cplusplus\n"
    "}\n"
    "#endif\n";

#define NOT_RUN "the sanitizers did not run, because "

static const char lacks_pattern[] = "the check for variables that are never set did not run, "
                                    "because the build with it failed";
static const char lacks_sanitizers[] =
    NOT_RUN "the build with them failed; only simpler checks were made";

typedef struct {
    const char *flags; /* NULL ends the list. */
    bool has_sanitizers;
    const char *gap;
} Choice;

/* The best first. MinGW has no sanitizers, and gcc has the pattern from version 12. */
static const Choice choices[] = {
    {SANITIZERS " " PATTERN, true, NULL},
    {SANITIZERS, true, lacks_pattern},
    {BOUNDS " " PATTERN, false, lacks_sanitizers},
    {BOUNDS, false, lacks_sanitizers},
    {PATTERN, false, lacks_sanitizers},
    {"", false, lacks_sanitizers},
    {0},
};

/* Without optimising, its lines are exact and it is quick to make. Where a warning would fail the
 * judge's build, this one is asked for the warnings instead. */
static void add_try(CommandLine *line, const Source *source, const Choice *choice) {
    const Language *const language = source->language;
    const char *const warnings = minds_warnings(source) ? language->warning_flags : "-w";
    const Phrase keeper =
        choice->has_sanitizers ? write_own_file(source, "keep-stderr", stderr_keeper) : NO_PHRASE;
    const Texts flags = {warnings, "-O0 -g1", choice->flags, language->checking_flags, keeper.text};

    add_build(line, source, flags, CHECKED_PROGRAM);
    add_text(line, " >" LOG_FILE " 2>&1");
}

void add_checked_build(CommandLine *line, const Source *source) {
    add_try(line, source, &choices[0]);
}

static void do_without(Source *source, const char *gap) {
    source->checked = (CheckedBuild){.is_made = false, .gap = gap};
}

void give_up_checked_build(Source *source) {
    do_without(source, NOT_RUN "the build with them took too much time or memory");
}

/* False if it was stopped. */
static bool try_again(const Source *source, const Choice *choice) {
    CommandLine line = {0};
    add_try(&line, source, choice);

    Run run;
    Failure ignored = {0};
    const RunSettings settings = settings_for_tool(source);
    const bool has_run = run_compiler(&line, settings, &run, &ignored);
    run_close();
    return has_run && !was_stopped(run, settings);
}

/* True if the last try has settled the matter, so that plainer flags would be of no use. */
static bool examine_try(Source *source, const Choice *choice) {
    const Capture said = build_folder_read(LOG_FILE);
    prepare_for_search(said);
    if (minds_warnings(source)) {
        source->warnings = read_warnings(said, source->names.copy.text, source->text);
    }
    const bool is_source_at_fault = misses_own_definition(said);
    free(said.bytes);

    if (build_folder_has(CHECKED_PROGRAM)) {
        source->checked = (CheckedBuild){true, choice->has_sanitizers, choice->gap};
        return true;
    }

    /* The usual cause is a `static const` member that is given to std::max, but never defined. */
    if (is_source_at_fault) do_without(source, NOT_RUN "your file links only when it is optimised");
    return is_source_at_fault;
}

void finish_checked_build(Source *source) {
    for (const Choice *choice = choices; choice->flags; choice++) {
        if (choice != choices && !try_again(source, choice)) {
            give_up_checked_build(source);
            return;
        }
        if (examine_try(source, choice)) return;
    }
    do_without(source, NOT_RUN "the build with them failed");
}
