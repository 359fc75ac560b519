/* Runs the tools that a source file needs: its compiler and its runner. */
#ifndef SOLVE_SOURCE_TOOLS_H
#define SOLVE_SOURCE_TOOLS_H

#include "run.h"
#include "source.h"

/* The tests set a shorter time. */
#ifndef BUILD_SECONDS
#define BUILD_SECONDS 60
#endif

enum { BUILD_STACK_MB = 64, BUILD_FILE_MIB = 1024 };

/* What a tiny file of ours is called, and the program built from it. Because of the dash, no class
 * of a student's can have this name. */
#define PROBE "tiny-probe"

/* The program's limits do not apply to a compiler or a runner. */
RunSettings settings_for_tool(const Source *source);

/* Both run it with no input, and the second refuses a line that is cut. Call run_close() next. */
bool run_tool(const Source *source, const char *command, Run *run, Failure *failure);
bool run_compiler(const CommandLine *line, RunSettings settings, Run *run, Failure *failure);

/* Its stderr, or else its stdout, with the user's name for the source. The caller frees it. */
Capture read_what_tool_said(const Source *source);

/* Says that the tool of that name is missing, and what to install. */
bool fail_for_lack_of(const Tool *tool, const char *name, Failure *failure);

/* Ends the message of a failure with the tool's own words, and returns false too. */
bool add_what_it_said(const Phrase *said, Failure *failure);

/* Puts some code of ours in the build folder, in the source's language, and returns the file's
 * name. If that cannot be done, the build that needs the file fails. */
Phrase write_own_file(const Source *source, const char *stem, const char *code);

/* Whether the compiler builds an empty program with the flags that are in use. The caller frees
 * what it said. */
bool builds_empty_program(const Source *source, Capture *said);

/* Whether some code compiles in a file of its own, with the flags that are in use. */
bool compiles_by_itself(const Source *source, const char *code);

/* Builds CHANGED_PROGRAM as the judge would, but with more words in the command. */
bool builds_changed_program(const Source *source, const char *more_words);

/* Its name does not tell: on a Mac, g++ is clang. One that gives no answer counts as an old gcc. */
CompilerKind ask_kind_of_compiler(const Source *source);

#endif
