/* The PHP functions that start and stop profiles. */
#include "php.h"

#include "php/api/classes.h"
#include "php/api/values.h"
#include "php/profiling/profiler.h"
#include "php/profiling/trace.h"
#include "php/sampling/sampling.h"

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
    if (benchseg_collection_is_running(benchseg_profiler_collection())) {
        zend_throw_error(NULL,
                         "A profile is already running; end it with benchseg_profile_stop() first");
        return false;
    }
    return true;
}

ZEND_FUNCTION(benchseg_profile_start)
{
    benchseg_collector_options tracing = {.filter.has_globs = true};
    HashTable *options = NULL;

    if (zend_parse_parameters(ZEND_NUM_ARGS(), "|lh", &tracing.flags, &options) == FAILURE) {
        RETURN_THROWS();
    }
    if (tracing.flags & ~BENCHSEG_ALL_FLAGS) {
        zend_argument_value_error(1, "must be made of BENCHSEG_NO_BUILTINS, BENCHSEG_CPU, "
                                     "BENCHSEG_MEMORY and BENCHSEG_ALLOCATIONS");
        RETURN_THROWS();
    }
    if (!benchseg_has_call_hooks) {
        zend_throw_error(NULL, "Cannot start a profile: " BENCHSEG_WHY_NO_TRACING);
        RETURN_THROWS();
    }
    if (!check_none_is_running() || (options && !read_options(&tracing.filter, options))) {
        RETURN_THROWS();
    }
    const char *trouble = benchseg_profiler_start(&benchseg_trace_collector, &tracing);
    if (trouble) {
        zend_throw_error(NULL, "Cannot start a profile: %s", trouble);
    }
}

ZEND_FUNCTION(benchseg_sample_start)
{
    char *event = "wall";
    size_t length = strlen(event);
    zend_long period = 0;
    bool has_usual_period = true;
    benchseg_sampling sampling;

    if (zend_parse_parameters(ZEND_NUM_ARGS(), "|sl!", &event, &length, &period,
                              &has_usual_period) == FAILURE) {
        RETURN_THROWS();
    }
    if (!benchseg_sampling_parse(&sampling, event, length)) {
        benchseg_text choices = benchseg_sampling_choices();
        zend_argument_value_error(1, "must be %s", benchseg_text_string(&choices));
        benchseg_text_destroy(&choices);
        RETURN_THROWS();
    }
    sampling.period = has_usual_period ? sampling.period : period;
    if (sampling.period < benchseg_sampling_least_period(&sampling) ||
        sampling.period > benchseg_sampling_longest_period(&sampling)) {
        zend_argument_value_error(2, "must be from %" PRId64 " to %" PRId64,
                                  benchseg_sampling_least_period(&sampling),
                                  benchseg_sampling_longest_period(&sampling));
        RETURN_THROWS();
    }
    if (!check_none_is_running()) {
        RETURN_THROWS();
    }
    benchseg_collector_options options = {.sampling = sampling};
    const char *trouble = benchseg_profiler_start(benchseg_sampling_collector(&sampling), &options);
    if (trouble) {
        zend_throw_error(NULL, "Cannot sample on %s: %s", event, trouble);
    }
}

/* The profile comes first, or the object that holds it would be part of it. */
static void return_profile(zval *result, bool stops)
{
    benchseg_profile profile = {0};

    if (!benchseg_collection_is_running(benchseg_profiler_collection())) {
        return;
    }
    if (benchseg_collection_snapshot(benchseg_profiler_collection(), &profile, stops)) {
        *benchseg_profile_object(result) = profile;
    } else {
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
