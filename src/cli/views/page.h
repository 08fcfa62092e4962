/* A report for people, written once and set for a terminal, as Markdown or as HTML. Whatever it is
 * given stays text. */
#ifndef BENCHSEG_CLI_VIEWS_PAGE_H
#define BENCHSEG_CLI_VIEWS_PAGE_H

#include "cli/support/strings.h"
#include "format/text/grid.h"

typedef enum {
    BENCHSEG_PLAIN_PAGE,
    BENCHSEG_COLORED_PAGE,
    BENCHSEG_MARKDOWN_PAGE,
    BENCHSEG_HTML_PAGE,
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
    size_t row_limit; /* for a long table */
    bool has_limit;   /* --limit gave it */
    bool wants_all;   /* that was --limit 0 */
    size_t room;      /* for so many frames of a flame graph, and for other things in proportion */
    benchseg_text text;  /* owned */
    const char *title;   /* the first line, once there is one in HTML */
    size_t warnings_end; /* in HTML, where the next warning goes: beneath the last headline */
} benchseg_page;

#define BENCHSEG_MAX_HTML_BYTES 10000000
#define BENCHSEG_USUAL_ROOM 100000

/* In HTML, a table has no more rows than this, whatever --limit says. */
static inline size_t benchseg_page_room_for_rows(const benchseg_page *page)
{
    return page->room / 10 + 1;
}

/* The row limit of a table that is one of several in a report. */
size_t benchseg_page_rows(const benchseg_page *page, size_t usual);

/* Starts a new block, unless one has just been started. */
void benchseg_page_break(benchseg_page *page);

void benchseg_page_line(benchseg_page *page, benchseg_tone tone, const char *format, ...)
    BENCHSEG_PRINTF(3, 4);

/* These destroy what they are given. A figure is lines of fixed width, already made harmless,
 * and is not for HTML. */
void benchseg_page_table(benchseg_page *page, benchseg_grid *grid);
void benchseg_page_figure(benchseg_page *page, benchseg_text *figure);

/* A function's source code, which is the table's last column. HTML shows one that `is_spare` only
 * when the reader chooses that function. */
void benchseg_page_source(benchseg_page *page, const char *function, const char *title,
                          benchseg_grid *grid, bool is_spare);

/* A table that was filled up to the row limit, and lacks `left_out` rows. */
void benchseg_page_long_table(benchseg_page *page, benchseg_grid *grid, size_t left_out);

/* Starts one of several reports on a page. */
void benchseg_page_section(benchseg_page *page, const char *title);

/* Only HTML has these. A chart is of a kind that the page's script knows. It destroys its data,
 * which is the members of a JSON object. */
void benchseg_page_heading(benchseg_page *page, const char *heading);
void benchseg_page_chart(benchseg_page *page, const char *kind, benchseg_unit unit,
                         benchseg_text *data);

/* A unit as the page's script calls it. */
const char *benchseg_page_unit(benchseg_unit unit);

/* A line for each warning that is not among those already `shown`. */
void benchseg_page_warnings(benchseg_page *page, benchseg_list warnings, benchseg_list shown);

#endif
