/* CSV, cell by cell. `is_last` ends the row. */
#ifndef BENCHSEG_CLI_VIEWS_CSV_H
#define BENCHSEG_CLI_VIEWS_CSV_H

#include "cli/support/arena.h"
#include "cli/support/json.h"
#include "core/profile/functions.h"

void benchseg_csv_heading(benchseg_text *out, benchseg_list columns);
void benchseg_csv_text(benchseg_text *out, const char *text, bool is_last);

/* An absent one leaves the cell empty. */
void benchseg_csv_integer(benchseg_text *out, int64_t value, bool is_last);

/* Three cells: the name, the file and the binary. */
void benchseg_csv_function(benchseg_text *out, const benchseg_functions *functions, size_t index);

/* A string or a number. Anything else, NULL included, leaves the cell empty. */
void benchseg_csv_cell(benchseg_text *out, const json_t *value, bool is_last);

#endif
