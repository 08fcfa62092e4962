#include "cli/measure/inspection.h"

#include <string.h>

#include "cli/measure/measuring.h"
#include "cli/support/fail.h"
#include "cli/support/progress.h"

enum {
    REQUESTS = 2 /* the first fills the caches of the process, such as APCu */
};

typedef struct {
    benchseg_measuring measuring;
    benchseg_inspection *sides;
} inspector;

/* One side comes after the other, unless they are apart: they may share a cache that each refills.
 */
static void inspect(void *context)
{
    const inspector *self = context;
    benchseg_php_group group = benchseg_new_session(&self->measuring, BENCHSEG_INSPECTED).group;

    group.at_once = benchseg_sides_are_apart(group.executor);
    group.is_reused = group.executor->reuses_processes;
    group.active_count = group.at_once ? group.count : 1;
    for (; group.first_active < group.count; group.first_active += group.active_count) {
        benchseg_progress_show("Inspecting", (double)group.first_active / (double)group.count);
        benchseg_php_group_start(&group, REQUESTS, REQUESTS - 1);
        for (size_t request = 0; request < REQUESTS; request++) {
            benchseg_php_group_round(&group, false);
        }
        for (size_t side = group.first_active; side < group.first_active + group.active_count;
             side++) {
            benchseg_measured_run *run = benchseg_own_run(&group.turns[side]);

            self->sides[side] = (benchseg_inspection){run->operations, run->observations};
            run->operations = (benchseg_operation_list){0}; /* which the group would free */
        }
        benchseg_php_group_stop(&group);
    }
}

const char *benchseg_inspect(benchseg_executor *executor, benchseg_plan_options options,
                             benchseg_inspection *sides)
{
    const char *failure =
        benchseg_attempt(inspect, &(inspector){benchseg_measuring_of(executor, options), sides});

    benchseg_progress_clear();
    if (!failure) {
        return NULL;
    }
    memset(sides, 0, executor->sides * sizeof *sides);
    return benchseg_string(
        "Table scans, limits of regular expressions and debug mode were not looked for, as "
        "the request for that failed: %s",
        benchseg_gist_of(failure));
}

void benchseg_add_scans(benchseg_operation_list operations, benchseg_inspection inspection)
{
    BENCHSEG_EACH (const benchseg_observation, seen, inspection.observations) {
        BENCHSEG_EACH (benchseg_operation, query, operations) {
            if (seen->kind == BENCHSEG_SAW_PLAN && query->kind == BENCHSEG_SQL &&
                !(query->scans && *query->scans) && strcmp(query->text, seen->text) == 0) {
                query->scans = seen->detail;
            }
        }
    }
}
