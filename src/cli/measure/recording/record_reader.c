#include "cli/measure/recording/record_reader.h"

#include <unistd.h>

#include "cli/judging/findings.h"
#include "cli/measure/profile_files.h"
#include "cli/measure/recording/test_source.h"
#include "cli/profiles/shown_paths.h"
#include "cli/sources/source_lookup.h"
#include "cli/storage/details_file.h"
#include "cli/storage/result_file.h"
#include "cli/support/fail.h"
#include "cli/support/workspace.h"

#define OTHER_ROUTES "(other routes)"

enum {
    MAX_ROUTES = 1000,
    MAX_RUNS = 1000, /* of a route; the latest are kept */
    MAX_SAMPLES = 8,
    MAX_TRACES = 50,
};

/* The latest run that made so many operations. */
typedef struct {
    double operation_count;
    int64_t http_status;
    benchseg_operation_list operations;
    benchseg_observation_list observations;
    const char *trace_path; /* or NULL */
} sample;

/* What is known of an item until the end. */
typedef struct {
    BENCHSEG_VECTOR(sample) samples;
    size_t failed;
    benchseg_rank rank; /* while it has a trace */
} draft;

struct benchseg_record_reader {
    benchseg_recording *recording;
    benchseg_reading_options options;
    BENCHSEG_VECTOR(draft) drafts; /* by item */
    BENCHSEG_VECTOR(size_t) traced;
    size_t routes;
    benchseg_symbols planned; /* the shapes of queries */
    benchseg_list scans;      /* by those */
    benchseg_region *scratch;
};

static void destroy_collection(void *block)
{
    benchseg_symbols_destroy(&((benchseg_record_reader *)block)->planned);
}

benchseg_record_reader *benchseg_record_reader_new(benchseg_recording *recording,
                                                   benchseg_reading_options options)
{
    benchseg_record_reader *self = benchseg_allocate_owner(sizeof *self, destroy_collection);

    *self = (benchseg_record_reader){recording, options, .scratch = benchseg_region_new()};
    return self;
}

static double count_operations(const benchseg_measured_run *run)
{
    double count = 0;

    for (int kind = 0; kind < BENCHSEG_OPERATION_KINDS; kind++) {
        count += run->figures[benchseg_operation_metrics[kind].calls];
    }
    return count;
}

static void note_plan(benchseg_record_reader *self, const benchseg_observation *plan)
{
    benchseg_symbol place = benchseg_symbols_intern(&self->planned, plan->text, strlen(plan->text));

    benchseg_need_memory(place != BENCHSEG_NO_SYMBOL);
    if (place == self->scans.count) {
        benchseg_list_add(&self->scans, NULL);
    }
    self->scans.items[place] = plan->detail;
}

/* A process asks for the plan of a query only once, so later tests get the answer from here. */
static sample read_sample(benchseg_record_reader *self, benchseg_mapping *record,
                          const benchseg_measured_run *run)
{
    sample found = {count_operations(run), .http_status = run->http_status};
    benchseg_mapping seen = benchseg_map_array(record, "observations");

    for (size_t i = 0; i < benchseg_mapping_size(&seen); i++) {
        benchseg_mapping row = benchseg_map_row(&seen, NULL);
        benchseg_observation observation;

        benchseg_read_observation(&row, &observation);
        if (observation.kind == BENCHSEG_SAW_PLAN) {
            note_plan(self, &observation);
        } else {
            BENCHSEG_APPEND(found.observations, observation);
        }
    }
    benchseg_map_operations(record, &found.operations);
    BENCHSEG_EACH (benchseg_operation, query, found.operations) {
        benchseg_symbol place =
            benchseg_symbols_find(&self->planned, query->text, strlen(query->text));

        query->scans = place == BENCHSEG_NO_SYMBOL ? NULL : self->scans.items[place];
    }
    benchseg_operation_list_sort(found.operations);
    return found;
}

static void drop_trace(sample *one)
{
    if (one->trace_path) {
        unlink(one->trace_path);
        benchseg_free((char *)one->trace_path);
    }
    one->trace_path = NULL;
}

