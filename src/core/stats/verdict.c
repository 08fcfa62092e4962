#include "core/stats/verdict.h"

#include <math.h>

const char *const benchseg_verdict_names[] = {
    [BENCHSEG_BETTER] = "better",
    [BENCHSEG_WORSE] = "worse",
    [BENCHSEG_SAME] = "same",
    [BENCHSEG_INCONCLUSIVE] = "inconclusive",
};

static double least_fall(double threshold)
{
    return threshold < BENCHSEG_LEAST_FACTOR_PERCENT ? threshold
                                                     : 100 - 100 / (1 + threshold / 100);
}

benchseg_verdict benchseg_judge(benchseg_change change, double threshold)
{
    if (change.ci_low > 0 && change.percent >= threshold) {
        return BENCHSEG_WORSE;
    }
    if (change.ci_high < 0 && change.percent <= -least_fall(threshold)) {
        return BENCHSEG_BETTER;
    }
    if (change.ci_low >= -least_fall(threshold) && change.ci_high <= threshold) {
        return BENCHSEG_SAME;
    }
    return BENCHSEG_INCONCLUSIVE;
}

static double effort_to_settle(benchseg_change change, double threshold)
{
    const double for_80_percent_power = (1.96 + 0.84) / 1.96;
    double size = fabs(change.percent);
    double least = change.percent < 0 ? least_fall(threshold) : threshold;
    double room = size >= least ? size : least - size;
    return pow(for_80_percent_power * (change.ci_high - change.ci_low) / 2 / room, 2);
}

static benchseg_verdict combine(benchseg_verdict typical, benchseg_verdict mean)
{
    if (typical == BENCHSEG_WORSE || mean == BENCHSEG_WORSE) {
        return BENCHSEG_WORSE;
    }
    return typical == BENCHSEG_INCONCLUSIVE ? BENCHSEG_INCONCLUSIVE : mean;
}

benchseg_judgement benchseg_judge_both(benchseg_change typical, benchseg_change mean,
                                       double threshold)
{
    const double least_effort = 2;
    benchseg_judgement found = {.typical = benchseg_judge(typical, threshold),
                                .mean = benchseg_judge(mean, threshold)};

    /* A second look at the same runs is a second chance of a false alarm. So the mean needs more
     * than its 95% to find a change that the typical request does not show. */
    if (found.mean != found.typical && found.mean != BENCHSEG_SAME && !mean.is_clear) {
        found.mean = BENCHSEG_INCONCLUSIVE;
    }
    found.overall = combine(found.typical, found.mean);
    found.is_clear = (found.typical == found.overall && typical.is_clear) ||
                     (found.mean == found.overall && mean.is_clear);
    found.effort_to_settle = isnan(typical.ci_low) ? NAN : least_effort;
    if (found.typical == BENCHSEG_INCONCLUSIVE && !isnan(typical.ci_low)) {
        found.effort_to_settle = fmax(found.effort_to_settle, effort_to_settle(typical, threshold));
    }
    if (found.mean == BENCHSEG_INCONCLUSIVE && !isnan(mean.ci_low)) {
        found.effort_to_settle = fmax(found.effort_to_settle, effort_to_settle(mean, threshold));
    }
    return found;
}
