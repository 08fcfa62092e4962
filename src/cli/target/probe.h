/* Asking a PHP what it is, by having it run assets/probe.php. */
#ifndef BENCHSEG_CLI_TARGET_PROBE_H
#define BENCHSEG_CLI_TARGET_PROBE_H

#include "cli/model/environment.h"
#include "cli/support/process.h"

typedef struct {
    benchseg_environment environment; /* as far as PHP knows it */
    benchseg_settings switches;       /* the settings that BENCHSEG_SWITCHES names */
    bool stands_in_for_xhprof;
    bool keeps_sessions_in_files;
    const char *ini_file; /* or "" */
    benchseg_list scanned_ini_files;
    const char *extension_dir;
    const char *complaints; /* what PHP wrote to standard error */
} benchseg_php_facts;

/* Settings that let a script of the command's own run, and nothing else with it. */
benchseg_list benchseg_own_script_settings(void);

/* This fails, with PHP's own words, if PHP runs no script. To be asked through its built-in server,
 * it has to load the extension. Until the workspace is closed, no fork asks the same twice. */
benchseg_php_facts benchseg_probe(benchseg_launch php, bool is_server);

/* NAME="VALUE". PHP reads a -d as a line of php.ini, so a path has to be quoted like one. */
const char *benchseg_quoted_setting(const char *name, const char *value);

#endif
