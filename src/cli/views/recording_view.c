#include "cli/views/recording_view.h"

#include <stdlib.h>

#include "cli/storage/recording_file.h"
#include "cli/views/document/renderers.h"
#include "cli/views/explorer/explorer.h"
#include "cli/views/findings_view.h"
#include "cli/views/operations_view.h"
#include "core/util/array.h"

enum {
    USUAL_FINDINGS = 5,
    LEADING_FINDINGS = 2, /* above the routes and tests of a page */
    USUAL_ROWS = 10,
    USUAL_NAMES = 2,
    MOST_FOLDS = 300,
};

typedef struct {
    const benchseg_recorded *item;
    benchseg_rank rank;
} ranked;

typedef BENCHSEG_VECTOR(ranked) ranking;

static const int shown_figures[] = {BENCHSEG_WALL_NS, BENCHSEG_SQL_QUERIES, BENCHSEG_SQL_NS,
                                    BENCHSEG_FUNCTION_CALLS};

static int worst_first(const void *left, const void *right)
{
    const ranked *one = left;
    const ranked *other = right;

    return benchseg_ranks_worse(other->rank, one->rank) -
           benchseg_ranks_worse(one->rank, other->rank);
}

static ranking rank(const benchseg_recording *recording, bool are_tests)
{
    ranking all = {0};

    BENCHSEG_EACH (const benchseg_recorded, item, recording->items) {
        if (benchseg_is_a_test(item) == are_tests) {
            BENCHSEG_APPEND(
                all, (ranked){item, benchseg_rank_of(item->findings, benchseg_recorded_figure(
                                                                         item, BENCHSEG_WALL_NS))});
        }
    }
    if (all.count > 0) {
        qsort(all.items, all.count, sizeof *all.items, worst_first);
    }
    return all;
}

void benchseg_name_some(benchseg_document *document, benchseg_list names)
{
    size_t shown = document->wants_all || names.count <= USUAL_NAMES ? names.count : 1;

    for (size_t i = 0; i < shown; i++) {
        benchseg_extend_text(document, "%s`%s`",
                             i == 0                 ? ""
                             : i + 1 == names.count ? " and "
                                                    : ", ",
                             names.items[i]);
    }
    if (shown < names.count) {
        benchseg_extend_text(document, " and %s others",
                             benchseg_quantity((double)(names.count - shown), BENCHSEG_COUNT));
    }
}

void benchseg_show_shared_findings(benchseg_document *document, benchseg_shared_findings shared,
                                   bool are_compared, benchseg_list known)
{
    size_t limit = benchseg_row_limit(document, USUAL_FINDINGS);
    size_t wanted = 0;

    benchseg_add_break(document);
    for (size_t i = 0; i < shared.findings.count; i++) {
        const benchseg_finding *finding = &shared.findings.items[i];

        if ((document->wants_all ||
             ((!are_compared || finding->is_new) && !benchseg_list_has(known, finding->text))) &&
            wanted++ < limit) {
            benchseg_show_finding(document, finding);
            benchseg_add_text(document, BENCHSEG_DETAIL, "In ");
            benchseg_name_some(document, shared.names[i]);
            benchseg_extend_text(document, ".");
        }
    }
    benchseg_count_further_findings(document, wanted, limit);
    benchseg_add_break(document);
}

static const char *rules_of(benchseg_findings findings)
{
    benchseg_list rules = {0};

    BENCHSEG_EACH (const benchseg_finding, finding, findings) {
        benchseg_list_add_once(&rules, benchseg_rules[finding->rule].name);
    }
    return benchseg_list_join(rules, ", ");
}

static const char *status_of(const benchseg_recorded *item)
{
    return item->status == BENCHSEG_FAILED    ? " (failed)"
           : item->status == BENCHSEG_SKIPPED ? " (skipped)"
                                              : "";
}

