#include "step_not_started.h"

#include <stdlib.h>
#include <string.h>

#include "files.h"
#include "run_platform.h"
#include "run_scratch.h"
#include "shell_word.h"
#include "words.h"

#define NO_PROGRAM "it is neither a program nor a source file in a language that --test knows"
#define ADVICE_ON_NAME "check its name, and which folder you are in"
#define ADVICE_ON_SOURCE "give --test the source file"

/* Advice on COMMAND that can be pasted */

static bool starts_by_itself(const char *path) {
    return is_built_program(path) || is_script(path);
}

bool looks_like_program(const char *path) {
    return language_of_source(path) || starts_by_itself(path);
}

bool refuse_command(const char *command, Failure *failure) {
    if (strchr(command, '/') && is_folder(command)) {
        return fail(failure, "cannot start %s: it is a folder, not a program or a source file",
                    in_quotes(command).text);
    }

    const Phrase program = program_in(command);
    if (!language_of_source(program.text) || !is_file(program.text)) return true;
    if (starts_by_itself(program.text)) return true;

    return fail(failure, "%s is a source file, so give --test its name and nothing else",
                printable(program.text).text);
}

Phrase advice_on_path(const char *command) {
    const Phrase program = program_in(command);
    if (platform.searches_here || strchr(program.text, '/')) return NO_PHRASE;
    if (!is_file(program.text)) return NO_PHRASE;

    const Phrase word = shell_word(phrase("./%s", program.text).text);
    if (is_empty(&word)) return phrase("for the file in this folder, put ./ before its name");
    return phrase("for the file in this folder, write %s", word.text);
}

/* For a file that is built but needs a runner, such as Main.class. Empty for any other. */
static Phrase advice_on_built_file(const char *path) {
    for (const Language *language = languages; language->name; language++) {
        if (has_ending(path, language->class_ending) ||
            has_ending(path, language->archive_ending)) {
            return phrase("give --test the %s file", language->source_endings[0]);
        }
    }
    return NO_PHRASE;
}

/* For a program that lacks the permission to be run. Empty for any other file. */
static Phrase advice_on_permission(const char *path) {
    if (!platform.has_run_bits || !starts_by_itself(path)) return NO_PHRASE;
    if (platform_has_run_bit(path)) return NO_PHRASE;

    const Phrase name = shell_path(path);
    return is_empty(&name) ? NO_PHRASE : phrase("to let it run, use chmod +x %s", name.text);
}

/* Reading the complaint of a shell or a runner */

static Phrase with_advice(Phrase cause, Phrase advice) {
    if (is_empty(&advice)) return cause;
    return phrase("%s; %s", cause.text, advice.text);
}

/* The system takes the CR for a part of the runner's name, and so does not find the runner. */
static bool has_crlf_after_runner(const char *path) {
    const Phrase line = first_line_of(path);
    return is_script(path) && has_ending(line.text, "\r\n");
}

static Phrase advice_on_program(const char *command) {
    const Phrase on_path = advice_on_path(command);
    if (!is_empty(&on_path)) return on_path;
    return advice_on_permission(program_in(command).text);
}

bool shell_has_complained(const Trial *trial) {
    return strncmp(trial->errors.excerpt.text, "sh:", strlen("sh:")) == 0;
}

static Phrase first_line_of_errors(const Trial *trial) {
    const char *const errors = trial->errors.excerpt.text;
    return phrase("%.*s", (int)strcspn(errors, "\n"), errors);
}

/* The word of COMMAND that the shell could not start, or empty. In whatever language a shell
 * speaks, that word comes after a colon, as in "sh: 1: ./mien: not found". */
static Phrase word_refused_by_shell(const char *command, const Trial *trial) {
    if (!shell_has_complained(trial)) return NO_PHRASE;
    const Phrase complaint = first_line_of_errors(trial);

    while (*command) {
        const Phrase word = take_word(&command);
        const bool may_be_line_number = strspn(word.text, "0123456789") == strlen(word.text);
        if (may_be_line_number) continue;

        const char *const at = strstr(complaint.text, phrase(": %s", word.text).text);
        if (at && has_word_at(complaint.text, at + strlen(": "), word.text)) return word;
    }
    return NO_PHRASE;
}

static Phrase complaint_of_shell(const char *command, const Trial *trial) {
    const Phrase refused = word_refused_by_shell(command, trial);
    const bool is_part_of_code = !is_file(command) && !is_empty(&refused);

    const Phrase advice = advice_on_program(is_part_of_code ? refused.text : command);
    return with_advice(first_line_of_errors(trial), advice);
}

/* The status of `./mien | head` is that of head, so only the shell's complaint tells. */
static bool has_gap_in_pipe(const char *command, const Trial *trial) {
    if (is_file(command)) return false;
    if (trial->run.exit.status != 0 && trial->output_size > 0) return false;

    const Phrase refused = word_refused_by_shell(command, trial);
    return !is_empty(&refused);
}

