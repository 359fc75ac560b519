/* Tells a program that never started from one that started and then failed. */
#ifndef SOLVE_NOT_STARTED_H
#define SOLVE_NOT_STARTED_H

#include "trial.h"

/* Why the program did not start and what to change, or empty if it did start. The trial has its
 * verdict, and its scratch files are still there. */
Phrase why_not_started(const char *command, const Trial *trial);

#endif
