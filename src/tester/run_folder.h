/* The folder in which a source file is built and run. It lasts for the whole test. */
#ifndef SOLVE_RUN_FOLDER_H
#define SOLVE_RUN_FOLDER_H

#include "run_scratch.h"

bool build_folder_write(const char *name, const char *bytes, size_t size, Failure *failure);
void build_folder_delete(const char *name);
Capture build_folder_read(const char *name);
bool build_folder_has(const char *name);

/* What a source file is called. */
typedef struct {
    Phrase copy; /* In the build folder. Empty if there is no source file. */
    Phrase own;  /* By the user, ready to print. */
} SourceNames;

/* Reads a scratch file, with the user's name for the source wherever it speaks of the copy. */
Capture capture_with_own_name(ScratchFile file, const SourceNames *names);

#endif
