#include "php/profiling/sampler.h"

#include "core/runs/run.h"
#include "core/util/array.h"
#include "php/thread_state.h"
#include "php/warning.h"
#include "platform/system.h"

enum {
    USUAL_PERIOD_NS = 1000000,
    LEAST_PERIOD_NS = 10000,
    /* Of a deeper stack, this many outer and inner frames are kept, with "(truncated)" between. */
    KEPT_AT_EACH_END = 512,
    KEPT_FRAMES = 2 * KEPT_AT_EACH_END,
};

/* Named functions, innermost first. The outer half is a ring, which ends up with the outermost. */
typedef struct {
    const zend_function *functions[KEPT_FRAMES];
    size_t depth;
} stack_copy;

typedef struct {
    benchseg_sampler samplers[BENCHSEG_MAX_COLLECTIONS];
} thread_samplers;

BENCHSEG_THREAD_STATE(thread_samplers, NULL)

static void (*next_interrupt_function)(zend_execute_data *frame);

bool benchseg_sampling_parse(benchseg_sampling *sampling, const char *name, size_t length)
{
    bool is_wall = zend_binary_strcasecmp(name, length, ZEND_STRL("wall")) == 0;

    *sampling =
        (benchseg_sampling){.source = is_wall ? BENCHSEG_ON_WALL_TIME : BENCHSEG_ON_CPU_TIME,
                            .period = USUAL_PERIOD_NS};
    if (is_wall || zend_binary_strcasecmp(name, length, ZEND_STRL("cpu")) == 0) {
        return true;
    }
    bool is_event = benchseg_event_parse(&sampling->event, name, length);
    sampling->source = BENCHSEG_ON_EVENT;
    sampling->period = sampling->event.usual_period;
    return is_event;
}

benchseg_text benchseg_sampling_choices(void)
{
    benchseg_text choices = {0};
    benchseg_text_add(&choices, "one of wall, cpu, ");
    benchseg_event_choices(&choices);
    return choices;
}

int64_t benchseg_sampling_least_period(const benchseg_sampling *sampling)
{
    return sampling->source != BENCHSEG_ON_EVENT || strstr(sampling->event.name, "-clock")
               ? LEAST_PERIOD_NS
               : 1;
}

static size_t place_of(size_t depth)
{
    return depth < KEPT_FRAMES ? depth : KEPT_AT_EACH_END + depth % KEPT_AT_EACH_END;
}

static void push(stack_copy *stack, const zend_function *function)
{
    stack->functions[place_of(stack->depth++)] = function;
}

static bool has_name(const zend_function *function)
{
    return function && function->common.function_name;
}

static uint32_t node_of(benchseg_sampler *sampler, benchseg_moment moment)
{
    benchseg_profile *profile = &sampler->profile;
    const zend_function *named = NULL;
    uint32_t function = BENCHSEG_NONE;
    uint32_t node = 0;
    stack_copy stack;

    if (sampler->out_of_memory) {
        return BENCHSEG_NONE;
    }
    stack.depth = 0;
    for (size_t i = moment.returned_count; i-- > 0;) {
        if (has_name(moment.returned[i])) {
            push(&stack, moment.returned[i]);
        }
    }
    for (const zend_execute_data *frame = moment.frame; frame; frame = frame->prev_execute_data) {
        if (has_name(frame->func) || (sampler->has_includes && benchseg_is_include(frame))) {
            push(&stack, frame->func);
        }
    }
    for (size_t depth = stack.depth; depth-- > 0;) {
        if (depth >= KEPT_AT_EACH_END && stack.depth - depth > KEPT_AT_EACH_END) {
            node = benchseg_profile_child(
                profile, node,
                benchseg_functions_named(&profile->functions, ZEND_STRL(BENCHSEG_TRUNCATED_NAME)));
            depth = KEPT_AT_EACH_END - 1;
        }
        if (stack.functions[place_of(depth)] != named) {
            named = stack.functions[place_of(depth)];
            benchseg_name_function(&sampler->name, named);
            function = benchseg_intern_name(&profile->functions, &sampler->name, named);
        }
        node = benchseg_profile_child(profile, node, function);
    }
    return node;
}

