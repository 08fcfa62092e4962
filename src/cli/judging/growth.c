#include "cli/judging/growth.h"

#include <stdlib.h>
#include <string.h>

#include "cli/judging/function_growth.h"
#include "cli/model/benchmarks.h"
#include "core/util/array.h"

/* By what share a figure may be off beyond its interval. Sizes cannot take turns, so the machine's
 * speed may have changed between them. */
#define DRIFT_OF_TIME 0.05
#define DRIFT_OF_INSTRUCTIONS 0.0005

typedef struct {
    benchseg_result *const *results;
    const benchseg_sizes *sizes;
    benchseg_result *largest;
    benchseg_list ignored;
} series;

static const int work_figures[] = {BENCHSEG_INSTRUCTIONS, BENCHSEG_WALL_NS, BENCHSEG_FUNCTION_CALLS,
                                   BENCHSEG_ALLOCATIONS};

static double last_value(const series *self, const benchseg_curve *curve)
{
    return curve->values[self->sizes->count - 1];
}

static double margin_of(benchseg_summary steady, benchseg_metric_info metric)
{
    double interval = (steady.ci_high - steady.ci_low) / 2;

    if (metric.figure == BENCHSEG_WALL_NS) {
        return interval + DRIFT_OF_TIME * fabs(steady.median);
    }
    return (isnan(interval) ? steady.mad : interval) +
           (metric.figure == BENCHSEG_INSTRUCTIONS ? DRIFT_OF_INSTRUCTIONS * fabs(steady.median)
            : benchseg_is_stand_in(metric)         ? BENCHSEG_MARGIN_OF_A_COUNT
                                                   : 0);
}

/* Adds the curve of whole requests, or of a benchmark's calls, unless they lack the metric. */
static void add_total(const series *self, benchseg_result *const *results, const char *name,
                      int figure)
{
    benchseg_metric_info metric = benchseg_metric_of(figure);
    benchseg_curve curve = {.name = name, .metric = metric.name};
    double margins[BENCHSEG_MAX_SIZES];
    double sum = 0;

    for (size_t i = 0; i < self->sizes->count; i++) {
        benchseg_summary steady = benchseg_steady(results[i], figure);

        sum += curve.values[i] = steady.median;
        curve.margins[i] = (steady.ci_high - steady.ci_low) / 2;
        margins[i] = margin_of(steady, metric);
    }
    if (metric.methods & self->largest->environment.method && !isnan(sum) &&
        (sum != 0 || !benchseg_is_about_operations(metric))) {
        curve.order = (benchseg_is_about_operations(metric)
                           ? benchseg_order_of_counts
                           : benchseg_order_of)(self->sizes, curve.values, margins);
        BENCHSEG_APPEND(self->largest->growth, curve);
    }
}

static void add_totals(const series *self, benchseg_result *const *results, const char *name)
{
    for (size_t i = 0; i < BENCHSEG_COUNT_OF(work_figures); i++) {
        add_total(self, results, name, work_figures[i]);
    }
    for (int kind = 0; kind < BENCHSEG_OPERATION_KINDS; kind++) {
        add_total(self, results, name, benchseg_operation_metrics[kind].calls);
    }
    add_total(self, results, name, BENCHSEG_SQL_ROWS);
}

/* A sum grows as its fastest part does, however small that still is. */
static void add_part(const series *self, benchseg_curve part)
{
    BENCHSEG_EACH (benchseg_curve, whole, self->largest->growth) {
        if (!whole->name && strcmp(whole->metric, part.metric) == 0 &&
            (part.order != BENCHSEG_UNCLEAR ||
             (part.may_hide_a_square && whole->order == BENCHSEG_LINEAR)) &&
            part.order > whole->order) {
            whole->order = part.order;
        }
    }
    BENCHSEG_APPEND(self->largest->growth, part);
}

/* "10, 20 and 40" */
static const char *listed(const double *values, size_t count)
{
    benchseg_list all = {0};

    for (size_t i = 0; i < count; i++) {
        benchseg_list_add(&all, benchseg_quantity(values[i], BENCHSEG_COUNT));
    }
    return benchseg_enumerate(all);
}

