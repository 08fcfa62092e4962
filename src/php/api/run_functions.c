/* The PHP functions that mark runs and read them. */
#include "php.h"

#include "core/stats/statistics.h"
#include "format/prometheus.h"
#include "php/api/values.h"
#include "php/cleanup.h"
#include "php/operations/journal.h"
#include "php/runs/history.h"
#include "php/runs/recorder.h"
#include "php/runs/report.h"

enum {
    LEAST_STATUS = 100,
    GREATEST_STATUS = 599,
};

typedef struct {
    int metric; /* past the last benchseg_metric come the counters */
    benchseg_kind kind;
    const benchseg_label *label; /* NULL for any */
} run_query;

static void list_runs(zval *result, const benchseg_run *runs, size_t count)
{
    array_init_size(result, (uint32_t)count);
    for (size_t i = 0; i < count; i++) {
        zval run;
        benchseg_run_to_array(&run, &runs[i]);
        add_next_index_zval(result, &run);
    }
}

ZEND_FUNCTION(benchseg_runs)
{
    zend_long limit = 0;
    bool unlimited = true;

    if (zend_parse_parameters(ZEND_NUM_ARGS(), "|l!", &limit, &unlimited) == FAILURE) {
        RETURN_THROWS();
    }
    if (limit < 0) {
        zend_argument_value_error(1, "must be greater than or equal to 0, or null");
        RETURN_THROWS();
    }
    size_t count;
    benchseg_run *runs = benchseg_history_copy(unlimited ? SIZE_MAX : (size_t)limit, &count);
    if (!runs) {
        benchseg_throw_out_of_memory();
        RETURN_THROWS();
    }
    BENCHSEG_ENSURE(list_runs(return_value, runs, count), free(runs));
}

ZEND_FUNCTION(benchseg_current)
{
    ZEND_PARSE_PARAMETERS_NONE();
    benchseg_run_to_array(return_value, benchseg_request_current());
}

ZEND_FUNCTION(benchseg_label)
{
    zend_string *label;

    if (zend_parse_parameters(ZEND_NUM_ARGS(), "S", &label) == FAILURE) {
        RETURN_THROWS();
    }
    benchseg_request_label(ZSTR_VAL(label), ZSTR_LEN(label));
}

ZEND_FUNCTION(benchseg_begin)
{
    zend_string *label;

    if (zend_parse_parameters(ZEND_NUM_ARGS(), "S", &label) == FAILURE) {
        RETURN_THROWS();
    }
    benchseg_segment_begin(ZSTR_VAL(label), ZSTR_LEN(label));
}

ZEND_FUNCTION(benchseg_end)
{
    zend_long status = 0;
    bool has_no_status = true;
    bool failed = false;

    if (ZEND_NUM_ARGS() > 0 && zend_parse_parameters(ZEND_NUM_ARGS(), "|l!b", &status,
                                                     &has_no_status, &failed) == FAILURE) {
        RETURN_THROWS();
    }
    if (!has_no_status && (status < LEAST_STATUS || status > GREATEST_STATUS)) {
        zend_argument_value_error(1, "must be an HTTP status from %d to %d, or null", LEAST_STATUS,
                                  GREATEST_STATUS);
        RETURN_THROWS();
    }
    const benchseg_run *run =
        benchseg_segment_end(has_no_status ? BENCHSEG_ABSENT : status, failed);
    /* An array that nobody reads would still add to the request's cost. */
    if (run && USED_RET()) {
        benchseg_run_to_array(return_value, run);
    }
}

ZEND_FUNCTION(benchseg_operations)
{
    const benchseg_operations *operations = benchseg_journal_current();

    ZEND_PARSE_PARAMETERS_NONE();
    array_init(return_value);
    for (size_t i = 0; i < benchseg_operations_rows(operations); i++) {
        zval row;
        benchseg_operation_to_array(&row, benchseg_operations_row(operations, i));
        add_next_index_zval(return_value, &row);
    }
}

/* The position of an argument among the names allowed. Otherwise throws, and returns -1. */
static int choose(uint32_t argument, const zend_string *name, const char *const *names, int count)
{
    for (int i = 0; i < count; i++) {
        if (zend_string_equals_cstr(name, names[i], strlen(names[i]))) {
            return i;
        }
    }
    benchseg_text allowed = {0};
    for (int i = 0; i < count; i++) {
        benchseg_text_format(&allowed, "%s\"%s\"", i ? ", " : "", names[i]);
    }
    zend_argument_value_error(argument, "must be one of %s", benchseg_text_string(&allowed));
    benchseg_text_destroy(&allowed);
    return -1;
}

