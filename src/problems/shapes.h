/* Each problem's generator, from its NAME_shapes.c.
 *
 * Users rely on a seed giving the same input in every release. So a shape that has been released
 * must go on drawing the same random numbers in the same order. */
#ifndef SOLVE_SHAPES_H
#define SOLVE_SHAPES_H

#include "generator.h"

/* The limits that a problem's shapes and its description both need. */
enum { PREV_GREATEST = 1000000000, INVERSE_MAX_COUNT = 1000 };

extern const Generator prev_generator;
extern const Generator inverse_generator;
extern const Generator mex_generator;

#endif
