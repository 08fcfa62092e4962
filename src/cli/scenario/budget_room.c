#include "cli/scenario/budget_room.h"

#include <math.h>

#include "cli/scenario/project_keys.h"

#define TOO_LOOSE 1.5 /* times the limit that would be written */

typedef struct {
    double factor, least_added; /* for a new limit */
    double tightest, loosest;   /* times the measured value, and times a new limit */
} room;

/* The gate lets a change add a tenth, and another build of PHP may add as much again. Operations
 * are the same on any machine, so a budget for them may be exact. What the clock gives differs from
 * one run to the next, and by far more between machines. */
static room room_for(benchseg_metric_info metric)
{
    if (metric.methods == BENCHSEG_BY_CLOCK) {
        return (room){2, metric.unit == BENCHSEG_COUNT ? 10 : 0, 1.25, 2 * TOO_LOOSE};
    }
    if (benchseg_is_about_operations(metric)) {
        return (room){1.25, metric.figure == BENCHSEG_SQL_QUERIES ? 2 : 1, 1, TOO_LOOSE};
    }
    return (room){1.25, 0, 1.1, TOO_LOOSE};
}

benchseg_written_limit benchseg_limit_for(const char *metric, double measured)
{
    benchseg_metric_info info = benchseg_metric_named(metric);
    room wanted = room_for(info);
    double limit = ceil(fmax(measured * wanted.factor, measured + wanted.least_added));
    benchseg_budget_unit unit = benchseg_unit_for(info.unit, limit);
    double step = pow(10, floor(log10(fmax(limit, 1) / unit.size)) - 1);
    double number = step * ceil(limit / unit.size / step - 1e-9);
    const char *digits = benchseg_string("%.15g", number);

    return (benchseg_written_limit){
        number * unit.size, unit.name ? benchseg_string("\"%s %s\"", digits, unit.name) : digits};
}

bool benchseg_budget_suits(benchseg_cost_budget budget, double measured)
{
    room wanted = room_for(benchseg_metric_named(budget.metric));

    return budget.limit >= measured * wanted.tightest &&
           budget.limit <= benchseg_limit_for(budget.metric, measured).limit * wanted.loosest;
}
