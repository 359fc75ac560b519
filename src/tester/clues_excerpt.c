#include "clues_excerpt.h"

#include <string.h>

#include "quote.h"
#include "words.h"

enum {
    OUTPUT_BYTES = 256, /* Enough for 51 small numbers with " / " between them. */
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
        if (start > 0) append_whole(excerpt->text, sizeof excerpt->text, " / ");

        const size_t used = strlen(excerpt->text);
        if (used >= OUTPUT_BYTES) {
            append_whole(excerpt->text, sizeof excerpt->text, "...");
            return;
        }

        /* A line that does not fit is cut with "...", and is the last. */
        const size_t room = OUTPUT_BYTES - used;
        const Span line = line_from(output, start);
        append_whole(excerpt->text, sizeof excerpt->text, show_span(output, line, room).text);
        if (line.end - line.start > room) return;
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

/* NOWHERE if the line has none. */
static size_t landmark_in(Span line, const Landmarks *landmarks) {
    const size_t places[] = {landmarks->last_error, landmarks->first_error, landmarks->first_frame,
                             landmarks->nearest_frame};

    for (size_t i = 0; i < sizeof places / sizeof *places; i++) {
        if (holds(line, places[i])) return places[i];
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

void excerpt_of_errors(Capture errors, const Landmarks *landmarks, Excerpt *excerpt) {
    excerpt->text[0] = '\0';
    const size_t tail = start_of_tail(errors);

    bool follows_kept_line = true;
    bool follows_error = false; /* Many errors go on in the next line. */
    size_t number = 0;
    for (size_t start = 0; start < errors.size; start = start_of_next_line(errors, start)) {
        const Span line = line_from(errors, start);
        const size_t landmark = landmark_in(line, landmarks);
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
        follows_error = holds(line, landmarks->last_error);
        number++;
    }
}

/* Naming the error */

Phrase shown_line(Capture capture, size_t offset) {
    const Phrase line = line_around(capture, offset);
    return phrase("%s", line.text + strspn(line.text, " "));
}

Phrase whole_line(Capture capture, size_t offset) {
    Span line = line_from(capture, start_of_line(capture, offset));
    line.start += strspn(capture.bytes + line.start, " \t");
    return show_span(capture, line, PRINTABLE_LIMIT);
}

/* A line that ends in a colon, as Rust's does, leaves the error itself to the next line. */
Phrase error_at(Capture errors, size_t offset) {
    const Phrase line = shown_line(errors, offset);
    const size_t next = end_of_line(errors, offset) + 1;
    if (!has_ending(line.text, ":") || next >= errors.size) return line;

    const Phrase more = shown_line(errors, next);
    Phrase both = phrase("%s ", line.text);
    return append_whole(both.text, PRINTABLE_LIMIT, more.text) ? both : line;
}
