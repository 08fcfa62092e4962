/* Runs a user's command so that each PHP which it starts is recorded: see
 * format/recording_protocol.h. */
#ifndef BENCHSEG_CLI_MEASURE_RECORDING_RECORDED_COMMAND_H
#define BENCHSEG_CLI_MEASURE_RECORDING_RECORDED_COMMAND_H

#include "cli/measure/recording/record_reader.h"
#include "cli/target/recorded_php.h"

typedef struct {
    const char *title; /* the command, as the user wrote it */
    benchseg_launch launch;
    benchseg_recorded_php php;
    int flags;            /* of the protocol */
    benchseg_list chosen; /* names, with the paths that PHP sees; or empty for all */
    benchseg_reading_options reading;
    double timeout_seconds; /* or 0 */
    bool stops_at_first;    /* test or request */
} benchseg_recording_order;

typedef struct {
    benchseg_recording *recording; /* which may be empty */
    benchseg_process process;      /* which has ended */
} benchseg_recorded_command;

/* This runs one or two commands at the same time. An interrupt that is being spared ends them, and
 * leaves what was recorded until then. It fails if the guard stops a PHP, or the time is up. */
void benchseg_record_commands(const benchseg_recording_order *orders, size_t count,
                              benchseg_recorded_command *commands);

#endif
