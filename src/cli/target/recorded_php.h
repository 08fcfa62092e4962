/* Has each PHP that a user's command starts load the extension, with no change to the command. */
#ifndef BENCHSEG_CLI_TARGET_RECORDED_PHP_H
#define BENCHSEG_CLI_TARGET_RECORDED_PHP_H

#include "cli/scenario/options.h"
#include "cli/support/process.h"

typedef struct {
    benchseg_list settings; /* lines of php.ini */
    benchseg_environment environment;
} benchseg_recorded_php;

/* The extension is that for the options' PHP, or else for the command's first word if that is a
 * PHP, or else for the PHP in PATH. It fails if there is none that loads. */
benchseg_recorded_php benchseg_php_to_record(const benchseg_options *options,
                                             const char *first_word);

/* This writes the .ini file, and gives the launch the variable that names its folder. If the launch
 * is confined to a checkout, each PHP is guarded. */
benchseg_launch benchseg_recorded_launch(benchseg_recorded_php php, benchseg_launch launch,
                                         const char *spool, int flags, benchseg_list chosen);

#endif
