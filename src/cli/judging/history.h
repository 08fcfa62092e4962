/* What bisect and history found out about commits. All of it is in the arena. */
#ifndef BENCHSEG_CLI_JUDGING_HISTORY_H
#define BENCHSEG_CLI_JUDGING_HISTORY_H

#include "cli/judging/suite.h"

typedef struct {
    const char *hash, *subject;
    const char *error; /* why it was skipped, or NULL */
} benchseg_visited_commit;

typedef BENCHSEG_VECTOR(benchseg_visited_commit) benchseg_visited_commits;

typedef struct {
    benchseg_visited_commit commit;
    double value; /* NAN if it was skipped */
} benchseg_compared_commit;

typedef struct {
    benchseg_visited_commit good, bad;
    size_t commits;      /* after the good one, up to the bad one */
    size_t measurements; /* of commits, those that failed included */
    benchseg_visited_commits skipped;
    benchseg_list notes;

    /* The rest is only there if the bad commit is worse. */
    benchseg_visited_commit *culprit;
    benchseg_visited_commit previous; /* the last one before it that could be measured */
    benchseg_visited_commits
        candidates;        /* the skipped ones just before it, which may be to blame instead */
    benchseg_outcome step; /* from the last good commit to it */
    const char *benchmark; /* that is worse, or NULL */
    const char *metric;
    double values[4]; /* at the good commit, before and at the culprit, and at the bad commit */
    bool has_crept;   /* other commits have much of the change */
    /* These are oldest first, and are followed by those of any merged branch that was searched. */
    BENCHSEG_VECTOR(benchseg_compared_commit) compared;
} benchseg_bisect_report;

/* A step is a change in one metric, at a commit that is better or worse. */
typedef struct {
    size_t commit;
    benchseg_verdict verdict; /* better or worse */
    const char *metric;
    bool is_of_mean; /* and not of the typical request */
    bool decides;    /* the commit's verdict; only such a step has causes */
    double values[2];
    benchseg_causes causes;
} benchseg_step;

typedef struct {
    const char *metric;
    double *medians, *means; /* by commit; NAN where it was not measured */
} benchseg_line;

/* Of a scenario, or of one of its benchmarks. */
typedef struct {
    const char *scenario, *benchmark;
    const char *main_metric;
    BENCHSEG_VECTOR(benchseg_line) lines;
    BENCHSEG_VECTOR(benchseg_step) steps; /* by commit, with the one that decides first */
    benchseg_list notes;                  /* on the commits that could not be judged */
} benchseg_course;

typedef struct {
    benchseg_visited_commits commits; /* oldest first */
    size_t left_out;                  /* commits between those, to keep to the limit */
    BENCHSEG_VECTOR(benchseg_course) courses;
    benchseg_list notes;
} benchseg_history;

/* Adds what an outcome says about a commit: its figures, and any steps from the commit that it was
 * compared with. It copies what it keeps. */
void benchseg_history_add(benchseg_history *history, size_t commit,
                          const benchseg_outcome *outcome);

#endif
