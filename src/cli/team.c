#include "cli/team.h"

static size_t draw_first_side(benchseg_team *team)
{
    return (size_t)(benchseg_random_bits(&team->random) % team->count);
}

void benchseg_team_start(benchseg_team *team, benchseg_worker_orders orders)
{
    size_t first = draw_first_side(team);
    for (size_t i = 0; i < team->count; i++) {
        size_t side = (first + i) % team->count;
        team->turns[side] =
            benchseg_worker_start(&team->workers[side], &team->subjects[side], orders);
    }
}

void benchseg_team_round(benchseg_team *team, bool counted)
{
    size_t first = draw_first_side(team);
    for (size_t i = 0; i < team->count; i++) {
        size_t side = (first + i) % team->count;
        json_decref(team->turns[side]);
        team->turns[side] = benchseg_worker_turn(&team->workers[side], counted);
    }
}

void benchseg_team_stop(benchseg_team *team)
{
    for (size_t side = 0; side < team->count; side++) {
        if (!team->notices[side]) {
            team->notices[side] = team->workers[side].first_notice;
        }
        benchseg_worker_stop(&team->workers[side]);
        json_decref(team->turns[side]);
        team->turns[side] = NULL;
    }
}
