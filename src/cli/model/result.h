/* What measuring one script gave. A live result and a saved one are the same struct, so everything
 * after measuring treats them alike. All of it is in the arena. docs/reference/formats.md has each
 * member. */
#ifndef BENCHSEG_CLI_MODEL_RESULT_H
#define BENCHSEG_CLI_MODEL_RESULT_H

#include "cli/model/curve.h"
#include "cli/model/environment.h"
#include "cli/model/measured_run.h"
#include "cli/profiles/loaded_profile.h"
#include "core/stats/leak.h"
#include "core/stats/plan.h"
#include "core/stats/warmup.h"

typedef struct {
    const char *metric;
    benchseg_summary figures;
    size_t outliers;
} benchseg_metric_summary;

/* The runs of one phase, or the steady segments of one label. */
typedef struct {
    const char *label;
    BENCHSEG_VECTOR(const benchseg_measured_run *) runs;
    BENCHSEG_VECTOR(benchseg_metric_summary) summaries; /* of the metrics that they have */
    size_t failed;                                      /* jobs, which are not among the runs */
} benchseg_run_group;

typedef struct {
    const char *label;
    size_t jobs; /* that were weighed */
    benchseg_leak in_heap;
    benchseg_leak outside_heap; /* unknown where the system does not tell, as is the next */
    benchseg_leak files;        /* in BENCHSEG_JOBS_OF_A_FILE_LEAK jobs */
} benchseg_label_leak;

/* The pass without Valgrind that comes before counting. */
typedef struct {
    benchseg_plan plan;
    benchseg_samples runs; /* the steady requests' wall times */
} benchseg_timing;

/* The steady request whose count is nearest to the median. */
typedef struct {
    size_t process;
    int64_t index;
    double instructions;
} benchseg_median_request;

/* What one steady request did. */
typedef struct {
    benchseg_operation_list operations; /* the most time first */
    const char *trace_path;             /* until its tree has been read; not saved */
} benchseg_request_details;

typedef struct {
    const char *script;
    const char *request_hash; /* or NULL */
    benchseg_environment environment;
    benchseg_plan plan;
    double seconds;
    benchseg_shape shape;
    size_t period;            /* or 0: see core/stats/period.h */
    bool period_has_repeated; /* some process lived for two whole periods */
    double empty_script_ns;   /* or NAN */
    benchseg_list warnings;
    benchseg_findings findings;
    bool knows_only_loops; /* it was saved before there were findings */
    bool is_recorded;      /* it is a test or a route: see recording.h */
    benchseg_runs runs;

    /* Both are empty unless it was measured at several sizes. All else is of the largest. */
    benchseg_sizes sizes;
    benchseg_curves growth;

    /* With --segments, the runs are a worker's jobs. Those that succeeded make up the phases, as
     * requests otherwise do, and the plan's `runs` are all the jobs of a process. */
    bool is_of_jobs;
    BENCHSEG_VECTOR(benchseg_label_leak) leaks;

    /* Worked out from the runs, which must not move afterwards. */
    benchseg_run_group phases[BENCHSEG_PHASE_COUNT];
    BENCHSEG_VECTOR(benchseg_run_group) segments;
    benchseg_symbols *segment_labels;

    /* NULL if nothing was counted. The second is also NULL if it does no more than the first. */
    benchseg_request_details *typical, *costliest;

    /* Any of these may be NULL. The first is for the methods that check against time, and the
     * others are for those that count instructions. */
    benchseg_timing *timing;
    benchseg_median_request *median_request;
    /* These are lists of function_costs.h. The first two are of that request. A file may name only
     * its costliest C functions, so those do not give the libraries. */
    benchseg_loaded_profile *native, *libraries;
    benchseg_loaded_profile *spreads;     /* how much the self cost of each function varies */
    benchseg_loaded_profile *without_jit; /* that cost with the JIT turned off, if it was on */

    /* The costs of the typical request: a call tree of counts, instructions or times. The second
     * has the costs that few requests pay: it is of the costliest request, or in instructions of
     * them all. Where no stacks were recorded, each is a graph of call_counts.h or a list of
     * function_costs.h, and the first may be `native`. Either may be NULL; neither is prepared. */
    benchseg_loaded_profile *profile, *rare_profile;
    benchseg_sources *sources; /* which the profiles share; never NULL once it is summarised */
    bool is_part;              /* not saved; it is of one benchmark, or of one label's jobs */
    bool ran_alone;            /* not saved; the sides of a comparison disturbed each other */
    const char *side_name;     /* not saved; see side_names.h */
} benchseg_result;

