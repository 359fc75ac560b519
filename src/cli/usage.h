/* Which options and files go with which mode. */
#ifndef SOLVE_USAGE_H
#define SOLVE_USAGE_H

#include "cli.h"

/* Fails if the request has an option or a file that its mode has no use for, or lacks a file. */
bool check_usage(const Request *request, Failure *failure);

#endif
