#include "php/profiling/trace_state.h"

/* Most traces have no lists, and are spared the call. */
static inline bool admits_name(const benchseg_trace *trace)
{
    const benchseg_filter *filter = &trace->options.filter;
    return (filter->include.length == 0 && filter->exclude.length == 0) ||
           benchseg_filter_admits(filter, benchseg_text_string(&trace->name));
}

benchseg_tag benchseg_tag_of_name(benchseg_trace *trace, const zend_function *function)
{
    benchseg_tracer *tracer = &trace->tracer;
    if (!admits_name(trace)) {
        return tracer->untraced_tag;
    }
    return benchseg_tracer_tag(tracer,
                               benchseg_intern_name(&tracer->functions, &trace->name, function));
}

benchseg_tag benchseg_tag_of_function(benchseg_trace *trace, const zend_function *function)
{
    if (function->type == ZEND_INTERNAL_FUNCTION
            ? trace->options.flags & BENCHSEG_FLAG_NO_BUILTINS
            : !function->common.function_name && !trace->options.has_includes) {
        return trace->tracer.untraced_tag;
    }
    benchseg_name_function(&trace->name, function);
    return benchseg_tag_of_name(trace, function);
}

benchseg_tag benchseg_tag_within(benchseg_trace *trace, benchseg_name_quota *quota)
{
    benchseg_tracer *tracer = &trace->tracer;

    if (!admits_name(trace)) {
        return tracer->untraced_tag;
    }
    return benchseg_tracer_tag(tracer,
                               benchseg_intern_within(quota, &tracer->functions, &trace->name));
}
