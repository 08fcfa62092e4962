#include "cli/views/plot.h"

#include <math.h>
#include <string.h>

#include "cli/model/metrics.h"
#include "core/stats/statistics.h"
#include "format/text/escape.h"

#define HISTOGRAM_REACH 0.98 /* the quantile at which the last bar stands */
#define LEAST_RANGE 0.01     /* of a chart of steps, as a share of its lowest value */

enum {
    COLUMNS = 60,
    ROWS = 4,
    STEPS_IN_A_ROW = 8,
    LABEL_COLUMNS = 14,
};

static size_t width_of(const char *text)
{
    return benchseg_line_width(text, strlen(text));
}

static void add_label(benchseg_text *out, const char *label, const char *axis)
{
    benchseg_text_repeat(out, " ",
                         width_of(label) < LABEL_COLUMNS ? LABEL_COLUMNS - width_of(label) : 0);
    benchseg_text_format(out, "%s %s", label, axis);
}

/* Heights run from 0 to 1. Any height above 0 shows. */
static void draw_bars(benchseg_text *out, const double *heights, const char *top,
                      const char *bottom)
{
    static const char *const blocks[] = {" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"};

    for (int row = ROWS - 1; row >= 0; row--) {
        add_label(out, row == ROWS - 1 ? top : row == 0 ? bottom : "", "│");
        size_t drawn = out->length;
        for (int column = 0; column < COLUMNS; column++) {
            double steps = ceil(heights[column] * ROWS * STEPS_IN_A_ROW) - row * STEPS_IN_A_ROW;
            int block = (int)fmax(0, fmin(steps, STEPS_IN_A_ROW));
            benchseg_text_add(out, blocks[block]);
            drawn = block > 0 ? out->length : drawn;
        }
        benchseg_text_truncate(out, drawn);
        benchseg_text_add(out, "\n");
    }
}

static void draw_axis(benchseg_text *out, size_t marked, const char *left, const char *right)
{
    size_t taken = width_of(left) + width_of(right);

    add_label(out, "", "└");
    benchseg_text_repeat(out, "╍", marked);
    benchseg_text_repeat(out, "─", COLUMNS - marked);
    benchseg_text_add(out, "\n");
    add_label(out, "", " ");
    benchseg_text_add(out, left);
    benchseg_text_repeat(out, " ", taken < COLUMNS ? COLUMNS - taken : 1);
    benchseg_text_format(out, "%s\n", right);
}

void benchseg_plot_series(benchseg_text *out, const double *values, size_t count, size_t marked,
                          benchseg_unit unit)
{
    double heights[COLUMNS];
    double low = INFINITY;
    double high = -INFINITY;

    for (size_t column = 0; column < COLUMNS; column++) {
        size_t start = column * count / COLUMNS;
        size_t end = (column + 1) * count / COLUMNS;
        heights[column] = benchseg_mean(values + start, end > start ? end - start : 1);
        low = fmin(low, heights[column]);
        high = fmax(high, heights[column]);
    }
    for (size_t column = 0; column < COLUMNS; column++) {
        heights[column] = fmax(high > low ? (heights[column] - low) / (high - low) : 0, 1e-6);
    }
    draw_bars(out, heights, benchseg_quantity(high, unit), benchseg_quantity(low, unit));
    draw_axis(out, (marked * COLUMNS + count - 1) / count, marked ? "╍ warm-up" : "",
              benchseg_string("%zu requests", count));
}

void benchseg_plot_histogram(benchseg_text *out, const double *sorted, size_t count,
                             benchseg_unit unit)
{
    /* Few values get few bars, and wide ones. */
    size_t bars = count >= 600 ? COLUMNS : count >= 100 ? COLUMNS / 2 : COLUMNS / 5;
    double low = sorted[0];
    double high = benchseg_quantile(sorted, count, HISTOGRAM_REACH);
    double counts[COLUMNS] = {0};
    double heights[COLUMNS];
    double most = 0;

    for (size_t i = 0; i < count; i++) {
        double place = sorted[i] > low ? (sorted[i] - low) / (high - low) * (double)bars : 0;
        most = fmax(most, ++counts[(size_t)fmin(place, (double)bars - 1)]);
    }
    for (size_t column = 0; column < COLUMNS; column++) {
        heights[column] = counts[column * bars / COLUMNS] / most;
    }
    draw_bars(out, heights, benchseg_quantity(most, BENCHSEG_COUNT), "0");
    draw_axis(out, 0, benchseg_quantity(low, unit),
              benchseg_string("%s%s", benchseg_quantity(high, unit),
                              sorted[count - 1] > high ? " and more" : ""));
}

void benchseg_plot_steps(benchseg_text *out, const double *values, const char *marks,
                         benchseg_unit unit)
{
    size_t count = strlen(marks);
    double low = NAN;
    double high = NAN;
    double heights[COLUMNS];
    char below[COLUMNS + 1] = {0};

    for (size_t i = 0; i < count; i++) {
        low = fmin(low, values[i]);
        high = fmax(high, values[i]);
    }
    /* Noise is not blown up to the whole height. */
    double top = fmax(high, low + fabs(low) * LEAST_RANGE);
    for (size_t column = 0; column < COLUMNS; column++) {
        double value = values[column * count / COLUMNS];
        double share = top > low ? (value - low) / (top - low) : 0;

        heights[column] = isnan(value) ? 0 : fmax(share, 1.0 / (ROWS * STEPS_IN_A_ROW));
        below[column] = ' ';
    }
    for (size_t i = 0; i < count; i++) {
        size_t column = (i * COLUMNS + count - 1) / count;

        if (marks[i] != ' ') {
            below[column < COLUMNS ? column : COLUMNS - 1] = marks[i];
        }
    }
    draw_bars(out, heights, high > low && high == top ? benchseg_quantity(high, unit) : "",
              benchseg_quantity(low, unit));
    add_label(out, "", "└");
    for (int column = 0; column < COLUMNS; column++) {
        benchseg_text_add(out, below[column] == ' ' ? "─" : below[column] == '+' ? "▲" : "▼");
    }
    benchseg_text_add(out, "\n");
}

void benchseg_plot_curve(benchseg_text *out, const benchseg_sizes *sizes, const double *values,
                         benchseg_unit unit)
{
    const double *at = sizes->items;
    double largest = benchseg_largest_size(sizes);
    double low = INFINITY;
    double high = -INFINITY;
    double heights[COLUMNS];

    for (size_t i = 0; i < sizes->count; i++) {
        low = fmin(low, values[i]);
        high = fmax(high, values[i]);
    }
    for (size_t column = 0, i = 1; column < COLUMNS; column++) {
        double size = at[0] + (largest - at[0]) * (double)column / (COLUMNS - 1);

        while (i + 1 < sizes->count && at[i] < size) {
            i++;
        }
        double value =
            values[i - 1] + (values[i] - values[i - 1]) * (size - at[i - 1]) / (at[i] - at[i - 1]);

        heights[column] = fmax((value - low) / (high - low), 1e-6);
    }
    draw_bars(out, heights, benchseg_quantity(high, unit), benchseg_quantity(low, unit));
    draw_axis(out, 0, benchseg_quantity(at[0], BENCHSEG_COUNT),
              benchseg_quantity(largest, BENCHSEG_COUNT));
}
