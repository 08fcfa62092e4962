#include "core/stats/plan.h"

#include <math.h>

enum {
    LEAST_PROCESSES = 2,
    ENOUGH_PROCESSES = 5, /* with fewer, Student's t widens an interval steeply */
    LEAST_RUNS = 2,
    ENOUGH_RUNS = 10,
};

static size_t clamp(double value, size_t low, size_t high)
{
    return (size_t)fmax((double)low, fmin(value, (double)high));
}

static double processes_that_fit(benchseg_budget budget, double runs)
{
    return budget.seconds / (budget.process_seconds + runs * budget.request_seconds);
}

/* As many processes as can each spend half of their time on steady runs. Short of enough processes,
 * runs give way first. */
static size_t choose_processes(benchseg_budget budget)
{
    double runs = fmax(ENOUGH_RUNS, budget.process_seconds / budget.request_seconds);
    double generous = processes_that_fit(budget, fmin(runs, (double)budget.max_runs));
    double frugal = fmin(processes_that_fit(budget, LEAST_RUNS), ENOUGH_PROCESSES);
    double long_enough = processes_that_fit(budget, (double)budget.period);
    return clamp(fmin(fmax(generous, frugal), long_enough), LEAST_PROCESSES, budget.max_processes);
}

benchseg_plan benchseg_plan_complete(benchseg_plan wish, benchseg_budget budget)
{
    benchseg_plan plan = wish;

    if (!plan.processes) {
        plan.processes = plan.runs ? clamp(processes_that_fit(budget, (double)plan.runs),
                                           LEAST_PROCESSES, budget.max_processes)
                                   : choose_processes(budget);
    }
    if (!plan.runs) {
        double seconds = budget.seconds / (double)plan.processes - budget.process_seconds;
        plan.runs = clamp(seconds / budget.request_seconds, LEAST_RUNS, budget.max_runs);
        if (budget.period && plan.runs >= budget.period) {
            plan.runs -= plan.runs % budget.period;
        } else if (budget.period && !wish.processes) {
            plan.runs = budget.period;
        }
    }
    return plan;
}
