#include "cli/measure/session.h"

#include <math.h>
#include <string.h>

#include "cli/measure/doubt.h"
#include "cli/measure/interference.h"
#include "cli/support/fail.h"
#include "cli/support/progress.h"

#define OVERRUN 1.25    /* how far past its budget a plan may run before it is cut short */
#define MORE_IN_DOUBT 3 /* times its budget, which a process that fits its runs may add */

enum {
    MAX_REQUESTS = 2000000, /* of one side */
    MAX_SEGMENTS = 1000000,
    MAX_COUNTED_PROCESSES = 30,
};

typedef struct {
    size_t kept;
    size_t least; /* in one request so far */
} segment_count;

static size_t requests_of(benchseg_plan plan)
{
    return 1 + plan.warmup + plan.runs;
}

/* Turn 0 is startup. */
static benchseg_phase phase_of(benchseg_plan plan, size_t turn)
{
    return turn == 0                   ? BENCHSEG_PHASE_STARTUP
           : turn == 1                 ? BENCHSEG_PHASE_FIRST
           : turn <= 1 + plan.warmup   ? BENCHSEG_PHASE_WARMUP
           : turn <= requests_of(plan) ? BENCHSEG_PHASE_STEADY
                                       : BENCHSEG_PHASE_SHUTDOWN;
}

static void record_round(benchseg_session *session, size_t process, bool is_detailed)
{
    for (size_t side = 0; side < session->group.count; side++) {
        BENCHSEG_EACH (benchseg_measured_run, run, session->group.turns[side]) {
            if (session->keeps_segments || run->kind != BENCHSEG_SEGMENT) {
                benchseg_measured_run kept = *run;

                kept.process = process;
                kept.is_detailed = is_detailed && run->kind == BENCHSEG_REQUEST;
                /* The processes free what they still have. */
                (kept.is_detailed ? run : &kept)->operations = (benchseg_operation_list){0};
                BENCHSEG_APPEND(session->runs[side], kept);
            }
        }
    }
}

/* The first request may well mark more segments than any other, so it is no guide to them. */
static void count_segments(const benchseg_session *session, segment_count *counts, size_t served)
{
    size_t to_come = session->pacing == BENCHSEG_FITS_RUNS
                         ? 0
                         : session->plan.processes * requests_of(session->plan) - served;

    for (size_t side = 0; side < session->group.count && session->keeps_segments; side++) {
        if (session->group.turns[side].count == 0) {
            continue;
        }
        size_t segments = session->group.turns[side].count - 1;
        segment_count *count = &counts[side];

        count->kept += segments;
        count->least = served == 1 || segments < count->least ? segments : count->least;
        if (count->kept + (served > 1 ? to_come * count->least : 0) > MAX_SEGMENTS) {
            benchseg_fail("%s marks %zu segments in a request, and a result keeps at most %d in "
                          "all. Give fewer --processes or --runs, or mark fewer segments.",
                          session->group.executor->blanks[side].script, segments, MAX_SEGMENTS);
        }
    }
}

static double seconds_spent(const benchseg_session *session)
{
    return benchseg_executor_now(session->group.executor) - session->started;
}

/* The life of one process of each active side. */
typedef struct {
    benchseg_session *session;
    size_t number;
    segment_count segments[BENCHSEG_MAX_SIDES]; /* of the session so far */
} process_life;

/* Under Callgrind the first request, which compiles, is slow to count: once is enough. */
static bool is_counted(const process_life *life, benchseg_phase phase, bool is_detailed)
{
    return life->session->counted == BENCHSEG_COUNTS_DETAILED
               ? is_detailed
               : phase >= BENCHSEG_PHASE_STEADY ||
                     (phase == BENCHSEG_PHASE_FIRST && life->number == 0 &&
                      life->session->counted == BENCHSEG_COUNTS_STEADY_AND_FIRST);
}

/* A count does not depend on the machine's speed. But two requests that meet at a lock do other
 * work, and leave their heaps in another state for good. So only those overlap that are slow to
 * compile. */
