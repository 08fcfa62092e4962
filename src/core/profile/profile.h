/* A profile: a call tree with a few metrics on each node. Tracing, sampling and importers all make
 * one, and every table and export is a view of it.
 *
 * Node 0 is the root, and a node comes after its parent. Nodes keep their self cost only; inclusive
 * cost is by definition that plus the children's, and tree index.h works it out. */
#ifndef BENCHSEG_CORE_PROFILE_PROFILE_H
#define BENCHSEG_CORE_PROFILE_PROFILE_H

#include "core/profile/costs.h"
#include "core/profile/functions.h"
#include "core/profile/metric_set.h"
#include "core/util/absent.h"

#define BENCHSEG_ROOT_NAME "main()"
#define BENCHSEG_NOMINAL_ROOT_NAME "(all)" /* over stacks that have no one root of their own */
#define BENCHSEG_TRUNCATED_NAME "(truncated)"
#define BENCHSEG_SECTION_PREFIX "section."
#define BENCHSEG_INCLUDE_PREFIX "{file:"
#define BENCHSEG_COMPILATION_PREFIX "load::"
#define BENCHSEG_GC_NAME "gc()"
#define BENCHSEG_ARENA_NAME "(engine's caches)"
#define BENCHSEG_HEAP_REST_NAME "(rest of the heap)"

/* The frames beneath the root of a profile of jobs. A label follows the prefix. */
#define BENCHSEG_JOB_PREFIX "segment "
#define BENCHSEG_WARMUP_NAME "(warm-up)"
#define BENCHSEG_BETWEEN_JOBS_NAME "(between jobs)"

/* In a profile with lines, a frame such as "{line:12}" stands between a function and whatever that
 * line of it costs or calls. It has the file and the line. */
#define BENCHSEG_LINE_PREFIX "{line:"

/* Past this many nodes, each further stack ends in a frame of that name, which takes its cost. */
#define BENCHSEG_MAX_NODES 1000000
#define BENCHSEG_MAX_READ_NODES 10000000 /* for those that the command reads and adds up */

/* Readers refuse costs whose sizes add up to more, so that no sum or difference overflows. */
#define BENCHSEG_MAX_TOTAL (INT64_MAX / 4)

/* Where a profile has no calls, all three figures are absent. In one that has, a node has 0 calls
 * and no minimum if it only holds the rest of a section that was counted elsewhere. */
typedef struct {
    uint32_t parent; /* BENCHSEG_NONE for the root */
    uint32_t function;
    int64_t calls;
    int64_t min_ns; /* of one call, in wall time */
    int64_t max_ns;
} benchseg_node;

/* A zeroed struct is a profile without even a root. Set its metrics before adding one. */
typedef struct {
    benchseg_metric_set metrics;
    benchseg_functions functions;
    benchseg_node *nodes;
    size_t count;
    size_t capacity;
    size_t max_nodes;           /* 0 for BENCHSEG_MAX_NODES */
    benchseg_costs self;        /* by node */
    benchseg_pair_map children; /* filled in on demand */
    int64_t overhead_ns;        /* what the tracer took, and has left out of the times */
} benchseg_profile;

void benchseg_profile_destroy(benchseg_profile *profile);

/* Returns false if memory ran out. */
bool benchseg_profile_add_root(benchseg_profile *profile, const char *name);

/* Adds a node that the caller knows to be new, such as the root. BENCHSEG_NONE if memory ran out.
 */
uint32_t benchseg_profile_append(benchseg_profile *profile, uint32_t parent, uint32_t function);

/* Finds or adds a child, whose calls are absent and whose costs are 0. BENCHSEG_NONE if memory ran
 * out, or if `parent` or `function` is that. */
uint32_t benchseg_profile_child(benchseg_profile *profile, uint32_t parent, uint32_t function);

static inline bool benchseg_profile_has_calls(const benchseg_profile *profile)
{
    return profile->nodes[0].calls != BENCHSEG_ABSENT;
}

bool benchseg_profile_has_nominal_root(const benchseg_profile *profile);

bool benchseg_is_line(const benchseg_functions *functions, uint32_t function);
bool benchseg_has_lines(const benchseg_functions *functions);

/* The nearest node above one that is not the root, lines aside. A line is in that function. */
uint32_t benchseg_profile_caller_of(const benchseg_profile *profile, uint32_t node);

/* Whether a metric is a difference that goes both ways, which most formats cannot hold. */
bool benchseg_profile_is_signed(const benchseg_profile *profile, size_t metric);

/* Two profiles can be added up if the second has the first's main metric. */
bool benchseg_profile_can_add(const benchseg_profile *sum, const benchseg_profile *term);

/* Adds `term` to `sum`, root to root; an empty `sum` becomes a copy. The sum keeps only the metrics
 * that both have, and calls only if both have them. Returns false if memory ran out. */
bool benchseg_profile_add(benchseg_profile *sum, const benchseg_profile *term);

#endif
