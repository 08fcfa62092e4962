/* The JSON Schema of benchseg.json. */
#ifndef BENCHSEG_CLI_STORAGE_PROJECT_SCHEMA_H
#define BENCHSEG_CLI_STORAGE_PROJECT_SCHEMA_H

#include "cli/storage/project_keys.h"

void benchseg_project_schema(benchseg_text *out, benchseg_keys keys);

#endif
