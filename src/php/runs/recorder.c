#include "php/runs/recorder.h"

#include "php.h"

#include "SAPI.h"
#include "php_main.h"

#include "php/heap/garbage.h"
#include "php/host.h"
#include "php/inspection/inspection.h"
#include "php/inspection/production.h"
#include "php/operations/journal.h"
#include "php/profiling/auto_profile.h"
#include "php/profiling/frame_table.h"
#include "php/profiling/native_frames.h"
#include "php/profiling/profiler.h"
#include "php/runs/command_link.h"
#include "php/runs/dumps.h"
#include "php/runs/history.h"
#include "php/runs/instructions.h"
#include "php/runs/measurement.h"
#include "php/runs/repeats.h"
#include "php/sampling/sampler.h"
#include "php/settings.h"
#include "php/thread_state.h"
#include "php/workers/jobs.h"
#include "php/workers/termination.h"

typedef struct {
    benchseg_measurement request;
    benchseg_measurement segment;
    benchseg_auto_profile request_profile;
    benchseg_auto_profile segment_profile;
    benchseg_counters counters;
    benchseg_text
        log; /* a copy: the engine takes a virtual host's settings back before the run ends */
    int64_t code_began;     /* on the clock of instructions */
    bool is_named;          /* by benchseg_label() */
    bool profiles_segments; /* if benchseg.profile is set */
    bool is_preload;   /* OPcache's preloading is a request to the engine, but part of startup */
    bool is_fork;      /* the process was forked in the middle of this request */
    bool awaits_a_cut; /* the request has ended, and its dump is still to come */
} benchseg_recorder;

static void destroy_recorder(void *state)
{
    benchseg_recorder *recorder = state;

    benchseg_counters_close(&recorder->counters);
    benchseg_text_destroy(&recorder->log);
    benchseg_auto_profile_destroy(&recorder->request_profile);
    benchseg_auto_profile_destroy(&recorder->segment_profile);
}

BENCHSEG_THREAD_STATE(benchseg_recorder, destroy_recorder)

static void (*next_error_handler)(int type, zend_string *file, const uint32_t line,
                                  zend_string *message);
static zif_handler next_reset_peak;

static void note_ending(benchseg_ending ending)
{
    benchseg_sampler_catch_up(EG(current_execute_data));
    benchseg_auto_profile_note_ending(&this_thread()->request_profile, ending);
    benchseg_auto_profile_note_ending(&this_thread()->segment_profile, ending);
}

/* Only errors that no handler of the script took come this far. */
static void on_error(int type, zend_string *file, const uint32_t line, zend_string *message)
{
    if (type & E_FATAL_ERRORS) {
        this_thread()->request.run.failed = true;
        this_thread()->segment.run.failed = true;
        benchseg_command_link_keep_error(ZSTR_VAL(message), file ? ZSTR_VAL(file) : NULL, line);
        benchseg_own_work_abandon();
        benchseg_heap_end_by_error();
        note_ending(benchseg_ending_by_error(&(benchseg_fatal_error){type, message, file, line}));
    }
    next_error_handler(type, file, line, message);
}

static ZEND_NAMED_FUNCTION(on_reset_peak)
{
    benchseg_recorder *recorder = this_thread();

    benchseg_measurement_read_engine(&recorder->request);
    if (recorder->segment.open) {
        benchseg_measurement_read_engine(&recorder->segment);
    }
    next_reset_peak(INTERNAL_FUNCTION_PARAM_PASSTHRU);
}

/* Returns the handler that the function had, or NULL if it is disabled. */
static zif_handler replace_reset_peak(zif_handler handler)
{
    zend_internal_function *function =
        zend_hash_str_find_ptr(CG(function_table), ZEND_STRL("memory_reset_peak_usage"));
    if (!function) {
        return NULL;
    }
    zif_handler previous = function->handler;
    function->handler = handler;
    return previous;
}

void benchseg_recorder_startup(void)
{
    thread_state_startup();
    next_error_handler = zend_error_cb;
    zend_error_cb = on_error;
    next_reset_peak = replace_reset_peak(on_reset_peak);
}

void benchseg_recorder_shutdown(void)
{
    zend_error_cb = next_error_handler;
    replace_reset_peak(next_reset_peak);
    thread_state_shutdown();
}

static void finish(benchseg_measurement *measurement, bool is_named)
{
    measurement->open = false;
    benchseg_history_add(&measurement->run, is_named, benchseg_text_string(&this_thread()->log));
}

static bool dumps_segments(void)
{
    return benchseg_dumping && benchseg_settings_now()->dump_segments;
}

static const benchseg_run *end_segment(benchseg_recorder *recorder)
{
    benchseg_measurement *segment = &recorder->segment;

    if (!segment->open) {
        return NULL;
    }
    benchseg_measurement_read_clocks(segment);
    benchseg_measurement_read_engine(segment);
    benchseg_journal_close(BENCHSEG_SEGMENT);
    finish(segment, true);
    if (dumps_segments()) {
        benchseg_dump(&segment->run, NULL);
    }
    if (benchseg_collection_is_running(&recorder->segment_profile.collection)) {
        benchseg_auto_profile_end(&recorder->segment_profile);
        benchseg_auto_profile_save(&recorder->segment_profile);
    }
    return &segment->run;
}

