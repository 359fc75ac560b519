/* Decides a trial's verdict, from how its run ended and what is in the scratch files. */
#ifndef SOLVE_VERDICT_H
#define SOLVE_VERDICT_H

#include "tester.h"

/* Sets trial->outcome. Fails only if the output cannot be read. */
bool give_verdict(const Tester *tester, Trial *trial, Failure *failure);

#endif
