/* Makes a recording of the records that PHP sends. Its memory grows with the number of tests and
 * routes, but not with that of requests. */
#ifndef BENCHSEG_CLI_MEASURE_RECORDING_RECORD_READER_H
#define BENCHSEG_CLI_MEASURE_RECORDING_RECORD_READER_H

#include "cli/model/recording.h"
#include "cli/support/json/value.h"

typedef struct {
    benchseg_list ignored; /* findings */
    /* The names of those whose traces are wanted. If it is empty, the worst keep theirs. */
    benchseg_list traced;
    /* This may be NULL. It is called with each request as it comes, as a route of its own. */
    void (*on_request)(const benchseg_recorded *request);
} benchseg_reading_options;

typedef struct benchseg_record_reader benchseg_record_reader;

benchseg_record_reader *benchseg_record_reader_new(benchseg_recording *recording,
                                                   benchseg_reading_options options);

/* This takes one record of format/recording_protocol.h. It fails if that is the guard's refusal. */
void benchseg_read_record(benchseg_record_reader *self, const benchseg_json *record,
                          benchseg_bytes trace);

/* This completes the recording, which then has the project's paths in place of a checkout's. */
void benchseg_record_reader_finish(benchseg_record_reader *self);

#endif