static const benchseg_run *end_job(benchseg_recorder *recorder)
{
    const benchseg_run *run = end_segment(recorder);

    if (run && benchseg_measures_jobs) {
        benchseg_job_end();
    }
    return run;
}

void benchseg_segment_begin(const char *label, size_t length)
{
    benchseg_own_work_begin();
    benchseg_recorder *recorder = this_thread();
    benchseg_measurement *segment = &recorder->segment;

    if (!end_job(recorder) && dumps_segments()) {
        benchseg_dump(&recorder->request.run, " (part)");
    }
    benchseg_measurement_open(segment, BENCHSEG_SEGMENT, &recorder->counters);
    benchseg_label_set(&segment->run.label, label, length);
    benchseg_history_number(&segment->run);
    if (benchseg_measures_jobs) {
        benchseg_job_begin(&segment->run.label);
    } else if (benchseg_settings_now()->profile && recorder->profiles_segments) {
        segment->run.started_at_us = recorder->request.run.started_at_us; /* for the draw */
        benchseg_auto_profile_begin(&recorder->segment_profile, segment, true);
    }
    benchseg_measurement_start_engine(segment);
    benchseg_measurement_start_clocks(segment);
    benchseg_own_work_end();
}

const benchseg_run *benchseg_segment_end(int64_t http_status, bool failed)
{
    benchseg_own_work_begin();
    benchseg_recorder *recorder = this_thread();

    if (recorder->segment.open) {
        recorder->segment.run.http_status = http_status;
        recorder->segment.run.failed |= failed;
    }
    const benchseg_run *run = end_job(recorder);
    benchseg_own_work_end();
    return run;
}

static void begin_profile(benchseg_recorder *recorder)
{
    benchseg_auto_profile *profile = &recorder->request_profile;
    benchseg_order_kind order = benchseg_command_link_order().kind;

    benchseg_auto_profile_prepare_compilers();
    recorder->profiles_segments = benchseg_settings_now()->command_link_fd < 0;
    if (order != BENCHSEG_GO_UNCOUNTED) {
        benchseg_auto_profile_begin(profile, &recorder->request, order != BENCHSEG_PROFILE_JOBS);
    }
    if (order == BENCHSEG_PROFILE_REQUEST && benchseg_collection_watcher(&profile->collection)) {
        benchseg_garbage_await_end();
    }
}

static void end_profile(benchseg_auto_profile *profile)
{
    if (benchseg_measures_jobs) {
        benchseg_jobs_end_request();
    }
    if (!benchseg_collection_is_running(&profile->collection)) {
        return;
    }
    int64_t garbage_bytes =
        benchseg_command_link_is_open() ? benchseg_garbage_take_freed_bytes() : 0;

    if (garbage_bytes > 0) {
        benchseg_text_format(benchseg_auto_profile_add_member(profile),
                             "\"garbage_bytes\":%" PRId64, garbage_bytes);
    }
    benchseg_auto_profile_end(profile);
}

void benchseg_request_begin(void)
{
    benchseg_own_work_begin();
    benchseg_recorder *recorder = this_thread();
    benchseg_measurement *request = &recorder->request;

    recorder->is_preload = php_during_module_startup();
    recorder->is_fork = recorder->is_named = false;
    /* The engine leaves the last exit status standing for all later requests. It is not put back
     * afterwards: a 0 may by then be the script's own, or the host's. */
    EG(exit_status) = 0;

    if (*benchseg_settings_now()->log || recorder->log.length > 0) {
        benchseg_text_truncate(&recorder->log, 0);
        benchseg_text_add(&recorder->log, benchseg_settings_now()->log);
    }
    if (benchseg_has_native_frames) {
        benchseg_native_frames_begin_request();
    }
    benchseg_measurement_open(request, BENCHSEG_REQUEST, &recorder->counters);
    benchseg_host_label(&request->run.label);
    if (!recorder->is_preload) {
        benchseg_history_number(&request->run);
    }
    benchseg_measurement_start_engine(request);
    benchseg_measurement_start_clocks(request);
    if (benchseg_has_counter) {
        recorder->code_began = benchseg_instructions_now();
    }
    if (benchseg_settings_now()->profile && !recorder->is_preload) {
        begin_profile(recorder);
    }
    if (benchseg_can_be_terminated && !recorder->is_preload) {
        benchseg_termination_begin_request();
        if (benchseg_command_link_order().kind >= BENCHSEG_TIME_JOBS) {
            benchseg_jobs_begin_request(&recorder->request_profile);
        }
    }
    benchseg_own_work_end();
}