/* Once there is no room, a run replaces the one that is most like it. */
static sample *keep_sample(draft *kept, sample new)
{
    sample *nearest = NULL;

    BENCHSEG_EACH (sample, old, kept->samples) {
        if (!nearest || fabs(old->operation_count - new.operation_count) <
                            fabs(nearest->operation_count - new.operation_count)) {
            nearest = old;
        }
    }
    if (!nearest ||
        (kept->samples.count < MAX_SAMPLES && nearest->operation_count != new.operation_count)) {
        BENCHSEG_APPEND(kept->samples, new);
        return &kept->samples.items[kept->samples.count - 1];
    }
    drop_trace(nearest);
    benchseg_free(nearest->operations.items);
    benchseg_free(nearest->observations.items);
    *nearest = new;
    return nearest;
}

static benchseg_findings findings_in(const benchseg_record_reader *self, const sample *one)
{
    return benchseg_find(
        (benchseg_request_facts){one->operations, one->observations, self->recording->sources},
        self->options.ignored);
}

static void add_new_file(benchseg_list *files, const benchseg_sources *sources, const char *file)
{
    if (file && !benchseg_sources_find(sources, file)) {
        benchseg_list_add(files, file);
    }
}

static void add_new_files(benchseg_list *files, const benchseg_sources *sources, const sample *one)
{
    BENCHSEG_EACH (const benchseg_operation, operation, one->operations) {
        add_new_file(files, sources, operation->file);
    }
    BENCHSEG_EACH (const benchseg_observation, observation, one->observations) {
        add_new_file(files, sources, observation->file);
    }
}

static void look_up(benchseg_sources *sources, benchseg_list files)
{
    if (files.count > 0) {
        benchseg_look_up_files(sources, files);
    }
    benchseg_free(files.items);
}

static void announce(const benchseg_record_reader *self, const char *name,
                     benchseg_measured_run run, const sample *one)
{
    benchseg_list files = {0};

    add_new_files(&files, self->recording->sources, one);
    look_up(self->recording->sources, files);
    benchseg_region *previous = benchseg_region_use(self->scratch);

    self->options.on_request(&(benchseg_recorded){name, BENCHSEG_A_REQUEST, .runs = {&run, 1, 1},
                                                  .findings = findings_in(self, one)});
    benchseg_region_use(previous);
    benchseg_region_clear(self->scratch);
}

/* Returns whether the item may keep a trace. Another may have had to give up its own for that. */
static bool make_room_for_trace(benchseg_record_reader *self, size_t place, benchseg_rank rank)
{
    size_t *least = NULL;

    self->drafts.items[place].rank = rank;
    BENCHSEG_EACH (size_t, other, self->traced) {
        if (*other == place) {
            return true;
        }
        if (!least || benchseg_ranks_worse(self->drafts.items[*least].rank,
                                           self->drafts.items[*other].rank)) {
            least = other;
        }
    }
    if (!least || self->traced.count < MAX_TRACES) {
        BENCHSEG_APPEND(self->traced, place);
        return true;
    }
    if (!benchseg_ranks_worse(rank, self->drafts.items[*least].rank)) {
        return false;
    }
    BENCHSEG_EACH (sample, one, self->drafts.items[*least].samples) {
        drop_trace(one);
    }
    *least = place;
    return true;
}

static bool wants_trace(benchseg_record_reader *self, size_t place, const sample *one,
                        double wall_ns)
{
    if (self->options.traced.count > 0) {
        return benchseg_list_has(self->options.traced, self->recording->items.items[place].name);
    }
    benchseg_region *previous = benchseg_region_use(self->scratch);
    benchseg_rank rank = benchseg_rank_of(findings_in(self, one), wall_ns);

    benchseg_region_use(previous);
    benchseg_region_clear(self->scratch);
    return make_room_for_trace(self, place, rank);
}

