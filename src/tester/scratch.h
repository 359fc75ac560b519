/* The files through which we talk to one run of a program. There is one set at a time. Each run
 * gets a new set, so that a child that outlives its run cannot write into the next.
 *
 * A source file is also given a build folder, in which it is built and run for the whole test. */
#ifndef SOLVE_SCRATCH_H
#define SOLVE_SCRATCH_H

#include "failure.h"
#include "integers.h"

/* The limit on each file that the program writes. */
enum { FILE_LIMIT_MIB = 16, FILE_LIMIT_BYTES = FILE_LIMIT_MIB << 20 };

typedef enum {
    SCRATCH_INPUT,
    SCRATCH_OUTPUT,
    SCRATCH_ERRORS,
    SCRATCH_STATUS, /* How the run ended. */
    SCRATCH_MEMORY, /* What the system's `time` says about it. */
    SCRATCH_FILES,
} ScratchFile;

/* Makes a new set, all empty but the input. Call scratch_remove() after a failure too. */
bool scratch_create(Integers input, Failure *failure);
void scratch_remove(void);

/* The files are FOLDER/STEM.input, FOLDER/STEM.output and so on. */
const char *temporary_folder(void);
const char *scratch_stem(void);
const char *scratch_path(ScratchFile file);

/* Fails if the folder is full, since that may have cut short the output of a right program. */
bool scratch_has_room(Failure *failure);

/* All that a file holds, in memory. */
typedef struct {
    char *bytes; /* A NUL follows them, and there may be others among them. The caller frees it. */
    size_t size;
} Capture;

/* None of these counts anything past the limit on a file. A file that is gone counts as empty. */
size_t captured_size(ScratchFile file);
Capture capture_read(ScratchFile file);
Capture capture_read_path(const char *path);

/* Lets strstr() search all of it, by putting a space for each NUL. Each CR becomes a line end, so
 * that a search need not allow for CRLF. */
void prepare_for_search(Capture capture);
Capture capture_read_for_search(ScratchFile file);

/* For the line that holds the byte at `offset`: where it starts, and where its line end is. */
size_t start_of_line(Capture capture, size_t offset);
size_t end_of_line(Capture capture, size_t offset);

bool build_folder_create(Failure *failure);
/* Removes it with all that it holds, if there is one. */
void build_folder_remove(void);

/* Its name inside the folder for scratch files. Empty if there is none. */
const char *build_folder(void);

static inline bool has_build_folder(void) {
    return build_folder()[0] != '\0';
}

bool build_folder_write(const char *name, Capture content, Failure *failure);
bool build_folder_holds(const char *name);

/* What a source file is called. */
typedef struct {
    Phrase copy; /* In the build folder. Empty if there is no source file. */
    Phrase own;  /* By the user, ready to print. */
} SourceNames;

/* Reads a scratch file, with the user's name for the source wherever it speaks of the copy. */
Capture capture_with_own_name(ScratchFile file, const SourceNames *names);

#endif
