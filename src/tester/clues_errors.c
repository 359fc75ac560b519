#include "clues_errors.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "allocate.h"
#include "quote.h"
#include "words.h"

/* Finding the trace: the error, and where in the user's own file it arose. Both may be buried
 * between debugging lines and the frames of libraries. */

/* Stands for an offset where nothing was found. It is greater than any real one. */
#define NOWHERE SIZE_MAX

/* Each size_t is an offset into stderr, or NOWHERE. */
typedef struct {
    /* One error can lead to another. The last one is what ended the program. */
    size_t first_error, last_error;

    /* Frames in the user's own file. The nearest is the one that belongs to the last error. */
    size_t first_frame, nearest_frame;

    const Language *overflow; /* The language that says that its stack was full, or NULL. */
} Trace;

/* Whether a program in the language `own` may report its errors as `language` does. A plain COMMAND
 * may start anything. */
static bool may_speak(const Language *own, const Language *language) {
    if (own == &unknown_language || own == language) return true;
    return can_be_checked(own) && language->is_sanitizer;
}

/* The offset of the next `mark` from `from` on. A line end that starts the mark is left out, as it
 * belongs to the line before. */
static size_t find_mark(Capture text, size_t from, const char *mark) {
    const char *const found = strstr(text.bytes + from, mark);
    if (!found) return NOWHERE;

    const size_t offset = (size_t)(found - text.bytes);
    return mark[0] == '\n' ? offset + 1 : offset;
}

static size_t find_on_later_line(Capture text, size_t offset, const char *mark) {
    return find_mark(text, end_of_line(text, offset), mark);
}

static void note_errors(Capture text, size_t end, const char *mark, Trace *trace) {
    size_t at = find_mark(text, 0, mark);
    for (; at < end; at = find_on_later_line(text, at, mark)) {
        if (at < trace->first_error) trace->first_error = at;
        if (trace->last_error == NOWHERE || at > trace->last_error) trace->last_error = at;
    }
}

static void note_errors_before(Capture text, size_t end, const Language *own, Trace *trace) {
    for (const Language *language = languages; language->name; language++) {
        if (!may_speak(own, language)) continue;

        for (size_t i = 0; has_text(language->error_marks, i); i++) {
            note_errors(text, end, language->error_marks[i], trace);
        }
    }
}

/* A failed assertion makes the program abort, which AddressSanitizer then reports as one more
 * error. That one counts only if there is no other. */
static void note_all_errors(Capture text, const Language *own, Trace *trace) {
    const size_t aborted = find_mark(text, 0, "AddressSanitizer: ABRT");
    if (aborted != NOWHERE) note_errors_before(text, start_of_line(text, aborted), own, trace);
    if (trace->last_error == NOWHERE) note_errors_before(text, text.size, own, trace);
}

static bool is_library_frame(Capture text, size_t frame, const Language *language) {
    /* For a moment the text ends with this line, so that strstr() looks no further. */
    char *const line_end = text.bytes + end_of_line(text, frame);
    const char kept = *line_end;
    *line_end = '\0';

    const char *const line = text.bytes + start_of_line(text, frame);
    const bool is_library = holds_mark(line, language->library_marks);

    *line_end = kept;
    return is_library;
}

/* Java lists the frames after the error, and Python before it. Both put the innermost call next to
 * the error. So the nearest frame is the first one after it, or failing that the last before it. */
static bool is_nearer(size_t frame, const Trace *trace) {
    if (trace->nearest_frame == NOWHERE) return true;

    const bool nearest_is_before = trace->nearest_frame < trace->last_error;
    if (nearest_is_before) return frame > trace->nearest_frame;
    return frame > trace->last_error && frame < trace->nearest_frame;
}

static void note_frames(Capture text, const char *mark, const Language *language, Trace *trace) {
    size_t at = find_mark(text, 0, mark);
    for (; at != NOWHERE; at = find_on_later_line(text, at, mark)) {
        if (is_library_frame(text, at, language)) continue;

        if (at < trace->first_frame) trace->first_frame = at;
        if (is_nearer(at, trace)) trace->nearest_frame = at;
    }
}

/* `errors` has been prepared for search. */
static Trace trace_find(Capture errors, const Language *own) {
    Trace trace = {NOWHERE, NOWHERE, NOWHERE, NOWHERE, NULL};
    note_all_errors(errors, own, &trace);

    for (const Language *language = languages; language->name; language++) {
        if (!may_speak(own, language)) continue;

        const char *const overflow_mark = language->overflow_mark;
        if (overflow_mark && strstr(errors.bytes, overflow_mark)) trace.overflow = language;
    }

    /* Which frame is the nearest can be told only now that the last error is known. */
    for (const Language *language = languages; language->name; language++) {
        if (!may_speak(own, language)) continue;

        for (size_t i = 0; has_text(language->frame_marks, i); i++) {
            note_frames(errors, language->frame_marks[i], language, &trace);
        }
    }
    return trace;
}

