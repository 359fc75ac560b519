/* cmocka.h, after the headers that it needs to come first. */
#ifndef SOLVE_UNIT_H
#define SOLVE_UNIT_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#endif
