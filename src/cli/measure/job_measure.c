#include "cli/measure/job_measure.h"

#include <math.h>
#include <string.h>

#include "cli/judging/diagnosis.h"
#include "cli/measure/processes/worker_turns.h"
#include "cli/measure/second_pass.h"
#include "cli/model/job_results.h"
#include "cli/support/fail.h"
#include "cli/support/progress.h"

#define TIMEOUT_SECONDS 30
#define PATIENCE_SECONDS 3
/* Unless the budget is larger, or a longer time would settle it. */
#define SECONDS_TO_WEIGH_AGAIN 10
#define MAX_SECONDS_TO_WEIGH_AGAIN 120
#define ROOM_TO_BE_SURE 1.25
#define WEIGHING_SHARE 0.3 /* of the budget, at most */

enum {
    LEAST_JOBS = 20,
    LEAST_JOBS_TO_WEIGH = 40,
    JOBS_TO_WEIGH = 5000,
    MAX_JOBS_TO_WEIGH_AGAIN = 100000,
    MAX_JOBS = 1000000, /* of one side */
};

typedef struct {
    benchseg_executor *executor;
    benchseg_plan_options options;
    const benchseg_method_info *method;
    benchseg_job_allowance allowed;
    benchseg_result **results;
    benchseg_runs runs[BENCHSEG_MAX_SIDES];
    benchseg_plan plan;
    benchseg_worker_orders weighing;
    benchseg_jobs_done weighed;
    benchseg_leak_doubts doubts[BENCHSEG_MAX_SIDES];
} measurement;

static double seconds_spent(const measurement *self)
{
    return benchseg_executor_now(self->executor) - self->executor->started;
}

static benchseg_worker_orders orders_for(const measurement *self, benchseg_variant variant,
                                         benchseg_order_kind kind)
{
    double slowdown = benchseg_method_of_variant(variant)->slowdown;
    double given = self->options.timeout_seconds * fmax(1, slowdown / self->method->slowdown);

    return (benchseg_worker_orders){
        .variant = variant,
        .kind = kind,
        .seconds = INFINITY,
        .timeout_seconds = given ? given : TIMEOUT_SECONDS * slowdown,
        .patience_seconds = given ? given : PATIENCE_SECONDS * slowdown,
    };
}

/* Returns whether every side did some jobs. */
static bool check_jobs_done(const measurement *self, benchseg_jobs_done done,
                            benchseg_worker_orders orders)
{
    bool has_jobs = true;

    for (size_t side = 0; side < self->executor->sides; side++) {
        benchseg_result *result = self->results[side];

        if (done.jobs[side] == 0 && orders.process == 0) {
            benchseg_fail("%s: " BENCHSEG_NO_JOBS, result->script);
        }
        if (done.jobs[side] == 0) {
            benchseg_list_add_once(
                &result->warnings,
                "A later process found no jobs. If the first ones have emptied a "
                "queue, fill it for each process with --prepare COMMAND.");
        } else if (done.was_idle[side]) {
            benchseg_list_add_once(
                &result->warnings,
                benchseg_string("The worker finished no job for %g s, so it was taken "
                                "to have run out, and was stopped. If a job can take "
                                "that long, raise --timeout.",
                                orders.patience_seconds));
        }
        has_jobs &= done.jobs[side] > 0;
    }
    return has_jobs;
}

static size_t most_jobs(benchseg_jobs_done done)
{
    return done.jobs[0] > done.jobs[1] ? done.jobs[0] : done.jobs[1];
}

static bool wants_another_process(const measurement *self, double seconds)
{
    size_t done = self->plan.processes;

    if (self->options.processes) {
        return done < self->options.processes;
    }
    return done < self->allowed.least_processes ||
           (done < self->allowed.max_processes &&
            seconds_spent(self) * (double)(done + 1) / (double)done < seconds);
}

/* The first process finds how many jobs fit, and the others then do as many. */
static void time_jobs(measurement *self)
{
    const benchseg_plan_options *options = &self->options;
    benchseg_worker_orders orders =
        orders_for(self, self->method->procedure->variant, BENCHSEG_TIME_JOBS);
    double seconds = (1 - WEIGHING_SHARE) * self->allowed.seconds;
    size_t planned = options->processes ? options->processes : self->allowed.planned_processes;
    size_t warmup = options->warmup == BENCHSEG_ABSENT ? 0 : (size_t)options->warmup;

    orders.jobs = warmup + (options->runs ? options->runs : self->allowed.max_jobs);
    orders.least_jobs = options->runs ? orders.jobs : warmup + LEAST_JOBS;
    orders.seconds = seconds / (double)planned;
    if (planned * orders.jobs > MAX_JOBS) {
        benchseg_fail("%zu processes of %zu jobs are too many: a result keeps every job, up to %d",
                      planned, orders.jobs, MAX_JOBS);
    }
    do {
        benchseg_progress_show("Measuring jobs",
                               fmin(seconds_spent(self) / self->allowed.seconds, 1));

        benchseg_jobs_done done = benchseg_run_workers(self->executor, orders, self->runs);
        if (!check_jobs_done(self, done, orders)) {
            break;
        }
        orders.jobs = orders.least_jobs = orders.process == 0 ? most_jobs(done) : orders.jobs;
        self->plan = (benchseg_plan){++orders.process, 0, orders.jobs};
    } while (wants_another_process(self, seconds) &&
             (orders.process + 1) * orders.jobs <= MAX_JOBS);
}

