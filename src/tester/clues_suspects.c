#include "clues_suspects.h"

#include "clues_excerpt.h"

Phrase code_on_line(Capture text, size_t number) {
    const size_t start = start_of_numbered_line(text, number);
    return start < text.size ? shown_line(text, start) : NO_PHRASE;
}

static bool has_suspect_on(const Suspects *suspects, size_t line) {
    for (size_t i = 0; i < suspects->count; i++) {
        if (suspects->items[i].line == line) return true;
    }
    return false;
}

void add_suspect(Suspects *suspects, Capture source_text, size_t line, Phrase mistake) {
    if (suspects->count == MOST_SUSPECTS || has_suspect_on(suspects, line)) return;

    suspects->items[suspects->count] = (Suspect){line, mistake, code_on_line(source_text, line)};
    suspects->count++;
}

Phrase place_of(const Suspect *suspect, const char *source_name) {
    if (suspect->line == 0) return phrase("%s", source_name);
    return phrase("%s:%zu", source_name, suspect->line);
}
