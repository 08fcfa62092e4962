#include "php/profiling/trace.h"

#include "zend_fibers.h"
#include "zend_observer.h"

#include "php/profiling/deferred_hooks.h"
#include "php/profiling/trace_generators.h"
#include "php/thread_state.h"

#define BRIEF_TICKS (5 * BENCHSEG_TICKS_PER_US)

enum {
    CALIBRATION_BATCHES = 5,
    CALLS_IN_A_BATCH = 12,
};

typedef enum {
    BENCHSEG_TRACE_OFF,
    BENCHSEG_TRACE_QUICK, /* only the first trace runs, on wall time from the cycle counter */
    BENCHSEG_TRACE_GENERAL,
} benchseg_trace_mode;

typedef struct {
    benchseg_trace_mode mode;
    bool has_paused_trace;
    benchseg_trace traces[BENCHSEG_MAX_COLLECTIONS];
    benchseg_deferred_hooks deferred_hooks;
} thread_traces;

static void destroy_traces(void *state)
{
    for (size_t i = 0; i < BENCHSEG_MAX_COLLECTIONS; i++) {
        benchseg_tracer_destroy(&((thread_traces *)state)->traces[i].tracer);
    }
    benchseg_hooks_destroy(&((thread_traces *)state)->deferred_hooks);
}

BENCHSEG_THREAD_STATE(thread_traces, destroy_traces)

bool benchseg_has_call_hooks;

static benchseg_cache_slot tag_slots[BENCHSEG_MAX_COLLECTIONS]; /* one for each trace */
static const zend_module_entry *own_module;
static bool traces_includes;

static inline benchseg_trace *first_trace(void)
{
    return &this_thread()->traces[0];
}

/* The head of the list of running traces. */
static inline benchseg_trace *running_traces(void)
{
    return first_trace()->is_running ? first_trace() : first_trace()->next;
}

static inline void enter(benchseg_trace *trace, benchseg_tag tag, const void *key)
{
    benchseg_trace_node *node = benchseg_tracer_quick_child(&trace->tracer, tag);

    node = node ? node : benchseg_tracer_child(&trace->tracer, tag);
    if (node) {
        benchseg_tracer_enter(&trace->tracer, node, key, benchseg_trace_readings(trace));
    }
}

static inline void enter_tagged(benchseg_trace *trace, zend_execute_data *call, benchseg_tag *tag)
{
    if (UNEXPECTED(*tag < trace->tracer.untraced_tag)) {
        *tag = benchseg_tag_of_function(trace, call->func);
    }
    enter(trace, *tag, call);
}

/* `tag` is the first trace's. */
static zend_never_inline void enter_function(zend_execute_data *call, benchseg_tag *tag)
{
    benchseg_trace *trace = first_trace();

    benchseg_own_work_begin();
    if (EXPECTED(trace->is_running)) {
        enter_tagged(trace, call, tag);
    }
    while (UNEXPECTED(trace->next)) {
        trace = trace->next;
        enter_tagged(trace, call, (benchseg_tag *)benchseg_cache_slot_of(trace->tag_slot, call));
    }
    benchseg_own_work_end();
}

static inline void leave_in(benchseg_trace *trace, const void *key)
{
    benchseg_tracer *tracer = &trace->tracer;

    if (tracer->stack->top->key == (uintptr_t)key) {
        benchseg_tracer_leave(tracer, benchseg_trace_readings(trace));
    } else if (tracer->open_sections > 0) {
        benchseg_tracer_leave_sections(tracer, key, benchseg_trace_readings(trace));
    }
}

static zend_never_inline void leave(const void *key)
{
    benchseg_own_work_begin();
    for (benchseg_trace *trace = running_traces(); trace; trace = trace->next) {
        leave_in(trace, key);
    }
    benchseg_own_work_end();
}

/* The hot path is this and on_return(). Their common cases call nothing, and so save no register.
 */
