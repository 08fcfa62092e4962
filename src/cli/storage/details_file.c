#include "cli/storage/details_file.h"

#include "cli/storage/function_rows.h"

static void map_caller(benchseg_mapping *row, benchseg_operation *operation)
{
    int64_t line = operation->caller ? operation->line : BENCHSEG_ABSENT;

    BENCHSEG_MAP(row, "caller", &operation->caller);
    BENCHSEG_MAP(row, "file", &operation->file);
    BENCHSEG_MAP(row, "line", &line);
    operation->line = line > 0 ? (uint32_t)line : 0;
}

static void map_shape(benchseg_mapping *row, benchseg_operation *operation)
{
    benchseg_map_require(row, "kind");
    BENCHSEG_MAP_WORD(row, "kind", &operation->kind, benchseg_operation_kind_names);
    benchseg_map_text(row, "text", &operation->text);
}

static void map_scans(benchseg_mapping *row, const char **scans)
{
    if (!benchseg_map_has(row, "scans", *scans != NULL)) {
        if (!benchseg_is_reading(row)) {
            BENCHSEG_MAP(row, "scans", scans); /* null, as nobody knows */
        }
        return;
    }
    benchseg_list tables =
        benchseg_is_reading(row) ? (benchseg_list){0} : benchseg_tables_in(*scans);

    BENCHSEG_MAP(row, "scans", &tables);
    *scans =
        benchseg_string("%s%s", benchseg_list_join(tables, "\n"), tables.count > 0 ? "\n" : "");
}

void benchseg_map_operation(benchseg_mapping *row, benchseg_operation *operation)
{
    map_shape(row, operation);
    benchseg_map_tally(row, "calls", &operation->cost.calls);
    BENCHSEG_MAP(row, "wall_ns", &operation->cost.wall_ns);
    BENCHSEG_MAP(row, "rows", &operation->cost.rows);
    BENCHSEG_MAP(row, "duplicates", &operation->cost.duplicates);
    map_scans(row, &operation->scans);
    BENCHSEG_MAP_OPTIONAL(row, "concurrent", &operation->cost.is_concurrent);
    if (benchseg_map_has(row, "most_at_once", operation->cost.most_at_once > 0)) {
        BENCHSEG_MAP(row, "most_at_once", &operation->cost.most_at_once);
    }
    map_caller(row, operation);
}

void benchseg_read_observation(benchseg_mapping *row, benchseg_observation *observation)
{
    benchseg_operation origin = {0};
    size_t kind = 0;

    BENCHSEG_MAP(row, "kind", &kind);
    map_caller(row, &origin);
    *observation = (benchseg_observation){(benchseg_observation_kind)kind, .caller = origin.caller,
                                          .file = origin.file, .line = origin.line};
    benchseg_map_text(row, "text", &observation->text);
    benchseg_map_text(row, "detail", &observation->detail);
}

void benchseg_map_operations(benchseg_mapping *object, benchseg_operation_list *operations)
{
    benchseg_mapping array = benchseg_map_array(object, "operations");

    BENCHSEG_MAP_SIZE(&array, *operations);
    BENCHSEG_EACH (benchseg_operation, operation, *operations) {
        benchseg_mapping row = benchseg_map_row(&array, NULL);

        benchseg_map_operation(&row, operation);
        benchseg_map_end(&row);
    }
    benchseg_map_end(&array);
}

void benchseg_map_operation_changes(benchseg_mapping *object, benchseg_operation_changes *changes)
{
    benchseg_mapping array = benchseg_map_array(object, "operations");

    BENCHSEG_MAP_SIZE(&array, *changes);
    BENCHSEG_EACH (benchseg_operation_change, change, *changes) {
        benchseg_mapping row = benchseg_map_row(&array, NULL);

        map_shape(&row, &change->blamed);
        benchseg_map_tally(&row, "calls_a", &change->calls[0]);
        benchseg_map_tally(&row, "calls_b", &change->calls[1]);
        map_caller(&row, &change->blamed);
        benchseg_map_end(&row);
    }
    benchseg_map_end(&array);
}
