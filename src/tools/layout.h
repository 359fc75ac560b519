/* What a strict reader objects to around the values and in their spelling. */
#ifndef SOLVE_LAYOUT_H
#define SOLVE_LAYOUT_H

#include "token.h"

/* The blanks before, between or after the values. */
typedef struct {
    uint64_t line; /* Where it starts. */
    size_t length, line_ends;
    int32_t first, last;
    bool has_tab, has_carriage_return, ends_text;
} Gap;

/* What belongs in a gap. A line end belongs after N, and between values that have a line each. */
typedef enum { GAP_NOTHING, GAP_SPACE, GAP_AFTER_COUNT, GAP_LINE_END } GapRole;

Gap gap_read(Text *text);
/* NULL if the gap is right. One that ends the text is a line end or nothing, whatever its role. */
const char *gap_fault(Gap gap, GapRole role);

/* Whether an integer is spelled as printf spells it: with no +, leading zero or -0. */
bool is_plainly_spelled(const Token *token);

#endif
