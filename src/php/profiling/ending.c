#include "php/profiling/ending.h"

#include "format/text/escape.h"
#include "php/profiling/names.h"

enum {
    MAX_FRAMES = 64, /* the innermost, as endless recursion is a common way to run out of memory */
    MAX_MESSAGE_BYTES = 2000,
};

static bool starts_with(const zend_string *message, const char *start)
{
    return strncmp(ZSTR_VAL(message), start, strlen(start)) == 0;
}

benchseg_ending benchseg_ending_by_error(const zend_string *message)
{
    return (benchseg_ending){
        starts_with(message, BENCHSEG_MEMORY_LIMIT_MESSAGE) ? BENCHSEG_ENDED_BY_MEMORY_LIMIT
        : starts_with(message, BENCHSEG_TIME_LIMIT_MESSAGE) ? BENCHSEG_ENDED_BY_TIME_LIMIT
                                                            : BENCHSEG_ENDED_BY_ERROR,
        ZSTR_VAL(message)};
}

static void add_frame(benchseg_text *out, const zend_execute_data *frame, benchseg_text *name)
{
    benchseg_name_frame(name, frame);
    benchseg_text_add(out, "{\"name\":");
    benchseg_escape_json(out, benchseg_text_string(name), name->length);
    if (ZEND_USER_CODE(frame->func->type)) {
        const zend_string *file = frame->func->op_array.filename;
        uint32_t line = benchseg_line_at(frame->func, frame->opline);

        benchseg_text_add(out, ",\"file\":");
        benchseg_escape_json(out, ZSTR_VAL(file), ZSTR_LEN(file));
        benchseg_text_format(out, ",\"line\":%" PRIu32,
                             line ? line : frame->func->op_array.line_start);
    }
    benchseg_text_add(out, "}");
}

void benchseg_ending_json(benchseg_text *out, benchseg_ending ending)
{
    const zend_execute_data *frame = EG(current_execute_data);
    benchseg_text name = {0};

    benchseg_text_format(out, "\"ending\":{\"cause\":\"%s\",", ending.cause);
    if (ending.message) {
        benchseg_text_add(out, "\"message\":");
        benchseg_escape_json(out, ending.message,
                             MIN(strcspn(ending.message, "\n"), MAX_MESSAGE_BYTES));
        benchseg_text_add(out, ",");
    }
    benchseg_text_add(out, "\"stack\":[");
    for (int count = 0; frame && count < MAX_FRAMES; frame = frame->prev_execute_data) {
        if (frame->func &&
            (frame->func->common.function_name || ZEND_USER_CODE(frame->func->type))) {
            benchseg_text_add(out, count++ ? "," : "");
            add_frame(out, frame, &name);
        }
    }
    benchseg_text_add(out, "]}");
    benchseg_text_destroy(&name);
}
