/* The costs that `profile` and `report` show: one or more profiles added up, and then cut to what
 * the options ask for. Any failure ends the command. */
#ifndef BENCHSEG_CLI_EXHIBIT_H
#define BENCHSEG_CLI_EXHIBIT_H

#include "cli/input.h"
#include "cli/options.h"
#include "core/flat.h"
#include "core/graph.h"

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
} benchseg_exhibit;

void benchseg_exhibit_destroy(benchseg_exhibit *exhibit);

/* Reads the input, which is a profile of any kind, into a zeroed exhibit. That stays empty if
 * --label leaves the profile out. A fault may be left in the input's lines. */
void benchseg_exhibit_read(benchseg_exhibit *exhibit, benchseg_input *input,
                           const benchseg_options *options);

/* `term` has one profile, and `sum` at least one. Merging leaves `term` fit only to be destroyed.
 */
bool benchseg_exhibit_can_merge(const benchseg_exhibit *sum, const benchseg_exhibit *term);
void benchseg_exhibit_merge(benchseg_exhibit *sum, benchseg_exhibit *term);

/* What tells it from those that it cannot be merged with, such as "a profile of wall_ns". */
const char *benchseg_exhibit_description(const benchseg_exhibit *exhibit);

/* Reads and merges. */
void benchseg_exhibit_add(benchseg_exhibit *exhibit, benchseg_input *input,
                          const benchseg_options *options);

/* Applies --event and --by, and works out the flat view. The exhibit must not move afterwards. */
void benchseg_exhibit_prepare(benchseg_exhibit *exhibit, const benchseg_options *options);

static inline const char *benchseg_exhibit_metric(const benchseg_exhibit *exhibit)
{
    return exhibit->flat.metrics->names[0];
}

/* Fails, saying that `view` needs them, if the data has no stacks. */
void benchseg_exhibit_need_stacks(const benchseg_exhibit *exhibit, const char *view);

#endif
