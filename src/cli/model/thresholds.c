#include "cli/model/thresholds.h"

#include <math.h>
#include <string.h>

double benchseg_own_threshold(benchseg_thresholds thresholds, const char *metric)
{
    double percent = NAN;

    BENCHSEG_EACH (const benchseg_threshold, one, thresholds) {
        if (one->metric && metric ? strcmp(one->metric, metric) == 0 : one->metric == metric) {
            percent = one->percent;
        }
    }
    return percent;
}

double benchseg_threshold_of(benchseg_thresholds thresholds, const char *metric)
{
    double own = benchseg_own_threshold(thresholds, metric);

    return isnan(own) ? benchseg_own_threshold(thresholds, NULL) : own;
}
