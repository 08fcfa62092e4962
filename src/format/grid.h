/* A table of text cells, filled row by row and then laid out. The first row is the heading. */
#ifndef BENCHSEG_FORMAT_GRID_H
#define BENCHSEG_FORMAT_GRID_H

#include "core/util/text.h"

#define BENCHSEG_GRID_MAX_COLUMNS 16

typedef struct {
    const char *alignment; /* borrowed; 'l' or 'r' for each column, which also counts them */
    benchseg_text cells;   /* every cell, escaped and followed by a NUL */
} benchseg_grid;

void benchseg_grid_destroy(benchseg_grid *grid);

/* Each of these adds the next cell. Any bytes are safe in one. */
void benchseg_grid_bytes(benchseg_grid *grid, const char *bytes, size_t length);
void benchseg_grid_add(benchseg_grid *grid, const char *string);
/* NAN shows as "-". */
void benchseg_grid_number(benchseg_grid *grid, double value, int decimals, const char *suffix);

/* Adds several cells, given with a tab between them. */
void benchseg_grid_cells(benchseg_grid *grid, const char *cells);

/* Appends the table in aligned columns, each line after `indent`. */
void benchseg_grid_write(const benchseg_grid *grid, benchseg_text *out, const char *indent);
void benchseg_grid_write_markdown(const benchseg_grid *grid, benchseg_text *out);
void benchseg_grid_write_html(const benchseg_grid *grid, benchseg_text *out);

#endif
