/* Two sides that take turns may disturb each other. If they share a cache, each may throw out what
 * the other has stored, and then neither costs what it would on a server. */
#ifndef BENCHSEG_CLI_MEASURE_INTERFERENCE_H
#define BENCHSEG_CLI_MEASURE_INTERFERENCE_H

#include "cli/model/measured_run.h"

/* Whether, in the runs of two sides, a request costs clearly more, in a metric that the method
 * judges, after one of the other side than after one of its own. */
bool benchseg_sides_interfere(const benchseg_runs *sides, benchseg_method method);

#endif
