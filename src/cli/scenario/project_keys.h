/* The keys that benchseg.json may have. One table serves for checking a file and for its JSON
 * Schema. */
#ifndef BENCHSEG_CLI_SCENARIO_PROJECT_KEYS_H
#define BENCHSEG_CLI_SCENARIO_PROJECT_KEYS_H

#include "cli/scenario/project.h"
#include "cli/support/json/value.h"

typedef enum {
    BENCHSEG_FLAG_KEY,
    BENCHSEG_TEXT_KEY,
    BENCHSEG_WHOLE_KEY,
    BENCHSEG_WHOLE_OR_AUTO_KEY,
    BENCHSEG_NUMBER_KEY,
    BENCHSEG_LIST_KEY,          /* one value, or an array of them */
    BENCHSEG_PAIRS_KEY,         /* an object of such lists */
    BENCHSEG_LIST_OR_PAIRS_KEY, /* "NAME=VALUE", or the same as an object */
    BENCHSEG_THRESHOLD_KEY,     /* a number, or one for each of some metrics */
    BENCHSEG_SIZES_KEY,
    BENCHSEG_MEASURE_KEY,
    BENCHSEG_BUDGETS_KEY,
    BENCHSEG_REQUESTS_KEY,
    BENCHSEG_SCENARIOS_KEY,
} benchseg_key_type;

/* Where a key may stand. Each is one bit. The top level has a scenario's keys too. */
enum {
    BENCHSEG_AT_TOP = 1,
    BENCHSEG_IN_SCENARIO = 2,
    BENCHSEG_IN_REQUEST = 4,
};

typedef struct {
    const char *name;
    int places;
    benchseg_key_type type;
    const char *help;
    double low, high;
    const char *option; /* of the command, that it stands for; or NULL */
} benchseg_key;

typedef BENCHSEG_VECTOR(benchseg_key) benchseg_keys;

/* The file's own keys, and then those of the command's `options` that have other names. */
benchseg_keys benchseg_project_keys(benchseg_keys options);

/* Fails at the first key, type or unit that is wrong, with its place in the file at `path`. */
void benchseg_check_project(const benchseg_json *document, benchseg_keys keys, const char *path);

/* The value must have been checked. */
double benchseg_budget_limit(const char *metric, const benchseg_json *value);

/* The units that a budget may have. */
benchseg_list benchseg_unit_names(benchseg_unit of);

typedef struct {
    const char *name; /* NULL for a count */
    benchseg_unit of;
    double size;
} benchseg_budget_unit;

/* This chooses the smallest of them in which a value is below a thousand, or else the largest. */
benchseg_budget_unit benchseg_unit_for(benchseg_unit of, double value);

#endif
