/* What recording a command gave: its tests and its routes. A suite may have many thousands of
 * tests, so each is kept small, and becomes a result only while it is looked at. All of it is in
 * the arena. docs/reference/formats.md has each member. */
#ifndef BENCHSEG_CLI_MODEL_RECORDING_H
#define BENCHSEG_CLI_MODEL_RECORDING_H

#include "cli/model/result.h"
#include "format/recording_protocol.h"

/* A test, or the requests of one route. A script that ran no test counts as a route. */
typedef struct {
    const char *name;
    benchseg_record_kind kind;
    benchseg_test_status status; /* a route has failed if most of its requests have */
    const char *file;            /* that has a test's body, or NULL */
    /* It differs if a test's code or data set does, or if a route answers with another status. */
    const char *fingerprint;
    size_t count;                                  /* of its runs, of which not all may be kept */
    benchseg_runs runs;                            /* never empty */
    benchseg_request_details *typical, *costliest; /* as in a result */
    benchseg_findings findings;
    benchseg_loaded_profile *trace; /* of the typical run, with its times; or NULL */
} benchseg_recorded;

typedef struct {
    const char *command;
    benchseg_environment environment;
    double seconds;
    int64_t exit_code; /* absent if it was interrupted, or killed */
    benchseg_list warnings;
    BENCHSEG_VECTOR(benchseg_recorded) items; /* in the order of their first runs */
    benchseg_symbols names;                   /* whose numbers are the places of the items */
    benchseg_sources *sources;
    const char *last_test; /* if a suite has broken off; else NULL */
} benchseg_recording;

benchseg_recording *benchseg_recording_new(const char *command);

/* The first gives NULL if there is none of that name, and the second then adds an empty one. Adding
 * moves the others. */
benchseg_recorded *benchseg_recorded_named(const benchseg_recording *recording, const char *name);
benchseg_recorded *benchseg_recording_add(benchseg_recording *recording, const char *name,
                                          benchseg_record_kind kind);

static inline bool benchseg_is_a_test(const benchseg_recorded *item)
{
    return item->kind == BENCHSEG_A_TEST;
}

/* Each run of a recording counts as a steady request, whatever became of it. */
static inline benchseg_measured_run benchseg_as_recorded(benchseg_measured_run run)
{
    run.kind = BENCHSEG_REQUEST;
    run.phase = BENCHSEG_PHASE_STEADY;
    run.accepted = run.failed || run.http_status >= BENCHSEG_FIRST_SERVER_ERROR;
    return run;
}

/* This gives words such as "212 tests and 3 routes". */
const char *benchseg_count_recorded(size_t tests, size_t routes);
const char *benchseg_describe_recording(const benchseg_recording *recording);

/* This gives the median of one of its runs' figures, or NAN. */
double benchseg_recorded_figure(const benchseg_recorded *item, int figure);

/* The result shares the item's memory, and has no profile. The second gives it the counts of the
 * item's trace as one, if there is a trace. */
benchseg_result *benchseg_result_of_recorded(const benchseg_recording *recording,
                                             const benchseg_recorded *item);
void benchseg_add_recorded_trace(benchseg_result *result, const benchseg_recorded *item);

/* One is worse than another if it has a graver finding, or else takes longer. */
typedef struct {
    benchseg_rule gravest; /* BENCHSEG_RULE_COUNT without a finding */
    double wall_ns;
} benchseg_rank;

benchseg_rank benchseg_rank_of(benchseg_findings findings, double wall_ns);
bool benchseg_ranks_worse(benchseg_rank one, benchseg_rank other);

/* A finding that several tests or routes have, as the first of them has it. */
typedef struct {
    benchseg_findings findings; /* the gravest first */
    benchseg_list *names;       /* by finding */
} benchseg_shared_findings;

benchseg_shared_findings benchseg_findings_of_recording(const benchseg_recording *recording);

#endif