/* The same jobs again, for their instructions. */
static void count_jobs(void *context)
{
    const measurement *self = context;
    benchseg_worker_orders orders = orders_for(self, BENCHSEG_UNDER_COUNTER, BENCHSEG_TIME_JOBS);
    benchseg_runs runs[BENCHSEG_MAX_SIDES] = {0};

    orders.jobs = orders.least_jobs = self->plan.runs;
    for (; orders.process < self->plan.processes; orders.process++) {
        check_jobs_done(self, benchseg_run_workers(self->executor, orders, runs), orders);
    }
    for (size_t side = 0; side < self->executor->sides; side++) {
        benchseg_take_second_pass(self->runs[side], runs[side]);
        benchseg_free(runs[side].items);
    }
}

/* A side that finds fewer jobs than before keeps what it had. */
static void weigh_in_new_process(void *context)
{
    measurement *self = context;
    benchseg_runs runs[BENCHSEG_MAX_SIDES] = {0};
    benchseg_jobs_done done = benchseg_run_workers(self->executor, self->weighing, runs);

    for (size_t side = 0; side < self->executor->sides; side++) {
        if (done.jobs[side] > self->weighed.jobs[side]) {
            self->doubts[side] = benchseg_find_leaks(self->results[side], runs[side]);
        }
        benchseg_free(runs[side].items);
    }
    self->weighed = done;
    self->weighing.process++;
}

/* What grows outside the heap may be a cache or a pool, which more jobs would fill. A worker that
 * does leak may die of so many, and then the first answer stands. */
static void weigh_again(measurement *self, double seconds_a_job)
{
    double jobs = MAX_JOBS_TO_WEIGH_AGAIN;
    double seconds = fmax(self->allowed.seconds, SECONDS_TO_WEIGH_AGAIN);
    bool has_grown = false;

    for (size_t side = 0; side < self->executor->sides; side++) {
        benchseg_leak_doubts doubts = self->doubts[side];
        double to_be_sure = ROOM_TO_BE_SURE * seconds_a_job * doubts.jobs_to_be_sure;

        has_grown |= doubts.has_grown;
        jobs = self->weighed.was_idle[side] ? 0 : fmin(jobs, doubts.affordable_jobs);
        seconds = fmax(seconds, to_be_sure < MAX_SECONDS_TO_WEIGH_AGAIN ? to_be_sure : 0);
    }
    self->weighing.jobs = (size_t)jobs;
    self->weighing.seconds = seconds;
    if (has_grown && self->weighing.jobs > most_jobs(self->weighed)) {
        benchseg_attempt(weigh_in_new_process, self);
    }
}

static void weigh_jobs(measurement *self)
{
    benchseg_worker_orders orders = orders_for(self, BENCHSEG_PLAIN, BENCHSEG_WEIGH_JOBS);
    double started = seconds_spent(self);

    orders.process = self->plan.processes;
    orders.least_jobs =
        self->plan.runs > LEAST_JOBS_TO_WEIGH ? self->plan.runs : LEAST_JOBS_TO_WEIGH;
    orders.jobs = orders.least_jobs > JOBS_TO_WEIGH ? orders.least_jobs : JOBS_TO_WEIGH;
    orders.seconds = WEIGHING_SHARE * self->allowed.seconds;
    self->weighing = orders;
    benchseg_progress_show("Looking for leaks", 1 - WEIGHING_SHARE);
    weigh_in_new_process(self);
    check_jobs_done(self, self->weighed, orders);
    weigh_again(self, (seconds_spent(self) - started) / fmax((double)most_jobs(self->weighed), 1));
    for (size_t side = 0; side < self->executor->sides; side++) {
        if (self->doubts[side].labels_share) {
            benchseg_list_add_once(
                &self->results[side]->warnings,
                "Outside PHP's heap, the jobs of one label free what those of another "
                "allocate. So the leak is real, but it may belong to any of those labels.");
        }
    }
}

static void pin(const measurement *self, bool is_pinned)
{
    if (self->executor->sides > 1 && !self->options.no_pin && self->method->is_timed) {
        self->executor->functions->pin(self->executor, is_pinned);
    }
}

void benchseg_measure_jobs(benchseg_executor *executor, benchseg_plan_options options,
                           benchseg_result **results)
{
    const benchseg_method_info *method = benchseg_method_of(executor->blanks->environment.method);
    measurement self = {executor, options, method, method->procedure->for_jobs[executor->sides - 1],
                        .results = results};

    self.allowed.seconds = options.seconds ? options.seconds : self.allowed.seconds;
    for (size_t side = 0; side < executor->sides; side++) {
        results[side] = benchseg_allocate(1, sizeof(benchseg_result));
        *results[side] = executor->blanks[side];
        results[side]->empty_script_ns = NAN;
        results[side]->is_of_jobs = true;
    }
    pin(&self, true);
    time_jobs(&self);
    pin(&self, false);
    benchseg_try_counter(executor, results, count_jobs, &self);
    for (size_t side = 0; side < executor->sides; side++) {
        results[side]->runs = self.runs[side];
        results[side]->plan = self.plan;
    }
    benchseg_assign_job_phases(results, executor->sides, options.warmup);
    weigh_jobs(&self);
    benchseg_progress_clear();
    for (size_t side = 0; side < executor->sides; side++) {
        results[side]->seconds = round(seconds_spent(&self) * 1e3) / 1e3;
        benchseg_result_summarize(results[side]);
        benchseg_diagnose_jobs(results[side]);
    }
}
