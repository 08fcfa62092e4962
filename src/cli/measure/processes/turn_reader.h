/* Reading what a PHP process sends during a turn: see format/command_protocol.h. */
#ifndef BENCHSEG_CLI_MEASURE_PROCESSES_TURN_READER_H
#define BENCHSEG_CLI_MEASURE_PROCESSES_TURN_READER_H

#include "cli/measure/processes/php_state.h"

/* This waits until the turn ends or pauses, puts its runs into `turn`, and checks a request that
 * has ended by itself. It stops the request when that is due. */
void benchseg_receive_turn(benchseg_php_process *php, benchseg_runs *turn);

#endif
