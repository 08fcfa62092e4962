#include "cli/scheduler/bisect_walk.h"

#include <string.h>

#include "cli/judging/bisection.h"
#include "cli/scheduler/commit_walk.h"
#include "cli/support/fail.h"

#define WHOLE_SHARE 0.8        /* of the change: a commit that has less does not explain it */
#define MAIN_SHARE (2.0 / 3.0) /* a later commit that has more is the one that was looked for */

/* What is followed from commit to commit. */
typedef struct {
    benchseg_commit_walk *walk;
    benchseg_repository repository;
    const benchseg_scenario *scenario;
    const char *benchmark, *metric;
    bool is_of_mean;
    double change; /* from the good commit to the bad one */
} symptom;

typedef struct {
    const symptom *symptom;
    benchseg_commits commits; /* the first is good, and the last is bad */
    double *changes;          /* from the first, or NAN until it is measured */
    double *values;           /* of those that were measured */
    const char **errors;
    bool seeks_middle; /* and not the first commit that is worse */
} search;

static const benchseg_metric_change *change_in(const symptom *self, const benchseg_outcome *outcome)
{
    BENCHSEG_EACH (const benchseg_part, part, outcome->parts) {
        if (!outcome->error && part->comparison &&
            (!self->benchmark || strcmp(part->measured.name, self->benchmark) == 0)) {
            return benchseg_change_named(part->comparison, self->metric);
        }
    }
    return NULL;
}

static benchseg_pair sides_of(const symptom *self, const benchseg_metric_change *compared)
{
    return self->is_of_mean ? compared->mean->sides : compared->typical.sides;
}

static benchseg_commit_test test(void *context, size_t index)
{
    search *self = context;
    const symptom *wanted = self->symptom;
    benchseg_outcome outcome = benchseg_walk_compare(
        wanted->walk, wanted->scenario, self->commits.items, &self->commits.items[index]);
    const benchseg_metric_change *compared = change_in(wanted, &outcome);

    if (!compared) {
        self->errors[index] = outcome.error ? outcome.error : "it lacks what is measured";
        return BENCHSEG_SKIPPED_COMMIT;
    }
    benchseg_pair sides = sides_of(wanted, compared);

    self->changes[index] = sides.b - sides.a;
    self->values[0] = sides.a;
    self->values[index] = sides.b;
    return benchseg_judge_commit(compared->verdict, self->changes[index] / wanted->change,
                                 self->seeks_middle ||
                                     benchseg_method_of(wanted->scenario->method)->is_timed);
}

static search search_between(const symptom *wanted, benchseg_commit good, benchseg_commit bad)
{
    benchseg_commits later = benchseg_commits_between(wanted->repository, good, bad);
    search self = {wanted, .changes = benchseg_allocate(later.count + 1, sizeof(double)),
                   .values = benchseg_allocate(later.count + 1, sizeof(double)),
                   .errors = benchseg_allocate(later.count + 1, sizeof(char *))};

    BENCHSEG_APPEND(self.commits, good);
    BENCHSEG_EACH (const benchseg_commit, commit, later) {
        self.changes[self.commits.count] = NAN;
        BENCHSEG_APPEND(self.commits, *commit);
    }
    return self;
}

static double share_of(const search *self, benchseg_bracket bracket)
{
    return (self->changes[bracket.bad] - self->changes[bracket.good]) / self->symptom->change;
}

static const char *describe(benchseg_commit commit)
{
    return benchseg_string("%s (\"%s\")", benchseg_short_hash(commit.hash), commit.subject);
}

/* Calls and instructions drift in any project, so the first commit that is worse may not be the one
 * that is meant. */
static benchseg_bracket look_further(search *self, benchseg_bracket first, benchseg_list *notes)
{
    benchseg_bracket rest = {first.bad, self->commits.count - 1};

    self->seeks_middle = true;
    for (size_t i = rest.good; i < rest.bad; i++) {
        if (!isnan(self->changes[i])) {
            *(self->changes[i] > self->symptom->change / 2 ? &rest.bad : &rest.good) = i;
        }
    }
    rest = benchseg_bisect(rest, test, self);
    if (share_of(self, rest) <= MAIN_SHARE) {
        return first;
    }
    if (benchseg_metric_named(self->symptom->metric).threshold == BENCHSEG_ANY_CHANGE) {
        benchseg_list_add(notes, benchseg_string("The most, %.0f%% of the change, came with %s.",
                                                 100 * share_of(self, rest),
                                                 describe(self->commits.items[rest.bad])));
        return first;
    }
    benchseg_list_add(
        notes,
        benchseg_string("An earlier commit, %s, is a little worse too, with %.1f%% of the change.",
                        describe(self->commits.items[first.bad]), 100 * share_of(self, first)));
    return rest;
}