static void show_table(benchseg_document *document, ranking all)
{
    size_t limit = benchseg_row_limit(document, USUAL_ROWS);
    benchseg_record_kind kind = all.items->item->kind;
    benchseg_grid grid = {0};

    benchseg_grid_column(&grid,
                         kind == BENCHSEG_A_TEST      ? "test"
                         : kind == BENCHSEG_A_REQUEST ? "route"
                                                      : "script",
                         false);
    if (kind != BENCHSEG_A_TEST) {
        benchseg_grid_column(&grid, kind == BENCHSEG_A_REQUEST ? "requests" : "runs", true);
    }
    for (size_t i = 0; i < BENCHSEG_COUNT_OF(shown_figures); i++) {
        benchseg_grid_column(&grid, benchseg_metric_of(shown_figures[i]).title, true);
    }
    benchseg_grid_column(&grid, "findings", false);
    for (size_t row = 0; row < all.count && row < limit; row++) {
        const benchseg_recorded *item = all.items[row].item;

        benchseg_grid_add(&grid, benchseg_string("%s%s", item->name, status_of(item)));
        if (kind != BENCHSEG_A_TEST) {
            benchseg_grid_quantity(&grid, (double)item->count, BENCHSEG_COUNT);
        }
        for (size_t i = 0; i < BENCHSEG_COUNT_OF(shown_figures); i++) {
            benchseg_grid_quantity(&grid, benchseg_recorded_figure(item, shown_figures[i]),
                                   benchseg_metric_of(shown_figures[i]).unit);
        }
        benchseg_grid_add(&grid, rules_of(item->findings));
    }
    benchseg_add_table(document, &grid, all.count > limit ? all.count - limit : 0);
}

static const char *describe_costs(const benchseg_recorded *item, bool times_operations)
{
    benchseg_list parts = {0};

    benchseg_list_add(&parts, benchseg_quantity(benchseg_recorded_figure(item, BENCHSEG_WALL_NS),
                                                BENCHSEG_NANOSECONDS));
    for (int kind = 0; kind < BENCHSEG_OPERATION_KINDS; kind++) {
        benchseg_operation_metric_pair metrics = benchseg_operation_metrics[kind];
        double calls = benchseg_recorded_figure(item, metrics.calls);

        if (calls > 0) {
            const char *time = benchseg_quantity(benchseg_recorded_figure(item, metrics.wall_ns),
                                                 BENCHSEG_NANOSECONDS);

            benchseg_list_add(
                &parts,
                benchseg_string("%s%s", benchseg_amount(calls, benchseg_metric_of(metrics.calls)),
                                times_operations ? benchseg_string(" (%s)", time) : ""));
        }
    }
    return benchseg_list_join(parts, ", ");
}

const char *benchseg_describe_request(const benchseg_recorded *request)
{
    const benchseg_measured_run *run = request->runs.items;
    benchseg_document document = {.row_limit = SIZE_MAX};

    benchseg_add_text(&document, BENCHSEG_NORMAL, "%s  %s  %s", request->name,
                      benchseg_quantity(benchseg_real(run->http_status), BENCHSEG_COUNT),
                      describe_costs(request, true));
    for (size_t i = 0; i < request->findings.count && i < USUAL_FINDINGS; i++) {
        benchseg_tell_finding(&document, &request->findings.items[i], BENCHSEG_DETAIL);
    }
    benchseg_text text = benchseg_render_text(&document, false);

    benchseg_document_destroy(&document);
    return benchseg_keep_text(&text);
}

/* Operations get no frames, since the table above has their times. Those include preparing a query
 * and fetching its rows, which in a trace are calls of their own. */
static void show_flame_graph(benchseg_document *document, const benchseg_recorded *item)
{
    benchseg_loaded_profile *loaded = benchseg_loaded_profile_copy(item->trace);
    benchseg_profile_options options = {.min_percent = NAN};

    for (int kind = 0; kind < BENCHSEG_OPERATION_KINDS; kind++) {
        benchseg_list_add(&options.regrouping.exclude,
                          benchseg_string("%s: *", benchseg_operation_kind_names[kind]));
    }
    loaded->title = item->name;
    loaded->count = 1;
    options.unprepared = benchseg_loaded_profile_copy(loaded);
    benchseg_loaded_profile_prepare(loaded, options);
    benchseg_add_text(document, BENCHSEG_HEADING, "Calls");
    benchseg_add_text(document, BENCHSEG_NORMAL, "These times leave out what tracing added.");
    benchseg_show_explorer(document, loaded, (benchseg_list){0});
    benchseg_free((void *)loaded->options.unprepared);
    benchseg_loaded_profile_free(loaded);
}

/* The flame graphs share the room of the page. The median time of a route's queries is left out,
 * as it would not be the sum of the table beneath it. */
