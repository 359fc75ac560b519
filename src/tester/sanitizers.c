/* Looks for the line behind a wrong answer or a crash in C or C++. The source is built once more
 * with the sanitizers, which check each access to memory and each sum as the program runs. */
#include <stdlib.h>
#include <string.h>

#include "build.h"

/* A program is several times slower with the sanitizers. */
static const double time_limit = 10;

/* Without optimising, the lines are exact and the build is quick. The two macros make the library
 * check an index such as v[i]: one is for that of gcc, and one for that of clang. */
static const char flags[] = " -O0 -w -g -fsanitize=address,undefined -D_GLIBCXX_ASSERTIONS"
                            " -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_EXTENSIVE";

/* A line that reports a mistake has one of these marks. Its words start `skipped` bytes in. */
static const struct {
    const char *mark;
    size_t skipped;
} reports[] = {
    {": runtime error: ", sizeof ": runtime error: " - 1},
    {"ERROR: AddressSanitizer: ", sizeof "ERROR: AddressSanitizer: " - 1},
    {": Assertion ", sizeof ": " - 1},
    {"terminate called ", 0},
};

/* What the line says is wrong, without the addresses that follow. Empty if it is no report. */
static Phrase words_of_report(const char *line) {
    for (size_t i = 0; i < sizeof reports / sizeof *reports; i++) {
        const char *const mark = strstr(line, reports[i].mark);
        if (!mark) continue;

        Phrase words = printable(mark + reports[i].skipped);
        char *const registers = strstr(words.text, " (pc ");
        if (registers) *registers = '\0';
        char *const address = strstr(words.text, " on address ");
        if (address) *address = '\0';
        return words;
    }
    return NO_PHRASE;
}

/* Each report is followed by the calls that led to it, so the next place in the user's file is its
 * own. This cuts `said` into lines as it goes. */
static void collect_suspects(const Source *source, Capture said, const Trial *rejected,
                             Suspects *suspects) {
    size_t start = 0;
    while (start < said.size && suspects->count < MOST_SUSPECTS) {
        const size_t end = end_of_line(said, start);
        said.bytes[end] = '\0';
        const Phrase words = words_of_report(said.bytes + start);
        if (end < said.size) said.bytes[end] = '\n';

        const char *const report = said.bytes + start;
        start = end + 1;
        if (is_empty(&words)) continue;

        /* The sanitizers use more stack, so they can fill one that was large enough. */
        const bool is_overflow = strstr(words.text, "stack-overflow") != NULL;
        if (is_overflow && !rejected->run.exit.death) return;

        const size_t line = next_line_number(report, source->names.own.text);
        if (line == 0) return;
        add_suspect(suspects, source->text, line, words);
    }
}

static bool build_with_sanitizers(const Tester *tester) {
    Run run;
    Failure ignored = {0};
    const bool has_run = run_compiler(tester, flags, &run, &ignored);
    run_close();
    return has_run && run.exit.status == 0;
}

Suspects find_suspects(const Tester *tester, const Trial *rejected) {
    Suspects suspects = {0};
    const Source *const source = &tester->source;
    if (!source->language->has_sanitizers) return suspects;

    const Verdict verdict = rejected->outcome.verdict;
    if (verdict != WRONG_ANSWER && verdict != RUNTIME_ERROR) return suspects;
    if (rejected->memory_use == MEMORY_FAR_OVER) return suspects;
    if (!build_with_sanitizers(tester)) return suspects;

    Run run;
    Failure ignored = {0};
    RunSettings settings = settings_for_program(tester, time_limit);
    settings.stop_mb = tester->ceiling_mb;
    if (run_command(source->command.text, rejected->solved.input, settings, &run, &ignored)) {
        const Capture said = capture_with_own_name(SCRATCH_ERRORS, &source->names);
        prepare_for_search(said);
        collect_suspects(source, said, rejected, &suspects);
        free(said.bytes);
    }
    run_close();
    return suspects;
}
