/* A report for people, written once and set for a terminal or as Markdown. Whatever it is given
 * stays text. */
#ifndef BENCHSEG_CLI_PAGE_H
#define BENCHSEG_CLI_PAGE_H

#include "cli/json.h"
#include "format/grid.h"

typedef enum {
    BENCHSEG_PLAIN_PAGE,
    BENCHSEG_COLORED_PAGE,
    BENCHSEG_MARKDOWN_PAGE,
} benchseg_page_style;

typedef enum {
    BENCHSEG_NORMAL,
    BENCHSEG_STRONG,
    BENCHSEG_GOOD,
    BENCHSEG_BAD,
    BENCHSEG_DOUBTFUL,
} benchseg_tone;

typedef struct {
    benchseg_page_style style;
    benchseg_text text; /* owned */
} benchseg_page;

/* Starts a new block, unless one has just been started. */
void benchseg_page_break(benchseg_page *page);

void benchseg_page_line(benchseg_page *page, benchseg_tone tone, const char *format, ...)
    BENCHSEG_PRINTF(3, 4);

/* These destroy what they are given. A figure is lines of fixed width, already made harmless. */
void benchseg_page_table(benchseg_page *page, benchseg_grid *grid);
void benchseg_page_figure(benchseg_page *page, benchseg_text *figure);

/* A document's "warnings". */
void benchseg_page_warnings(benchseg_page *page, const json_t *document);

#endif
