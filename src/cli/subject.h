/* What is measured: a script, the PHP that runs it, and the request that it serves. */
#ifndef BENCHSEG_CLI_SUBJECT_H
#define BENCHSEG_CLI_SUBJECT_H

#include "cli/expectation.h"
#include "cli/interpreter.h"
#include "cli/script_input.h"

#define BENCHSEG_MAX_SIDES 2

typedef struct {
    const char *name;   /* the script as the user typed it */
    const char *script; /* an absolute path */
    benchseg_list arguments;
    benchseg_interpreter php;
    benchseg_list request; /* CGI variables, as benchseg_launch takes them */
    benchseg_script_input input;
    const char *request_hash; /* of what the options ask of the script */
    const char *prepare;      /* a shell command for before each request, or NULL */
    benchseg_expectation expectation;
    const char *output_folder; /* for --save-output, or NULL */
    benchseg_list valgrind;    /* the program and the user's options, or empty */
    double started;            /* when --setup had ended, which is when --time begins */
    json_t *environment;       /* owned: as a result records it */
} benchseg_subject;

/* A script as the user named it. In a comparison it has a side, 0 or 1, and else -1. */
typedef struct {
    const char *path;
    int side;
} benchseg_named_script;

/* Runs --setup, and fills in a subject for each script. Fails if any part is missing or unfit. */
void benchseg_subjects_prepare(const benchseg_options *options,
                               const benchseg_named_script *scripts, size_t count,
                               benchseg_subject *subjects);
void benchseg_subject_destroy(benchseg_subject *subject);

/* These borrow from the subject, and are not destroyed. The second has an empty script in place of
 * the subject's, to show what PHP's own work for a request costs. */
benchseg_subject benchseg_subject_without_valgrind(const benchseg_subject *subject);
benchseg_subject benchseg_subject_emptied(const benchseg_subject *subject);

/* How to start PHP, with these further `settings`, for `requests` requests. If php-cgi was built to
 * switch Callgrind's instrumentation, it leaves the first `warmup` of them alone. */
benchseg_launch benchseg_subject_launch(const benchseg_subject *subject, benchseg_list settings,
                                        size_t warmup, size_t requests);

#endif
