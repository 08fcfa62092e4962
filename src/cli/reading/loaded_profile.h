/* The costs that `profile` and `report` show: one or more profiles added up, and then cut to what
 * the options ask for. Any failure ends the command. */
#ifndef BENCHSEG_CLI_READING_LOADED_PROFILE_H
#define BENCHSEG_CLI_READING_LOADED_PROFILE_H

#include "cli/commands/options.h"
#include "cli/reading/input.h"
#include "core/graph/graph.h"
#include "core/profile/flat.h"

/* Start with a zeroed struct, add to it, and prepare it. */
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

    const benchseg_options *options;
    benchseg_flat flat;
    bool has_inclusive;
    benchseg_list other_metrics;
} benchseg_loaded_profile;

void benchseg_loaded_profile_destroy(benchseg_loaded_profile *loaded);

/* Reads the input, which is a profile of any kind, into a zeroed struct. That stays empty if
 * --label leaves the profile out. A fault may be left in the input's lines. */
void benchseg_loaded_profile_read(benchseg_loaded_profile *loaded, benchseg_input *input,
                                  const benchseg_options *options);

/* `term` has one profile, and `sum` at least one. Merging leaves `term` fit only to be destroyed.
 */
bool benchseg_loaded_profile_can_merge(const benchseg_loaded_profile *sum,
                                       const benchseg_loaded_profile *term);
void benchseg_loaded_profile_merge(benchseg_loaded_profile *sum, benchseg_loaded_profile *term);

/* What tells it from those that it cannot be merged with, such as "a profile of wall_ns". */
const char *benchseg_loaded_profile_description(const benchseg_loaded_profile *loaded);

/* Reads and merges. */
void benchseg_loaded_profile_add(benchseg_loaded_profile *loaded, benchseg_input *input,
                                 const benchseg_options *options);

/* Applies --event and --by, and works out the flat view. It must not move afterwards. */
void benchseg_loaded_profile_prepare(benchseg_loaded_profile *loaded,
                                     const benchseg_options *options);

static inline const char *benchseg_loaded_profile_metric(const benchseg_loaded_profile *loaded)
{
    return loaded->flat.metrics->names[0];
}

/* Fails, saying that `view` needs them, if the data has no stacks. */
void benchseg_loaded_profile_need_stacks(const benchseg_loaded_profile *loaded, const char *view);

#endif