static bool is_at_once(const process_life *life, benchseg_phase phase)
{
    if (life->session->only_counts && life->session->overlap != BENCHSEG_ONE_AT_A_TIME &&
        benchseg_sides_are_apart(life->session->group.executor)) {
        return true;
    }
    if (phase == BENCHSEG_PHASE_STARTUP || phase == BENCHSEG_PHASE_SHUTDOWN) {
        return life->session->overlap >= BENCHSEG_STARTING_TOGETHER;
    }
    bool compiles =
        phase == BENCHSEG_PHASE_FIRST ||
        (phase == BENCHSEG_PHASE_WARMUP && life->session->group.executor->blanks->environment.jit);

    return life->session->overlap == BENCHSEG_WARMING_TOGETHER && compiles;
}

static void start_process(process_life *life)
{
    benchseg_session *session = life->session;

    session->group.at_once = is_at_once(life, BENCHSEG_PHASE_STARTUP);
    session->group.warms_in_company = session->overlap == BENCHSEG_WARMING_TOGETHER;
    session->group.is_reused = session->only_counts && session->plan.processes == 1 &&
                               session->group.executor->reuses_processes;
    session->group.skips_startup = session->counted == BENCHSEG_COUNTS_STEADY;
    benchseg_php_group_start(&session->group, requests_of(session->plan), 1 + session->plan.warmup);
    record_round(session, life->number, false);
}

static void serve_round(process_life *life, size_t turn, bool is_detailed)
{
    benchseg_session *session = life->session;
    benchseg_plan plan = session->plan;
    benchseg_phase phase = phase_of(plan, turn);
    size_t turns = requests_of(plan) + 1;

    benchseg_progress_show(session->activity, (double)(life->number * turns + turn) /
                                                  (double)(plan.processes * turns));
    session->group.at_once = is_at_once(life, phase);
    benchseg_php_group_round(&session->group, is_counted(life, phase, is_detailed));
    if (phase != BENCHSEG_PHASE_SHUTDOWN) {
        count_segments(session, life->segments, life->number * requests_of(plan) + turn);
    }
    record_round(session, life->number, is_detailed);
}

static bool is_in_doubt(const benchseg_session *session)
{
    /* The JIT has spikes of its own, and the clock has the machine's. */
    if (session->method == BENCHSEG_BY_CLOCK || session->group.executor->blanks->environment.jit) {
        return false;
    }
    for (size_t side = 0; side < session->group.count; side++) {
        benchseg_spikes spikes = benchseg_count_spikes(session->runs[side], session->plan.warmup);

        if (spikes.all > 0 && spikes.steady < 2) {
            return true;
        }
    }
    return session->group.active_count > 1 && session->plan.processes == 1 &&
           benchseg_is_too_close(session->runs, session->plan.warmup,
                                 session->group.executor->reuses_processes);
}

/* The few requests of a first look are not enough to call a slight change real. */
static bool needs_whole_plan(const benchseg_session *session)
{
    return session->group.executor->is_first_look && !session->group.executor->reuses_processes &&
           session->group.active_count > 1 && session->plan.processes == 1 &&
           benchseg_differs_slightly(session->runs, session->plan.warmup);
}

static void run_process(process_life *life)
{
    benchseg_session *session = life->session;
    benchseg_plan plan = session->plan;
    double deadline = INFINITY;

    start_process(life);
    for (size_t turn = 1, runs = 0; turn <= requests_of(plan) + !session->group.is_reused; turn++) {
        bool is_watched = phase_of(plan, turn) == BENCHSEG_PHASE_STEADY && life->number == 0;

        if (is_watched && runs++ == 0 && session->pacing == BENCHSEG_FITS_RUNS) {
            double share = (double)session->group.active_count / (double)session->group.count;
            deadline = seconds_spent(session) + share * session->seconds / (double)plan.processes;
        }
        serve_round(life, turn, is_watched && runs <= BENCHSEG_DETAILED_REQUESTS);
        if (is_watched && runs >= session->least_runs && seconds_spent(session) > deadline &&
            (seconds_spent(session) > deadline + MORE_IN_DOUBT * session->seconds ||
             !is_in_doubt(session)) &&
            !needs_whole_plan(session)) {
            session->plan.runs = runs;
            break;
        }
    }
    benchseg_php_group_stop(&session->group);
    if (session->pacing == BENCHSEG_FITS_RUNS) { /* all processes have as many as the first */
        session->pacing = BENCHSEG_KEEPS_PLAN;
    }
}