static const char *how_it_grows(const series *self, const benchseg_curve *curve)
{
    const benchseg_sizes *sizes = self->sizes;
    double each = (last_value(self, curve) - curve->values[0]) /
                  (benchseg_largest_size(sizes) - *sizes->items);

    if (benchseg_is_superlinear(curve->order)) {
        return benchseg_string("grows %s the square of the size%s%s",
                               curve->order == BENCHSEG_QUADRATIC ? "with" : "faster than",
                               curve->callee ? ", in its calls of " : "",
                               curve->callee ? curve->callee : "");
    }
    return each == 1  ? "runs once more for each item"
           : each > 1 ? benchseg_string("runs %.3g more times for each item", each)
                      : benchseg_string("runs once more for every %.3g items", 1 / each);
}

/* Each name gets one finding, from the first of its curves. */
static void add_finding(const series *self, const benchseg_curve *curve, int64_t calls,
                        benchseg_list tables)
{
    size_t count = self->sizes->count;
    benchseg_finding finding = {BENCHSEG_GROWTH,
                                curve->name ? curve->name : BENCHSEG_ROOT_NAME,
                                benchseg_string("%s: %s %s at sizes %s", how_it_grows(self, curve),
                                                listed(curve->values, count),
                                                benchseg_metric_named(curve->metric).title,
                                                listed(self->sizes->items, count)),
                                curve->place.name ? curve->place : (benchseg_place){NULL, "", 0},
                                tables,
                                calls,
                                BENCHSEG_ABSENT,
                                false};

    BENCHSEG_EACH (const benchseg_finding, known, self->largest->findings) {
        if (known->rule == BENCHSEG_GROWTH && strcmp(known->text, finding.text) == 0 &&
            strcmp(known->place.file, finding.place.file) == 0) {
            return;
        }
    }
    benchseg_add_finding(&self->largest->findings, finding, self->ignored);
}

static bool is_same_shape(const benchseg_operation *one, const benchseg_operation *other)
{
    return one->kind == other->kind && strcmp(one->text, other->text) == 0;
}

/* Returns the row of a shape that has the most calls. */
static const benchseg_operation *busiest_like(benchseg_operation_list rows,
                                              const benchseg_operation *shape)
{
    const benchseg_operation *busiest = NULL;

    BENCHSEG_EACH (const benchseg_operation, row, rows) {
        if (is_same_shape(row, shape) && (!busiest || row->cost.calls > busiest->cost.calls)) {
            busiest = row;
        }
    }
    return busiest;
}

static benchseg_curve curve_of_shape(const series *self, const benchseg_operation *shape,
                                     int figure)
{
    benchseg_curve curve = {.name = shape->text, .metric = benchseg_metric_of(figure).name};

    for (size_t i = 0; i < self->sizes->count; i++) {
        BENCHSEG_EACH (const benchseg_operation, row, self->results[i]->typical->operations) {
            int64_t cost = figure == BENCHSEG_SQL_ROWS ? row->cost.rows : row->cost.calls;

            curve.values[i] += !is_same_shape(row, shape) ? 0
                               : cost == BENCHSEG_ABSENT  ? NAN
                                                          : (double)cost;
        }
    }
    curve.order = benchseg_order_of_counts(self->sizes, curve.values, curve.margins);
    curve.place = benchseg_sender_of(shape, self->largest->sources);
    return curve;
}

static bool rises_with_each_size(const series *self, const benchseg_curve *curve)
{
    bool rises = true;

    for (size_t i = 1; i < self->sizes->count; i++) {
        rises &= curve->values[i] > curve->values[i - 1];
    }
    return curve->order == BENCHSEG_UNCLEAR ? rises : curve->order != BENCHSEG_CONSTANT;
}

static void add_shape(const series *self, const benchseg_operation *shape)
{
    benchseg_curve calls =
        curve_of_shape(self, shape, benchseg_operation_metrics[shape->kind].calls);
    benchseg_curve rows = curve_of_shape(self, shape, BENCHSEG_SQL_ROWS);
    bool is_sql = shape->kind == BENCHSEG_SQL;
    bool has_rows = is_sql && last_value(self, &rows) > 0;
    bool is_loop = rises_with_each_size(self, &calls);

    add_part(self, calls);
    if (has_rows) {
        add_part(self, rows);
    }
    if (is_loop || (has_rows && benchseg_is_superlinear(rows.order))) {
        add_finding(self, is_loop ? &calls : &rows, (int64_t)last_value(self, &calls),
                    is_sql ? benchseg_tables_named_in(shape->text) : (benchseg_list){0});
    }
}

