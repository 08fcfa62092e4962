#include "cli/measure/second_pass.h"

#include <string.h>

#include "cli/support/fail.h"
#include "core/util/array.h"

static const int figures[] = {BENCHSEG_INSTRUCTIONS, BENCHSEG_PEAK_MEMORY_BYTES,
                              BENCHSEG_MEMORY_BYTES};

/* The runs of one process, phase, kind and label, and how many of them have been taken. */
typedef struct {
    BENCHSEG_VECTOR(const benchseg_measured_run *) runs;
    size_t taken;
} run_queue;

typedef struct {
    benchseg_symbols keys;
    BENCHSEG_VECTOR(run_queue) queues; /* by key */
    benchseg_text key;
} run_queues;

static run_queue *queue_for(run_queues *all, const benchseg_measured_run *run)
{
    benchseg_text_truncate(&all->key, 0);
    benchseg_text_format(&all->key, "%zu %d %d ", run->process, run->phase, run->kind);
    if (run->kind == BENCHSEG_SEGMENT) {
        benchseg_text_append(&all->key, run->label.start, run->label.length);
    }
    benchseg_symbol place =
        benchseg_symbols_intern(&all->keys, benchseg_text_string(&all->key), all->key.length);

    benchseg_need_memory(place != BENCHSEG_NO_SYMBOL);
    if (place == all->queues.count) {
        BENCHSEG_APPEND(all->queues, (run_queue){0});
    }
    return &all->queues.items[place];
}

void benchseg_take_second_pass(benchseg_runs runs, benchseg_runs second)
{
    const benchseg_measured_run none = benchseg_blank_run();
    run_queues all = {0};

    BENCHSEG_EACH (const benchseg_measured_run, run, second) {
        run_queue *queue = queue_for(&all, run);

        BENCHSEG_APPEND(queue->runs, run);
    }
    BENCHSEG_EACH (benchseg_measured_run, run, runs) {
        run_queue *queue = queue_for(&all, run);
        const benchseg_measured_run *partner =
            queue->taken < queue->runs.count ? queue->runs.items[queue->taken++] : &none;

        for (size_t i = 0; i < BENCHSEG_COUNT_OF(figures); i++) {
            run->figures[figures[i]] = partner->figures[figures[i]];
        }
        run->code_instructions = partner->code_instructions;
    }
    benchseg_symbols_destroy(&all.keys);
    benchseg_text_destroy(&all.key);
}

bool benchseg_try_counter(benchseg_executor *executor, benchseg_result *const *results,
                          void (*work)(void *context), void *context)
{
    if (executor->blanks->environment.method != BENCHSEG_BY_COUNTS_AND_INSTRUCTIONS) {
        return false;
    }
    const char *trouble = executor->why_no_counter;
    const char *failure = trouble ? NULL : benchseg_attempt(work, context);

    if (failure) {
        trouble = benchseg_string("it failed under the counter (%s)", benchseg_gist_of(failure));
    }
    for (size_t side = 0; trouble && side < executor->sides; side++) {
        benchseg_environment *environment = &results[side]->environment;
        benchseg_settings unavailable = {0}; /* the old list may be that of other results too */

        environment->method = BENCHSEG_BY_COUNTS_AND_CLOCK;
        environment->valgrind = NULL;
        BENCHSEG_EACH (const benchseg_setting, known, environment->unavailable) {
            BENCHSEG_APPEND(unavailable, *known);
        }
        BENCHSEG_APPEND(unavailable,
                        (benchseg_setting){benchseg_metric_names[BENCHSEG_INSTRUCTIONS], trouble});
        environment->unavailable = unavailable;
    }
    return !trouble;
}
