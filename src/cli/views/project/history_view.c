#include "cli/views/project/history_view.h"

#include <string.h>

#include "cli/storage/suite_file.h"
#include "cli/views/charts.h"
#include "cli/views/plot.h"
#include "cli/views/profile/short_names.h"
#include "cli/views/project/outcome_view.h"

static const benchseg_step *step_at(const benchseg_course *course, const benchseg_line *line,
                                    size_t commit)
{
    BENCHSEG_EACH (const benchseg_step, step, course->steps) {
        if (step->commit == commit && strcmp(step->metric, line->metric) == 0) {
            return step;
        }
    }
    return NULL;
}

static const char *title_of(const char *metric, bool is_of_mean)
{
    return benchseg_string("%s%s", is_of_mean ? "mean " : "", benchseg_metric_named(metric).title);
}

/* Calls, allocations and rows go with other costs, and are shown only if they decide a commit. */
static bool is_shown(const benchseg_course *course, const char *metric, bool is_of_mean)
{
    benchseg_metric_info info = benchseg_metric_named(metric);
    bool is_minor = benchseg_is_stand_in(info) || info.figure == BENCHSEG_SQL_ROWS;

    BENCHSEG_EACH (const benchseg_step, step, course->steps) {
        if (strcmp(step->metric, metric) == 0 && step->is_of_mean == is_of_mean &&
            (step->decides || !is_minor)) {
            return true;
        }
    }
    return !is_of_mean && strcmp(metric, course->main_metric) == 0;
}

static void chart_line(benchseg_document *document, const benchseg_history *history,
                       const benchseg_course *course, const benchseg_line *line, bool is_of_mean)
{
    const double *values = is_of_mean ? line->means : line->medians;
    size_t count = history->commits.count;
    char *marks = benchseg_allocate(count + 1, 1);
    benchseg_grid rows = {.alignment = "llrlr"};
    benchseg_chart chart = {"commits", title_of(line->metric, is_of_mean),
                            .unit = benchseg_metric_named(line->metric).unit};

    benchseg_grid_cells(&rows, "commit\tsubject\tvalue\tstep\tfrom");
    for (size_t i = 0; i < count; i++) {
        const benchseg_step *step = step_at(course, line, i);

        step = step && step->is_of_mean == is_of_mean ? step : NULL;
        marks[i] = (char)(!step ? ' ' : step->verdict == BENCHSEG_WORSE ? '+' : '-');
        benchseg_grid_add(&rows, benchseg_short_hash(history->commits.items[i].hash));
        benchseg_grid_add(&rows, history->commits.items[i].subject);
        benchseg_grid_exact(&rows, values[i]);
        benchseg_grid_add(&rows, step ? benchseg_verdict_names[step->verdict] : "");
        benchseg_grid_exact(&rows, step ? step->values[0] : NAN);
    }
    benchseg_text_format(&chart.sketch, "%s\n", chart.title);
    benchseg_plot_steps(&chart.sketch, values, marks, chart.unit);
    benchseg_chart_rows(document, chart, &rows);
}

static const char *name_of(const benchseg_course *course)
{
    return course->benchmark ? course->benchmark : course->scenario;
}

/* A commit's later rows leave its subject out. */
static void add_step(benchseg_grid *grid, const benchseg_visited_commit *commit,
                     const benchseg_course *course, const benchseg_step *step, bool is_first)
{
    benchseg_unit unit = benchseg_metric_named(step->metric).unit;

    benchseg_grid_add(grid, benchseg_short_hash(commit->hash));
    benchseg_grid_add(grid, name_of(course));
    benchseg_grid_styled(grid,
                         step->verdict == BENCHSEG_WORSE ? BENCHSEG_BAD_CELL : BENCHSEG_GOOD_CELL,
                         benchseg_verdict_names[step->verdict]);
    benchseg_grid_add(grid, title_of(step->metric, step->is_of_mean));
    benchseg_grid_quantity(grid, step->values[0], unit);
    benchseg_grid_quantity(grid, step->values[1], unit);
    benchseg_grid_add(
        grid, step->causes.count > 0 ? benchseg_shortest_name(step->causes.items->place.name) : "");
    benchseg_grid_add(grid, is_first ? commit->subject : "");
}

static void show_steps(benchseg_document *document, const benchseg_history *history)
{
    benchseg_grid grid = {.alignment = "llllrrll"};

    benchseg_grid_cells(&grid, "commit\tscenario\tstep\tin\tfrom\tto\tcause\tsubject");
    for (size_t i = 0; i < history->commits.count; i++) {
        size_t rows = 0;

        BENCHSEG_EACH (const benchseg_course, course, history->courses) {
            BENCHSEG_EACH (const benchseg_step, step, course->steps) {
                if (step->commit == i && is_shown(course, step->metric, step->is_of_mean)) {
                    add_step(&grid, &history->commits.items[i], course, step, rows++ == 0);
                }
            }
        }
    }
    benchseg_add_table(document, &grid, 0);
}

