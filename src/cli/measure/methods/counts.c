/* Counting calls, allocations and operations. One process is enough, and its steady requests go on
 * for as long as time allows. A second pass has the memory, and the instructions if they are
 * wanted.
 */
#include <string.h>

#include "cli/measure/doubt.h"
#include "cli/measure/second_pass.h"
#include "cli/measure/timing_pass.h"
#include "core/stats/period.h"

/* For one script, and then for two. */
static const benchseg_allowance for_counts[] = {{1, 1, 300}, {2, 1, 300}};
static const benchseg_allowance for_second_pass[] = {{0.5, 1, 300}, {1, 1, 300}};

/* A first look goes on past these only while it is in doubt. */
static const benchseg_allowance for_first_look = {0.25, 1, 300};
static const benchseg_allowance for_second_pass_of_first_look = {0.1, 1, 300};

enum {
    LEAST_RUNS_OF_FIRST_LOOK = 20, /* to see a cost twice that every tenth request pays */
    BRIEF_WARMUP = 2,
};

typedef struct {
    const benchseg_measuring *measuring;
    benchseg_session *first;
    benchseg_variant variant;
} second_pass;

static void find_exact_periods(benchseg_session *session, int figure)
{
    for (size_t side = 0; side < session->group.count; side++) {
        double *counts = benchseg_session_costs(session, side, figure, session->plan.runs);

        session->periods[side] = benchseg_common_period(
            session->periods[side], benchseg_find_exact_period(counts, session->plan.runs));
        benchseg_free(counts);
    }
}

/* It has the first one's plan, or as many whole periods of that as fit. */
static void plan_second_pass(const benchseg_measuring *self, const benchseg_session *first,
                             benchseg_session *session)
{
    bool is_brief = self->executor->is_first_look;
    bool has_spikes = false;
    bool is_even = is_brief;

    for (size_t side = 0; side < self->count; side++) {
        has_spikes |= benchseg_count_spikes(first->runs[side], first->plan.warmup).all > 0;
        is_even &= !benchseg_has_uneven_times(first->runs[side], first->plan.warmup);
    }
    memcpy(session->periods, first->periods, sizeof session->periods);
    session->least_runs = is_even ? BENCHSEG_LEAST_FOR_AN_INTERVAL : session->least_runs;
    benchseg_fit_runs(self, session,
                      is_brief ? &for_second_pass_of_first_look
                               : &for_second_pass[self->count - 1]);
    session->plan = first->plan;
    if (has_spikes) { /* it may not miss what the first has met */
        session->pacing = BENCHSEG_KEEPS_PLAN;
    } else if (is_brief && !self->uses_jit && self->options.warmup == BENCHSEG_ABSENT) {
        session->plan.warmup = BRIEF_WARMUP;
    }
}

static void run_second_pass(void *context)
{
    const second_pass *pass = context;
    const benchseg_measuring *self = pass->measuring;
    benchseg_session *first = pass->first;
    benchseg_session session = benchseg_new_session(self, pass->variant);

    session.activity = "Counting";
    session.keeps_segments = true;
    session.overlap = first->overlap;
    plan_second_pass(self, first, &session);
    session.only_counts = true;
    if (pass->variant == BENCHSEG_UNDER_COUNTER) {
        benchseg_overlap_sides(self, &session);
    }
    benchseg_session_run(&session);
    if (pass->variant == BENCHSEG_UNDER_COUNTER) {
        benchseg_find_periods(&session, BENCHSEG_INSTRUCTIONS, true);
        memcpy(first->periods, session.periods, sizeof session.periods);
    }
    size_t period = benchseg_period_of_sides(&session);

    session.plan.runs -= period && session.plan.runs > period ? session.plan.runs % period : 0;
    benchseg_session_assign_phases(&session);
    benchseg_session_assign_phases(first);
    for (size_t side = 0; side < self->count; side++) {
        benchseg_take_second_pass(first->runs[side], session.runs[side]);
        benchseg_free(session.runs[side].items);
    }
}

static benchseg_session measure(benchseg_measuring *self)
{
    const benchseg_plan_options *options = &self->options;
    const benchseg_allowance *allowed =
        self->executor->is_first_look ? &for_first_look : &for_counts[self->count - 1];
    benchseg_session session = benchseg_new_session(self, BENCHSEG_COUNTING_CALLS);
    bool finds_warmup = options->warmup == BENCHSEG_ABSENT;
    benchseg_plan usual =
        self->uses_jit && self->method->is_under_counter
            ? benchseg_plan_for_jit
            : (benchseg_plan){allowed->max_processes, benchseg_ample_warmup(self), 0};

    benchseg_time_before_counting(self, &session);
    session.activity = "Counting";
    session.counted = BENCHSEG_COUNTS_DETAILED;
    session.plan.processes = options->processes ? options->processes : usual.processes;
    session.plan.warmup = finds_warmup ? usual.warmup : (size_t)options->warmup;
    session.least_runs =
        self->executor->is_first_look ? LEAST_RUNS_OF_FIRST_LOOK : session.least_runs;
    benchseg_fit_runs(self, &session, allowed);
    benchseg_session_run(&session);
    benchseg_find_warmups(self, &session, BENCHSEG_FUNCTION_CALLS, session.plan.runs);
    find_exact_periods(&session, BENCHSEG_FUNCTION_CALLS);
    find_exact_periods(&session, BENCHSEG_ALLOCATIONS);
    benchseg_find_periods(&session, BENCHSEG_FUNCTION_CALLS, true);
    if (finds_warmup && !options->runs) {
        benchseg_keep_whole_periods(&session);
    }
    if (!benchseg_try_counter(self->executor, self->results, run_second_pass,
                              &(second_pass){self, &session, BENCHSEG_UNDER_COUNTER})) {
        run_second_pass(&(second_pass){self, &session, BENCHSEG_PLAIN});
    }
    return session;
}

const benchseg_procedure benchseg_counts_procedure = {
    measure, BENCHSEG_COUNTING_CALLS, .for_jobs = {{2, 1, 1, 1, 1000}, {4, 1, 1, 1, 1000}}};