static benchseg_compared_commit *compared_commit(const benchseg_bisect_report *report,
                                                 const char *hash)
{
    BENCHSEG_EACH (benchseg_compared_commit, compared, report->compared) {
        if (strcmp(compared->commit.hash, hash) == 0) {
            return compared;
        }
    }
    return NULL;
}

static benchseg_visited_commit visited(const search *self, size_t index)
{
    return (benchseg_visited_commit){self->commits.items[index].hash,
                                     self->commits.items[index].subject, self->errors[index]};
}

static benchseg_bracket narrow(search *self, benchseg_bisect_report *report)
{
    benchseg_bracket found =
        benchseg_bisect((benchseg_bracket){0, self->commits.count - 1}, test, self);

    if (share_of(self, found) < 1 - MAIN_SHARE &&
        self->changes[found.bad] <= self->symptom->change / 2) {
        found = look_further(self, found, &report->notes);
    }
    for (size_t i = 0; i < self->commits.count; i++) {
        benchseg_visited_commit commit = visited(self, i);

        if (commit.error) {
            BENCHSEG_APPEND(report->skipped, commit);
        }
        if ((commit.error || !isnan(self->changes[i])) && !compared_commit(report, commit.hash)) {
            BENCHSEG_APPEND(report->compared, (benchseg_compared_commit){
                                                  commit, commit.error ? NAN : self->values[i]});
        }
    }
    return found;
}

/* Goes on in the branch that a merge brought in. Returns false if that is not worse by itself. */
static bool enter_branch(search *self, benchseg_bracket *found, benchseg_bisect_report *report)
{
    benchseg_repository repository = self->symptom->repository;
    benchseg_commit merge = self->commits.items[found->bad];
    const char *fork =
        merge.parents.count == 2
            ? benchseg_merge_base(repository, merge.parents.items[0], merge.parents.items[1])
            : NULL;

    if (!fork || found->bad - found->good > 1 ||
        strcmp(merge.parents.items[0], self->commits.items[found->good].hash) != 0) {
        return false;
    }
    search branch = search_between(self->symptom, benchseg_commit_named(repository, fork),
                                   benchseg_commit_named(repository, merge.parents.items[1]));

    if (branch.commits.count < 2 ||
        test(&branch, branch.commits.count - 1) != BENCHSEG_BAD_COMMIT) {
        return false;
    }
    benchseg_list_add(&report->notes,
                      benchseg_string("It came in with the merge %s.", describe(merge)));
    *self = branch;
    *found = narrow(self, report);
    return true;
}

static void find_culprit(const symptom *wanted, benchseg_commit good, benchseg_commit bad,
                         benchseg_bisect_report *report)
{
    search line = search_between(wanted, good, bad);

    line.changes[line.commits.count - 1] = wanted->change;
    line.values[line.commits.count - 1] = report->values[3];
    benchseg_bracket found = narrow(&line, report);

    while (enter_branch(&line, &found, report)) {
    }
    const benchseg_commit *commits = line.commits.items;

    report->step = benchseg_walk_explain(wanted->walk, wanted->scenario, &commits[found.good],
                                         &commits[found.bad]);
    const benchseg_metric_change *step = change_in(wanted, &report->step);

    if (!step) {
        benchseg_fail("%s is the first commit that is worse, but cannot be compared with the one "
                      "before it: %s",
                      describe(commits[found.bad]),
                      report->step.error ? report->step.error : "that lacks what is measured");
    }
    report->culprit = benchseg_allocate(1, sizeof *report->culprit);
    *report->culprit = visited(&line, found.bad);
    report->previous = visited(&line, found.good);
    for (size_t i = found.good + 1; i < found.bad; i++) {
        BENCHSEG_APPEND(report->candidates, visited(&line, i));
    }
    /* A time comes out a little different whenever it is measured, and a report shows only one. */
    compared_commit(report, good.hash)->value = report->values[0];
    compared_commit(report, report->previous.hash)->value = report->values[1] =
        sides_of(wanted, step).a;
    compared_commit(report, report->culprit->hash)->value = report->values[2] =
        sides_of(wanted, step).b;
    report->has_crept = report->values[2] - report->values[1] < WHOLE_SHARE * wanted->change;
}

