/* The command line and the environment with which a PHP process is started. */
#ifndef BENCHSEG_CLI_MEASURE_PROCESSES_PHP_LAUNCH_H
#define BENCHSEG_CLI_MEASURE_PROCESSES_PHP_LAUNCH_H

#include "cli/measure/processes/php_state.h"

/* This needs the process's target, orders, input and sockets, and fills in its `dump_folder` and
 * `server_secret`. `settings` are further ones for PHP. */
benchseg_launch benchseg_php_launch(benchseg_php_process *php, benchseg_list settings);

#endif
