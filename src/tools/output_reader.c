#include "output_reader.h"

#include <inttypes.h>
#include <stdlib.h>

#include "token.h"

/* A program that prints in an endless loop still gets its verdict. */
enum { MAX_SURPLUS = 1000000 };

/* The blanks before, between or after the values. */
typedef struct {
    size_t length, line_ends;
    int first, last;
    bool has_tab, ends_text;
} Gap;

static Gap read_gap(Text *text) {
    Gap gap = {.first = text_peek(text)};
    while (is_blank(text_peek(text))) {
        gap.last = text_take(text);
        gap.length++;
        gap.line_ends += gap.last == '\n';
        gap.has_tab |= gap.last == '\t';
    }
    gap.ends_text = text_peek(text) == TEXT_END;
    return gap;
}

/* These three name what is wrong with a gap that should be nothing, one space or one line end. */

static const char *fault_as_nothing(Gap gap) {
    if (gap.line_ends > 0) return "a blank line";
    return gap.length > 0 ? "a leading space" : NULL;
}

static const char *fault_as_space(Gap gap) {
    if (gap.line_ends > 0) return "a line break (expected one line, not one value per line)";
    return gap.length > 1 ? "a doubled space" : NULL;
}

static const char *fault_as_line_end(Gap gap) {
    if (gap.line_ends == 0 && !gap.ends_text) return "no line break (expected one value per line)";
    if (gap.first == ' ') return "a trailing space";
    if (gap.length <= 1) return NULL;
    return gap.line_ends > 1 || gap.ends_text ? "a blank line" : "a leading space";
}

static void note_gap(Output *output, Gap gap, char separator) {
    if (output->found == 1 && !gap.ends_text && gap.line_ends > 0) output->separator = '\n';
    output->has_final_newline = gap.last == '\n';
    const char *const fault = gap.has_tab          ? "a tab"
                              : gap.ends_text      ? fault_as_line_end(gap)
                              : output->found == 0 ? fault_as_nothing(gap)
                              : separator == ' '   ? fault_as_space(gap)
                                                   : fault_as_line_end(gap);
    if (!fault || output->layout_fault[0]) return;
    if (gap.ends_text || output->found == 0) {
        snprintf(output->layout_fault, sizeof output->layout_fault, "at the %s: %s",
                 gap.ends_text ? "end" : "start", fault);
    } else {
        snprintf(output->layout_fault, sizeof output->layout_fault,
                 "between values %zu and %zu: %s", output->found, output->found + 1, fault);
    }
}

static void note_spelling(Output *output, const Token *token) {
    const bool negative = token->value < 0;
    const char lead = token->bytes[negative];
    const bool is_plain = token->length == 1 || (lead >= '1' && lead <= '9');
    if (is_plain || output->layout_fault[0]) return;
    snprintf(output->layout_fault, sizeof output->layout_fault,
             "value %zu: %s in place of %" PRId64, output->found,
             quote(token->bytes, token->length).text, token->value);
}

/* A prompt such as "Enter n:" is only recognised when it is quoted whole. */
static Quoted quote_rest_of_line(Text *text, Token token) {
    while (token.length <= QUOTE_LIMIT && text_peek(text) != '\n' && text_peek(text) != TEXT_END) {
        token.bytes[token.length++] = (char)text_take(text);
    }
    return quote(token.bytes, token.length);
}

static void read_values(Output *output, Text *text, size_t count, char separator) {
    while (!output->endless) {
        note_gap(output, read_gap(text), separator);
        const Token token = token_read(text);
        if (token.kind == TOKEN_END) return;
        if (token.kind != TOKEN_INTEGER) {
            output->stray = quote_rest_of_line(text, token);
            return;
        }
        if (output->found < count) output->values.items[output->values.count++] = token.value;
        output->endless = ++output->found == count + MAX_SURPLUS;
        note_spelling(output, &token);
    }
}

bool output_read(Output *output, const char *path, size_t count, char separator, Failure *failure) {
    *output = (Output){.values = {malloc((count + 1) * sizeof(int64_t)), 0}, .separator = ' '};
    if (!output->values.items) return fail_for_memory(failure);
    Text text;
    if (!text_open(&text, path, failure)) return false;
    read_values(output, &text, count, separator);
    return text_close(&text, failure);
}
