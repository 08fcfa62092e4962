/* A recording: its routes and tests, the worst first. */
#ifndef BENCHSEG_CLI_VIEWS_RECORDING_VIEW_H
#define BENCHSEG_CLI_VIEWS_RECORDING_VIEW_H

#include "cli/model/recording.h"
#include "cli/views/output.h"

extern const benchseg_view benchseg_recording_view;

/* This shows each finding once, with the tests and routes that have it. Of those that
 * `are_compared` it shows only the new ones, and none about one of the `known` operations. */
void benchseg_show_shared_findings(benchseg_document *document, benchseg_shared_findings shared,
                                   bool are_compared, benchseg_list known);

/* This goes on with the last paragraph: "PostTest::testList and 199 others". */
void benchseg_name_some(benchseg_document *document, benchseg_list names);

/* This gives one line for a request that has just ended, and one for each of its findings. */
const char *benchseg_describe_request(const benchseg_recorded *request);

#endif
