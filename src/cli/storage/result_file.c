#include "cli/storage/result_file.h"

#include <string.h>

#include "cli/storage/costs_file.h"
#include "cli/storage/details_file.h"
#include "cli/storage/findings_file.h"
#include "cli/storage/growth_file.h"
#include "cli/storage/json/document.h"
#include "cli/storage/json/input.h"
#include "cli/storage/older_files.h"
#include "cli/support/fail.h"
#include "cli/support/paths.h"
#include "core/stats/period.h"
#include "format/command_protocol.h"

void benchseg_map_logged_run(benchseg_mapping *object, benchseg_measured_run *run)
{
    benchseg_map_require(object, "kind");
    benchseg_map_require(object, "label");
    BENCHSEG_MAP(object, "seq", &run->seq);
    BENCHSEG_MAP_WORD(object, "kind", &run->kind, benchseg_kind_names);
    BENCHSEG_MAP(object, "index", &run->index);
    BENCHSEG_MAP(object, "pid", &run->pid);
    BENCHSEG_MAP(object, "label", &run->label);
    BENCHSEG_MAP(object, "started_at", &run->started_at);
    for (int metric = 0; metric < BENCHSEG_METRIC_COUNT; metric++) {
        benchseg_map_real(object, benchseg_metric_names[metric], &run->figures[metric],
                          metric >= BENCHSEG_FIRST_OPTIONAL_METRIC);
    }
    BENCHSEG_MAP(object, "http_status", &run->http_status);
    BENCHSEG_MAP(object, "exit_code", &run->exit_code);
    BENCHSEG_MAP(object, "failed", &run->failed);

    benchseg_mapping counters = benchseg_map_object(object, "counters");
    BENCHSEG_MAP_SIZE(&counters, run->counters);
    BENCHSEG_EACH (benchseg_counter_value, counter, run->counters) {
        BENCHSEG_MAP(&counters, benchseg_map_key(&counters, &counter->name), &counter->value);
    }
    benchseg_map_end(&counters);
}

static void map_runs(benchseg_mapping *object, benchseg_result *result)
{
    benchseg_mapping array = benchseg_map_array(object, "runs");

    BENCHSEG_MAP_SIZE(&array, result->runs);
    BENCHSEG_EACH (benchseg_measured_run, run, result->runs) {
        benchseg_mapping row = benchseg_map_row(&array, NULL);

        benchseg_map_logged_run(&row, run);
        if (!benchseg_is_reading(&row) && benchseg_result_has_instructions(result) &&
            isnan(run->figures[BENCHSEG_INSTRUCTIONS])) { /* null says that it was not counted */
            BENCHSEG_MAP(&row, "instructions", &run->figures[BENCHSEG_INSTRUCTIONS]);
        }
        benchseg_map_real(&row, "output_bytes", &run->figures[BENCHSEG_OUTPUT_BYTES], true);
        BENCHSEG_MAP_OPTIONAL(&row, "redirect", &run->redirect);
        BENCHSEG_MAP_OPTIONAL(&row, "accepted", &run->accepted);
        benchseg_map_require(&row, "process");
        benchseg_map_require(&row, "phase");
        BENCHSEG_MAP(&row, "process", &run->process);
        BENCHSEG_MAP_WORD(&row, "phase", &run->phase, benchseg_phase_names);
        benchseg_map_end(&row);
    }
    benchseg_map_end(&array);
}

void benchseg_map_environment(benchseg_mapping *object, benchseg_environment *environment)
{
    const benchseg_method_info *method =
        benchseg_is_reading(object) ? NULL : benchseg_method_of(environment->method);
    const char *measure = method ? method->name : NULL;
    bool has_counts = method && method->has_counts;

    benchseg_map_text(object, "benchseg", &environment->benchseg);
    benchseg_map_text(object, "php", &environment->php);
    benchseg_map_text(object, "sapi", &environment->sapi);
    BENCHSEG_MAP(object, "thread_safe", &environment->thread_safe);
    BENCHSEG_MAP(object, "debug_build", &environment->debug_build);
    BENCHSEG_MAP(object, "opcache", &environment->opcache);
    BENCHSEG_MAP(object, "jit", &environment->jit);
    BENCHSEG_MAP(object, "tracing", &environment->tracing);
    BENCHSEG_MAP(object, "frames", &environment->frames);
    BENCHSEG_MAP_OPTIONAL(object, "stacks", &environment->stacks);
    BENCHSEG_MAP_OPTIONAL(object, "counts", &has_counts);
    BENCHSEG_MAP_OPTIONAL(object, "measure", &measure);
    BENCHSEG_MAP(object, "events", &environment->events);
    BENCHSEG_MAP(object, "unavailable", &environment->unavailable);
    BENCHSEG_MAP(object, "extensions", &environment->extensions);
    BENCHSEG_MAP(object, "settings", &environment->settings);
    BENCHSEG_MAP(object, "turned_off", &environment->turned_off);
    BENCHSEG_MAP(object, "left_on", &environment->left_on);
    benchseg_map_text(object, "binary", &environment->binary);
    BENCHSEG_MAP(object, "defines", &environment->defines);
    benchseg_map_text(object, "cpu", &environment->cpu);
    BENCHSEG_MAP(object, "cores", &environment->cores);
    benchseg_map_text(object, "system", &environment->system);
    BENCHSEG_MAP(object, "valgrind", &environment->valgrind);
    BENCHSEG_MAP(object, "valgrind_options", &environment->valgrind_options);
    if (benchseg_is_reading(object)) {
        if (measure && !benchseg_method_named(measure)) {
            benchseg_map_fail(object, "measure",
                              "is not a way of measuring that this benchseg knows");
        }
        environment->method = measure                 ? benchseg_method_named(measure)->id
                              : environment->valgrind ? BENCHSEG_BY_CALLGRIND
                              : has_counts            ? BENCHSEG_BY_COUNTS
                                                      : BENCHSEG_BY_CLOCK;
    }
}

