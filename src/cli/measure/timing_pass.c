#include "cli/measure/timing_pass.h"

#include <math.h>

#include "cli/measure/details.h"

#define TIMING_SHARE 0.25       /* of a --time that is given */
#define GLANCE_SECONDS 0.2      /* for each side */
#define FIRST_LOOK_SECONDS 0.05 /* for both */

enum {
    FIXED_RUNS = 40,
    MAX_RUNS_IN_A_GLANCE = 300,
    LEAST_RUNS_IN_A_GLANCE = 6,
};

/* Without the JIT, then with it. */
static const size_t warmup_of_a_glance[] = {2, 10};

/* For one script, and then for two. */
static const benchseg_allowance for_close_timing[] = {{4, 3, 250}, {10, 8, 250}};

static benchseg_session new_session(const benchseg_measuring *self, double seconds)
{
    benchseg_session session = benchseg_new_session(self, BENCHSEG_PLAIN);

    session.activity = "Timing";
    session.started = benchseg_executor_now(self->executor);
    session.seconds = seconds;
    return session;
}

static size_t warmup_or(const benchseg_measuring *self, size_t usual)
{
    return self->options.warmup == BENCHSEG_ABSENT ? usual : (size_t)self->options.warmup;
}

/* One process of each side, which is enough to see that B is not slower. */
static benchseg_session glance(const benchseg_measuring *self, bool is_brief)
{
    benchseg_session session =
        new_session(self, is_brief ? FIRST_LOOK_SECONDS : GLANCE_SECONDS * (double)self->count);
    bool is_fixed = self->options.has_fixed_timing;

    session.only_counts = is_brief;
    if (is_brief && self->executor->has_own_data) {
        benchseg_overlap_sides(self, &session);
    }
    session.plan = (benchseg_plan){1, warmup_or(self, warmup_of_a_glance[self->uses_jit]),
                                   is_fixed ? FIXED_RUNS : MAX_RUNS_IN_A_GLANCE};
    session.pacing = is_fixed ? BENCHSEG_KEEPS_PLAN : BENCHSEG_FITS_RUNS;
    session.least_runs = LEAST_RUNS_IN_A_GLANCE;
    benchseg_session_run(&session);
    return session;
}

static benchseg_session time_closely(const benchseg_measuring *self)
{
    const benchseg_allowance *allowed = &for_close_timing[self->count - 1];
    size_t warmup = warmup_or(self, benchseg_ample_warmup(self));
    /* To confirm that B is far slower takes a fraction of what it takes to see a few percent. */
    double usual_seconds =
        self->method->has_counts ? TIMING_SHARE * allowed->seconds : allowed->seconds;
    benchseg_session session =
        new_session(self, self->options.seconds ? TIMING_SHARE * self->seconds : usual_seconds);

    if (self->options.has_fixed_timing) {
        session.plan = (benchseg_plan){allowed->max_processes, warmup, FIXED_RUNS};
    } else {
        session.pacing = BENCHSEG_DROPS_PROCESSES;
        benchseg_plan_by_trial(self, &session, (benchseg_plan){.warmup = warmup}, false, allowed);
    }
    benchseg_session_run(&session);
    return session;
}

static benchseg_summary wall_times(const benchseg_session *session, size_t side)
{
    double *values = benchseg_session_costs(session, side, BENCHSEG_WALL_NS, session->plan.runs);
    benchseg_summary summary = benchseg_summarize(values, session->plan.runs);

    benchseg_free(values);
    return summary;
}

/* By that share of what it takes to overrule a count. */
static bool seems_slower(const benchseg_measuring *self, const benchseg_session *session,
                         double share)
{
    benchseg_summary a = wall_times(session, 0);
    benchseg_summary b = wall_times(session, self->count - 1);
    double percent = benchseg_overruling_percent(self->method->overruling_time, a.median);

    return 100 * (fmax(b.median / a.median, b.mean / a.mean) - 1) > share * percent;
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

void benchseg_time_before_counting(benchseg_measuring *self, benchseg_session *counted)
{
    if (self->options.no_timing || !self->method->overruling_time) {
        benchseg_fill_caches(self);
        return;
    }
    /* Callgrind counts so few requests that it has to be told of any period. */
    bool glances = !self->method->is_under_callgrind;
    bool is_brief = self->executor->is_first_look && self->method->has_counts;

    /* Counts are measured beside other scenarios, which would then all share that core. */
    if (!self->method->has_counts) {
        benchseg_pin_sides(self, true);
    }
    benchseg_session session = glances ? glance(self, is_brief) : time_closely(self);

    /* One glance in four makes the same code seem slower, so that takes a second one. */
    if (glances && seems_slower(self, &session, is_brief ? 0.75 : 1)) {
        session = glance(self, false);
        session = seems_slower(self, &session, 0.5) ? time_closely(self) : session;
    }
    benchseg_find_periods(&session, BENCHSEG_WALL_NS,
                          self->uses_jit || session.plan.processes == 1);
    benchseg_keep_whole_periods(&session);
    if (!self->method->has_counts) {
        benchseg_time_empty_script(self, &session);
        benchseg_pin_sides(self, false);
    }
    counted->watched = benchseg_most_watched(&session);
    counted->overlap =
        session.overlap == BENCHSEG_ONE_AT_A_TIME ? session.overlap : counted->overlap;
    for (size_t side = 0; side < self->count; side++) {
        self->results[side]->timing = timing_of(&session, side);
        counted->group.notices[side] = session.group.notices[side];
        counted->periods[side] = session.periods[side];
        if (!self->method->has_counts) { /* whose own pass has them, with their traces */
            benchseg_choose_details(session.runs[side], session.plan.warmup, self->results[side]);
        }
    }
}
