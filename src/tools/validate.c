/* --validate: whether a test file is, byte for byte, one that a judge could give. */
#include <inttypes.h>
#include <stdlib.h>

#include "files.h"
#include "layout.h"
#include "reader.h"
#include "tools.h"

/* One integer's place in the file, and the range that it must be in. */
typedef struct {
    size_t number; /* 0 for N, and from 1 to `count` for the values. */
    size_t count;
    int64_t least, greatest;
} Place;

static Phrase name_of(Place place) {
    if (place.number == 0) return phrase("count N");
    return phrase("value %zu of %zu", place.number, place.count);
}

static GapRole role_before(Place place) {
    if (place.number == 0) return GAP_NOTHING;
    if (place.number == 1) return GAP_AFTER_COUNT;
    return GAP_SPACE;
}

/* `side` says whether the gap is "before" or "after" the place. */
static bool check_gap(Gap gap, GapRole role, const char *side, Place place, Failure *failure) {
    const bool lacks_newline = gap.ends_text && gap.length == 0;
    const char *const fault = lacks_newline ? "no final newline" : gap_fault(gap, role);
    if (!fault) return true;

    /* Where a line end belongs and comes first, the fault is on the next line. */
    const bool wants_line_end = role == GAP_AFTER_COUNT || role == GAP_LINE_END;
    failure->line = gap.line;
    if (wants_line_end && gap.first == '\n') failure->line++;
    return fail(failure, "%s %s: %s", side, name_of(place).text, fault);
}

static bool check_token(const Token *token, Place place, Failure *failure) {
    const bool is_in_range = token->value >= place.least && token->value <= place.greatest;
    if (token->kind != TOKEN_INTEGER || !is_in_range) {
        fail(failure, "%s: expected an integer from %" PRId64 " to %" PRId64, name_of(place).text,
             place.least, place.greatest);
        return fail_at_token(token, failure);
    }

    if (!is_plainly_spelled(token)) {
        fail(failure, "%s: expected the plain spelling %" PRId64, name_of(place).text,
             token->value);
        return fail_at_token(token, failure);
    }
    return true;
}

/* Reads the gap before an integer, and the integer. */
static bool read_integer(Text *text, Place place, int64_t *value, Failure *failure) {
    const Gap gap = gap_read(text);
    Token token = token_read(text);

    if (gap.ends_text) {
        /* The missing integer is the fault then, and it belongs where the gap starts. */
        token.line = gap.line;
    } else if (!check_gap(gap, role_before(place), "before", place, failure)) {
        return false;
    }

    *value = token.value;
    return check_token(&token, place, failure);
}

static bool read_strictly(Text *text, Limits limits, Integers *values, Failure *failure) {
    Place place = {.number = 0, .least = 1, .greatest = (int64_t)limits.max_count};
    int64_t count = 0;
    if (!read_integer(text, place, &count, failure)) return false;

    *values = integers_allocate((size_t)count);
    place.count = values->count;
    place.least = limits.least;
    place.greatest = greatest_value(limits, values->count);
    for (size_t i = 0; i < values->count; i++) {
        place.number = i + 1;
        if (!read_integer(text, place, &values->items[i], failure)) return false;
    }

    const Gap gap = gap_read(text);
    if (!gap.ends_text) return read_input_end(text, place.count, failure);
    return check_gap(gap, GAP_LINE_END, "after", place, failure);
}

static bool read_and_solve(const Problem *problem, const char *path, Integers *values,
                           Failure *failure) {
    Text text;
    if (!text_open(&text, path, FORGIVE_NOTHING, NULL, failure)) return false;
    const bool is_well_formed = read_strictly(&text, problem->limits, values, failure);
    if (!text_close(&text, failure)) return false;
    if (!is_well_formed) return false;

    /* Only the solver can tell whether well-formed values have an answer. */
    return problem->forms[0].answer(values, failure);
}

bool validate(const Problem *problem, const char *path, Failure *failure) {
    Integers values = {NULL, 0};
    const bool is_valid = read_and_solve(problem, path, &values, failure);
    free(values.items);
    if (is_valid) return true;

    if (is_folder(path)) advise_on_folder(path, failure);
    return fail_in(failure, path);
}