static zend_always_inline void on_call(zend_execute_data *call, uint8_t function_type)
{
    benchseg_trace_mode mode = this_thread()->mode;
    benchseg_tracer *tracer = &first_trace()->tracer;
    benchseg_tag *tag =
        (benchseg_tag *)benchseg_cache_slot_of_type(tag_slots[0], call, function_type);
    benchseg_trace_node *node =
        EXPECTED(mode == BENCHSEG_TRACE_QUICK) ? benchseg_tracer_quick_child(tracer, *tag) : NULL;

    if (EXPECTED(node)) {
        benchseg_tracer_enter(tracer, node, call, benchseg_ticks(true));
    } else if (mode != BENCHSEG_TRACE_OFF) {
        enter_function(call, tag);
    }
}

static void on_user_call(zend_execute_data *call)
{
    on_call(call, ZEND_USER_FUNCTION);
}

static void on_builtin_call(zend_execute_data *call)
{
    on_call(call, ZEND_INTERNAL_FUNCTION);
}

static void on_return(zend_execute_data *call, zval *result)
{
    benchseg_trace_mode mode = this_thread()->mode;
    benchseg_tracer *tracer = &first_trace()->tracer;

    if (EXPECTED(mode == BENCHSEG_TRACE_QUICK && tracer->stack->top->key == (uintptr_t)call)) {
        benchseg_tracer_leave(tracer, benchseg_ticks(true));
    } else if (mode != BENCHSEG_TRACE_OFF) {
        leave(call);
    }
}

static void on_generator_entry(zend_execute_data *call)
{
    benchseg_own_work_begin();
    for (benchseg_trace *trace = running_traces(); trace; trace = trace->next) {
        if (trace->options.is_for_xhprof) { /* which counts every entry as a call */
            enter_tagged(trace, call,
                         (benchseg_tag *)benchseg_cache_slot_of(trace->tag_slot, call));
        } else {
            benchseg_trace_enter_generator(trace, call);
        }
    }
    benchseg_own_work_end();
}

static void on_generator_exit(zend_execute_data *call, zval *result)
{
    benchseg_own_work_begin();
    for (benchseg_trace *trace = running_traces(); trace; trace = trace->next) {
        benchseg_trace_leave_generator(trace, call);
    }
    benchseg_own_work_end();
}

static zend_observer_fcall_handlers handlers_for(const zend_function *function)
{
    if (function->common.fn_flags & ZEND_ACC_GENERATOR) {
        return (zend_observer_fcall_handlers){on_generator_entry, on_generator_exit};
    }
    return (zend_observer_fcall_handlers){
        function->type == ZEND_INTERNAL_FUNCTION ? on_builtin_call : on_user_call, on_return};
}

static zend_observer_fcall_handlers choose_handlers(zend_execute_data *call)
{
    const zend_function *function = call->func;
    bool is_own = function->type == ZEND_INTERNAL_FUNCTION &&
                  function->internal_function.module == own_module;
    bool is_frame =
        function->common.function_name || (traces_includes && benchseg_is_include(call));

    if (!is_frame || is_own ||
        (this_thread()->mode == BENCHSEG_TRACE_OFF && !this_thread()->has_paused_trace &&
         benchseg_hooks_defer(&this_thread()->deferred_hooks, function))) {
        return (zend_observer_fcall_handlers){NULL, NULL};
    }
    return handlers_for(function);
}

static zend_ulong key_of(const zend_fiber_context *context)
{
    return (zend_ulong)((uintptr_t)context / sizeof(void *));
}

/* A fiber that resumes another goes on waiting for it, as for any call. */
static bool is_suspending(zend_fiber_context *context)
{
    if (context->kind == zend_ce_fiber) {
        return zend_fiber_from_context(context)->caller == NULL;
    }
    return context != EG(main_fiber_context);
}

static void switch_stack(benchseg_trace *trace, zend_fiber_context *from, zend_fiber_context *to)
{
    benchseg_trace_stack *stack = zend_hash_index_find_ptr(&trace->stacks, key_of(to));
    if (!stack) {
        stack = benchseg_tracer_add_stack(&trace->tracer, to->status == ZEND_FIBER_STATUS_INIT);
        if (!stack) {
            return; /* its calls then go on the stack of the one that it came from */
        }
        zend_hash_index_add_new_ptr(&trace->stacks, key_of(to), stack);
    }
    benchseg_tracer_switch(&trace->tracer, stack, is_suspending(from),
                           benchseg_trace_readings(trace));
}

