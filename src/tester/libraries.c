#include "libraries.h"

#include <string.h>

#include "words.h"

/* The one of the libraries that the line names, as it is spelled there, or empty. A library whose
 * name ends in a slash stands for all that is in that folder. */
static Phrase library_named_in(const char *line, const Texts libraries) {
    const char *const separators = " :;.'`\"";

    for (size_t i = 0; has_text(libraries, i); i++) {
        const char *const at = strstr(line, libraries[i]);
        if (!at || at == line || !strchr(separators, at[-1])) continue;

        const size_t length = strlen(libraries[i]);
        const size_t more = strcspn(at + length, separators);
        const bool is_whole = more == 0 || has_ending(libraries[i], "/");
        if (is_whole) return phrase("%.*s", (int)(length + more), at);
    }
    return NO_PHRASE;
}

Phrase missing_library(const Tester *tester, const char *error) {
    const Language *const language = tester->source.language;
    if (!holds_mark(error, language->missing_library_marks)) return NO_PHRASE;

    /* With no judge chosen, any of them may be the one that is meant. */
    Phrase library = library_named_in(error, language->libraries);
    for (const Judge *judge = tester->rules.problem->judges; judge->name; judge++) {
        if (!is_empty(&library) || !may_be_meant(tester->rules, judge)) continue;
        library = library_named_in(error, rules_for_language(judge, language->name).libraries);
    }
    if (is_empty(&library)) return NO_PHRASE;

    const char *const variable = language->compiler.variable;
    const Phrase other_way =
        variable ? phrase(", set %s to a compiler that has it,", variable) : NO_PHRASE;
    return phrase("the judge has %s, but this machine does not; install it%s or do without it",
                  library.text, other_way.text);
}
