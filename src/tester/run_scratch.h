/* The files through which we talk to one run of a program, and the private folder that holds them.
 * There is one set at a time. Each run gets a new set, so that a child that outlives its run cannot
 * write into the next. run_platform.h shows what lies where. */
#ifndef SOLVE_RUN_SCRATCH_H
#define SOLVE_RUN_SCRATCH_H

#include <stdio.h>

#include "failure.h"
#include "integers.h"
#include "run_capture.h"

typedef enum {
    SCRATCH_INPUT,
    SCRATCH_OUTPUT,
    SCRATCH_ERRORS,
    SCRATCH_STATUS, /* How the run ended. */
    SCRATCH_MEMORY, /* What the system's `time` says about it. */
    SCRATCH_FILES,
} ScratchFile;

/* The test's folder lies in the temporary one. Call test_folder_remove() after a failure too. */
bool test_folder_create(Failure *failure);
void test_folder_remove(void);

/* Makes a new set, all empty but the input. Call scratch_remove() after a failure too. */
bool scratch_create(Integers input, Failure *failure);
void scratch_remove(void);

/* The files are TEMPORARY_FOLDER/TEST_FOLDER/STEM.input and so on. */
const char *temporary_folder(void);
const char *test_folder(void);
const char *scratch_stem(void);
const char *scratch_path(ScratchFile file);

/* Fails if the folder is full, since that may have cut short the output of a right program. */
bool scratch_has_room(Failure *failure);

/* For whatever is written in the test's folder. `error` is a value of errno. */
bool fail_to_write(int error, Failure *failure);
bool close_after_writing(FILE *file, Failure *failure);

/* These do for a scratch file what run_capture.h does for a path. */
size_t captured_size(ScratchFile file);
Capture capture_read(ScratchFile file);
Capture capture_read_for_search(ScratchFile file);

#endif
