/* Why a process that has used up its time should still go on. These functions look at the runs of
 * one process of each side, whose steady requests come after a first one and `warmup` more. */
#ifndef BENCHSEG_CLI_MEASURE_DOUBT_H
#define BENCHSEG_CLI_MEASURE_DOUBT_H

#include "cli/model/measured_run.h"

/* Whether the instructions of two sides are too near the threshold for a verdict so far. */
bool benchseg_is_too_close(const benchseg_runs *sides, size_t warmup, bool is_shared);

/* This says whether their instructions differ so far, but by no more than the work of malloc() and
 * SQLite can differ for several requests in a row. */
bool benchseg_differs_slightly(const benchseg_runs *sides, size_t warmup);

/* How many requests cost far more than the usual one, by their instructions, or else by their CPU
 * time. It takes two steady ones to know how often that is. */
typedef struct {
    size_t all, steady;
} benchseg_spikes;

benchseg_spikes benchseg_count_spikes(benchseg_runs runs, size_t warmup);

/* This says whether two or more steady requests of the first process took clearly more CPU time
 * than is usual. That may be the machine's noise, or a cost that neither calls nor allocates. */
bool benchseg_has_uneven_times(benchseg_runs runs, size_t warmup);

#endif
