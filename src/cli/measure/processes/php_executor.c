#include "cli/measure/processes/php_executor.h"

#include "cli/measure/callgrind_dumps.h"
#include "cli/measure/processes/request_sum.h"
#include "cli/measure/processes/reused_processes.h"
#include "cli/measure/profile_files.h"
#include "cli/support/fail.h"
#include "cli/support/workspace.h"
#include "platform/machine.h"
#include "platform/system.h"

typedef struct {
    benchseg_executor executor; /* first, so that a pointer to it is one to this */
    benchseg_target given[BENCHSEG_MAX_SIDES];
    benchseg_side_process *group[BENCHSEG_MAX_SIDES];
} php_executor;

static benchseg_list settings_for(const char *trace_folder, benchseg_list profiler)
{
    benchseg_list settings = benchseg_profile_files_settings(trace_folder);

    benchseg_list_extend(&settings,
                         profiler.count > 0
                             ? profiler
                             : BENCHSEG_LIST_OF("benchseg.tracing=1", "benchseg.profile=trace",
                                                "benchseg.profile_flags=0"));
    return settings;
}

static benchseg_target target_for(const benchseg_target *given, benchseg_variant variant)
{
    return variant == BENCHSEG_EMPTY_SCRIPT      ? benchseg_target_emptied(given)
           : variant == BENCHSEG_UNDER_CALLGRIND ? *given
           : benchseg_method_of_variant(variant)->is_under_counter
               ? benchseg_target_under_counter(given, benchseg_variants[variant].leaves_profiles)
               : benchseg_target_without_valgrind(given);
}

static benchseg_side_process *start_anew(benchseg_target target, benchseg_process_orders orders)
{
    benchseg_side_process *process = benchseg_allocate(1, sizeof *process);
    benchseg_list settings = {0};

    process->target = target;
    if (target.requests_in_a_turn > 1) {
        orders.requests *= target.requests_in_a_turn;
        orders.warmup *= target.requests_in_a_turn;
    }
    if (benchseg_variants[orders.variant].leaves_profiles && !orders.serves_jobs) {
        process->trace_folder = benchseg_workspace_path("traces");
        settings = settings_for(process->trace_folder, orders.profiler);
    }
    if (orders.variant == BENCHSEG_INSPECTED) {
        process->target.output_folder = NULL; /* what is saved is of a measured request */
        benchseg_list_add(&settings, "benchseg.tracing=1"); /* for a page that traces itself */
    }
    if (orders.variant == BENCHSEG_COUNTING_CALLS) { /* which no setting of the user's may stop */
        benchseg_list_add(&settings, "benchseg.count=io,allocations,calls");
    }
    if (orders.variant == BENCHSEG_TRACED_WITHOUT_JIT) {
        benchseg_list_add(&settings, "opcache.jit=disable");
    }
    benchseg_php_process_start(&process->php, &process->target, orders, settings);
    return process;
}

static void start(benchseg_executor *executor, size_t slot, benchseg_process_orders orders)
{
    php_executor *self = (php_executor *)executor;
    benchseg_target target = target_for(&self->given[slot], orders.variant);
    benchseg_side_process *reused =
        orders.is_reused ? benchseg_reuse_process(slot, &target, orders) : NULL;

    self->group[slot] = reused ? reused : start_anew(target, orders);
}

static void serve(benchseg_executor *executor, size_t slot, benchseg_order order, double stops_at)
{
    benchseg_php_process *php = &((php_executor *)executor)->group[slot]->php;

    php->stops_at = stops_at;
    benchseg_php_process_order(php, order);
}

static benchseg_turn_end receive_request(benchseg_side_process *process, benchseg_runs *turn)
{
    benchseg_php_process *php = &process->php;
    bool counted =
        php->turns == 0 ? !php->orders.skips_startup : php->order.kind != BENCHSEG_GO_UNCOUNTED;

    if (php->turns == 0 && process->earlier_requests > 0) {
        BENCHSEG_APPEND(*turn, process->startup);
        return (benchseg_turn_end){0};
    }
    benchseg_php_process_receive(php, turn);
    benchseg_dumps_collect(php, turn, counted);
    if (php->turns == 0) {
        process->startup = *benchseg_own_run(turn);
    }
    if (php->turns == 0 && benchseg_method_of_variant(php->orders.variant)->is_under_counter &&
        isnan(process->startup.figures[BENCHSEG_INSTRUCTIONS])) {
        benchseg_fail("the extension cannot read the instruction counter, as it was built without "
                      "Valgrind's headers; install Valgrind, and build it again");
    }
    if (turn->count > 0 && benchseg_own_run(turn)->kind == BENCHSEG_REQUEST) {
        benchseg_measured_run *run = benchseg_own_run(turn);

        if (process->trace_folder && counted) {
            const char *path = benchseg_profile_files_take(php, process->trace_folder, run);

            BENCHSEG_APPEND(run->dumps, (benchseg_dump){.path = path});
        }
        benchseg_hide_earlier_requests(process, run);
    }
    return (benchseg_turn_end){php->is_paused, php->was_stopped, php->limit_error};
}

static benchseg_turn_end receive(benchseg_executor *executor, size_t slot, benchseg_runs *turn)
{
    benchseg_side_process *process = ((php_executor *)executor)->group[slot];
    size_t requests = process->target.requests_in_a_turn;
    benchseg_turn_end end = receive_request(process, turn);

    if (requests < 2 || benchseg_own_run(turn)->kind != BENCHSEG_REQUEST) {
        return end;
    }
    for (size_t served = 1; served < requests; served++) {
        benchseg_runs next = {0};

        benchseg_php_process_order(&process->php, process->php.order);
        end = receive_request(process, &next);
        benchseg_add_request(turn, next);
    }
    BENCHSEG_EACH (benchseg_measured_run, run, *turn) {
        run->index /= (int64_t)requests;
    }
    if (process->trace_folder) {
        benchseg_join_traces(benchseg_own_run(turn));
    }
    return end;
}

static const char *stop(benchseg_executor *executor, size_t slot)
{
    benchseg_side_process *process = ((php_executor *)executor)->group[slot];

    if (process->php.orders.is_reused) {
        benchseg_leave_process(slot, process);
    } else {
        benchseg_php_process_stop(&process->php);
    }
    return process->php.first_notice;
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
    static const benchseg_executor_functions functions = {start, serve,       receive,
                                                          stop,  seconds_now, pin};
    php_executor *self = benchseg_allocate(1, sizeof *self);

    self->executor = (benchseg_executor){.functions = &functions,
                                         .sides = count,
                                         .started = targets->started,
                                         .cores = benchseg_machine_cores(),
                                         .only_reads = benchseg_target_only_reads(targets),
                                         .why_no_counter = targets->counter.trouble,
                                         .seed = (uint64_t)benchseg_unix_time_us()};
    for (size_t side = 0; side < count; side++) {
        self->given[side] = targets[side];
        self->executor.blanks[side] = (benchseg_result){.script = targets[side].name,
                                                        .request_hash = targets[side].request_hash,
                                                        .environment = targets[side].environment};
    }
    return &self->executor;
}
