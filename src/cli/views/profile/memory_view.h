/* Who holds the memory, in a profile that watched PHP's heap. */
#ifndef BENCHSEG_CLI_VIEWS_PROFILE_MEMORY_VIEW_H
#define BENCHSEG_CLI_VIEWS_PROFILE_MEMORY_VIEW_H

#include "cli/profiles/loaded_profile.h"
#include "cli/views/document/document.h"

/* The heading of a column for one of the heap's metrics. NULL for any other. */
const char *benchseg_heap_heading(const char *metric);

/* The first shows the stacks that hold most at the end, or that keep something of each job. The
 * second shows those that held most at the peak, if that was notably higher. Neither shows anything
 * of a profile that lacks its metric. */
void benchseg_show_holders(benchseg_document *document, const benchseg_loaded_profile *loaded);
void benchseg_show_holders_at_peak(benchseg_document *document,
                                   const benchseg_loaded_profile *loaded);

/* The table of functions, for a profile that has all of the heap's metrics. */
void benchseg_show_heap_table(benchseg_document *document, const benchseg_loaded_profile *loaded);

#endif
