#include "run_folder.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "allocate.h"
#include "files.h"
#include "random.h"
#include "run_platform.h"
#include "words.h"

static char build_folder_name[32];

/* The path as a program in the folder sees it: from the root, and through no link. */
static char full_path[FILENAME_MAX];

const char *build_folder(void) {
    return build_folder_name;
}

/* It is overwritten by the next call. A path that is too long comes back empty. */
static const char *path_in_build_folder(const char *name) {
    static char path[FILENAME_MAX];
    const int length =
        snprintf(path, sizeof path, "%s/%s/%s", temporary_folder(), build_folder_name, name);
    return length < FILENAME_MAX ? path : "";
}

Capture build_folder_read(const char *name) {
    return capture_read_path(path_in_build_folder(name));
}

static void read_full_path(void) {
    const Capture written = build_folder_read(FILE_WITH_PATH);

    /* The path is taken up to the end of the folder's name, which leaves out the line end. */
    const char *const name = strstr(written.bytes, build_folder_name);
    const int length = name ? (int)(name + strlen(build_folder_name) - written.bytes) : 0;
    snprintf(full_path, sizeof full_path, "%.*s", length, written.bytes);
    free(written.bytes);
}

/* The name is kept even if this fails, since an interrupt may have come just after the folder was
 * made. With 64 random bits in it, it is nobody else's. */
bool build_folder_create(Failure *failure) {
    atexit(build_folder_remove); /* Running out of memory ends the program through exit(). */
    snprintf(build_folder_name, sizeof build_folder_name, "solve-%016" PRIx64, random_seed());
    if (platform_make_folder(build_folder_name)) {
        read_full_path();
        return true;
    }

    fail(failure, "cannot make a folder to build in; set %s to a folder that can take one",
         platform.folder_variable);
    return fail_in(failure, temporary_folder());
}

void build_folder_remove(void) {
    if (has_build_folder()) platform_remove_folder(build_folder_name);
    build_folder_name[0] = '\0';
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

bool build_folder_file_holds(const char *name, const char *text) {
    const Capture file = build_folder_read(name);
    prepare_for_search(file);
    const bool holds_text = strstr(file.bytes, text) != NULL;
    free(file.bytes);
    return holds_text;
}

/* How many bytes at the start of the text say only that a file is in the build folder. */
static size_t length_of_folder_at(const char *text) {
    const size_t scheme = starts_with(text, "file://") ? strlen("file://") : 0;
    if (full_path[0] == '\0' || !starts_with(text + scheme, full_path)) return 0;

    const size_t length = scheme + strlen(full_path);
    const bool leads_to_file = text[length] != '\0' && strchr(FOLDER_MARKS, text[length]);
    return leads_to_file ? length + 1 : 0;
}

/* "at /tmp/solve-0123456789abcdef/submission.js:2" becomes "at a.js:2". */
Capture capture_with_own_name(ScratchFile file, const SourceNames *names) {
    const Capture read = capture_read(file);
    if (is_empty(&names->copy)) return read;

    /* The user's name may be the longer one. Once this room is used up, the rest stays as it is. */
    size_t spare_room = 1 << 20;
    Capture renamed = {allocate(read.size + spare_room + 1, 1), 0};
    const size_t own_length = strlen(names->own.text);

    for (size_t at = 0; at < read.size;) {
        const char *const rest = read.bytes + at;
        const bool names_copy = has_word_at(read.bytes, rest, names->copy.text);
        const size_t folder_length = length_of_folder_at(rest);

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
    free(read.bytes);
    return renamed;
}
