/* The data from which assets/profile.js draws a flame graph and a table of functions. */
#ifndef BENCHSEG_CLI_VIEWS_FLAME_H
#define BENCHSEG_CLI_VIEWS_FLAME_H

#include "cli/reading/loaded_profile.h"
#include "cli/views/page.h"
#include "core/profile/changes.h"

void benchseg_show_flame(benchseg_page *page, const benchseg_loaded_profile *loaded);

/* `difference` is as reshape.h makes it, or NULL if there are no stacks. */
void benchseg_show_flame_of_change(benchseg_page *page, const benchseg_profile *difference,
                                   const benchseg_function_change *changes, size_t count,
                                   const char *metric);

#endif
