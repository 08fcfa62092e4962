#include "core/totals.h"

#include "core/text.h"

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
    *rows = (benchseg_rows){.whole = BENCHSEG_NO_COST};
    benchseg_text name = {0};
    /* Segments since the last request belong to one that has not ended, and stand in for it. */
    benchseg_cost open_request = BENCHSEG_NO_COST;
    size_t done = 0;

    for (; done < count; done++) {
        const benchseg_run *run = &runs[done];
        benchseg_row *row = row_of(rows, run, &name);
        if (!row) {
            break;
        }
        benchseg_cost cost = {run->metrics[BENCHSEG_WALL_NS], run->metrics[BENCHSEG_CPU_NS],
                              run->metrics[BENCHSEG_MEMORY_BYTES]};
        row->calls++;
        benchseg_cost_add(&row->total, cost);
        benchseg_widen(&row->min_wall_ns, &row->max_wall_ns, cost.wall_ns, cost.wall_ns);

        benchseg_cost_add(run->kind == BENCHSEG_SEGMENT ? &open_request : &rows->whole, cost);
        if (run->kind == BENCHSEG_REQUEST) {
            open_request = BENCHSEG_NO_COST;
        }
    }
    benchseg_cost_add(&rows->whole, open_request);
    benchseg_rows_sort(rows);
    benchseg_text_destroy(&name);
    return done == count;
}
