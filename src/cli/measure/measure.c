#include "cli/measure/measure.h"

#include <math.h>
#include <string.h>

#include "cli/measure/calibration.h"
#include "cli/measure/details.h"
#include "cli/measure/session.h"
#include "cli/model/diagnosis.h"
#include "cli/support/fail.h"
#include "core/stats/period.h"
#include "core/stats/warmup.h"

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
 * script gets one; a verdict rests on three pairs. The JIT picks other traces in each process, so
 * with it a lone script gets as many, and its spikes call for more runs. */
static const benchseg_plan counted_plans[] = {{.processes = 1, .runs = 9},
                                              {.processes = 3, .runs = 5}};
static const size_t counted_runs_for_jit = 4;

/* Without the JIT, then with it. A request's time is steady after two or three without, and after
 * about ten with. Under Callgrind a warm-up is cheap, and one that is too short shows at once: the
 * JIT goes on compiling a few traces of MediaWiki for some forty requests. */
static const size_t least_warmup[] = {2, 10};
static const size_t ample_warmup[] = {5, 20};
static const size_t counted_warmup[] = {5, 60};

/* With --counts, one process is enough, and its steady requests go on for as long as time allows.
 */
static const allowance for_counts[] = {{1, 1, 300}, {2, 1, 300}};
static const size_t least_runs_for_counts = 10;

static const benchseg_plan plan_for_empty_script = {.processes = 1, .warmup = 10, .runs = 30};

typedef struct {
    benchseg_executor *executor;
    benchseg_plan_options options;
    size_t count; /* of sides */
    double seconds;
    double timeout_seconds;
    benchseg_method method;
    bool uses_jit;

    benchseg_warmup warmups[BENCHSEG_MAX_SIDES];
    benchseg_result *results[BENCHSEG_MAX_SIDES]; /* as far as they are known */
} measurement;

static benchseg_session session_for(const measurement *self, benchseg_variant variant)
{
    return (benchseg_session){
        .workers = benchseg_worker_group_of(self->executor, variant, self->timeout_seconds),
        .activity = "Measuring",
        .started = self->executor->started,
        .seconds = self->seconds,
        .method = variant == BENCHSEG_AS_GIVEN ? self->method : BENCHSEG_BY_CLOCK,
    };
}

static size_t common_period(const benchseg_session *session)
{
    return benchseg_common_period(session->periods[0],
                                  session->periods[session->workers.count - 1]);
}

static void plan_by_trial(const measurement *self, benchseg_session *session, benchseg_plan wish,
                          bool finds_warmup, const allowance *allowed)
{
    benchseg_calibration found = benchseg_calibrate(
        &session->workers,
        (benchseg_calibration_orders){
            .wish = wish,
            .finds_warmup = finds_warmup,
            .seconds =
                session->seconds - (benchseg_executor_now(self->executor) - session->started),
            .max_processes = allowed->max_processes,
            .max_runs = allowed->max_runs,
            .uses_jit = self->uses_jit,
        });

    session->plan = found.plan;
    session->watched = found.watched;
    memcpy(session->periods, found.periods, sizeof found.periods);
}

static void fill_caches(const measurement *self)
{
    benchseg_session session = session_for(self, BENCHSEG_WITHOUT_VALGRIND);

    benchseg_fill_caches(&session.workers);
}

/* All processes together may show a period that the trial run did not. */
static void find_periods(benchseg_session *session, int figure, bool needs_repeat)
{
    for (size_t side = 0; side < session->workers.count; side++) {
        if (!session->periods[side]) {
            double *values = benchseg_session_costs(session, side, figure, session->plan.runs);
            benchseg_need_memory(benchseg_find_period(values, session->plan.processes,
                                                      session->plan.runs, needs_repeat,
                                                      &session->periods[side]));
            benchseg_free(values);
        }
    }
}

static size_t most_watched(const benchseg_session *session)
{
    return session->watched > session->plan.runs ? session->watched : session->plan.runs;
}

/* Among the last `length` requests of each process, which may include the planned warm-up. */
static void find_warmups(measurement *self, const benchseg_session *session, int figure,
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
    double *values = benchseg_session_costs(session, side, BENCHSEG_WALL_NS, session->plan.runs);
    double median = benchseg_summarize(values, session->plan.processes * session->plan.runs).median;
    benchseg_free(values);
    return median;
}

static void time_empty_script(measurement *self, const benchseg_session *timed)
{
    benchseg_session session = session_for(self, BENCHSEG_EMPTY_SCRIPT);

    if (fmin(median_wall_ns(timed, 0), median_wall_ns(timed, self->count - 1)) > SMALL_REQUEST_NS) {
        return;
    }
    session.plan = plan_for_empty_script;
    benchseg_session_run(&session);
    for (size_t side = 0; side < self->count; side++) {
        self->results[side]->empty_script_ns = median_wall_ns(&session, side);
    }
}

