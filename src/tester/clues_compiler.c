#include "clues_compiler.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "allocate.h"
#include "quote.h"
#include "words.h"

/* A linker's errors have neither a line nor the word "error". */
#define MISSING_DEFINITION "undefined reference to ", "Undefined symbols"
static const Texts link_marks = {MISSING_DEFINITION, "multiple definition of ",
                                 "main is undeclared"};

/* The program is too large for its addresses to be linked, or for our limit on a file. */
static const Texts size_marks = {"relocation truncated",   "failed to convert GOTPCREL",
                                 "is not in [-2147483648", "reference out of range",
                                 "ADRP out of range",      "File size limit exceeded"};

/* The compiler was killed, or ran out of memory or space. A mark does not count if the source has
 * it too. So "out of memory", which a program may well print, also comes in longer forms. */
static const char *const shortage_marks[] = {
    /* Killed. */
    "Killed", "Killed signal", "Terminated signal", "signal: killed",

    /* Memory. */
    "out of memory", "out of memory allocating", "LLVM ERROR: out of memory", "Out of memory",
    "memory exhausted", "allocate memory", "memory allocation of ", "insufficient memory",
    "OutOfMemoryError", "instance of 'std::bad_alloc'",

    /* Space. */
    "space left on device", "quota exceeded", "errno=28", "not enough disk space"};

static const Texts build_error_marks = {": error: ", ": fatal error: ", "\nerror"};
static const Texts warning_marks = {": warning: ", "\nwarning"};

static size_t earlier_of(size_t offset, size_t other) {
    return offset < other ? offset : other;
}

static size_t find_any_mark(Capture text, const Texts marks) {
    size_t first = NOWHERE;
    for (size_t i = 0; has_text(marks, i); i++) {
        const char *const mark = marks[i];
        const bool starts_text = mark[0] == '\n' && strstr(text.bytes, mark + 1) == text.bytes;
        const size_t found = starts_text ? 0 : find_mark(text, 0, mark);
        first = earlier_of(first, found);
    }
    return first;
}

/* These two take a mention of the source's name. It is a place if it reads as a.c:12. */
static bool is_place(const char *at, const char *source_name) {
    const char *const after = at + strlen(source_name);
    return after[0] == ':' && isdigit((uint8_t)after[1]);
}

static size_t number_of_place(const char *at, const char *source_name) {
    return strtoul(at + strlen(source_name) + 1, NULL, 10);
}

/* Whether the place is that of an #include, as in "In file included from a.c:1". */
static bool is_include(const char *text, const char *at) {
    const size_t from_length = strlen("from ");
    return (size_t)(at - text) >= from_length && starts_with(at - from_length, "from ");
}

/* The next place that is not an #include, or NULL. */
static const char *find_place(const char *text, const char *source_name) {
    const char *at = find_word(text, text, source_name);
    for (; at; at = find_word(text, at + 1, source_name)) {
        if (is_place(at, source_name) && !is_include(text, at)) return at;
    }
    return NULL;
}

size_t next_line_number(const char *text, const char *source_name) {
    const char *const place = find_place(text, source_name);
    return place ? number_of_place(place, source_name) : 0;
}

/* A linker gives its name and its reason, and the compiler then adds that it has failed. One that
 * is broken, or has a full disk, leaves only that summary, perhaps below the source's warnings. */
static size_t find_silent_linker(Capture text) {
    static const Texts names = {"\nld: ", "/ld: ", "-ld: ", "ld.exe: ", "ld.bfd: "};
    static const Texts summaries = {": ld returned ", ": ld terminated ", ": linker command failed",
                                    ": unable to execute command"};
    const size_t summary = find_any_mark(text, summaries);
    return summary < find_any_mark(text, names) ? summary : NOWHERE;
}

/* A compiler quotes the code that it complains of, and that may be puts("out of memory"). So a mark
 * counts only if it cannot have come from the user. */
static size_t find_shortage(Capture text, const char *source_name, Capture source_text) {
    size_t first = find_silent_linker(text);

    for (size_t i = 0; i < sizeof shortage_marks / sizeof *shortage_marks; i++) {
        const char *const mark = shortage_marks[i];
        if (strstr(source_text.bytes, mark) || strstr(source_name, mark)) continue;

        first = earlier_of(first, find_mark(text, 0, mark));
    }
    return first;
}

/* The first error, or else the first warning. Go has no word for either, and gives only a place.
 * A shortage is an error, though it is seldom called one. */
static size_t find_first_complaint(Capture text, const char *source_name, size_t shortage) {
    const size_t link_error = find_any_mark(text, link_marks);
    const size_t build_error = find_any_mark(text, build_error_marks);
    const size_t error = earlier_of(shortage, earlier_of(link_error, build_error));
    if (error != NOWHERE) return error;

    const size_t warning = find_any_mark(text, warning_marks);
    if (warning != NOWHERE) return warning;

    const char *const place = find_place(text.bytes, source_name);
    return place ? (size_t)(place - text.bytes) : 0;
}

/* Where the line of the next error or warning starts, or else the end of the text. */
static size_t end_of_complaint(Capture text, size_t complaint) {
    const size_t line_end = end_of_line(text, complaint);
    const Capture rest = {text.bytes + line_end, text.size - line_end};

    const size_t error = find_any_mark(rest, build_error_marks);
    const size_t warning = find_any_mark(rest, warning_marks);
    const size_t next = earlier_of(error, warning);
    return next == NOWHERE ? text.size : start_of_line(text, line_end + next);
}

