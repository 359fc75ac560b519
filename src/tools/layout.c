#include "layout.h"

Gap gap_read(Text *text) {
    Gap gap = {.line = text->line, .first = text_peek(text)};
    while (is_blank(text_peek(text))) {
        gap.last = text_take(text);
        gap.length++;
        gap.line_ends += gap.last == '\n';
        gap.has_tab |= gap.last == '\t';
        gap.has_carriage_return |= gap.last == '\r';
    }
    gap.ends_text = text_peek(text) == TEXT_END;
    return gap;
}

static const char *fault_as_line_end(Gap gap) {
    if (gap.first == ' ') return "a trailing space";
    if (gap.length <= 1) return NULL;
    return gap.line_ends > 1 || gap.ends_text ? "a blank line" : "a leading space";
}

const char *gap_fault(Gap gap, GapRole role) {
    if (gap.has_carriage_return) return "a carriage return";
    if (gap.has_tab) return "a tab";
    if (gap.ends_text) return fault_as_line_end(gap);
    if (role == GAP_NOTHING) {
        return gap.line_ends > 0 ? "a blank line" : gap.length > 0 ? "a leading space" : NULL;
    }
    if (role == GAP_SPACE) {
        if (gap.line_ends > 0) return "a line break (expected one line, not one value per line)";
        return gap.length > 1 ? "a doubled space" : NULL;
    }
    if (gap.line_ends > 0) return fault_as_line_end(gap);
    return role == GAP_AFTER_COUNT ? "no line break (expected N on a line of its own)"
                                   : "no line break (expected one value per line)";
}

bool is_plainly_spelled(const Token *token) {
    const char lead = token->bytes[token->value < 0];
    return token->length == 1 || (lead >= '1' && lead <= '9');
}
