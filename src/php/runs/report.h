/* The table of this process's runs, for benchseg_report() and benchseg.report. */
#ifndef BENCHSEG_PHP_RUNS_REPORT_H
#define BENCHSEG_PHP_RUNS_REPORT_H

#include "core/util/text.h"

/* The table, then a line for each thing that qualifies it. The caller destroys the text. It needs
 * nothing of the engine. */
benchseg_text benchseg_report(void);

#endif
