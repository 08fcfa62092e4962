/* A report for people, as a list of blocks. A view builds it, and a renderer draws it as text, as
 * Markdown or as HTML. Whatever a view puts into it stays text. */
#ifndef BENCHSEG_CLI_VIEWS_DOCUMENT_DOCUMENT_H
#define BENCHSEG_CLI_VIEWS_DOCUMENT_DOCUMENT_H

#include "cli/support/strings.h"
#include "format/text/grid.h"

typedef enum {
    BENCHSEG_NORMAL,
    BENCHSEG_STRONG,
    BENCHSEG_GOOD,
    BENCHSEG_BAD,
    BENCHSEG_DOUBTFUL,
    BENCHSEG_WARNING, /* HTML moves it up to the headline or the section that it is under */
    BENCHSEG_ITEM,    /* those that follow each other are one list */
    BENCHSEG_DETAIL,  /* of the paragraph before it */
    BENCHSEG_TITLE,   /* of a page, where the first paragraph would not make a good one */
    BENCHSEG_SECTION, /* starts one of several reports in a document */
    BENCHSEG_HEADING, /* a terminal leaves it out */
} benchseg_style;

typedef struct {
    const char *text; /* not empty, and as benchseg_escape_line() gives it */
    bool is_code;
} benchseg_text_span;

typedef struct {
    const char *kind;  /* one that assets/page/main.js knows */
    const char *title; /* or NULL */
    benchseg_unit unit;
    benchseg_text data;   /* the members of a JSON object */
    benchseg_text sketch; /* the same in lines of fixed width, if it can be drawn so */
} benchseg_chart;

typedef struct {
    enum {
        BENCHSEG_PARAGRAPH_BLOCK,
        BENCHSEG_BREAK_BLOCK,
        BENCHSEG_TABLE_BLOCK,
        BENCHSEG_CODE_BLOCK,
        BENCHSEG_CHART_BLOCK,
        BENCHSEG_FOLD_START_BLOCK,
        BENCHSEG_FOLD_END_BLOCK,
    } kind;
    benchseg_style style;
    bool is_bad;                               /* of a section's heading */
    BENCHSEG_VECTOR(benchseg_text_span) spans; /* a paragraph, or a fold's summary */
    benchseg_grid grid;
    benchseg_text code;
    benchseg_chart chart;
} benchseg_block;

/* The members before `blocks` say how much there is room for. Whoever asks for it sets them. */
typedef struct {
    size_t row_limit;  /* for a long table */
    size_t usual_rows; /* for one of several tables, or 0 to leave that to its view */
    bool has_limit;    /* --limit gave both */
    bool wants_all;    /* that was --limit 0 */
    bool wraps;        /* a long query or stack need not be cut */
    size_t room; /* for so many frames that a reader can explore, and other things in proportion */
    BENCHSEG_VECTOR(benchseg_block) blocks;
} benchseg_document;

/* A function of this type adds a model, or a part of one, to a document. */
typedef void benchseg_show(benchseg_document *document, const void *model);

void benchseg_document_destroy(benchseg_document *document);

/* This returns the row limit of a table that is one of several in a report. */
size_t benchseg_row_limit(const benchseg_document *document, size_t usual);

/* The first adds a paragraph, and the second continues the last. The backticks of `format` enclose
 * code, as in "`%s` ran twice". A backtick in an argument is text like any other. */
void benchseg_add_text(benchseg_document *document, benchseg_style style, const char *format, ...)
    BENCHSEG_PRINTF(3, 4);
void benchseg_extend_text(benchseg_document *document, const char *format, ...)
    BENCHSEG_PRINTF(2, 3);

/* This makes the BENCHSEG_SECTION that was just added look like a failure, where there is color. */
void benchseg_mark_section_bad(benchseg_document *document);

/* This adds each warning that is not among those already `shown`. */
void benchseg_add_warnings(benchseg_document *document, benchseg_list warnings,
                           benchseg_list shown);

/* This sets what follows apart. Several breaks in a row count as one. */
void benchseg_add_break(benchseg_document *document);

/* What is added between these two is hidden until the reader opens its `summary`. Plain text has
 * it only with --limit, and otherwise says so at its end. Folds do not nest. An empty one is
 * dropped. */
void benchseg_begin_fold(benchseg_document *document, const char *summary);
void benchseg_end_fold(benchseg_document *document);

/* The document takes over the grids and texts that the next three are given. A table may lack
 * `left_out` rows that were beyond its limit. */
void benchseg_add_table(benchseg_document *document, benchseg_grid *grid, size_t left_out);

/* The code, like a chart's sketch, is lines that benchseg_escape_line() has made harmless. */
void benchseg_add_code(benchseg_document *document, benchseg_text code);
void benchseg_add_chart(benchseg_document *document, benchseg_chart chart);

/* A view offers a model in two forms: one to `explore`, and one to `read` where there is no room
 * for that. Either may be NULL. Both can be costly, so only the one that is needed is made. */
void benchseg_offer(benchseg_document *document, benchseg_show *explore, benchseg_show *read,
                    const void *model);

/* This returns a unit's name in the data of a chart. */
const char *benchseg_chart_unit(benchseg_unit unit);

#endif
