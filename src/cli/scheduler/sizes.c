#include "cli/scheduler/sizes.h"

#include "cli/judging/growth.h"
#include "cli/measure/processes/executor.h"
#include "cli/scheduler/measure_scenario.h"
#include "cli/support/fail.h"

#define BRIEF_SECONDS 1.0 /* for each side */

enum {
    BRIEF_RUNS = 3
};

static benchseg_scenario briefly(benchseg_scenario scenario, size_t sides)
{
    const benchseg_method_info *method = benchseg_method_of(scenario.method);
    benchseg_options *options = &scenario.options;
    benchseg_plan_options *plan = &options->plan;

    scenario.budgets.count = 0;
    options->profiles = false;
    options->profile_folder = options->target.output_folder = NULL;
    plan->skips_findings = plan->is_for_growth = true;
    plan->seconds = plan->seconds ? plan->seconds : BRIEF_SECONDS * (double)sides;
    plan->runs = plan->runs || method->is_timed || plan->segments ? plan->runs : BRIEF_RUNS;
    /* Without counts, only the timing pass has the operations. */
    plan->no_timing |= method->has_counts && method->overruling_time;
    return scenario;
}

static const char *failure_at(double size, const char *failure)
{
    return benchseg_string("at size %.0f, %s", size, failure);
}

typedef struct {
    benchseg_scenario scenario;
    benchseg_sides sides;
    benchseg_result **results;
} step;

static void take_step(void *context)
{
    const step *self = context;

    benchseg_measure_scenario(&self->scenario, self->sides, self->results);
}

void benchseg_measure_sizes(const benchseg_scenario *scenario, benchseg_sides sides,
                            benchseg_result **results)
{
    const benchseg_sizes *sizes = &scenario->options.sizes;
    benchseg_result *by_size[BENCHSEG_MAX_SIDES][BENCHSEG_MAX_SIZES];

    if (sizes->count == 0) {
        benchseg_measure_scenario(scenario, sides, results);
        return;
    }
    benchseg_check_scenario(scenario);
    for (size_t i = 0; i < sizes->count; i++) {
        step next = {i + 1 < sizes->count ? briefly(*scenario, sides.count) : *scenario,
                     benchseg_sides_at(sides, sizes->items[i]), results};

        next.scenario.options.plan.is_for_growth = true;
        const char *failure = benchseg_attempt(take_step, &next);

        if (failure) {
            benchseg_fail("%s", failure_at(sizes->items[i], failure));
        }
        for (size_t side = 0; side < sides.count; side++) {
            by_size[side][i] = results[side];
        }
    }
    for (size_t side = 0; side < sides.count; side++) {
        benchseg_add_growth(by_size[side], sizes, scenario->options.ignored);
    }
}

static benchseg_measurement smaller_one(const benchseg_measurement *largest, double size)
{
    benchseg_scenario *scenario = benchseg_allocate(1, sizeof *scenario);
    benchseg_sides sides = largest->sides;

    if (sides.count == 2 && !largest->base) {
        sides = (benchseg_sides){{sides.checkouts[1]}, .count = 1};
    }
    *scenario = briefly(*largest->scenario, sides.count);
    return (benchseg_measurement){scenario, largest->method, sides, .size = size,
                                  .is_for_growth = true};
}

/* The base may lack the page at some size, and then has no growth. */
static void add_growth(benchseg_measurement *largest)
{
    const benchseg_options *options = &largest->scenario->options;
    size_t last = options->sizes.count - 1;
    benchseg_result *bases[BENCHSEG_MAX_SIZES];
    benchseg_result *results[BENCHSEG_MAX_SIZES];
    bool has_bases = true;

    for (size_t i = 0; i <= last; i++) {
        const benchseg_measurement *one = i < last ? &largest->smaller[i] : largest;

        if (one->error) {
            largest->error = failure_at(options->sizes.items[i], one->error);
            largest->base = largest->result = NULL;
            return;
        }
        bases[i] = one->base;
        results[i] = one->result;
        has_bases &= one->base != NULL;
    }
    benchseg_add_growth(results, &options->sizes, options->ignored);
    if (has_bases) {
        benchseg_add_growth(bases, &options->sizes, options->ignored);
    }
}

void benchseg_schedule_sizes(benchseg_open_project *project, benchseg_measurement *all,
                             size_t count)
{
    size_t needed = 0;
    size_t used = 0;

    for (size_t i = 0; i < count; i++) {
        all[i].is_for_growth = all[i].scenario->options.sizes.count > 0;
        all[i].is_first_look = !all[i].wants_functions && !project->is_from_options;
        needed += all[i].scenario->options.sizes.count;
    }
    benchseg_measurement *smaller = benchseg_allocate(needed + 1, sizeof *smaller);

    benchseg_schedule(project, all, count);
    for (benchseg_measurement *one = all; one < all + count; one++) {
        const benchseg_sizes *sizes = &one->scenario->options.sizes;

        if (one->is_for_growth && !one->error && !one->smaller) {
            one->smaller = &smaller[used];
            for (size_t i = 0; i + 1 < sizes->count; i++) {
                smaller[used++] = smaller_one(one, sizes->items[i]);
            }
        }
    }
    benchseg_schedule(project, smaller, used);
    for (benchseg_measurement *one = all; one < all + count; one++) {
        if (one->smaller && !one->error) {
            add_growth(one);
        }
    }
}
