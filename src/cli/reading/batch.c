/* Each file is read whole into a batch of its own, and only then added to the pile of its like. So
 * a broken file leaves nothing in the totals, and no file decides what the others must be. */
#include "cli/reading/batch.h"

#include <stdlib.h>
#include <string.h>

#include "cli/model/comparison.h"
#include "cli/model/result.h"
#include "cli/support/attempt.h"
#include "cli/support/fail.h"
#include "core/util/array.h"

typedef struct {
    const char *path;
    bool is_in_folder;
    bool may_be_empty;
    const benchseg_options *options;

    benchseg_input input;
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
    const benchseg_options *options;
    operand *operands;
    size_t operand_count;
    pile *piles;
    size_t pile_count, pile_capacity;
    bool has_other_labels; /* profiles that --label left out */
} sorter;

void benchseg_batch_destroy(benchseg_batch *batch)
{
    benchseg_loaded_profile_destroy(&batch->loaded);
    benchseg_log_summary_destroy(&batch->logs);
    json_decref(batch->measurements);
}

const char *benchseg_batch_description(const benchseg_batch *batch)
{
    return batch->kind == BENCHSEG_PROFILE_BATCH
               ? benchseg_loaded_profile_description(&batch->loaded)
           : batch->kind == BENCHSEG_LOG_BATCH ? "a run log"
                                               : "a result or a comparison";
}

static void read_log(reading *file)
{
    const benchseg_options *options = file->options;

    file->batch.kind = BENCHSEG_LOG_BATCH;
    file->batch.logs = (benchseg_log_summary){
        .metric = options->metric ? options->metric : "wall_ns", .label = options->label};
    size_t runs = benchseg_log_summary_add(&file->batch.logs, &file->input);
    if (runs == 0 && file->is_in_folder) {
        benchseg_lines_fail(&file->input.lines, "the file ends before its first run does");
    }
}

static void read_measurement(reading *file, void (*adopt)(json_t *document, const char *path))
{
    adopt(file->input.document, file->input.name);
    file->batch.kind = BENCHSEG_MEASUREMENT_BATCH;
    file->batch.measurements = json_pack("[O]", file->input.document);
    benchseg_need_memory(file->batch.measurements);
}

static void read_file(void *context)
{
    reading *file = context;
    benchseg_input *input = &file->input;

    if (file->is_in_folder) {
        benchseg_input_need_regular_file(file->path);
    }
    benchseg_input_open_at(input, file->path);
    file->is_empty = file->may_be_empty && benchseg_input_is_empty(input);
    if (file->is_empty) {
        return;
    }
    if (input->kind == BENCHSEG_LOG_INPUT) {
        read_log(file);
    } else if (strcmp(benchseg_input_format(input), BENCHSEG_RESULT_FORMAT) == 0) {
        read_measurement(file, benchseg_result_adopt);
    } else if (strcmp(benchseg_input_format(input), BENCHSEG_COMPARISON_FORMAT) == 0) {
        read_measurement(file, benchseg_comparison_adopt);
    } else {
        file->batch.kind = BENCHSEG_PROFILE_BATCH;
        benchseg_loaded_profile_read(&file->batch.loaded, input, file->options);
    }
    benchseg_input_check(input);
}

static bool can_merge(const benchseg_batch *sum, const benchseg_batch *term)
{
    return sum->kind == term->kind &&
           (sum->kind != BENCHSEG_PROFILE_BATCH ||
            benchseg_loaded_profile_can_merge(&sum->loaded, &term->loaded));
}

static void merge(benchseg_batch *sum, benchseg_batch *term)
{
    if (sum->kind == BENCHSEG_PROFILE_BATCH) {
        benchseg_loaded_profile_merge(&sum->loaded, &term->loaded);
    } else if (sum->kind == BENCHSEG_LOG_BATCH) {
        benchseg_log_summary_merge(&sum->logs, &term->logs);
    } else {
        benchseg_need_memory(json_array_extend(sum->measurements, term->measurements) == 0);
    }
}

