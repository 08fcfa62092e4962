#include "php/inspection/inspection.h"

#include "core/operations/url_shape.h"
#include "format/text/escape.h"
#include "php/operations/journal.h"
#include "php/profiling/names.h"
#include "php/recording/meter.h"
#include "php/runs/command_link.h"

bool benchseg_is_inspecting;

void benchseg_inspection_startup(void)
{
    benchseg_is_inspecting =
        benchseg_command_link_is_open() && getenv(BENCHSEG_INSPECTION_VARIABLE);
}

bool benchseg_inspects_now(void)
{
    return benchseg_is_inspecting || (benchseg_is_recording && benchseg_meter_is_running());
}

static void add_member(benchseg_text *line, const char *key, const char *value)
{
    benchseg_text_format(line, ",\"%s\":", key);
    benchseg_escape_json(line, value, strlen(value));
}

static void add_caller(benchseg_text *line, const zend_execute_data *frame)
{
    benchseg_text name = {0};

    benchseg_name_frame(&name, frame);
    add_member(line, "caller", benchseg_text_string(&name));
    benchseg_text_truncate(&name, 0);
    benchseg_file_shape(&name, ZSTR_VAL(frame->func->op_array.filename));
    add_member(line, "file", benchseg_text_string(&name));
    benchseg_text_format(line, ",\"line\":%" PRIu32, benchseg_line_of(frame));
    benchseg_text_destroy(&name);
}

void benchseg_observe(benchseg_observation_kind kind, const char *text, const char *detail,
                      const zend_execute_data *call)
{
    const zend_execute_data *caller = call ? benchseg_journal_caller(call, 0) : NULL;
    benchseg_text line = {0};

    benchseg_text_format(&line, "%c{\"kind\":%d", BENCHSEG_OBSERVATION_MARK, (int)kind);
    add_member(&line, "text", text);
    add_member(&line, "detail", detail);
    if (caller) {
        add_caller(&line, caller);
    }
    benchseg_text_add(&line, benchseg_is_recording ? "}" : "}\n");
    if (!line.out_of_memory && benchseg_is_recording) {
        benchseg_meter_observe(line.bytes + 1);
    } else if (!line.out_of_memory && benchseg_command_link_is_open()) {
        benchseg_command_link_keep_line(&line);
    }
    benchseg_text_destroy(&line);
}
