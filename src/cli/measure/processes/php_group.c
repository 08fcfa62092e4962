#include "cli/measure/processes/php_group.h"

#define NO_SIDE SIZE_MAX

benchseg_php_group benchseg_php_group_of(benchseg_executor *executor, benchseg_variant variant,
                                         double timeout_seconds)
{
    return (benchseg_php_group){.executor = executor,
                                .count = executor->sides,
                                .active_count = executor->sides,
                                .variant = variant,
                                .timeout_seconds = timeout_seconds,
                                .random = {executor->seed + variant}};
}

/* Returns a random number, from which side_in_turn() takes the order. */
static size_t begin_round(benchseg_php_group *group)
{
    for (size_t side = 0; side < BENCHSEG_MAX_SIDES; side++) {
        BENCHSEG_EACH (benchseg_measured_run, run, group->turns[side]) {
            benchseg_free(run->operations.items);
        }
        group->turns[side].count = 0;
    }
    return (size_t)(benchseg_random_bits(&group->random) % group->count);
}

static size_t side_in_turn(const benchseg_php_group *group, size_t place)
{
    return group->first_active + place % group->active_count;
}

/* To be called when the side at each place has begun its turn. Waits for those that are due. */
static void await_turns(benchseg_php_group *group, size_t first, size_t place)
{
    bool has_company = group->at_once && group->active_count > 1;

    if (has_company && place + 1 < group->active_count) {
        return;
    }
    for (size_t i = has_company ? 0 : place; i <= place; i++) {
        size_t side = side_in_turn(group, first + i);

        group->executor->functions->receive(group->executor, side, &group->turns[side]);
        benchseg_own_run(&group->turns[side])->follows_other_side =
            has_company || side != group->last_side;
        group->last_side = has_company ? NO_SIDE : side;
    }
}

void benchseg_php_group_start(benchseg_php_group *group, size_t requests, size_t warmup)
{
    benchseg_process_orders orders = {.variant = group->variant,
                                      .requests = requests,
                                      .warmup = warmup,
                                      .timeout_seconds = group->timeout_seconds,
                                      .warms_in_company = group->warms_in_company,
                                      .skips_startup = group->skips_startup,
                                      .is_reused = group->is_reused};
    size_t first = begin_round(group);

    for (size_t i = 0; i < group->active_count; i++) {
        group->executor->functions->start(group->executor, side_in_turn(group, first + i), orders);
        await_turns(group, first, i);
    }
}

static bool used_no_server(const benchseg_php_group *group)
{
    for (size_t i = 0; i < group->active_count; i++) {
        const benchseg_measured_run *run = benchseg_own_run(&group->turns[side_in_turn(group, i)]);

        for (int kind = 0; kind < BENCHSEG_OPERATION_KINDS; kind++) {
            if (kind != BENCHSEG_SQL && kind != BENCHSEG_SLEEP &&
                run->figures[benchseg_operation_metrics[kind].calls] != 0 /* or is not known */) {
                return false;
            }
        }
    }
    return true;
}

void benchseg_php_group_round(benchseg_php_group *group, bool counted)
{
    size_t first = begin_round(group);

    for (size_t i = 0; i < group->active_count; i++) {
        benchseg_executor_serve(group->executor, side_in_turn(group, first + i), counted);
        await_turns(group, first, i);
    }
    group->executor->used_no_server = used_no_server(group);
}

void benchseg_php_group_stop(benchseg_php_group *group)
{
    for (size_t i = 0; i < group->active_count; i++) {
        size_t side = side_in_turn(group, i);
        const char *notice = group->executor->functions->stop(group->executor, side);

        group->notices[side] = group->notices[side] ? group->notices[side] : notice;
    }
}
