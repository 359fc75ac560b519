/* Java's class. A judge saves the file as NAME.java, and then starts the class NAME. */
#ifndef SOLVE_SOURCE_JAVA_H
#define SOLVE_SOURCE_JAVA_H

#include "source.h"

/* Builds the source, and a class of ours that finds the one to start. */
bool build_class(Source *source, Failure *failure);

/* Starts our class just as the source's will be started, so it also shows whether Java works. */
CommandLine command_to_find_class(const Source *source, const char *runner_name);

/* Once that command has ended well, this gives the source its class, or a compile error. */
void take_class_found(Source *source);

#endif