static void pin(const measurement *self, bool is_pinned)
{
    if (self->count > 1 && !self->options.no_pin) {
        self->executor->functions->pin(self->executor, is_pinned);
    }
}

static benchseg_session measure_time(measurement *self)
{
    const benchseg_plan_options *options = &self->options;
    bool finds_warmup = options->warmup == BENCHSEG_ABSENT;
    benchseg_session session = session_for(self, BENCHSEG_AS_GIVEN);

    session.follows_clock = !options->processes;
    session.plan = (benchseg_plan){
        .processes = options->processes,
        .warmup = finds_warmup ? least_warmup[self->uses_jit] : (size_t)options->warmup,
        .runs = options->runs,
    };
    pin(self, true);
    if (finds_warmup || !options->processes || !options->runs) {
        plan_by_trial(self, &session, session.plan, finds_warmup,
                      &for_timed_result[self->count - 1]);
    }
    benchseg_session_run(&session);

    /* The line between warm-up and steady runs may move, unless the user drew it. */
    bool may_move = finds_warmup && !options->runs;
    find_warmups(self, &session, BENCHSEG_WALL_NS, session.plan.warmup + session.plan.runs);
    if (may_move) {
        settle_warmup(self, &session.plan);
    }
    find_periods(&session, BENCHSEG_WALL_NS, true);
    if (may_move) {
        keep_whole_periods(&session);
    }
    time_empty_script(self, &session);
    pin(self, false);
    return session;
}

static benchseg_timing *timing_of(const benchseg_session *session, size_t side)
{
    benchseg_timing *timing = benchseg_allocate(1, sizeof *timing);
    benchseg_plan plan = timing->plan = session->plan;
    double *values = benchseg_session_costs(session, side, BENCHSEG_WALL_NS, plan.runs);

    for (size_t i = 0; i < plan.processes * plan.runs; i++) {
        BENCHSEG_APPEND(timing->runs, (benchseg_sample){i / plan.runs, values[i]});
    }
    benchseg_free(values);
    return timing;
}

/* Callgrind sees no waiting, and is too slow to see many requests. A pass without it does both. */
static void time_before_counting(measurement *self, benchseg_session *counted)
{
    const allowance *allowed = &for_timing_before_counts[self->count - 1];
    benchseg_session session = session_for(self, BENCHSEG_WITHOUT_VALGRIND);

    session.activity = "Timing";
    session.started = benchseg_executor_now(self->executor);
    session.seconds = self->options.seconds ? TIMING_SHARE * self->seconds : allowed->seconds;
    session.follows_clock = session.drops_segments = true;

    size_t warmup = self->options.warmup == BENCHSEG_ABSENT ? ample_warmup[self->uses_jit]
                                                            : counted->plan.warmup;

    pin(self, true);
    plan_by_trial(self, &session, (benchseg_plan){.warmup = warmup}, false, allowed);
    benchseg_session_run(&session);
    find_periods(&session, BENCHSEG_WALL_NS, self->uses_jit);
    keep_whole_periods(&session);
    time_empty_script(self, &session);
    pin(self, false);

    counted->watched = most_watched(&session);
    counted->is_apart = session.is_apart;
    for (size_t side = 0; side < self->count; side++) {
        self->results[side]->timing = timing_of(&session, side);
        benchseg_choose_details(session.runs[side], session.plan.warmup, self->results[side]);
        counted->periods[side] = session.periods[side];
    }
}

static size_t counted_runs(const measurement *self, const benchseg_session *session)
{
    size_t usual = counted_plans[self->count - 1].runs + self->uses_jit * counted_runs_for_jit;
    size_t period = common_period(session);

    if (!period) {
        return usual;
    }
    /* With one process, it takes two periods to show that they are alike. */
    size_t least = self->count > 1 && self->options.processes == 1 ? 2 : 1;
    return period * (size_t)fmax((double)least, ceil((double)usual / (double)period));
}

static benchseg_session measure_instructions(measurement *self)
{
    const benchseg_plan_options *options = &self->options;
    benchseg_session session = session_for(self, BENCHSEG_AS_GIVEN);
    benchseg_plan *plan = &session.plan;

    plan->processes = options->processes
                          ? options->processes
                          : counted_plans[self->count > 1 || self->uses_jit].processes;
    plan->warmup = options->warmup == BENCHSEG_ABSENT ? counted_warmup[self->uses_jit]
                                                      : (size_t)options->warmup;
    if (options->no_timing) {
        fill_caches(self);
    } else {
        time_before_counting(self, &session);
    }
    plan->runs = options->runs ? options->runs : counted_runs(self, &session);

    session.activity = "Counting";
    session.overlaps_processes = (options->jobs ? options->jobs : self->executor->cores) > 1;
    session.overlaps_requests = session.overlaps_processes && self->executor->only_reads;
    session.skips_opening = options->skips_opening;
    session.follows_clock = !options->processes && options->seconds;
    session.started = benchseg_executor_now(self->executor);
    session.seconds -= session.started - self->executor->started;
    benchseg_session_run(&session);
    find_warmups(self, &session, BENCHSEG_INSTRUCTIONS, plan->runs);
    find_periods(&session, BENCHSEG_INSTRUCTIONS, true);
    return session;
}

