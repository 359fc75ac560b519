/* The start and the end of what a program wrote, however much that is, ready to print. */
#include <errno.h>
#include <string.h>

#include "tester.h"

enum { TAIL_LINES = 4 };

/* A long line comes in several pieces, each of which counts as a line. */
typedef struct {
    size_t length;
    bool ends_line;
    char bytes[BARE_LIMIT];
} Piece;

/* Near the end of its room, a piece ends at the next start of a character. */
static bool read_piece(FILE *file, Piece *piece) {
    piece->length = 0;
    int byte = getc(file);
    for (; byte != EOF && byte != '\n'; byte = getc(file)) {
        if (piece->length >= BARE_LIMIT - (continues_character(byte) ? 1U : 4U)) break;
        piece->bytes[piece->length++] = (char)(byte == '\t' ? ' ' : byte);
    }
    piece->ends_line = byte == '\n';
    if (!piece->ends_line) ungetc(byte, file);
    if (piece->ends_line && piece->length && piece->bytes[piece->length - 1] == '\r')
        piece->length--;
    piece->bytes[piece->length] = '\0';
    return piece->ends_line || piece->length > 0;
}

bool excerpt_read(Excerpt *excerpt, const char *path, size_t head_lines, const char *line_break,
                  Failure *failure) {
    FILE *const file = fopen(path, "rb");
    if (!file) return fail(failure, "cannot open a scratch file: %s", strerror(errno));
    Piece piece;
    size_t count = 0;
    while (read_piece(file, &piece)) count++;
    *excerpt = (Excerpt){.size = (uint64_t)ftell(file)};
    rewind(file);
    bool kept = true, has_room = true;
    for (size_t at = 0; has_room && at < count && read_piece(file, &piece); at++) {
        /* Debugging lines before a sanitizer's report and its legend after it would hide this. */
        const bool is_finding = !excerpt->has_finding && (strstr(piece.bytes, "runtime error:") ||
                                                          strstr(piece.bytes, "SUMMARY:"));
        excerpt->has_finding |= is_finding;
        const bool follows_kept = kept;
        kept = at < head_lines || at + TAIL_LINES >= count || is_finding;
        if (!kept && !follows_kept) continue;
        const Phrase shown =
            phrase("%s%s", kept ? quote_bare(piece.bytes, piece.length).text : "...",
                   ((piece.ends_line || !kept) && at + 1 < count) ? line_break : "");
        has_room = append_whole(excerpt->text, sizeof excerpt->text - strlen("..."), shown.text);
    }
    if (!has_room) append_whole(excerpt->text, sizeof excerpt->text, "...");
    fclose(file);
    return true;
}