static int choose_metric(const zend_string *name)
{
    const char *names[BENCHSEG_METRIC_COUNT + BENCHSEG_MAX_EVENTS];
    char counters[BENCHSEG_MAX_EVENTS]
                 [sizeof "counters." + sizeof benchseg_counted_events.events->name];

    memcpy(names, benchseg_metric_names, sizeof benchseg_metric_names);
    for (size_t i = 0; i < benchseg_counted_events.count; i++) {
        snprintf(counters[i], sizeof counters[i], "counters.%s",
                 benchseg_counted_events.events[i].name);
        names[BENCHSEG_METRIC_COUNT + i] = counters[i];
    }
    return choose(1, name, names, BENCHSEG_METRIC_COUNT + (int)benchseg_counted_events.count);
}

static int64_t value_of(const benchseg_run *run, int metric)
{
    return metric < BENCHSEG_METRIC_COUNT ? run->metrics[metric]
                                          : run->counters[metric - BENCHSEG_METRIC_COUNT];
}

/* Returns false if memory ran out. The summary's count is 0 if no run has the metric. */
static bool summarize_runs(run_query query, benchseg_summary *summary)
{
    size_t count;
    benchseg_run *runs = benchseg_history_copy(SIZE_MAX, &count);
    double *values = runs ? malloc(MAX(count, 1) * sizeof *values) : NULL;
    bool had_memory = values != NULL;
    size_t found = 0;

    for (size_t i = 0; had_memory && i < count; i++) {
        const benchseg_run *run = &runs[i];
        if (run->kind == query.kind && value_of(run, query.metric) != BENCHSEG_ABSENT &&
            (!query.label || benchseg_label_equals(query.label, &run->label))) {
            values[found++] = (double)value_of(run, query.metric);
        }
    }
    *summary = found ? benchseg_summarize(values, found) : (benchseg_summary){0};
    free(values);
    free(runs);
    return had_memory;
}

static void summary_to_array(zval *result, const benchseg_summary *summary)
{
    array_init(result);
    benchseg_add_integer(result, "count", (int64_t)summary->count);
    benchseg_add_integer(result, "min", (int64_t)summary->min);
    benchseg_add_real(result, "median", summary->median);
    benchseg_add_real(result, "mean", summary->mean);
    benchseg_add_integer(result, "max", (int64_t)summary->max);
    benchseg_add_real(result, "stddev", summary->stddev);
    benchseg_add_real(result, "mad", summary->mad);
    benchseg_add_real(result, "p90", summary->p90);
    benchseg_add_real(result, "p99", summary->p99);
    benchseg_add_real(result, "ci_low", summary->ci_low);
    benchseg_add_real(result, "ci_high", summary->ci_high);
}

ZEND_FUNCTION(benchseg_summary)
{
    zend_string *metric_name = NULL;
    zend_string *kind_name = NULL;
    zend_string *label_text = NULL;

    if (zend_parse_parameters(ZEND_NUM_ARGS(), "|SSS!", &metric_name, &kind_name, &label_text) ==
        FAILURE) {
        RETURN_THROWS();
    }
    int metric = metric_name ? choose_metric(metric_name) : BENCHSEG_WALL_NS;
    if (metric < 0) {
        RETURN_THROWS();
    }
    int kind = kind_name ? choose(2, kind_name, benchseg_kind_names, BENCHSEG_KIND_COUNT)
                         : BENCHSEG_REQUEST;
    if (kind < 0) {
        RETURN_THROWS();
    }
    benchseg_label label;
    if (label_text) {
        benchseg_label_set(&label, ZSTR_VAL(label_text), ZSTR_LEN(label_text));
    }

    benchseg_summary summary;
    if (!summarize_runs((run_query){metric, kind, label_text ? &label : NULL}, &summary)) {
        benchseg_throw_out_of_memory();
    } else if (summary.count > 0) {
        summary_to_array(return_value, &summary);
    }
}

static void list_totals(zval *result, benchseg_rows *rows)
{
    if (!benchseg_history_totals(rows)) {
        benchseg_throw_out_of_memory();
        return;
    }
    array_init_size(result, (uint32_t)rows->count);
    for (size_t i = 0; i < rows->count; i++) {
        zval row;
        benchseg_row_to_array(&row, &rows->rows[i], rows->whole);
        add_next_index_zval(result, &row);
    }
}

ZEND_FUNCTION(benchseg_totals)
{
    benchseg_rows rows = {0};

    ZEND_PARSE_PARAMETERS_NONE();
    BENCHSEG_ENSURE(list_totals(return_value, &rows), benchseg_rows_destroy(&rows));
}

ZEND_FUNCTION(benchseg_report)
{
    ZEND_PARSE_PARAMETERS_NONE();
    benchseg_text report = benchseg_report();
    benchseg_text_to_string(return_value, &report);
}

ZEND_FUNCTION(benchseg_prometheus)
{
    benchseg_text metrics = {0};

    ZEND_PARSE_PARAMETERS_NONE();
    benchseg_prometheus_write(&metrics, benchseg_history_histograms());
    benchseg_text_to_string(return_value, &metrics);
}

ZEND_FUNCTION(benchseg_reset)
{
    ZEND_PARSE_PARAMETERS_NONE();
    benchseg_history_reset();
}
