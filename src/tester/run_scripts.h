/* The two scripts that run_unix.c gives to sh. Each starts by naming its arguments. */
#ifndef SOLVE_RUN_SCRIPTS_H
#define SOLVE_RUN_SCRIPTS_H

extern const char outer_script[];
extern const char launcher_script[];

#endif