static void find_exact_periods(benchseg_session *session, int figure)
{
    for (size_t side = 0; side < session->workers.count; side++) {
        double *counts = benchseg_session_costs(session, side, figure, session->plan.runs);

        session->periods[side] = benchseg_common_period(
            session->periods[side], benchseg_find_exact_period(counts, session->plan.runs));
        benchseg_free(counts);
    }
}

static benchseg_session measure_counts(measurement *self)
{
    const benchseg_plan_options *options = &self->options;
    const allowance *allowed = &for_counts[self->count - 1];
    benchseg_session session = session_for(self, BENCHSEG_AS_GIVEN);
    bool finds_warmup = options->warmup == BENCHSEG_ABSENT;

    session.activity = "Counting";
    session.seconds = options->seconds ? options->seconds : allowed->seconds;
    session.least_runs = options->runs ? 0 : least_runs_for_counts;
    session.plan = (benchseg_plan){
        .processes = options->processes ? options->processes : allowed->max_processes,
        .warmup = finds_warmup ? ample_warmup[self->uses_jit] : (size_t)options->warmup,
        .runs = options->runs ? options->runs : allowed->max_runs,
    };
    fill_caches(self);
    benchseg_session_run(&session);
    find_warmups(self, &session, BENCHSEG_FUNCTION_CALLS, session.plan.runs);
    find_exact_periods(&session, BENCHSEG_FUNCTION_CALLS);
    find_exact_periods(&session, BENCHSEG_ALLOCATIONS);
    find_periods(&session, BENCHSEG_FUNCTION_CALLS, true);
    if (finds_warmup && !options->runs) {
        keep_whole_periods(&session);
    }
    return session;
}

static void complete_result(const measurement *self, const benchseg_session *session, size_t side)
{
    const benchseg_plan_options *options = &self->options;
    benchseg_result *result = self->results[side];
    double seconds = benchseg_executor_now(self->executor) - self->executor->started;

    result->plan = session->plan;
    result->seconds = round(seconds * 1e3) / 1e3;
    result->shape = self->warmups[side].shape;
    result->period = session->periods[side];
    result->period_has_repeated = result->period && 2 * result->period <= most_watched(session);
    result->runs = session->runs[side];
    result->ran_alone = session->is_apart;
    benchseg_result_summarize(result);
    if (self->method != BENCHSEG_BY_CALLGRIND) {
        benchseg_choose_details(session->runs[side], session->plan.warmup, result);
    }

    bool has_budget = self->method == BENCHSEG_BY_CLOCK ||
                      (self->method == BENCHSEG_BY_CALLGRIND && options->seconds);
    bool fills_budget = !options->processes || !options->runs;
    bool exceeds_budget =
        has_budget && fills_budget && !session->is_apart && seconds > 1.5 * self->seconds + 0.5;
    benchseg_diagnose(result, (benchseg_observations){
                                  .warmup = self->warmups[side],
                                  .notice = session->workers.notices[side],
                                  .is_compared = self->count > 1,
                                  .ran_alone = session->is_apart,
                                  .exceeded_seconds = exceeds_budget ? self->seconds : 0,
                              });
}

void benchseg_measure(benchseg_executor *executor, benchseg_plan_options options,
                      benchseg_result **results)
{
    measurement self = {
        .executor = executor,
        .options = options,
        .count = executor->sides,
        .seconds =
            options.seconds ? options.seconds : for_timed_result[executor->sides - 1].seconds,
        .method = benchseg_result_method(executor->blanks),
    };
    self.timeout_seconds = options.timeout_seconds
                               ? options.timeout_seconds
                               : fmax(LEAST_TIMEOUT_SECONDS, 3 * self.seconds) *
                                     (self.method == BENCHSEG_BY_CALLGRIND ? VALGRIND_SLOWDOWN : 1);
    for (size_t side = 0; side < self.count; side++) {
        results[side] = self.results[side] = benchseg_allocate(1, sizeof(benchseg_result));
        *results[side] = executor->blanks[side];
        results[side]->empty_script_ns = NAN;
        self.uses_jit |= results[side]->environment.jit;
    }
    benchseg_session session = self.method == BENCHSEG_BY_CALLGRIND ? measure_instructions(&self)
                               : self.method == BENCHSEG_BY_COUNTS  ? measure_counts(&self)
                                                                    : measure_time(&self);

    benchseg_session_assign_phases(&session);
    for (size_t side = 0; side < self.count; side++) {
        complete_result(&self, &session, side);
    }
}
