#include "cli/measure/measuring.h"

#include <math.h>
#include <string.h>

#include "cli/measure/calibration.h"
#include "cli/support/fail.h"
#include "cli/support/progress.h"
#include "core/stats/period.h"

#define LEAST_TIMEOUT_SECONDS 10
#define SMALL_REQUEST_NS 2e6 /* PHP's own work is no large part of a longer one */

enum {
    AMPLE_WARMUP = 5,
    AMPLE_WARMUP_FOR_JIT = 20,
    FILLING_ROUNDS = 3,
    LEAST_FITTED_RUNS = 10,
};

static const benchseg_plan plan_for_empty_script = {.processes = 1, .warmup = 10, .runs = 30};

size_t benchseg_ample_warmup(const benchseg_measuring *self)
{
    return self->uses_jit ? AMPLE_WARMUP_FOR_JIT : AMPLE_WARMUP;
}

benchseg_measuring benchseg_measuring_of(benchseg_executor *executor, benchseg_plan_options options)
{
    benchseg_measuring self = {
        .executor = executor,
        .options = options,
        .count = executor->sides,
        .seconds = options.seconds ? options.seconds
                                   : benchseg_usual_allowance[executor->sides - 1].seconds,
        .method = benchseg_method_of(executor->blanks->environment.method),
        .uses_jit = executor->blanks[0].environment.jit || executor->blanks[1].environment.jit,
    };
    self.timeout_seconds = options.timeout_seconds ? options.timeout_seconds
                                                   : fmax(LEAST_TIMEOUT_SECONDS, 3 * self.seconds) *
                                                         self.method->slowdown;
    return self;
}

benchseg_session benchseg_new_session(const benchseg_measuring *self, benchseg_variant variant)
{
    const benchseg_method_info *method = benchseg_method_of_variant(variant);
    double slowdown = fmax(1, method->slowdown / self->method->slowdown);

    return (benchseg_session){
        .group = benchseg_php_group_of(self->executor, variant, slowdown * self->timeout_seconds),
        .activity = "Measuring",
        .started = self->executor->started,
        .seconds = self->seconds,
        .least_runs = LEAST_FITTED_RUNS,
        .only_counts = variant != BENCHSEG_PLAIN && variant != BENCHSEG_EMPTY_SCRIPT &&
                       variant != BENCHSEG_UNDER_CALLGRIND,
        .keeps_segments = variant == self->method->procedure->variant,
        .method = method->id,
        .overlap = BENCHSEG_TAKING_TURNS,
    };
}

void benchseg_overlap_sides(const benchseg_measuring *self, benchseg_session *session)
{
    if (self->count > 1 && session->overlap != BENCHSEG_ONE_AT_A_TIME &&
        (self->options.jobs ? self->options.jobs : self->executor->cores) > 1) {
        session->overlap =
            self->executor->only_reads ? BENCHSEG_WARMING_TOGETHER : BENCHSEG_STARTING_TOGETHER;
    }
}

size_t benchseg_period_of_sides(const benchseg_session *session)
{
    return benchseg_common_period(session->periods[0], session->periods[session->group.count - 1]);
}

void benchseg_plan_by_trial(const benchseg_measuring *self, benchseg_session *session,
                            benchseg_plan wish, bool finds_warmup,
                            const benchseg_allowance *allowed)
{
    benchseg_calibration found = benchseg_calibrate(
        &session->group, (benchseg_calibration_orders){
                             .wish = wish,
                             .finds_warmup = finds_warmup,
                             .seconds = session->seconds -
                                        (benchseg_executor_now(self->executor) - session->started),
                             .max_processes = allowed->max_processes,
                             .max_runs = allowed->max_runs,
                             .uses_jit = self->uses_jit,
                         });

    session->plan = found.plan;
    session->watched = found.watched;
    memcpy(session->periods, found.periods, sizeof found.periods);
}