static bool add_to_timeline(benchseg_sampler *sampler, benchseg_sample sample)
{
    benchseg_sample *timeline = benchseg_array_reserve(sampler->timeline, &sampler->sample_capacity,
                                                       sampler->sample_count + 1, sizeof *timeline);
    if (timeline) {
        sampler->timeline = timeline;
        timeline[sampler->sample_count++] = sample;
    }
    return timeline != NULL;
}

static void record(benchseg_sampler *sampler, uint32_t node, int64_t ticks)
{
    if (node == BENCHSEG_NONE ||
        (sampler->keeps_timeline && !add_to_timeline(sampler, (benchseg_sample){node, ticks}))) {
        sampler->out_of_memory = true;
        return;
    }
    *benchseg_costs_row(&sampler->profile.self, node) += ticks * sampler->orders.period;
}

/* One snapshot stands for all the ticks of a long built-in. The first may fall just before the call
 * and the last just after it, so the second is kept. */
static void on_tick(void *context)
{
    benchseg_sampler *sampler = context;

    /* A deep stack can take longer to record than a period lasts, and the script would never get
     * on. This tick counts with the next. */
    if (sampler->is_answering) {
        return;
    }
    if (sampler->unanswered_ticks++ < 2) {
        benchseg_tick_snapshot_take(&sampler->snapshot);
    }
    zend_atomic_bool_store_ex(sampler->interrupt, true);
}

static const char *start_ticker(benchseg_sampler *sampler)
{
    const char *trouble = NULL;

    sampler->ticker = benchseg_ticker_start(&sampler->orders, &trouble);
    return trouble;
}

static void replace_inherited_ticker(benchseg_sampler *sampler)
{
    benchseg_ticker_stop(sampler->ticker, true);
    sampler->was_forked = false;
    const char *trouble = start_ticker(sampler);
    if (trouble) {
        benchseg_warn("the sampler cannot restart in this forked process, so its profile has no "
                      "samples from after the fork: %s",
                      trouble);
    }
}

static void answer(benchseg_sampler *sampler, const zend_execute_data *frame)
{
    if (sampler->was_forked) {
        replace_inherited_ticker(sampler);
    }
    int64_t ticks = sampler->ticker ? benchseg_ticker_take(sampler->ticker, false) : 0;
    if (ticks > 0) {
        sampler->is_answering = true;
        record(sampler, node_of(sampler, benchseg_tick_snapshot_resolve(&sampler->snapshot, frame)),
               ticks);
        sampler->is_answering = false;
    }
    sampler->unanswered_ticks = 0;
}

static void on_interrupt(zend_execute_data *frame)
{
    for (size_t i = 0; i < BENCHSEG_MAX_COLLECTIONS; i++) {
        answer(&this_thread()->samplers[i], frame);
    }
    if (next_interrupt_function) {
        next_interrupt_function(frame);
    }
}

void benchseg_sampler_begin_operation(const zend_execute_data *builtin)
{
    for (size_t i = 0; i < BENCHSEG_MAX_COLLECTIONS; i++) {
        if (this_thread()->samplers[i].is_running) {
            answer(&this_thread()->samplers[i], builtin);
        }
    }
}

void benchseg_sampler_end_operation(const zend_execute_data *builtin, benchseg_operation_kind kind,
                                    const char *text)
{
    for (size_t i = 0; i < BENCHSEG_MAX_COLLECTIONS; i++) {
        benchseg_sampler *sampler = &this_thread()->samplers[i];
        benchseg_profile *profile = &sampler->profile;
        int64_t ticks = sampler->ticker ? benchseg_ticker_take(sampler->ticker, false) : 0;

        if (ticks > 0) {
            uint32_t parent = node_of(sampler, (benchseg_moment){.frame = builtin});

            benchseg_name_operation(&sampler->name, kind, text);
            uint32_t function = benchseg_intern_within(&sampler->operation_names,
                                                       &profile->functions, &sampler->name);
            record(sampler, benchseg_profile_child(profile, parent, function), ticks);
            sampler->unanswered_ticks = 0;
        }
    }
}

void benchseg_sampler_startup(void)
{
    thread_state_startup();
    next_interrupt_function = zend_interrupt_function;
    zend_interrupt_function = on_interrupt;
}

