#include "run_scratch.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "random.h"
#include "run_platform.h"
#include "writer.h"

enum { ROOM_BYTES = 1 << 16 };

static const char *const endings[SCRATCH_FILES] = {
    [SCRATCH_INPUT] = "input",   [SCRATCH_OUTPUT] = "output", [SCRATCH_ERRORS] = "errors",
    [SCRATCH_STATUS] = "status", [SCRATCH_MEMORY] = "memory",
};

static char folder_name[32];
static char stem[32];
static char paths[SCRATCH_FILES][FILENAME_MAX];
static size_t files_made = 0;

const char *test_folder(void) {
    return folder_name;
}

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

/* The name is kept even if this fails, since an interrupt may have come just after the folder was
 * made. With 64 random bits in it, it is nobody else's. */
bool test_folder_create(Failure *failure) {
    atexit(test_folder_remove); /* Running out of memory ends the program through exit(). */
    snprintf(folder_name, sizeof folder_name, "solve-%016" PRIx64, random_seed());
    if (platform_make_folder(folder_name)) return true;

    return fail(failure, "cannot make a folder for the test; that needs mkdir in your PATH, and "
                         "room for more processes");
}

void test_folder_remove(void) {
    if (folder_name[0] != '\0') platform_remove_folder(folder_name);
    folder_name[0] = '\0';
}

const char *temporary_folder(void) {
    const char *const folder = getenv(platform.folder_variable);
    if (folder && folder[0] != '\0') return folder;
    return platform.default_folder;
}

bool fail_to_write(int error, Failure *failure) {
    fail(failure, "cannot write a scratch file: %s; set %s to a folder that can take one",
         strerror(error), platform.folder_variable);
    return fail_in(failure, temporary_folder());
}

bool close_after_writing(FILE *file, Failure *failure) {
    const bool is_written = !ferror(file);
    const bool is_closed = fclose(file) == 0;
    if (!is_written || !is_closed) return fail_to_write(errno, failure);
    return true;
}

bool scratch_create(Integers input, Failure *failure) {
    snprintf(stem, sizeof stem, "run-%016" PRIx64, random_seed());

    for (size_t i = 0; i < SCRATCH_FILES; i++) {
        const int length = snprintf(paths[i], FILENAME_MAX, "%s/%s/%s.%s", temporary_folder(),
                                    folder_name, stem, endings[i]);
        if (length >= FILENAME_MAX) return fail_to_write(ENAMETOOLONG, failure);

        FILE *const file = fopen(paths[i], platform.mode_for_new_file);
        if (!file) return fail_to_write(errno, failure);
        files_made++;

        if (i == SCRATCH_INPUT && input.items) write_input(file, input);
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

size_t captured_size(ScratchFile file) {
    return size_of_file(scratch_path(file));
}

Capture capture_read(ScratchFile file) {
    return capture_read_path(scratch_path(file));
}

Capture capture_read_for_search(ScratchFile file) {
    const Capture capture = capture_read(file);
    prepare_for_search(capture);
    return capture;
}
