/* What the test, the request or the script that is being recorded has cost. Unlike a measurement,
 * the meter runs in stretches, so it can leave out a test's own code. */
#ifndef BENCHSEG_PHP_RECORDING_METER_H
#define BENCHSEG_PHP_RECORDING_METER_H

#include "php.h"

#include "php/recording/spool.h"

/* At MINIT and MSHUTDOWN. The function gives the calls that the request has made so far. */
void benchseg_meter_startup(int64_t (*count_calls)(void));
void benchseg_meter_shutdown(void);

/* This sets the meter to zero, and leaves it stopped. Only the observations stay. */
void benchseg_meter_reset(bool traces);

/* These go around a stretch. No caller of an operation is looked for above `entry`, which may be
 * NULL. A query is in a loop, or is a duplicate, only within one stretch. */
void benchseg_meter_start(const zend_execute_data *entry);
void benchseg_meter_stop(void);

/* What is done between these two is left out. They may nest, and be called outside a stretch. */
void benchseg_meter_suspend(void);
void benchseg_meter_resume(void);
bool benchseg_meter_is_suspended(void);

bool benchseg_meter_is_running(void);

/* This keeps an observation, which is an object of JSON, for the next record. */
void benchseg_meter_observe(const char *observation);

/* This puts the figures so far into a run, and leaves the others as they are. */
void benchseg_meter_read(benchseg_run *run);

/* This stops the meter, and sends the record with the run and all that the meter has, if it is
 * chosen. The second sends nothing. */
void benchseg_meter_send(benchseg_record record, benchseg_run run);
void benchseg_meter_discard(void);

#endif
