#include "cli/judging/recorded/pairs.h"

#include <stdlib.h>

#include "cli/judging/findings.h"
#include "cli/judging/gate/cost_limits.h"
#include "cli/judging/gate/gate.h"
#include "cli/judging/result_comparison.h"
#include "core/util/array.h"

/* Nearly any feature adds a tenth to some small test. So a rise has to be worth about a
 * millisecond, or else to double the test. Less will do if the whole suite's rise is notable. */
#define NOTABLE_CALLS 10000
#define DOUBLING_CALLS 1000
#define LEAST_CALLS 100
#define NOTABLE_BYTES 0x1p20

enum {
    DECISIVE_LEAD = 10 /* in tests */
};

const char *const benchseg_standing_names[BENCHSEG_STANDING_COUNT] = {
    [BENCHSEG_COMPARED] = "compared",     [BENCHSEG_NEW] = "new",
    [BENCHSEG_REMOVED] = "removed",       [BENCHSEG_EDITED] = "edited",
    [BENCHSEG_NOT_RUN] = "skipped",       [BENCHSEG_FAILING] = "failing",
    [BENCHSEG_WITHOUT_BASE] = "recorded",
};

static benchseg_standing standing_of(const benchseg_recorded_pair *pair)
{
    const benchseg_recorded *a = pair->sides[0];
    const benchseg_recorded *b = pair->sides[1];

    if (!b) {
        return BENCHSEG_REMOVED;
    }
    benchseg_test_status status = a && b->status == BENCHSEG_PASSED ? a->status : b->status;

    return status == BENCHSEG_FAILED                     ? BENCHSEG_FAILING
           : status == BENCHSEG_SKIPPED                  ? BENCHSEG_NOT_RUN
           : !pair->recordings[0]                        ? BENCHSEG_WITHOUT_BASE
           : !a                                          ? BENCHSEG_NEW
           : strcmp(a->fingerprint, b->fingerprint) != 0 ? BENCHSEG_EDITED
                                                         : BENCHSEG_COMPARED;
}

/* Returns NAN where the user has set a limit. */
static double usual_limit(const benchseg_recorded_pairs *pairs, int figure, double cost)
{
    const benchseg_options *options = &pairs->scenario->options;
    double per_one = 100 / fmax(cost, 1);

    if (options->strict || options->judged.count > 0 ||
        !isnan(benchseg_threshold_of(options->thresholds, benchseg_metric_of(figure).name))) {
        return NAN;
    }
    return fmax(BENCHSEG_MORE_PERCENT,
                figure == BENCHSEG_PEAK_MEMORY_BYTES ? NOTABLE_BYTES * per_one
                : pairs->has_more_calls_in_total
                    ? LEAST_CALLS * per_one
                    : fmin(NOTABLE_CALLS * per_one, fmax(100, DOUBLING_CALLS * per_one)));
}

bool benchseg_are_too_many_calls(const benchseg_recorded_pairs *pairs, double calls, double more)
{
    return 100 * more / fmax(calls, 1) >= usual_limit(pairs, BENCHSEG_FUNCTION_CALLS, calls);
}

static const benchseg_scenario *scenario_for(const benchseg_recorded_pairs *pairs,
                                             const benchseg_recorded *a)
{
    static const int figures[] = {BENCHSEG_FUNCTION_CALLS, BENCHSEG_PEAK_MEMORY_BYTES};
    benchseg_scenario *own = benchseg_allocate(1, sizeof *own);

    *own = *pairs->scenario;
    own->name = a->name;
    own->command = NULL;
    own->options.thresholds = (benchseg_thresholds){0};
    BENCHSEG_EACH (const benchseg_threshold, given, pairs->scenario->options.thresholds) {
        BENCHSEG_APPEND(own->options.thresholds, *given);
    }
    for (size_t i = 0; i < BENCHSEG_COUNT_OF(figures); i++) {
        double limit = usual_limit(pairs, figures[i], benchseg_recorded_figure(a, figures[i]));

        if (!isnan(limit)) {
            BENCHSEG_APPEND(own->options.thresholds,
                            (benchseg_threshold){benchseg_metric_of(figures[i]).name, limit});
        }
    }
    return own;
}

