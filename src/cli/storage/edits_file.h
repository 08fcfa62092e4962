/* The edits of a check, as JSON. docs/reference/edits.md has each member. */
#ifndef BENCHSEG_CLI_STORAGE_EDITS_FILE_H
#define BENCHSEG_CLI_STORAGE_EDITS_FILE_H

#include "cli/model/edits.h"
#include "cli/storage/json/mapping.h"

/* This writes the member "edits", which has none of their source text. */
void benchseg_write_edits(benchseg_mapping *object, benchseg_edits edits);

#endif