static void on_fiber_switch(zend_fiber_context *from, zend_fiber_context *to)
{
    benchseg_own_work_begin();
    for (benchseg_trace *trace = running_traces(); trace; trace = trace->next) {
        switch_stack(trace, from, to);
    }
    benchseg_own_work_end();
}

static void on_fiber_destroy(zend_fiber_context *context)
{
    for (benchseg_trace *trace = running_traces(); trace; trace = trace->next) {
        benchseg_trace_stack *stack = zend_hash_index_find_ptr(&trace->stacks, key_of(context));
        zend_hash_index_del(&trace->stacks, key_of(context));
        if (stack && stack != trace->tracer.stack) {
            benchseg_tracer_remove_stack(&trace->tracer, stack);
        }
    }
}

void benchseg_trace_startup(bool installs_hooks, bool includes_are_frames)
{
    thread_state_startup();
    benchseg_has_call_hooks = installs_hooks;
    if (!installs_hooks) {
        return;
    }
    traces_includes = includes_are_frames;
    own_module = EG(current_module);
    for (size_t i = 0; i < BENCHSEG_MAX_COLLECTIONS; i++) {
        tag_slots[i] = benchseg_cache_slot_reserve("benchseg");
    }
    zend_observer_fcall_register(choose_handlers);
    zend_observer_fiber_switch_register(on_fiber_switch);
    zend_observer_fiber_destroy_register(on_fiber_destroy);
}

void benchseg_trace_end_request(void)
{
    benchseg_hooks_forget(&this_thread()->deferred_hooks);
}

void benchseg_trace_shutdown(void)
{
    thread_state_shutdown();
}

/* After a trace has started or stopped. */
static void link_traces(void)
{
    benchseg_trace *first = first_trace();
    benchseg_trace *running = NULL;

    this_thread()->has_paused_trace = false;
    for (size_t i = BENCHSEG_MAX_COLLECTIONS; i-- > 0;) {
        this_thread()->has_paused_trace |= first[i].is_paused;
        first[i].next = running;
        running = first[i].is_running ? &first[i] : running;
    }
    bool is_quick = first->is_running && first->uses_cycle_counter && !first->tracer.details &&
                    !first->options.timeline && !first->next;
    this_thread()->mode = !running   ? BENCHSEG_TRACE_OFF
                          : is_quick ? BENCHSEG_TRACE_QUICK
                                     : BENCHSEG_TRACE_GENERAL;
}

static benchseg_trace *unused_trace(void)
{
    for (size_t i = 0; i < BENCHSEG_MAX_COLLECTIONS; i++) {
        if (!first_trace()[i].is_running && !first_trace()[i].is_paused) {
            return &first_trace()[i];
        }
    }
    return NULL;
}

static uint32_t running_node(void *tracer)
{
    return benchseg_tracer_running_node(tracer);
}

/* Returns why it cannot start, or NULL. */
static const char *start_tracer(benchseg_trace *trace, const benchseg_collector_options *options)
{
    bool watches_heap = options->flags & BENCHSEG_FLAG_ALLOCATIONS;
    /* XHProf's array and a timeline have room only for times. */
    bool counts_instructions =
        benchseg_has_counter && !options->is_for_xhprof && !options->timeline;
    benchseg_tracer_options wanted = {
        .max_nodes = BENCHSEG_MAX_NODES,
        .brief_ticks = BRIEF_TICKS,
        .ticks_are_instructions = counts_instructions,
        .has_cpu = options->flags & BENCHSEG_FLAG_CPU && !counts_instructions,
        .has_memory = options->flags & BENCHSEG_FLAG_MEMORY && benchseg_heap_is_phps_own(),
        .has_allocations = benchseg_allocations_are_counted() && !watches_heap,
        .holdings = watches_heap ? &trace->watcher.holdings : NULL,
    };
    benchseg_heap_watch watch = {BENCHSEG_EVERY_ALLOCATION, running_node, &trace->tracer,
                                 .ends_with_script = options->ends_with_script};

    if (options->filter.include.out_of_memory || options->filter.exclude.out_of_memory ||
        !benchseg_tracer_start(&trace->tracer, wanted, 0)) {
        return "out of memory";
    }
    const char *trouble =
        watches_heap ? benchseg_heap_start_watching(&trace->watcher, watch) : NULL;
    if (trouble) {
        benchseg_tracer_stop(&trace->tracer);
    }
    return trouble;
}

