/* cmocka.h, after the headers that it needs to come first. */
#ifndef SOLVE_UNIT_H
#define SOLVE_UNIT_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

/* cmocka has a macro fail(), which no test uses, and which must not replace the program's. */
#pragma push_macro("fail")
#undef fail
#include <cmocka.h>
#undef fail
#pragma pop_macro("fail")

/* cmocka 2 deprecates assert_in_range, and 1.1 lacks its replacement. */
#ifdef assert_uint_in_range
#define assert_between assert_uint_in_range
#else
#define assert_between assert_in_range
#endif

#endif
