#include "cli/support/json.h"

#include <math.h>
#include <string.h>

#include "cli/support/arena.h"
#include "cli/support/fail.h"
#include "core/util/absent.h"
#include "format/escape.h"

enum {
    FORMAT_VERSION = 1,
    DIGITS = 16, /* enough for Unix time in microseconds */
};

json_t *benchseg_json_text(const char *bytes)
{
    if (!bytes) {
        return json_null();
    }
    benchseg_text quoted = {0};
    benchseg_escape_json(&quoted, bytes, strlen(bytes));
    json_t *string = json_loads(benchseg_text_string(&quoted), JSON_DECODE_ANY, NULL);
    benchseg_text_destroy(&quoted);
    benchseg_need_memory(string);
    return string;
}

json_t *benchseg_json_number(double value)
{
    if (!isfinite(value)) {
        return json_null();
    }
    bool is_whole = value == floor(value) && fabs(value) < 0x1p53;
    return is_whole ? json_integer((json_int_t)value) : json_real(value);
}

json_t *benchseg_json_integer(int64_t value)
{
    return value == BENCHSEG_ABSENT ? json_null() : json_integer(value);
}

void benchseg_json_set(json_t *object, const char *key, json_t *value)
{
    benchseg_need_memory(json_object_set_new(object, key, value) == 0);
}

void benchseg_json_append(json_t *array, json_t *value)
{
    benchseg_need_memory(json_array_append_new(array, value) == 0);
}

double benchseg_json_real_at(const json_t *object, const char *key)
{
    const json_t *value = json_object_get(object, key);
    return json_is_number(value) ? json_number_value(value) : NAN;
}

const char *benchseg_json_string_at(const json_t *object, const char *key)
{
    const char *string = json_string_value(json_object_get(object, key));
    return string ? string : "";
}

const char *benchseg_json_join(const json_t *array, const char *separator)
{
    benchseg_list strings = {0};
    size_t i;
    const json_t *item;

    json_array_foreach (array, i, item) {
        if (json_is_string(item)) {
            benchseg_list_add(&strings, json_string_value(item));
        }
    }
    return benchseg_list_join(strings, separator);
}

json_t *benchseg_json_document(const char *format)
{
    json_t *document = json_pack("{ss si}", "format", format, "version", FORMAT_VERSION);
    benchseg_need_memory(document);
    return document;
}

static const char *skip_byte_order_mark(const char *text)
{
    return strncmp(text, "\xef\xbb\xbf", 3) == 0 ? text + 3 : text;
}

const char *benchseg_skip_preamble(const char *text)
{
    text = skip_byte_order_mark(text);
    return text + strspn(text, " \t\r\n");
}

json_t *benchseg_json_parse_document(const benchseg_text *text, const char *path)
{
    const char *bytes = benchseg_text_string(text);
    const char *start = skip_byte_order_mark(bytes);
    json_error_t error;
    json_t *document =
        json_loadb(start, text->length - (size_t)(start - bytes), JSON_ALLOW_NUL, &error);

    if (!document) {
        bool is_cut = json_error_code(&error) == json_error_premature_end_of_input;
        benchseg_fail("%s: line %d: %s: %s", path, error.line,
                      is_cut ? "the file is truncated" : "this is not JSON in UTF-8", error.text);
    }
    const json_t *version = json_object_get(document, "version");
    if (strncmp(benchseg_json_string_at(document, "format"), "benchseg-", 9) != 0 ||
        json_integer_value(version) < 1) {
        benchseg_fail("%s is not one of benchseg's files: it lacks their \"format\" or \"version\"",
                      path);
    }
    if (json_integer_value(version) > FORMAT_VERSION) {
        benchseg_fail("%s has version %lld of its format, and needs a newer benchseg; this one "
                      "reads up to version %d",
                      path, (long long)json_integer_value(version), FORMAT_VERSION);
    }
    return document;
}

static int append_piece(const char *bytes, size_t length, void *out)
{
    benchseg_text_append(out, bytes, length);
    return 0;
}

void benchseg_json_write(benchseg_text *out, const json_t *document)
{
    size_t flags = JSON_INDENT(1) | JSON_REAL_PRECISION(DIGITS);
    benchseg_need_memory(json_dump_callback(document, append_piece, out, flags) == 0);
    benchseg_text_add(out, "\n");
}
