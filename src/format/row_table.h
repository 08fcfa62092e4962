/* Rows as the table that MediaWiki's profilers print: Name Calls Total Min Each Max % Mem. */
#ifndef BENCHSEG_FORMAT_ROW_TABLE_H
#define BENCHSEG_FORMAT_ROW_TABLE_H

#include "core/rows.h"
#include "core/text.h"

/* Times are in microseconds and memory is in bytes. An absent figure shows as "-". */
void benchseg_row_table(benchseg_text *out, const benchseg_rows *rows);

#endif
