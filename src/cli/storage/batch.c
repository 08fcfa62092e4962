/* Each file is read whole into a batch of its own, and only then added to the pile of its like. So
 * a broken file leaves nothing in the totals, and no file decides what the others must be. */
#include "cli/storage/batch.h"

#include <string.h>

#include "cli/storage/comparison_file.h"
#include "cli/storage/json/document.h"
#include "cli/storage/json/read_ahead.h"
#include "cli/storage/log_file.h"
#include "cli/storage/profile/profile_file.h"
#include "cli/storage/recording_file.h"
#include "cli/storage/result_file.h"
#include "cli/storage/suite_file.h"
#include "cli/support/fail.h"
#include "cli/support/notice.h"

typedef struct {
    const char *path;
    benchseg_json *document; /* if it has been read ahead */
    bool is_in_folder;
    bool may_be_empty;
    benchseg_batch_options options;

    const char *name;
    bool is_empty;
    benchseg_batch batch;
} reading;

typedef struct {
    benchseg_batch batch;
    bool *has_operand; /* whether it has a file of each */
    size_t operand_count;
} pile;

typedef struct {
    const char *name;
    bool is_folder;
    bool is_blank;   /* it has only empty files, as a log is that has just been rotated */
    bool is_excused; /* it need not add to the batch */
} operand;

typedef struct {
    benchseg_batch_options options;
    operand *operands;
    size_t operand_count;
    BENCHSEG_VECTOR(pile) piles;
    bool has_other_labels; /* profiles that --label left out */
} sorter;

const char *benchseg_batch_description(const benchseg_batch *batch)
{
    return batch->kind == BENCHSEG_PROFILE_BATCH
               ? benchseg_loaded_profile_description(batch->loaded)
           : batch->kind == BENCHSEG_LOG_BATCH ? "a run log"
                                               : "a result or a comparison";
}

static void read_log(reading *file, benchseg_input *input)
{
    benchseg_batch_options options = file->options;

    file->batch.kind = BENCHSEG_LOG_BATCH;
    file->batch.logs = benchseg_log_summary_new(options.metric ? options.metric : "wall_ns",
                                                options.selection.label);
    benchseg_guard(benchseg_free, file->batch.logs); /* a folder may hold many broken files */
    if (benchseg_log_read(file->batch.logs, input) == 0 && file->is_in_folder) {
        benchseg_lines_fail(&input->lines, "the file ends before its first run does");
        benchseg_input_check(input);
    }
    benchseg_unguard(file->batch.logs);
}

static void add_measurement(benchseg_batch *batch, const benchseg_json *document, const char *name)
{
    const char *format = benchseg_document_format(document);
    benchseg_saved_measurement saved = {0};

    if (strcmp(format, BENCHSEG_RESULT_FORMAT) == 0) {
        saved.result = benchseg_result_read(document, name);
    } else if (strcmp(format, BENCHSEG_RECORDING_FORMAT) == 0) {
        saved.recording = benchseg_recording_read(document, name);
    } else {
        saved.comparison = benchseg_comparison_read(document, name);
    }
    BENCHSEG_APPEND(batch->measurements, saved);
}

/* A check stands for the comparison, or else the result, of the scenario, the test or the route
 * that --label names. */
static void read_check(reading *file, const benchseg_input *input)
{
    const benchseg_json *scenarios = benchseg_json_get(input->document, "scenarios");
    const char *wanted = file->options.selection.label;
    benchseg_list keys = BENCHSEG_LIST_OF("explanation", "comparison", "result");
    benchseg_list names = {0};

    BENCHSEG_EACH_MEMBER (scenario, scenarios) {
        benchseg_list_add(&names, scenario->key);
    }
    const benchseg_json *scenario = benchseg_json_get(scenarios, wanted             ? wanted
                                                                 : names.count == 1 ? names.items[0]
                                                                                    : "");
    BENCHSEG_EACH_MEMBER (command, scenarios) {
        if (wanted && !scenario &&
            !(scenario = benchseg_json_get(benchseg_json_get(command, "tests"), wanted))) {
            scenario = benchseg_json_get(benchseg_json_get(command, "routes"), wanted);
        }
    }
    BENCHSEG_EACH (const char *, key, keys) {
        if (benchseg_json_get(scenario, *key)) {
            add_measurement(&file->batch, benchseg_json_get(scenario, *key), input->name);
            file->batch.is_of_scenario = true;
            return;
        }
    }
    benchseg_fail("%s is a check; give --label with one of its scenarios that was measured: %s",
                  input->name, benchseg_list_join(names, ", "));
}

