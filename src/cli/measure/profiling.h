/* Profiling a target's requests: by tracing, by sampling, or under Callgrind if it runs there. */
#ifndef BENCHSEG_CLI_MEASURE_PROFILING_H
#define BENCHSEG_CLI_MEASURE_PROFILING_H

#include "cli/measure/measure.h"
#include "cli/profiles/loaded_profile.h"
#include "cli/target/target.h"

/* What was not given is NULL, 0 or false. */
typedef struct {
    bool cold;
    bool cpu, memory, no_builtins; /* for tracing */
    bool keeps_includes; /* the code of every included file is a frame, and not only a template's */
    bool sample;
    const char *event; /* to sample on */
    size_t period;
} benchseg_profiler_options;

/* Fails if the options contradict each other. */
void benchseg_profiler_check(benchseg_profiler_options options, benchseg_plan_options plan,
                             bool is_counted);

/* The sum of the requests' profiles, not yet prepared. */
benchseg_loaded_profile *benchseg_profile_target(const benchseg_target *target,
                                                 benchseg_profiler_options options,
                                                 benchseg_plan_options plan);

#endif
