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
};
static const word layer_ends[] = {
    WORD("db"), WORD("database"), WORD("connection"), WORD("pdo"), WORD("querybuilder"),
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

static bool is_layer_class(const zend_string *name)
{
    if (starts_with_one(ZSTR_VAL(name), layer_starts, BENCHSEG_COUNT_OF(layer_starts))) {
        return true;
    }
    for (const word *end = layer_ends; end < layer_ends + BENCHSEG_COUNT_OF(layer_ends); end++) {
        if (ZSTR_LEN(name) >= end->length &&
            zend_binary_strcasecmp(ZSTR_VAL(name) + ZSTR_LEN(name) - end->length, end->length,
                                   end->bytes, end->length) == 0) {
            return true;
        }
    }
    return false;
}

static bool was_given(const zend_execute_data *frame, const void *sql)
{
    uint32_t count = MIN(ZEND_CALL_NUM_ARGS(frame), frame->func->op_array.num_args);

    for (uint32_t i = 1; sql && i <= count; i++) {
        const zval *argument = ZEND_CALL_ARG(frame, i);

        if (Z_TYPE_P(argument) == IS_STRING && Z_STR_P(argument) == sql) {
            return true;
        }
    }
    return false;
}

/* As a subclass's query() does, or a cache's get() that calls Redis::get(). */
static bool wraps_the_builtin(const zend_function *function, const zend_function *builtin)
{
    return function->common.scope && function->common.function_name && builtin &&
           builtin->common.scope && builtin->common.function_name &&
           zend_string_equals_ci(function->common.function_name, builtin->common.function_name);
}

static bool only_passes_on(const zend_execute_data *frame, const zend_execute_data *call,
                           const void *sql)
{
    const zend_class_entry *class = frame->func->common.scope;

    return (class && is_layer_class(class->name)) || was_given(frame, sql) ||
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

const zend_execute_data *benchseg_find_caller(const zend_execute_data *call, const void *sql)
{
    const zend_execute_data *nearest = NULL;
    const zend_execute_data *nearest_in_library = NULL;
    const zend_string *library_file = NULL; /* the last one, which the next frame is often in too */
    const zend_execute_data *frame = call;

    for (int depth = 0; frame && depth < MAX_FRAMES; depth++, frame = frame->prev_execute_data) {
        if (!frame->func || !ZEND_USER_CODE(frame->func->type) || !frame->opline) {
            continue;
        }
        nearest = nearest ? nearest : frame;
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