/* Adds a batch to the pile that it fits, or takes it over as a new one. */
static pile *put_on_pile(sorter *self, benchseg_batch *batch)
{
    for (size_t i = 0; i < self->pile_count; i++) {
        if (can_merge(&self->piles[i].batch, batch)) {
            merge(&self->piles[i].batch, batch);
            return &self->piles[i];
        }
    }
    self->piles = benchseg_array_reserve(self->piles, &self->pile_capacity, self->pile_count + 1,
                                         sizeof *self->piles);
    benchseg_need_memory(self->piles);
    self->piles[self->pile_count] = (pile){
        .batch = *batch, .has_operand = benchseg_allocate(self->operand_count, sizeof(bool))};
    *batch = (benchseg_batch){0};
    return &self->piles[self->pile_count++];
}

static void sort_file(sorter *self, size_t index, const char *path)
{
    operand *from = &self->operands[index];
    reading file = {.path = path,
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
        benchseg_notice("skipped a file: %s is empty", file.input.name);
        /* Until another file has been read, this one could be an empty log. */
        from->is_excused |= !from->is_folder && self->pile_count == 0;
    } else if (file.batch.kind == BENCHSEG_PROFILE_BATCH && file.batch.loaded.count == 0) {
        from->is_excused = self->has_other_labels = true;
    } else {
        pile *place = put_on_pile(self, &file.batch);
        benchseg_list_add(&place->batch.names, file.input.name);
        place->operand_count += !place->has_operand[index];
        place->has_operand[index] = true;
    }
    benchseg_batch_destroy(&file.batch);
    benchseg_input_destroy(&file.input);
}

static void sort_operand(sorter *self, size_t index, const char *name)
{
    benchseg_list paths = benchseg_input_paths((benchseg_list){&name, 1, 0});

    self->operands[index] =
        (operand){.name = name, .is_folder = benchseg_input_is_folder(name), .is_blank = true};
    for (size_t i = 0; i < paths.count; i++) {
        sort_file(self, index, paths.items[i]);
    }
}

static bool is_better(const pile *one, const pile *other, benchseg_batch_kind preferred)
{
    if (one->operand_count != other->operand_count) {
        return one->operand_count > other->operand_count;
    }
    if ((one->batch.kind == preferred) != (other->batch.kind == preferred)) {
        return one->batch.kind == preferred;
    }
    return one->batch.names.count > other->batch.names.count;
}

static const pile *choose_pile(const sorter *self, benchseg_batch_kind preferred)
{
    if (self->pile_count == 0 && self->has_other_labels) {
        benchseg_fail("no profile has the label \"%s\"", self->options->label);
    }
    if (self->pile_count == 0) {
        benchseg_fail("there is nothing to report in %s", self->operands[0].name);
    }
    const pile *best = self->piles;
    for (size_t i = 1; i < self->pile_count; i++) {
        best = is_better(&self->piles[i], best, preferred) ? &self->piles[i] : best;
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
    for (const pile *other = self->piles; other < self->piles + self->pile_count; other++) {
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

static void skip_batch(benchseg_batch *batch, const benchseg_batch *chosen)
{
    const char *reason = benchseg_string("is %s, not %s", benchseg_batch_description(batch),
                                         benchseg_batch_description(chosen));

    for (size_t i = 0; i < batch->names.count; i++) {
        benchseg_notice("skipped a file: %s %s", batch->names.items[i], reason);
    }
    benchseg_batch_destroy(batch);
}

benchseg_batch benchseg_batch_read(benchseg_list operands, const benchseg_options *options,
                                   benchseg_batch_kind preferred)
{
    sorter self = {.options = options,
                   .operands = benchseg_allocate(operands.count, sizeof(operand)),
                   .operand_count = operands.count};

    for (size_t i = 0; i < operands.count; i++) {
        sort_operand(&self, i, operands.items[i]);
    }
    const pile *chosen = choose_pile(&self, preferred);
    for (size_t i = 0; i < operands.count; i++) {
        check_operand(&self, i, chosen);
    }
    benchseg_batch batch = chosen->batch;
    for (pile *other = self.piles; other < self.piles + self.pile_count; other++) {
        if (other != chosen) {
            skip_batch(&other->batch, &batch);
        }
    }
    free(self.piles);
    return batch;
}