void benchseg_fit_runs(const benchseg_measuring *self, benchseg_session *session,
                       const benchseg_allowance *allowed)
{
    const benchseg_plan_options *options = &self->options;

    session->least_runs =
        (size_t)fmax((double)session->least_runs, 2 * (double)benchseg_period_of_sides(session));
    session->seconds = options->seconds ? options->seconds : allowed->seconds;
    session->pacing = options->runs ? BENCHSEG_KEEPS_PLAN : BENCHSEG_FITS_RUNS;
    session->plan.runs = options->runs
                             ? options->runs
                             : (size_t)fmax((double)allowed->max_runs, (double)session->least_runs);
}

void benchseg_fill_caches(const benchseg_measuring *self)
{
    benchseg_session session = benchseg_new_session(self, BENCHSEG_PLAIN);

    session.group.is_reused = self->executor->reuses_processes;
    benchseg_php_group_start(&session.group, FILLING_ROUNDS, FILLING_ROUNDS);
    for (size_t round = 0; round < FILLING_ROUNDS; round++) {
        benchseg_progress_show("Filling caches", (double)round / FILLING_ROUNDS);
        benchseg_php_group_round(&session.group, false);
    }
    benchseg_php_group_stop(&session.group);
}

void benchseg_find_periods(benchseg_session *session, int figure, bool needs_repeat)
{
    for (size_t side = 0; side < session->group.count; side++) {
        if (!session->periods[side]) {
            double *values = benchseg_session_costs(session, side, figure, session->plan.runs);
            benchseg_need_memory(benchseg_find_period(values, session->plan.processes,
                                                      session->plan.runs, needs_repeat,
                                                      &session->periods[side]));
            benchseg_free(values);
        }
    }
}

size_t benchseg_most_watched(const benchseg_session *session)
{
    return session->watched > session->plan.runs ? session->watched : session->plan.runs;
}

void benchseg_find_warmups(benchseg_measuring *self, const benchseg_session *session, int figure,
                           size_t length)
{
    benchseg_plan plan = session->plan;
    size_t planned = length - plan.runs;

    for (size_t side = 0; side < self->count; side++) {
        double *values = benchseg_session_costs(session, side, figure, length);
        benchseg_warmup *found = &self->warmups[side];

        benchseg_need_memory(benchseg_find_warmup(
            values, plan.processes, length, planned > length / 2 ? planned : length / 2, found));
        found->length += found->shape == BENCHSEG_FLAT ? 0 : plan.warmup - planned;
        benchseg_free(values);
    }
}

void benchseg_move_end_of_warmup(benchseg_plan *plan, size_t warmup)
{
    plan->runs += plan->warmup - warmup;
    plan->warmup = warmup;
}

void benchseg_keep_whole_periods(benchseg_session *session)
{
    benchseg_plan *plan = &session->plan;
    size_t period = benchseg_period_of_sides(session);

    if (period && plan->runs > period) {
        benchseg_move_end_of_warmup(plan, plan->warmup + plan->runs % period);
    }
}

static double median_wall_ns(const benchseg_session *session, size_t side)
{
    double *values = benchseg_session_costs(session, side, BENCHSEG_WALL_NS, session->plan.runs);
    double median = benchseg_summarize(values, session->plan.processes * session->plan.runs).median;
    benchseg_free(values);
    return median;
}

void benchseg_time_empty_script(benchseg_measuring *self, const benchseg_session *timed)
{
    benchseg_session session = benchseg_new_session(self, BENCHSEG_EMPTY_SCRIPT);

    if (fmin(median_wall_ns(timed, 0), median_wall_ns(timed, self->count - 1)) > SMALL_REQUEST_NS) {
        return;
    }
    session.plan = plan_for_empty_script;
    benchseg_session_run(&session);
    for (size_t side = 0; side < self->count; side++) {
        self->results[side]->empty_script_ns = median_wall_ns(&session, side);
    }
}

void benchseg_pin_sides(const benchseg_measuring *self, bool is_pinned)
{
    if (self->count > 1 && !self->options.no_pin) {
        self->executor->functions->pin(self->executor, is_pinned);
    }
}
