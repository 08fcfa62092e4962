/* pprof's protocol buffer, as its profile.proto has it. exports.h has the writer. */
#ifndef BENCHSEG_FORMAT_PPROF_H
#define BENCHSEG_FORMAT_PPROF_H

/* The numbers of its fields. */
// clang-format off
enum { PROFILE_SAMPLE_TYPE = 1, PROFILE_SAMPLE = 2, PROFILE_MAPPING = 3, PROFILE_LOCATION = 4, PROFILE_FUNCTION = 5,
       PROFILE_STRING = 6, PROFILE_PERIOD_TYPE = 11, PROFILE_COMMENT = 13, PROFILE_DEFAULT_TYPE = 14, PROFILE_DOC_URL = 15 };
enum { TYPE_NAME = 1, TYPE_UNIT = 2 };
enum { SAMPLE_LOCATIONS = 1, SAMPLE_VALUES = 2 };
enum { MAPPING_ID = 1, MAPPING_FILE = 5 };
enum { LOCATION_ID = 1, LOCATION_MAPPING = 2, LOCATION_LINE = 4 };
enum { LINE_FUNCTION = 1, LINE_NUMBER = 2 };
enum { FUNCTION_ID = 1, FUNCTION_NAME = 2, FUNCTION_SYSTEM_NAME = 3, FUNCTION_FILE = 4, FUNCTION_LINE = 5 };
// clang-format on

/* The type of the first value of each sample, in a profile that counts calls. */
#define BENCHSEG_PPROF_CALLS "calls"

#endif
