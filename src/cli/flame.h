/* The data from which assets/profile.js draws a flame graph and a table of functions. */
#ifndef BENCHSEG_CLI_FLAME_H
#define BENCHSEG_CLI_FLAME_H

#include "cli/exhibit.h"
#include "cli/page.h"
#include "core/changes.h"

void benchseg_show_flame(benchseg_page *page, const benchseg_exhibit *exhibit);

/* `difference` is as reshape.h makes it, or NULL if there are no stacks. */
void benchseg_show_flame_of_change(benchseg_page *page, const benchseg_profile *difference,
                                   const benchseg_function_change *changes, size_t count,
                                   const char *metric);

#endif
