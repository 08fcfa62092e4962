#include "php/runs/counts.h"

#include "zend_observer.h"

#include "php/builtins.h"
#include "php/generators.h"
#include "php/inspection/inspection.h"
#include "php/inspection/regex_limits.h"
#include "php/operations/fetches.h"
#include "php/operations/hooks.h"
#include "php/operations/journal.h"
#include "php/operations/pdo_statements.h"
#include "php/operations/waits.h"
#include "php/recording/spool.h"
#include "php/runs/instructions.h"
#include "php/thread_state.h"
#include "php/warning.h"
#include "php/xdebug.h"

typedef struct {
    int64_t function_calls;
} call_count;

BENCHSEG_THREAD_STATE(call_count, NULL)

benchseg_count_setting benchseg_counting;
const char *benchseg_counts_trouble;

static const zend_module_entry *own_module;
static zend_result (*next_post_startup)(void);

static void on_call(zend_execute_data *call)
{
    this_thread()->function_calls++;
}

static void on_generator_entry(zend_execute_data *call)
{
    this_thread()->function_calls += !benchseg_is_resumption(call);
}

/* The same calls as a trace has. */
static zend_observer_fcall_handlers choose_handlers(zend_execute_data *call)
{
    const zend_function *function = call->func;
    bool is_own = function->type == ZEND_INTERNAL_FUNCTION &&
                  function->internal_function.module == own_module;
    zend_observer_fcall_begin_handler count =
        function->common.fn_flags & ZEND_ACC_GENERATOR ? on_generator_entry : on_call;

    return (zend_observer_fcall_handlers){function->common.function_name && !is_own ? count : NULL,
                                          NULL};
}

/* OPcache calls this before it preloads, whose classes copy the methods that they inherit. */
static zend_result on_post_startup(void)
{
    if (benchseg_counting.io) {
        benchseg_operation_hooks_install();
        benchseg_wait_hooks_install();
    }
    if (benchseg_is_inspecting || benchseg_is_recording) {
        benchseg_regex_limits_install();
    }
    return next_post_startup ? next_post_startup() : SUCCESS;
}

void benchseg_counts_startup(bool loaded_by_dl)
{
    thread_state_startup();
    benchseg_journal_startup();
    benchseg_fetches_startup();
    benchseg_pdo_statements_startup();
    benchseg_allocations_startup(loaded_by_dl);
    benchseg_counting = benchseg_settings_now()->count;
    if (benchseg_counting.instructions && !loaded_by_dl) {
        benchseg_instructions_find_counter();
    }
    if (!benchseg_counts_anything()) {
        return;
    }
    benchseg_counts_trouble =
        loaded_by_dl ? "benchseg was loaded by dl(); load it in php.ini or with -d extension"
        : !benchseg_builtins_startup()
            ? "other extensions have taken all the room that PHP has for them; unload one"
            : NULL;
    if (benchseg_counts_trouble) {
        benchseg_warn("ignoring benchseg.count: %s", benchseg_counts_trouble);
        benchseg_counting = (benchseg_count_setting){0};
        return;
    }
    if (benchseg_counting.calls) {
        own_module = EG(current_module);
        zend_observer_fcall_register(choose_handlers);
    }
    next_post_startup = zend_post_startup_cb;
    zend_post_startup_cb = on_post_startup;
}

void benchseg_counts_shutdown(void)
{
    benchseg_builtins_shutdown();
    benchseg_allocations_shutdown();
    benchseg_pdo_statements_shutdown();
    benchseg_fetches_shutdown();
    benchseg_journal_shutdown();
    thread_state_shutdown();
}

int64_t benchseg_calls_so_far(void)
{
    return this_thread()->function_calls;
}

void benchseg_counts_start(benchseg_counts *start, const benchseg_run *run)
{
    if (benchseg_counting.io) {
        benchseg_journal_open(run->kind);
    }
    if (benchseg_counting.allocations && run->kind == BENCHSEG_REQUEST) {
        benchseg_warn_of_xdebug();
        benchseg_allocations_start();
    }
    *start = (benchseg_counts){benchseg_allocations_so_far(), this_thread()->function_calls,
                               zend_hash_num_elements(&EG(included_files))};
}

void benchseg_counts_read(const benchseg_counts *start, benchseg_run *run)
{
    benchseg_allocations allocations = benchseg_allocations_so_far();
    int64_t *metrics = run->metrics;

    if (benchseg_counting.io) {
        benchseg_operations_total(benchseg_journal_of(run->kind), run);
    }
    if (benchseg_allocations_are_counted()) {
        metrics[BENCHSEG_ALLOCATIONS] = allocations.count - start->allocations.count;
        metrics[BENCHSEG_ALLOCATED_BYTES] = allocations.bytes - start->allocations.bytes;
    }
    if (benchseg_counting.calls) {
        metrics[BENCHSEG_FUNCTION_CALLS] = this_thread()->function_calls - start->function_calls;
    }
    if (benchseg_counting.calls && EG(active)) {
        metrics[BENCHSEG_INCLUDED_FILES] =
            zend_hash_num_elements(&EG(included_files)) - start->included_files;
    }
}
