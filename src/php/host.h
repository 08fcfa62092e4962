/* What the SAPI says about itself and about the current request. */
#ifndef BENCHSEG_PHP_HOST_H
#define BENCHSEG_PHP_HOST_H

#include "core/run.h"

void benchseg_host_startup(void);

/* True in the SAPIs that run a script for a terminal and answer no HTTP request. */
bool benchseg_host_is_command_line(void);

/* The URL's path or, without a URL, the script. Never a query string, which may hold secrets. */
void benchseg_host_label(benchseg_label *label);

/* Absent on the command line. */
int64_t benchseg_host_http_status(void);

#endif