static int by_shape(const void *left, const void *right)
{
    return strcmp(((const benchseg_operation *)left)->text,
                  ((const benchseg_operation *)right)->text);
}

static void add_operations(const series *self)
{
    benchseg_operation_list shapes = {0};

    for (size_t i = 0; i < self->sizes->count; i++) {
        if (!self->results[i]->typical) {
            return;
        }
    }
    BENCHSEG_EACH (const benchseg_operation, row, self->largest->typical->operations) {
        if (row == busiest_like(self->largest->typical->operations, row) &&
            strcmp(row->text, BENCHSEG_TRUNCATED_NAME) != 0) {
            BENCHSEG_APPEND(shapes, *row);
        }
    }
    if (shapes.count > 0) { /* times would give another order on each run */
        qsort(shapes.items, shapes.count, sizeof *shapes.items, by_shape);
    }
    BENCHSEG_EACH (const benchseg_operation, shape, shapes) {
        add_shape(self, shape);
    }
}

/* Nor does a sum grow faster than all of its parts, so its bend is then that of a few steps. */
static void doubt_total(const series *self, benchseg_metric_info metric)
{
    BENCHSEG_EACH (benchseg_curve, whole, self->largest->growth) {
        if (!whole->name && strcmp(whole->metric, metric.name) == 0 &&
            benchseg_is_superlinear(whole->order)) {
            whole->order = BENCHSEG_UNCLEAR;
        }
    }
}

/* Returns whether any is superlinear. */
static bool add_functions(const series *self)
{
    bool has_culprit = false;

    for (size_t i = 0; i < BENCHSEG_COUNT_OF(work_figures); i++) {
        benchseg_metric_info metric = benchseg_metric_of(work_figures[i]);
        benchseg_curves curves =
            metric.figure == BENCHSEG_WALL_NS
                ? (benchseg_curves){0}
                : benchseg_growing_functions(self->results, self->sizes, metric);

        if (curves.count > 0 && !benchseg_is_superlinear(curves.items[0].order)) {
            doubt_total(self, metric);
        }
        BENCHSEG_EACH (const benchseg_curve, curve, curves) {
            add_part(self, *curve);
            if (benchseg_is_superlinear(curve->order)) {
                add_finding(self, curve, BENCHSEG_ABSENT, (benchseg_list){0});
                has_culprit = true;
            }
        }
    }
    return has_culprit;
}

/* Returns false if the results are not of benchmarks. One that some size lacks is left out. */
static bool add_benchmarks(const series *self)
{
    size_t count = self->sizes->count;
    benchseg_benchmarks all[BENCHSEG_MAX_SIZES] = {0};

    for (size_t i = 0; i < count; i++) {
        all[i] = benchseg_benchmarks_of(self->results[i]);
    }
    BENCHSEG_EACH (const benchseg_benchmark, benchmark, all[count - 1]) {
        benchseg_result *parts[BENCHSEG_MAX_SIZES] = {0};
        size_t found = 0;

        for (size_t i = 0; i < count; i++) {
            BENCHSEG_EACH (const benchseg_benchmark, other, all[i]) {
                if (found == i && strcmp(other->name, benchmark->name) == 0) {
                    parts[found++] = other->result;
                }
            }
        }
        if (found == count) {
            add_totals(self, parts, benchmark->name);
        }
    }
    return all[count - 1].count > 0;
}

/* A time is no ground for a finding, as it also bends when the data outgrows a cache. */
static void add_findings_of_totals(const series *self, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        const benchseg_curve *curve = &self->largest->growth.items[i];
        benchseg_metric_info metric = benchseg_metric_named(curve->metric);

        if (benchseg_is_superlinear(curve->order) && metric.unit == BENCHSEG_COUNT &&
            (curve->name || !benchseg_is_about_operations(metric))) {
            add_finding(self, curve, BENCHSEG_ABSENT, (benchseg_list){0});
        }
    }
}

void benchseg_add_growth(benchseg_result *const *results, const benchseg_sizes *sizes,
                         benchseg_list ignored)
{
    series self = {results, sizes, results[sizes->count - 1], ignored};

    self.largest->sizes = *sizes;
    if (add_benchmarks(&self)) {
        add_findings_of_totals(&self, self.largest->growth.count);
        return;
    }
    add_totals(&self, results, NULL);
    size_t totals = self.largest->growth.count;

    add_operations(&self);
    if (!add_functions(&self)) {
        add_findings_of_totals(&self, totals);
    }
}