static const char *shown(const char *text)
{
    const char *replaced = text ? benchseg_with_shown_paths(text) : NULL;
    const char *lasting = replaced == text ? text : benchseg_lasting(replaced);

    benchseg_free(replaced == text ? NULL : (char *)replaced);
    return lasting;
}

static size_t place_for(benchseg_record_reader *self, const char *name, benchseg_record_kind kind)
{
    benchseg_recording *recording = self->recording;
    bool is_new_route = kind != BENCHSEG_A_TEST && !benchseg_recorded_named(recording, name);

    self->routes += is_new_route;
    const benchseg_recorded *item = benchseg_recording_add(
        recording, is_new_route && self->routes > MAX_ROUTES ? OTHER_ROUTES : name, kind);

    if (self->drafts.count < recording->items.count) {
        BENCHSEG_APPEND(self->drafts, (draft){0});
    }
    return (size_t)(item - recording->items.items);
}

void benchseg_read_record(benchseg_record_reader *self, const benchseg_json *record,
                          benchseg_bytes trace)
{
    benchseg_record_kind kind = benchseg_json_integer(benchseg_json_get(record, "kind"));
    benchseg_test_status status = benchseg_json_integer(benchseg_json_get(record, "status"));
    const char *name = shown(benchseg_json_text(record, "name"));

    if (kind == BENCHSEG_A_REFUSAL) {
        benchseg_fail("a PHP of the command %s", name);
    }
    if (kind == BENCHSEG_A_BREAK) {
        self->recording->last_test = benchseg_lasting(name);
        benchseg_list_add_once(&self->recording->warnings,
                               benchseg_string("The suite broke off at %s.", name));
        return;
    }
    benchseg_mapping object = benchseg_mapping_reader(record, "a record");
    benchseg_mapping logged = benchseg_map_row(&object, "run");
    benchseg_measured_run run = benchseg_blank_run();

    benchseg_map_logged_run(&logged, &run);
    run = benchseg_as_recorded(run);
    size_t place = place_for(self, name, kind);
    benchseg_recorded *item = &self->recording->items.items[place];
    draft *kept = &self->drafts.items[place];
    sample *one = keep_sample(kept, read_sample(self, &object, &run));

    if (item->runs.count < MAX_RUNS) {
        BENCHSEG_APPEND(item->runs, run);
    }
    item->runs.items[item->count++ % MAX_RUNS] = run;
    kept->failed +=
        run.failed || run.http_status >= BENCHSEG_FIRST_SERVER_ERROR || run.exit_code > 0;
    if (kind == BENCHSEG_A_TEST) {
        item->status = item->status == BENCHSEG_PASSED ? status : item->status;
        item->file =
            shown(benchseg_lasting(benchseg_json_string(benchseg_json_get(record, "file"))));
        item->fingerprint = benchseg_fingerprint_of_test(record);
    }
    if (trace.length > 0 && wants_trace(self, place, one, run.figures[BENCHSEG_WALL_NS])) {
        one->trace_path = benchseg_workspace_path("trace.json");
        benchseg_write_bytes(one->trace_path, trace);
    }
    if (kind == BENCHSEG_A_REQUEST && self->options.on_request) {
        announce(self, name, run, one);
    }
}

/* The first is the one nearest to the median, and the second the one with the most operations. */
static void choose_samples(const benchseg_recorded *item, draft *kept)
{
    double *counts = benchseg_allocate(item->runs.count, sizeof *counts);
    sample chosen[] = {*kept->samples.items, *kept->samples.items};

    for (size_t i = 0; i < item->runs.count; i++) {
        counts[i] = count_operations(&item->runs.items[i]);
    }
    benchseg_sort(counts, item->runs.count);
    double median = counts[(item->runs.count - 1) / 2];

    BENCHSEG_EACH (const sample, one, kept->samples) {
        if (fabs(one->operation_count - median) < fabs(chosen[0].operation_count - median)) {
            chosen[0] = *one;
        }
        chosen[1] = one->operation_count > chosen[1].operation_count ? *one : chosen[1];
    }
    kept->samples.count = chosen[1].operation_count > chosen[0].operation_count ? 2 : 1;
    memcpy(kept->samples.items, chosen, kept->samples.count * sizeof *chosen);
    benchseg_free(counts);
}

