/* What is measured: a script, the PHP that runs it, and the request that it serves. */
#ifndef BENCHSEG_CLI_TARGET_TARGET_H
#define BENCHSEG_CLI_TARGET_TARGET_H

#include "cli/target/expectation.h"
#include "cli/target/interpreter.h"
#include "cli/target/request.h"
#include "cli/target/script_input.h"
#include "cli/target/valgrind.h"

typedef struct {
    const char *name;        /* the script as the user typed it */
    const char *title;       /* the same, with its side where the name does not tell that */
    const char *script;      /* an absolute path */
    const char *real_script; /* the same without links, as PHP names it */
    benchseg_list arguments;
    benchseg_launch place; /* where all that is for it is run, and may write; no command */
    benchseg_method method;
    benchseg_interpreter php;
    benchseg_list request; /* CGI variables, as benchseg_launch takes them */
    const char *label;     /* for its requests, where their own would have a secret; or NULL */
    benchseg_script_input input;
    const char *request_hash; /* of what the options ask of the script */
    const char *prepare;      /* a shell command for before each request, or NULL */
    benchseg_expectation expectation;
    const char *output_folder; /* for --save-output, or NULL */
    benchseg_tool tool;        /* that PHP runs under, if it has a command */
    benchseg_tool counter;     /* for benchseg_target_under_counter(), if the method can use it */
    double started;            /* when --setup had ended, which is when --time begins */
    benchseg_environment environment;
    size_t requests_in_a_turn; /* that are measured as one, if there are several */
} benchseg_target;

/* A script as the user named it. In a comparison it has a side, 0 or 1, and else -1. */
typedef struct {
    const char *path;
    int side;
    const char *name;      /* to show in place of the path, or NULL */
    benchseg_launch place; /* one with a folder has its own --setup */
} benchseg_named_script;

/* Runs --setup, and fills in a target for each script. Fails if any part is missing or unfit.
 *
 * The PHP functions of --frames come from the counter. Callgrind sees them itself, through the
 * stubs of benchseg.frames, only if it has further events to count, or if there is no counter. */
void benchseg_targets_prepare(const benchseg_target_options *options,
                              const benchseg_named_script *scripts, size_t count,
                              benchseg_target *targets);

/* Gives the target of a page another request. `body` stands in for the options' file, unless its
 * start is NULL. */
void benchseg_target_set_request(benchseg_target *target, benchseg_request_options request,
                                 benchseg_bytes body);

/* Whether it is a page that is asked for with a safe method, and needs nothing prepared. */
bool benchseg_target_only_reads(const benchseg_target *target);

/* The second has an empty script in place of the target's, to show what PHP's own work for a
 * request costs. */
benchseg_target benchseg_target_without_valgrind(const benchseg_target *target);
benchseg_target benchseg_target_emptied(const benchseg_target *target);

/* It must have the counter. */
benchseg_target benchseg_target_under_counter(const benchseg_target *target, bool is_traced);

/* How to start PHP, with these further `settings`, for `requests` requests. If php-cgi was built to
 * switch Callgrind's instrumentation, it leaves the first `warmup` of them alone. The launch of the
 * built-in server still has to be completed by benchseg_server_prepare(). */
benchseg_launch benchseg_target_launch(const benchseg_target *target, benchseg_list settings,
                                       size_t warmup, size_t requests);

#endif
