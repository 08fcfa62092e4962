/* The collector that samples by bytes allocated: the stack of a sampled allocation owns it, and the
 * many others that it stands for. It needs no call hooks, no thread and no timer. */
#ifndef BENCHSEG_PHP_SAMPLING_HEAP_SAMPLER_H
#define BENCHSEG_PHP_SAMPLING_HEAP_SAMPLER_H

#include "php/profiling/collector.h"

extern const benchseg_collector benchseg_heap_sample_collector;

#endif
