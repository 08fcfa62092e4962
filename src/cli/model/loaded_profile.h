/* The costs that `profile` and `report` show: one or more profiles added up, and then cut to what
 * the options ask for. */
#ifndef BENCHSEG_CLI_MODEL_LOADED_PROFILE_H
#define BENCHSEG_CLI_MODEL_LOADED_PROFILE_H

#include "cli/support/strings.h"
#include "core/graph/graph.h"
#include "core/profile/flat.h"

/* How to look at a profile. What was not asked for is NULL, false or NAN. */
typedef struct {
    const char *event, *sort, *by, *function;
    bool is_tree, bottom_up;
    double min_percent;
} benchseg_profile_options;

typedef struct {
    benchseg_profile profile; /* of a graph, once prepared: each function as a stack of one frame */
    benchseg_graph graph;
    bool is_graph; /* the data has calls between functions, and no stacks */
    size_t count;  /* of profiles added */
    int64_t terms; /* the same, but a saved sum counts as all the profiles in it */
    const char *title;

    const char *label; /* that all of them have so far, unless they are under frames for labels */
    bool is_by_label;
    bool is_mixed; /* the profiles measure different things */
    double magnitude;

    /* Once it is prepared. */
    benchseg_profile_options options;
    benchseg_flat flat;
    bool has_inclusive;
    benchseg_list other_metrics;
} benchseg_loaded_profile;

/* One in the arena, for a profile or a graph to be put in. */
benchseg_loaded_profile *benchseg_loaded_profile_new(const char *title);

/* Call it once the costs are in, if it may be merged. Fails if they are too large to add up. */
void benchseg_loaded_profile_weigh(benchseg_loaded_profile *loaded);

/* `term` has one profile, and `sum` at least one. Merging frees `term`. */
bool benchseg_loaded_profile_can_merge(const benchseg_loaded_profile *sum,
                                       const benchseg_loaded_profile *term);
void benchseg_loaded_profile_merge(benchseg_loaded_profile *sum, benchseg_loaded_profile *term);

/* What tells it from those that it cannot be merged with, such as "a profile of wall_ns". */
const char *benchseg_loaded_profile_description(const benchseg_loaded_profile *loaded);

/* Applies --event and --by, and works out the flat view. */
void benchseg_loaded_profile_prepare(benchseg_loaded_profile *loaded,
                                     benchseg_profile_options options);

static inline const char *benchseg_loaded_profile_metric(const benchseg_loaded_profile *loaded)
{
    return loaded->flat.metrics->names[0];
}

/* Whether --sort, or else the kind of data, puts self cost first. */
bool benchseg_sorts_by_self(const benchseg_loaded_profile *loaded, bool by_default);

/* Fails, saying that `view` needs them, if the data has no stacks. */
void benchseg_loaded_profile_need_stacks(const benchseg_loaded_profile *loaded, const char *view);

#endif
