/* What a metric's numbers count. */
#ifndef BENCHSEG_CORE_UTIL_UNIT_H
#define BENCHSEG_CORE_UTIL_UNIT_H

typedef enum {
    BENCHSEG_COUNT,
    BENCHSEG_NANOSECONDS,
    BENCHSEG_BYTES,
} benchseg_unit;

#endif
