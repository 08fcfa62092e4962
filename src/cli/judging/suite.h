/* What measuring a project's scenarios gave, and whether they passed. All of it is in the arena. */
#ifndef BENCHSEG_CLI_JUDGING_SUITE_H
#define BENCHSEG_CLI_JUDGING_SUITE_H

#include "cli/judging/comparison.h"
#include "cli/judging/reason.h"
#include "cli/model/benchmarks.h"
#include "cli/scenario/project.h"

/* What gets a verdict: a page or a script, or one of a scenario's benchmarks. */
typedef struct {
    benchseg_benchmark measured;     /* for a page or a script, it has only the result */
    benchseg_comparison *comparison; /* with the base, or NULL */
    benchseg_metric_change *lag;     /* of a benchmark behind the best of its group, or NULL */
} benchseg_part;

typedef struct {
    benchseg_cost_budget budget;
    const char *benchmark; /* or a label of jobs, a test or a route; or NULL */
    double actual;         /* in the typical request */
    const benchseg_result *result;
} benchseg_budget_outcome;

typedef struct {
    const benchseg_scenario *scenario;
    const char *error; /* why it was not measured, or NULL */
    bool is_new;       /* the base does not have it */
    benchseg_list notes;

    benchseg_result *result;
    benchseg_comparison *comparison;  /* of the whole, or NULL */
    benchseg_comparison *explanation; /* by function, where that one is not; or NULL */
    BENCHSEG_VECTOR(benchseg_part) parts;
    struct benchseg_recorded_pairs *recorded; /* of a command, which has none of the above */
    BENCHSEG_VECTOR(benchseg_budget_outcome) budgets;

    benchseg_reasons reasons;   /* for which it fails, the gravest first and budgets last */
    const char *accepted_by;    /* who has accepted them, as in "accepted by ..."; or NULL */
    bool is_in_doubt;           /* more requests may give it a reason */
    benchseg_suspects suspects; /* of a cost that is too small to fail it */
} benchseg_outcome;

typedef struct {
    const char *base, *base_hash; /* NULL without --against */
    const char *folder;           /* the project's */
    const char *top; /* of its repository, or NULL; this and the next are only for annotations */
    benchseg_list files; /* that git has or would add, from that top */
    benchseg_list warnings;
    BENCHSEG_VECTOR(benchseg_outcome) outcomes;
    benchseg_edits edits;
    double seconds;
} benchseg_suite;

/* Compares the result of a scenario with that of the base, which may be NULL. If the terms say that
 * the two were to be measured together, a scenario without a base is new. */
benchseg_outcome benchseg_outcome_of(const benchseg_scenario *scenario, benchseg_result *base,
                                     benchseg_result *result, benchseg_comparison_terms terms);

/* Does some work for an outcome that has no error yet. A failure becomes its error. */
void benchseg_attempt_for(benchseg_outcome *outcome, void (*work)(void *context), void *context);

/* Whether a scenario has to be measured again, alone and with its functions. */
bool benchseg_needs_second_look(const benchseg_outcome *outcome, bool ran_beside_others);

/* The outcome that counts after that. Noise or a neighbour seldom strikes twice. */
benchseg_outcome benchseg_after_second_look(benchseg_outcome first, benchseg_outcome second);

/* The way of measuring that gives a budget's metric without distorting it. */
benchseg_method benchseg_method_for_budget(const benchseg_scenario *scenario,
                                           benchseg_cost_budget budget);

/* Holds a result of that way against the budgets that it is for. */
void benchseg_apply_budgets(benchseg_outcome *outcome, benchseg_method method,
                            const benchseg_result *result);

static inline bool benchseg_budget_holds(const benchseg_budget_outcome *outcome)
{
    return outcome->actual <= outcome->budget.limit;
}

/* BENCHSEG_SAME for one that was not compared. */
benchseg_verdict benchseg_part_verdict(const benchseg_part *part);

bool benchseg_is_worse(const benchseg_outcome *outcome);

/* Whether the gate has nothing against it, or only what was accepted. A budget cannot be accepted,
 * as it would then fail every later change. */
bool benchseg_has_passed(const benchseg_outcome *outcome);

/* The comparison that names functions, or NULL. */
benchseg_comparison *benchseg_explaining(const benchseg_outcome *outcome);

typedef struct {
    size_t failed, unmeasured;
} benchseg_suite_tally;

benchseg_suite_tally benchseg_tally_suite(const benchseg_suite *suite);

#endif
