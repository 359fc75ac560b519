#include "clues_sanitizers.h"

#include <stdlib.h>
#include <string.h>

#include "clues_compiler.h"

/* What a report says */

typedef struct {
    const char *mark;  /* The line that starts such a report holds this. */
    size_t skipped;    /* The report's words start so many bytes into the mark. */
    bool ends_program; /* Or else the program goes on, and more reports may follow. */
} ReportKind;

static const ReportKind reports[] = {
    {": runtime error: ", sizeof ": runtime error: " - 1, false},
    {"ERROR: AddressSanitizer: ", sizeof "ERROR: AddressSanitizer: " - 1, true},
    {": Assertion ", sizeof ": " - 1, true},
    {"terminate called ", 0, true},

    /* The last two again, as a Mac words them. */
    {"Assertion failed: ", 0, true},
    {"libc++abi: terminating", sizeof "libc++abi: " - 1, true},
};

static const char failed_check[] =
    "a check stopped the program, most often for an index out of range, as in v[i]";

/* Plain words for the reports that are hardest to read. */
typedef struct {
    const char *mark;
    const char *meaning;
} Translation;

/* These words tell only how the library has ended the program, so they are replaced. */
static const Translation stops[] = {
    {"ILL on unknown address", failed_check},
    {"TRAP on unknown address", failed_check},
    {"ABRT on unknown address", failed_check},
    {"reached an unreachable program point", failed_check},
    {0},
};

/* These words are kept, after their meaning. */
static const Translation mistakes[] = {
    {"__n < this->size()", "an index is out of range"},
    {"__pos <= size()", "an index is out of range"},
    {"!this->empty()", "the container is empty"},
    {"-buffer-", "an access goes outside an array"},
    {0},
};

#define FULL_STACK "stack-overflow"

/* The sanitizers use more stack and more memory, so they can run out where a judge would not. */
static const Texts shortages = {FULL_STACK, "allocat", "bad_alloc", "out of memory",
                                "out-of-memory"};

/* They can also fail in these ways by themselves, before the program has begun. */
static const Texts own_failures = {"SEGV", "out of memory"};

static const char *meaning_of(const char *words, const Translation *translations) {
    for (const Translation *row = translations; row->mark; row++) {
        if (strstr(words, row->mark)) return row->meaning;
    }
    return NULL;
}

static Phrase in_plain_words(const char *words) {
    const char *const of_stop = meaning_of(words, stops);
    if (of_stop) return phrase("%s", of_stop);

    const char *const of_mistake = meaning_of(words, mistakes);
    return of_mistake ? phrase("%s (%s)", of_mistake, words) : phrase("%s", words);
}

/* Finding the reports */

typedef struct {
    const ReportKind *kind; /* NULL if there is no report. */
    size_t start;           /* Of its first line, or else the end of the text. */
    Phrase words;
} Report;

static Phrase without_addresses(const char *text) {
    Phrase words = printable(text);
    char *const registers = strstr(words.text, " (pc ");
    if (registers) *registers = '\0';
    char *const address = strstr(words.text, " on address ");
    if (address) *address = '\0';
    return words;
}

static Report report_on_line(Capture said, size_t start) {
    Report report = {.start = start};
    char *const line = copy_of_line(said, start);

    for (size_t i = 0; !report.kind && i < sizeof reports / sizeof *reports; i++) {
        const char *const mark = strstr(line, reports[i].mark);
        if (!mark) continue;

        report.kind = &reports[i];
        report.words = without_addresses(mark + reports[i].skipped);
    }
    free(line);
    return report;
}

static Report next_report(Capture said, size_t from) {
    for (size_t start = from; start < said.size; start = end_of_line(said, start) + 1) {
        const Report report = report_on_line(said, start);
        if (report.kind) return report;
    }
    return (Report){.start = said.size};
}

/* A report is followed by the calls that led to it, so its line is the first place in the user's
 * file between `start` and `end`. 0 if there is none, as below a #line that gives the file another
 * name. And the sanitizers of clang name no places if the path of TMPDIR has a " in it. */
static size_t line_between(Capture said, const char *copy_name, size_t start, size_t end) {
    /* For a moment the text ends there, so that the search goes no further. */
    const char kept = said.bytes[end];
    said.bytes[end] = '\0';
    const size_t line = next_line_number(said.bytes + start, copy_name);
    said.bytes[end] = kept;
    return line;
}

/* From the reports to the suspects */

static void note_report(const Report *report, size_t line, Capture source_text,
                        Suspects *suspects) {
    add_suspect(suspects, source_text, line, in_plain_words(report->words.text));
    if (strstr(report->words.text, FULL_STACK)) suspects->has_full_stack = true;
}

static bool is_programs_own(Capture said, const Report *report, size_t line) {
    const bool has_begun = line > 0 || strstr(said.bytes + report->start, " in main ");
    return has_begun || !holds_mark(report->words.text, own_failures);
}

/* With no sanitizers, a failed check of the library may leave nothing but the way the run ended. */
static bool was_stopped_silently(Capture said, Exit checked, Exit judged) {
    if (checked.kind != ABORTED || checked.status == judged.status) return false;
    return !strstr(said.bytes, "Sanitizer") && !strstr(said.bytes, "bad_alloc");
}

Suspects read_reports(Capture said, const char *copy_name, Capture source_text, Exit checked,
                      Exit judged) {
    Suspects suspects = {0};

    Report report = next_report(said, 0);
    while (report.kind && !report.kind->ends_program) {
        const Report next = next_report(said, end_of_line(said, report.start) + 1);
        const size_t line = line_between(said, copy_name, report.start, next.start);
        note_report(&report, line, source_text, &suspects);
        report = next;
    }

    /* The calls behind a failed assertion come only with the report of the abort that follows. */
    const bool is_fair = judged.death || !holds_mark(report.words.text, shortages);
    if (report.kind && checked.status != 0 && is_fair) {
        const size_t line = line_between(said, copy_name, report.start, said.size);
        if (is_programs_own(said, &report, line)) {
            note_report(&report, line, source_text, &suspects);
        }
    }

    if (suspects.count == 0 && was_stopped_silently(said, checked, judged)) {
        add_suspect(&suspects, source_text, 0, phrase("%s", failed_check));
    }
    return suspects;
}
