/* Starting PHP's built-in server in place of php-cgi: see format/command_protocol.h. */
#ifndef BENCHSEG_CLI_TARGET_SERVER_H
#define BENCHSEG_CLI_TARGET_SERVER_H

#include "cli/support/process.h"

/* This completes the launch of a "php" that is to serve so many requests. It returns the secret
 * that benchseg_server_activate() needs. */
const char *benchseg_server_prepare(benchseg_launch *launch, size_t requests);

/* This waits until the server listens, and then sends the request that makes the extension take it
 * over. It returns false if the process ends first, or if the seconds pass. */
bool benchseg_server_activate(benchseg_process *server, const char *secret, double seconds);

#endif
