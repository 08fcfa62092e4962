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

void benchseg_map_operation(benchseg_mapping *row, benchseg_operation *operation)
{
    map_shape(row, operation);
    benchseg_map_tally(row, "calls", &operation->cost.calls);
    BENCHSEG_MAP(row, "wall_ns", &operation->cost.wall_ns);
    map_caller(row, operation);
}

static void map_operations(benchseg_mapping *object, benchseg_operation_list *operations)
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

static void map_functions(benchseg_mapping *object, benchseg_cost_list *list)
{
    benchseg_mapping array = benchseg_map_array(object, "functions");
    bool is_reading = benchseg_is_reading(object);
    size_t count = is_reading ? benchseg_mapping_size(&array) : list->functions.count;

    for (uint32_t i = 0; i < count; i++) {
        benchseg_mapping row = benchseg_map_row(&array, NULL);
        benchseg_function_cost cost = is_reading
                                          ? (benchseg_function_cost){.inclusive = BENCHSEG_ABSENT}
                                          : benchseg_cost_list_get(list, i);

        if (benchseg_map_function(&row, &list->functions, i) != i) {
            benchseg_map_fail(&row, "name", "is that of an earlier function");
        }
        benchseg_map_tally(&row, "calls", &cost.calls);
        benchseg_map_tally(&row, "allocations", &cost.self);
        if (is_reading) {
            benchseg_cost_list_add(list, i, cost);
        }
        benchseg_map_end(&row);
    }
    benchseg_map_end(&array);
}

static void map_calls(benchseg_mapping *object, benchseg_call_counts *counts)
{
    benchseg_mapping array = benchseg_map_array(object, "calls");
    size_t functions = counts->functions->functions.count;

    BENCHSEG_MAP_SIZE(&array, counts->calls);
    BENCHSEG_EACH (benchseg_counted_call, call, counts->calls) {
        benchseg_mapping row = benchseg_map_row(&array, NULL);

        BENCHSEG_MAP(&row, "caller", &call->caller);
        BENCHSEG_MAP(&row, "callee", &call->callee);
        if (call->caller >= functions || call->callee >= functions) {
            benchseg_map_fail(&row, call->caller >= functions ? "caller" : "callee",
                              "is past the end of \"functions\"");
        }
        benchseg_map_tally(&row, "calls", &call->calls);
        benchseg_map_tally(&row, "work", &call->work);
        benchseg_map_end(&row);
    }
    benchseg_map_end(&array);
}

void benchseg_map_details(benchseg_mapping *object, benchseg_request_details *details,
                          bool has_calls)
{
    map_operations(object, &details->operations);
    if (has_calls && BENCHSEG_MAP_HAS_POINTER(object, "functions", details->calls)) {
        if (benchseg_is_reading(object)) {
            details->calls->functions = benchseg_cost_list_new();
        }
        map_functions(object, details->calls->functions);
        map_calls(object, details->calls);
    }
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
