#include "clues_warnings.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "clues_compiler.h"
#include "quote.h"
#include "words.h"

typedef enum { STYLE, DOUBTFUL, SURE } Weight;

/* A warning ends with the name of its flag, as in "no return statement [-Wreturn-type]". Where one
 * flag covers both mistakes and style, the mark is a part of the words. The first match counts. */
static const struct {
    const char *mark;
    Weight weight;
} kinds[] = {
    /* A function that returns nothing, or the wrong thing. */
    {"[-Wreturn-type]", SURE},
    {"[-Wreturn-local-addr]", SURE},
    {"[-Wreturn-stack-address]", SURE},
    {"[-Wmain]", SURE},
    {"[-Wmain-return-type]", SURE},

    /* A value that is never set, or not on every path. */
    {"[-Wuninitialized]", SURE},
    {"[-Wmaybe-uninitialized]", DOUBTFUL},
    {"[-Wsometimes-uninitialized]", DOUBTFUL},

    /* A format for printf or scanf that does not fit its arguments. */
    {"[-Wformat]", SURE},
    {"[-Wformat=]", SURE},
    {"[-Wformat-extra-args]", SURE},
    {"[-Wformat-insufficient-args]", SURE},
    {"[-Wformat-invalid-specifier]", SURE},

    /* A function that is not declared, and a pointer that is taken for a number. */
    {"[-Wimplicit-function-declaration]", SURE},
    {"[-Wint-conversion]", SURE},

    /* An index out of bounds, and the size of a pointer in place of that of an array. */
    {"[-Warray-bounds", SURE},
    {"[-Waggressive-loop-optimizations]", SURE},
    {"[-Wsizeof-pointer-memaccess]", SURE},
    {"[-Wsizeof-array-argument]", SURE},

    /* A number that does not fit, a division by zero, and '-1' in place of "-1". */
    {"[-Woverflow]", SURE},
    {"[-Winteger-overflow]", SURE},
    {"[-Wconstant-conversion]", SURE},
    {"[-Wshift-count-overflow]", SURE},
    {"[-Wdiv-by-zero]", SURE},
    {"[-Wdivision-by-zero]", SURE},
    {"[-Wmultichar]", SURE},

    /* A comment that ends in a backslash, and so swallows the next line. */
    {"multi-line comment", SURE},
    {"multi-line // comment", SURE},

    /* if (a = b), and a[i] = i++. */
    {"assignment used as truth value", DOUBTFUL},
    {"assignment as a condition", DOUBTFUL},
    {"[-Wsequence-point]", DOUBTFUL},
    {"[-Wunsequenced]", DOUBTFUL},
};

/* Whether the source may give the variable a value of its own: `best = i`, `&best`, `cin >> best`
 * or a part of it, as in `best[0]`. A mere `count++` or `count += x` does not. */
static bool may_be_set(const char *name, const char *source) {
    for (const char *at = find_word(source, source, name); at;
         at = find_word(source, at + 1, name)) {
        const char *after = at + strlen(name);
        after += strspn(after, " \t\r\n");
        if (strspn(after, "=") == 1 || *after == '[' || *after == '.') return true;

        const char *before = at;
        while (before > source && before[-1] == ' ') before--;
        if (before > source && strchr("&>", before[-1])) return true;
    }
    return false;
}

/* gcc says only "'count' may be used uninitialized" if the use is inside a loop or an `if`, even
 * where nothing sets the variable at all. */
static bool is_never_set(const char *words, Capture source_text) {
    if (!strstr(words, "[-Wmaybe-uninitialized]")) return false;

    /* The name comes after a quote, which may be a curly one of several bytes. */
    const char *start = words;
    while (*start && (uint8_t)*start >= 0x80) start++;
    if (*start == '\'') start++;

    int length = 0;
    while (isalnum((uint8_t)start[length]) || start[length] == '_') length++;
    const Phrase name = phrase("%.*s", length, start);

    const bool is_in_source = length > 0 && strstr(source_text.bytes, name.text);
    return is_in_source && !may_be_set(name.text, source_text.bytes);
}

static Weight weight_of(const char *words, Capture source_text) {
    if (is_never_set(words, source_text)) return SURE;

    for (size_t i = 0; i < sizeof kinds / sizeof *kinds; i++) {
        if (strstr(words, kinds[i].mark)) return kinds[i].weight;
    }
    return STYLE;
}

/* The line is such as "a.c:4:9: warning: WORDS [-Wflag]". It is cut short before the flag. */
static void note_warning(char *line, const char *copy_name, Capture source_text,
                         Warnings *warnings) {
    const char *const label = ": warning: ";
    char *const at = strstr(line, label);
    if (!at || !starts_with(line, copy_name)) return;

    char *const words = at + strlen(label);
    const Weight weight = weight_of(words, source_text);
    if (weight == STYLE) return;

    char *const flag = strstr(words, " [-W");
    if (flag) *flag = '\0';

    Suspects *const list = weight == SURE ? &warnings->sure : &warnings->doubtful;
    add_suspect(list, source_text, next_line_number(line, copy_name), printable(words));
}

Warnings read_warnings(Capture said, const char *copy_name, Capture source_text) {
    Warnings warnings = {0};
    for (size_t start = 0; start < said.size; start = end_of_line(said, start) + 1) {
        char *const line = copy_of_line(said, start);
        note_warning(line, copy_name, source_text, &warnings);
        free(line);
    }
    return warnings;
}
