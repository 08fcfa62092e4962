/* Asking a PHP what it is, by having it run assets/probe.php. */
#ifndef BENCHSEG_CLI_TARGET_PROBE_H
#define BENCHSEG_CLI_TARGET_PROBE_H

#include "cli/support/json.h"
#include "cli/support/process.h"

typedef struct {
    json_t *facts;          /* owned: what probe.php printed */
    const char *complaints; /* what PHP wrote to standard error */
} benchseg_probe_answer;

/* Settings that let a script of the command's own run, and nothing else with it. */
benchseg_list benchseg_own_script_settings(void);

/* Fails, with PHP's own words, if it runs no script. */
benchseg_probe_answer benchseg_probe(benchseg_launch php);

bool benchseg_php_has_extension(const json_t *facts, const char *name);

/* NAME="VALUE". PHP reads a -d as a line of php.ini, so a path has to be quoted like one. */
const char *benchseg_quoted_setting(const char *name, const char *value);

#endif
