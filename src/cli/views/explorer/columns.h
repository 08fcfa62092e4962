/* The page's data is JSON with an array for each column of a table. Each of these appends to an
 * object or an array that has been opened, and puts a comma where one is needed. */
#ifndef BENCHSEG_CLI_VIEWS_EXPLORER_COLUMNS_H
#define BENCHSEG_CLI_VIEWS_EXPLORER_COLUMNS_H

#include "core/profile/costs.h"
#include "core/util/text.h"

/* In an array, `key` is NULL. `json` is a whole value, or the bracket that opens one. */
void benchseg_data_json(benchseg_text *data, const char *key, const char *json);
void benchseg_data_close(benchseg_text *data, const char *bracket);

/* What is absent becomes null. */
void benchseg_data_figure(benchseg_text *data, const char *key, int64_t figure);
void benchseg_data_flag(benchseg_text *data, const char *key, bool flag);

/* As a table shows it. One that is far longer than any real name loses its middle. */
void benchseg_data_name(benchseg_text *data, const char *key, const char *name);

/* An array for each metric. */
void benchseg_data_costs(benchseg_text *data, const char *key, const benchseg_costs *costs);

#endif
