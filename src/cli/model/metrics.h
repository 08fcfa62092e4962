/* What the command knows about each metric, and how it writes their figures for people. */
#ifndef BENCHSEG_CLI_MODEL_METRICS_H
#define BENCHSEG_CLI_MODEL_METRICS_H

#include "cli/model/method.h"
#include "core/runs/run.h"
#include "core/util/unit.h"

#define BENCHSEG_COUNTER_PREFIX "counters."

/* These are of a label's jobs, and of no one run. */
#define BENCHSEG_LEAK_METRIC "leak_bytes_per_run"
#define BENCHSEG_FILE_LEAK_METRIC "leak_files_per_1000_runs"
#define BENCHSEG_JOBS_OF_A_FILE_LEAK 1000

/* A run's figures are the extension's metrics, and then this, which the command measures. */
enum {
    BENCHSEG_OUTPUT_BYTES = BENCHSEG_METRIC_COUNT,
    BENCHSEG_FIGURE_COUNT,
    BENCHSEG_NO_FIGURE = -1,
};

/* This is the threshold for instructions where scenarios share a process. What the earlier ones
 * left on the heap makes malloc() work up to 0.25% more on one side than on the other. */
#define BENCHSEG_THRESHOLD_IF_SHARED 0.3

/* As a threshold: a change of one in the typical request, or else of 1%. */
#define BENCHSEG_ANY_CHANGE 0

typedef struct {
    int figure;       /* its place among a run's figures; a counter has none */
    const char *name; /* a key of a run, or "counters.NAME" */
    const char *title;
    benchseg_unit unit;
    bool is_prominent; /* reports show it unasked */
    int methods;       /* that give it, and do not distort it */
    double threshold;  /* the least change that matters by default, in percent */
} benchseg_metric_info;

benchseg_metric_info benchseg_metric_of(int figure);

/* Any name that is not known is taken for a count. */
benchseg_metric_info benchseg_metric_named(const char *name);

/* Whether a name is that of one of a run's figures, or of a counter. */
bool benchseg_is_metric(const char *name);

/* This describes a profile's metric, which may be Callgrind's name for instructions. */
benchseg_metric_info benchseg_metric_of_event(const char *event);

/* The names of the metrics that a run may have, counters aside, in the order of reports. */
benchseg_list benchseg_metric_list(void);

/* Those, and the leaks. */
benchseg_list benchseg_budget_metrics(void);

/* What a result is chiefly about, and what a comparison judges unless it is told otherwise. Of
 * several that are worse, the first names the verdict. */
benchseg_metric_info benchseg_main_metric(benchseg_method method);
benchseg_list benchseg_usual_metrics(benchseg_method method);

/* Whether it only stands in for the work that a request does, as calls and allocations do. */
bool benchseg_is_stand_in(benchseg_metric_info metric);

/* Whether it is about operations of a kind, which many a script has none of. */
bool benchseg_is_about_operations(benchseg_metric_info metric);

/* The NAME of "counters.NAME", else NULL. */
const char *benchseg_counter_of(const char *metric);

/* "1.308 ms", "13,386,413", or "-" for NAN. */
const char *benchseg_quantity(double value, benchseg_unit unit);

/* This does the same, but gives a large count as "12.3 million". */
const char *benchseg_rounded_quantity(double value, benchseg_unit unit);

/* This gives a metric's title, which for a count of 1 is in the singular. */
const char *benchseg_title_for(double value, benchseg_metric_info metric);

/* This puts those two together, as in "1 SQL query". */
const char *benchseg_amount(double value, benchseg_metric_info metric);

/* This gives "once", or words such as "1,200 times". */
const char *benchseg_times(double count);

bool benchseg_is_leak_metric(const char *name);

#endif
