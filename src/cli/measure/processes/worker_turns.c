#include "cli/measure/processes/worker_turns.h"

#include <math.h>

#include "core/util/random.h"

/* The sides should meet the same machine. But the first job after a pause finds cold caches, so a
 * turn has as many jobs as take about this long. */
#define TURN_SECONDS 0.002

typedef struct {
    benchseg_executor *executor;
    benchseg_worker_orders orders;
    benchseg_runs *runs;
    benchseg_runs turn;
    benchseg_jobs_done done;
    bool is_working[BENCHSEG_MAX_SIDES];
} running_workers;

static void record_turn(running_workers *self, size_t side)
{
    BENCHSEG_EACH (benchseg_measured_run, run, self->turn) {
        run->process = self->orders.process;
        self->done.jobs[side] += run->kind == BENCHSEG_SEGMENT;
        BENCHSEG_APPEND(self->runs[side], *run);
    }
    self->turn.count = 0;
}

/* Returns the wall time of its jobs, in seconds. */
static double take_turn(running_workers *self, size_t side, size_t jobs)
{
    double patience =
        self->done.jobs[side] ? self->orders.patience_seconds : self->orders.timeout_seconds;
    benchseg_executor *executor = self->executor;
    double seconds = 0;

    executor->functions->serve(executor, side,
                               (benchseg_order){.kind = self->orders.kind, .jobs = (uint32_t)jobs},
                               benchseg_executor_now(executor) + patience);
    benchseg_turn_end end = executor->functions->receive(executor, side, &self->turn);

    self->turn.count -= !end.is_paused; /* the request's own run */
    BENCHSEG_EACH (const benchseg_measured_run, run, self->turn) {
        seconds += run->figures[BENCHSEG_WALL_NS] / 1e9;
    }
    record_turn(self, side);
    self->is_working[side] = end.is_paused && !end.was_stopped;
    self->done.was_idle[side] = end.was_stopped;
    return seconds;
}

static void work(running_workers *self)
{
    benchseg_executor *executor = self->executor;
    benchseg_random random = {executor->seed + self->orders.process};
    double deadline = INFINITY;
    size_t length = 1;

    for (size_t done = 0;
         done < self->orders.jobs &&
         (done < self->orders.least_jobs || benchseg_executor_now(executor) < deadline);) {
        size_t first =
            executor->sides > 1 ? (size_t)(benchseg_random_bits(&random) % executor->sides) : 0;
        size_t jobs = length < self->orders.jobs - done ? length : self->orders.jobs - done;
        double started = benchseg_executor_now(executor);
        double seconds = 0;
        size_t working = 0;

        for (size_t i = 0; i < executor->sides; i++) {
            size_t side = (first + i) % executor->sides;

            seconds += self->is_working[side] ? take_turn(self, side, jobs) : 0;
            working += self->is_working[side];
        }
        if (working == 0) {
            return;
        }
        deadline = done == 0 ? benchseg_executor_now(executor) + self->orders.seconds : deadline;
        done += jobs;
        /* The time between the jobs counts too, or a turn could be taken for idleness. */
        seconds = fmax(seconds, (benchseg_executor_now(executor) - started) / 10);
        length = seconds < TURN_SECONDS * (double)working ? 2 * length : (length + 1) / 2;
    }
}

benchseg_jobs_done benchseg_run_workers(benchseg_executor *executor, benchseg_worker_orders orders,
                                        benchseg_runs *runs)
{
    running_workers self = {.executor = executor, .orders = orders, .runs = runs};
    benchseg_process_orders process = {
        .variant = orders.variant,
        .requests = 1,
        .timeout_seconds = 2 * fmax(orders.timeout_seconds, orders.patience_seconds),
        .serves_jobs = true,
        .weighs_jobs = orders.kind == BENCHSEG_WEIGH_JOBS};

    for (size_t side = 0; side < executor->sides; side++) {
        executor->functions->start(executor, side, process);
        executor->functions->receive(executor, side, &self.turn);
        record_turn(&self, side);
        self.is_working[side] = true;
    }
    work(&self);
    for (size_t side = 0; side < executor->sides; side++) {
        executor->functions->stop(executor, side);
    }
    benchseg_free(self.turn.items);
    return self.done;
}