/* Which side goes first changes from pair to pair, so that a drift does not always hit the same. */
static void run_apart(process_life *life)
{
    benchseg_php_group *group = &life->session->group;

    group->active_count = 1;
    for (size_t i = 0; i < group->count; i++) {
        group->first_active = (life->number + i) % group->count;
        run_process(life);
    }
}

static void follow_clock(benchseg_session *session, size_t done)
{
    double spent = seconds_spent(session);

    if (session->pacing == BENCHSEG_FITS_PROCESSES && done == 1) {
        session->plan.processes =
            (size_t)fmax(1, fmin(session->seconds / spent, MAX_COUNTED_PROCESSES));
    } else if (session->pacing == BENCHSEG_DROPS_PROCESSES && done >= 2 &&
               spent > OVERRUN * session->seconds) {
        session->plan.processes = done;
    }
}

/* If the sides disturb each other, it lowers the overlap and leaves the plan unfinished. */
static void run_plan(void *context)
{
    benchseg_session *session = context;

    for (process_life life = {.session = session}; life.number < session->plan.processes;) {
        (session->overlap == BENCHSEG_ONE_AT_A_TIME ? run_apart : run_process)(&life);
        size_t done = ++life.number;

        follow_clock(session, done);
        bool looks =
            session->group.active_count > 1 && (done == 1 || done == session->plan.processes);
        if (looks && benchseg_sides_interfere(session->runs, session->method)) {
            session->overlap = BENCHSEG_ONE_AT_A_TIME;
            return;
        }
    }
}

void benchseg_session_run(benchseg_session *session)
{
    benchseg_session planned = *session;

    if (session->plan.processes * requests_of(session->plan) > MAX_REQUESTS) {
        benchseg_fail(
            "%zu processes of %zu requests are too many: a result keeps every run, up to %d",
            session->plan.processes, requests_of(session->plan), MAX_REQUESTS);
    }
    for (;;) {
        if (session->overlap != BENCHSEG_WARMING_TOGETHER) {
            run_plan(session);
        } else if (benchseg_attempt(run_plan, session)) { /* two requests may have met at a lock */
            session->overlap = BENCHSEG_STARTING_TOGETHER;
        }
        if (session->overlap == planned.overlap) {
            break;
        }
        planned.group = session->group;
        planned.started += seconds_spent(session);
        planned.overlap = session->overlap;
        *session = planned;
    }
    benchseg_progress_clear();
}

/* Runs that are not segments end a turn. */
void benchseg_session_assign_phases(benchseg_session *session)
{
    for (size_t side = 0; side < session->group.count; side++) {
        size_t turn = 0;

        BENCHSEG_EACH (benchseg_measured_run, run, session->runs[side]) {
            turn = run->kind == BENCHSEG_STARTUP ? 0 : turn;
            run->phase = phase_of(session->plan, turn);
            turn += run->kind != BENCHSEG_SEGMENT;
        }
    }
}

double *benchseg_session_costs(const benchseg_session *session, size_t side, int figure,
                               size_t length)
{
    int64_t skipped = (int64_t)(requests_of(session->plan) - length);
    double *values = benchseg_allocate(session->plan.processes * length, sizeof *values);
    size_t count = 0;

    BENCHSEG_EACH (const benchseg_measured_run, run, session->runs[side]) {
        if (run->kind == BENCHSEG_REQUEST && run->index >= skipped) {
            values[count++] = run->figures[figure];
        }
    }
    return values;
}
