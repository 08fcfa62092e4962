#include "cli/views/charts.h"

#include "cli/model/result.h"

/* More than a screen has room for. Longer series are thinned out evenly. */
enum {
    MAX_POINTS = 2000,
    MAX_PROCESSES = 40,
};

static json_t *points_of(const double *values, size_t count)
{
    json_t *points = json_array();
    size_t kept = count < MAX_POINTS ? count : MAX_POINTS;

    for (size_t i = 0; i < kept; i++) {
        benchseg_json_append(
            points, benchseg_json_number(values[kept > 1 ? i * (count - 1) / (kept - 1) : 0]));
    }
    return points;
}

static json_t *processes_of(const json_t *result, benchseg_phase phase, const char *metric)
{
    benchseg_series series = benchseg_series_of_phase(result, phase, metric);
    json_t *processes = json_array();

    for (size_t i = 0; i < series.processes && i < MAX_PROCESSES; i++) {
        size_t start = benchseg_series_start(&series, i);
        benchseg_json_append(processes, points_of(series.values + start, series.ends[i] - start));
    }
    benchseg_series_release(&series);
    return processes;
}

void benchseg_chart_series(benchseg_page *page, const json_t *result, benchseg_metric_info metric)
{
    const json_t *plan = json_object_get(result, "plan");

    benchseg_page_heading(page, "Requests in order, after the first");
    benchseg_page_chart(
        page, "series", metric.unit,
        json_pack("{so so so so}", "warmupLength",
                  benchseg_json_number(benchseg_json_real_at(plan, "warmup")), "steadyLength",
                  benchseg_json_number(benchseg_json_real_at(plan, "runs")), "warmup",
                  processes_of(result, BENCHSEG_PHASE_WARMUP, metric.name), "steady",
                  processes_of(result, BENCHSEG_PHASE_STEADY, metric.name)));
}

static json_t *sorted_values(const json_t *result, const char *metric)
{
    benchseg_series series = benchseg_series_of_phase(result, BENCHSEG_PHASE_STEADY, metric);

    benchseg_sort(series.values, series.count);
    json_t *values = points_of(series.values, series.count);
    benchseg_series_release(&series);
    return values;
}

void benchseg_chart_distribution(benchseg_page *page, const json_t *result, const json_t *other,
                                 benchseg_metric_info metric)
{
    benchseg_page_heading(page, benchseg_string("Steady requests by %s", metric.title));
    benchseg_page_chart(page, "distribution", metric.unit,
                        json_pack("{s[oo*]}", "sides", sorted_values(result, metric.name),
                                  other ? sorted_values(other, metric.name) : NULL));
}
