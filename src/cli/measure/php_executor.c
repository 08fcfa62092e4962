#include "cli/measure/php_executor.h"

#include "cli/measure/callgrind_dumps.h"
#include "cli/measure/worker.h"
#include "cli/support/fail.h"
#include "platform/machine.h"
#include "platform/system.h"

typedef struct {
    benchseg_executor executor; /* first, so that a pointer to it is one to this */
    benchseg_target given[BENCHSEG_MAX_SIDES];
    benchseg_target running[BENCHSEG_MAX_SIDES];
    benchseg_worker workers[BENCHSEG_MAX_SIDES];
} php_executor;

static void start(benchseg_executor *executor, size_t side, benchseg_process_orders orders,
                  benchseg_runs *turn)
{
    php_executor *self = (php_executor *)executor;
    const benchseg_target *given = &self->given[side];

    self->running[side] = orders.variant == BENCHSEG_EMPTY_SCRIPT ? benchseg_target_emptied(given)
                          : orders.variant == BENCHSEG_WITHOUT_VALGRIND
                              ? benchseg_target_without_valgrind(given)
                              : *given;
    benchseg_worker_start(&self->workers[side], &self->running[side], orders, (benchseg_list){0},
                          turn);
    benchseg_dumps_collect(&self->workers[side], turn, true);
}

static void serve(benchseg_executor *executor, size_t side, bool counted, benchseg_runs *turn)
{
    benchseg_worker *worker = &((php_executor *)executor)->workers[side];

    benchseg_worker_turn(worker, counted, turn);
    benchseg_dumps_collect(worker, turn, counted);
}

static const char *stop(benchseg_executor *executor, size_t side)
{
    benchseg_worker *worker = &((php_executor *)executor)->workers[side];

    benchseg_worker_stop(worker);
    return worker->first_notice;
}

static double seconds_now(benchseg_executor *executor)
{
    (void)executor;
    return benchseg_seconds_now();
}

static void unpin(void *executor)
{
    (void)executor;
    benchseg_machine_unpin();
}

static void pin(benchseg_executor *executor, bool is_pinned)
{
    if (is_pinned) {
        benchseg_machine_pin();
        benchseg_guard(unpin, executor);
    } else {
        benchseg_unguard(executor);
        unpin(executor);
    }
}

benchseg_executor *benchseg_php_executor_new(const benchseg_target *targets, size_t count)
{
    static const benchseg_executor_functions functions = {start, serve, stop, seconds_now, pin};
    php_executor *self = benchseg_allocate(1, sizeof *self);

    self->executor = (benchseg_executor){.functions = &functions,
                                         .sides = count,
                                         .started = targets->started,
                                         .seed = (uint64_t)benchseg_unix_time_us()};
    for (size_t side = 0; side < count; side++) {
        self->given[side] = targets[side];
        self->executor.blanks[side] = (benchseg_result){.script = targets[side].name,
                                                        .request_hash = targets[side].request_hash,
                                                        .environment = targets[side].environment};
    }
    return &self->executor;
}
