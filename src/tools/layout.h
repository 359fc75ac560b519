/* What a strict reader objects to around the values and in their spelling. */
#ifndef SOLVE_LAYOUT_H
#define SOLVE_LAYOUT_H

#include "token.h"

/* A gap is the blanks before, between or after the values. It may be empty. */
typedef struct {
    uint64_t line; /* Where it starts. */
    size_t length;
    size_t line_ends;
    int32_t first, last; /* Its first and last character. */
    bool has_tab;
    bool has_carriage_return;
    bool ends_text;
} Gap;

/* What belongs in a gap. */
typedef enum {
    GAP_NOTHING,     /* At the start. */
    GAP_SPACE,       /* Between values on one line. */
    GAP_AFTER_COUNT, /* A line end, after N. */
    GAP_LINE_END,    /* A line end, after a value. */
} GapRole;

Gap gap_read(Text *text);
/* NULL if the gap is right. One that ends the text is a line end or nothing, whatever its role. */
const char *gap_fault(Gap gap, GapRole role);

/* Whether an integer is spelled as printf spells it: with no +, leading zero or -0. */
bool is_plainly_spelled(const Token *token);

#endif
