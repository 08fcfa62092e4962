/* What the command knows of one PHP process. php_process.h has the functions that drive it. */
#ifndef BENCHSEG_CLI_MEASURE_PROCESSES_PHP_STATE_H
#define BENCHSEG_CLI_MEASURE_PROCESSES_PHP_STATE_H

#include "cli/measure/processes/executor.h"
#include "cli/target/target.h"
#include "format/command_protocol.h"

#define BENCHSEG_SECONDS_TO_STOP 12 /* more than PHP may take to record the request */

enum {
    BENCHSEG_OWN_END,
    BENCHSEG_PHP_END,
};

typedef struct {
    const benchseg_target *target;
    benchseg_process_orders orders;
    benchseg_process process;
    int sockets[2]; /* the two ends of the connection */
    int input;
    const char *server_secret; /* until PHP's built-in server has been activated; else NULL */
    benchseg_text inbox;
    size_t turns;             /* begun since startup */
    const char *dump_folder;  /* under Callgrind */
    const char *first_notice; /* the first thing that a request wrote to standard error, or NULL */
    benchseg_order order;     /* of this turn */
    bool is_paused;           /* in the middle of a request, after some jobs */

    /* The caller may set this once it has started. At that time, on the clock of
     * benchseg_seconds_now(), or at a Ctrl-C that is spared, the request is stopped. */
    double stops_at;

    /* After either of these, it serves no more. */
    bool was_stopped;
    const char *limit_error; /* PHP's message */
} benchseg_php_process;

static inline bool benchseg_is_shutting_down(const benchseg_php_process *php)
{
    return php->turns > php->orders.requests;
}

#endif
