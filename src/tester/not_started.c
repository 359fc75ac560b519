#include "not_started.h"

#include <stdlib.h>
#include <string.h>

#include "command.h"
#include "files.h"

static Phrase with_advice(Phrase cause, Phrase advice) {
    if (is_empty(&advice)) return cause;
    return phrase("%s; %s", cause.text, advice.text);
}

/* The system takes the CR for a part of the runner's name, and so does not find the runner. */
static bool has_crlf_after_runner(const char *path) {
    const Phrase line = first_line_of(path);
    return file_starts_with(path, "#!") && has_ending(line.text, "\r\n");
}

static Phrase advice_on_program(const char *command, const char *complaint) {
    const Phrase on_path = advice_on_path(command);
    if (!is_empty(&on_path)) return on_path;

    if (!strstr(complaint, "ermission denied")) return NO_PHRASE;
    return advice_on_permission(program_in(command).text);
}

static Phrase complaint_of_shell(const char *command, const Trial *trial) {
    const char *const errors = trial->errors.excerpt.text;
    const Phrase first_line = phrase("%.*s", (int)strcspn(errors, "\n"), errors);
    return with_advice(first_line, advice_on_program(command, errors));
}

/* The rest of COMMAND after the language's runner. Empty if it has no such runner. */
static const char *arguments_of_runner(const Language *language, const char *command) {
    while (*command) {
        const Phrase word = take_word(&command);
        if (is_runner_of(language, base_name(word.text))) break;
    }
    return command;
}

/* The first of the arguments that the line mentions and that may be missing, or empty. */
static Phrase missing_word_in(const char *line, const char *arguments) {
    while (*arguments) {
        const Phrase word = take_word(&arguments);
        const char *const name = base_name(word.text);
        if (name[0] == '\0' || word.text[0] == '-') continue;

        /* A file that is there was found. But `java Main.class` does not look for that file. */
        const Phrase on_built_file = advice_on_built_file(word.text);
        if (is_file(word.text) && is_empty(&on_built_file)) continue;

        if (strstr(line, name)) return word;
    }
    return NO_PHRASE;
}

static Phrase advice_on_missing(const Language *language, const char *word) {
    if (has_ending(word, language->class_ending)) return advice_on_built_file(word);

    const bool names_file = language_of_source(word) || has_ending(word, language->archive_ending);
    if (!names_file && language->advice_on_missing_class) {
        return phrase("%s", language->advice_on_missing_class);
    }
    return phrase("check its name, and which folder you are in");
}

/* A runner, such as python3, that complains of one of its arguments has not found the program. */
static Phrase complaint_of_runner(const Language *language, Capture said, const char *command) {
    const char *const arguments = arguments_of_runner(language, command);

    for (size_t i = 0; language->missing_marks[i]; i++) {
        const char *const mark = strstr(said.bytes, language->missing_marks[i]);
        if (!mark) continue;

        const size_t start = start_of_line(said, (size_t)(mark - said.bytes));
        const size_t length = end_of_line(said, start) - start;
        const Phrase line = phrase("%.*s", (int)length, said.bytes + start);

        const Phrase word = missing_word_in(line.text, arguments);
        if (is_empty(&word)) continue;

        const Phrase cause = phrase("%s was not found", printable(word.text).text);
        return with_advice(cause, advice_on_missing(language, word.text));
    }
    return NO_PHRASE;
}

static Phrase complaint_of_any_runner(const char *command, const Trial *trial) {
    /* PHP complains on stdout. */
    const ScratchFile file = trial->errors.size > 0 ? SCRATCH_ERRORS : SCRATCH_OUTPUT;
    const Capture said = capture_read_for_search(file);

    Phrase complaint = NO_PHRASE;
    for (const Language *language = languages; language->name; language++) {
        if (is_empty(&complaint)) complaint = complaint_of_runner(language, said, command);
    }
    free(said.bytes);
    return complaint;
}

Phrase why_not_started(const char *command, const Trial *trial) {
    const Ending ending = trial->run.ending;
    const Verdict verdict = trial->outcome.verdict;

    /* In `python3 absent.py | cat` the status is that of cat, so the verdict is a wrong answer. */
    if (verdict != RUNTIME_ERROR && verdict != WRONG_ANSWER) return NO_PHRASE;

    /* Only a program that was running can die, or have frames, or write on both streams. */
    if (ending.death || trial->errors.has_own_frame) return NO_PHRASE;
    if (trial->output_size > 0 && trial->errors.size > 0) return NO_PHRASE;

    const Phrase program = program_in(command);
    const bool ended_with_complaint = ending.status != 0 && trial->errors.size > 0;
    if (ended_with_complaint && has_crlf_after_runner(program.text)) {
        return phrase("its #! line ends in CRLF, as on Windows; save the file with LF line ends");
    }

    /* A program may end with the shell's status for this too, but the shell also says why. */
    if (ended_with_complaint && ending.kind == NEVER_STARTED) {
        const Phrase on_built_file = advice_on_built_file(program.text);
        if (is_empty(&on_built_file)) return complaint_of_shell(command, trial);
        return phrase("that file cannot be run by itself; %s", on_built_file.text);
    }

    return complaint_of_any_runner(command, trial);
}