static bool has_step_after_gap(const benchseg_history *history, size_t commit)
{
    BENCHSEG_EACH (const benchseg_course, course, history->courses) {
        BENCHSEG_EACH (const benchseg_line, line, course->lines) {
            if (step_at(course, line, commit) && isnan(line->medians[commit - 1])) {
                return true;
            }
        }
    }
    return false;
}

static void show_gaps(benchseg_document *document, const benchseg_history *history)
{
    for (size_t i = 0; i < history->commits.count; i++) {
        const benchseg_visited_commit *commit = &history->commits.items[i];

        if (i > 0 && has_step_after_gap(history, i)) {
            benchseg_add_text(document, BENCHSEG_DOUBTFUL,
                              "The step at %s may have come in the gap before it.",
                              benchseg_short_hash(commit->hash));
        }
        if (commit->error) {
            benchseg_add_text(document, BENCHSEG_NORMAL, "Gap at %s: %s",
                              benchseg_short_hash(commit->hash),
                              benchseg_first_line(commit->error));
        }
    }
}

/* A commit is worse if any scenario is, and otherwise better if any is. */
static size_t count_commits(const benchseg_history *history, benchseg_verdict wanted)
{
    benchseg_verdict *verdicts = benchseg_allocate(history->commits.count, sizeof *verdicts);
    size_t count = 0;

    for (size_t i = 0; i < history->commits.count; i++) {
        verdicts[i] = BENCHSEG_SAME;
    }
    BENCHSEG_EACH (const benchseg_course, course, history->courses) {
        BENCHSEG_EACH (const benchseg_step, step, course->steps) {
            if (step->decides && verdicts[step->commit] != BENCHSEG_WORSE) {
                verdicts[step->commit] = step->verdict;
            }
        }
    }
    for (size_t i = 0; i < history->commits.count; i++) {
        count += verdicts[i] == wanted;
    }
    return count;
}

static const char *so_many_are(size_t count)
{
    return count == 0 ? "none is" : count == 1 ? "1 is" : benchseg_string("%zu are", count);
}

static void show(benchseg_document *document, const void *model)
{
    const benchseg_history *history = model;
    const benchseg_visited_commits commits = history->commits;
    size_t worse = count_commits(history, BENCHSEG_WORSE);
    size_t better = count_commits(history, BENCHSEG_BETTER);

    benchseg_add_text(document, BENCHSEG_STRONG,
                      "Of %zu commits from %s to %s, %s worse and %s better.", commits.count,
                      benchseg_short_hash(commits.items->hash),
                      benchseg_short_hash(commits.items[commits.count - 1].hash),
                      so_many_are(worse), so_many_are(better));
    if (history->left_out > 0) {
        benchseg_add_text(document, BENCHSEG_NORMAL,
                          "%zu more lie between these, so a step may have come a little earlier. "
                          "\"benchseg bisect\" finds its commit, and --commits measures more.",
                          history->left_out);
    }
    benchseg_add_warnings(document, history->notes, (benchseg_list){0});
    if (worse + better > 0) {
        show_steps(document, history);
    }
    show_gaps(document, history);
    BENCHSEG_EACH (const benchseg_course, course, history->courses) {
        benchseg_add_text(document, BENCHSEG_SECTION, "%s", name_of(course));
        BENCHSEG_EACH (const char *, note, course->notes) {
            benchseg_add_text(document, BENCHSEG_DOUBTFUL, "%s", *note);
        }
        BENCHSEG_EACH (const benchseg_line, line, course->lines) {
            for (int is_of_mean = 0; is_of_mean < 2; is_of_mean++) {
                if (is_shown(course, line->metric, is_of_mean)) {
                    chart_line(document, history, course, line, is_of_mean);
                }
            }
        }
    }
}

static benchseg_grid tabulate(const void *model)
{
    const benchseg_history *history = model;
    benchseg_grid grid = {.alignment = "lllllrl"};

    benchseg_grid_cells(&grid, "scenario\tbenchmark\tmetric\tcommit\tsubject\tmedian\tstep");
    BENCHSEG_EACH (const benchseg_course, course, history->courses) {
        BENCHSEG_EACH (const benchseg_line, line, course->lines) {
            for (size_t i = 0; i < history->commits.count; i++) {
                const benchseg_step *step = step_at(course, line, i);

                benchseg_grid_add(&grid, course->scenario);
                benchseg_grid_add(&grid, course->benchmark ? course->benchmark : "");
                benchseg_grid_add(&grid, line->metric);
                benchseg_grid_add(&grid, history->commits.items[i].hash);
                benchseg_grid_add(&grid, history->commits.items[i].subject);
                benchseg_grid_exact(&grid, line->medians[i]);
                benchseg_grid_add(&grid, step ? benchseg_verdict_names[step->verdict] : "");
            }
        }
    }
    return grid;
}

static void export(benchseg_text *out, const void *history, const char *format)
{
    benchseg_need_json(format);
    benchseg_history_write(out, history);
}

const benchseg_view benchseg_history_view = {show, tabulate, export};
