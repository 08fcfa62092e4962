#include "format/text/grid.h"

#include <math.h>
#include <string.h>

#include "format/text/escape.h"
#include "format/text/units.h"

enum {
    COLUMN_GAP = 2,
    /* A wider cell is not cut, but pushes only its own row to the right. */
    MAX_ALIGNED_WIDTH = 120,
};

/* Markdown has only bold, so a good cell does without it, or a bad one would look the same. */
static const struct {
    const char *color, *markdown, *html;
} looks[] = {
    [BENCHSEG_PLAIN_CELL] = {"", "", ""},
    [BENCHSEG_GOOD_CELL] = {"\033[32m", "", " data-style=\"good\""},
    [BENCHSEG_BAD_CELL] = {"\033[1;31m", "**", " data-style=\"bad\""},
    [BENCHSEG_DOUBTFUL_CELL] = {"\033[33m", "**", " data-style=\"doubtful\""},
};

void benchseg_grid_destroy(benchseg_grid *grid)
{
    benchseg_text_destroy(&grid->cells);
    benchseg_text_destroy(&grid->styles);
}

void benchseg_grid_bytes(benchseg_grid *grid, const char *bytes, size_t length)
{
    benchseg_escape_line(&grid->cells, bytes, length);
    benchseg_text_append(&grid->cells, "", 1);
}

void benchseg_grid_add(benchseg_grid *grid, const char *string)
{
    benchseg_grid_bytes(grid, string, strlen(string));
}

void benchseg_grid_styled(benchseg_grid *grid, benchseg_cell_style style, const char *string)
{
    for (size_t at = grid->styles.length; at < grid->cells.length; at++) {
        benchseg_text_append(&grid->styles, &(char){BENCHSEG_PLAIN_CELL}, 1);
    }
    benchseg_text_append(&grid->styles, &(char){(char)(*string ? style : BENCHSEG_PLAIN_CELL)}, 1);
    benchseg_grid_add(grid, string);
    grid->cells.out_of_memory |= grid->styles.out_of_memory;
}

static benchseg_cell_style style_at(const benchseg_grid *grid, size_t at)
{
    return at < grid->styles.length ? (benchseg_cell_style)grid->styles.bytes[at]
                                    : BENCHSEG_PLAIN_CELL;
}

void benchseg_grid_column(benchseg_grid *grid, const char *heading, bool holds_figures)
{
    grid->alignment[strlen(grid->alignment)] = holds_figures ? 'r' : 'l';
    benchseg_grid_add(grid, heading);
}

void benchseg_grid_number(benchseg_grid *grid, double value, int decimals, const char *suffix)
{
    if (isnan(value)) {
        benchseg_grid_add(grid, "-");
        return;
    }
    benchseg_text_decimal(&grid->cells, value, decimals);
    benchseg_grid_add(grid, suffix);
}

void benchseg_grid_quantity(benchseg_grid *grid, double value, benchseg_unit unit)
{
    benchseg_write_quantity(&grid->cells, value, unit);
    benchseg_grid_add(grid, "");
}

void benchseg_grid_exact(benchseg_grid *grid, double value)
{
    if (isfinite(value)) {
        benchseg_text_format(&grid->cells, "%.16g", value);
    }
    benchseg_grid_add(grid, "");
}

void benchseg_grid_cells(benchseg_grid *grid, const char *cells)
{
    do {
        size_t length = strcspn(cells, "\t");
        benchseg_grid_bytes(grid, cells, length);
        cells += length;
    } while (*cells++);
}

static void measure_columns(const benchseg_grid *grid, size_t *widths)
{
    size_t columns = strlen(grid->alignment);
    for (size_t at = 0, column = 0; at < grid->cells.length; column = (column + 1) % columns) {
        const char *cell = grid->cells.bytes + at;
        size_t length = strlen(cell);
        size_t width = benchseg_line_width(cell, length);
        if (width > widths[column] && width <= MAX_ALIGNED_WIDTH) {
            widths[column] = width;
        }
        at += length + 1;
    }
}

