/* The flat view: costs added up by function. */
#ifndef BENCHSEG_CORE_PROFILE_FLAT_H
#define BENCHSEG_CORE_PROFILE_FLAT_H

#include "core/profile/tree_index.h"
#include "core/runs/rows.h"
#include "core/runs/run.h"

typedef struct {
    bool occurs; /* a table of functions may hold some that no node has */
    int64_t calls;
    int64_t min_ns;
    int64_t max_ns;
    bool lacks_inclusive; /* it is not known, and its row of those costs only serves to rank it */
} benchseg_tally;

/* Everything is indexed by function. */
typedef struct {
    const benchseg_functions *functions; /* borrowed */
    const benchseg_metric_set *metrics;  /* borrowed */
    benchseg_tally *tallies;
    benchseg_costs self;
    benchseg_costs inclusive; /* a recursive call is in its outermost one, and counts once */
    int64_t totals[BENCHSEG_MAX_METRICS];
} benchseg_flat;

/* With no costs yet. Each returns false if memory ran out; destroy it either way. */
bool benchseg_flat_init(benchseg_flat *flat, const benchseg_functions *functions,
                        const benchseg_metric_set *metrics);
bool benchseg_flat_of_profile(benchseg_flat *flat, const benchseg_profile *profile);
void benchseg_flat_destroy(benchseg_flat *flat);

/* A function's inclusive cost in one metric, which may be absent. */
static inline int64_t benchseg_flat_inclusive(const benchseg_flat *flat, uint32_t function,
                                              size_t metric)
{
    return flat->tallies[function].lacks_inclusive
               ? BENCHSEG_ABSENT
               : benchseg_costs_row(&flat->inclusive, function)[metric];
}

/* The figure of a metric among a row of costs, or absent if there is no such metric. */
int64_t benchseg_flat_figure(const benchseg_flat *flat, const int64_t *costs,
                             benchseg_metric metric);

/* A row of costs, or a function, in the terms of rows.h. */
benchseg_row_cost benchseg_flat_cost(const benchseg_flat *flat, const int64_t *costs);
benchseg_row benchseg_flat_row(const benchseg_flat *flat, uint32_t function);

#endif
