#include "excerpt.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

/* Debugging lines before a sanitizer's report and its legend after it would hide this line. */
static bool is_finding(const Line *line) {
    return strstr(line->bytes, "runtime error:") || strstr(line->bytes, "SUMMARY:");
}

static void add_line(Excerpt *excerpt, Line *line) {
    line->bytes[line->length] = '\0';
    const uint64_t at = excerpt->line_count++;
    *(at < EXCERPT_HEAD ? &excerpt->head[at] : &excerpt->tail[at % EXCERPT_TAIL]) = *line;
    if (excerpt->finding.length == 0 && is_finding(line)) {
        excerpt->finding = *line;
        excerpt->finding_at = at;
    }
    line->length = 0;
}

/* Near the end of its room, a line is broken at the next start of a character. */
static void add_byte(Excerpt *excerpt, Line *line, int byte) {
    if (line->length >= BARE_LIMIT - (continues_character(byte) ? 1U : 4U)) add_line(excerpt, line);
    line->bytes[line->length++] = (char)(byte == '\t' ? ' ' : byte);
}

static int peek(FILE *file) {
    return ungetc(getc(file), file);
}

bool excerpt_read(Excerpt *excerpt, const char *path, bool as_one_line, Failure *failure) {
    *excerpt = (Excerpt){0};
    FILE *const file = fopen(path, "rb");
    if (!file) return fail(failure, "cannot open a scratch file: %s", strerror(errno));
    Line line = {0};
    for (int byte = getc(file); byte != EOF; byte = getc(file), excerpt->size++) {
        if (byte != '\n') {
            if (byte != '\r' || peek(file) != '\n') add_byte(excerpt, &line, byte);
        } else if (!as_one_line) {
            add_line(excerpt, &line);
        } else if (peek(file) != EOF) {
            for (const char *mark = " / "; *mark; mark++) add_byte(excerpt, &line, *mark);
        }
    }
    if (line.length > 0) add_line(excerpt, &line);
    fclose(file);
    return true;
}

/* NULL for a line that was not kept. */
static const Line *kept_line(const Excerpt *excerpt, uint64_t at) {
    if (at < EXCERPT_HEAD) return &excerpt->head[at];
    if (at + EXCERPT_TAIL >= excerpt->line_count) return &excerpt->tail[at % EXCERPT_TAIL];
    return at == excerpt->finding_at ? &excerpt->finding : NULL;
}

void excerpt_print(const Excerpt *excerpt, const char *separator) {
    bool skipping = false;
    for (uint64_t at = 0; at < excerpt->line_count; at++) {
        const Line *const line = kept_line(excerpt, at);
        if (line || !skipping) {
            printf("%s%s", at ? separator : "",
                   line ? quote_bare(line->bytes, line->length).text : "...");
        }
        skipping = !line;
    }
    if (excerpt->line_count == 0) fputs(excerpt->size ? "(an empty line)" : "(nothing)", stdout);
    putchar('\n');
}
