/* The tables of what function_costs.h keeps. A document without those lists gets none. */
#ifndef BENCHSEG_CLI_VIEWS_FUNCTION_VIEW_H
#define BENCHSEG_CLI_VIEWS_FUNCTION_VIEW_H

#include "cli/views/page.h"

void benchseg_show_function_costs(benchseg_page *page, const json_t *result);
void benchseg_show_function_changes(benchseg_page *page, const json_t *comparison);

#endif