/* The system hands a file that it cannot start to sh, whatever the file holds. That suits a script
 * with no #! line, so such a file is given up on only when it has printed nothing and either its
 * name or the shell says that it is no script. */
static bool is_no_program(const char *command, const Trial *trial) {
    enum { SYNTAX_ERROR = 2 };
    static const Texts script_endings = {"sh", ".bat", ".cmd", ".command"};
    if (!is_file(command) || starts_by_itself(command) || trial->output_size > 0) return false;

    const Phrase on_path = advice_on_path(command);
    if (!is_empty(&on_path)) return false;

    for (size_t i = 0; has_text(script_endings, i); i++) {
        if (has_ending(command, script_endings[i])) return false;
    }
    if (strchr(base_name(command), '.')) return true;

    const Exit exited = trial->run.exit;
    return trial->errors.size > 0 &&
           (exited.kind == NEVER_STARTED || exited.status == SYNTAX_ERROR);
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
    const bool names_class = language->class_ending && !names_file;
    if (names_class) return phrase(ADVICE_ON_SOURCE ", and it will be built for you");
    return phrase(ADVICE_ON_NAME);
}

/* A runner, such as python3, that complains of one of its arguments has not found the program. */
static Phrase complaint_of_runner(const Language *language, Capture said, const char *command) {
    const char *const arguments = arguments_of_runner(language, command);

    for (size_t i = 0; has_text(language->missing_marks, i); i++) {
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

/* A mistyped source file. It is no file, so it was run as a command, and "my sol.cpp" has started
 * `my`. Only running it can tell it from a real command, such as "python3 a.py". */

static Phrase last_word_of(const char *command) {
    Phrase last = NO_PHRASE;
    while (*command) {
        const Phrase word = take_word(&command);
        if (!is_empty(&word)) last = word;
    }
    return last;
}

static bool could_name_source(const char *command) {
    const bool is_plainly_code = strpbrk(command, "|;<>=") || strstr(command, "&&");
    if (is_plainly_code || !language_of_source(last_word_of(command).text)) return false;
    return !is_file(program_in(command).text);
}

/* Empty if COMMAND is not to be taken for a file's name. */
static Phrase why_source_is_missing(const char *command, const Trial *trial) {
    if (trial->output_size > 0 || !could_name_source(command)) return NO_PHRASE;

    if (!is_file(last_word_of(command).text)) {
        return phrase("there is no such file to read; " ADVICE_ON_NAME);
    }

    /* In "pyhton3 a.py", where a.py is there, it is more likely the runner that is mistyped. */
    if (!shell_has_complained(trial) || trial->run.exit.kind != NEVER_STARTED) return NO_PHRASE;
    return phrase("there is no such file, and as a command it gives: %s",
                  first_line_of_errors(trial).text);
}

/* Putting it together */

Phrase why_not_started(const char *command, const Trial *trial) {
    const Exit exited = trial->run.exit;
    const Verdict verdict = trial->outcome.verdict;

    /* In `python3 absent.py | cat` the status is that of cat, so the verdict is a wrong answer. */
    if (verdict != RUNTIME_ERROR && verdict != WRONG_ANSWER) return NO_PHRASE;

    if (exited.kind == LACKS_LIBRARY) {
        return phrase("%s; build it with -static, or " ADVICE_ON_SOURCE, exited.death);
    }

    /* Only a program that was running can die, or have frames. */
    if (exited.death || trial->errors.points_to_source) return NO_PHRASE;

    /* Or write on both streams, unless the output is that of a later part of a pipe. */
    const bool has_gap = has_gap_in_pipe(command, trial);
    if (trial->output_size > 0 && trial->errors.size > 0 && !has_gap) return NO_PHRASE;

    const Phrase program = program_in(command);
    const bool ended_with_complaint = has_gap || (exited.status != 0 && trial->errors.size > 0);
    if (ended_with_complaint && has_crlf_after_runner(program.text)) {
        return phrase("its #! line ends in CRLF, as on Windows; save the file with LF line ends");
    }

    /* A program may end with the shell's status for this too, but the shell also says why. */
    const bool shell_gave_up = has_gap || (ended_with_complaint && exited.kind == NEVER_STARTED);
    const Phrase on_built_file = advice_on_built_file(program.text);
    if (shell_gave_up && !is_empty(&on_built_file)) {
        return phrase("that file cannot be run by itself; %s", on_built_file.text);
    }

    if (is_no_program(command, trial)) return phrase(NO_PROGRAM);

    const Phrase of_runner = shell_gave_up ? NO_PHRASE : complaint_of_any_runner(command, trial);
    if (!is_empty(&of_runner)) return of_runner;

    const Phrase missing = why_source_is_missing(command, trial);
    if (!is_empty(&missing)) return missing;
    return shell_gave_up ? complaint_of_shell(command, trial) : NO_PHRASE;
}