static void map_plan(benchseg_mapping *outer, benchseg_plan *plan)
{
    benchseg_mapping row = benchseg_map_row(outer, "plan");

    BENCHSEG_MAP(&row, "processes", &plan->processes);
    BENCHSEG_MAP(&row, "warmup", &plan->warmup);
    BENCHSEG_MAP(&row, "runs", &plan->runs);
    benchseg_map_end(&row);
}

static void write_summaries(benchseg_mapping *outer, const char *key, benchseg_run_group *group)
{
    benchseg_mapping object = benchseg_map_object(outer, key);

    BENCHSEG_EACH (benchseg_metric_summary, summary, group->summaries) {
        benchseg_mapping row = benchseg_map_row(&object, summary->metric);

        BENCHSEG_MAP(&row, "count", &summary->figures.count);
        BENCHSEG_MAP(&row, "median", &summary->figures.median);
        BENCHSEG_MAP(&row, "ci_low", &summary->figures.ci_low);
        BENCHSEG_MAP(&row, "ci_high", &summary->figures.ci_high);
        BENCHSEG_MAP(&row, "min", &summary->figures.min);
        BENCHSEG_MAP(&row, "mean", &summary->figures.mean);
        BENCHSEG_MAP(&row, "max", &summary->figures.max);
        BENCHSEG_MAP(&row, "stddev", &summary->figures.stddev);
        BENCHSEG_MAP(&row, "mad", &summary->figures.mad);
        BENCHSEG_MAP(&row, "p90", &summary->figures.p90);
        BENCHSEG_MAP(&row, "p99", &summary->figures.p99);
        BENCHSEG_MAP(&row, "outliers", &summary->outliers);
        benchseg_map_end(&row);
    }
    benchseg_map_end(&object);
}

/* These are for other programs. A result that is read works them out again from its runs. */
static void write_all_summaries(benchseg_mapping *object, benchseg_result *result)
{
    write_summaries(object, "summary", &result->phases[BENCHSEG_PHASE_STEADY]);
    if (result->is_recorded) {
        return;
    }
    benchseg_mapping phases = benchseg_map_object(object, "phases");
    for (int phase = 0; phase < BENCHSEG_PHASE_COUNT; phase++) {
        write_summaries(&phases, benchseg_phase_names[phase], &result->phases[phase]);
    }
    benchseg_map_end(&phases);
    if (result->is_of_jobs) {
        return;
    }
    benchseg_mapping segments = benchseg_map_object(object, "segments");
    BENCHSEG_EACH (benchseg_run_group, group, result->segments) {
        write_summaries(&segments, group->label, group);
    }
    benchseg_map_end(&segments);
}

/* `jobs` may be NULL. */
static void map_rate(benchseg_mapping *outer, const char *key, benchseg_leak *leak, size_t *jobs)
{
    benchseg_mapping row = benchseg_map_row(outer, key);

    BENCHSEG_MAP(&row, "estimate", &leak->estimate);
    BENCHSEG_MAP(&row, "ci_low", &leak->ci_low);
    BENCHSEG_MAP(&row, "ci_high", &leak->ci_high);
    if (jobs) {
        BENCHSEG_MAP(&row, "jobs", jobs);
    }
    benchseg_map_end(&row);
}

