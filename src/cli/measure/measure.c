#include "cli/measure/measure.h"

#include <math.h>
#include <stdlib.h>

#include "cli/measure/calibration.h"
#include "cli/measure/session.h"
#include "cli/model/diagnosis.h"
#include "cli/support/fail.h"
#include "core/stats/period.h"
#include "core/stats/warmup.h"
#include "platform/machine.h"

#define LEAST_TIMEOUT_SECONDS 10
#define VALGRIND_SLOWDOWN 10
#define TIMING_SHARE 0.25    /* of a --time that is given with --callgrind */
#define SMALL_REQUEST_NS 2e6 /* PHP's own work is no large part of a longer one */

/* What a pass without Valgrind may spend. More processes narrow an interval; longer ones show more
 * of the warm-up, and costs that come round rarely. */
typedef struct {
    double seconds;
    size_t max_processes;
    size_t max_runs;
} allowance;

/* Each of these is for one script, and then for two. */
static const allowance for_timed_result[] = {{5, 12, 500}, {10, 40, 500}};
static const allowance for_timing_before_counts[] = {{4, 3, 250}, {10, 8, 250}};

/* Counts differ little between processes, and each process takes Valgrind long to start. So a lone
 * script gets one; a verdict rests on three pairs. Then the JIT's spikes call for more runs. */
static const benchseg_plan counted_plans[] = {{.processes = 1, .runs = 9},
                                              {.processes = 3, .runs = 5}};
static const size_t counted_runs_for_jit = 4;

/* Without the JIT, then with it. A request's cost is steady after two or three without, and after
 * about ten with. Under Callgrind a warm-up is cheap, and one that is too short shows at once. */
static const size_t least_warmup[] = {2, 10};
static const size_t counted_warmup[] = {5, 20};

static const benchseg_plan plan_for_empty_script = {.processes = 1, .warmup = 10, .runs = 30};

typedef struct {
    const benchseg_options *options;
    const benchseg_target *targets;
    size_t count;
    double started;
    double seconds;
    double timeout_seconds;
    bool uses_jit;

    benchseg_warmup warmups[BENCHSEG_MAX_SIDES];
    json_t *timings[BENCHSEG_MAX_SIDES];        /* owned: as in a counted result, or NULL */
    double empty_script_ns[BENCHSEG_MAX_SIDES]; /* NAN unless it was measured */
} measurement;

static benchseg_session session_for(const measurement *self, const benchseg_target *targets)
{
    benchseg_session session = benchseg_session_of(targets, self->count);

    session.started = self->started;
    session.seconds = self->seconds;
    session.timeout_seconds = self->timeout_seconds;
    return session;
}

static size_t common_period(const benchseg_session *session)
{
    return benchseg_common_period(session->periods[0],
                                  session->periods[session->workers.count - 1]);
}

static void plan_by_trial(const measurement *self, benchseg_session *session, benchseg_plan wish,
                          bool finds_warmup, const allowance *allowed)
{
    session->plan = benchseg_calibrate(
        &session->workers,
        (benchseg_calibration_orders){
            .wish = wish,
            .finds_warmup = finds_warmup,
            .seconds = session->seconds - (benchseg_seconds_now() - session->started),
            .timeout_seconds = session->timeout_seconds,
            .max_processes = allowed->max_processes,
            .max_runs = allowed->max_runs,
            .uses_jit = self->uses_jit,
        },
        session->periods);
}

/* All processes together may show a period that the trial run did not. */
static void find_periods(benchseg_session *session, const char *metric, bool needs_repeat)
{
    for (size_t side = 0; side < session->workers.count; side++) {
        if (!session->periods[side]) {
            double *values = benchseg_session_costs(session, side, metric, session->plan.runs);
            benchseg_need_memory(benchseg_find_period(values, session->plan.processes,
                                                      session->plan.runs, needs_repeat,
                                                      &session->periods[side]));
            free(values);
        }
    }
}

/* Among the last `length` requests of each process, which may include the planned warm-up. */
static void find_warmups(measurement *self, const benchseg_session *session, const char *metric,
                         size_t length)
{
    benchseg_plan plan = session->plan;
    size_t planned = length - plan.runs;

    for (size_t side = 0; side < self->count; side++) {
        double *values = benchseg_session_costs(session, side, metric, length);
        benchseg_warmup *found = &self->warmups[side];

        benchseg_need_memory(benchseg_find_warmup(
            values, plan.processes, length, planned > length / 2 ? planned : length / 2, found));
        found->length += found->shape == BENCHSEG_FLAT ? 0 : plan.warmup - planned;
        free(values);
    }
}

static void move_end_of_warmup(benchseg_plan *plan, size_t warmup)
{
    plan->runs += plan->warmup - warmup;
    plan->warmup = warmup;
}

