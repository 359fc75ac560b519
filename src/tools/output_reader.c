#include "output_reader.h"

#include <inttypes.h>
#include <stdlib.h>

#include "layout.h"

/* A program that prints in an endless loop still gets its verdict. The fuzzer sets less. */
#ifndef MAX_SURPLUS
#define MAX_SURPLUS 1000000
#endif

static void note_gap(Output *output, Rules rules, Gap gap) {
    const size_t before = output->values.count;
    if (before == 1 && !gap.ends_text && gap.line_ends > 0) output->separator = '\n';
    output->is_empty = before == 0 && gap.ends_text && gap.length == 0;
    output->has_final_newline = gap.last == '\n';
    const GapRole between = rules.form->separator == ' ' ? GAP_SPACE : GAP_LINE_END;
    const char *const fault = gap_fault(gap, before == 0 ? GAP_NOTHING : between);
    if (!fault || output->layout_fault.text[0]) return;
    const size_t next = rules.problem->first_step + before;
    output->layout_fault = gap.ends_text || before == 0
                               ? phrase("at the %s: %s", gap.ends_text ? "end" : "start", fault)
                               : phrase("between %ss %zu and %zu: %s", rules.problem->step_name,
                                        next - 1, next, fault);
}

static void note_value(Output *output, const Problem *problem, const Token *token) {
    if (!is_plainly_spelled(token) && !output->layout_fault.text[0]) {
        output->layout_fault = phrase("%s %zu: %s in place of %" PRId64, problem->step_name,
                                      problem->first_step + output->values.count,
                                      token_describe(token).text, token->value);
    }
    output->values.items[output->values.count++] = token->value;
}

bool output_read(Output *output, Rules rules, Text *text, size_t count) {
    const size_t room = count + MAX_SURPLUS;
    *output = (Output){.values = {malloc((room + 1) * sizeof(int64_t)), 0}, .separator = ' '};
    if (!output->values.items) return false;
    Token token;
    do {
        note_gap(output, rules, gap_read(text));
        token = token_read(text);
        if (token.kind == TOKEN_INTEGER) note_value(output, rules.problem, &token);
        output->endless = output->values.count == room;
    } while (token.kind == TOKEN_INTEGER && !output->endless);
    if (token.kind != TOKEN_INTEGER && token.kind != TOKEN_END) {
        /* A prompt such as "Enter n:" is only recognised when it is quoted whole. */
        token_extend(&token, text, true);
        output->stray = token_describe(&token);
    }
    return true;
}
