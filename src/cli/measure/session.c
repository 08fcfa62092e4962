#include "cli/measure/session.h"

#include <math.h>

#include "cli/support/fail.h"
#include "cli/support/progress.h"

#define OVERRUN 1.25 /* how far past its budget a plan may run before it is cut short */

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

static void record_round(benchseg_session *session, size_t process)
{
    for (size_t side = 0; side < session->workers.count; side++) {
        BENCHSEG_EACH (benchseg_measured_run, run, session->workers.turns[side]) {
            if (!session->drops_segments || run->kind != BENCHSEG_SEGMENT) {
                run->process = process;
                BENCHSEG_APPEND(session->runs[side], *run);
            }
        }
    }
}

/* The first request may well mark more segments than any other, so it is no guide to them. */
static void count_segments(const benchseg_session *session, segment_count *counts, size_t served)
{
    size_t to_come = session->plan.processes * requests_of(session->plan) - served;

    for (size_t side = 0; side < session->workers.count && !session->drops_segments; side++) {
        size_t segments = session->workers.turns[side].count - 1;
        segment_count *count = &counts[side];

        count->kept += segments;
        count->least = served == 1 || segments < count->least ? segments : count->least;
        if (count->kept + (served > 1 ? to_come * count->least : 0) > MAX_SEGMENTS) {
            benchseg_fail("%s marks %zu segments in a request, and a result keeps at most %d in "
                          "all. Give fewer --processes or --runs, or mark fewer segments.",
                          session->workers.executor->blanks[side].script, segments, MAX_SEGMENTS);
        }
    }
}

static void run_process(benchseg_session *session, size_t process, segment_count *segments)
{
    benchseg_plan plan = session->plan;
    size_t turns = requests_of(plan) + 1;

    benchseg_worker_group_start(&session->workers, requests_of(plan), 1 + plan.warmup);
    record_round(session, process);
    for (size_t turn = 1; turn <= turns; turn++) {
        /* Counting the first request, which compiles, is slow: once is enough. */
        benchseg_phase phase = phase_of(plan, turn);
        bool counted =
            phase >= BENCHSEG_PHASE_STEADY || (phase == BENCHSEG_PHASE_FIRST && process == 0);

        benchseg_progress_show(session->activity,
                               (double)(process * turns + turn) / (double)(plan.processes * turns));
        benchseg_worker_group_round(&session->workers, counted);
        if (phase != BENCHSEG_PHASE_SHUTDOWN) {
            count_segments(session, segments, process * requests_of(plan) + turn);
        }
        record_round(session, process);
    }
    benchseg_worker_group_stop(&session->workers);
}

/* The clock may change how many processes there are. What they measure never does. */
static void follow_clock(benchseg_session *session, size_t done)
{
    double spent = benchseg_executor_now(session->workers.executor) - session->started;

    if (session->is_counted && done == 1) {
        session->plan.processes =
            (size_t)fmax(1, fmin(session->seconds / spent, MAX_COUNTED_PROCESSES));
    } else if (!session->is_counted && done >= 2 && spent > OVERRUN * session->seconds) {
        session->plan.processes = done;
    }
}

void benchseg_session_run(benchseg_session *session)
{
    segment_count segments[BENCHSEG_MAX_SIDES] = {0};

    if (session->plan.processes * requests_of(session->plan) > MAX_REQUESTS) {
        benchseg_fail(
            "%zu processes of %zu requests are too many: a result keeps every run, up to %d",
            session->plan.processes, requests_of(session->plan), MAX_REQUESTS);
    }
    for (size_t done = 0; done < session->plan.processes;) {
        run_process(session, done++, segments);
        if (session->follows_clock) {
            follow_clock(session, done);
        }
    }
    benchseg_progress_clear();
}

/* Runs that are not segments end a turn, and a process has a fixed number of turns. */
void benchseg_session_assign_phases(benchseg_session *session)
{
    for (size_t side = 0; side < session->workers.count; side++) {
        size_t turn = 0;

        BENCHSEG_EACH (benchseg_measured_run, run, session->runs[side]) {
            run->phase = phase_of(session->plan, turn);
            if (run->kind != BENCHSEG_SEGMENT) {
                turn = (turn + 1) % (requests_of(session->plan) + 2);
            }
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
