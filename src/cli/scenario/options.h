/* All that the options of a command, or the keys of a scenario, ask for. Each module is handed only
 * its own part. What was not given is NULL, empty, 0 or false, unless a comment says otherwise. */
#ifndef BENCHSEG_CLI_SCENARIO_OPTIONS_H
#define BENCHSEG_CLI_SCENARIO_OPTIONS_H

#include "cli/model/environment.h"
#include "cli/model/method.h"
#include "cli/model/thresholds.h"
#include "cli/profiles/loaded_profile.h"
#include "core/stats/growth.h"

typedef struct {
    const char *program;
    const char *extension;
    benchseg_list defines;
} benchseg_php_choice;

typedef struct {
    benchseg_php_choice choice;
    benchseg_method method; /* the scenario's */
    bool jit, frames;
    bool needs_stubs; /* the frames are to be like those of a saved result: see target.h */
    benchseg_list events;
    const char *own_path; /* the command's, beside which an extension may have been built */
} benchseg_php_options;

typedef struct {
    const char *url;
    const char *document_root;
    const char *method;
    const char *post; /* the file that has the body */
    benchseg_list headers, cookies;
} benchseg_request_options;

/* As they were typed. */
typedef struct {
    benchseg_list statuses, exit_codes, texts;
    bool needs_success; /* a status other than 2xx is a failure, and not only one from 500 on */
} benchseg_expectation_options;

typedef struct {
    benchseg_php_options php;
    benchseg_php_choice sides[2]; /* which add to the choice for both */
    benchseg_list valgrind_options;

    benchseg_request_options request;
    bool command_line;
    benchseg_list arguments;
    const char *standard_input;

    const char *setup, *prepare;
    benchseg_expectation_options expected;
    const char *output_folder;
} benchseg_target_options;

/* What the user fixed. What is 0 or false is left to the plan. */
typedef struct {
    size_t processes, runs;
    int64_t warmup; /* or BENCHSEG_ABSENT */
    double seconds;
    double timeout_seconds;
    size_t jobs; /* that count at a time */
    bool no_pin;
    bool no_timing;
    bool has_fixed_timing; /* the pass that times it before counting does not follow the clock */
    bool skips_findings;   /* nobody will look at them */
    bool skips_functions;  /* the counter traces only if there is something to explain */
    bool is_for_growth;    /* it traces in any case */
    bool shares_processes; /* with other scenarios, where that is safe */
    bool skips_cold_runs;  /* startup and the first request are not counted */
    bool segments;         /* the runs are a worker's jobs */
} benchseg_plan_options;

typedef struct {
    bool cold;
    bool cpu, memory, no_builtins, timeline; /* for tracing */
    bool allocations, lines;
    double seconds;      /* --duration */
    bool keeps_includes; /* the code of every included file is a frame, and not only a template's */
    bool sample;
    const char *event; /* to sample on */
    size_t period;
} benchseg_profiler_options;

/* Which of the saved requests are wanted, and how. */
typedef struct {
    const char *label; /* only those with this one, unless it is NULL */
    bool no_labels;    /* they are not kept apart by their labels */
    bool segments;     /* where there are profiles of both, those of segments and not of requests */
    bool lines;        /* of a format that always has lines, those too */
} benchseg_selection;

typedef enum {
    BENCHSEG_JSON,
    BENCHSEG_CSV,
    BENCHSEG_MARKDOWN,
    BENCHSEG_HTML,
    BENCHSEG_JUNIT, /* these two are only for a view that exports them */
    BENCHSEG_ANNOTATIONS,
    BENCHSEG_FILE_KIND_COUNT
} benchseg_file_kind;

/* A path or a format that was not given is NULL. */
typedef struct {
    const char *files[BENCHSEG_FILE_KIND_COUNT];
    const char *report_path;
    const char *format; /* of the report */
    int64_t limit;      /* of a table's rows; 0 for all, or BENCHSEG_ABSENT */
} benchseg_outputs;

typedef struct {
    benchseg_list operands;
    benchseg_method method;
    benchseg_target_options target; /* its arguments are what follows "--" */
    benchseg_plan_options plan;
    benchseg_sizes sizes;
    benchseg_profiler_options profiler;
    benchseg_selection selection;
    benchseg_profile_options view;
    benchseg_outputs outputs;

    const char *metric;   /* of a run log */
    benchseg_list judged; /* the metrics of a comparison */
    benchseg_thresholds thresholds;
    const char *profile_folder;
    benchseg_list own, renames;
    benchseg_list ignored; /* findings */
    bool profiles;         /* compare --profile */
    bool saves_source;
    const char *scenario; /* of benchseg.json, in place of a script */
    const char *against;
    benchseg_list accepted; /* scenarios, or globs */
    const char *accepted_by;
    bool updates_budgets;
    benchseg_list copy, shared, filters;
    size_t commits;
    bool check, strict, diff, schema, help;

    benchseg_settings given; /* the options as they were typed; a switch has no value */
} benchseg_options;

#endif
