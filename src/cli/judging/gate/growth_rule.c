#include "cli/judging/gate/growth_rule.h"

#include <string.h>

#define TIMES_THE_SIZE 10

/* At that size, it has to add so many operations, or this share of all the work. */
#define MORE_OPERATIONS 10
#define SHARE_OF_WORK 0.1

/* `name` is NULL for the whole request. */
static const benchseg_curve *curve_named(const benchseg_result *result, const char *name,
                                         const char *metric)
{
    BENCHSEG_EACH (const benchseg_curve, curve, result->growth) {
        if ((curve->name && name ? strcmp(curve->name, name) == 0 : curve->name == name) &&
            strcmp(curve->metric, metric) == 0) {
            return curve;
        }
    }
    return NULL;
}

/* A curve of an unclear order is taken for a line. */
static double far_cost(const benchseg_result *result, const benchseg_curve *curve)
{
    return !curve ? 0
                  : benchseg_extrapolate(&result->sizes, curve->values,
                                         curve->order == BENCHSEG_UNCLEAR ? BENCHSEG_LINEAR
                                                                          : curve->order,
                                         TIMES_THE_SIZE * benchseg_largest_size(&result->sizes));
}

static bool is_steeper(const benchseg_comparison *comparison, const benchseg_curve *curve,
                       bool is_new)
{
    const benchseg_curve *former = curve_named(comparison->a, curve->name, curve->metric);
    const benchseg_metric_change *total = benchseg_change_named(comparison, curve->metric);
    bool is_of_operations = benchseg_is_about_operations(benchseg_metric_named(curve->metric));
    double whole = far_cost(comparison->a, curve_named(comparison->a, NULL, curve->metric));
    double rise = far_cost(comparison->b, curve) - far_cost(comparison->a, former);

    /* With the same costs, the two orders can differ only by noise. */
    if ((total && total->verdict == BENCHSEG_SAME) ||
        (former ? former->order >= curve->order : !is_new)) {
        return false;
    }
    return is_of_operations
               ? rise >= MORE_OPERATIONS
               : benchseg_is_superlinear(curve->order) && rise >= SHARE_OF_WORK * whole;
}

const benchseg_curve *benchseg_steeper_curve(const benchseg_comparison *comparison,
                                             const benchseg_finding *finding)
{
    if (finding->rule != BENCHSEG_GROWTH || comparison->a->sizes.count == 0) {
        return NULL;
    }
    BENCHSEG_EACH (const benchseg_curve, curve, comparison->b->growth) {
        if (strcmp(curve->name ? curve->name : BENCHSEG_ROOT_NAME, finding->text) == 0 &&
            is_steeper(comparison, curve, finding->is_new)) {
            return curve;
        }
    }
    return NULL;
}
