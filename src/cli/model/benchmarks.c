#include "cli/model/benchmarks.h"

#include <stdlib.h>
#include <string.h>

#define LOOP "(loop) "

static benchseg_benchmark *benchmark_for(benchseg_benchmarks *all,
                                         const benchseg_measured_run *loop,
                                         const benchseg_measured_run *run,
                                         const benchseg_result *whole)
{
    const char *name = benchseg_intern(run->label.start, run->label.length);
    char *group;

    BENCHSEG_EACH (benchseg_benchmark, known, *all) {
        if (known->name == name) {
            return known;
        }
    }
    benchseg_benchmark fresh = {.name = name, .result = benchseg_allocate(1, sizeof *fresh.result)};

    fresh.repeats =
        strtoul(benchseg_intern(loop->label.start, loop->label.length) + strlen(LOOP), &group, 10);
    fresh.group = group + (*group == ' ');
    *fresh.result = (benchseg_result){.script = name,
                                      .environment = whole->environment,
                                      .plan = whole->plan,
                                      .seconds = whole->seconds,
                                      .empty_script_ns = NAN,
                                      .sources = whole->sources,
                                      .is_part = true};
    BENCHSEG_APPEND(*all, fresh);
    return &all->items[all->count - 1];
}

static benchseg_measured_run one_call(const benchseg_measured_run *run,
                                      const benchseg_measured_run *loop, size_t repeats)
{
    benchseg_measured_run call = benchseg_blank_run();

    call.process = run->process;
    call.phase = run->phase;
    call.kind = BENCHSEG_REQUEST;
    call.label = run->label;
    for (int figure = 0; figure < BENCHSEG_FIGURE_COUNT; figure++) {
        call.figures[figure] = (run->figures[figure] - loop->figures[figure]) / (double)repeats;
    }
    call.figures[BENCHSEG_PEAK_MEMORY_BYTES] = NAN; /* peaks cannot be taken from each other */
    return call;
}

benchseg_benchmarks benchseg_benchmarks_of(const benchseg_result *result)
{
    benchseg_benchmarks all = {0};

    for (size_t i = 1; i < result->runs.count; i++) {
        const benchseg_measured_run *loop = &result->runs.items[i - 1];
        const benchseg_measured_run *run = &result->runs.items[i];

        if (loop->kind != BENCHSEG_SEGMENT || run->kind != BENCHSEG_SEGMENT ||
            loop->label.length < strlen(LOOP) ||
            memcmp(loop->label.start, LOOP, strlen(LOOP)) != 0) {
            continue;
        }
        benchseg_benchmark *benchmark = benchmark_for(&all, loop, run, result);

        if (run->phase == BENCHSEG_PHASE_STEADY) {
            BENCHSEG_APPEND(benchmark->result->runs, one_call(run, loop, benchmark->repeats));
        }
    }
    BENCHSEG_EACH (benchseg_benchmark, benchmark, all) {
        benchseg_result_summarize(benchmark->result);
    }
    return all;
}