/* An error inside a template is in a library's file. The line of the user's that led there comes
 * before it from gcc, and after it from clang. Rust gives every place on the next line. */
static size_t line_behind(Capture text, size_t complaint, const char *source_name) {
    const size_t required = find_mark(text, 0, " required from here");
    const size_t from = start_of_line(text, earlier_of(required, complaint));

    const char *const place = find_place(text.bytes + from, source_name);
    const bool is_its_own = place && place < text.bytes + end_of_complaint(text, complaint);
    return is_its_own ? number_of_place(place, source_name) : 0;
}

/* The line of the last #include that is named before the complaint, or 0. */
static size_t line_of_include(Capture text, size_t complaint, const char *source_name) {
    size_t line = 0;

    const char *at = find_word(text.bytes, text.bytes, source_name);
    for (; at && at < text.bytes + complaint; at = find_word(text.bytes, at + 1, source_name)) {
        if (is_place(at, source_name) && is_include(text.bytes, at)) {
            line = number_of_place(at, source_name);
        }
    }
    return line;
}

void examine_build(Capture said, const char *source_name, Capture source_text, Messages *messages) {
    *messages = (Messages){.size = said.size};

    const Capture searched = copy_for_search(said);
    const size_t shortage = find_shortage(searched, source_name, source_text);
    const size_t complaint = find_first_complaint(searched, source_name, shortage);
    messages->names_shortage = shortage < end_of_line(searched, complaint);

    messages->line = line_behind(searched, complaint, source_name);
    if (messages->line == 0) {
        messages->include_line = line_of_include(searched, complaint, source_name);
    }
    messages->is_too_large = find_any_mark(searched, size_marks) != NOWHERE;
    free(searched.bytes);

    const Landmarks landmarks = {complaint, complaint, NOWHERE, NOWHERE};
    excerpt_of_errors(said, &landmarks, &messages->excerpt);

    messages->error = error_at(said, complaint);
    messages->whole_error = whole_line(said, complaint);
    const size_t line = messages->line > 0 ? messages->line : messages->include_line;
    const bool has_place = find_place(messages->error.text, source_name) != NULL;
    if (!has_place && line > 0) {
        messages->error = phrase("%s:%zu: %s", source_name, line, messages->error.text);
    }
}

/* The same message may name other files for another program, as these two do:
 *
 *     ld: warning: ccA1b2.o in mine was built for a newer system
 *     ld: warning: ccX7y8.o in other was built for a newer system
 */
static bool says_the_same(const char *line, const char *other_line, const char *other_name) {
    while (*line || *other_line) {
        const Phrase word = take_word(&line);
        const Phrase other = take_word(&other_line);

        const bool names_file = strstr(other.text, other_name) || strchr(other.text, '.');
        if (!names_file && strcmp(word.text, other.text) != 0) return false;
    }
    return true;
}

static bool is_common_line(const char *line, Capture of_other, const char *other_name) {
    bool is_common = false;
    for (size_t at = 0; at < of_other.size && !is_common; at = end_of_line(of_other, at) + 1) {
        char *const other_line = copy_of_line(of_other, at);
        is_common = says_the_same(line, other_line, other_name);
        free(other_line);
    }
    return is_common;
}

void remove_common_lines(Capture *said, Capture of_other, const char *other_name) {
    Capture kept = {allocate(said->size + 2, 1), 0};

    for (size_t start = 0; start < said->size; start = end_of_line(*said, start) + 1) {
        char *const line = copy_of_line(*said, start);
        if (!is_common_line(line, of_other, other_name)) {
            kept.size += (size_t)sprintf(kept.bytes + kept.size, "%s\n", line);
        }
        free(line);
    }

    free(said->bytes);
    *said = kept;
}

bool misses_own_definition(Capture said) {
    static const Texts missing_marks = {MISSING_DEFINITION};
    static const Texts sanitizer_marks = {"__asan", "__ubsan", "libasan", "libubsan"};
    return holds_mark(said.bytes, missing_marks) && !holds_mark(said.bytes, sanitizer_marks);
}

/* Puts spaces in place of what a line has in quotes, and cuts off its comment. */
static Phrase without_strings_or_comment(Phrase code) {
    char open_quote = '\0';
    bool follows_backslash = false;

    for (char *at = code.text; *at; at++) {
        const char character = *at;
        if (open_quote) {
            if (character == open_quote && !follows_backslash) open_quote = '\0';
            follows_backslash = character == '\\' && !follows_backslash;
            *at = ' ';
        } else if (strchr("\"'", character)) {
            open_quote = character;
        } else if (starts_with(at, "//") || starts_with(at, "/*")) {
            *at = '\0';
            break;
        }
    }
    return code;
}

/* gcc prints such a character as it is, and so seems to complain of a blank. Other compilers only
 * point at it. */
Phrase remark_on_look_alike(const char *code) {
    const Phrase found = first_look_alike(without_strings_or_comment(phrase("%s", code)).text);
    return is_empty(&found) ? NO_PHRASE : phrase("; that line has %s", found.text);
}