/* Cutting out an excerpt */

enum {
    OUTPUT_LIMIT_BYTES = 1500,
    HEAD_LINES = 8,
    TAIL_LINES = 4,
    HALF_LINE = LINE_LIMIT / 2,
};

/* The bytes from `start` up to but not including `end`. */
typedef struct {
    size_t start, end;
} Span;

/* The line that starts at `start`, without its LF or CRLF. */
static Span line_from(Capture capture, size_t start) {
    Span line = {start, end_of_line(capture, start)};

    const bool has_line_end = line.end < capture.size;
    const bool ends_in_cr = line.end > line.start && capture.bytes[line.end - 1] == '\r';
    if (has_line_end && ends_in_cr) line.end--;
    return line;
}

static size_t start_of_next_line(Capture capture, size_t offset) {
    return end_of_line(capture, offset) + 1;
}

/* Moves back to the start of a character of UTF-8, which has at most three bytes after that. */
static size_t start_of_character(Capture capture, size_t offset) {
    for (size_t steps = 0; steps < 3 && offset > 0; steps++) {
        if (!continues_character(capture.bytes[offset])) break;
        offset--;
    }
    return offset;
}

/* A tab is shown as a space, because many languages indent their frames with one. */
static Phrase show_span(Capture capture, Span span, size_t limit) {
    /* A little more than can be shown is enough to get the "..." that marks a cut. */
    char copy[PRINTABLE_LIMIT + 8];
    if (span.end - span.start > limit + 8) {
        span.end = start_of_character(capture, span.start + limit + 8);
    }

    const size_t length = span.end - span.start;
    for (size_t i = 0; i < length; i++) {
        copy[i] = capture.bytes[span.start + i];
        if (copy[i] == '\t') copy[i] = ' ';
    }
    return printable_bytes(copy, length, limit);
}

void excerpt_of_output(Capture output, Excerpt *excerpt) {
    excerpt->text[0] = '\0';

    for (size_t start = 0; start < output.size; start = start_of_next_line(output, start)) {
        const Phrase line = show_span(output, line_from(output, start), PRINTABLE_LIMIT);
        const Phrase piece = phrase("%s%s", start > 0 ? " / " : "", line.text);

        if (!append_whole(excerpt->text, OUTPUT_LIMIT_BYTES, piece.text)) {
            append_whole(excerpt->text, sizeof excerpt->text, " / ...");
            return;
        }
    }
}

/* A long line loses its middle, since an error's name is at the start and a place at the end. */
static Phrase show_both_ends(Capture capture, Span line) {
    if (line.end - line.start <= LINE_LIMIT) return show_span(capture, line, LINE_LIMIT);

    const Span head = {line.start, start_of_character(capture, line.start + HALF_LINE)};
    const Span tail = {start_of_character(capture, line.end - HALF_LINE + 3), line.end};
    const Phrase shown_head = show_span(capture, head, HALF_LINE);
    const Phrase shown_tail = show_span(capture, tail, HALF_LINE);
    return phrase("%s ... %s", shown_head.text, shown_tail.text);
}

/* The line that holds the byte at `offset`, from near that byte on and ready to print. Debugging
 * text with no line end of its own can push an error far to the right. */
static Phrase line_around(Capture capture, size_t offset) {
    enum { BYTES_BEFORE = 30 };
    Span line = line_from(capture, start_of_line(capture, offset));

    const bool is_long = line.end - line.start > LINE_LIMIT;
    const bool is_far_right = offset - line.start > BYTES_BEFORE + BYTES_BEFORE;
    if (!is_long || !is_far_right) return show_both_ends(capture, line);

    line.start = start_of_character(capture, offset - BYTES_BEFORE);
    return phrase("... %s", show_both_ends(capture, line).text);
}

static bool holds(Span line, size_t offset) {
    return offset >= line.start && offset <= line.end;
}

/* The place in this line that the trace points to, or NOWHERE. */
static size_t landmark_in(Span line, const Trace *trace) {
    const size_t landmarks[] = {trace->last_error, trace->first_error, trace->first_frame,
                                trace->nearest_frame};

    for (size_t i = 0; i < sizeof landmarks / sizeof *landmarks; i++) {
        if (holds(line, landmarks[i])) return landmarks[i];
    }
    return NOWHERE;
}

static size_t start_of_tail(Capture capture) {
    size_t start = capture.size;
    for (size_t lines = 0; lines < TAIL_LINES && start > 0; lines++) {
        start = start_of_line(capture, start - 1);
    }
    return start;
}

static void add_line(Excerpt *excerpt, size_t number, const char *text) {
    if (number > 0) append_whole(excerpt->text, sizeof excerpt->text, "\n" INDENT);
    append_whole(excerpt->text, sizeof excerpt->text, text);
}

