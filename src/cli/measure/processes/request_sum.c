#include "cli/measure/processes/request_sum.h"

#include <math.h>
#include <string.h>
#include <unistd.h>

#include "cli/measure/profile_files.h"
#include "cli/storage/profile/profile_file.h"
#include "cli/support/files.h"

static bool is_same_text(const char *one, const char *other)
{
    return one && other ? strcmp(one, other) == 0 : one == other;
}

static void add_operation(benchseg_operation_list *sum, const benchseg_operation *term)
{
    BENCHSEG_EACH (benchseg_operation, row, *sum) {
        if (row->kind == term->kind && row->line == term->line &&
            is_same_text(row->text, term->text) && is_same_text(row->file, term->file) &&
            is_same_text(row->caller, term->caller)) {
            benchseg_add_operation_cost(&row->cost, term->cost);
            return;
        }
    }
    BENCHSEG_APPEND(*sum, *term);
}

static void add_run(benchseg_measured_run *sum, const benchseg_measured_run *term)
{
    for (int figure = 0; figure < BENCHSEG_FIGURE_COUNT; figure++) {
        bool is_level = figure == BENCHSEG_PEAK_MEMORY_BYTES || figure == BENCHSEG_MEMORY_BYTES;

        sum->figures[figure] = is_level ? fmax(sum->figures[figure], term->figures[figure])
                                        : sum->figures[figure] + term->figures[figure];
    }
    sum->code_instructions += term->code_instructions;
    BENCHSEG_EACH (const benchseg_counter_value, counter, term->counters) {
        benchseg_run_counter(sum, counter->name)->value += counter->value;
    }
    BENCHSEG_EACH (const benchseg_dump, dump, term->dumps) {
        BENCHSEG_APPEND(sum->dumps, *dump);
    }
    BENCHSEG_EACH (const benchseg_operation, operation, term->operations) {
        add_operation(&sum->operations, operation);
    }
}

void benchseg_add_request(benchseg_runs *turn, benchseg_runs next)
{
    benchseg_measured_run sum = turn->items[--turn->count];
    benchseg_measured_run *term = benchseg_own_run(&next);

    add_run(&sum, term);
    benchseg_free(term->operations.items);
    *term = sum;
    BENCHSEG_EACH (const benchseg_measured_run, run, next) {
        BENCHSEG_APPEND(*turn, *run);
    }
    benchseg_free(next.items);
}

void benchseg_join_traces(benchseg_measured_run *run)
{
    if (run->dumps.count < 2) {
        return;
    }
    benchseg_loaded_profile *sum = benchseg_profile_files_read(run->dumps.items->path);
    benchseg_text text = {0};

    for (; run->dumps.count > 1; run->dumps.count--) {
        const char *path = run->dumps.items[run->dumps.count - 1].path;

        benchseg_loaded_profile_merge(sum, benchseg_profile_files_read(path));
        unlink(path);
    }
    sum->count = 1;
    sum->terms = 1;
    benchseg_profile_write(&text, sum);
    benchseg_write_file(run->dumps.items->path, &text);
    benchseg_loaded_profile_free(sum);
}
