/* The PHP functions that start and stop profiles. */
#include "php.h"

#include "php/classes.h"
#include "php/globals.h"
#include "php/values.h"

static bool read_option(benchseg_filter *filter, const zend_string *key, zval *value)
{
    benchseg_text *list = !key                                         ? NULL
                          : zend_string_equals_literal(key, "include") ? &filter->include
                          : zend_string_equals_literal(key, "exclude") ? &filter->exclude
                                                                       : NULL;
    if (!list) {
        zend_argument_value_error(2, "may have only the keys \"include\" and \"exclude\"");
        return false;
    }
    if (!benchseg_filter_add(list, value)) {
        zend_argument_type_error(2, "must give \"%s\" a string or an array of strings",
                                 ZSTR_VAL(key));
        return false;
    }
    return true;
}

static bool read_options(benchseg_filter *filter, HashTable *options)
{
    const zend_string *key;
    zval *value;

    ZEND_HASH_FOREACH_STR_KEY_VAL(options, key, value)
        if (!read_option(filter, key, value)) {
            benchseg_filter_destroy(filter);
            return false;
        }
    ZEND_HASH_FOREACH_END();
    return true;
}

static bool check_none_is_running(void)
{
    if (BENCHSEG_G(profiler).starter != BENCHSEG_BY_NOBODY) {
        zend_throw_error(NULL,
                         "A profile is already running; end it with benchseg_profile_stop() first");
        return false;
    }
    return true;
}

ZEND_FUNCTION(benchseg_profile_start)
{
    zend_long flags = 0;
    HashTable *options = NULL;
    benchseg_filter filter = {.has_globs = true};

    if (zend_parse_parameters(ZEND_NUM_ARGS(), "|lh", &flags, &options) == FAILURE) {
        RETURN_THROWS();
    }
    if (flags & ~(BENCHSEG_FLAG_NO_BUILTINS | BENCHSEG_FLAG_CPU | BENCHSEG_FLAG_MEMORY)) {
        zend_argument_value_error(
            1, "must be made of BENCHSEG_NO_BUILTINS, BENCHSEG_CPU and BENCHSEG_MEMORY");
        RETURN_THROWS();
    }
    if (!benchseg_has_call_hooks) {
        zend_throw_error(NULL, "Tracing needs the call hooks; start PHP with benchseg.tracing=1");
        RETURN_THROWS();
    }
    if (!check_none_is_running() || (options && !read_options(&filter, options))) {
        RETURN_THROWS();
    }
    if (!benchseg_profiler_trace(BENCHSEG_BY_SCRIPT, flags, filter)) {
        benchseg_throw_out_of_memory();
    }
}

/* The profile comes first, or the object that holds it would be part of it. */
static void return_profile(zval *result, bool stops)
{
    benchseg_profile profile = {0};

    if (BENCHSEG_G(profiler).starter == BENCHSEG_BY_NOBODY) {
        return;
    }
    if (benchseg_profiler_take(&profile, stops)) {
        *benchseg_profile_object(result) = profile;
    } else {
        benchseg_profile_destroy(&profile);
        benchseg_throw_out_of_memory();
    }
}

ZEND_FUNCTION(benchseg_profile_stop)
{
    ZEND_PARSE_PARAMETERS_NONE();
    return_profile(return_value, true);
}

ZEND_FUNCTION(benchseg_profile_snapshot)
{
    ZEND_PARSE_PARAMETERS_NONE();
    return_profile(return_value, false);
}
