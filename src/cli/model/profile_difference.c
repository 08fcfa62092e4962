#include "cli/model/profile_difference.h"

#include <stdlib.h>
#include <string.h>

#include "cli/support/fail.h"
#include "core/profile/reshape.h"

static void destroy(void *block)
{
    benchseg_profile_difference *self = block;

    benchseg_profile_destroy(&self->stacks);
    free(self->changes);
}

benchseg_profile_difference *benchseg_profile_difference_of(benchseg_loaded_profile *before,
                                                            benchseg_loaded_profile *after)
{
    benchseg_profile_difference *self = benchseg_allocate_owner(sizeof *self, destroy);

    *self = (benchseg_profile_difference){
        .before = before, .after = after, .metric = benchseg_loaded_profile_metric(after)};
    if (strcmp(benchseg_loaded_profile_metric(before), self->metric) != 0) {
        benchseg_fail("%s measures %s and %s measures %s; --event may choose one that both have",
                      before->title, benchseg_loaded_profile_metric(before), after->title,
                      self->metric);
    }
    if (after->options.is_tree) {
        benchseg_loaded_profile_need_stacks(before, "a tree");
        benchseg_loaded_profile_need_stacks(after, "a tree");
    }
    self->changes = benchseg_function_changes(&before->flat, &after->flat,
                                              benchseg_sorts_by_self(after, true), &self->count);
    benchseg_need_memory(self->changes);
    while (self->changed < self->count && self->changes[self->changed].size > 0) {
        self->changed++;
    }
    if (!before->is_graph && !after->is_graph) {
        benchseg_need_memory(
            benchseg_profiles_share_root(&before->profile, &after->profile) &&
            benchseg_profile_subtract(&self->stacks, &before->profile, &after->profile));
    }
    return self;
}
