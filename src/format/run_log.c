#include "format/run_log.h"

#include <inttypes.h>
#include <string.h>

#include "format/text/escape.h"

static void add_member(benchseg_text *out, const char *before, const char *key, int64_t value)
{
    benchseg_text_format(out, "%s\"%s\":", before, key);
    if (value == BENCHSEG_ABSENT) {
        benchseg_text_add(out, "null");
    } else {
        benchseg_text_integer(out, value);
    }
}

static void add_number(benchseg_text *out, const char *key, int64_t value)
{
    add_member(out, ",", key, value);
}

void benchseg_run_log_line(benchseg_text *out, const benchseg_run *run,
                           const benchseg_event_list *events)
{
    benchseg_text_format(out, "{\"version\":%d", BENCHSEG_RUN_LOG_VERSION);
    add_number(out, "seq", run->seq);
    benchseg_text_format(out, ",\"kind\":\"%s\"", benchseg_kind_names[run->kind]);
    add_number(out, "index", run->index);
    add_number(out, "pid", run->pid);
    benchseg_text_add(out, ",\"label\":");
    benchseg_escape_json(out, run->label.bytes, run->label.length);
    benchseg_text_format(out, ",\"started_at\":%" PRId64 ".%06" PRId64,
                         run->started_at_us / 1000000, run->started_at_us % 1000000);
    for (int metric = 0; metric < BENCHSEG_METRIC_COUNT; metric++) {
        add_number(out, benchseg_metric_names[metric], run->metrics[metric]);
    }
    add_number(out, "http_status", run->http_status);
    add_number(out, "exit_code", run->exit_code);
    benchseg_text_format(out, ",\"failed\":%s,\"counters\":{", run->failed ? "true" : "false");
    for (size_t i = 0; i < events->count; i++) {
        add_member(out, i ? "," : "", events->events[i].name, run->counters[i]);
    }
    benchseg_text_add(out, "}}\n");
}

static void add_string(benchseg_text *out, const char *key, const char *value)
{
    benchseg_text_format(out, ",\"%s\":", key);
    benchseg_escape_json(out, value, strlen(value));
}

void benchseg_operation_line(benchseg_text *out, const benchseg_operation *operation)
{
    benchseg_text_format(out, "{\"kind\":\"%s\"", benchseg_operation_kind_names[operation->kind]);
    add_string(out, "text", operation->text);
    add_number(out, "calls", operation->cost.calls);
    add_number(out, "wall_ns", operation->cost.wall_ns);
    add_number(out, "rows", operation->cost.rows);
    add_number(out, "duplicates", operation->cost.duplicates);
    benchseg_text_add(out, operation->cost.is_concurrent ? ",\"concurrent\":true" : "");
    if (benchseg_calls_at_once(operation->cost) < operation->cost.calls) {
        add_number(out, "most_at_once", operation->cost.most_at_once);
    }
    if (operation->caller) {
        add_string(out, "caller", operation->caller);
        add_string(out, "file", operation->file);
        add_number(out, "line", operation->line);
    }
    benchseg_text_add(out, "}\n");
}