void benchseg_grid_write_colored(const benchseg_grid *grid, benchseg_text *out, const char *indent)
{
    size_t columns = strlen(grid->alignment);
    size_t widths[BENCHSEG_GRID_MAX_COLUMNS] = {0};
    size_t spaces_owed = 0; /* written only before text, so that no line ends in spaces */

    measure_columns(grid, widths);
    out->out_of_memory |= grid->cells.out_of_memory;
    for (size_t at = 0, column = 0; at < grid->cells.length; column = (column + 1) % columns) {
        const char *cell = grid->cells.bytes + at;
        size_t length = strlen(cell);
        size_t width = benchseg_line_width(cell, length);
        size_t padding = width < widths[column] ? widths[column] - width : 0;
        bool on_the_right = grid->alignment[column] == 'r';

        if (column == 0) {
            benchseg_text_add(out, indent);
            spaces_owed = 0;
        }
        spaces_owed += on_the_right ? padding : 0;
        if (length > 0) {
            benchseg_text_repeat(out, " ", spaces_owed);
            benchseg_text_add(out, looks[style_at(grid, at)].color);
            benchseg_text_append(out, cell, length);
            benchseg_text_add(out, style_at(grid, at) == BENCHSEG_PLAIN_CELL ? "" : "\033[0m");
            spaces_owed = 0;
        }
        spaces_owed += COLUMN_GAP + (on_the_right ? 0 : padding);
        benchseg_text_add(out, column == columns - 1 ? "\n" : "");
        at += length + 1;
    }
}

void benchseg_grid_write(const benchseg_grid *grid, benchseg_text *out, const char *indent)
{
    benchseg_grid plain = *grid;

    plain.styles = (benchseg_text){0};
    benchseg_grid_write_colored(&plain, out, indent);
}

void benchseg_grid_write_markdown(const benchseg_grid *grid, benchseg_text *out)
{
    size_t columns = strlen(grid->alignment);

    out->out_of_memory |= grid->cells.out_of_memory;
    for (size_t at = 0, count = 1; at < grid->cells.length; count++) {
        const char *cell = grid->cells.bytes + at;
        const char *emphasis = looks[style_at(grid, at)].markdown;

        benchseg_text_format(out, "| %s", emphasis);
        benchseg_escape_markdown(out, cell);
        benchseg_text_add(out, emphasis);
        benchseg_text_add(out, count % columns ? " " : " |\n");
        for (size_t column = 0; count == columns && column < columns; column++) {
            benchseg_text_add(out, grid->alignment[column] == 'r' ? "|--:" : "|:--");
            benchseg_text_add(out, column == columns - 1 ? "|\n" : "");
        }
        at += strlen(cell) + 1;
    }
}

void benchseg_grid_write_html(const benchseg_grid *grid, benchseg_text *out)
{
    size_t columns = strlen(grid->alignment);

    out->out_of_memory |= grid->cells.out_of_memory;
    benchseg_text_add(out, "<div class=\"scrolls\"><table>\n");
    for (size_t at = 0, count = 0; columns > 0 && at < grid->cells.length; count++) {
        const char *cell = grid->cells.bytes + at;
        const char *tag = count < columns ? "th" : "td";
        size_t column = count % columns;

        benchseg_text_format(out, "%s<%s%s%s>", column ? "" : "<tr>", tag,
                             grid->alignment[column] == 'r' ? " class=\"number\"" : "",
                             looks[style_at(grid, at)].html);
        benchseg_escape_html(out, cell);
        benchseg_text_format(out, "</%s>%s", tag, column == columns - 1 ? "</tr>\n" : "");
        at += strlen(cell) + 1;
    }
    benchseg_text_add(out, "</table></div>\n");
}

void benchseg_grid_write_csv(const benchseg_grid *grid, benchseg_text *out)
{
    size_t columns = strlen(grid->alignment);

    out->out_of_memory |= grid->cells.out_of_memory;
    for (size_t at = 0, count = 0; columns > 0 && at < grid->cells.length; count++) {
        const char *cell = grid->cells.bytes + at;
        size_t column = count % columns;

        if (count >= columns && grid->alignment[column] == 'r') {
            benchseg_text_add(out, cell);
        } else {
            benchseg_escape_csv(out, cell, strlen(cell));
        }
        benchseg_text_add(out, column == columns - 1 ? "\n" : ",");
        at += strlen(cell) + 1;
    }
}

void benchseg_grid_write_json(const benchseg_grid *grid, benchseg_text *out)
{
    size_t columns = strlen(grid->alignment);

    out->out_of_memory |= grid->cells.out_of_memory;
    benchseg_text_add(out, "[");
    for (size_t at = 0, count = 0; columns > 0 && at < grid->cells.length; count++) {
        const char *cell = grid->cells.bytes + at;
        size_t column = count % columns;

        at += strlen(cell) + 1;
        if (count < columns) {
            continue;
        }
        benchseg_text_add(out, column > 0 ? "," : count > columns ? ",[" : "[");
        if (grid->alignment[column] == 'r') {
            benchseg_text_add(out, *cell ? cell : "null");
        } else {
            benchseg_escape_json(out, cell, strlen(cell));
        }
        benchseg_text_add(out, column == columns - 1 ? "]" : "");
    }
    benchseg_text_add(out, "]");
}