void benchseg_request_code_ended(void)
{
    benchseg_own_work_begin();
    benchseg_recorder *recorder = this_thread();

    end_segment(recorder);
    benchseg_measurement_read_engine(&recorder->request);
    if (benchseg_has_counter) {
        benchseg_command_link_keep_code(benchseg_instructions_now() - recorder->code_began);
    }
    if (benchseg_is_inspecting) {
        benchseg_observe_production(recorder->request.run.started_at_us);
    }
    recorder->profiles_segments = false;
    end_profile(&recorder->request_profile);
    benchseg_collection_stop(benchseg_profiler_collection());
    benchseg_repeats_request_ending(benchseg_command_link_counts_this_turn());
    if (benchseg_counting.allocations) {
        benchseg_allocations_stop(); /* or the engine would free each value, and not its heap */
    }
    benchseg_own_work_end();
}

/* A session handler may have sent queries since the last reading. */
static void end_counts(benchseg_measurement *request)
{
    benchseg_counts_read(&request->start_counts, &request->run);
    benchseg_command_link_keep_operations(benchseg_journal_of(BENCHSEG_REQUEST));
    benchseg_journal_close(BENCHSEG_REQUEST);
}

static void end_request(benchseg_recorder *recorder, bool is_whole)
{
    benchseg_measurement *request = &recorder->request;

    benchseg_measurement_read_clocks(request);
    end_segment(recorder); /* a session handler runs code after RSHUTDOWN */
    if (benchseg_counts_anything()) {
        end_counts(request);
    }
    request->run.http_status = is_whole ? benchseg_host_http_status() : BENCHSEG_ABSENT;
    request->run.exit_code = is_whole ? EG(exit_status) : BENCHSEG_ABSENT;
    if (recorder->is_preload) {
        request->open = false;
        return;
    }
    benchseg_measurement_cut();
    finish(request, recorder->is_named);
    recorder->awaits_a_cut = true;
}

void benchseg_request_end(void)
{
    benchseg_own_work_begin();
    if (this_thread()->request.open) {
        end_request(this_thread(), true);
    }
    benchseg_own_work_end();
}

/* The run comes before its profile, which is the likelier to go wrong in a signal handler. */
void benchseg_request_abort(bool was_killed, bool can_run_code)
{
    benchseg_recorder *recorder = this_thread();

    if (recorder->request.open) {
        note_ending((benchseg_ending){.cause = was_killed ? BENCHSEG_ENDED_BY_TERMINATION
                                                          : BENCHSEG_ENDED_BY_COMMAND});
        if (can_run_code) {
            benchseg_garbage_end_script();
        }
        benchseg_heap_end_script();
        recorder->request.run.failed |= was_killed;
        recorder->segment.run.failed |= was_killed;
        recorder->segment.open &= was_killed; /* half a job is no measurement */
        benchseg_measurement_read_engine(&recorder->request);
        end_request(recorder, false);
        end_profile(&recorder->request_profile);
    }
    benchseg_auto_profile_save(&recorder->request_profile);
    benchseg_command_link_finish();
}

const benchseg_run *benchseg_request_cut(void)
{
    benchseg_recorder *recorder = this_thread();

    if (!recorder->awaits_a_cut) {
        return NULL;
    }
    recorder->awaits_a_cut = false;
    benchseg_auto_profile_save(&recorder->request_profile);
    if (benchseg_has_native_frames && recorder->is_fork) {
        benchseg_frame_table_update_map();
    }
    if (recorder->is_fork) {
        /* Unless the name of Callgrind's file has "%p", a dump would replace the parent's. */
        benchseg_command_link_end_child((int)recorder->request.run.exit_code);
        return NULL;
    }
    return &recorder->request.run;
}

const benchseg_run *benchseg_request_ended(void)
{
    benchseg_recorder *recorder = this_thread();

    return recorder->is_preload || recorder->is_fork ? NULL : &recorder->request.run;
}

const benchseg_run *benchseg_request_current(void)
{
    benchseg_measurement *request = &this_thread()->request;

    benchseg_measurement_read_clocks(request);
    benchseg_measurement_read_engine(request);
    request->run.http_status = benchseg_host_http_status();
    return &request->run;
}

void benchseg_request_label(const char *label, size_t length)
{
    benchseg_label_set(&this_thread()->request.run.label, label, length);
    this_thread()->is_named = true;
}

const benchseg_counters *benchseg_recorder_counters(void)
{
    return &this_thread()->counters;
}

bool benchseg_recorder_is_profiling(void)
{
    return benchseg_collection_is_running(&this_thread()->request_profile.collection) ||
           benchseg_collection_is_running(&this_thread()->segment_profile.collection);
}

static void start_again(benchseg_measurement *measurement)
{
    if (measurement->open) {
        benchseg_history_number(&measurement->run);
        benchseg_measurement_start_engine(measurement);
        benchseg_measurement_start_clocks(measurement);
    }
}

void benchseg_recorder_after_fork(void)
{
    benchseg_recorder *recorder = this_thread();

    recorder->is_fork = recorder->request.open;
    benchseg_counters_close(&recorder->counters);
    benchseg_measurement_cut();
    start_again(&recorder->request);
    start_again(&recorder->segment);
    benchseg_auto_profile_after_fork(&recorder->request_profile);
    benchseg_auto_profile_after_fork(&recorder->segment_profile);
}
