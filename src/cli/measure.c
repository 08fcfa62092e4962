#include "cli/measure.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "cli/counts.h"
#include "cli/diagnosis.h"
#include "cli/fail.h"
#include "cli/pilot.h"
#include "cli/progress.h"
#include "cli/result.h"
#include "core/warmup.h"
#include "platform/machine.h"
#include "platform/system.h"

#define SECONDS_ALONE 5
#define SECONDS_IN_PAIRS 10
#define LEAST_TIMEOUT_SECONDS 10
#define VALGRIND_SLOWDOWN 10
#define MAX_REQUESTS 2000000
#define OVERRUN 1.25 /* how far past its budget a plan may run before it is cut short */

/* Without the JIT, then with it. A request's cost is steady after two or three without, and after
 * about ten with. Under Callgrind a warm-up is cheap, and one that is too short shows at once. */
static const size_t least_warmup[] = {2, 10};
static const size_t counted_warmup[] = {5, 20};

/* Counts differ little between processes, and each process takes Valgrind long to start. So a lone
 * script gets one; a verdict rests on three pairs. Then the JIT's spikes call for more runs. */
static const benchseg_plan counted_plans[] = {{.processes = 1, .runs = 9},
                                              {.processes = 3, .runs = 5}};
static const size_t counted_runs_for_jit = 4;

enum {
    MAX_COUNTED_PROCESSES = 30
};

typedef struct {
    const benchseg_options *options;
    benchseg_team team;
    json_t *runs[BENCHSEG_MAX_SIDES];
    benchseg_plan plan;
    bool uses_jit;
    double started;
    double seconds;
    double timeout_seconds;
} session;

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

static void make_plan(session *self)
{
    const benchseg_options *options = self->options;
    bool finds_warmup = options->warmup == BENCHSEG_AUTO;
    benchseg_plan plan = {(size_t)options->processes, (size_t)options->warmup,
                          (size_t)options->runs};

    if (options->callgrind) {
        benchseg_plan usual = counted_plans[self->team.count - 1];
        plan.processes = plan.processes ? plan.processes : usual.processes;
        plan.warmup = finds_warmup ? counted_warmup[self->uses_jit] : plan.warmup;
        plan.runs = plan.runs ? plan.runs : usual.runs + self->uses_jit * counted_runs_for_jit;
    } else if (finds_warmup || !plan.processes || !plan.runs) {
        plan.warmup = finds_warmup ? least_warmup[self->uses_jit] : plan.warmup;
        double seconds_left = self->seconds - (benchseg_seconds_now() - self->started);
        plan = benchseg_pilot(&self->team, (benchseg_pilot_orders){plan, finds_warmup, seconds_left,
                                                                   self->timeout_seconds});
    }
    if (plan.processes * requests_of(plan) > MAX_REQUESTS) {
        benchseg_fail(
            "%zu processes of %zu requests are too many: a result keeps every run, up to %d",
            plan.processes, requests_of(plan), MAX_REQUESTS);
    }
    self->plan = plan;
}

static void record_round(session *self, size_t process, bool counted)
{
    for (size_t side = 0; side < self->team.count; side++) {
        json_t *turn = self->team.turns[side];
        size_t i;
        json_t *run;

        if (self->options->callgrind) {
            benchseg_counts_collect(&self->team.workers[side], turn, counted);
        }
        json_array_foreach (turn, i, run) {
            benchseg_json_set(run, "process", json_integer((json_int_t)process));
            benchseg_json_append(self->runs[side], json_incref(run));
        }
    }
}

static void measure_process(session *self, size_t process)
{
    benchseg_plan plan = self->plan;
    size_t turns = requests_of(plan) + 1;

    benchseg_team_start(&self->team, (benchseg_worker_orders){
                                         .requests = requests_of(plan),
                                         .warmup = 1 + plan.warmup,
                                         .timeout_seconds = self->timeout_seconds,
                                         .keeps_output = self->options->callgrind,
                                     });
    record_round(self, process, true);
    for (size_t turn = 1; turn <= turns; turn++) {
        /* Counting the first request, which compiles, is slow: once is enough. */
        benchseg_phase phase = phase_of(plan, turn);
        bool counted =
            phase >= BENCHSEG_PHASE_STEADY || (phase == BENCHSEG_PHASE_FIRST && process == 0);

        benchseg_progress_show("Measuring",
                               (double)(process * turns + turn) / (double)(plan.processes * turns));
        benchseg_team_round(&self->team, counted);
        record_round(self, process, counted);
    }
    benchseg_team_stop(&self->team);
}

/* The clock may change how many processes there are. What they measure never does. */
static void measure_processes(session *self)
{
    const benchseg_options *options = self->options;
    bool is_free = !options->processes;

    for (size_t done = 0; done < self->plan.processes;) {
        measure_process(self, done++);
        double spent = benchseg_seconds_now() - self->started;
        if (is_free && options->callgrind && options->seconds && done == 1) {
            self->plan.processes =
                (size_t)fmax(1, fmin(self->seconds / spent, MAX_COUNTED_PROCESSES));
        } else if (is_free && !options->callgrind && done >= 2 && spent > OVERRUN * self->seconds) {
            self->plan.processes = done;
        }
    }
}

