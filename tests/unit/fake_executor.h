/* An executor without PHP or a clock: each request costs what its script's functions say, and time
 * passes by exactly that much. */
#ifndef BENCHSEG_UNIT_FAKE_EXECUTOR_H
#define BENCHSEG_UNIT_FAKE_EXECUTOR_H

#include <string.h>

#include "cli/measure/processes/executor.h"
#include "cli/support/fail.h"

#define FAKE_STARTUP_NS 20e6
#define FAKE_EMPTY_SCRIPT_NS 50e3
#define FAKE_VALGRIND_SLOWDOWN 50

/* Each function takes the number of a request in its process, from 0. */
typedef struct {
    double (*wall_ns)(size_t request);
    double (*instructions)(size_t request); /* or NULL for as many as nanoseconds */
    int64_t http_status;                    /* or 0 for 200 */
    double output_bytes;
    size_t segments;        /* in each request */
    size_t failing_request; /* from 1, or 0 */
    const char *notice;
    double refill_ns;      /* added to a request that follows one of the other side */
    double contention_ns;  /* added to a request that overlaps with another */
    bool fails_in_company; /* such a request does */

    /* A worker's requests are its jobs. */
    const char *(*label)(size_t job);
    double (*held_bytes)(size_t job);
    double (*outside_bytes)(size_t job); /* or NULL */
    bool (*fails)(size_t job);           /* or NULL */
    size_t jobs;                         /* after which it is idle, or 0 */
} fake_script;

typedef struct {
    benchseg_process_orders orders;
    size_t served;
    bool is_alive;
    bool is_started, is_serving; /* the latter until the request has been received */
    benchseg_order order;
    bool had_company;
    double turn_began, stops_at;
} fake_process;

typedef struct {
    benchseg_executor executor;
    fake_script scripts[BENCHSEG_MAX_SIDES];
    fake_process processes[BENCHSEG_MAX_SIDES];
    double now;
    bool is_pinned;
    size_t pinned_requests, overlapped_requests, requests;
    size_t last_side;
} fake_executor;

static inline bool fake_is_counting(const fake_executor *self, size_t slot)
{
    return benchseg_method_of_variant(self->processes[slot].orders.variant)->slowdown > 1;
}

static inline void fake_add_run(fake_executor *self, size_t slot, benchseg_kind kind,
                                double wall_ns, double instructions, benchseg_runs *turn)
{
    const fake_script *script = &self->scripts[slot % self->executor.sides];
    benchseg_measured_run run = benchseg_blank_run();
    bool is_counting = fake_is_counting(self, slot);

    run.kind = kind;
    run.label = (benchseg_bytes){"label", 5};
    run.index = kind == BENCHSEG_REQUEST ? (int64_t)self->processes[slot].served : 0;
    run.figures[BENCHSEG_WALL_NS] = run.figures[BENCHSEG_CPU_NS] =
        wall_ns * (is_counting ? FAKE_VALGRIND_SLOWDOWN : 1);
    run.figures[BENCHSEG_INSTRUCTIONS] = is_counting ? instructions : NAN;
    if (kind == BENCHSEG_REQUEST) {
        run.http_status = script->http_status ? script->http_status : 200;
        run.figures[BENCHSEG_OUTPUT_BYTES] = script->output_bytes;
    }
    if (kind != BENCHSEG_SEGMENT) {
        self->now =
            fmax(self->now, self->processes[slot].turn_began + run.figures[BENCHSEG_WALL_NS] / 1e9);
    }
    BENCHSEG_APPEND(*turn, run);
}

static inline void fake_end(void *process)
{
    ((fake_process *)process)->is_alive = ((fake_process *)process)->is_serving = false;
}

static inline void fake_start(benchseg_executor *executor, size_t slot,
                              benchseg_process_orders orders)
{
    fake_executor *self = (fake_executor *)executor;

    self->processes[slot] =
        (fake_process){.orders = orders, .is_alive = true, .turn_began = self->now};
    benchseg_guard(fake_end, &self->processes[slot]);
}

static inline void fake_serve(benchseg_executor *executor, size_t slot, benchseg_order order,
                              double stops_at)
{
    fake_executor *self = (fake_executor *)executor;
    fake_process *process = &self->processes[slot];
    fake_process *other = &self->processes[1 - slot];

    process->is_serving = true;
    process->order = order;
    process->stops_at = stops_at;
    process->turn_began = self->now;
    process->had_company = other->is_serving;
    other->had_company |= other->is_serving;
}