/* The first and the last lines of stderr, and those that the trace points to. */
static void excerpt_of_errors(Capture errors, const Trace *trace, Excerpt *excerpt) {
    excerpt->text[0] = '\0';
    const size_t tail = start_of_tail(errors);

    bool follows_kept_line = true;
    bool follows_error = false; /* Many errors go on in the next line. */
    size_t number = 0;
    for (size_t start = 0; start < errors.size; start = start_of_next_line(errors, start)) {
        const Span line = line_from(errors, start);
        const size_t landmark = landmark_in(line, trace);
        const bool is_at_an_end = number < HEAD_LINES || start >= tail;
        const bool matters = landmark != NOWHERE || follows_error;
        const bool is_kept = is_at_an_end || matters;

        if (is_kept) {
            const size_t focus = landmark == NOWHERE ? start : landmark;
            add_line(excerpt, number, line_around(errors, focus).text);
        } else if (follows_kept_line) {
            add_line(excerpt, number, "...");
        }

        follows_kept_line = is_kept;
        follows_error = holds(line, trace->last_error);
        number++;
    }
}

/* Naming the error */

Phrase shown_line(Capture capture, size_t offset) {
    const Phrase line = line_around(capture, offset);
    return phrase("%s", line.text + strspn(line.text, " "));
}

/* A line that ends in a colon, as Rust's does, leaves the error itself to the next line. */
static Phrase error_at(Capture errors, size_t offset) {
    const Phrase line = shown_line(errors, offset);
    const size_t next = end_of_line(errors, offset) + 1;
    if (!has_ending(line.text, ":") || next >= errors.size) return line;

    const Phrase more = shown_line(errors, next);
    Phrase both = phrase("%s ", line.text);
    return append_whole(both.text, PRINTABLE_LIMIT, more.text) ? both : line;
}

/* The caller frees it. */
static Capture copy_for_search(Capture capture) {
    const Capture copy = {allocate(capture.size + 1, 1), capture.size};
    memcpy(copy.bytes, capture.bytes, capture.size);
    prepare_for_search(copy);
    return copy;
}

static bool tells_of_no_memory(Capture text, const Language *own) {
    for (const Language *language = languages; language->name; language++) {
        if (!may_speak(own, language)) continue;

        if (holds_mark(text.bytes, language->no_memory_marks)) return true;
    }
    return false;
}

void examine_errors(Capture written, const Language *own, Errors *errors) {
    const Capture searched = copy_for_search(written);
    const Trace trace = trace_find(searched, own);
    errors->lacked_memory = tells_of_no_memory(searched, own);
    free(searched.bytes);

    errors->size = written.size;
    excerpt_of_errors(written, &trace, &errors->excerpt);

    const bool has_error = trace.last_error < written.size;
    errors->error = has_error ? error_at(written, trace.last_error) : NO_PHRASE;
    errors->points_to_source = trace.first_frame != NOWHERE;
    errors->overflow = trace.overflow;
}

/* What a compiler said */

/* A linker's errors have no line, but are the source's fault all the same. */
static const Texts link_marks = {"undefined reference to ", "multiple definition of ",
                                 "Undefined symbols", "main is undeclared"};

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
    const Phrase mark = phrase("%s:", source_name);
    const size_t from_length = strlen("from ");

    for (const char *at = strstr(text, mark.text); at; at = strstr(at + 1, mark.text)) {
        const bool starts_word = at == text || !isalnum((uint8_t)at[-1]);
        const bool has_number = isdigit((uint8_t)at[strlen(mark.text)]);
        const bool is_include = (size_t)(at - text) >= from_length &&
                                strncmp(at - from_length, "from ", from_length) == 0;
        if (starts_word && has_number && !is_include) return at;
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

void examine_build(Capture said, const char *source_name, Errors *errors) {
    const Capture searched = copy_for_search(said);
    const size_t complaint = find_first_complaint(searched, source_name);
    const size_t line = line_behind(searched, complaint, source_name);

    const bool is_link_error = find_any_mark(searched, link_marks) != NOWHERE;
    const bool names_source = strstr(searched.bytes, phrase("%s:", source_name).text) != NULL;
    const bool is_too_large = find_any_mark(searched, size_marks) != NOWHERE;
    *errors = (Errors){
        .size = said.size,
        .points_to_source = is_link_error || is_too_large || names_source,
        .is_too_large = is_too_large,
    };
    free(searched.bytes);

    const Trace trace = {complaint, complaint, NOWHERE, NOWHERE, NULL};
    excerpt_of_errors(said, &trace, &errors->excerpt);

    errors->error = error_at(said, complaint);
    const bool has_place = find_place(errors->error.text, source_name) != NULL;
    if (!has_place && line > 0) {
        errors->error = phrase("%s:%zu: %s", source_name, line, errors->error.text);
    }
}
