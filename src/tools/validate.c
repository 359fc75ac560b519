/* --validate: whether a test file is, byte for byte, one that the judge could give. */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "layout.h"
#include "reader.h"
#include "tools.h"

/* N where `index` is 0, and otherwise a value. */
typedef struct {
    size_t index, count;
    int64_t least, greatest;
} Place;

static Phrase name_of(Place place) {
    return place.index ? phrase("value %zu of %zu", place.index, place.count) : phrase("count N");
}

static bool gap_is_right(Gap gap, GapRole role, const char *side, Place place, Failure *failure) {
    const char *const fault =
        gap.ends_text && gap.length == 0 ? "no final newline" : gap_fault(gap, role);
    if (!fault) return true;
    /* Where a line end belongs and comes first, the fault is on the next line. */
    failure->line = gap.line + (role >= GAP_AFTER_COUNT && gap.first == '\n');
    return fail(failure, "%s %s: %s", side, name_of(place).text, fault);
}

/* Reads the gap before an integer, and the integer. */
static bool read_integer(Text *text, Place place, int64_t *value, Failure *failure) {
    const GapRole role = place.index == 0   ? GAP_NOTHING
                         : place.index == 1 ? GAP_AFTER_COUNT
                                            : GAP_SPACE;
    const Gap gap = gap_read(text);
    if (!gap.ends_text && !gap_is_right(gap, role, "before", place, failure)) return false;
    Token token = token_read(text);
    if (gap.ends_text) token.line = gap.line;
    *value = token.value;
    if (token.kind != TOKEN_INTEGER || *value < place.least || *value > place.greatest) {
        fail(failure, "%s: expected an integer from %" PRId64 " to %" PRId64, name_of(place).text,
             place.least, place.greatest);
    } else if (!is_plainly_spelled(&token)) {
        fail(failure, "%s: expected the plain spelling %" PRId64, name_of(place).text, *value);
    } else {
        return true;
    }
    return fail_at_token(&token, failure);
}

static bool read_strictly(Text *text, const Problem *problem, Integers *values, Failure *failure) {
    int64_t count = 0;
    const Place first = {0, 0, 1, (int64_t)problem->limits.max_count};
    if (!read_integer(text, first, &count, failure)) return false;
    *values = allocate_input(problem, (size_t)count);
    if (!values->items) return fail_for_memory(failure);
    Place place = {0, values->count, problem->limits.least,
                   greatest_value(problem->limits, values->count)};
    while (place.index < place.count) {
        int64_t *const value = &values->items[place.index++];
        if (!read_integer(text, place, value, failure)) return false;
    }
    const Gap gap = gap_read(text);
    return gap.ends_text ? gap_is_right(gap, GAP_LINE_END, "after", place, failure)
                         : read_input_end(text, place.count, failure);
}

bool advise_on_folder(const char *path, Failure *failure) {
    FILE *const folder = path[0] ? fopen(phrase("%s/.", path).text, "r") : NULL;
    if (!folder) return false;
    fclose(folder);
    const char *const slash = path[strlen(path) - 1] == '/' ? "" : "/";
    fail_further(failure, "; for the cases in it, write %s%s*.in", quote_name(path).text, slash);
    return true;
}

bool validate(const Problem *problem, const char *path, Failure *failure) {
    Text text;
    if (!text_open(&text, path, FORGIVE_NOTHING, failure)) return fail_in(failure, path);
    Integers values = {NULL, 0};
    const bool read = read_strictly(&text, problem, &values, failure);
    /* Only the solver can tell whether well-formed values have an answer. */
    const bool valid =
        text_close(&text, failure) && read && problem->forms->answer(&values, failure);
    free(values.items);
    if (!valid) advise_on_folder(path, failure);
    return valid || fail_in(failure, path);
}
