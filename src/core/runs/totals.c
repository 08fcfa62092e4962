#include "core/runs/totals.h"

#include "core/util/pair_map.h"
#include "core/util/text.h"

static benchseg_row *row_of(benchseg_rows *rows, const benchseg_run *run, benchseg_text *name)
{
    benchseg_text_truncate(name, 0);
    benchseg_text_add(name, benchseg_kind_names[run->kind]);
    if (run->kind == BENCHSEG_REQUEST || run->kind == BENCHSEG_SEGMENT) {
        benchseg_text_add(name, " ");
        benchseg_text_append(name, run->label.bytes, run->label.length);
    }
    return name->out_of_memory ? NULL : benchseg_rows_get(rows, name->bytes, name->length);
}

bool benchseg_totals(benchseg_rows *rows, const benchseg_run *runs, size_t count)
{
    *rows = (benchseg_rows){.whole = BENCHSEG_NO_ROW_COST};
    benchseg_text name = {0};
    benchseg_pair_map ended = {0}; /* the processes in which a later request has ended */
    size_t left = count;

    for (; left > 0; left--) {
        const benchseg_run *run = &runs[left - 1];
        benchseg_row *row = row_of(rows, run, &name);
        uint32_t pid = (uint32_t)run->pid;
        if (!row || (run->kind == BENCHSEG_REQUEST &&
                     benchseg_pair_map_intern(&ended, pid, 0, 0) == BENCHSEG_NONE)) {
            break;
        }
        benchseg_row_cost cost = {run->metrics[BENCHSEG_WALL_NS], run->metrics[BENCHSEG_CPU_NS],
                                  run->metrics[BENCHSEG_MEMORY_BYTES]};
        row->calls++;
        benchseg_row_cost_add(&row->total, cost);
        benchseg_widen(&row->min_wall_ns, &row->max_wall_ns, cost.wall_ns, cost.wall_ns);

        /* The segments of a request that has not ended stand in for it. */
        if (run->kind != BENCHSEG_SEGMENT ||
            benchseg_pair_map_find(&ended, pid, 0) == BENCHSEG_NONE) {
            benchseg_row_cost_add(&rows->whole, cost);
        }
    }
    benchseg_rows_sort(rows);
    benchseg_pair_map_destroy(&ended);
    benchseg_text_destroy(&name);
    return left == 0;
}
