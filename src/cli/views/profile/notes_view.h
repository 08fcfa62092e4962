/* What a reader has to know before the figures of a profile. */
#ifndef BENCHSEG_CLI_VIEWS_PROFILE_NOTES_VIEW_H
#define BENCHSEG_CLI_VIEWS_PROFILE_NOTES_VIEW_H

#include "cli/profiles/loaded_profile.h"
#include "cli/views/document/document.h"

/* Whether a metric is memory that calls gained less what they freed, which has no shares. */
bool benchseg_is_memory_difference(const char *metric);

/* This gives the title of a metric, which for those two is not the one that it has in a run. */
const char *benchseg_title_in_profile(const char *metric);

/* Where to get the names of C functions, if that would help. */
void benchseg_show_missing_symbols(benchseg_document *document, const benchseg_flat *flat);

void benchseg_show_notes(benchseg_document *document, const benchseg_loaded_profile *loaded);

#endif
