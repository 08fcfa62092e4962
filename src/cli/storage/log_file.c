#include "cli/storage/log_file.h"

#include <string.h>

#include "cli/model/metrics.h"
#include "cli/storage/document.h"
#include "cli/support/notice.h"
#include "format/run_log.h"

/* A log may be long, so only the one figure that is wanted is looked up. */
static double figure_of(const json_t *run, const char *metric)
{
    const char *counter = benchseg_counter_of(metric);
    const json_t *value = counter ? json_object_get(json_object_get(run, "counters"), counter)
                                  : json_object_get(run, metric);

    return json_is_number(value) ? json_number_value(value) : NAN;
}

static bool add_run(benchseg_log_summary *summary, benchseg_lines *lines, const json_t *run)
{
    json_int_t version = json_integer_value(json_object_get(run, "version"));
    const char *kind = json_string_value(json_object_get(run, "kind"));
    const json_t *label = json_object_get(run, "label");
    double value = figure_of(run, summary->metric);

    if (version > BENCHSEG_RUN_LOG_VERSION) {
        return benchseg_lines_fail(lines, "version %lld of the log needs a newer benchseg",
                                   (long long)version);
    }
    if (version < 1 || !kind || !*kind || !json_is_string(label) || fabs(value) > 0x1p63) {
        return benchseg_lines_fail(lines, "this line is not a run: it lacks a \"version\", "
                                          "\"kind\" or \"label\", or a figure in range");
    }
    benchseg_log_summary_add(summary, kind,
                             (benchseg_bytes){json_string_value(label), json_string_length(label)},
                             value, json_is_true(json_object_get(run, "failed")));
    return true;
}

size_t benchseg_log_read(benchseg_log_summary *summary, benchseg_input *input)
{
    benchseg_lines *lines = &input->lines;
    size_t runs = 0;

    while (benchseg_lines_next(lines)) {
        json_error_t error;
        json_t *run = json_loadb(lines->line, lines->length, JSON_ALLOW_NUL, &error);

        if (run) {
            runs += add_run(summary, lines, run);
        } else if (strspn(lines->line, " \t") == lines->length) {
            continue;
        } else if (lines->is_cut_short) {
            benchseg_notice("warning: %s: line %zu is incomplete, and may still be being written; "
                            "it is left out",
                            input->name, lines->number);
        } else {
            benchseg_lines_fail(
                lines,
                "this is not a whole line of JSON (%s); if a full disk cut it short, remove it",
                error.text);
        }
        json_decref(run);
    }
    benchseg_input_check(input);
    return runs;
}

void benchseg_log_summary_write(benchseg_text *out, const benchseg_log_summary *summary)
{
    benchseg_mapping object = benchseg_mapping_writer(out);
    benchseg_log_summary copy = *summary;

    benchseg_map_format(&object, "benchseg-log-summary");
    BENCHSEG_MAP(&object, "metric", &copy.metric);
    BENCHSEG_MAP(&object, "runs", &copy.runs);

    benchseg_mapping rows = benchseg_map_array(&object, "rows");
    BENCHSEG_EACH (benchseg_log_row, one, copy.rows) {
        benchseg_mapping row = benchseg_map_row(&rows, NULL);

        BENCHSEG_MAP(&row, "name", &one->name);
        BENCHSEG_MAP(&row, "runs", &one->runs);
        BENCHSEG_MAP(&row, "failed", &one->failed);
        for (size_t i = 0; i < BENCHSEG_LOG_FIGURE_COUNT; i++) {
            BENCHSEG_MAP(&row, benchseg_log_figure_names[i], &one->figures[i]);
        }
        benchseg_map_end(&row);
    }
    benchseg_map_end(&rows);
    benchseg_map_end(&object);
}
