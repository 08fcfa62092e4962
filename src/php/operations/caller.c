#include "php/operations/caller.h"

#include "core/util/array.h"

enum {
    MAX_FRAMES = 200
};

typedef struct {
    const char *bytes;
    size_t length;
} word;

// clang-format off
#define WORD(text) {ZEND_STRL(text)}

/* Classes whose job is to send what others ask for, by how their names start or end. */
static const word layer_starts[] = {
    WORD("Wikimedia\\Rdbms\\"), WORD("Doctrine\\"), WORD("DoctrineProxies\\"), WORD("Proxies\\__CG__\\"),
    WORD("Illuminate\\Database\\"), WORD("Illuminate\\Redis\\"), WORD("Illuminate\\Cache\\"),
    WORD("Drupal\\Core\\Database\\"), WORD("Symfony\\Component\\Cache\\"),
    WORD("Symfony\\Component\\HttpClient\\"), WORD("GuzzleHttp\\"), WORD("WP_Http"), WORD("WpOrg\\Requests\\"),
    WORD("wpdb"),
};
static const word layer_ends[] = {
    WORD("Db"), WORD("DB"), WORD("Database"), WORD("Connection"), WORD("Pdo"), WORD("PDO"), WORD("QueryBuilder"),
};

/* Parts of the paths of code that is not the application's own, from after a slash. */
static const word library_paths[] = {
    WORD("vendor/"), WORD("usr/share/php/"), WORD("wp-includes/"), WORD("wp-admin/"),
    WORD("wp-blog-header.php"), WORD("wp-settings.php"), WORD("core/lib/"), WORD("includes/libs/"),
    WORD("includes/objectcache/"),
#ifdef PHP_WIN32
    WORD("vendor\\"),
#endif
};
// clang-format on

static zend_always_inline bool starts_with_one(const char *text, const word *words, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        if (*text == *words[i].bytes && strncmp(text, words[i].bytes, words[i].length) == 0) {
            return true;
        }
    }
    return false;
}

static zend_always_inline bool ends_with(const zend_string *name, word end)
{
    return ZSTR_LEN(name) >= end.length &&
           memcmp(ZSTR_VAL(name) + ZSTR_LEN(name) - end.length, end.bytes, end.length) == 0;
}

static bool is_layer_class(const zend_string *name)
{
    for (size_t i = 0; i < BENCHSEG_COUNT_OF(layer_ends); i++) {
        if (ends_with(name, layer_ends[i])) {
            return true;
        }
    }
    return starts_with_one(ZSTR_VAL(name), layer_starts, BENCHSEG_COUNT_OF(layer_starts));
}

benchseg_fingerprint benchseg_fingerprint_of(const zend_string *string)
{
    uint64_t start = 0;

    if (ZSTR_LEN(string) >= sizeof start) {
        memcpy(&start, ZSTR_VAL(string), sizeof start);
    }
    return (uintptr_t)string ^ ((uint64_t)ZSTR_LEN(string) << 48) ^ start;
}

static bool was_given(const zend_execute_data *frame, benchseg_fingerprint sql)
{
    uint32_t count = MIN(ZEND_CALL_NUM_ARGS(frame), frame->func->op_array.num_args);

    for (uint32_t i = 1; sql && i <= count; i++) {
        const zval *argument = ZEND_CALL_ARG(frame, i);

        if (Z_TYPE_P(argument) == IS_STRING && benchseg_fingerprint_of(Z_STR_P(argument)) == sql) {
            return true;
        }
    }
    return false;
}

/* As a subclass's query() does, or a cache's get() that calls Redis::get(). But execute() is also
 * where a command, a job or a page does its own work. */
static bool wraps_the_builtin(const zend_function *function, const zend_function *builtin)
{
    const zend_class_entry *class = function->common.scope;
    const zend_string *name = function->common.function_name;

    if (!class || !name || !builtin || !builtin->common.scope || !builtin->common.function_name ||
        !zend_string_equals_ci(name, builtin->common.function_name)) {
        return false;
    }
    return !zend_string_equals_literal_ci(name, "execute") ||
           instanceof_function(class, builtin->common.scope) ||
           ends_with(class->name, (word)WORD("Statement"));
}

static bool only_passes_on(const zend_execute_data *frame, const zend_execute_data *call,
                           benchseg_fingerprint sql)
{
    return was_given(frame, sql) ||
           (frame == call->prev_execute_data && wraps_the_builtin(frame->func, call->func)) ||
           (frame != call && frame->opline->opcode == ZEND_INCLUDE_OR_EVAL);
}

static bool is_library(const zend_string *path)
{
    for (const char *part = ZSTR_VAL(path); (part = strchr(part, DEFAULT_SLASH));) {
        if (starts_with_one(++part, library_paths, BENCHSEG_COUNT_OF(library_paths))) {
            return true;
        }
    }
    return false;
}

const zend_execute_data *benchseg_find_caller(const zend_execute_data *call,
                                              benchseg_fingerprint sql)
{
    const zend_execute_data *nearest = NULL;
    const zend_execute_data *nearest_in_library = NULL;
    /* The last of each, which the next frame is often in too. */
    const zend_class_entry *layer_class = NULL;
    const zend_string *library_file = NULL;
    const zend_execute_data *frame = call;

    for (int depth = 0; frame && depth < MAX_FRAMES; depth++, frame = frame->prev_execute_data) {
        if (!frame->func || !ZEND_USER_CODE(frame->func->type) || !frame->opline) {
            continue;
        }
        nearest = nearest ? nearest : frame;

        const zend_class_entry *class = frame->func->common.scope;
        if (class && (class == layer_class || is_layer_class(class->name))) {
            layer_class = class;
            continue;
        }
        if (only_passes_on(frame, call, sql)) {
            continue;
        }
        if (frame->func->op_array.filename != library_file &&
            !is_library(frame->func->op_array.filename)) {
            return frame;
        }
        library_file = frame->func->op_array.filename;
        nearest_in_library = nearest_in_library ? nearest_in_library : frame;
    }
    return nearest_in_library ? nearest_in_library : nearest;
}

uint32_t benchseg_line_of(const zend_execute_data *frame)
{
    /* A destructor may run while an exception is on its way out of the frame. */
    bool is_unwinding = frame->opline->opcode == ZEND_HANDLE_EXCEPTION;

    return is_unwinding ? frame->func->op_array.line_start : frame->opline->lineno;
}
