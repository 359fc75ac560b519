#include "trace.h"

#include <string.h>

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

static void note_errors(Capture text, const char *mark, Trace *trace) {
    size_t at = find_mark(text, 0, mark);
    for (; at != NOWHERE; at = find_on_later_line(text, at, mark)) {
        if (at < trace->first_error) trace->first_error = at;
        if (trace->last_error == NOWHERE || at > trace->last_error) trace->last_error = at;
    }
}

static bool is_library_frame(Capture text, size_t frame, const Language *language) {
    /* For a moment the text ends with this line, so that strstr() looks no further. */
    char *const line_end = text.bytes + end_of_line(text, frame);
    const char kept = *line_end;
    *line_end = '\0';

    bool is_library = false;
    for (size_t i = 0; language->library_marks[i]; i++) {
        if (strstr(text.bytes + frame, language->library_marks[i])) is_library = true;
    }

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

/* COMMAND may be a script that starts anything, so the marks of every language are tried. */
Trace trace_find(Capture errors) {
    Trace trace = {NOWHERE, NOWHERE, NOWHERE, NOWHERE, NULL};

    for (const Language *language = languages; language->name; language++) {
        for (size_t i = 0; language->error_marks[i]; i++) {
            note_errors(errors, language->error_marks[i], &trace);
        }

        const char *const overflow_mark = language->overflow_mark;
        if (overflow_mark && strstr(errors.bytes, overflow_mark)) trace.overflow = language;
    }

    /* Which frame is the nearest can be told only now that the last error is known. */
    for (const Language *language = languages; language->name; language++) {
        for (size_t i = 0; language->frame_marks[i]; i++) {
            note_frames(errors, language->frame_marks[i], language, &trace);
        }
    }
    return trace;
}
