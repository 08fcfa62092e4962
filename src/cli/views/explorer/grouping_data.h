/* The members of one grouping in the page's data. assets/page/grouping.js reads them. */
#ifndef BENCHSEG_CLI_VIEWS_EXPLORER_GROUPING_DATA_H
#define BENCHSEG_CLI_VIEWS_EXPLORER_GROUPING_DATA_H

#include "cli/profiles/loaded_profile.h"
#include "cli/views/explorer/abridgement.h"

/* The functions, the stacks and the calls that are kept of a prepared profile. */
void benchseg_write_grouping(benchseg_text *data, const benchseg_loaded_profile *loaded,
                             const benchseg_abridgement *kept);

/* The member "timeline", for one that has it. */
void benchseg_write_timeline(benchseg_text *data, const benchseg_loaded_profile *loaded,
                             const benchseg_abridgement *kept, size_t room);

#endif