/* Runs that are not segments end a turn, and a process has a fixed number of turns. */
static void assign_phases(const session *self, json_t *runs)
{
    size_t turn = 0;
    size_t i;
    json_t *run;

    json_array_foreach (runs, i, run) {
        benchseg_json_set(run, "phase",
                          json_string(benchseg_phase_names[phase_of(self->plan, turn)]));
        if (strcmp(benchseg_json_string_at(run, "kind"), "segment") != 0) {
            turn = (turn + 1) % (requests_of(self->plan) + 2);
        }
    }
}

static benchseg_warmup find_warmup(const session *self, const json_t *runs)
{
    size_t skipped = self->options->callgrind ? 1 + self->plan.warmup : 1;
    size_t length = requests_of(self->plan) - skipped;
    size_t planned = length - self->plan.runs;
    const char *metric = self->options->callgrind ? "instructions" : "wall_ns";
    double *values = benchseg_doubles(self->plan.processes * length);
    size_t count = 0;
    size_t i;
    const json_t *run;

    json_array_foreach (runs, i, run) {
        if (strcmp(benchseg_json_string_at(run, "kind"), "request") == 0 &&
            benchseg_json_real_at(run, "index") >= (double)skipped) {
            values[count++] = benchseg_json_real_at(run, metric);
        }
    }
    benchseg_warmup found;
    benchseg_need_memory(benchseg_find_warmup(values, self->plan.processes, length,
                                              planned > length / 2 ? planned : length / 2, &found));
    free(values);
    found.length += found.shape == BENCHSEG_FLAT ? 0 : skipped - 1;
    return found;
}

/* All processes together know the warm-up better than the trial run did. The line between warm-up
 * and steady runs moves to where they put it, unless the user drew it. */
static void settle_warmup(session *self, const benchseg_warmup *found)
{
    const benchseg_options *options = self->options;
    if (options->warmup != BENCHSEG_AUTO || options->runs || options->callgrind) {
        return;
    }
    size_t least = least_warmup[self->uses_jit];
    size_t warmup = least < self->plan.warmup ? least : self->plan.warmup;
    for (size_t side = 0; side < self->team.count; side++) {
        warmup = found[side].length > warmup ? found[side].length : warmup;
    }
    self->plan.runs += self->plan.warmup - warmup;
    self->plan.warmup = warmup;
}

static json_t *make_result(const session *self, size_t side, benchseg_warmup found)
{
    const benchseg_subject *subject = &self->team.subjects[side];
    double seconds = benchseg_seconds_now() - self->started;
    json_t *result = benchseg_json_document(BENCHSEG_RESULT_FORMAT);

    assign_phases(self, self->runs[side]);
    /* The nulls hold the places of what is worked out below, ahead of the long list of runs. */
    benchseg_need_memory(
        json_object_update_new(
            result,
            json_pack("{so ss sO s{sI sI sI} sf ss s[] sn sn sn so}", "script",
                      benchseg_json_text(subject->name), "request_hash", subject->request_hash,
                      "environment", subject->environment, "plan", "processes",
                      (json_int_t)self->plan.processes, "warmup", (json_int_t)self->plan.warmup,
                      "runs", (json_int_t)self->plan.runs, "seconds", round(seconds * 1e3) / 1e3,
                      "shape", benchseg_shape_names[found.shape], "warnings", "summary", "phases",
                      "segments", "runs", self->runs[side])) == 0);
    benchseg_result_summarize(result);

    bool has_budget = !self->options->callgrind || self->options->seconds;
    bool fills_budget = !self->options->processes || !self->options->runs;
    benchseg_diagnose(result, (benchseg_observations){
                                  .warmup = found,
                                  .notice = self->team.notices[side],
                                  .is_compared = self->team.count > 1,
                                  .exceeded_seconds = has_budget && fills_budget &&
                                                              seconds > 1.5 * self->seconds + 0.5
                                                          ? self->seconds
                                                          : 0,
                              });
    return result;
}

void benchseg_measure(const benchseg_options *options, double started,
                      const benchseg_subject *subjects, size_t count, json_t **results)
{
    session self = {
        .options = options,
        .team = {.subjects = subjects,
                 .count = count,
                 .random = {(uint64_t)benchseg_unix_time_us()}},
        .started = started,
        .seconds = options->seconds ? options->seconds
                   : count > 1      ? SECONDS_IN_PAIRS
                                    : SECONDS_ALONE,
    };
    self.timeout_seconds = options->timeout_seconds
                               ? options->timeout_seconds
                               : fmax(LEAST_TIMEOUT_SECONDS, 3 * self.seconds) *
                                     (options->callgrind ? VALGRIND_SLOWDOWN : 1);
    for (size_t side = 0; side < count; side++) {
        self.runs[side] = json_array();
        self.uses_jit |= json_is_true(json_object_get(subjects[side].environment, "jit"));
    }
    if (count > 1 && !options->callgrind && !options->no_pin) {
        benchseg_machine_pin();
    }

    make_plan(&self);
    measure_processes(&self);
    benchseg_progress_clear();

    benchseg_warmup found[BENCHSEG_MAX_SIDES] = {0};
    for (size_t side = 0; side < count; side++) {
        found[side] = find_warmup(&self, self.runs[side]);
    }
    settle_warmup(&self, found);
    for (size_t side = 0; side < count; side++) {
        results[side] = make_result(&self, side, found[side]);
    }
}
