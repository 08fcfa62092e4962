/* A table of text cells, filled row by row and then laid out. The first row is the heading. */
#ifndef BENCHSEG_FORMAT_TEXT_GRID_H
#define BENCHSEG_FORMAT_TEXT_GRID_H

#include "core/util/text.h"
#include "core/util/unit.h"

#define BENCHSEG_GRID_MAX_COLUMNS 80

typedef enum {
    BENCHSEG_PLAIN_CELL,
    BENCHSEG_GOOD_CELL,
    BENCHSEG_BAD_CELL,
    BENCHSEG_DOUBTFUL_CELL,
} benchseg_cell_style;

typedef struct {
    char alignment[BENCHSEG_GRID_MAX_COLUMNS + 1]; /* for each column 'l' (text) or 'r' (figures) */
    benchseg_text cells;                           /* every cell, escaped and followed by a NUL */
    benchseg_text
        styles; /* a cell's benchseg_cell_style is at its offset, unless this is shorter */
} benchseg_grid;

void benchseg_grid_destroy(benchseg_grid *grid);

/* Adds a column and its heading, in place of giving `alignment`. */
void benchseg_grid_column(benchseg_grid *grid, const char *heading, bool holds_figures);

/* Each of these adds the next cell. Any bytes are safe in one. */
void benchseg_grid_bytes(benchseg_grid *grid, const char *bytes, size_t length);
void benchseg_grid_add(benchseg_grid *grid, const char *string);
/* NAN shows as "-". */
void benchseg_grid_number(benchseg_grid *grid, double value, int decimals, const char *suffix);

/* As format/text/units.h writes it. */
void benchseg_grid_quantity(benchseg_grid *grid, double value, benchseg_unit unit);
/* For programs: every digit, and nothing for what is not finite. */
void benchseg_grid_exact(benchseg_grid *grid, double value);

/* This adds a cell that stands out where the medium allows. A page tints a bad one's whole row. */
void benchseg_grid_styled(benchseg_grid *grid, benchseg_cell_style style, const char *string);

/* Adds several cells, given with a tab between them. */
void benchseg_grid_cells(benchseg_grid *grid, const char *cells);

/* Appends the table in aligned columns, each line after `indent`. The second is for a terminal. */
void benchseg_grid_write(const benchseg_grid *grid, benchseg_text *out, const char *indent);
void benchseg_grid_write_colored(const benchseg_grid *grid, benchseg_text *out, const char *indent);
void benchseg_grid_write_markdown(const benchseg_grid *grid, benchseg_text *out);
void benchseg_grid_write_html(const benchseg_grid *grid, benchseg_text *out);

/* For programs. A column of figures must hold bare numbers, or empty cells. The second writes the
 * rows below the heading, as an array of arrays. */
void benchseg_grid_write_csv(const benchseg_grid *grid, benchseg_text *out);
void benchseg_grid_write_json(const benchseg_grid *grid, benchseg_text *out);

#endif
