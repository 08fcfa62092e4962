/* Where warm-up ends, found from the data.
 *
 * After Barrett et al. ("Virtual Machine Warmup Blows Hot and Cold", 2017): cut the series at its
 * changepoints, and see which pieces differ from its end. Here the cuts are made in the median over
 * all processes, and a piece differs only if the processes agree that it does. The machine's noise
 * does not keep step with the number of a request, and warm-up does. */
#ifndef BENCHSEG_CORE_STATS_WARMUP_H
#define BENCHSEG_CORE_STATS_WARMUP_H

#include <stdbool.h>
#include <stddef.h>

typedef enum {
    BENCHSEG_FLAT,
    BENCHSEG_WARMS_UP,
    BENCHSEG_SLOWS_DOWN,    /* it settles, but at a higher cost than it began with */
    BENCHSEG_NEVER_SETTLES, /* it still changes when patience has run out */
} benchseg_shape;

extern const char *const benchseg_shape_names[BENCHSEG_NEVER_SETTLES + 1];

typedef struct {
    benchseg_shape shape;
    size_t length; /* values before the steady ones; `patience` if it never settles */
} benchseg_warmup;

/* `values` holds `length` costs for each process, one process after another. The series has to
 * settle within its first `patience` values. Returns false if memory ran out. */
bool benchseg_find_warmup(const double *values, size_t processes, size_t length, size_t patience,
                          benchseg_warmup *warmup);

#endif
