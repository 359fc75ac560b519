/* The trace of a crash is its error, and where in the user's own file that arose. Both may be
 * buried between debugging lines and the frames of libraries. */
#include "clues_crash.h"

#include <stdlib.h>
#include <string.h>

/* Whether a program in the language `own` may report its errors as `language` does. A plain COMMAND
 * may start anything. */
static bool may_speak(const Language *own, const Language *language) {
    if (own == &unknown_language || own == language) return true;
    return can_be_checked(own) && language->is_sanitizer;
}

static size_t find_on_later_line(Capture text, size_t offset, const char *mark) {
    return find_mark(text, end_of_line(text, offset), mark);
}

static void note_errors(Capture text, size_t end, const char *mark, Landmarks *trace) {
    size_t at = find_mark(text, 0, mark);
    for (; at < end; at = find_on_later_line(text, at, mark)) {
        if (at < trace->first_error) trace->first_error = at;
        if (trace->last_error == NOWHERE || at > trace->last_error) trace->last_error = at;
    }
}

static void note_errors_before(Capture text, size_t end, const Language *own, Landmarks *trace) {
    for (const Language *language = languages; language->name; language++) {
        if (!may_speak(own, language)) continue;

        for (size_t i = 0; has_text(language->error_marks, i); i++) {
            note_errors(text, end, language->error_marks[i], trace);
        }
    }
}

/* A failed assertion makes the program abort, which AddressSanitizer then reports as one more
 * error. That one counts only if there is no other. */
static void note_all_errors(Capture text, const Language *own, Landmarks *trace) {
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
static bool is_nearer(size_t frame, const Landmarks *trace) {
    if (trace->nearest_frame == NOWHERE) return true;

    const bool nearest_is_before = trace->nearest_frame < trace->last_error;
    if (nearest_is_before) return frame > trace->nearest_frame;
    return frame > trace->last_error && frame < trace->nearest_frame;
}

static void note_frames(Capture text, const char *mark, const Language *language,
                        Landmarks *trace) {
    size_t at = find_mark(text, 0, mark);
    for (; at != NOWHERE; at = find_on_later_line(text, at, mark)) {
        if (is_library_frame(text, at, language)) continue;

        if (at < trace->first_frame) trace->first_frame = at;
        if (is_nearer(at, trace)) trace->nearest_frame = at;
    }
}

/* `errors` has been prepared for search. */
static Landmarks trace_find(Capture errors, const Language *own) {
    Landmarks trace = {NOWHERE, NOWHERE, NOWHERE, NOWHERE};
    note_all_errors(errors, own, &trace);

    /* Which frame is the nearest can be told only now that the last error is known. */
    for (const Language *language = languages; language->name; language++) {
        if (!may_speak(own, language)) continue;

        for (size_t i = 0; has_text(language->frame_marks, i); i++) {
            note_frames(errors, language->frame_marks[i], language, &trace);
        }
    }
    return trace;
}

static const Language *language_with_full_stack(Capture text, const Language *own) {
    const Language *found = NULL;
    for (const Language *language = languages; language->name; language++) {
        if (!may_speak(own, language)) continue;

        const char *const overflow_mark = language->overflow_mark;
        if (overflow_mark && strstr(text.bytes, overflow_mark)) found = language;
    }
    return found;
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
    const Landmarks trace = trace_find(searched, own);
    errors->overflow = language_with_full_stack(searched, own);
    errors->lacked_memory = tells_of_no_memory(searched, own);
    free(searched.bytes);

    errors->size = written.size;
    excerpt_of_errors(written, &trace, &errors->excerpt);

    const bool has_error = trace.last_error < written.size;
    errors->error = has_error ? error_at(written, trace.last_error) : NO_PHRASE;
    errors->whole_error = has_error ? whole_line(written, trace.last_error) : NO_PHRASE;
    errors->points_to_source = trace.first_frame != NOWHERE;
}