/* Works out the phases and segments. */
void benchseg_result_summarize(benchseg_result *result);

/* Gives its profiles its sources and its name. */
void benchseg_result_adopt_profiles(benchseg_result *result);

/* This gives `rare_profile` if that is wanted and there, and otherwise `profile`. */
const benchseg_loaded_profile *benchseg_result_costs(const benchseg_result *result,
                                                     bool has_rare_costs);

/* This gives those costs as `report` explores them: a tree, or else a list of self costs. It is not
 * prepared, and is NULL if the result has no functions. */
const benchseg_loaded_profile *benchseg_result_profile(const benchseg_result *result,
                                                       bool has_rare_costs);

/* NULL if no steady request marks the label. */
const benchseg_run_group *benchseg_result_segment(const benchseg_result *result, const char *label);

/* A segment's label as its group has it. */
const char *benchseg_segment_key(benchseg_bytes label);

/* Of a result of jobs. If the label's were not weighed, its figures are NAN. */
benchseg_label_leak benchseg_result_leak(const benchseg_result *result, const char *label);

/* For one of the metrics of leaks. The bytes are those in the heap and outside it. */
benchseg_leak benchseg_leak_in(benchseg_label_leak found, const char *metric);

/* The jobs of one label as a result of their own, in which they stand for the steady requests. */
benchseg_result *benchseg_result_of_label(const benchseg_result *result,
                                          const benchseg_run_group *jobs);

/* If no run of the group has the metric, the count is 0 and all else NAN. */
benchseg_metric_summary benchseg_group_summary(const benchseg_run_group *group, const char *metric);
benchseg_series benchseg_group_series(const benchseg_run_group *group, benchseg_metric_info metric);

/* For each request that has these segments, their sum. Of peaks, the highest. */
benchseg_series benchseg_segment_totals(const benchseg_run_group *segments,
                                        benchseg_metric_info metric);

static inline const benchseg_run_group *benchseg_steady_requests(const benchseg_result *result)
{
    return &result->phases[BENCHSEG_PHASE_STEADY];
}

/* The steady requests in one of a run's figures, such as BENCHSEG_WALL_NS. */
benchseg_summary benchseg_steady(const benchseg_result *result, int figure);

static inline bool benchseg_result_is_timed(const benchseg_result *result)
{
    return benchseg_method_of(result->environment.method)->is_timed;
}

static inline bool benchseg_result_has_counts(const benchseg_result *result)
{
    return benchseg_method_of(result->environment.method)->has_counts;
}

static inline bool benchseg_result_is_under_callgrind(const benchseg_result *result)
{
    return benchseg_method_of(result->environment.method)->is_under_callgrind;
}

static inline bool benchseg_result_has_instructions(const benchseg_result *result)
{
    return benchseg_main_metric(result->environment.method).figure == BENCHSEG_INSTRUCTIONS;
}

/* Whether its functions have instructions. Those of a result with counts have once it is traced
 * under the counter. */
bool benchseg_result_lists_instructions(const benchseg_result *result);

static inline bool benchseg_result_lists_counts(const benchseg_result *result)
{
    return benchseg_result_has_counts(result) && !benchseg_result_lists_instructions(result);
}

static inline bool benchseg_result_has_php_functions(const benchseg_result *result)
{
    return result->profile && result->profile != result->native;
}

static inline bool benchseg_result_has_tree(const benchseg_result *result)
{
    return result->profile && benchseg_has_stacks(result->profile);
}

static inline benchseg_metric_info benchseg_result_main_metric(const benchseg_result *result)
{
    return benchseg_main_metric(result->environment.method);
}

/* Whether a report shows a metric unasked. */
bool benchseg_result_shows(const benchseg_result *result, benchseg_metric_info metric);

/* The steady request whose count of instructions is nearest to the median. */
const benchseg_measured_run *benchseg_result_median_run(const benchseg_result *result);

/* Makes that request its `median_request`. */
void benchseg_result_note_median(benchseg_result *result);

/* Whether the mean of its instructions is not their median, so that some requests cost more. */
bool benchseg_result_has_telling_mean(const benchseg_result *result);

/* The wall times of the steady requests, without Valgrind or call hooks; there may be none. A part
 * was not timed by itself, so it has those from while it was counted, unless Callgrind did that. */
benchseg_series benchseg_result_times(const benchseg_result *result);
double benchseg_result_median_time(const benchseg_result *result);

#endif
