#include "cli/measure/worker_group.h"

static size_t draw_first_side(benchseg_worker_group *workers)
{
    return (size_t)(benchseg_random_bits(&workers->random) % workers->count);
}

void benchseg_worker_group_start(benchseg_worker_group *workers, benchseg_worker_orders orders)
{
    size_t first = draw_first_side(workers);
    for (size_t i = 0; i < workers->count; i++) {
        size_t side = (first + i) % workers->count;
        workers->turns[side] =
            benchseg_worker_start(&workers->workers[side], &workers->targets[side], orders);
    }
}

void benchseg_worker_group_round(benchseg_worker_group *workers, bool counted)
{
    size_t first = draw_first_side(workers);
    for (size_t i = 0; i < workers->count; i++) {
        size_t side = (first + i) % workers->count;
        json_decref(workers->turns[side]);
        workers->turns[side] = benchseg_worker_turn(&workers->workers[side], counted);
    }
}

void benchseg_worker_group_stop(benchseg_worker_group *workers)
{
    for (size_t side = 0; side < workers->count; side++) {
        if (!workers->notices[side]) {
            workers->notices[side] = workers->workers[side].first_notice;
        }
        benchseg_worker_stop(&workers->workers[side]);
        json_decref(workers->turns[side]);
        workers->turns[side] = NULL;
    }
}