/* Where only the heap was weighed, the whole leak is the heap's. */
static void map_leak(benchseg_mapping *outer, benchseg_label_leak *found)
{
    benchseg_leak bytes = benchseg_leak_in(*found, BENCHSEG_LEAK_METRIC);

    map_rate(outer, BENCHSEG_LEAK_METRIC, &bytes, &found->jobs);
    if (benchseg_map_has(outer, "leak_outside_heap", !isnan(found->outside_heap.estimate))) {
        map_rate(outer, "leak_in_heap", &found->in_heap, NULL);
        map_rate(outer, "leak_outside_heap", &found->outside_heap, NULL);
    } else {
        found->in_heap = bytes;
        found->outside_heap = BENCHSEG_UNKNOWN_LEAK;
    }
    map_rate(outer, BENCHSEG_FILE_LEAK_METRIC, &found->files, NULL);
}

/* Only the leaks are read, as the runs give the rest. */
static void map_labels_of_jobs(benchseg_mapping *outer, benchseg_result *result)
{
    benchseg_mapping labels = benchseg_map_object(outer, "segments");

    if (benchseg_mapping_size(&labels) > BENCHSEG_MAX_JOB_LABELS) {
        benchseg_map_fail(outer, "segments",
                          benchseg_string("has more than %d labels", BENCHSEG_MAX_JOB_LABELS));
    }
    if (benchseg_is_reading(outer)) {
        BENCHSEG_MAP_SIZE(&labels, result->leaks);
        BENCHSEG_EACH (benchseg_label_leak, found, result->leaks) {
            benchseg_mapping object =
                benchseg_map_object(&labels, benchseg_map_key(&labels, &found->label));

            map_leak(&object, found);
            benchseg_map_end(&object);
        }
    }
    BENCHSEG_EACH (benchseg_run_group, jobs, result->segments) {
        benchseg_mapping object = benchseg_map_object(&labels, jobs->label);
        benchseg_label_leak found = benchseg_result_leak(result, jobs->label);

        write_summaries(&object, "summary", jobs);
        BENCHSEG_MAP(&object, "failed", &jobs->failed);
        map_leak(&object, &found);
        benchseg_map_end(&object);
    }
    benchseg_map_end(&labels);
}

static void map_timing(benchseg_mapping *outer, benchseg_timing *timing)
{
    benchseg_mapping object = benchseg_map_object(outer, "timing");

    map_plan(&object, &timing->plan);
    benchseg_mapping array = benchseg_map_array(&object, "runs");
    BENCHSEG_MAP_SIZE(&array, timing->runs);
    BENCHSEG_EACH (benchseg_sample, sample, timing->runs) {
        benchseg_mapping row = benchseg_map_row(&array, NULL);

        BENCHSEG_MAP(&row, "process", &sample->process);
        BENCHSEG_MAP(&row, "wall_ns", &sample->value);
        benchseg_map_end(&row);
    }
    benchseg_map_end(&array);
    benchseg_map_end(&object);
}

static void map_median_request(benchseg_mapping *outer, benchseg_median_request *request)
{
    benchseg_mapping row = benchseg_map_row(outer, "median_request");

    BENCHSEG_MAP(&row, "process", &request->process);
    BENCHSEG_MAP(&row, "index", &request->index);
    BENCHSEG_MAP(&row, "instructions", &request->instructions);
    benchseg_map_end(&row);
}

/* The rows of --counts are for other programs. A result that is read has them in its tree. */
static void map_details(benchseg_mapping *object, const benchseg_result *result,
                        benchseg_request_details *details, const benchseg_loaded_profile *costs)
{
    benchseg_map_operations(object, &details->operations);
    if (!benchseg_is_reading(object) && benchseg_result_lists_counts(result) && costs) {
        benchseg_write_call_counts(object, costs);
    }
}

static void map_typical_and_costliest(benchseg_mapping *object, benchseg_result *result)
{
    if (BENCHSEG_MAP_HAS_POINTER(object, "operations", result->typical)) {
        map_details(object, result, result->typical, result->profile);
    }
    if (BENCHSEG_MAP_HAS_POINTER(object, "costliest", result->costliest)) {
        benchseg_mapping costliest = benchseg_map_object(object, "costliest");

        map_details(&costliest, result, result->costliest, result->rare_profile);
        benchseg_map_end(&costliest);
    }
}