static const benchseg_part *worse_part(const benchseg_outcome *outcome)
{
    BENCHSEG_EACH (const benchseg_part, part, outcome->parts) {
        if (!outcome->error && part->comparison && benchseg_part_verdict(part) == BENCHSEG_WORSE) {
            return part;
        }
    }
    return NULL;
}

/* Of the first scenario that is worse. It has no scenario if none is. */
static symptom find_symptom(benchseg_commit_walk *walk, const benchseg_open_project *project,
                            const benchseg_commit *ends, benchseg_bisect_report *report)
{
    symptom found = {walk, .repository = project->repository};
    const char *error = NULL;

    BENCHSEG_EACH (const benchseg_scenario, scenario, project->file.scenarios) {
        benchseg_outcome outcome = benchseg_walk_compare(walk, scenario, &ends[0], &ends[1]);
        const benchseg_part *part = worse_part(&outcome);

        BENCHSEG_EACH (const char *, note, outcome.notes) {
            benchseg_list_add(&report->notes, benchseg_lasting(*note));
        }
        BENCHSEG_EACH (const benchseg_part, one, outcome.parts) {
            if (one->measured.name && !one->comparison) {
                benchseg_list_add(
                    &report->notes,
                    benchseg_string("%s does not run at the good commit, so it is left out.",
                                    one->measured.name));
            }
        }
        if (outcome.error) {
            error = benchseg_string(
                "the scenario \"%s\" cannot be compared between the two commits: %s",
                scenario->name, outcome.error);
            benchseg_list_add(
                &report->notes,
                benchseg_string("The scenario \"%s\" could not be measured at both commits.",
                                scenario->name));
        } else if (part && found.scenario) {
            benchseg_list_add(&report->notes,
                              benchseg_string("The scenario \"%s\" is worse too. To find its "
                                              "commit, name it on the command line.",
                                              scenario->name));
        } else if (part) {
            const benchseg_comparison *comparison = part->comparison;
            const benchseg_metric_change *compared = benchseg_comparison_outcome(comparison);

            if (comparison->decided_by == BENCHSEG_BY_TIME) {
                benchseg_fail("the scenario \"%s\" is worse in time, and not in instructions; give "
                              "it \"measure\": \"time\" to find the commit",
                              scenario->name);
            }
            found = (symptom){walk,
                              project->repository,
                              scenario,
                              benchseg_lasting(part->measured.name),
                              benchseg_lasting(comparison->metric),
                              .is_of_mean = benchseg_mean_decides(compared)};
            report->values[0] = sides_of(&found, compared).a;
            report->values[3] = sides_of(&found, compared).b;
            found.change = report->values[3] - report->values[0];
        } else if (outcome.comparison && benchseg_comparison_outcome(outcome.comparison)->verdict ==
                                             BENCHSEG_INCONCLUSIVE) {
            benchseg_list_add(
                &report->notes,
                benchseg_string("The scenario \"%s\" is inconclusive.", scenario->name));
        }
    }
    if (error && !found.scenario) {
        benchseg_fail("%s", error);
    }
    return found;
}

benchseg_bisect_report benchseg_walk_to_culprit(benchseg_open_project *project,
                                                const benchseg_commit *ends)
{
    benchseg_bisect_report report = {
        .good = {ends[0].hash, ends[0].subject, NULL},
        .bad = {ends[1].hash, ends[1].subject, NULL},
        .commits = benchseg_commits_between(project->repository, ends[0], ends[1]).count};
    benchseg_commit_walk *walk = benchseg_commit_walk_new(project, &ends[0], &ends[1]);
    symptom wanted = find_symptom(walk, project, ends, &report);

    if (wanted.scenario) {
        report.benchmark = wanted.benchmark;
        report.metric = wanted.metric;
        benchseg_walk_only(walk, wanted.scenario);
        find_culprit(&wanted, ends[0], ends[1], &report);
    }
    report.measurements = benchseg_walk_length(walk);
    return report;
}
