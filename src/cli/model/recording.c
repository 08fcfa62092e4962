#include "cli/model/recording.h"

#include <inttypes.h>
#include <stdlib.h>

#include "cli/profiles/counted_tree.h"
#include "cli/support/fail.h"

static void destroy_recording(void *block)
{
    benchseg_symbols_destroy(&((benchseg_recording *)block)->names);
}

benchseg_recording *benchseg_recording_new(const char *command)
{
    benchseg_recording *self = benchseg_allocate_owner(sizeof *self, destroy_recording);

    self->command = command;
    self->sources = benchseg_sources_new();
    return self;
}

benchseg_recorded *benchseg_recorded_named(const benchseg_recording *recording, const char *name)
{
    benchseg_symbol place = benchseg_symbols_find(&recording->names, name, strlen(name));

    return place == BENCHSEG_NO_SYMBOL ? NULL : &recording->items.items[place];
}

benchseg_recorded *benchseg_recording_add(benchseg_recording *recording, const char *name,
                                          benchseg_record_kind kind)
{
    benchseg_symbol place = benchseg_symbols_intern(&recording->names, name, strlen(name));

    benchseg_need_memory(place != BENCHSEG_NO_SYMBOL);
    if (place == recording->items.count) {
        BENCHSEG_APPEND(recording->items,
                        (benchseg_recorded){recording->names.names[place].bytes, .kind = kind});
    }
    return &recording->items.items[place];
}

const char *benchseg_count_recorded(size_t tests, size_t routes)
{
    const char *of_tests = benchseg_amount((double)tests, benchseg_metric_named("tests"));
    const char *of_routes = benchseg_amount((double)routes, benchseg_metric_named("routes"));

    return routes == 0  ? of_tests
           : tests == 0 ? of_routes
                        : benchseg_string("%s and %s", of_tests, of_routes);
}

const char *benchseg_describe_recording(const benchseg_recording *recording)
{
    size_t count = recording->items.count;
    size_t tests = 0;

    BENCHSEG_EACH (const benchseg_recorded, item, recording->items) {
        tests += benchseg_is_a_test(item);
    }
    return count > 0 && recording->items.items->kind == BENCHSEG_A_SCRIPT
               ? benchseg_amount((double)count, benchseg_metric_named("scripts"))
               : benchseg_count_recorded(tests, count - tests);
}

double benchseg_recorded_figure(const benchseg_recorded *item, int figure)
{
    double *values = benchseg_allocate(item->runs.count, sizeof *values);
    size_t count = 0;

    BENCHSEG_EACH (const benchseg_measured_run, run, item->runs) {
        values[count] = run->figures[figure];
        count += !isnan(values[count]);
    }
    benchseg_sort(values, count);
    double median = count > 0 ? benchseg_quantile(values, count, 0.5) : NAN;

    benchseg_free(values);
    return median;
}

benchseg_result *benchseg_result_of_recorded(const benchseg_recording *recording,
                                             const benchseg_recorded *item)
{
    benchseg_result *result = benchseg_allocate(1, sizeof *result);

    *result = (benchseg_result){item->name,
                                .environment = recording->environment,
                                .plan = {.processes = 1, .runs = item->runs.count},
                                .empty_script_ns = NAN,
                                .findings = item->findings,
                                .runs = item->runs,
                                .typical = item->typical,
                                .costliest = item->costliest,
                                .sources = recording->sources,
                                .is_recorded = true};
    benchseg_result_summarize(result);
    return result;
}

void benchseg_add_recorded_trace(benchseg_result *result, const benchseg_recorded *item)
{
    if (item->trace) {
        result->profile = benchseg_loaded_profile_copy(item->trace);
        benchseg_count_in_trace(&result->profile->profile);
        benchseg_result_adopt_profiles(result);
    }
}

benchseg_rank benchseg_rank_of(benchseg_findings findings, double wall_ns)
{
    return (benchseg_rank){findings.count > 0 ? findings.items->rule : BENCHSEG_RULE_COUNT,
                           wall_ns};
}

bool benchseg_ranks_worse(benchseg_rank one, benchseg_rank other)
{
    return one.gravest != other.gravest ? one.gravest < other.gravest : one.wall_ns > other.wall_ns;
}

typedef struct {
    benchseg_finding finding;
    benchseg_list names;
} shared_finding;

static int gravest_first(const void *left, const void *right)
{
    const shared_finding *one = left;
    const shared_finding *other = right;

    return one->finding.rule != other->finding.rule
               ? (int)one->finding.rule - (int)other->finding.rule
           : one->names.count != other->names.count
               ? (one->names.count < other->names.count ? 1 : -1)
               : strcmp(one->finding.text, other->finding.text);
}

static void destroy_keys(void *keys)
{
    benchseg_symbols_destroy(keys);
}

benchseg_shared_findings benchseg_findings_of_recording(const benchseg_recording *recording)
{
    benchseg_symbols *keys = benchseg_allocate_owner(sizeof *keys, destroy_keys);
    BENCHSEG_VECTOR(shared_finding) all = {0};

    BENCHSEG_EACH (const benchseg_recorded, item, recording->items) {
        BENCHSEG_EACH (const benchseg_finding, finding, item->findings) {
            char *key = benchseg_string("%d %" PRIu32 " %s\n%s", finding->rule, finding->place.line,
                                        finding->place.file, finding->text);
            benchseg_symbol place = benchseg_symbols_intern(keys, key, strlen(key));

            benchseg_free(key);
            benchseg_need_memory(place != BENCHSEG_NO_SYMBOL);
            if (place == all.count) {
                BENCHSEG_APPEND(all, (shared_finding){.finding = *finding});
            }
            benchseg_list_add(&all.items[place].names, item->name);
        }
    }
    benchseg_shared_findings shared = {.names = benchseg_allocate(all.count, sizeof *shared.names)};

    if (all.count > 0) {
        qsort(all.items, all.count, sizeof *all.items, gravest_first);
    }
    BENCHSEG_EACH (const shared_finding, one, all) {
        shared.names[shared.findings.count] = one->names;
        BENCHSEG_APPEND(shared.findings, one->finding);
    }
    benchseg_free(keys);
    return shared;
}
