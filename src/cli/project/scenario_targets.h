/* From a scenario and its checkouts to targets that are ready to be measured. */
#ifndef BENCHSEG_CLI_PROJECT_SCENARIO_TARGETS_H
#define BENCHSEG_CLI_PROJECT_SCENARIO_TARGETS_H

#include "cli/checkout/checkouts.h"
#include "cli/project/browser.h"

typedef struct {
    const benchseg_scenario *scenario;
    benchseg_target_options options;
    benchseg_list filters; /* for its benchmarks */
    benchseg_checkout checkouts[2];
    size_t count;
} benchseg_scenario_sides;

/* Fills in a target for each checkout, and makes the requests that come before. Returns what should
 * be said about the scenario. */
benchseg_list benchseg_scenario_targets(benchseg_scenario_sides sides, benchseg_target *targets);

/* A browser for the first checkout, which has made the requests that come before. It uses `target`.
 */
benchseg_browser benchseg_scenario_browser(benchseg_scenario_sides sides, benchseg_target *target);

/* Gives a checkout those of the scenario's files of benchmarks that only the project's `folder`
 * has. */
void benchseg_lend_benchmarks(const benchseg_scenario *scenario, const char *folder,
                              benchseg_checkout checkout);

/* Whether the first checkout lacks the script, or answers the request with 404. */
bool benchseg_lacks_page(benchseg_scenario_sides sides);

#endif
