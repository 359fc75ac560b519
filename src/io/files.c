#include "files.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "shell_word.h"

/* Unix lets a folder be opened, so only reading from it shows that it is no file. */
static bool read_first_line(const char *path, Phrase *line) {
    *line = NO_PHRASE;
    FILE *const file = fopen(path, "rb");
    if (!file) return false;

    if (!fgets(line->text, sizeof line->text, file)) *line = NO_PHRASE;
    const bool is_readable = !ferror(file);
    fclose(file);
    return is_readable;
}

bool is_file(const char *path) {
    Phrase line;
    return read_first_line(path, &line);
}

Phrase first_line_of(const char *path) {
    Phrase line;
    read_first_line(path, &line);
    return line;
}

bool file_starts_with(const char *path, const char *bytes) {
    const Phrase line = first_line_of(path);
    return strncmp(line.text, bytes, strlen(bytes)) == 0;
}

/* On Unix, "PATH/." can be opened only if PATH is a folder. Windows drops the "/." and opens no
 * folder at all. There the sign of one is that access is denied. */
bool is_folder(const char *path) {
    if (path[0] == '\0') return false;

    FILE *const opened = fopen(phrase("%s/.", path).text, "r");
#ifdef _WIN32
    const bool found = !opened && errno == EACCES;
#else
    const bool found = opened != NULL;
#endif
    if (opened) fclose(opened);
    return found;
}

void advise_on_folder(const char *path, Failure *failure) {
    const Phrase folder = shell_path(path);
    if (is_empty(&folder)) {
        fail_further(failure, "; name the files in the folder instead");
        return;
    }

    const char *const slash = path[strlen(path) - 1] == '/' ? "" : "/";
    fail_further(failure, "; for the cases in it, write %s%s*.in", folder.text, slash);
}
