#include "php/recording/meter.h"

#include "php/heap/allocations.h"
#include "php/operations/journal.h"
#include "php/profiling/trace.h"
#include "php/thread_state.h"
#include "platform/system.h"

enum {
    MAX_OBSERVATION_BYTES = 1 << 20
};

typedef struct {
    int64_t wall_ns, function_calls, allocations, allocated_bytes;
} readings;

typedef struct {
    bool is_started, is_running, counts_allocations;
    unsigned suspensions;
    readings sum; /* while it runs, less the readings at its start */
    benchseg_collection trace;
    benchseg_text observations;
} meter;

static void destroy_meter(void *state)
{
    benchseg_text_destroy(&((meter *)state)->observations);
}

BENCHSEG_THREAD_STATE(meter, destroy_meter)

static int64_t (*calls_so_far)(void);

void benchseg_meter_startup(int64_t (*count_calls)(void))
{
    calls_so_far = count_calls;
    thread_state_startup();
}

void benchseg_meter_shutdown(void)
{
    thread_state_shutdown();
}

static readings with_present(readings sum, int sign)
{
    benchseg_allocations allocations = benchseg_allocations_so_far();

    return (readings){
        sum.wall_ns + sign * benchseg_monotonic_ns(), sum.function_calls + sign * calls_so_far(),
        sum.allocations + sign * allocations.count, sum.allocated_bytes + sign * allocations.bytes};
}

static void follow_state(meter *self)
{
    bool runs = self->is_started && self->suspensions == 0;

    if (runs != self->is_running) {
        self->is_running = runs;
        self->sum = with_present(self->sum, runs ? -1 : 1);
        benchseg_journal_record(runs);
        benchseg_trace_pause(&self->trace, !runs);
    }
}

void benchseg_meter_start(const zend_execute_data *entry)
{
    benchseg_journal_begin_stretch(entry);
    this_thread()->is_started = true;
    follow_state(this_thread());
}

void benchseg_meter_stop(void)
{
    this_thread()->is_started = false;
    follow_state(this_thread());
    benchseg_journal_end_stretch();
}

void benchseg_meter_suspend(void)
{
    this_thread()->suspensions++;
    follow_state(this_thread());
}

void benchseg_meter_resume(void)
{
    this_thread()->suspensions -= this_thread()->suspensions > 0;
    follow_state(this_thread());
}

bool benchseg_meter_is_suspended(void)
{
    return this_thread()->suspensions > 0;
}

bool benchseg_meter_is_running(void)
{
    return this_thread()->is_running;
}

void benchseg_meter_discard(void)
{
    benchseg_meter_stop();
    benchseg_collection_stop(&this_thread()->trace);
}

void benchseg_meter_reset(bool traces)
{
    meter *self = this_thread();

    benchseg_meter_discard();
    self->sum = (readings){0};
    self->suspensions = 0; /* a fatal error may have left one */
    self->counts_allocations = benchseg_allocations_are_counted();
    benchseg_journal_open_recorded();
    if (traces) {
        benchseg_collection_start(&self->trace, &benchseg_trace_collector,
                                  &(benchseg_collector_options){.has_includes = true});
        benchseg_trace_pause(&self->trace, true);
    }
}

void benchseg_meter_observe(const char *observation)
{
    benchseg_text *all = &this_thread()->observations;

    if (all->length < MAX_OBSERVATION_BYTES) {
        benchseg_text_format(all, "%s%s", all->length > 0 ? "," : "", observation);
    }
}

void benchseg_meter_read(benchseg_run *run)
{
    const meter *self = this_thread();
    readings sum = self->is_running ? with_present(self->sum, 1) : self->sum;

    run->metrics[BENCHSEG_WALL_NS] = sum.wall_ns;
    run->metrics[BENCHSEG_FUNCTION_CALLS] = sum.function_calls;
    if (self->counts_allocations) {
        run->metrics[BENCHSEG_ALLOCATIONS] = sum.allocations;
        run->metrics[BENCHSEG_ALLOCATED_BYTES] = sum.allocated_bytes;
    }
    benchseg_operations_total(benchseg_journal_recorded(), run);
}

void benchseg_meter_send(benchseg_record record, benchseg_run run)
{
    meter *self = this_thread();
    benchseg_profile profile = {0};

    benchseg_meter_stop();
    if (benchseg_is_chosen(record.name)) {
        benchseg_meter_read(&run);
        record.run = &run;
        record.operations = benchseg_journal_recorded();
        record.observations = benchseg_text_string(&self->observations);
        benchseg_trace_pause(&self->trace, false);
        if (benchseg_collection_is_running(&self->trace) &&
            benchseg_collection_snapshot(&self->trace, &profile, true)) {
            record.profile = &profile;
        }
        benchseg_spool_send(record);
        benchseg_profile_destroy(&profile);
        benchseg_text_truncate(&self->observations, 0);
    }
    benchseg_meter_discard();
}
