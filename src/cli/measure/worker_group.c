#include "cli/measure/worker_group.h"

benchseg_worker_group benchseg_worker_group_of(benchseg_executor *executor,
                                               benchseg_variant variant, double timeout_seconds)
{
    return (benchseg_worker_group){.executor = executor,
                                   .count = executor->sides,
                                   .active_count = executor->sides,
                                   .variant = variant,
                                   .timeout_seconds = timeout_seconds,
                                   .random = {executor->seed + variant}};
}

/* Returns a random number, from which side_in_turn() takes the order. */
static size_t begin_round(benchseg_worker_group *workers)
{
    for (size_t side = 0; side < BENCHSEG_MAX_SIDES; side++) {
        BENCHSEG_EACH (benchseg_measured_run, run, workers->turns[side]) {
            benchseg_free(run->operations.items);
        }
        workers->turns[side].count = 0;
    }
    return (size_t)(benchseg_random_bits(&workers->random) % workers->count);
}

static size_t side_in_turn(const benchseg_worker_group *workers, size_t place)
{
    return workers->first_active + place % workers->active_count;
}

void benchseg_worker_group_start(benchseg_worker_group *workers, size_t requests, size_t warmup)
{
    benchseg_process_orders orders = {workers->variant, requests, warmup, workers->timeout_seconds,
                                      false};
    size_t first = begin_round(workers);

    for (size_t i = 0; i < workers->active_count; i++) {
        size_t side = side_in_turn(workers, first + i);
        workers->executor->functions->start(workers->executor, side, orders, &workers->turns[side]);
    }
}

void benchseg_worker_group_round(benchseg_worker_group *workers, bool counted)
{
    size_t first = begin_round(workers);

    for (size_t i = 0; i < workers->active_count; i++) {
        size_t side = side_in_turn(workers, first + i);

        workers->executor->functions->serve(workers->executor, side, counted,
                                            &workers->turns[side]);
        benchseg_own_run(&workers->turns[side])->follows_other_side = side != workers->last_side;
        workers->last_side = side;
    }
}

void benchseg_worker_group_stop(benchseg_worker_group *workers)
{
    for (size_t i = 0; i < workers->active_count; i++) {
        size_t side = side_in_turn(workers, i);
        const char *notice = workers->executor->functions->stop(workers->executor, side);

        workers->notices[side] = workers->notices[side] ? workers->notices[side] : notice;
    }
}
