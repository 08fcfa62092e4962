/* What is measured: a script, the PHP that runs it, and the request that it serves. */
#ifndef BENCHSEG_CLI_SUBJECT_H
#define BENCHSEG_CLI_SUBJECT_H

#include "cli/interpreter.h"
#include "cli/process.h"
#include "cli/request.h"

typedef struct {
    const char *name;   /* the script as the user typed it */
    const char *script; /* an absolute path */
    benchseg_list arguments;
    benchseg_interpreter php;
    benchseg_request request;
    const char *request_hash; /* of what the options ask of the script */
    benchseg_list valgrind;   /* the program and the user's options, or empty */
    json_t *environment;      /* owned: as a result records it */
} benchseg_subject;

/* `side` adds to the common options, or is NULL. Fails if any part is missing or unfit. */
benchseg_subject benchseg_subject_prepare(const benchseg_options *options,
                                          const benchseg_php_options *side, const char *script);
void benchseg_subject_destroy(benchseg_subject *subject);

/* How to start PHP, with these further `settings`, for `requests` requests. If php-cgi was built to
 * switch Callgrind's instrumentation, it leaves the first `warmup` of them alone. */
benchseg_launch benchseg_subject_launch(const benchseg_subject *subject, benchseg_list settings,
                                        size_t warmup, size_t requests);

#endif
