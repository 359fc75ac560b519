#include "output_reader.h"

#include <inttypes.h>

#include "layout.h"

/* A program that prints in an endless loop still gets its verdict. The fuzzer sets less. */
#ifndef MAX_SURPLUS
#define MAX_SURPLUS 1000000
#endif

/* Says where a gap is that follows `values_before` values. */
static Phrase place_of_gap(const Steps *steps, Gap gap, size_t values_before) {
    if (gap.ends_text) return phrase("at the end");
    if (values_before == 0) return phrase("at the start");

    const size_t next = steps->first_number + values_before;
    return phrase("between %ss %zu and %zu", steps->name, next - 1, next);
}

static void note_gap(Output *output, Rules rules, Gap gap) {
    const size_t values_before = output->values.count;
    if (values_before == 0) output->has_no_bytes = gap.ends_text && gap.length == 0;
    if (values_before == 1 && !gap.ends_text) output->separator = gap.line_ends > 0 ? '\n' : ' ';
    output->has_final_newline = gap.last == '\n';

    GapRole role = rules.form->separator == ' ' ? GAP_SPACE : GAP_LINE_END;
    if (values_before == 0) role = GAP_NOTHING;

    const char *const fault = gap_fault(gap, role);
    if (fault && is_empty(&output->layout_fault)) {
        const Phrase place = place_of_gap(&rules.problem->steps, gap, values_before);
        output->layout_fault = phrase("%s: %s", place.text, fault);
    }
}

static void note_value(Output *output, const Steps *steps, const Token *token) {
    const size_t index = output->values.count;
    output->values.items[index] = token->value;
    output->values.count++;

    if (!is_plainly_spelled(token) && is_empty(&output->layout_fault)) {
        output->layout_fault =
            phrase("%s %zu: %s in place of %" PRId64, steps->name, steps->first_number + index,
                   token_describe(token).text, token->value);
    }
}

Output read_output(Rules rules, Text *text, size_t count) {
    const size_t room = count + MAX_SURPLUS;
    Output output = {.values = integers_allocate(room)};
    output.values.count = 0;

    while (output.values.count < room) {
        const Gap gap = gap_read(text);
        note_gap(&output, rules, gap);

        Token token = token_read(text);
        if (token.kind == TOKEN_END) return output;
        if (token.kind != TOKEN_INTEGER) {
            /* A prompt such as "Enter n:" is only recognised when it is quoted whole. */
            token_take_rest_of_line(&token, text);
            output.stray_text = token_describe(&token);
            return output;
        }
        note_value(&output, &rules.problem->steps, &token);
    }

    output.is_endless = true;
    return output;
}
