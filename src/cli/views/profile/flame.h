/* The data from which assets/profile.js draws a flame graph and a table of functions. */
#ifndef BENCHSEG_CLI_VIEWS_PROFILE_FLAME_H
#define BENCHSEG_CLI_VIEWS_PROFILE_FLAME_H

#include "cli/profiles/profile_difference.h"
#include "cli/views/page.h"

void benchseg_show_flame(benchseg_page *page, const benchseg_loaded_profile *loaded);
void benchseg_show_flame_of_change(benchseg_page *page,
                                   const benchseg_profile_difference *difference);

#endif
