/* The table that MediaWiki's profilers print: Name Calls Total Min Each Max % Mem. Times are in
 * microseconds and memory is in bytes. An absent figure shows as "-". */
#ifndef BENCHSEG_FORMAT_TEXT_ROW_TABLE_H
#define BENCHSEG_FORMAT_TEXT_ROW_TABLE_H

#include "core/profile/profile.h"
#include "core/runs/rows.h"
#include "core/util/text.h"

void benchseg_row_table(benchseg_text *out, const benchseg_rows *rows);

/* Functions by inclusive cost in the first metric, which is what Total, Each and % then show. */
void benchseg_profile_table(benchseg_text *out, const benchseg_profile *profile);

#endif