static void show_folds(benchseg_document *document, const benchseg_recording *recording,
                       ranking all)
{
    size_t room = document->room;
    size_t traced = 0;

    BENCHSEG_EACH (const benchseg_recorded, item, recording->items) {
        traced += item->trace != NULL;
    }
    document->room = room / (traced > 0 ? traced : 1) + 1;
    for (size_t i = 0; i < all.count && (i < MOST_FOLDS || document->wants_all); i++) {
        const benchseg_recorded *item = all.items[i].item;
        const char *rules = rules_of(item->findings);

        benchseg_begin_fold(
            document,
            benchseg_string("%s%s: %s, %s%s%s", item->name, status_of(item),
                            describe_costs(item, item->count == 1),
                            benchseg_amount(benchseg_recorded_figure(item, BENCHSEG_FUNCTION_CALLS),
                                            benchseg_metric_of(BENCHSEG_FUNCTION_CALLS)),
                            *rules ? "; " : "", rules));
        if (item->count > 1) {
            benchseg_add_text(document, BENCHSEG_NORMAL,
                              "Those are the medians of %s. What follows is of a single run.",
                              benchseg_amount((double)item->count, benchseg_metric_named("runs")));
        }
        benchseg_show_findings(document, item->findings, false);
        benchseg_show_operations(document, benchseg_result_of_recorded(recording, item));
        if (item->trace) {
            show_flame_graph(document, item);
        }
        benchseg_end_fold(document);
    }
    if (all.count > MOST_FOLDS && !document->wants_all) {
        benchseg_add_text(document, BENCHSEG_NORMAL, "%zu more; --limit 0 shows all",
                          all.count - MOST_FOLDS);
    }
    document->room = room;
}

static void show_some_findings(benchseg_document *document, benchseg_shared_findings shared,
                               size_t from, size_t to)
{
    if (from > 0) {
        shared.findings.items += from;
        shared.names += from;
    }
    shared.findings.count = to - from;
    benchseg_show_shared_findings(document, shared, false, (benchseg_list){0});
}

static void show(benchseg_document *document, const void *model)
{
    const benchseg_recording *recording = model;
    benchseg_shared_findings shared = benchseg_findings_of_recording(recording);
    size_t count = shared.findings.count;
    bool is_page = document->room > 0;
    size_t leading = is_page && count > LEADING_FINDINGS ? LEADING_FINDINGS : count;

    benchseg_add_text(document, BENCHSEG_STRONG, "%s: %s, with %s", recording->command,
                      benchseg_describe_recording(recording),
                      count > 0 ? benchseg_amount((double)count, benchseg_metric_named("findings"))
                                : "no findings");
    benchseg_add_warnings(document, recording->warnings, (benchseg_list){0});
    show_some_findings(document, shared, 0, leading);
    for (int are_tests = 0; are_tests < 2; are_tests++) {
        ranking all = rank(recording, are_tests);

        if (all.count > 0 && is_page) {
            benchseg_add_text(document, BENCHSEG_HEADING, "%s, the worst first",
                              are_tests ? "Tests" : "Routes");
            show_folds(document, recording, all);
        } else if (all.count > 0) {
            show_table(document, all);
        }
    }
    if (leading < count) {
        benchseg_add_text(document, BENCHSEG_HEADING, "Further findings");
        show_some_findings(document, shared, leading, count);
    }
}

/* One row for each test and route, with its medians. */
static benchseg_grid tabulate(const void *model)
{
    const benchseg_recording *recording = model;
    benchseg_list metrics = benchseg_usual_metrics(BENCHSEG_BY_COUNTS);
    benchseg_grid grid = {.alignment = "llrl"};

    BENCHSEG_LIST_ADD(&metrics, "wall_ns", "sql_ns");
    benchseg_grid_cells(&grid, "kind\tname\truns\tfindings");
    BENCHSEG_EACH (const char *, metric, metrics) {
        benchseg_grid_column(&grid, *metric, true);
    }
    BENCHSEG_EACH (const benchseg_recorded, item, recording->items) {
        benchseg_grid_add(&grid, benchseg_is_a_test(item) ? "test" : "route");
        benchseg_grid_add(&grid, item->name);
        benchseg_grid_exact(&grid, (double)item->count);
        benchseg_grid_add(&grid, rules_of(item->findings));
        BENCHSEG_EACH (const char *, metric, metrics) {
            benchseg_grid_exact(
                &grid, benchseg_recorded_figure(item, benchseg_metric_named(*metric).figure));
        }
    }
    return grid;
}

static void export(benchseg_text *out, const void *recording, const char *format)
{
    benchseg_need_json(format);
    benchseg_recording_write(out, recording);
}

const benchseg_view benchseg_recording_view = {show, tabulate, export};
