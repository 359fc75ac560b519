#include "run_folder.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "allocate.h"
#include "files.h"
#include "run_platform.h"
#include "words.h"

/* It is overwritten by the next call. A path that is too long comes back empty. */
static const char *path_in_build_folder(const char *name) {
    static char path[FILENAME_MAX];
    const int length = snprintf(path, sizeof path, "%s/%s/" BUILD_FOLDER "/%s", temporary_folder(),
                                test_folder(), name);
    return length < FILENAME_MAX ? path : "";
}

Capture build_folder_read(const char *name) {
    return capture_read_path(path_in_build_folder(name));
}

bool build_folder_write(const char *name, const char *bytes, size_t size, Failure *failure) {
    FILE *const file = fopen(path_in_build_folder(name), "wb");
    if (!file) return fail_to_write(errno, failure);

    fwrite(bytes, 1, size, file);
    return close_after_writing(file, failure);
}

void build_folder_delete(const char *name) {
    remove(path_in_build_folder(name));
}

bool build_folder_has(const char *name) {
    return is_file(path_in_build_folder(name));
}

/* As a program in the folder sees it: from the root, and through no link. The caller frees it. */
static char *full_path_of_folder(void) {
    Capture path = build_folder_read(FILE_WITH_PATH);
    while (path.size > 0 && strchr("\r\n", path.bytes[path.size - 1])) path.size--;
    path.bytes[path.size] = '\0';
    return path.bytes;
}

/* How many bytes at the start of the text say only that a file is in the build folder. */
static size_t length_of_folder_at(const char *text, const char *full_path) {
    const size_t scheme = starts_with(text, "file://") ? strlen("file://") : 0;
    if (full_path[0] == '\0' || !starts_with(text + scheme, full_path)) return 0;

    const size_t length = scheme + strlen(full_path);
    const bool leads_to_file = text[length] != '\0' && strchr(FOLDER_MARKS, text[length]);
    return leads_to_file ? length + 1 : 0;
}

/* "at /tmp/solve-0123456789abcdef/build/submission.js:2" becomes "at a.js:2". */
Capture capture_with_own_name(ScratchFile file, const SourceNames *names) {
    const Capture read = capture_read(file);
    if (is_empty(&names->copy)) return read;

    /* The user's name may be the longer one. Once this room is used up, the rest stays as it is. */
    size_t spare_room = 1 << 20;
    Capture renamed = {allocate(read.size + spare_room + 1, 1), 0};
    const size_t own_length = strlen(names->own.text);
    char *const full_path = full_path_of_folder();

    for (size_t at = 0; at < read.size;) {
        const char *const rest = read.bytes + at;
        const bool names_copy = has_word_at(read.bytes, rest, names->copy.text);
        const size_t folder_length = length_of_folder_at(rest, full_path);

        if (folder_length > 0) {
            at += folder_length;
        } else if (names_copy && spare_room >= own_length) {
            memcpy(renamed.bytes + renamed.size, names->own.text, own_length);
            renamed.size += own_length;
            spare_room -= own_length;
            at += strlen(names->copy.text);
        } else {
            renamed.bytes[renamed.size++] = read.bytes[at++];
        }
    }

    renamed.bytes[renamed.size] = '\0';
    free(full_path);
    free(read.bytes);
    return renamed;
}
