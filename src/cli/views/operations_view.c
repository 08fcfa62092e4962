#include "cli/views/operations_view.h"

#include <inttypes.h>
#include <string.h>

#include "cli/model/side_names.h"
#include "cli/views/findings_view.h"
#include "core/profile/profile.h"
#include "core/util/paths.h"
#include "format/text/cost_table.h"

enum {
    USUAL_ROWS = 10,
    USUAL_CHANGES = 5,
    TEXT_IN_A_TABLE = 72, /* bytes */
    TEXT_IN_A_SENTENCE = 160,
};

/* The same, from where a reader knows it: a template's line, say, and not its compiled class. */
static benchseg_operation as_shown(benchseg_operation operation, const benchseg_sources *sources)
{
    if (operation.caller && operation.file) {
        benchseg_place place = benchseg_shown_place(
            sources, (benchseg_place){operation.caller, operation.file, operation.line});

        operation.caller = benchseg_name_for_readers(sources, place);
        operation.file = place.file;
        operation.line = place.line;
    }
    return operation;
}

/* ", from Post::tags (Post.php:40)", or nothing. */
static const char *origin_of(benchseg_operation operation)
{
    if (!operation.caller || !operation.file) {
        return "";
    }
    benchseg_text name = {0};

    benchseg_write_short_name(&name, operation.caller);
    return benchseg_string(", from %s (%s%s)", benchseg_keep_text(&name),
                           benchseg_base_name(operation.file),
                           operation.line ? benchseg_string(":%" PRIu32, operation.line) : "");
}

static const char *times(int64_t calls)
{
    return benchseg_string("%s time%s", benchseg_quantity((double)calls, BENCHSEG_COUNT),
                           calls == 1 ? "" : "s");
}

void benchseg_show_operations(benchseg_document *document, const benchseg_result *result)
{
    bool has_rows = false, has_duplicates = false;

    if (!result->typical || result->typical->operations.count == 0) {
        return;
    }
    BENCHSEG_EACH (const benchseg_operation, operation, result->typical->operations) {
        has_rows |= operation->cost.rows != BENCHSEG_ABSENT && operation->cost.rows > 0;
        has_duplicates |=
            operation->cost.duplicates != BENCHSEG_ABSENT && operation->cost.duplicates > 0;
    }
    const benchseg_column columns[] = {
        {"operation", .shows = BENCHSEG_NAME_COLUMN},
        {"calls", .shows = BENCHSEG_CALLS_COLUMN},
        {"repeats", .shows = BENCHSEG_DUPLICATES_COLUMN, .is_hidden = !has_duplicates},
        {"rows", .shows = BENCHSEG_ROWS_COLUMN, .is_hidden = !has_rows},
        {"time", .shows = BENCHSEG_SELF_COLUMN},
        {"from", .shows = BENCHSEG_CALLER_COLUMN},
        {"in", .shows = BENCHSEG_PLACE_COLUMN},
    };
    benchseg_cost_table table = {BENCHSEG_COLUMNS(columns), .notation = BENCHSEG_GROUPED_NOTATION,
                                 .unit = BENCHSEG_NANOSECONDS,
                                 .limit = benchseg_row_limit(document, USUAL_ROWS)};
    bool is_truncated = false;

    benchseg_table_start(&table);
    BENCHSEG_EACH (const benchseg_operation, operation, result->typical->operations) {
        char *name = benchseg_string(
            "%s: %s", benchseg_operation_kind_names[operation->kind],
            benchseg_shortened_operation(document, operation->text, TEXT_IN_A_TABLE));
        benchseg_operation shown = as_shown(*operation, result->sources);
        benchseg_table_row row = {
            .call_totals = {.name = {name, (uint32_t)strlen(name), 0},
                            .calls = operation->cost.calls},
            .caller = shown.caller,
            .file = shown.file,
            .line = shown.line,
            .self = &operation->cost.wall_ns,
            .rows = operation->cost.rows,
            .duplicates = operation->cost.duplicates,
        };
        benchseg_table_add(&table, &row);
        is_truncated |= strcmp(operation->text, BENCHSEG_TRUNCATED_NAME) == 0;
    }
    benchseg_table_add_rest(&table);
    benchseg_add_text(document, BENCHSEG_HEADING, "Operations");
    benchseg_add_table(document, &table.grid, 0);
    if (is_truncated) {
        benchseg_add_text(document, BENCHSEG_NORMAL,
                          "The request has more than %d different operations. The later ones are "
                          "counted together, as " BENCHSEG_TRUNCATED_NAME ".",
                          BENCHSEG_MAX_OPERATION_ROWS);
    }
}

void benchseg_show_operation_changes(benchseg_document *document,
                                     const benchseg_comparison *comparison)
{
    size_t limit = benchseg_row_limit(document, USUAL_CHANGES);
    size_t count = comparison->operations ? comparison->operations->count : 0;
    benchseg_side_names names = benchseg_names_of(comparison->a, comparison->b);

    if (count == 0) {
        return;
    }
    benchseg_add_break(document);
    if (comparison->is_of_costliest) {
        benchseg_add_text(document, BENCHSEG_NORMAL, "In the costliest request of each side:");
    }
    for (size_t i = 0; i < count && i < limit; i++) {
        const benchseg_operation_change *change = &comparison->operations->items[i];
        const benchseg_result *busier =
            change->calls[1] > change->calls[0] ? comparison->b : comparison->a;

        benchseg_add_text(
            document, BENCHSEG_ITEM, "`%s` ran %s in %s and %s in %s%s.",
            benchseg_shortened_operation(document, change->blamed.text, TEXT_IN_A_SENTENCE),
            times(change->calls[0]), names.a.text,
            benchseg_quantity((double)change->calls[1], BENCHSEG_COUNT), names.b.text,
            origin_of(as_shown(change->blamed, busier->sources)));
    }
    if (count > limit) {
        benchseg_add_text(document, BENCHSEG_NORMAL, "%zu more changed; --limit 0 shows all.",
                          count - limit);
    }
}
