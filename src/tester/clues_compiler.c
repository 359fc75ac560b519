#include "clues_compiler.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "words.h"

/* A linker's errors have no line, but are the source's fault all the same. */
#define MISSING_DEFINITION "undefined reference to ", "Undefined symbols"
static const Texts link_marks = {MISSING_DEFINITION, "multiple definition of ",
                                 "main is undeclared"};

/* So is a program too large for its addresses to be linked, or for our limit on a file. */
static const Texts size_marks = {"relocation truncated",   "failed to convert GOTPCREL",
                                 "is not in [-2147483648", "reference out of range",
                                 "ADRP out of range",      "File size limit exceeded"};

static const Texts build_error_marks = {": error: ", ": fatal error: ", "\nerror"};
static const Texts warning_marks = {": warning: ", "\nwarning"};

static size_t find_any_mark(Capture text, const Texts marks) {
    size_t first = NOWHERE;
    for (size_t i = 0; has_text(marks, i); i++) {
        const char *const mark = marks[i];
        const bool starts_text = mark[0] == '\n' && strstr(text.bytes, mark + 1) == text.bytes;
        const size_t found = starts_text ? 0 : find_mark(text, 0, mark);
        if (found < first) first = found;
    }
    return first;
}

/* The next place such as a.c:12, or NULL. "In file included from a.c:1" is not one that matters. */
static const char *find_place(const char *text, const char *source_name) {
    const size_t from_length = strlen("from ");

    const char *at = find_word(text, text, source_name);
    for (; at; at = find_word(text, at + 1, source_name)) {
        const char *const after = at + strlen(source_name);
        const bool has_number = after[0] == ':' && isdigit((uint8_t)after[1]);
        const bool is_include =
            (size_t)(at - text) >= from_length && starts_with(at - from_length, "from ");
        if (has_number && !is_include) return at;
    }
    return NULL;
}

size_t next_line_number(const char *text, const char *source_name) {
    const char *const place = find_place(text, source_name);
    return place ? strtoul(place + strlen(source_name) + 1, NULL, 10) : 0;
}

/* The first error, or else the first warning. Go has no word for either, and gives only a place. */
static size_t find_first_complaint(Capture text, const char *source_name) {
    const size_t link_error = find_any_mark(text, link_marks);
    const size_t error = find_any_mark(text, build_error_marks);
    if (link_error != NOWHERE || error != NOWHERE) return link_error < error ? link_error : error;

    const size_t warning = find_any_mark(text, warning_marks);
    if (warning != NOWHERE) return warning;

    const char *const place = find_place(text.bytes, source_name);
    return place ? (size_t)(place - text.bytes) : 0;
}

/* An error inside a template is in a library's file. The line of the user's that led there comes
 * before it from gcc, and after it from clang. Rust gives every place on the next line. */
static size_t line_behind(Capture text, size_t complaint, const char *source_name) {
    const size_t required = find_mark(text, 0, " required from here");
    const size_t from = start_of_line(text, required < complaint ? required : complaint);
    return next_line_number(text.bytes + from, source_name);
}

void examine_build(Capture said, const char *source_name, Messages *messages) {
    const Capture searched = copy_for_search(said);
    const size_t complaint = find_first_complaint(searched, source_name);
    const size_t line = line_behind(searched, complaint, source_name);

    const bool is_link_error = find_any_mark(searched, link_marks) != NOWHERE;
    const bool names_source = find_word(searched.bytes, searched.bytes, source_name) != NULL;
    const bool is_too_large = find_any_mark(searched, size_marks) != NOWHERE;
    *messages = (Messages){
        .size = said.size,
        .points_to_source = is_link_error || is_too_large || names_source,
        .is_too_large = is_too_large,
    };
    free(searched.bytes);

    const Landmarks landmarks = {complaint, complaint, NOWHERE, NOWHERE};
    excerpt_of_errors(said, &landmarks, &messages->excerpt);

    messages->error = error_at(said, complaint);
    const bool has_place = find_place(messages->error.text, source_name) != NULL;
    if (!has_place && line > 0) {
        messages->error = phrase("%s:%zu: %s", source_name, line, messages->error.text);
    }
}

bool misses_own_definition(Capture said) {
    static const Texts missing_marks = {MISSING_DEFINITION};
    static const Texts sanitizer_marks = {"__asan", "__ubsan", "libasan", "libubsan"};
    return holds_mark(said.bytes, missing_marks) && !holds_mark(said.bytes, sanitizer_marks);
}
