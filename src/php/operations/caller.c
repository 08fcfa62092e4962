#include "php/operations/caller.h"

#include "core/util/array.h"
#include "php/generators.h"
#include "php/operations/layers.h"
#include "php/settings.h"

enum {
    MAX_FRAMES = 200,
    LEAST_HASH_DIGITS = 32, /* in the name of a compiled template */
};

typedef struct {
    const char *bytes;
    size_t length;
} word;

// clang-format off
#define WORD(text) {ZEND_STRL(text)}

/* Classes whose job is to send what others ask for, by how their names start or end.
 * Calls of caches and HTTP, and transactions, have no text to know a layer by. */
static const word layer_starts[] = {
    WORD("Wikimedia\\Rdbms\\"), WORD("Doctrine\\"), WORD("DoctrineProxies\\"), WORD("Proxies\\__CG__\\"),
    WORD("Illuminate\\Database\\"), WORD("Illuminate\\Redis\\"), WORD("Illuminate\\Cache\\"),
    WORD("Drupal\\Core\\Database\\"), WORD("Symfony\\Component\\Cache\\"),
    WORD("Symfony\\Component\\HttpClient\\"), WORD("GuzzleHttp\\"), WORD("WP_Http"), WORD("WpOrg\\Requests\\"),
};
static const word layer_ends[] = {
    WORD("Db"), WORD("DB"), WORD("Database"), WORD("Connection"), WORD("Pdo"), WORD("PDO"),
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
#ifdef __GNUC__
#pragma GCC unroll 16 /* so that the first bytes become constants */
#endif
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

static bool is_named_as_a_layer(const zend_string *name)
{
    for (size_t i = 0; i < BENCHSEG_COUNT_OF(layer_ends); i++) {
        if (ends_with(name, layer_ends[i])) {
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
    const zend_class_entry *class = frame->func->common.scope;

    if ((frame != call && frame->opline->opcode == ZEND_INCLUDE_OR_EVAL) ||
        benchseg_was_given(frame, sql)) {
        return true;
    }
    return ((class && is_named_as_a_layer(class->name)) ||
            (frame == call->prev_execute_data && wraps_the_builtin(frame->func, call->func)) ||
            benchseg_serves_others(frame, sql)) &&
           !benchseg_writes_itself(frame, sql);
}

static bool is_library(const char *path)
{
    for (const char *part = path; (part = strchr(part, DEFAULT_SLASH));) {
        if (starts_with_one(++part, library_paths, BENCHSEG_COUNT_OF(library_paths))) {
            return true;
        }
    }
    return false;
}

/* Only the command can tell whose a compiled template is. */
static bool is_own(const char *path, const char *folders)
{
    static const char separator[] = {ZEND_PATHS_SEPARATOR, '\0'};
    const char *name = strrchr(path, DEFAULT_SLASH);

    for (size_t length; *(folders += strspn(folders, separator)); folders += length) {
        length = strcspn(folders, separator);
        size_t common = length - IS_SLASH(folders[length - 1]);

        if (strncmp(path, folders, common) == 0 && (!path[common] || IS_SLASH(path[common]))) {
            return !is_library(path + common);
        }
    }
    return name && strspn(name + 1, "0123456789abcdef") >= LEAST_HASH_DIGITS && !is_library(path);
}

/* Whose files are searched for the caller, in this order. */
typedef enum {
    OWN,
    APPLICATION,
    ANYONE,
} owner;

static bool belongs_to(owner whose, const zend_string *path)
{
    return whose == OWN ? is_own(ZSTR_VAL(path), benchseg_settings_now()->own)
                        : whose == ANYONE || !is_library(ZSTR_VAL(path));
}

static bool is_php_code(const zend_execute_data *frame)
{
    return frame->func && ZEND_USER_CODE(frame->func->type) && frame->opline;
}

static const zend_execute_data *find_among(owner whose, const zend_execute_data *call,
                                           benchseg_fingerprint sql,
                                           const zend_execute_data *beyond)
{
    /* The last of each, which the next frame is often in too. */
    const zend_class_entry *layer_class = NULL;
    const zend_string *foreign_file = NULL;
    const zend_execute_data *frame = call;

    for (int depth = 0; frame && frame != beyond && depth < MAX_FRAMES;
         depth++, frame = benchseg_outer_frame(frame)) {
        if (!is_php_code(frame) || frame->func->op_array.filename == foreign_file) {
            continue;
        }
        const zend_class_entry *class = frame->func->common.scope;

        if (class && (class == layer_class || starts_with_one(ZSTR_VAL(class->name), layer_starts,
                                                              BENCHSEG_COUNT_OF(layer_starts)))) {
            layer_class = class;
        } else if (!belongs_to(whose, frame->func->op_array.filename)) {
            foreign_file = frame->func->op_array.filename;
        } else if (!only_passes_on(frame, call, sql)) {
            return frame;
        }
    }
    return NULL;
}

const zend_execute_data *benchseg_find_caller(const zend_execute_data *call,
                                              benchseg_fingerprint sql,
                                              const zend_execute_data *beyond)
{
    for (owner whose = *benchseg_settings_now()->own ? OWN : APPLICATION; whose <= ANYONE;
         whose++) {
        const zend_execute_data *found = find_among(whose, call, sql, beyond);

        if (found) {
            return found;
        }
    }
    while (call && !is_php_code(call)) {
        call = call->prev_execute_data;
    }
    return call;
}

uint32_t benchseg_line_of(const zend_execute_data *frame)
{
    /* A destructor may run while an exception is on its way out of the frame. */
    bool is_unwinding = frame->opline->opcode == ZEND_HANDLE_EXCEPTION;

    return is_unwinding ? frame->func->op_array.line_start : benchseg_current_op(frame)->lineno;
}
