#include "words.h"

#include <ctype.h>
#include <string.h>

#include "files.h"

/* Any other backslash is kept, as it may be part of a path on Windows. */
static bool is_escape(const char *at, char open_quote) {
    if (at[0] != '\\' || at[1] == '\0') return false;
    return open_quote != '\'' && strchr(" '\"", at[1]);
}

Phrase take_word(const char **rest) {
    const char *const separators = " \t\n;|&<>";
    Phrase word = NO_PHRASE;
    char open_quote = '\0';

    const char *at = *rest + strspn(*rest, separators);
    for (; *at; at++) {
        if (!open_quote && strchr(separators, *at)) break;

        if (*at == open_quote) {
            open_quote = '\0';
        } else if (!open_quote && strchr("'\"", *at)) {
            open_quote = *at;
        } else {
            if (is_escape(at, open_quote)) at++;
            const char character[] = {*at, '\0'};
            append_whole(word.text, sizeof word.text, character);
        }
    }

    *rest = at;
    return word;
}

Phrase program_in(const char *command) {
    if (is_file(command)) return phrase("%s", command);
    return take_word(&command);
}

const char *base_name(const char *path) {
    const char *name = path;
    for (const char *at = path; *at; at++) {
        if (strchr(FOLDER_MARKS, *at)) name = at + 1;
    }
    return name;
}

bool starts_with(const char *text, const char *start) {
    return strncmp(text, start, strlen(start)) == 0;
}

bool has_ending(const char *path, const char *ending) {
    if (!ending || strlen(ending) > strlen(path)) return false;
    return strcmp(path + strlen(path) - strlen(ending), ending) == 0;
}

/* The first bytes of a program for Linux, macOS and Windows. */
bool is_built_program(const char *path) {
    if (file_starts_with(path, "\177ELF")) return true;
    return file_starts_with(path, "\xcf\xfa\xed\xfe") || file_starts_with(path, "MZ\x90");
}

/* A file of Rust may start with #![allow(...)]. */
bool is_script(const char *path) {
    return file_starts_with(path, "#!") && !file_starts_with(path, "#![");
}

bool is_part_of_name(char character) {
    const uint8_t byte = (uint8_t)character;
    return byte >= 0x80 || isalnum(byte) || byte == '_' || byte == '$';
}

/* Only ASCII counts, because other languages put their own quotes and colons next to a word. */
static bool is_part_of_word(char character) {
    return isalnum((uint8_t)character) || character == '_';
}

bool has_word_at(const char *text, const char *at, const char *word) {
    if (at > text && is_part_of_word(at[-1])) return false;
    return starts_with(at, word) && !is_part_of_word(at[strlen(word)]);
}

const char *find_word(const char *text, const char *from, const char *word) {
    const char *at = strstr(from, word);
    while (at && !has_word_at(text, at, word)) at = strstr(at + 1, word);
    return at;
}
