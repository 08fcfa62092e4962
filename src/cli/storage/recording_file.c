#include "cli/storage/recording_file.h"

#include "cli/storage/json/document.h"
#include "cli/storage/profile/profile_file.h"
#include "cli/storage/profile/sources_file.h"
#include "cli/storage/result_file.h"
#include "cli/support/fail.h"

static const char *const status_names[] = {
    [BENCHSEG_PASSED] = "passed", [BENCHSEG_FAILED] = "failed", [BENCHSEG_SKIPPED] = "skipped"};

static void map_item(benchseg_mapping *object, benchseg_recorded *item, benchseg_result *result)
{
    bool is_script = item->kind == BENCHSEG_A_SCRIPT;

    benchseg_map_result(object, result);
    BENCHSEG_MAP_WORD(object, "status", &item->status, status_names);
    BENCHSEG_MAP_OPTIONAL(object, "is_script", &is_script);
    BENCHSEG_MAP_OPTIONAL(object, "file", &item->file);
    benchseg_map_text(object, "fingerprint", &item->fingerprint);
    BENCHSEG_MAP(object, "count", &item->count);
    benchseg_map_profile(object, "trace", &item->trace);
    item->kind = is_script ? BENCHSEG_A_SCRIPT : item->kind;
}

static void read_items(benchseg_mapping *document, const char *key, benchseg_record_kind kind,
                       benchseg_recording *recording)
{
    benchseg_mapping all = benchseg_map_object(document, key);

    for (size_t i = 0; i < benchseg_mapping_size(&all); i++) {
        const char *name = NULL;
        benchseg_mapping object = benchseg_map_object(&all, benchseg_map_key(&all, &name));

        if (benchseg_recorded_named(recording, name)) {
            benchseg_map_fail(&all, name, "has the name of another test or route");
        }
        benchseg_recorded *item = benchseg_recording_add(recording, name, kind);
        benchseg_result result = {0};

        map_item(&object, item, &result);
        if (result.runs.count == 0 || !result.typical ||
            isnan(result.runs.items->figures[BENCHSEG_FUNCTION_CALLS])) {
            benchseg_map_fail(&all, name, "needs \"operations\", and \"runs\" with their counts");
        }
        BENCHSEG_EACH (benchseg_measured_run, run, result.runs) {
            *run = benchseg_as_recorded(*run);
        }
        item->runs = result.runs;
        item->typical = result.typical;
        item->costliest = result.costliest;
        item->findings = result.findings;
        if (item->trace) {
            item->trace->sources = recording->sources;
        }
        benchseg_free(result.sources);
        benchseg_map_end(&object);
    }
    benchseg_map_end(&all);
}

static void write_items(benchseg_mapping *document, const char *key, bool are_tests,
                        const benchseg_recording *recording)
{
    benchseg_mapping all = benchseg_map_object(document, key);
    benchseg_region *scratch = benchseg_region_new();
    benchseg_region *previous = benchseg_region_use(scratch);

    BENCHSEG_EACH (benchseg_recorded, item, recording->items) {
        if (benchseg_is_a_test(item) == are_tests) {
            benchseg_mapping object = benchseg_map_object(&all, item->name);
            benchseg_recorded copy = *item;

            map_item(&object, &copy, benchseg_result_of_recorded(recording, item));
            benchseg_map_end(&object);
            benchseg_region_clear(scratch);
        }
    }
    benchseg_region_use(previous);
    benchseg_map_end(&all);
}

static void map_head(benchseg_mapping *document, benchseg_recording *recording)
{
    benchseg_map_format(document, BENCHSEG_RECORDING_FORMAT);
    benchseg_map_text(document, "command", &recording->command);
    BENCHSEG_MAP(document, "exit_code", &recording->exit_code);
    BENCHSEG_MAP(document, "seconds", &recording->seconds);
    BENCHSEG_MAP(document, "warnings", &recording->warnings);

    benchseg_mapping environment = benchseg_map_object(document, "environment");
    benchseg_map_environment(&environment, &recording->environment);
    benchseg_map_end(&environment);
    benchseg_map_sources(document, recording->sources);
}

benchseg_recording *benchseg_recording_read(const benchseg_json *document, const char *name)
{
    benchseg_mapping object = benchseg_mapping_reader(document, name);
    benchseg_recording *recording = benchseg_recording_new(NULL);

    map_head(&object, recording);
    recording->environment.method = BENCHSEG_BY_COUNTS;
    read_items(&object, "routes", BENCHSEG_A_REQUEST, recording);
    read_items(&object, "tests", BENCHSEG_A_TEST, recording);
    if (recording->items.count == 0) {
        benchseg_fail("%s has neither \"tests\" nor \"routes\"", name);
    }
    return recording;
}

void benchseg_recording_write(benchseg_text *out, const benchseg_recording *recording)
{
    benchseg_mapping object = benchseg_mapping_writer(out);

    map_head(&object, (benchseg_recording *)recording); /* which writing leaves as it is */
    write_items(&object, "routes", false, recording);
    write_items(&object, "tests", true, recording);
    benchseg_document_end(&object);
}
