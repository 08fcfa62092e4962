/* CPU time, memory and allocations between two events of a trace. */
#ifndef BENCHSEG_PHP_PROFILING_GAUGES_H
#define BENCHSEG_PHP_PROFILING_GAUGES_H

#include "php.h"

#include "core/tracer/tracer.h"
#include "php/heap/allocations.h"
#include "platform/ticks.h"

/* A thread cannot have been off the CPU for longer than the gap between two events, and going off
 * and coming back takes longer than this. So a shorter gap needs no system call. */
#define BENCHSEG_GAP_WORTH_ASKING_TICKS (10 * BENCHSEG_TICKS_PER_US)

/* The last readings. */
typedef struct {
    int64_t idle_ns; /* wall time less CPU time, from any origin */
    int64_t memory_bytes;
    int64_t peak_memory_bytes;
    benchseg_allocations allocations;
} benchseg_gauges;

/* On a busy machine, a thread often loses the CPU on its way back from reading the CPU clock. That
 * wait lies after the event, and so belongs to the next reading. Hence the wall clock goes first.
 */
static inline int64_t benchseg_idle_ns(void)
{
    int64_t wall_ns = benchseg_monotonic_ns();
    return wall_ns - benchseg_thread_cpu_ns();
}

static inline benchseg_gauges benchseg_gauges_now(void)
{
    return (benchseg_gauges){benchseg_idle_ns(), (int64_t)zend_memory_usage(false),
                             (int64_t)zend_memory_peak_usage(false), benchseg_allocations_so_far()};
}

/* Charges the running call with what has changed since the tracer's last event. */
static inline void benchseg_gauges_charge(benchseg_gauges *last, const benchseg_tracer *tracer,
                                          uint64_t now)
{
    benchseg_trace_details *details = benchseg_tracer_details(tracer);

    if (tracer->options.has_cpu &&
        UNEXPECTED(now - tracer->last_ticks > BENCHSEG_GAP_WORTH_ASKING_TICKS)) {
        int64_t idle_ns = benchseg_idle_ns();
        details->idle_ns += MAX(idle_ns - last->idle_ns, 0);
        last->idle_ns = idle_ns;
    }
    if (tracer->options.has_memory) {
        int64_t memory_bytes = (int64_t)zend_memory_usage(false);
        int64_t peak_bytes = (int64_t)zend_memory_peak_usage(false);
        details->memory_bytes += memory_bytes - last->memory_bytes;
        details->peak_memory_bytes +=
            MAX(peak_bytes - last->peak_memory_bytes, 0); /* it can be reset */
        last->memory_bytes = memory_bytes;
        last->peak_memory_bytes = peak_bytes;
    }
    if (UNEXPECTED(tracer->options.has_allocations)) {
        benchseg_allocations so_far = benchseg_allocations_so_far();
        details->allocations += so_far.count - last->allocations.count;
        details->allocated_bytes += so_far.bytes - last->allocations.bytes;
        last->allocations = so_far;
    }
}

#endif
