/* Puts one trial into words, for the report. */
#ifndef SOLVE_SHOW_TRIAL_H
#define SOLVE_SHOW_TRIAL_H

#include "tester.h"

/* Prints a failure in full: the input and both outputs, the cause, and the notes on it. */
void print_failure(const Tester *tester, const Trial *trial, bool others_passed);

void print_errors(const Trial *trial);

/* Prints the name of the FILE, or the command that generates the input. */
void print_source(const Tester *tester, const Trial *trial);

/* Prints which case it was, such as "case 10: one value throughout", with no line end. */
void print_case_name(const Trial *trial);

#endif
