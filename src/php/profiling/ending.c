#include "php/profiling/ending.h"

#include "zend_exceptions.h"

#include "core/operations/url_shape.h"
#include "format/text/escape.h"
#include "php/generators.h"
#include "php/profiling/names.h"

#define OUT_OF_MEMORY_MESSAGE "Out of memory (allocated "
#define UNCAUGHT_MESSAGE "Uncaught "

enum {
    MAX_FRAMES = 64, /* the innermost, as endless recursion is a common way to run out of memory */
};

/* trigger_error() can say the same, but not as an E_ERROR. */
static bool engine_says(const benchseg_fatal_error *error, const char *start)
{
    return (error->type & E_ERROR) && benchseg_starts_with(ZSTR_VAL(error->message), start);
}

benchseg_ending benchseg_ending_by_error(const benchseg_fatal_error *error)
{
    return (benchseg_ending){
        engine_says(error, BENCHSEG_MEMORY_LIMIT_MESSAGE) ? BENCHSEG_ENDED_BY_MEMORY_LIMIT
        : engine_says(error, BENCHSEG_TIME_LIMIT_MESSAGE) ? BENCHSEG_ENDED_BY_TIME_LIMIT
                                                          : BENCHSEG_ENDED_BY_ERROR,
        error};
}

/* The engine keeps what __toString() gave in a private property of the exception. */
static bool is_described_by(zend_object *exception, const char *description)
{
    const zend_property_info *property = zend_hash_find_ptr(
        &zend_get_exception_base(exception)->properties_info, ZSTR_KNOWN(ZEND_STR_STRING));
    const zval *string = OBJ_PROP(exception, property->offset);

    if (Z_TYPE_P(string) != IS_STRING || Z_STRLEN_P(string) == 0 ||
        !benchseg_starts_with(description, Z_STRVAL_P(string))) {
        return false;
    }
    const char *rest = description + strlen(Z_STRVAL_P(string));

    return !*rest || strcmp(rest, "\n  thrown") == 0; /* both may have a NUL before their ends */
}

/* The engine has let go of the exception by now. The class cannot be read from the description,
 * which a script may write itself, and which otherwise starts with the previous exceptions. */
static const char *uncaught_class(const char *description)
{
    for (uint32_t handle = 1; handle < EG(objects_store).top; handle++) {
        zend_object *object = EG(objects_store).object_buckets[handle];

        if (IS_OBJ_VALID(object) && instanceof_function(object->ce, zend_ce_throwable) &&
            is_described_by(object, description)) {
            return ZSTR_VAL(object->ce->name);
        }
    }
    return "exception";
}

static void describe_error(benchseg_text *out, const benchseg_fatal_error *error)
{
    const char *message = ZSTR_VAL(error->message);

    if (engine_says(error, BENCHSEG_MEMORY_LIMIT_MESSAGE) ||
        engine_says(error, BENCHSEG_TIME_LIMIT_MESSAGE) ||
        engine_says(error, OUT_OF_MEMORY_MESSAGE)) {
        benchseg_text_add(out, message);
        return;
    }
    if (engine_says(error, UNCAUGHT_MESSAGE)) {
        benchseg_text_format(out, UNCAUGHT_MESSAGE "%s",
                             uncaught_class(message + strlen(UNCAUGHT_MESSAGE)));
    } else {
        benchseg_text_add(out, error->type & E_USER_ERROR      ? "E_USER_ERROR"
                               : error->type & E_PARSE         ? "E_PARSE"
                               : error->type & E_COMPILE_ERROR ? "E_COMPILE_ERROR"
                                                               : "E_ERROR");
    }
    if (error->file) {
        benchseg_text_add(out, " in ");
        benchseg_file_shape(out, ZSTR_VAL(error->file));
        benchseg_text_format(out, ":%" PRIu32, error->line);
    }
}

static void add_frame(benchseg_text *out, const zend_execute_data *frame, benchseg_text *scratch)
{
    benchseg_name_frame(scratch, frame);
    benchseg_text_add(out, "{\"name\":");
    benchseg_escape_json(out, benchseg_text_string(scratch), scratch->length);
    if (ZEND_USER_CODE(frame->func->type)) {
        uint32_t line = benchseg_line_at(frame->func, benchseg_current_op(frame));

        benchseg_text_truncate(scratch, 0);
        benchseg_file_shape(scratch, ZSTR_VAL(frame->func->op_array.filename));
        benchseg_text_add(out, ",\"file\":");
        benchseg_escape_json(out, benchseg_text_string(scratch), scratch->length);
        benchseg_text_format(out, ",\"line\":%" PRIu32,
                             line ? line : frame->func->op_array.line_start);
    }
    benchseg_text_add(out, "}");
}

void benchseg_ending_json(benchseg_text *out, benchseg_ending ending)
{
    const zend_execute_data *frame = EG(current_execute_data);
    benchseg_text scratch = {0};

    benchseg_text_format(out, "\"ending\":{\"cause\":\"%s\",", ending.cause);
    if (ending.error) {
        describe_error(&scratch, ending.error);
        benchseg_text_add(out, "\"message\":");
        benchseg_escape_json(out, benchseg_text_string(&scratch), scratch.length);
        benchseg_text_add(out, ",");
    }
    benchseg_text_add(out, "\"stack\":[");
    for (int count = 0; frame && count < MAX_FRAMES; frame = benchseg_outer_frame(frame)) {
        if (frame->func &&
            (frame->func->common.function_name || ZEND_USER_CODE(frame->func->type))) {
            benchseg_text_add(out, count++ ? "," : "");
            add_frame(out, frame, &scratch);
        }
    }
    benchseg_text_add(out, "]}");
    benchseg_text_destroy(&scratch);
}