static inline void fake_receive_request(fake_executor *self, size_t slot, benchseg_runs *turn)
{
    fake_process *process = &self->processes[slot];
    size_t side = slot % self->executor.sides;
    const fake_script *script = &self->scripts[side];
    size_t request = process->served;
    bool counted = process->order.kind == BENCHSEG_GO;

    if (request + 1 == script->failing_request ||
        (process->had_company && script->fails_in_company)) {
        benchseg_fail("request %zu failed", request + 1);
    }
    bool is_empty = process->orders.variant == BENCHSEG_EMPTY_SCRIPT;
    bool refills = side != self->last_side || (process->had_company && self->executor.sides > 1);
    double wall_ns = is_empty ? FAKE_EMPTY_SCRIPT_NS
                              : script->wall_ns(request) + refills * script->refill_ns +
                                    process->had_company * script->contention_ns;
    double instructions = !counted               ? NAN
                          : script->instructions ? script->instructions(request)
                                                 : wall_ns;

    for (size_t i = 0; i < script->segments && !is_empty; i++) {
        fake_add_run(self, slot, BENCHSEG_SEGMENT, 1000, counted ? 1000 : NAN, turn);
    }
    fake_add_run(self, slot, BENCHSEG_REQUEST, wall_ns, instructions, turn);
    process->served++;
    self->last_side = side;
    self->requests++;
    self->pinned_requests += self->is_pinned;
    self->overlapped_requests += process->had_company;
}

static inline benchseg_turn_end fake_receive_jobs(fake_executor *self, size_t side,
                                                  benchseg_runs *turn)
{
    benchseg_order order = self->processes[side].order;
    const fake_script *script = &self->scripts[side];

    for (size_t i = 0; i < order.jobs; i++) {
        size_t job = self->processes[side].served++;

        if (script->jobs && job == script->jobs) {
            self->now = self->processes[side].stops_at;
            BENCHSEG_APPEND(*turn, benchseg_blank_run()); /* of the request */
            return (benchseg_turn_end){.was_stopped = true};
        }
        fake_add_run(self, side, BENCHSEG_SEGMENT, script->wall_ns(job), script->wall_ns(job),
                     turn);

        benchseg_measured_run *run = benchseg_own_run(turn);
        run->label = (benchseg_bytes){script->label(job), strlen(script->label(job))};
        run->failed = script->fails && script->fails(job);
        run->figures[BENCHSEG_MEMORY_BYTES] =
            order.kind == BENCHSEG_WEIGH_JOBS ? script->held_bytes(job) : 0;
        run->figures[BENCHSEG_PEAK_MEMORY_BYTES] =
            order.kind == BENCHSEG_WEIGH_JOBS ? NAN : run->figures[BENCHSEG_PEAK_MEMORY_BYTES];
        if (order.kind == BENCHSEG_WEIGH_JOBS && script->outside_bytes) {
            run->figures[BENCHSEG_WEIGHED_OUTSIDE_BYTES] = script->outside_bytes(job);
        }
        self->now += run->figures[BENCHSEG_WALL_NS] / 1e9;
    }
    return (benchseg_turn_end){.is_paused = true};
}

static inline benchseg_turn_end fake_receive(benchseg_executor *executor, size_t slot,
                                             benchseg_runs *turn)
{
    fake_executor *self = (fake_executor *)executor;
    fake_process *process = &self->processes[slot];

    if (process->order.jobs > 0) {
        return fake_receive_jobs(self, slot, turn);
    }
    if (!process->is_started) {
        fake_add_run(self, slot, BENCHSEG_STARTUP, FAKE_STARTUP_NS,
                     process->orders.skips_startup ? NAN : FAKE_STARTUP_NS, turn);
    } else if (process->served == process->orders.requests) {
        fake_add_run(self, slot, BENCHSEG_SHUTDOWN, 0, 0, turn);
    } else {
        fake_receive_request(self, slot, turn);
    }
    process->is_started = true;
    process->is_serving = false;
    return (benchseg_turn_end){0};
}

static inline const char *fake_stop(benchseg_executor *executor, size_t slot)
{
    fake_executor *self = (fake_executor *)executor;

    benchseg_unguard(&self->processes[slot]);
    fake_end(&self->processes[slot]);
    return self->scripts[slot % executor->sides].notice;
}

static inline double fake_seconds_now(benchseg_executor *executor)
{
    return ((fake_executor *)executor)->now;
}

static inline void fake_pin(benchseg_executor *executor, bool is_pinned)
{
    ((fake_executor *)executor)->is_pinned = is_pinned;
}

/* With one side if `b` has no `wall_ns`. */
static inline fake_executor *fake_executor_new(fake_script a, fake_script b, bool is_counted)
{
    static const benchseg_executor_functions functions = {
        fake_start, fake_serve, fake_receive, fake_stop, fake_seconds_now, fake_pin};
    benchseg_result blank = {
        .script = "fake.php",
        .environment = {.opcache = true,
                        .method = is_counted ? BENCHSEG_BY_CALLGRIND : BENCHSEG_BY_CLOCK}};
    fake_executor *self = benchseg_allocate(1, sizeof *self);

    *self = (fake_executor){.executor = {.functions = &functions,
                                         .sides = b.wall_ns ? 2 : 1,
                                         .blanks = {blank, blank},
                                         .cores = 2,
                                         .only_reads = true},
                            .scripts = {a, b}};
    return self;
}

#endif
