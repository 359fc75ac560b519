#include "scratch.h"

#include <ctype.h>
#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "allocate.h"
#include "files.h"
#include "platform.h"
#include "random.h"
#include "writer.h"

enum { ROOM_BYTES = 1 << 16 };

static const char *const endings[SCRATCH_FILES] = {
    [SCRATCH_INPUT] = "input",   [SCRATCH_OUTPUT] = "output", [SCRATCH_ERRORS] = "errors",
    [SCRATCH_STATUS] = "status", [SCRATCH_MEMORY] = "memory",
};

static char stem[32];
static char paths[SCRATCH_FILES][FILENAME_MAX];
static size_t files_made = 0;

static char build_folder_name[32];

const char *scratch_stem(void) {
    return stem;
}

const char *scratch_path(ScratchFile file) {
    return paths[file];
}

void scratch_remove(void) {
    for (size_t i = 0; i < files_made; i++) remove(paths[i]);
    files_made = 0;
}

static void remove_everything(void) {
    scratch_remove();
    build_folder_remove();
}

/* Running out of memory ends the program through exit(), perhaps while there are files. */
static void arrange_removal_at_exit(void) {
    static bool is_arranged = false;
    if (!is_arranged) atexit(remove_everything);
    is_arranged = true;
}

const char *temporary_folder(void) {
    const char *const folder = getenv(platform.folder_variable);
    if (folder && folder[0] != '\0') return folder;
    return platform.default_folder;
}

static bool fail_to_write(int error, Failure *failure) {
    fail(failure, "cannot write a scratch file: %s; set %s to a folder that can take one",
         strerror(error), platform.folder_variable);
    return fail_in(failure, temporary_folder());
}

static bool close_after_writing(FILE *file, Failure *failure) {
    const bool is_written = !ferror(file);
    const bool is_closed = fclose(file) == 0;
    if (!is_written || !is_closed) return fail_to_write(errno, failure);
    return true;
}

/* The "x" refuses a file that is already there, which someone else may have planted. The old C
 * library of Windows knows no "x", but there the folder is the user's own. */
static FILE *open_new_file(const char *path) {
    FILE *const file = fopen(path, "wbx");
    if (!file && errno == EINVAL) return fopen(path, "wb");
    return file;
}

bool scratch_create(Integers input, Failure *failure) {
    arrange_removal_at_exit();
    snprintf(stem, sizeof stem, "solve-%016" PRIx64, random_seed());

    for (size_t i = 0; i < SCRATCH_FILES; i++) {
        const int length =
            snprintf(paths[i], FILENAME_MAX, "%s/%s.%s", temporary_folder(), stem, endings[i]);
        if (length >= FILENAME_MAX) return fail_to_write(ENAMETOOLONG, failure);

        FILE *const file = open_new_file(paths[i]);
        if (!file) return fail_to_write(errno, failure);
        files_made++;

        if (i == SCRATCH_INPUT) write_input(file, input);
        if (!close_after_writing(file, failure)) return false;
    }
    return true;
}

/* Standard C cannot ask how much room there is, so this tries to use some. */
bool scratch_has_room(Failure *failure) {
    FILE *const file = fopen(paths[SCRATCH_INPUT], "ab");
    if (!file) return fail_to_write(errno, failure);

    fprintf(file, "%*s", ROOM_BYTES, "");
    return close_after_writing(file, failure);
}

/* Reading what a run wrote */

static size_t size_of_file(const char *path) {
    FILE *const opened = fopen(path, "rb");
    if (!opened) return 0;

    fseek(opened, 0, SEEK_END);
    const int64_t size = ftell(opened);
    fclose(opened);

    /* ftell() fails on a file that is too large for it. */
    if (size < 0 || size > FILE_LIMIT_BYTES) return FILE_LIMIT_BYTES;
    return (size_t)size;
}

size_t captured_size(ScratchFile file) {
    return size_of_file(scratch_path(file));
}

Capture capture_read_path(const char *path) {
    const size_t size = size_of_file(path);
    Capture capture = {.bytes = allocate(size + 1, 1), .size = 0};

    FILE *const opened = fopen(path, "rb");
    if (!opened) return capture;

    capture.size = fread(capture.bytes, 1, size, opened);
    fclose(opened);
    return capture;
}

Capture capture_read(ScratchFile file) {
    return capture_read_path(scratch_path(file));
}

void prepare_for_search(Capture capture) {
    for (size_t i = 0; i < capture.size; i++) {
        if (capture.bytes[i] == '\0') capture.bytes[i] = ' ';
        if (capture.bytes[i] == '\r') capture.bytes[i] = '\n';
    }
}

Capture capture_read_for_search(ScratchFile file) {
    const Capture capture = capture_read(file);
    prepare_for_search(capture);
    return capture;
}

size_t start_of_line(Capture capture, size_t offset) {
    while (offset > 0 && capture.bytes[offset - 1] != '\n') offset--;
    return offset;
}

size_t end_of_line(Capture capture, size_t offset) {
    const char *const end = memchr(capture.bytes + offset, '\n', capture.size - offset);
    return end ? (size_t)(end - capture.bytes) : capture.size;
}

/* The build folder */

const char *build_folder(void) {
    return build_folder_name;
}

/* The name is kept even if this fails, since an interrupt may have come just after the folder was
 * made. With 64 random bits in it, it is nobody else's. */
bool build_folder_create(Failure *failure) {
    arrange_removal_at_exit();
    snprintf(build_folder_name, sizeof build_folder_name, "solve-%016" PRIx64, random_seed());
    if (platform_make_folder(build_folder_name)) return true;

    fail(failure, "cannot make a folder to build in; set %s to a folder that can take one",
         platform.folder_variable);
    return fail_in(failure, temporary_folder());
}

void build_folder_remove(void) {
    if (has_build_folder()) platform_remove_folder(build_folder_name);
    build_folder_name[0] = '\0';
}

/* It is overwritten by the next call. A path that is too long comes back empty. */
static const char *path_in_build_folder(const char *name) {
    static char path[FILENAME_MAX];
    const int length =
        snprintf(path, sizeof path, "%s/%s/%s", temporary_folder(), build_folder_name, name);
    return length < FILENAME_MAX ? path : "";
}

bool build_folder_write(const char *name, Capture content, Failure *failure) {
    FILE *const file = fopen(path_in_build_folder(name), "wb");
    if (!file) return fail_to_write(errno, failure);

    fwrite(content.bytes, 1, content.size, file);
    return close_after_writing(file, failure);
}

bool build_folder_holds(const char *name) {
    return is_file(path_in_build_folder(name));
}

static bool starts_with(const char *text, const char *start) {
    return strncmp(text, start, strlen(start)) == 0;
}

/* Takes the folders at the end of the text off again: the one for scratch files, and whatever a
 * tool has put before it, such as file://. */
static void drop_path(Capture *text) {
    const size_t length = strlen(temporary_folder()) + 1;
    if (text->size >= length &&
        starts_with(text->bytes + text->size - length, temporary_folder())) {
        text->size -= length;
    }
    while (text->size > 0 && !strchr(" \t\n\"'(", text->bytes[text->size - 1])) text->size--;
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
        const bool starts_word = at == 0 || !isalnum((uint8_t)rest[-1]);

        if (starts_with(rest, build_folder_name)) {
            drop_path(&renamed);
            at += strlen(build_folder_name) + 1;
        } else if (starts_word && starts_with(rest, names->copy.text) && spare_room >= own_length) {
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
