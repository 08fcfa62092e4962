#include "cli/views/profile/notes_view.h"

#include <string.h>

#include "cli/model/metrics.h"
#include "cli/profiles/bare_addresses.h"
#include "cli/views/profile/short_names.h"
#include "core/profile/ending.h"
#include "core/util/array.h"

bool benchseg_is_memory_difference(const char *metric)
{
    return strcmp(metric, benchseg_metric_names[BENCHSEG_MEMORY_BYTES]) == 0 ||
           strcmp(metric, benchseg_metric_names[BENCHSEG_PEAK_MEMORY_BYTES]) == 0;
}

const char *benchseg_title_in_profile(const char *metric)
{
    return !benchseg_is_memory_difference(metric) ? benchseg_metric_of_event(metric).title
           : strcmp(metric, benchseg_metric_names[BENCHSEG_MEMORY_BYTES]) == 0
               ? "change in memory"
               : "rise of peak memory";
}

static const char *describe_cause(const char *cause)
{
    static const char *const causes[][2] = {
        {BENCHSEG_ENDED_BY_MEMORY_LIMIT, "died on memory_limit"},
        {BENCHSEG_ENDED_BY_TIME_LIMIT, "died on max_execution_time"},
        {BENCHSEG_ENDED_BY_ERROR, "died on a fatal error"},
        {BENCHSEG_ENDED_BY_COMMAND, "was stopped"},
        {BENCHSEG_ENDED_BY_TERMINATION,
         "was killed, as PHP-FPM does for request_terminate_timeout"},
    };

    for (size_t i = 0; i < BENCHSEG_COUNT_OF(causes); i++) {
        if (strcmp(cause, causes[i][0]) == 0) {
            return causes[i][1];
        }
    }
    return benchseg_string("ended early (%s)", cause);
}

static void show_last_stack(benchseg_document *document, const benchseg_loaded_profile *loaded)
{
    const benchseg_profile_ending *ending = loaded->notes.ending;
    benchseg_place place = {"", "", 0};
    benchseg_list names = {0};
    size_t own = SIZE_MAX;

    for (size_t i = ending->stack.count; i-- > 0;) {
        benchseg_place frame = ending->stack.items[i];
        benchseg_place shown = benchseg_shown_place(loaded->sources, frame);

        own = *frame.file && benchseg_is_own(loaded->sources, frame) ? names.count : own;
        place = *shown.file ? shown : place;
        benchseg_list_add(&names, shown.name);
    }
    if (names.count > 0) {
        benchseg_add_text(document, BENCHSEG_NORMAL, "It was in %s%s.",
                          benchseg_describe_stack(names, own, document->wraps),
                          *place.file ? benchseg_string(", at %s", benchseg_describe_place(place))
                                      : "");
    }
}

static void show_ending(benchseg_document *document, const benchseg_loaded_profile *loaded)
{
    const benchseg_profile_ending *ending = loaded->notes.ending;
    const char *subject =
        loaded->terms == 1
            ? "The script"
            : benchseg_string("%zu of the %lld runs ended early. %s", ending->count,
                              (long long)loaded->terms, ending->count == 1 ? "It" : "The first");

    benchseg_add_break(document);
    benchseg_add_text(document, BENCHSEG_DOUBTFUL, "%s %s%s%s", subject,
                      describe_cause(ending->cause), ending->message ? ": " : ".",
                      ending->message ? ending->message : "");
    show_last_stack(document, loaded);
    if (strcmp(ending->cause, BENCHSEG_ENDED_BY_MEMORY_LIMIT) == 0 && !loaded->options.event &&
        benchseg_metric_find(loaded->flat.metrics, BENCHSEG_RETAINED_BYTES) < 0) {
        benchseg_add_text(document, BENCHSEG_NORMAL,
                          "That is only where the memory ran out. To see what held it, profile "
                          "with --allocations, or with benchseg.profile_event=allocated_bytes.");
    }
}

void benchseg_show_missing_symbols(benchseg_document *document, const benchseg_flat *flat)
{
    const char *advice = benchseg_advise_on_symbols(flat);

    if (advice) {
        benchseg_add_break(document);
        benchseg_add_text(document, BENCHSEG_NORMAL, "%s", advice);
    }
}

void benchseg_show_notes(benchseg_document *document, const benchseg_loaded_profile *loaded)
{
    const char *metric = benchseg_loaded_profile_metric(loaded);

    if (loaded->notes.overhead_ns > 0 && benchseg_metric_unit(metric) == BENCHSEG_NANOSECONDS) {
        benchseg_add_text(
            document, BENCHSEG_NORMAL, "The times leave out %s that tracing added.",
            benchseg_quantity((double)loaded->notes.overhead_ns, BENCHSEG_NANOSECONDS));
    }
    if (loaded->notes.period_bytes > 0) {
        benchseg_add_text(document, BENCHSEG_NORMAL,
                          "The figures are estimates, from one sample for every %s allocated.",
                          benchseg_quantity((double)loaded->notes.period_bytes, BENCHSEG_BYTES));
    }
    if (loaded->notes.ending) {
        show_ending(document, loaded);
    }
    benchseg_show_missing_symbols(document, &loaded->flat);
    if (benchseg_is_memory_difference(metric)) {
        benchseg_add_break(document);
        benchseg_add_text(document, BENCHSEG_WARNING,
                          "Warning: %s is the change in PHP's memory during each call. It cannot "
                          "find a leak, or what held the memory at the peak: a function whose "
                          "result is freed later ranks high. For those, profile with "
                          "--allocations.",
                          metric);
    }
}
