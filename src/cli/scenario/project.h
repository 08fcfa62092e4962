/* What is to be measured, as benchseg.json or a command line describes it. All of it is in the
 * arena, and docs/reference/project-file.md has each key. A text may still have ${VARIABLES} in it,
 * and a path is relative to the project's folder. */
#ifndef BENCHSEG_CLI_SCENARIO_PROJECT_H
#define BENCHSEG_CLI_SCENARIO_PROJECT_H

#include "cli/model/metrics.h"
#include "cli/scenario/options.h"

#define BENCHSEG_PROJECT_FILE "benchseg.json"
#define BENCHSEG_PROJECT_VARIABLE "BENCHSEG_PROJECT"
#define BENCHSEG_SIDE_VARIABLE "BENCHSEG_SIDE"
#define BENCHSEG_SIZE_VARIABLE "BENCHSEG_SIZE"
#define BENCHSEG_MAX_SIZE 1e9

/* A request, as far as a file can describe one. What it does not say is NULL or empty. */
typedef struct {
    const char *url, *method, *script;
    benchseg_list headers, cookies;
    const char *post, *body; /* a file, or the text itself */
    bool has_form;
    benchseg_settings form;

    /* Only for one that comes before the measured one. */
    benchseg_list statuses, texts;
    benchseg_settings extract; /* variables, and the patterns that find their values */
} benchseg_described_request;

typedef struct {
    const char *metric;
    double limit;
} benchseg_cost_budget;

typedef struct {
    const char *name;
    benchseg_method method;
    benchseg_described_request request; /* with the script, unless there is one of the next two */
    BENCHSEG_VECTOR(benchseg_described_request) before;
    benchseg_list benchmarks; /* files */
    const char *command;      /* for a shell; its tests and requests are recorded */
    benchseg_list arguments;
    benchseg_settings environment;
    BENCHSEG_VECTOR(benchseg_cost_budget) budgets;
    benchseg_list unbudgeted; /* the metrics whose budget is null */
    benchseg_settings keys;   /* that stand for options, by those names; a switch has no value */
    benchseg_options options; /* from those keys and the command line */
    const char *error;        /* why its options are not valid, or NULL */
    enum {
        BENCHSEG_PARALLEL_IF_SAFE,
        BENCHSEG_PARALLEL,
        BENCHSEG_ALONE
    } parallelism;
} benchseg_scenario;

typedef BENCHSEG_VECTOR(benchseg_scenario) benchseg_scenarios;

typedef struct {
    const char *folder;  /* without links */
    const char *path;    /* of the file that has its scenarios, or NULL */
    const char *text;    /* of that file, as it was read */
    benchseg_list names; /* of all its scenarios, also those that were not asked for */
    benchseg_list setup, seed, copy, shared;
    benchseg_settings environment;
    double usual_size; /* for a scenario without sizes; 0 if the project has none */
    benchseg_scenarios scenarios;
} benchseg_project;

/* The scenario of a command that measures one script: its first operand. Any others are the
 * script's arguments. */
benchseg_scenario benchseg_scenario_of_operands(const benchseg_options *options,
                                                const char *command);

/* A scenario that is measured as the options say. `script` may be NULL. */
benchseg_scenario benchseg_scenario_of_script(const benchseg_options *options, const char *script);

/* This says whether a name or a glob that the user gave stands for the scenario of that name. */
bool benchseg_scenario_fits(const char *wanted, const char *name);

/* Reads a text such as "10,20,40". Fails unless it has sizes; `name` is for that message. */
benchseg_sizes benchseg_parse_sizes(const char *text, const char *name);

/* Fails if its options contradict each other or its method. */
void benchseg_check_scenario(const benchseg_scenario *scenario);

/* The files that it reads, which no output may replace. */
benchseg_list benchseg_inputs_of(const benchseg_scenario *scenario);

/* Whether it is sure to change nothing that another scenario reads. */
bool benchseg_scenario_only_reads(const benchseg_scenario *scenario);

/* A text as a scenario has to hold it, if it is to have no variables. NULL stays NULL. */
const char *benchseg_literal(const char *text);

#endif
