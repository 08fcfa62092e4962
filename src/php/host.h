/* What the SAPI says about itself and about the current request. */
#ifndef BENCHSEG_PHP_HOST_H
#define BENCHSEG_PHP_HOST_H

#include "core/runs/run.h"
#include "core/util/text.h"

void benchseg_host_startup(void);
void benchseg_host_shutdown(void);

/* A relative path starts from where PHP did: php-cgi and scripts both change directory. The caller
 * destroys the text. This needs nothing of the engine. */
benchseg_text benchseg_host_absolute_path(const char *path);

/* The same, with the pid in place of each "%p". */
benchseg_text benchseg_host_path_for(const char *pattern, int64_t pid);

/* The shape of the URL's path or, without a URL, the script. */
void benchseg_host_label(benchseg_label *label);

/* This returns the status as the script wrote it in a header, such as " 404 Not Found", or NULL. */
const char *benchseg_host_written_status(void);

/* The status, however the script set it. Absent on the command line. */
int64_t benchseg_host_http_status(void);

#endif
