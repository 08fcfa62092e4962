/* The document "benchseg-recording". docs/reference/formats.md has each key. */
#ifndef BENCHSEG_CLI_STORAGE_RECORDING_FILE_H
#define BENCHSEG_CLI_STORAGE_RECORDING_FILE_H

#include "cli/model/recording.h"
#include "cli/support/json/value.h"

#define BENCHSEG_RECORDING_FORMAT "benchseg-recording"

/* Fails, naming the file, if it is not whole. */
benchseg_recording *benchseg_recording_read(const benchseg_json *document, const char *name);
void benchseg_recording_write(benchseg_text *out, const benchseg_recording *recording);

#endif
