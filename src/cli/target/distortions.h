/* What a developer's or a CI's PHP often has on, a server's has not, and would distort every
 * figure: debuggers, coverage, other profilers, and caches of older code. */
#ifndef BENCHSEG_CLI_TARGET_DISTORTIONS_H
#define BENCHSEG_CLI_TARGET_DISTORTIONS_H

#include "cli/target/probe.h"

/* The variable that tells probe.php which settings to report as "switches". */
const char *benchseg_distortions_switches(void);

/* Turns XDEBUG_MODE, which would overrule even -d, into a setting. Call it before adding others. */
void benchseg_distortions_take_variables(benchseg_launch *php);

/* Lets a PHP be asked what it is without calling a debugger or filling a cache. */
void benchseg_distortions_disarm(benchseg_launch *php);

/* Changes `php` so that all is off which `defines`, the user's own settings, do not ask for.
 * `is_for_two_scripts` says that the same php.ini serves another script
 * too. */
void benchseg_distortions_remove(benchseg_launch *php, const benchseg_php_facts *facts,
                                 benchseg_list defines, bool is_for_two_scripts);

/* Notes in the environment of the later facts what was turned off, and what was left on. */
void benchseg_distortions_record(benchseg_php_facts *facts, const benchseg_php_facts *facts_before);

#endif
