/* One PHP process, driven turn by turn: see format/command_protocol.h. Between turns it is asleep.
 * Whatever goes wrong in it ends the command, with a message. */
#ifndef BENCHSEG_CLI_MEASURE_WORKER_H
#define BENCHSEG_CLI_MEASURE_WORKER_H

#include "cli/target/target.h"

typedef struct {
    size_t requests;
    size_t warmup; /* of those, how many come before the steady ones, the first included */
    double timeout_seconds;
    benchseg_list settings; /* for PHP */
} benchseg_worker_orders;

typedef struct {
    const benchseg_target *target;
    benchseg_worker_orders orders;
    benchseg_process process;
    int socket;
    int input;
    size_t turns;             /* begun since startup */
    const char *dump_folder;  /* under Callgrind */
    const char *first_notice; /* the first thing that a request wrote to standard error, or NULL */
} benchseg_worker;

/* These return the runs of one turn as a new array, which ends in the turn's own run: that of
 * startup; of each request; and, on the turn after the last request, of shutdown. A
 * request's run also has "output_bytes", and may have "redirect" and "accepted". */
json_t *benchseg_worker_start(benchseg_worker *worker, const benchseg_target *target,
                              benchseg_worker_orders orders);
json_t *benchseg_worker_turn(benchseg_worker *worker, bool counted);

/* Ends it, if it has not ended. */
void benchseg_worker_stop(benchseg_worker *worker);

static inline json_t *benchseg_own_run(const json_t *turn)
{
    return json_array_get(turn, json_array_size(turn) - 1);
}

#endif