/* What the end or the start of a call takes here and now, by the quickest of a few batches. The
 * engine's part of it, and cache misses, cannot be measured so, and stay in the profile. */
static uint64_t measure_event_ticks(benchseg_trace *trace)
{
    benchseg_tracer *tracer = &trace->tracer;
    uint64_t least = UINT64_MAX;

    for (int batch = 0; batch < CALIBRATION_BATCHES; batch++) {
        uint64_t before = benchseg_ticks(trace->uses_cycle_counter);

        for (int call = 0; call < CALLS_IN_A_BATCH; call++) {
            benchseg_tracer_enter(tracer, tracer->nodes, trace, benchseg_trace_readings(trace));
            benchseg_tracer_leave(tracer, benchseg_trace_readings(trace));
        }
        least = MIN(least, tracer->last_ticks - before);
    }
    benchseg_call_log_destroy(&trace->call_log);
    return least / CALLS_IN_A_BATCH / 2;
}

static void *start(const benchseg_collector_options *options, const char **trouble)
{
    benchseg_trace *trace = unused_trace();
    benchseg_filter filter = options->filter;

    *trouble = !benchseg_has_call_hooks ? BENCHSEG_WHY_NO_TRACING
               : !trace                 ? BENCHSEG_TOO_MANY_COLLECTIONS
                                        : start_tracer(trace, options);
    if (*trouble) {
        benchseg_filter_destroy(&filter);
        return NULL;
    }
    benchseg_tracer *tracer = &trace->tracer;
    trace->tag_slot = tag_slots[trace - first_trace()];
    trace->options = *options;
    trace->section_names = BENCHSEG_QUOTA_OF_SECTIONS;
    trace->operation_names = BENCHSEG_QUOTA_OF_OPERATIONS;
    zend_hash_init(&trace->stacks, 0, NULL, NULL, true);
    zend_hash_index_add_new_ptr(&trace->stacks, key_of(EG(current_fiber_context)), tracer->stack);
    trace->uses_cycle_counter =
        !tracer->options.ticks_are_instructions && benchseg_cycle_counter_is_stable();
    trace->is_running = true;
    link_traces();
    benchseg_hooks_install(&this_thread()->deferred_hooks, handlers_for);
    tracer->event_ticks = options->is_for_xhprof || tracer->options.ticks_are_instructions
                              ? 0
                              : measure_event_ticks(trace);

    /* The clocks start last, so that the profile holds none of this. */
    trace->gauges = benchseg_gauges_now();
    trace->started_ns = benchseg_monotonic_ns();
    benchseg_tracer_rewind(tracer, benchseg_trace_clock(trace));
    return trace;
}

static benchseg_heap_watcher *watcher(void *state)
{
    benchseg_trace *trace = state;

    return trace->tracer.options.holdings ? &trace->watcher : NULL;
}

static bool snapshot(void *state, benchseg_profile *profile, bool is_last)
{
    benchseg_trace *trace = state;
    int64_t wall_ns = benchseg_monotonic_ns() - trace->started_ns;
    uint64_t now = benchseg_trace_readings(trace);
    benchseg_timeline *timeline = is_last ? trace->options.timeline : NULL;

    if (timeline &&
        !benchseg_call_log_finish(&trace->call_log, &trace->tracer, timeline, now, wall_ns)) {
        return false;
    }
    return benchseg_tracer_profile(&trace->tracer, profile, now, wall_ns, is_last) &&
           (!watcher(trace) || benchseg_heap_watcher_add_rest(&trace->watcher, profile));
}

static void stop(void *state)
{
    benchseg_trace *trace = state;

    trace->is_running = trace->is_paused = false;
    link_traces();
    benchseg_heap_stop_watching(&trace->watcher);
    benchseg_tracer_stop(&trace->tracer);
    benchseg_call_log_destroy(&trace->call_log);
    benchseg_filter_destroy(&trace->options.filter);
    benchseg_text_destroy(&trace->name);
    zend_hash_destroy(&trace->stacks);
}