static benchseg_outcome unjudged(const benchseg_recorded_pairs *pairs,
                                 const benchseg_recorded_pair *pair)
{
    return (benchseg_outcome){
        scenario_for(pairs, pair->sides[pair->sides[0] == NULL]),
        .result = pair->sides[1] ? benchseg_result_of_recorded(pair->recordings[1], pair->sides[1])
                                 : NULL,
        .is_new = pair->standing == BENCHSEG_NEW};
}

/* The pair needs both of its sides. */
static benchseg_outcome judge(const benchseg_recorded_pairs *pairs,
                              const benchseg_recorded_pair *pair)
{
    benchseg_outcome outcome = unjudged(pairs, pair);

    outcome.comparison = benchseg_compare(
        benchseg_result_of_recorded(pair->recordings[0], pair->sides[0]), outcome.result,
        (benchseg_comparison_terms){.metrics = pairs->scenario->options.judged});
    BENCHSEG_APPEND(outcome.parts, (benchseg_part){.measured.result = outcome.result,
                                                   .comparison = outcome.comparison});
    benchseg_apply_gate(&outcome, BENCHSEG_FOR_A_REVIEWER);
    return outcome;
}

benchseg_outcome benchseg_outcome_of_pair(const benchseg_recorded_pairs *pairs,
                                          const benchseg_recorded_pair *pair)
{
    if (pair->failure) {
        return *pair->failure;
    }
    benchseg_outcome outcome =
        pair->standing == BENCHSEG_COMPARED ? judge(pairs, pair) : unjudged(pairs, pair);

    outcome.reasons.count = 0;
    return outcome;
}

static benchseg_outcome judge_with_traces(const benchseg_recorded_pairs *pairs,
                                          const benchseg_recorded_pair *pair)
{
    benchseg_outcome outcome = judge(pairs, pair);

    benchseg_add_recorded_trace(outcome.comparison->a, pair->sides[0]);
    benchseg_add_recorded_trace(outcome.comparison->b, pair->sides[1]);
    return outcome;
}

benchseg_comparison *benchseg_traced_comparison(const benchseg_recorded_pairs *pairs,
                                                const benchseg_recorded_pair *pair)
{
    return judge_with_traces(pairs, pair).comparison;
}

/* Most pairs pass, and nothing of their comparisons is kept. */
static benchseg_recorded_pair pair_of(const benchseg_recorded_pairs *pairs, const char *name,
                                      const benchseg_recording *const *recordings,
                                      benchseg_region *scratch)
{
    benchseg_recorded_pair pair = {{recordings[0], recordings[1]}, .verdict = BENCHSEG_SAME};

    for (size_t side = 0; side < 2; side++) {
        pair.sides[side] =
            recordings[side] ? benchseg_recorded_named(recordings[side], name) : NULL;
    }
    pair.standing = standing_of(&pair);
    bool is_edited_test =
        pair.standing == BENCHSEG_EDITED && pair.sides[1] && benchseg_is_a_test(pair.sides[1]);

    if (pair.standing != BENCHSEG_COMPARED && !is_edited_test) {
        return pair;
    }
    benchseg_region *previous = benchseg_region_use(scratch);
    benchseg_outcome trial = judge(pairs, &pair);
    benchseg_verdict verdict = benchseg_part_verdict(trial.parts.items);

    benchseg_region_use(previous);
    benchseg_region_clear(scratch);
    if (is_edited_test) {
        pair.would_fail = trial.reasons.count > 0;
        return pair;
    }
    pair.verdict = verdict;
    if (trial.reasons.count > 0) {
        pair.failure = benchseg_allocate(1, sizeof *pair.failure);
        *pair.failure = judge_with_traces(pairs, &pair);
    }
    return pair;
}