void benchseg_sampler_shutdown(void)
{
    zend_interrupt_function = next_interrupt_function;
    thread_state_shutdown();
}

static benchseg_sampler *unused_sampler(void)
{
    for (size_t i = 0; i < BENCHSEG_MAX_COLLECTIONS; i++) {
        if (!this_thread()->samplers[i].is_running) {
            return &this_thread()->samplers[i];
        }
    }
    return NULL;
}

static void stop(void *state)
{
    benchseg_sampler *sampler = state;

    if (sampler->ticker) {
        benchseg_ticker_stop(sampler->ticker, sampler->was_forked);
    }
    benchseg_profile_destroy(&sampler->profile);
    benchseg_text_destroy(&sampler->name);
    free(sampler->timeline);
    *sampler = (benchseg_sampler){0};
}

static void *start(const benchseg_collector_options *options, const char **trouble)
{
    const benchseg_sampling *sampling = &options->sampling;
    benchseg_sampler *sampler = unused_sampler();
    const char *metric = sampling->source == BENCHSEG_ON_EVENT ? sampling->event.name
                         : sampling->source == BENCHSEG_ON_CPU_TIME
                             ? benchseg_metric_names[BENCHSEG_CPU_NS]
                             : benchseg_metric_names[BENCHSEG_WALL_NS];

    if (!sampler) {
        *trouble = BENCHSEG_TOO_MANY_COLLECTIONS;
        return NULL;
    }
    sampler->orders =
        (benchseg_ticker_orders){sampling->source,         sampling->event, sampling->period,
                                 sampling->keeps_timeline, on_tick,         sampler};
    sampler->has_includes = options->has_includes;
    sampler->keeps_timeline = sampling->keeps_timeline;
    sampler->operation_names = BENCHSEG_QUOTA_OF_OPERATIONS;
    sampler->interrupt = &EG(vm_interrupt);
    benchseg_tick_snapshot_init(&sampler->snapshot);
    benchseg_metric_add(&sampler->profile.metrics, metric, strlen(metric));

    *trouble = benchseg_profile_add_root(&sampler->profile, BENCHSEG_ROOT_NAME)
                   ? start_ticker(sampler)
                   : "out of memory";
    if (*trouble) {
        stop(sampler);
        return NULL;
    }
    sampler->is_running = true;
    sampler->started_at_us = benchseg_unix_time_us();
    return sampler;
}

void benchseg_sampler_update(benchseg_sampler *sampler)
{
    const zend_execute_data *asking = EG(current_execute_data); /* the function that stops it */
    int64_t ticks =
        sampler->ticker && !sampler->was_forked ? benchseg_ticker_take(sampler->ticker, true) : 0;

    if (ticks > 0) {
        benchseg_moment moment = {.frame = asking ? asking->prev_execute_data : NULL};
        record(sampler, node_of(sampler, moment), ticks);
    }
}

static bool snapshot(void *state, benchseg_profile *profile, bool is_last)
{
    benchseg_sampler *sampler = state;

    benchseg_sampler_update(sampler);
    if (sampler->out_of_memory) {
        return false;
    }
    if (!is_last) {
        return benchseg_profile_add(profile, &sampler->profile);
    }
    *profile = sampler->profile;
    sampler->profile = (benchseg_profile){0};
    return true;
}

static void drop_samples(benchseg_sampler *sampler)
{
    benchseg_metric_set metrics = sampler->profile.metrics;

    sampler->sample_count = 0;
    benchseg_profile_destroy(&sampler->profile);
    sampler->profile.metrics = metrics;
    if (!benchseg_profile_add_root(&sampler->profile, BENCHSEG_ROOT_NAME)) {
        sampler->out_of_memory = true;
    }
}

/* The child starts a helper of its own only when it next runs PHP code. Starting one now would make
 * a thread even just before an exec. */
static void *after_fork(void *state, bool drops_parents_data)
{
    benchseg_sampler *sampler = state;

    if (sampler->ticker) {
        sampler->was_forked = true;
        zend_atomic_bool_store_ex(sampler->interrupt, true);
    }
    if (drops_parents_data) {
        drop_samples(sampler);
    }
    return sampler;
}

const benchseg_collector benchseg_sample_collector = {start, snapshot, stop, after_fork};
