#include "php/sampling/sampling.h"

#include "core/runs/run.h"
#include "php/sampling/heap_sampler.h"
#include "php/sampling/sampler.h"

#define LONGEST_PERIOD_BYTES ((int64_t)1 << 32)

enum {
    USUAL_PERIOD_NS = 1000000,
    LEAST_PERIOD_NS = 10000,
    USUAL_PERIOD_BYTES = 512 << 10,
};

static bool is_word(const char *name, size_t length, const char *word)
{
    return zend_binary_strcasecmp(name, length, word, strlen(word)) == 0;
}

bool benchseg_sampling_parse(benchseg_sampling *sampling, const char *name, size_t length)
{
    *sampling = (benchseg_sampling){.period = USUAL_PERIOD_NS};
    if (is_word(name, length, "wall")) {
        sampling->source = BENCHSEG_ON_WALL_TIME;
    } else if (is_word(name, length, "cpu")) {
        sampling->source = BENCHSEG_ON_CPU_TIME;
    } else if (is_word(name, length, benchseg_metric_names[BENCHSEG_ALLOCATED_BYTES])) {
        sampling->is_by_bytes = true;
        sampling->period = USUAL_PERIOD_BYTES;
    } else if (benchseg_event_parse(&sampling->event, name, length)) {
        sampling->source = BENCHSEG_ON_EVENT;
        sampling->period = sampling->event.usual_period;
    } else {
        return false;
    }
    return true;
}

benchseg_text benchseg_sampling_choices(void)
{
    benchseg_text choices = {0};
    benchseg_text_add(&choices, "one of wall, cpu, allocated_bytes, ");
    benchseg_event_choices(&choices);
    return choices;
}

int64_t benchseg_sampling_least_period(const benchseg_sampling *sampling)
{
    bool is_clock = sampling->source != BENCHSEG_ON_EVENT || strstr(sampling->event.name, "-clock");

    return is_clock && !sampling->is_by_bytes ? LEAST_PERIOD_NS : 1;
}

int64_t benchseg_sampling_longest_period(const benchseg_sampling *sampling)
{
    return sampling->is_by_bytes ? LONGEST_PERIOD_BYTES : BENCHSEG_MAX_PERIOD;
}

const benchseg_collector *benchseg_sampling_collector(const benchseg_sampling *sampling)
{
    return sampling->is_by_bytes ? &benchseg_heap_sample_collector : &benchseg_sample_collector;
}
