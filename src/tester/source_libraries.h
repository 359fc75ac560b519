/* Libraries that a judge has. A program is not rejected because this machine lacks one.
 *
 * A list of libraries has their names with spaces between them. A name also stands for all that is
 * in the folder of that name. A folder of headers is followed by a colon and one that it
 * always has, as in "boost:version.hpp". */
#ifndef SOLVE_SOURCE_LIBRARIES_H
#define SOLVE_SOURCE_LIBRARIES_H

#include "source.h"

/* Lets the build folder see the judge's library, if that lies beside the source. */
void share_library_folder(Source *source);

/* The header, module or crate that the error says was not found, or empty. */
Phrase missing_name(const Language *language, const char *error);

/* Whether the build missed a header of a library that this machine does have. */
bool has_mistyped_header(const Source *source);

/* If the error is because this machine lacks a library of the judge's, says so. Or else empty. */
Phrase missing_library(const Source *source, const char *error);

/* If the error is about a file that lies beside the source, says why. Or else empty. */
Phrase note_on_file_beside(const Source *source, const char *error);

#endif