static void read_content(reading *file, benchseg_input *input)
{
    const char *format = benchseg_document_format(input->document);
    benchseg_batch *batch = &file->batch;

    batch->kind = BENCHSEG_MEASUREMENT_BATCH;
    if (input->kind == BENCHSEG_LOG_INPUT) {
        read_log(file, input);
    } else if (benchseg_list_has(BENCHSEG_LIST_OF(BENCHSEG_RESULT_FORMAT,
                                                  BENCHSEG_COMPARISON_FORMAT,
                                                  BENCHSEG_RECORDING_FORMAT),
                                 format)) {
        add_measurement(batch, input->document, input->name);
    } else if (strcmp(format, BENCHSEG_CHECK_FORMAT) == 0) {
        read_check(file, input);
    } else {
        batch->kind = BENCHSEG_PROFILE_BATCH;
        batch->loaded = benchseg_profile_read(input, file->options.selection);
    }
}

static void read_file(void *context)
{
    reading *file = context;
    benchseg_input input;

    if (file->document) {
        benchseg_input_of_document(&input, file->document, file->path);
    } else {
        if (file->is_in_folder) {
            benchseg_input_need_regular_file(file->path);
        }
        benchseg_input_open(&input, file->path);
    }
    file->name = input.name;
    file->is_empty = file->may_be_empty && benchseg_input_is_empty(&input);
    if (!file->is_empty) {
        read_content(file, &input);
    }
    benchseg_input_close(&input);
}

static bool can_merge(const benchseg_batch *sum, const benchseg_batch *term)
{
    return sum->kind == term->kind &&
           (sum->kind != BENCHSEG_PROFILE_BATCH ||
            benchseg_loaded_profile_can_merge(sum->loaded, term->loaded));
}

static void merge(benchseg_batch *sum, benchseg_batch *term)
{
    if (sum->kind == BENCHSEG_PROFILE_BATCH) {
        benchseg_loaded_profile_merge(sum->loaded, term->loaded);
    } else if (sum->kind == BENCHSEG_LOG_BATCH) {
        benchseg_log_summary_merge(sum->logs, term->logs);
        benchseg_free(term->logs);
    } else {
        BENCHSEG_APPEND(sum->measurements, term->measurements.items[0]);
    }
}

/* Adds a batch to the pile that it fits, or takes it over as a new one. */
static pile *put_on_pile(sorter *self, benchseg_batch *batch)
{
    BENCHSEG_EACH (pile, place, self->piles) {
        if (can_merge(&place->batch, batch)) {
            merge(&place->batch, batch);
            return place;
        }
    }
    BENCHSEG_APPEND(self->piles,
                    (pile){*batch, benchseg_allocate(self->operand_count, sizeof(bool)), 0});
    return &self->piles.items[self->piles.count - 1];
}

static void sort_file(sorter *self, size_t index, const char *path, benchseg_json *document)
{
    operand *from = &self->operands[index];
    reading file = {.path = path,
                    .document = document,
                    .is_in_folder = from->is_folder,
                    .may_be_empty = from->is_folder || self->operand_count > 1,
                    .options = self->options};
    const char *fault = benchseg_attempt(read_file, &file);

    from->is_blank &= file.is_empty;
    if (fault && !from->is_folder) {
        benchseg_fail("%s", fault);
    } else if (fault) {
        benchseg_notice("skipped a file: %s", fault);
    } else if (file.is_empty) {
        benchseg_notice("skipped a file: %s is empty", file.name);
        /* Until another file has been read, this one could be an empty log. */
        from->is_excused |= !from->is_folder && self->piles.count == 0;
    } else if (file.batch.kind == BENCHSEG_PROFILE_BATCH && !file.batch.loaded) {
        from->is_excused = self->has_other_labels = true;
    } else {
        pile *place = put_on_pile(self, &file.batch);
        benchseg_list_add(&place->batch.names, file.name);
        place->operand_count += !place->has_operand[index];
        place->has_operand[index] = true;
    }
}

