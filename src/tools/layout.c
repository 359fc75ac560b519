#include "layout.h"

Gap gap_read(Text *text) {
    Gap gap = {.line = text->line};
    gap.first = text_peek(text);

    while (is_blank(text_peek(text))) {
        gap.last = text_take(text);
        gap.length++;
        if (gap.last == '\n') gap.line_ends++;
        if (gap.last == '\t') gap.has_tab = true;
        if (gap.last == '\r') gap.has_carriage_return = true;
    }

    gap.ends_text = text_peek(text) == TEXT_END;
    return gap;
}

/* Each of the next three names the fault of a gap of spaces and line ends, or gives NULL. */

static const char *fault_as_nothing(Gap gap) {
    if (gap.line_ends > 0) return "a blank line";
    if (gap.length > 0) return "a leading space";
    return NULL;
}

static const char *fault_as_space(Gap gap) {
    if (gap.line_ends > 0) return "a line break (expected one line, not one value per line)";
    if (gap.length > 1) return "a doubled space";
    return NULL;
}

static const char *fault_as_line_end(Gap gap) {
    if (gap.first == ' ') return "a trailing space";
    if (gap.length <= 1) return NULL;

    /* Spaces on the last line have no value to lead, so that line is a blank one too. */
    if (gap.line_ends > 1 || gap.ends_text) return "a blank line";
    return "a leading space";
}

const char *gap_fault(Gap gap, GapRole role) {
    if (gap.has_carriage_return) return "a carriage return";
    if (gap.has_tab) return "a tab";
    if (gap.ends_text) return fault_as_line_end(gap);

    if (role == GAP_NOTHING) return fault_as_nothing(gap);
    if (role == GAP_SPACE) return fault_as_space(gap);

    if (gap.line_ends > 0) return fault_as_line_end(gap);
    if (role == GAP_AFTER_COUNT) return "no line break (expected N on a line of its own)";
    return "no line break (expected one value per line)";
}

bool is_plainly_spelled(const Token *token) {
    if (token->length == 1) return true;

    const char after_minus = token->bytes[token->value < 0 ? 1 : 0];
    return after_minus >= '1' && after_minus <= '9';
}
