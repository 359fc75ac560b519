#include "source_libraries.h"

#include <string.h>

#include "files.h"
#include "run_platform.h"
#include "words.h"

/* Which library is missing */

/* The header, module or crate that the error says was not found, or empty. */
static Phrase missing_name(const Language *language, const char *error) {
    for (size_t i = 0; i < MOST_WORDINGS && language->missing_library[i].before; i++) {
        const Around wording = language->missing_library[i];
        const char *const before = strstr(error, wording.before);
        if (!before) continue;

        const char *const name = before + strlen(wording.before);
        const char *const after = strstr(name, wording.after);
        if (after) return phrase("%.*s", (int)(after - name), name);
    }
    return NO_PHRASE;
}

static bool is_lower_case_name(const char *name) {
    return strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789_") == strlen(name);
}

/* `list` may be NULL. */
static bool is_listed(const char *name, const char *list) {
    if (!list) return false;
    if (strcmp(list, "*") == 0) return is_lower_case_name(name);

    while (*list) {
        const Phrase library = take_word(&list);
        if (strcmp(name, library.text) == 0) return true;
        if (starts_with(name, phrase("%s/", library.text).text)) return true;
    }
    return false;
}

/* Whether the source declares it, as with `mod helper`. */
static bool is_own_module(const Source *source, const char *name) {
    if (!source->language->module_keyword) return false;

    const Phrase declaration = phrase("%s %s", source->language->module_keyword, name);
    return find_word(source->text.bytes, source->text.bytes, declaration.text) != NULL;
}

/* With no judge chosen, any of them may be the one that is meant. The others have no libraries. */
static LanguageRules rules_if_meant(const Source *source, const Judge *judge) {
    const bool is_meant = may_be_meant(source->test_rules, judge);
    return rules_for_language(is_meant ? judge : NULL, source->language->name);
}

static bool judge_has(const Source *source, const char *name) {
    const Language *const language = source->language;
    if (is_listed(name, language->not_libraries)) return false;
    if (is_own_module(source, name)) return false;
    if (is_listed(name, language->libraries)) return true;

    for (const Judge *judge = source->test_rules.problem->judges; judge->name; judge++) {
        if (is_listed(name, rules_if_meant(source, judge).libraries)) return true;
    }
    return false;
}

Phrase missing_library(const Source *source, const char *error) {
    const Language *const language = source->language;
    const Phrase name = missing_name(language, error);
    if (is_empty(&name) || !judge_has(source, name.text)) return NO_PHRASE;

    const bool needs_other_runner = is_listed(name.text, language->other.libraries);
    return phrase("the judge has %s, but this machine does not; %s", name.text,
                  needs_other_runner ? language->other.advice : language->advice_on_library);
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
        if (is_folder(path.text) && platform_share_folder(path.text, build_folder(), name)) {
            source->has_library_folder = true;
        }
    }
}

Phrase note_on_file_beside(const Source *source, const char *error) {
    const Language *const language = source->language;
    const Phrase name = missing_name(language, error);
    if (is_empty(&name)) return NO_PHRASE;

    /* A module is named without its ending. */
    const Phrase path = path_beside_source(source, name.text);
    const Phrase with_ending = phrase("%s%s", path.text, language->source_endings[0]);
    if (!is_file(path.text) && !is_file(with_ending.text)) return NO_PHRASE;

    return phrase("%s lies beside your file, but a judge sees only the one file that you submit; "
                  "copy its code into your file",
                  name.text);
}
