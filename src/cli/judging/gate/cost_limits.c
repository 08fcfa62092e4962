#include "cli/judging/gate/cost_limits.h"

#include <string.h>

#include "cli/judging/diagnosis.h"
#include "cli/judging/trade_offs.h"

#define SURE_PERCENT 1 /* a brief measurement of a count is not off by this much */

typedef struct {
    const benchseg_comparison *comparison;
    const char *part;
    benchseg_cost_limits limits;
    benchseg_reasons *reasons;
    const benchseg_metric_change *doubtful; /* the first that may be beyond its limit */
    bool seems_beyond;                      /* a count does, but not clearly */
} judge;

static const char *rise_in(benchseg_metric_info metric, const benchseg_estimate *estimate)
{
    double percent = estimate->change.percent;

    if (metric.threshold == BENCHSEG_ANY_CHANGE || !isfinite(percent)) {
        double rise = estimate->sides.b - estimate->sides.a;

        return benchseg_string("%s more %s", benchseg_quantity(rise, metric.unit),
                               benchseg_title_for(rise, metric));
    }
    return percent >= 200 ? benchseg_string("%.*f times the %s", percent < 900, 1 + percent / 100,
                                            metric.title)
                          : benchseg_string("%.*f%% more %s", (percent < 9.95) + (percent < 0.995),
                                            percent, metric.title);
}

const char *benchseg_describe_rise(const benchseg_metric_change *compared)
{
    const benchseg_estimate *estimate = benchseg_deciding_estimate(compared);

    return benchseg_string("%s%s", rise_in(benchseg_metric_named(compared->name), estimate),
                           estimate == compared->mean ? " on average" : "");
}

static void add(const judge *self, const char *rule, const char *metric, const char *text,
                const char *advice)
{
    BENCHSEG_APPEND(
        *self->reasons,
        (benchseg_reason){rule, self->part ? benchseg_string("%s: %s", self->part, text) : text,
                          advice, metric, .calls = BENCHSEG_ABSENT, .place = {NULL, "", 0}});
}

/* A limit of 0 stands for the least change that the verdict calls worse. */
static void hold(judge *self, const benchseg_metric_change *compared, double limit,
                 bool needs_clear)
{
    benchseg_judgement found = benchseg_judge_both(compared->typical.change, compared->mean->change,
                                                   limit ? limit : compared->threshold_percent);
    benchseg_metric_info metric = benchseg_metric_named(compared->name);
    bool is_of_mean = found.typical != BENCHSEG_WORSE;
    const benchseg_estimate *estimate = is_of_mean ? compared->mean : &compared->typical;

    if (found.overall == BENCHSEG_WORSE && (found.is_clear || !needs_clear)) {
        add(self, BENCHSEG_COST_RULE, metric.name,
            benchseg_string("%s%s (%s became %s)", rise_in(metric, estimate),
                            is_of_mean ? " on average" : "",
                            benchseg_rounded_quantity(estimate->sides.a, metric.unit),
                            benchseg_rounded_quantity(estimate->sides.b, metric.unit)),
            NULL);
        self->reasons->items[self->reasons->count - 1].is_sure =
            metric.unit != BENCHSEG_NANOSECONDS && !is_of_mean &&
            estimate->change.ci_low >= fmax(limit, SURE_PERCENT);
    } else if (found.overall != BENCHSEG_SAME && found.overall != BENCHSEG_BETTER &&
               compared != self->comparison->timing) {
        self->doubtful = self->doubtful ? self->doubtful : compared;
        self->seems_beyond |=
            metric.unit != BENCHSEG_NANOSECONDS && limit > 0 &&
            fmax(compared->typical.change.percent, compared->mean->change.percent) >= limit;
    }
}

static bool pays_for_memory(const benchseg_comparison *comparison, const char *peak)
{
    benchseg_list judged = benchseg_list_copy(comparison->judged);

    benchseg_list_add(&judged, peak);
    return !benchseg_list_has(benchseg_without_outweighed((benchseg_trade){
                                  judged, comparison->metrics, comparison->timing}),
                              peak);
}

