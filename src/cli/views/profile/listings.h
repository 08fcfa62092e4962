/* Which lines of a function's source a report shows: those that have a cost, and a few around them.
 * All of it is in the arena. */
#ifndef BENCHSEG_CLI_VIEWS_PROFILE_LISTINGS_H
#define BENCHSEG_CLI_VIEWS_PROFILE_LISTINGS_H

#include "cli/profiles/line_costs.h"
#include "cli/sources/source_text.h"
#include "cli/views/document/document.h"

/* The costs of one function in one file. */
typedef struct {
    benchseg_place function;   /* with that file */
    benchseg_line_costs costs; /* by line, so one that has no line is the first */
} benchseg_function_lines;

typedef BENCHSEG_VECTOR(benchseg_function_lines) benchseg_lines_by_function;

/* A row with neither a number nor a cost stands for lines that are left out. */
typedef struct {
    uint32_t number;                /* or 0 */
    const benchseg_line_cost *cost; /* or NULL */
} benchseg_listed_line;

typedef BENCHSEG_VECTOR(benchseg_listed_line) benchseg_listed_lines;

/* The functions are in the order of their first costs in `costs`. */
benchseg_lines_by_function benchseg_sort_lines_by_function(benchseg_line_costs costs);

/* The rows go from the function's first line on, without long stretches that cost nothing. */
benchseg_listed_lines benchseg_list_lines(const benchseg_function_lines *lines,
                                          benchseg_listing file);

/* This gives a line with spaces for its tabs, or "" if the file has no such line. One that is
 * very long loses its middle. */
const char *benchseg_text_of_line(benchseg_listing file, uint32_t number, bool is_indented);

/* This warns if one of the files has changed since the profile was made. */
void benchseg_warn_of_newer_source(benchseg_document *document, benchseg_listings files);

#endif