static void sort_operands(sorter *self, benchseg_list names)
{
    size_t *ends = benchseg_allocate(names.count, sizeof *ends); /* of each one's paths */
    benchseg_list paths = {0};
    benchseg_read_ahead ahead;

    for (size_t i = 0; i < names.count; i++) {
        const char *name = names.items[i];

        benchseg_list_extend(&paths, benchseg_input_paths((benchseg_list){&name, 1, 0}));
        self->operands[i] =
            (operand){.name = name, .is_folder = benchseg_input_is_folder(name), .is_blank = true};
        ends[i] = paths.count;
    }
    benchseg_read_ahead_start(&ahead, paths);
    for (size_t i = 0, index = 0; i < paths.count; i++) {
        index += i == ends[index];
        sort_file(self, index, paths.items[i], benchseg_read_ahead_next(&ahead));
    }
    benchseg_read_ahead_stop(&ahead);
}

static bool is_of_segments(const benchseg_batch *batch)
{
    return batch->kind == BENCHSEG_PROFILE_BATCH && batch->loaded->notes.is_of_segment;
}

static bool is_better(const pile *one, const pile *other, benchseg_batch_options options)
{
    benchseg_batch_kind preferred = options.preferred;

    if (one->operand_count != other->operand_count) {
        return one->operand_count > other->operand_count;
    }
    if ((one->batch.kind == preferred) != (other->batch.kind == preferred)) {
        return one->batch.kind == preferred;
    }
    if (is_of_segments(&one->batch) != is_of_segments(&other->batch)) {
        return is_of_segments(&one->batch) == options.selection.segments;
    }
    return one->batch.names.count > other->batch.names.count;
}

static const pile *choose_pile(const sorter *self)
{
    if (self->piles.count == 0 && self->has_other_labels) {
        benchseg_fail("no profile has the label \"%s\"", self->options.selection.label);
    }
    if (self->piles.count == 0) {
        benchseg_fail("there is nothing to report in %s", self->operands[0].name);
    }
    const pile *best = self->piles.items;
    BENCHSEG_EACH (const pile, other, self->piles) {
        best = is_better(other, best, self->options) ? other : best;
    }
    return best;
}

static void check_operand(const sorter *self, size_t index, const pile *chosen)
{
    const operand *given = &self->operands[index];

    if (chosen->has_operand[index] || given->is_excused ||
        (given->is_blank && chosen->batch.kind == BENCHSEG_LOG_BATCH)) {
        return;
    }
    BENCHSEG_EACH (const pile, other, self->piles) {
        if (other->has_operand[index]) {
            benchseg_fail("%s and %s cannot be added up: the first is %s, and the second %s %s",
                          chosen->batch.names.items[0], given->name,
                          benchseg_batch_description(&chosen->batch),
                          given->is_folder ? "has" : "is",
                          benchseg_batch_description(&other->batch));
        }
    }
    benchseg_fail("there is nothing to report in %s", given->name);
}

static void skip_batch(const benchseg_batch *batch, const benchseg_batch *chosen)
{
    const char *reason = benchseg_string("is %s, not %s", benchseg_batch_description(batch),
                                         benchseg_batch_description(chosen));

    if (is_of_segments(batch) != is_of_segments(chosen) && batch->kind == chosen->kind) {
        benchseg_notice(is_of_segments(batch) ? "left out the profiles of segments (%zu); "
                                                "--segments shows those instead"
                                              : "left out the profiles of requests (%zu)",
                        batch->names.count);
        return;
    }
    for (size_t i = 0; i < batch->names.count; i++) {
        benchseg_notice("skipped a file: %s %s", batch->names.items[i], reason);
    }
}

benchseg_batch benchseg_batch_read(benchseg_list operands, benchseg_batch_options options)
{
    sorter self = {.options = options,
                   .operands = benchseg_allocate(operands.count, sizeof(operand)),
                   .operand_count = operands.count};

    sort_operands(&self, operands);
    const pile *chosen = choose_pile(&self);
    for (size_t i = 0; i < operands.count; i++) {
        check_operand(&self, i, chosen);
    }
    BENCHSEG_EACH (const pile, other, self.piles) {
        if (other != chosen) {
            skip_batch(&other->batch, &chosen->batch);
        }
    }
    return chosen->batch;
}
