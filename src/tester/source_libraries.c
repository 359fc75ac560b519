#include "source_libraries.h"

#include <string.h>

#include "files.h"
#include "run_platform.h"
#include "source_tools.h"
#include "words.h"

/* Which library is missing */

/* Empty if the error does not have that wording. */
static Phrase name_in(const char *error, Around wording) {
    const char *const before = wording.before ? strstr(error, wording.before) : NULL;
    if (!before) return NO_PHRASE;

    const char *const name = before + strlen(wording.before);
    const char *const after = strstr(name, wording.after);
    return after ? phrase("%.*s", (int)(after - name), name) : NO_PHRASE;
}

Phrase missing_name(const Language *language, const char *error) {
    Phrase name = NO_PHRASE;
    for (size_t i = 0; i < MOST_WORDINGS && is_empty(&name); i++) {
        name = name_in(error, language->missing_library[i]);
    }
    return name;
}

/* The entry that covers the name, or empty. `list` may be NULL. */
static Phrase entry_for(const char *name, const char *list) {
    while (list && *list) {
        const Phrase entry = take_word(&list);
        const Phrase library = phrase("%.*s", (int)strcspn(entry.text, ":"), entry.text);
        if (strcmp(name, library.text) == 0) return entry;
        if (starts_with(name, phrase("%s/", library.text).text)) return entry;
    }
    return NO_PHRASE;
}

/* With no judge chosen, any of them may be the one that is meant. The others have no libraries. */
static LanguageRules rules_if_meant(const Source *source, const Judge *judge) {
    const bool is_meant = may_be_meant(source->test_rules, judge);
    return rules_for_language(is_meant ? judge : NULL, source->language->name);
}

/* Empty if the judge has no such library. */
static Phrase entry_of_judge(const Source *source, const char *name) {
    Phrase entry = entry_for(name, source->language->libraries);

    for (const Judge *judge = source->test_rules.problem->judges; judge->name; judge++) {
        if (is_empty(&entry)) entry = entry_for(name, rules_if_meant(source, judge).libraries);
    }
    return entry;
}

bool has_mistyped_header(const Source *source) {
    const Phrase name = missing_name(source->language, source->messages.whole_error.text);
    Phrase entry = entry_of_judge(source, name.text);
    char *const colon = strchr(entry.text, ':');
    if (!colon) return false;

    *colon = '/';
    return compiles_by_itself(source, phrase("#include <%s>", entry.text).text);
}

Phrase missing_library(const Source *source, const char *error) {
    const Language *const language = source->language;
    const Phrase name = missing_name(language, error);
    if (is_empty(&name)) return NO_PHRASE;

    const Phrase entry = entry_of_judge(source, name.text);
    if (is_empty(&entry)) return source->lack_in_first_run;

    const Phrase of_other_runner = entry_for(name.text, language->other.libraries);
    return phrase("the judge has %s, but this machine does not; %s", printable(name.text).text,
                  is_empty(&of_other_runner) ? language->advice_on_library
                                             : language->other.advice);
}

/* What lies beside the source */

static Phrase path_beside_source(const Source *source, const char *name) {
    const int folder_length = (int)(base_name(source->path) - source->path);
    return phrase("%.*s%s", folder_length, source->path, name);
}

void share_library_folder(Source *source) {
    for (const Judge *judge = source->test_rules.problem->judges; judge->name; judge++) {
        const char *const name = rules_if_meant(source, judge).library_folder;
        if (!name) continue;

        const Phrase path = path_beside_source(source, name);
        if (is_folder(path.text) && platform_share_folder(path.text, test_folder(), name)) {
            source->has_library_folder = true;
        }
    }
}

Phrase note_on_file_beside(const Source *source, const char *error) {
    const Language *const language = source->language;
    Phrase name = missing_name(language, error);
    if (is_empty(&name)) name = name_in(error, language->missing_file);
    if (is_empty(&name)) return NO_PHRASE;

    /* A module is named without its ending. */
    const Phrase path = path_beside_source(source, name.text);
    const Phrase with_ending = phrase("%s%s", path.text, language->source_endings[0]);
    if (!is_file(path.text) && !is_file(with_ending.text)) return NO_PHRASE;

    return phrase("%s lies beside your file, but a judge sees only the one file that you submit; "
                  "copy its code into your file",
                  name.text);
}
