#include "cli/measure/doubt.h"

#include "core/stats/verdict.h"

#define SPIKE_OF_INSTRUCTIONS 1.2 /* times the median */
#define SPIKE_OF_TIME 3
#define SLIGHT_CHANGE 0.002
#define UNEVEN_TIME 1.25
#define LEAST_SPIKE_NS 1e6

enum {
    COLD_REQUESTS = 2 /* of a process, which are costly anyway */
};

static benchseg_series series_from(benchseg_runs runs, size_t first, int figure)
{
    benchseg_samples samples = {0};

    BENCHSEG_EACH (const benchseg_measured_run, run, runs) {
        if (run->kind == BENCHSEG_REQUEST && run->process == 0 && run->index >= (int64_t)first) {
            BENCHSEG_APPEND(samples, (benchseg_sample){0, run->figures[figure]});
        }
    }
    benchseg_series series = benchseg_series_of(samples);

    benchseg_free(samples.items);
    return series;
}

/* The verdict is "same" unless both sides have instructions. */
static benchseg_verdict judge_so_far(const benchseg_runs *sides, size_t warmup, bool is_shared,
                                     double *ratio)
{
    benchseg_series a = series_from(sides[0], 1 + warmup, BENCHSEG_INSTRUCTIONS);
    benchseg_series b = series_from(sides[1], 1 + warmup, BENCHSEG_INSTRUCTIONS);
    double *scratch = benchseg_allocate(2 * (a.count + b.count), sizeof *scratch);
    benchseg_verdict verdict = BENCHSEG_SAME;

    *ratio = 1;
    if (a.count > 0 && b.count > 0) {
        verdict = benchseg_judge(benchseg_series_compare(&a, &b, true, scratch),
                                 is_shared ? BENCHSEG_THRESHOLD_IF_SHARED
                                           : benchseg_metric_of(BENCHSEG_INSTRUCTIONS).threshold);
        *ratio = benchseg_summarize(b.values, b.count).median /
                 benchseg_summarize(a.values, a.count).median;
    }
    benchseg_free(scratch);
    benchseg_series_release(&a);
    benchseg_series_release(&b);
    return verdict;
}

bool benchseg_is_too_close(const benchseg_runs *sides, size_t warmup, bool is_shared)
{
    return judge_so_far(sides, warmup, is_shared, &(double){0}) == BENCHSEG_INCONCLUSIVE;
}

bool benchseg_differs_slightly(const benchseg_runs *sides, size_t warmup)
{
    double ratio;
    benchseg_verdict verdict = judge_so_far(sides, warmup, false, &ratio);

    return (verdict == BENCHSEG_WORSE || verdict == BENCHSEG_BETTER) &&
           fabs(ratio - 1) < SLIGHT_CHANGE;
}

benchseg_spikes benchseg_count_spikes(benchseg_runs runs, size_t warmup)
{
    bool has_instructions = runs.count > 0 && !isnan(runs.items[0].figures[BENCHSEG_INSTRUCTIONS]);
    int figure = has_instructions ? BENCHSEG_INSTRUCTIONS : BENCHSEG_CPU_NS;
    benchseg_series series = series_from(runs, COLD_REQUESTS, figure);
    double median = series.count > 0 ? benchseg_summarize(series.values, series.count).median : NAN;
    double least = has_instructions ? SPIKE_OF_INSTRUCTIONS * median
                                    : fmax(SPIKE_OF_TIME * median, median + LEAST_SPIKE_NS);
    benchseg_spikes spikes = {0};

    benchseg_series_release(&series);
    BENCHSEG_EACH (const benchseg_measured_run, run, runs) {
        if (run->kind == BENCHSEG_REQUEST && run->process == 0 && run->index >= COLD_REQUESTS &&
            run->figures[figure] > least) {
            spikes.all++;
            spikes.steady += run->index > (int64_t)warmup;
        }
    }
    return spikes;
}

bool benchseg_has_uneven_times(benchseg_runs runs, size_t warmup)
{
    benchseg_series times = series_from(runs, 1 + warmup, BENCHSEG_CPU_NS);

    benchseg_sort(times.values, times.count);
    bool is_uneven = times.count > 2 &&
                     times.values[times.count - 2] > UNEVEN_TIME * times.values[times.count / 2];

    benchseg_series_release(&times);
    return is_uneven;
}
