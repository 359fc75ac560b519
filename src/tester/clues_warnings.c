#include "clues_warnings.h"

#include <stdlib.h>
#include <string.h>

#include "clues_compiler.h"
#include "quote.h"
#include "words.h"

/* A warning ends with the name of its flag, as in "no return statement [-Wreturn-type]". Where one
 * flag covers both mistakes and style, the mark is a part of the words. */
static const struct {
    Texts marks;
    bool is_common;
} kinds[WARNING_KINDS] = {
    /* A function that returns nothing, or the wrong thing. */
    {.marks = {"[-Wreturn-type]", "[-Wreturn-mismatch]", "[-Wreturn-local-addr]",
               "[-Wreturn-stack-address]"}},
    {.marks = {"[-Wmain]", "[-Wmain-return-type]"}},

    /* A value that is never set. */
    {.marks = {"[-Wuninitialized]"}},

    /* A format for printf or scanf that does not fit its arguments. */
    {.marks = {"[-Wformat]", "[-Wformat=]", "[-Wformat-extra-args]", "[-Wformat-insufficient-args]",
               "[-Wformat-invalid-specifier]"}},

    /* A function that is not declared, and a pointer that is taken for a number. */
    {.marks = {"[-Wimplicit-function-declaration]", "[-Wint-conversion]"}},

    /* An index out of bounds, and the size of a pointer in place of that of an array. */
    {.marks = {"[-Warray-bounds", "[-Waggressive-loop-optimizations]",
               "[-Wsizeof-pointer-memaccess]", "[-Wsizeof-array-argument]"}},

    /* A number that does not fit, a division by zero, and '-1' in place of "-1". */
    {.marks = {"[-Woverflow]", "[-Winteger-overflow]", "[-Wconstant-conversion]",
               "conversion of out of range value", "[-Wshift-count-overflow]", "[-Wdiv-by-zero]",
               "[-Wdivision-by-zero]", "[-Wmultichar]"}},

    /* A comment that ends in a backslash, and so swallows the next line. */
    {.marks = {"multi-line comment", "multi-line // comment"}},

    /* A value that is not set on every path. */
    {.marks = {"[-Wmaybe-uninitialized]", "[-Wsometimes-uninitialized]"}, .is_common = true},

    /* if (a = b), and a[i] = i++. */
    {.marks = {"assignment used as truth value", "assignment as a condition", "[-Wsequence-point]",
               "[-Wunsequenced]"},
     .is_common = true},

    /* memset(a, 0, N) for an array of N ints, which clears only a quarter of it. */
    {.marks = {"[-Wmemset-elt-size]"}, .is_common = true},

    /* if (a < b); */
    {.marks = {"[-Wempty-body]"}, .is_common = true},

    /* a == b; */
    {.marks = {"[-Wunused-value]", "[-Wunused-comparison]"}, .is_common = true},
};

bool is_common_warning(size_t kind) {
    return kinds[kind].is_common;
}

/* The line is such as "a.c:4:9: warning: WORDS [-Wflag]". It is cut short before the flag. */
static void note_warning(char *line, const char *copy_name, Capture source_text,
                         Warnings *warnings) {
    const char *const label = ": warning: ";
    char *const at = strstr(line, label);
    if (!at || !starts_with(line, copy_name)) return;

    char *const words = at + strlen(label);
    size_t kind = 0;
    while (kind < WARNING_KINDS && !holds_mark(words, kinds[kind].marks)) kind++;
    if (kind == WARNING_KINDS) return;

    char *const flag = strstr(words, " [-W");
    if (flag) *flag = '\0';

    const size_t number = next_line_number(line, copy_name);
    add_suspect(&warnings->of_kind[kind], source_text, number, printable(words));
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
