/* Java's class. A judge saves the file as NAME.java, and then starts the class NAME. */
#ifndef SOLVE_SOURCE_JAVA_H
#define SOLVE_SOURCE_JAVA_H

#include "source.h"

/* Builds the source, and finds the class to start. */
bool build_class(Source *source, Failure *failure);

#endif
