#include "php/runs/counters.h"

#include "php/warning.h"

benchseg_event_list benchseg_counted_events;

/* Threads that race for one of these give its warning twice, at worst. */
static bool has_warned_of_trouble;
static bool has_warned_of_scaling;

void benchseg_counters_startup(const char *names, bool is_quiet)
{
    benchseg_text no_error = {0};

    benchseg_event_list_parse(&benchseg_counted_events, names, &no_error);
    has_warned_of_trouble = is_quiet;
}

static void open_all(benchseg_counters *counters)
{
    benchseg_text missing = {0};
    int first_error = 0;

    for (size_t i = 0; i < benchseg_counted_events.count; i++) {
        const benchseg_event *event = &benchseg_counted_events.events[i];
        if (!benchseg_counter_open(&counters->items[i], event, 0)) {
            benchseg_text_format(&missing, "%s%s", first_error ? ", " : "", event->name);
            first_error = first_error ? first_error : counters->items[i].error;
        }
    }
    if (first_error && !has_warned_of_trouble) {
        has_warned_of_trouble = true;
        benchseg_warn("cannot count %s: %s", benchseg_text_string(&missing),
                      benchseg_counter_trouble(first_error));
    }
    benchseg_text_destroy(&missing);
    counters->is_open = true;
}

void benchseg_counters_start(benchseg_counters *counters, benchseg_counters_reading *start)
{
    if (!counters->is_open) {
        open_all(counters);
    }
    for (size_t i = 0; i < benchseg_counted_events.count; i++) {
        start->items[i] = benchseg_counter_read(&counters->items[i]);
    }
}

static void warn_of_scaling(const benchseg_counter *counter, const char *name)
{
    if (counter->misses_cores) {
        benchseg_warn("only one kind of this CPU's cores counts %s, so its count is an estimate; "
                      "keep PHP on those cores with taskset",
                      name);
    } else {
        benchseg_warn("the CPU has too few counters for all of benchseg.events at once, so their "
                      "counts are estimates; list fewer events");
    }
}

void benchseg_counters_read(benchseg_counters *counters, const benchseg_counters_reading *start,
                            benchseg_run *run)
{
    for (size_t i = 0; i < benchseg_counted_events.count; i++) {
        benchseg_counter_reading now = benchseg_counter_read(&counters->items[i]);
        run->counters[i] = benchseg_counter_between(&counters->items[i], &now, &start->items[i],
                                                    &counters->was_scaled[i]);
        if (counters->was_scaled[i] && !has_warned_of_scaling) {
            has_warned_of_scaling = true;
            warn_of_scaling(&counters->items[i], benchseg_counted_events.events[i].name);
        }
    }
}

void benchseg_counters_close(benchseg_counters *counters)
{
    for (size_t i = 0; i < benchseg_counted_events.count; i++) {
        benchseg_counter_close(&counters->items[i]);
    }
    counters->is_open = false;
}