static benchseg_request_details *details_of(sample *one)
{
    benchseg_request_details *details = benchseg_allocate(1, sizeof *details);

    BENCHSEG_EACH (benchseg_operation, operation, one->operations) {
        operation->text = shown(operation->text);
        operation->caller = shown(operation->caller);
        operation->file = shown(operation->file);
    }
    BENCHSEG_EACH (benchseg_observation, observation, one->observations) {
        observation->caller = shown(observation->caller);
        observation->file = shown(observation->file);
    }
    details->operations = one->operations;
    return details;
}

/* A route has the findings of its costliest request too, as another URL may have more data. */
static void complete(const benchseg_record_reader *self, benchseg_recorded *item, const draft *kept)
{
    sample *typical = kept->samples.items;

    item->typical = details_of(typical);
    item->findings = findings_in(self, typical);
    if (kept->samples.count > 1) {
        item->costliest = details_of(typical + 1);
        benchseg_findings further =
            benchseg_compare_findings(item->findings, findings_in(self, typical + 1));

        BENCHSEG_EACH (benchseg_finding, finding, further) {
            if (finding->is_new) {
                finding->is_new = false;
                benchseg_add_finding(&item->findings, *finding, (benchseg_list){0});
            }
        }
    }
    if (!benchseg_is_a_test(item)) {
        item->status = 2 * kept->failed > item->count ? BENCHSEG_FAILED : BENCHSEG_PASSED;
        item->fingerprint = typical->http_status == BENCHSEG_ABSENT
                                ? ""
                                : benchseg_string("%d", (int)typical->http_status);
    }
    if (item->trace) {
        item->trace->sources = benchseg_sources_new();
        benchseg_show_paths_of_profile(item->trace);
        item->trace->sources = self->recording->sources;
    }
}

/* Composer, or a console that starts a server, is not what the user has come to see. */
static void drop_scripts_beside_others(benchseg_record_reader *self)
{
    benchseg_recording *recording = self->recording;
    size_t scripts = 0;
    size_t count = recording->items.count;

    BENCHSEG_EACH (const benchseg_recorded, item, recording->items) {
        scripts += item->kind == BENCHSEG_A_SCRIPT;
    }
    if (scripts == 0 || scripts == count) {
        return;
    }
    benchseg_symbols old_names = recording->names;

    recording->names = (benchseg_symbols){0};
    recording->items.count = 0;
    for (size_t i = 0; i < count; i++) {
        benchseg_recorded item = recording->items.items[i];

        if (item.kind != BENCHSEG_A_SCRIPT) {
            benchseg_recorded *moved = benchseg_recording_add(recording, item.name, item.kind);

            item.name = moved->name;
            *moved = item;
            self->drafts.items[recording->items.count - 1] = self->drafts.items[i];
        }
    }
    benchseg_symbols_destroy(&old_names);
}

void benchseg_record_reader_finish(benchseg_record_reader *self)
{
    benchseg_recording *recording = self->recording;
    benchseg_list files = {0};

    drop_scripts_beside_others(self);
    for (size_t i = 0; i < recording->items.count; i++) {
        benchseg_recorded *item = &recording->items.items[i];
        draft *kept = &self->drafts.items[i];

        choose_samples(item, kept);
        BENCHSEG_EACH (const sample, one, kept->samples) {
            add_new_files(&files, recording->sources, one);
        }
        if (kept->samples.items->trace_path) {
            item->trace = benchseg_profile_files_read(kept->samples.items->trace_path);
            item->trace->sources = recording->sources;
            benchseg_look_up_profile(item->trace);
        }
    }
    look_up(recording->sources, files);
    recording->sources = benchseg_shown_sources(recording->sources);
    for (size_t i = 0; i < recording->items.count; i++) {
        complete(self, &recording->items.items[i], &self->drafts.items[i]);
    }
}
