/* Figures as people read them. */
#ifndef BENCHSEG_FORMAT_TEXT_UNITS_H
#define BENCHSEG_FORMAT_TEXT_UNITS_H

#include "core/util/text.h"
#include "core/util/unit.h"

/* A time or a size has four digits, as in "1.308 ms"; a count has them all, as in "13,386,413".
 * A small count that is not whole, such as a mean, has two decimals. What is not finite shows as
 * "-". */
void benchseg_write_quantity(benchseg_text *out, double value, benchseg_unit unit);

#endif
