#include "cli/judging/history.h"

#include <string.h>

static benchseg_course *course_of(benchseg_history *history, const char *scenario,
                                  const char *benchmark)
{
    BENCHSEG_EACH (benchseg_course, course, history->courses) {
        if (course->scenario == scenario &&
            (!benchmark || strcmp(course->benchmark, benchmark) == 0)) {
            return course;
        }
    }
    BENCHSEG_APPEND(history->courses, (benchseg_course){.scenario = scenario,
                                                        .benchmark = benchseg_lasting(benchmark)});
    return &history->courses.items[history->courses.count - 1];
}

static double *unknown_values(size_t count)
{
    double *values = benchseg_allocate(count, sizeof *values);

    for (size_t i = 0; i < count; i++) {
        values[i] = NAN;
    }
    return values;
}

static benchseg_line *line_of(const benchseg_history *history, benchseg_course *course,
                              const char *metric)
{
    BENCHSEG_EACH (benchseg_line, line, course->lines) {
        if (strcmp(line->metric, metric) == 0) {
            return line;
        }
    }
    BENCHSEG_APPEND(course->lines, (benchseg_line){benchseg_lasting(metric),
                                                   unknown_values(history->commits.count),
                                                   unknown_values(history->commits.count)});
    return &course->lines.items[course->lines.count - 1];
}

static benchseg_causes copy_of(benchseg_causes causes)
{
    benchseg_causes copies = {0};

    BENCHSEG_EACH (const benchseg_cause, cause, causes) {
        benchseg_cause copy = *cause;

        copy.place.name = benchseg_lasting(cause->place.name);
        copy.place.file = benchseg_lasting(cause->place.file);
        copy.metric = benchseg_lasting(cause->metric);
        copy.caller = benchseg_lasting(cause->caller);
        copy.callee = benchseg_lasting(cause->callee);
        copy.path = (benchseg_list){0};
        BENCHSEG_EACH (const char *, name, cause->path) {
            benchseg_list_add(&copy.path, benchseg_lasting(*name));
        }
        BENCHSEG_APPEND(copies, copy);
    }
    return copies;
}

/* Of the label that leaks most. */
static void add_leak(const benchseg_history *history, benchseg_course *course, size_t commit,
                     const benchseg_result *result, const char *metric)
{
    BENCHSEG_EACH (const benchseg_label_leak, found, result->leaks) {
        benchseg_leak leak = benchseg_leak_in(*found, metric);
        benchseg_line *line = line_of(history, course, metric);

        line->medians[commit] = line->means[commit] =
            fmax(line->medians[commit], benchseg_is_a_leak(leak) ? leak.estimate : leak.ci_low);
    }
}

static void add_figures(const benchseg_history *history, benchseg_course *course, size_t commit,
                        const benchseg_part *part)
{
    BENCHSEG_EACH (const benchseg_metric_summary, summary,
                   benchseg_steady_requests(part->measured.result)->summaries) {
        if (benchseg_metric_named(summary->metric).is_prominent ||
            (part->comparison && benchseg_list_has(part->comparison->judged, summary->metric))) {
            benchseg_line *line = line_of(history, course, summary->metric);

            line->medians[commit] = summary->figures.median;
            line->means[commit] = summary->figures.mean;
        }
    }
    add_leak(history, course, commit, part->measured.result, BENCHSEG_LEAK_METRIC);
    add_leak(history, course, commit, part->measured.result, BENCHSEG_FILE_LEAK_METRIC);
}

static benchseg_step step_of(size_t commit, const benchseg_metric_change *compared)
{
    const benchseg_estimate *estimate = benchseg_deciding_estimate(compared);

    return (benchseg_step){commit, compared->verdict, benchseg_lasting(compared->name),
                           .is_of_mean = estimate == compared->mean,
                           .values = {estimate->sides.a, estimate->sides.b}};
}

static bool is_a_step(benchseg_verdict verdict)
{
    return verdict == BENCHSEG_WORSE || verdict == BENCHSEG_BETTER;
}

static void add_steps(benchseg_course *course, size_t commit, const benchseg_comparison *comparison,
                      const benchseg_causes *causes)
{
    const benchseg_metric_change *outcome = benchseg_comparison_outcome(comparison);
    /* Time overrules a count by giving it its own verdict, though the count may have fallen. */
    const benchseg_metric_change *decisive =
        comparison->decided_by == BENCHSEG_BY_TIME ? comparison->timing : outcome;
    benchseg_step deciding = step_of(commit, decisive);

    deciding.decides = true;
    deciding.causes = causes ? copy_of(*causes) : (benchseg_causes){0};
    BENCHSEG_APPEND(course->steps, deciding);
    BENCHSEG_EACH (const char *, name, comparison->judged) {
        benchseg_metric_change own = *benchseg_change_named(comparison, *name);
        bool is_outcome = strcmp(*name, outcome->name) == 0;

        own.verdict = is_outcome ? own.typical.verdict : own.verdict;
        if (is_a_step(own.verdict) && strcmp(*name, decisive->name) != 0) {
            BENCHSEG_APPEND(course->steps, step_of(commit, &own));
        }
    }
}

/* Its line may well rise or fall there, and a reader would miss the mark. */
static void add_caveats(benchseg_course *course, const char *hash,
                        const benchseg_comparison *comparison)
{
    BENCHSEG_EACH (const char *, caveat, comparison->caveats) {
        benchseg_list_add(&course->notes,
                          benchseg_lasting(benchseg_string("%s is inconclusive. %s",
                                                           benchseg_short_hash(hash), *caveat)));
    }
}

static void revise_figures(benchseg_course *course, benchseg_line *line, size_t commit,
                           const benchseg_metric_change *next)
{
    line->medians[commit] = next->typical.sides.a;
    line->means[commit] = next->mean->sides.a;
    BENCHSEG_EACH (benchseg_step, step, course->steps) {
        if (step->commit == commit && strcmp(step->metric, line->metric) == 0) {
            step->values[1] = (step->is_of_mean ? line->means : line->medians)[commit];
        }
    }
}

/* A machine's speed drifts. So that a step in time goes the way of its line, the commit before it
 * gets the time that it had in turns with this one. */
static void revise_base(const benchseg_history *history, benchseg_course *course, size_t commit,
                        const benchseg_comparison *comparison)
{
    BENCHSEG_EACH (const char *, name, comparison->judged) {
        const benchseg_metric_change *compared = benchseg_change_named(comparison, *name);
        benchseg_line *line = line_of(history, course, *name);

        for (size_t base = commit; base-- > 0;) {
            if (!isnan(line->medians[base])) {
                revise_figures(course, line, base, compared);
                break;
            }
        }
    }
}

void benchseg_history_add(benchseg_history *history, size_t commit, const benchseg_outcome *outcome)
{
    BENCHSEG_EACH (const benchseg_part, part, outcome->parts) {
        benchseg_course *course = course_of(history, outcome->scenario->name, part->measured.name);

        course->main_metric =
            benchseg_lasting(benchseg_result_main_metric(part->measured.result).name);
        add_figures(history, course, commit, part);
        if (part->comparison && is_a_step(benchseg_part_verdict(part))) {
            add_steps(course, commit, part->comparison,
                      part->measured.name ? NULL : benchseg_explaining(outcome)->causes);
            if (benchseg_result_is_timed(part->measured.result) && !part->comparison->label) {
                revise_base(history, course, commit, part->comparison);
            }
        } else if (part->comparison && benchseg_part_verdict(part) == BENCHSEG_INCONCLUSIVE) {
            add_caveats(course, history->commits.items[commit].hash, part->comparison);
        }
    }
}