void benchseg_map_result(benchseg_mapping *object, benchseg_result *result)
{
    int64_t period = result->period ? (int64_t)result->period : BENCHSEG_ABSENT;

    benchseg_map_format(object, BENCHSEG_RESULT_FORMAT);
    benchseg_map_text(object, "script", &result->script);
    BENCHSEG_MAP_OPTIONAL(object, "request_hash", &result->request_hash);

    benchseg_map_require(object, "environment");
    benchseg_mapping environment = benchseg_map_object(object, "environment");
    benchseg_map_environment(&environment, &result->environment);
    benchseg_map_end(&environment);

    map_plan(object, &result->plan);
    BENCHSEG_MAP(object, "seconds", &result->seconds);
    BENCHSEG_MAP_WORD(object, "shape", &result->shape, benchseg_shape_names);
    BENCHSEG_MAP(object, "period", &period);
    result->period = period > 0 && period <= BENCHSEG_MAX_PERIOD ? (size_t)period : 0;
    BENCHSEG_MAP_OPTIONAL(object, "period_has_repeated", &result->period_has_repeated);
    BENCHSEG_MAP(object, "empty_script_ns", &result->empty_script_ns);
    BENCHSEG_MAP(object, "warnings", &result->warnings);
    benchseg_map_findings(object, &result->findings, false);
    benchseg_map_growth(object, result);
    BENCHSEG_MAP_OPTIONAL(object, "of_jobs", &result->is_of_jobs);
    BENCHSEG_MAP_OPTIONAL(object, "recorded", &result->is_recorded);
    if (!benchseg_is_reading(object)) {
        write_all_summaries(object, result);
    }
    if (result->is_of_jobs) {
        map_labels_of_jobs(object, result);
    }
    if (BENCHSEG_MAP_HAS_POINTER(object, "timing", result->timing)) {
        map_timing(object, result->timing);
    }
    map_runs(object, result);
    if (BENCHSEG_MAP_HAS_POINTER(object, "median_request", result->median_request)) {
        map_median_request(object, result->median_request);
    }
    map_typical_and_costliest(object, result);
    benchseg_map_costs(object, result);
    if (benchseg_is_reading(object)) {
        benchseg_update_result(object, result);
    }
    benchseg_result_adopt_profiles(result);
}

static const char *fault_of(const benchseg_measured_run *run, size_t last_process)
{
    bool has_failed = run->failed || run->http_status >= BENCHSEG_FIRST_SERVER_ERROR;

    return run->process < last_process                  ? "is out of the order of its \"process\""
           : run->counters.count > BENCHSEG_MAX_METRICS ? "has too many \"counters\""
           : has_failed && run->kind != BENCHSEG_SEGMENT && !run->accepted
               ? "is of a request that failed"
               : NULL;
}

void benchseg_result_adopt(benchseg_result *result, const char *name)
{
    benchseg_metric_info metric = benchseg_result_main_metric(result);

    for (size_t i = 0; i < result->runs.count; i++) {
        const benchseg_measured_run *run = &result->runs.items[i];
        const char *fault = fault_of(run, i ? run[-1].process : 0);

        if (fault) {
            benchseg_fail("%s: run %zu %s", name, i + 1, fault);
        }
    }
    benchseg_result_summarize(result);
    if (benchseg_steady(result, metric.figure).count == 0) {
        benchseg_fail("%s has no steady \"runs\" with \"%s\"", name, metric.name);
    }
}

benchseg_result *benchseg_result_read(const benchseg_json *document, const char *name)
{
    benchseg_mapping object = benchseg_mapping_reader(document, name);
    benchseg_result *result = benchseg_allocate(1, sizeof *result);

    if (strcmp(benchseg_document_format(document), BENCHSEG_RESULT_FORMAT) != 0) {
        benchseg_fail("%s is a %s, not a result of \"benchseg run --json\"", name,
                      benchseg_document_format(document));
    }
    benchseg_map_result(&object, result);
    benchseg_result_adopt(result, name);
    return result;
}

/* NOLINTNEXTLINE(misc-no-recursion): a result is a few levels deep */
static void show_paths(benchseg_json *value)
{
    if (value->kind == BENCHSEG_JSON_STRING) {
        const char *shown = benchseg_with_shown_paths(value->string);

        value->count = shown == value->string ? value->count : (uint32_t)strlen(shown);
        value->string = shown;
    } else if (value->kind == BENCHSEG_JSON_OBJECT || value->kind == BENCHSEG_JSON_ARRAY) {
        for (size_t i = 0; i < value->count; i++) {
            show_paths(&value->items[i]);
        }
    }
}

benchseg_result *benchseg_result_take(const char *path)
{
    benchseg_input input;

    benchseg_input_open(&input, path);
    benchseg_input_document(&input);
    show_paths(input.document);
    benchseg_result *result = benchseg_result_read(input.document, path);

    benchseg_input_close(&input);
    return result;
}

void benchseg_result_write(benchseg_text *out, const benchseg_result *result)
{
    benchseg_mapping object = benchseg_mapping_writer(out);

    benchseg_map_result(&object, (benchseg_result *)result); /* which writing leaves as it is */
    benchseg_document_end(&object);
}