static void *after_fork(void *state, bool drops_parents_data)
{
    benchseg_trace *trace = state;

    if (!drops_parents_data) {
        trace->gauges.idle_ns = benchseg_idle_ns(); /* a child's CPU clock starts again */
        return trace;
    }
    benchseg_collector_options options = trace->options;
    const char *trouble;

    trace->options.filter = (benchseg_filter){0};
    stop(trace);
    return start(&options, &trouble);
}

static void branch(void *state, const benchseg_text *name)
{
    benchseg_trace *trace = state;
    benchseg_tracer *tracer = &trace->tracer;
    uint32_t function = benchseg_intern_name(&tracer->functions, name, NULL);

    benchseg_tracer_branch(tracer, benchseg_tracer_tag(tracer, function),
                           benchseg_trace_readings(trace));
}

const benchseg_collector benchseg_trace_collector = {start,      snapshot, stop,
                                                     after_fork, branch,   watcher};

bool benchseg_trace_stop_with_edges(benchseg_collection *collection, benchseg_edges *edges,
                                    benchseg_profile *names)
{
    benchseg_trace *trace = collection->state;

    benchseg_own_work_begin();
    int64_t wall_ns = benchseg_monotonic_ns() - trace->started_ns;
    bool is_whole = benchseg_tracer_edges(&trace->tracer, edges, names,
                                          benchseg_trace_readings(trace), wall_ns);

    benchseg_collection_stop(collection);
    benchseg_own_work_end();
    return is_whole;
}

void benchseg_trace_pause(const benchseg_collection *collection, bool is_paused)
{
    benchseg_trace *trace = collection->state;

    if (!trace || trace->is_paused == is_paused) {
        return;
    }
    if (is_paused) {
        benchseg_tracer_advance(&trace->tracer, benchseg_trace_readings(trace));
    } else {
        trace->gauges.allocations = benchseg_allocations_so_far();
        benchseg_tracer_resume(&trace->tracer, benchseg_trace_clock(trace));
    }
    trace->is_paused = is_paused;
    trace->is_running = !is_paused;
    link_traces();
}

void benchseg_trace_begin_section(const zend_string *name, benchseg_section_handles *handles)
{
    for (benchseg_trace *trace = running_traces(); trace; trace = trace->next) {
        benchseg_section **handle = &handles->in_trace[trace - first_trace()];

        benchseg_name_section(&trace->name, name);
        benchseg_tag tag = benchseg_tag_within(trace, &trace->section_names);
        benchseg_tracer_begin_section(&trace->tracer, tag, handle, benchseg_trace_readings(trace));
    }
}

void benchseg_trace_end_section(benchseg_section_handles *handles)
{
    for (size_t i = BENCHSEG_MAX_COLLECTIONS; i-- > 0;) {
        benchseg_trace *trace = &first_trace()[i];
        if (handles->in_trace[i]) {
            benchseg_tracer_end_section(&trace->tracer, handles->in_trace[i],
                                        benchseg_trace_readings(trace));
        }
    }
}

void benchseg_trace_begin_operation(benchseg_operation_kind kind, const char *text, const void *key)
{
    for (benchseg_trace *trace = running_traces(); trace; trace = trace->next) {
        benchseg_name_operation(&trace->name, kind, text);
        enter(trace, benchseg_tag_within(trace, &trace->operation_names), key);
        if (trace->options.timeline) {
            benchseg_call_log_favor(&trace->call_log, &trace->tracer);
        }
    }
}

void benchseg_trace_begin_engine_work(const benchseg_engine_work *work)
{
    for (benchseg_trace *trace = running_traces(); trace; trace = trace->next) {
        if (work->kind == BENCHSEG_COMPILING_FILE || !trace->options.is_for_xhprof) {
            benchseg_text_truncate(&trace->name, 0);
            benchseg_text_append(&trace->name, work->name.bytes, work->name.length);
            enter(trace, benchseg_tag_of_name(trace, NULL), work);
        }
    }
}

void benchseg_trace_end_frame(const void *key)
{
    leave(key);
}