/* All processes together know the warm-up better than the trial run did. */
static void settle_warmup(const measurement *self, benchseg_plan *plan)
{
    size_t least = least_warmup[self->uses_jit];
    size_t warmup = least < plan->warmup ? least : plan->warmup;

    for (size_t side = 0; side < self->count; side++) {
        warmup = self->warmups[side].length > warmup ? self->warmups[side].length : warmup;
    }
    move_end_of_warmup(plan, warmup);
}

static void keep_whole_periods(benchseg_session *session)
{
    benchseg_plan *plan = &session->plan;
    size_t period = common_period(session);

    if (period && plan->runs > period) {
        move_end_of_warmup(plan, plan->warmup + plan->runs % period);
    }
}

static double median_wall_ns(const benchseg_session *session, size_t side)
{
    double *values = benchseg_session_costs(session, side, "wall_ns", session->plan.runs);
    double median = benchseg_summarize(values, session->plan.processes * session->plan.runs).median;
    free(values);
    return median;
}

static void time_empty_script(measurement *self, const benchseg_session *timed)
{
    benchseg_target targets[BENCHSEG_MAX_SIDES];

    if (fmin(median_wall_ns(timed, 0), median_wall_ns(timed, self->count - 1)) > SMALL_REQUEST_NS) {
        return;
    }
    for (size_t side = 0; side < self->count; side++) {
        targets[side] = benchseg_target_emptied(&self->targets[side]);
    }
    benchseg_session session = session_for(self, targets);
    session.plan = plan_for_empty_script;
    benchseg_session_run(&session);
    for (size_t side = 0; side < self->count; side++) {
        self->empty_script_ns[side] = median_wall_ns(&session, side);
    }
    benchseg_session_destroy(&session);
}

static void pin(const measurement *self)
{
    if (self->count > 1 && !self->options->no_pin) {
        benchseg_machine_pin();
    }
}

static benchseg_session measure_time(measurement *self)
{
    const benchseg_options *options = self->options;
    bool finds_warmup = options->warmup == BENCHSEG_AUTO;
    benchseg_session session = session_for(self, self->targets);

    session.follows_clock = !options->processes;
    session.plan = (benchseg_plan){
        .processes = (size_t)options->processes,
        .warmup = finds_warmup ? least_warmup[self->uses_jit] : (size_t)options->warmup,
        .runs = (size_t)options->runs,
    };
    pin(self);
    if (finds_warmup || !options->processes || !options->runs) {
        plan_by_trial(self, &session, session.plan, finds_warmup,
                      &for_timed_result[self->count - 1]);
    }
    benchseg_session_run(&session);

    /* The line between warm-up and steady runs may move, unless the user drew it. */
    bool may_move = finds_warmup && !options->runs;
    find_warmups(self, &session, "wall_ns", session.plan.warmup + session.plan.runs);
    if (may_move) {
        settle_warmup(self, &session.plan);
    }
    find_periods(&session, "wall_ns", true);
    if (may_move) {
        keep_whole_periods(&session);
    }
    time_empty_script(self, &session);
    return session;
}

static json_t *describe_plan(benchseg_plan plan)
{
    return json_pack("{sI sI sI}", "processes", (json_int_t)plan.processes, "warmup",
                     (json_int_t)plan.warmup, "runs", (json_int_t)plan.runs);
}

static json_t *describe_timing(const benchseg_session *session, size_t side)
{
    benchseg_plan plan = session->plan;
    double *values = benchseg_session_costs(session, side, "wall_ns", plan.runs);
    json_t *runs = json_array();

    for (size_t i = 0; i < plan.processes * plan.runs; i++) {
        benchseg_json_append(runs, json_pack("{sI so}", "process", (json_int_t)(i / plan.runs),
                                             "wall_ns", benchseg_json_number(values[i])));
    }
    free(values);
    return json_pack("{so so}", "plan", describe_plan(plan), "runs", runs);
}

/* Callgrind sees no waiting, and is too slow to see many requests. A pass without it does both. */
static void time_before_counting(measurement *self, benchseg_session *counted)
{
    const allowance *allowed = &for_timing_before_counts[self->count - 1];
    benchseg_target targets[BENCHSEG_MAX_SIDES];

    for (size_t side = 0; side < self->count; side++) {
        targets[side] = benchseg_target_without_valgrind(&self->targets[side]);
    }
    benchseg_session session = session_for(self, targets);
    session.activity = "Timing";
    session.started = benchseg_seconds_now();
    session.seconds = self->options->seconds ? TIMING_SHARE * self->seconds : allowed->seconds;
    session.follows_clock = session.drops_segments = true;

    pin(self);
    plan_by_trial(self, &session, (benchseg_plan){.warmup = counted->plan.warmup}, false, allowed);
    benchseg_session_run(&session);
    find_periods(&session, "wall_ns", self->uses_jit);
    keep_whole_periods(&session);
    time_empty_script(self, &session);
    benchseg_machine_unpin();

    for (size_t side = 0; side < self->count; side++) {
        self->timings[side] = describe_timing(&session, side);
        counted->periods[side] = session.periods[side];
    }
    benchseg_session_destroy(&session);
}

