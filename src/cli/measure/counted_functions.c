#include "cli/measure/counted_functions.h"

#include "cli/measure/callgrind_dumps.h"
#include "cli/measure/profile_files.h"
#include "cli/profiles/counted_tree.h"

static bool has_telling_mean(const benchseg_result *result)
{
    benchseg_summary steady = benchseg_steady(result, BENCHSEG_INSTRUCTIONS);

    return 100 * fabs(steady.mean / steady.median - 1) >=
           benchseg_metric_of(BENCHSEG_INSTRUCTIONS).threshold / 2;
}

static void add_frames(benchseg_cost_series *series, benchseg_loaded_profile *frames,
                       benchseg_loaded_profile **sum)
{
    benchseg_graph graph = benchseg_graph_of_frames(frames);

    benchseg_cost_series_add(series, &graph);
    benchseg_graph_destroy(&graph);
    if (!sum || frames->is_graph) {
        benchseg_free(frames);
    } else if (*sum) {
        benchseg_loaded_profile_merge(*sum, frames);
    } else {
        *sum = frames;
    }
}

/* The steady requests by the functions that a comparison would show: all of them, whose tree the
 * result then keeps, or a few from every process. */
static benchseg_cost_series *gather_series(benchseg_result *result, bool wants_all)
{
    const benchseg_run_group *steady = benchseg_steady_requests(result);
    size_t count = steady->runs.count;
    size_t stride = (count + BENCHSEG_REQUESTS_FOR_A_SPREAD - 1) / BENCHSEG_REQUESTS_FOR_A_SPREAD;
    bool has_frames = benchseg_result_has_frames(result);
    benchseg_cost_series *series = benchseg_cost_series_new(!has_frames);

    for (size_t first = 0; first < (wants_all ? stride : 1); first++) {
        for (size_t i = first; i < count; i += stride) {
            if (has_frames) {
                add_frames(series, benchseg_dumps_frames(steady->runs.items[i], result),
                           wants_all ? &result->rare_profile : NULL);
            } else {
                benchseg_graph graph = benchseg_dumps_graph(steady->runs.items[i]);

                benchseg_cost_series_add(series, &graph);
                benchseg_graph_destroy(&graph);
            }
        }
    }
    return series;
}

/* Destroys the graph. */
static benchseg_cost_list *costs_of(benchseg_graph graph, bool is_native,
                                    benchseg_cost_series *series)
{
    benchseg_cost_list *list = benchseg_costs_of_request(&graph, is_native, series);

    benchseg_graph_destroy(&graph);
    return list;
}

/* Returns the request's tree, or NULL if it was not traced. */
static benchseg_loaded_profile *read_trace(benchseg_request_details *details)
{
    if (!details || !details->trace_path) {
        return NULL;
    }
    benchseg_loaded_profile *loaded = benchseg_profile_files_read(details->trace_path);

    benchseg_count_in_trace(&loaded->profile);
    details->calls = benchseg_call_counts_of(&loaded->profile);
    return loaded;
}

void benchseg_list_functions(benchseg_result *result)
{
    if (!benchseg_result_is_under_callgrind(result)) {
        result->profile = read_trace(result->typical);
        result->rare_profile = read_trace(result->costliest);
        return;
    }
    const benchseg_measured_run *run = benchseg_result_median_run(result);
    bool has_frames = benchseg_result_has_frames(result);
    benchseg_cost_series *series = gather_series(result, has_telling_mean(result));

    result->median_request = benchseg_allocate(1, sizeof *result->median_request);
    *result->median_request =
        (benchseg_median_request){run->process, run->index, run->figures[BENCHSEG_INSTRUCTIONS]};
    if (has_frames) {
        benchseg_loaded_profile *frames = benchseg_dumps_frames(run, result);

        result->functions = costs_of(benchseg_graph_of_frames(frames), false, series);
        result->profile = frames->is_graph ? NULL : frames;
    }
    result->c_functions = costs_of(benchseg_dumps_graph(run), true, has_frames ? NULL : series);
    result->libraries = benchseg_costs_by_library(result->c_functions);
    result->mean_functions =
        has_telling_mean(result) ? benchseg_costs_of_mean_request(series) : NULL;
    benchseg_free(series);
}
