#include "cli/pilot.h"

#include <math.h>

#include "cli/fail.h"
#include "cli/progress.h"
#include "core/statistics.h"
#include "core/warmup.h"

#define PILOT_SHARE 0.15   /* of the budget; twice that if it has not settled by then */
#define PLANNED_SHARE 0.92 /* of what is left; the rest is for a machine that slows down */
#define WARMUP_MARGIN 1.5

enum {
    MAX_ROUNDS = 1000,
    /* More processes narrow an interval; longer ones show more of the warm-up. */
    MAX_PROCESSES_ALONE = 12,
    MAX_PROCESSES_IN_PAIRS = 40,
    MAX_RUNS = 500,
    MAX_RECORDS = 50000, /* of one side, segments included */
};

typedef struct {
    size_t rounds; /* after the first request */
    double round_seconds[MAX_ROUNDS];
    double wall_ns[BENCHSEG_MAX_SIDES][MAX_ROUNDS];
    size_t records_in_a_turn;
} trial;

static void try_until(benchseg_team *team, trial *log, double start, double seconds, size_t rounds)
{
    for (double now = benchseg_seconds_now(); log->rounds < rounds; log->rounds++) {
        if (log->rounds > 0 && now + log->round_seconds[log->rounds - 1] > start + seconds) {
            return;
        }
        benchseg_progress_show("Trial run", (now - start) / seconds);
        benchseg_team_round(team, true);
        log->round_seconds[log->rounds] = benchseg_seconds_now() - now;
        now += log->round_seconds[log->rounds];

        for (size_t side = 0; side < team->count; side++) {
            const json_t *turn = team->turns[side];
            log->wall_ns[side][log->rounds] =
                benchseg_json_real_at(benchseg_own_run(turn), "wall_ns");
            if (json_array_size(turn) > log->records_in_a_turn) {
                log->records_in_a_turn = json_array_size(turn);
            }
        }
    }
}

static benchseg_warmup longest_warmup(const trial *log, size_t sides)
{
    benchseg_warmup longest = {0};
    for (size_t side = 0; side < sides; side++) {
        benchseg_warmup own;
        benchseg_need_memory(
            benchseg_find_warmup(log->wall_ns[side], 1, log->rounds, log->rounds / 2, &own));
        if (own.length >= longest.length && longest.shape != BENCHSEG_NEVER_SETTLES) {
            longest = own;
        }
    }
    return longest;
}

static size_t choose_warmup(benchseg_warmup found, size_t least, size_t rounds)
{
    if (found.shape == BENCHSEG_NEVER_SETTLES) {
        return found.length;
    }
    /* A script so slow that the trial was short cannot afford a long warm-up in each process. */
    return (size_t)fmax(ceil(WARMUP_MARGIN * (double)found.length),
                        fmin((double)least, (double)(rounds - 1)));
}

static benchseg_budget budget_from(const trial *log, benchseg_warmup found, size_t warmup)
{
    double request_seconds =
        benchseg_mean(log->round_seconds + found.length, log->rounds - found.length);
    benchseg_budget budget = {.request_seconds = request_seconds, .max_runs = MAX_RUNS};

    for (size_t i = 0; i < warmup; i++) {
        budget.process_seconds += i < log->rounds ? log->round_seconds[i] : request_seconds;
    }
    if (found.shape == BENCHSEG_NEVER_SETTLES) {
        budget.max_runs = log->rounds - found.length; /* who knows what later ones cost */
    }
    return budget;
}

benchseg_plan benchseg_pilot(benchseg_team *team, benchseg_pilot_orders orders)
{
    trial *log = benchseg_allocate(1, sizeof *log);
    double start = benchseg_seconds_now();

    benchseg_team_start(team, (benchseg_worker_orders){.requests = MAX_ROUNDS + 1,
                                                       .timeout_seconds = orders.timeout_seconds,
                                                       .keeps_output = true});
    benchseg_team_round(team, true);
    double opening_seconds = benchseg_seconds_now() - start;

    try_until(team, log, start, PILOT_SHARE * orders.seconds, MAX_ROUNDS / 2);
    benchseg_warmup found = longest_warmup(log, team->count);
    if (found.shape == BENCHSEG_NEVER_SETTLES) {
        try_until(team, log, start, 2 * PILOT_SHARE * orders.seconds, MAX_ROUNDS);
        found = longest_warmup(log, team->count);
    }
    benchseg_team_stop(team);

    benchseg_plan plan = orders.wish;
    if (orders.finds_warmup) {
        plan.warmup = choose_warmup(found, plan.warmup, log->rounds);
    }
    benchseg_budget budget = budget_from(log, found, plan.warmup);
    budget.seconds = PLANNED_SHARE * (orders.seconds - (benchseg_seconds_now() - start));
    budget.process_seconds += opening_seconds;
    budget.max_processes = team->count > 1 ? MAX_PROCESSES_IN_PAIRS : MAX_PROCESSES_ALONE;

    /* A script with many segments gets fewer requests, or its result would fill the memory. */
    double requests = (double)MAX_RECORDS / (double)log->records_in_a_turn;
    budget.seconds = fmin(budget.seconds, requests * budget.request_seconds +
                                              (double)budget.max_processes * opening_seconds);
    return benchseg_plan_complete(plan, budget);
}