static size_t counted_runs(const measurement *self, const benchseg_session *session)
{
    size_t usual = counted_plans[self->count - 1].runs + self->uses_jit * counted_runs_for_jit;
    size_t period = common_period(session);

    if (!period) {
        return usual;
    }
    /* With one process, it takes two periods to show that they are alike. */
    size_t least = self->count > 1 && self->options->processes == 1 ? 2 : 1;
    return period * (size_t)fmax((double)least, ceil((double)usual / (double)period));
}

static benchseg_session measure_instructions(measurement *self)
{
    const benchseg_options *options = self->options;
    benchseg_session session = session_for(self, self->targets);
    benchseg_plan *plan = &session.plan;

    plan->processes =
        options->processes ? (size_t)options->processes : counted_plans[self->count - 1].processes;
    plan->warmup =
        options->warmup == BENCHSEG_AUTO ? counted_warmup[self->uses_jit] : (size_t)options->warmup;
    if (!options->no_timing) {
        time_before_counting(self, &session);
    }
    plan->runs = options->runs ? (size_t)options->runs : counted_runs(self, &session);

    session.activity = "Counting";
    session.follows_clock = !options->processes && options->seconds;
    session.started = benchseg_seconds_now();
    session.seconds -= session.started - self->started;
    benchseg_session_run(&session);
    find_warmups(self, &session, "instructions", plan->runs);
    find_periods(&session, "instructions", true);
    return session;
}

static json_t *make_result(const measurement *self, const benchseg_session *session, size_t side)
{
    const benchseg_options *options = self->options;
    const benchseg_target *target = &self->targets[side];
    double seconds = benchseg_seconds_now() - self->started;
    size_t period = session->periods[side];
    json_t *result = benchseg_json_document(BENCHSEG_RESULT_FORMAT);

    /* The nulls hold the places of what is worked out below, ahead of the long list of runs. */
    benchseg_need_memory(
        json_object_update_new(
            result, json_pack("{so ss sO so sf ss so so s[] sn sn sn so* sO}", "script",
                              benchseg_json_text(target->name), "request_hash",
                              target->request_hash, "environment", target->environment, "plan",
                              describe_plan(session->plan), "seconds", round(seconds * 1e3) / 1e3,
                              "shape", benchseg_shape_names[self->warmups[side].shape], "period",
                              benchseg_json_number(period ? (double)period : NAN),
                              "empty_script_ns", benchseg_json_number(self->empty_script_ns[side]),
                              "warnings", "summary", "phases", "segments", "timing",
                              self->timings[side], "runs", session->runs[side])) == 0);
    benchseg_result_summarize(result);

    bool has_budget = !options->callgrind || options->seconds;
    bool fills_budget = !options->processes || !options->runs;
    bool exceeds_budget = has_budget && fills_budget && seconds > 1.5 * self->seconds + 0.5;
    benchseg_diagnose(result, (benchseg_observations){
                                  .warmup = self->warmups[side],
                                  .notice = session->workers.notices[side],
                                  .is_compared = self->count > 1,
                                  .exceeded_seconds = exceeds_budget ? self->seconds : 0,
                              });
    return result;
}

void benchseg_measure(const benchseg_options *options, const benchseg_target *targets, size_t count,
                      json_t **results)
{
    measurement self = {
        .options = options,
        .targets = targets,
        .count = count,
        .started = targets->started,
        .seconds = options->seconds ? options->seconds : for_timed_result[count - 1].seconds,
        .empty_script_ns = {NAN, NAN},
    };
    self.timeout_seconds = options->timeout_seconds
                               ? options->timeout_seconds
                               : fmax(LEAST_TIMEOUT_SECONDS, 3 * self.seconds) *
                                     (options->callgrind ? VALGRIND_SLOWDOWN : 1);
    for (size_t side = 0; side < count; side++) {
        self.uses_jit |= json_is_true(json_object_get(targets[side].environment, "jit"));
    }
    benchseg_session session =
        options->callgrind ? measure_instructions(&self) : measure_time(&self);

    benchseg_session_assign_phases(&session);
    for (size_t side = 0; side < count; side++) {
        results[side] = make_result(&self, &session, side);
    }
    benchseg_session_destroy(&session);
}