benchseg_recorded_pair benchseg_pair_again(const benchseg_recorded_pairs *pairs, const char *name,
                                           benchseg_recording *const *recordings)
{
    return pair_of(pairs, name, (const benchseg_recording *const *)recordings,
                   benchseg_region_new());
}

static bool has_more_calls_in_total(const benchseg_recording *a, const benchseg_recording *b)
{
    double before = 0;
    double more = 0;

    BENCHSEG_EACH (const benchseg_recorded, item, b->items) {
        benchseg_recorded_pair pair = {{a, b},
                                       .sides = {benchseg_recorded_named(a, item->name), item}};

        if (standing_of(&pair) == BENCHSEG_COMPARED) {
            before += benchseg_recorded_figure(pair.sides[0], BENCHSEG_FUNCTION_CALLS);
            more += benchseg_rise_in_pair(&pair, BENCHSEG_FUNCTION_CALLS);
        }
    }
    return more >= fmax(NOTABLE_CALLS, before * BENCHSEG_MORE_PERCENT / 100);
}

int64_t benchseg_calls_of_operation(const benchseg_recorded *item, const char *text)
{
    int64_t calls = 0;

    BENCHSEG_EACH (const benchseg_operation, row, item->typical->operations) {
        calls += strcmp(row->text, text) == 0 ? row->cost.calls : 0;
    }
    return calls;
}

/* Three lookups look like a loop in a test that happens to have three rows. They are none if most
 * tests that send as many have another number of rows, and so have passed. */
static bool is_coincidence(const benchseg_recorded_pairs *pairs, const benchseg_recorded_pair *pair)
{
    const benchseg_reason *reason = pair->failure->reasons.items;
    int lead = 0;

    if (pair->failure->reasons.count > 1 || reason->calls >= BENCHSEG_CALLS_OF_A_LOOP ||
        strcmp(reason->rule, benchseg_rules[BENCHSEG_QUERY_IN_LOOP].name) != 0) {
        return false;
    }
    int64_t before = benchseg_calls_of_operation(pair->sides[0], reason->operation);

    for (size_t i = 0; i < pairs->all.count && abs(lead) < DECISIVE_LEAD; i++) {
        const benchseg_recorded_pair *other = &pairs->all.items[i];

        if (other->standing == BENCHSEG_COMPARED &&
            benchseg_calls_of_operation(other->sides[1], reason->operation) == reason->calls &&
            benchseg_calls_of_operation(other->sides[0], reason->operation) == before) {
            lead += other->failure ? -1 : 1;
        }
    }
    return lead > 0;
}

benchseg_recorded_pairs *benchseg_pair_recordings(const benchseg_scenario *scenario,
                                                  const benchseg_recording *a,
                                                  const benchseg_recording *b)
{
    benchseg_recorded_pairs *self = benchseg_allocate(1, sizeof *self);
    benchseg_region *scratch = benchseg_region_new();

    *self = (benchseg_recorded_pairs){scenario,
                                      {a, b},
                                      .has_more_calls_in_total = a && has_more_calls_in_total(a, b),
                                      .shared = benchseg_findings_of_recording(b)};
    BENCHSEG_EACH (const benchseg_recorded, item, b->items) {
        benchseg_recorded_pair pair = pair_of(self, item->name, self->recordings, scratch);

        BENCHSEG_APPEND(self->all, pair);
    }
    if (!a) {
        return self;
    }
    BENCHSEG_EACH (benchseg_recorded_pair, pair, self->all) {
        pair->failure = pair->failure && is_coincidence(self, pair) ? NULL : pair->failure;
    }
    BENCHSEG_EACH (const benchseg_recorded, item, a->items) {
        if (!benchseg_recorded_named(b, item->name)) {
            BENCHSEG_APPEND(self->all,
                            (benchseg_recorded_pair){
                                {a, b}, {item}, BENCHSEG_REMOVED, .verdict = BENCHSEG_SAME});
        }
    }
    self->shared.findings = benchseg_compare_findings(benchseg_findings_of_recording(a).findings,
                                                      self->shared.findings);
    return self;
}