/* Returns NAN for a metric that has no limit. */
static double limit_of(const judge *self, benchseg_metric_info metric)
{
    const benchseg_comparison *comparison = self->comparison;
    double own = benchseg_own_threshold(self->limits.thresholds, metric.name);
    double common = benchseg_own_threshold(self->limits.thresholds, NULL);

    if (!(metric.methods & comparison->b->environment.method) &&
        !benchseg_list_has(comparison->judged, metric.name)) {
        return NAN;
    }
    if (!isnan(own)) {
        return own;
    }
    if (benchseg_list_has(comparison->judged, metric.name)) {
        return !isnan(common)                                                       ? common
               : self->limits.follows_verdict                                       ? 0
               : metric.figure != benchseg_result_main_metric(comparison->b).figure ? NAN
               : metric.unit == BENCHSEG_NANOSECONDS ? BENCHSEG_FAR_SLOWER
                                                     : BENCHSEG_MORE_PERCENT;
    }
    return metric.figure == BENCHSEG_PEAK_MEMORY_BYTES && !self->limits.is_only_verdict &&
                   !pays_for_memory(comparison, metric.name)
               ? fmax(common, BENCHSEG_MORE_PERCENT)
               : NAN;
}

static void hold_metric(judge *self, const benchseg_metric_change *compared)
{
    benchseg_metric_info metric = benchseg_metric_named(compared->name);
    bool is_leak = benchseg_is_leak_metric(metric.name);
    double limit = is_leak ? NAN : limit_of(self, metric);

    if (!isnan(limit)) {
        hold(self, compared, limit,
             metric.unit == BENCHSEG_NANOSECONDS &&
                 (self->limits.is_one_of_many || limit >= BENCHSEG_FAR_SLOWER));
    } else if (is_leak && compared->verdict == BENCHSEG_WORSE &&
               benchseg_list_has(self->comparison->judged, metric.name)) {
        add(self, BENCHSEG_COST_RULE, metric.name,
            benchseg_string("a leak (%s %s became %s)",
                            benchseg_quantity(round(compared->typical.sides.a), metric.unit),
                            metric.unit == BENCHSEG_BYTES ? "a job" : metric.title,
                            benchseg_quantity(round(compared->typical.sides.b), metric.unit)),
            benchseg_how_to_find_leak(
                benchseg_result_leak(self->comparison->b, self->comparison->label)));
    }
}

/* The time that a count is checked against is brief, and its own threshold allows for that. */
static void hold_timing(judge *self, const benchseg_metric_change *timing)
{
    double own = benchseg_own_threshold(self->limits.thresholds, timing->name);
    double common = benchseg_own_threshold(self->limits.thresholds, NULL);
    double usual = benchseg_overruling_percent(BENCHSEG_FAR_SLOWER, timing->typical.sides.a);

    hold(self, timing,
         !isnan(own) ? own
                     : fmax(timing->threshold_percent,
                            isnan(common) && !self->limits.follows_verdict ? usual : common),
         true);
}

static void add_doubt(const judge *self)
{
    const benchseg_comparison *comparison = self->comparison;
    bool is_undermined = comparison->decided_by >= BENCHSEG_BY_TIME &&
                         benchseg_comparison_outcome(comparison)->verdict == BENCHSEG_INCONCLUSIVE;
    const char *metric = self->doubtful ? self->doubtful->name
                         : comparison->timing && comparison->decided_by == BENCHSEG_BY_TIME
                             ? comparison->timing->name
                             : comparison->metric;

    if (self->doubtful || is_undermined) {
        add(self, BENCHSEG_DOUBT_RULE, metric,
            benchseg_string("the change in %s is inconclusive",
                            benchseg_metric_named(metric).title),
            comparison->caveats.count > 0 ? comparison->caveats.items[0]
                                          : "Measure for longer, or give it a larger threshold.");
    }
}

bool benchseg_add_excesses(benchseg_reasons *reasons, const benchseg_comparison *comparison,
                           const char *part, benchseg_cost_limits limits)
{
    judge self = {comparison, part, limits, reasons, NULL, false};
    const benchseg_metric_change *deciding = benchseg_comparison_outcome(comparison);
    size_t before = reasons->count;

    hold_metric(&self, deciding);
    BENCHSEG_EACH (const benchseg_metric_change, compared, comparison->metrics) {
        if (compared != deciding) {
            hold_metric(&self, compared);
        }
    }
    if (comparison->timing) {
        hold_timing(&self, comparison->timing);
    }
    if (limits.is_strict && reasons->count == before) {
        add_doubt(&self);
    }
    return self.seems_beyond;
}
