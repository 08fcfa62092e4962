#include "cli/storage/edits_file.h"

#include <math.h>

static void write_edit(benchseg_mapping *row, benchseg_edit *edit)
{
    const char *kind = benchseg_edit_kind_name(edit->kind);
    const char *file = benchseg_edited_file(edit);
    int64_t line = edit->files[1] ? edit->lines.items[0].number : BENCHSEG_ABSENT;
    double change = edit->metric ? edit->change : NAN;

    BENCHSEG_MAP(row, "name", &edit->name);
    BENCHSEG_MAP(row, "kind", &kind);
    BENCHSEG_MAP(row, "file", &file);
    BENCHSEG_MAP(row, "line", &line);
    if (edit->was_run || benchseg_was_not_run(edit)) {
        BENCHSEG_MAP(row, "was_run", &edit->was_run);
    } else {
        benchseg_text_add(benchseg_map_verbatim(row, "was_run"), "null");
    }
    BENCHSEG_MAP(row, "metric", &edit->metric);
    BENCHSEG_MAP(row, "change", &change);
}

void benchseg_write_edits(benchseg_mapping *object, benchseg_edits edits)
{
    benchseg_mapping array = benchseg_map_array(object, "edits");

    BENCHSEG_EACH (benchseg_edit, edit, edits) {
        benchseg_mapping row = benchseg_map_row(&array, NULL);

        write_edit(&row, edit);
        benchseg_map_end(&row);
    }
    benchseg_map_end(&array);
}
