#include "cli/judging/findings.h"

#include <string.h>

#include "cli/judging/needless_scans.h"
#include "cli/model/metrics.h"
#include "core/operations/sql_shape.h"
#include "core/profile/profile.h"
#include "core/util/array.h"
#include "core/util/paths.h"

enum {
    LEAST_DUPLICATES = 2, /* so it ran three times with the same values */
    MANY_ROWS = 250,      /* for each call */
};

static bool reads(const benchseg_operation *query)
{
    return benchseg_is_reading_shape(query->text);
}

/* A transaction or a setting goes with the queries around it, which are the finding. */
static bool handles_rows(const benchseg_operation *query)
{
    static const char *const verbs[] = {"INSERT", "UPDATE", "DELETE", "REPLACE", "CALL", "pg_"};

    for (size_t i = 0; i < BENCHSEG_COUNT_OF(verbs); i++) {
        if (strncasecmp(query->text, verbs[i], strlen(verbs[i])) == 0) {
            return true;
        }
    }
    return reads(query);
}

static int64_t duplicates_of(const benchseg_operation *row)
{
    return row->cost.duplicates == BENCHSEG_ABSENT ? 0 : row->cost.duplicates;
}

/* Each of these returns what is so about a row, or NULL if its rule has nothing against it. */

static const char *sleeps(const benchseg_operation *row)
{
    return row->kind == BENCHSEG_SLEEP
               ? benchseg_string("was called %s", benchseg_times((double)row->cost.calls))
               : NULL;
}

static const char *starts_process(const benchseg_operation *row)
{
    return row->kind == BENCHSEG_PROCESS
               ? benchseg_string("was started %s", benchseg_times((double)row->cost.calls))
               : NULL;
}

/* The duplicates of a test are those of all its stretches. */
static const char *loops_over_queries(const benchseg_operation *row)
{
    int64_t calls = benchseg_calls_at_once(row->cost);
    bool is_loop = row->kind == BENCHSEG_SQL && handles_rows(row) &&
                   calls >= BENCHSEG_CALLS_OF_A_LOOP &&
                   (!reads(row) || row->cost.calls - duplicates_of(row) > row->cost.calls / calls);

    return is_loop ? benchseg_string("ran %s", benchseg_times((double)calls)) : NULL;
}

static const char *loops_over_calls(const benchseg_operation *row)
{
    int64_t calls = benchseg_calls_at_once(row->cost);
    bool is_call =
        row->kind == BENCHSEG_HTTP || row->kind == BENCHSEG_CACHE || row->kind == BENCHSEG_SOCKET;

    return is_call && calls >= BENCHSEG_CALLS_OF_A_LOOP && !row->cost.is_concurrent
               ? benchseg_string("was called %s, each after the last had its answer",
                                 benchseg_times((double)calls))
               : NULL;
}

static const char *scans(const benchseg_operation *row)
{
    return row->scans && benchseg_index_would_help(row->text, benchseg_tables_in(row->scans))
               ? "has no index to use, and reads every row of"
               : NULL;
}

static const char *fetches_many_rows(const benchseg_operation *row)
{
    return row->cost.rows != BENCHSEG_ABSENT && row->cost.rows >= MANY_ROWS * row->cost.calls
               ? benchseg_string("returned %s rows%s",
                                 benchseg_quantity((double)row->cost.rows, BENCHSEG_COUNT),
                                 row->cost.calls > 1 ? " in all" : "")
               : NULL;
}

static const char *repeats(const benchseg_operation *row)
{
    return duplicates_of(row) >= LEAST_DUPLICATES && reads(row)
               ? benchseg_string("ran %s more with the very same values",
                                 benchseg_times((double)duplicates_of(row)))
               : NULL;
}

static const char *(*const row_rules[BENCHSEG_RULE_COUNT])(const benchseg_operation *row) = {
    [BENCHSEG_A_SLEEP] = sleeps,
    [BENCHSEG_QUERY_IN_LOOP] = loops_over_queries,
    [BENCHSEG_TABLE_SCAN] = scans,
    [BENCHSEG_MANY_ROWS] = fetches_many_rows,
    [BENCHSEG_SUBPROCESS] = starts_process,
    [BENCHSEG_CALL_IN_LOOP] = loops_over_calls,
    [BENCHSEG_DUPLICATE_QUERY] = repeats,
};

static benchseg_finding finding_of(benchseg_rule rule, const char *detail,
                                   const benchseg_operation *row, const benchseg_sources *sources)
{
    return (benchseg_finding){rule,
                              row->text,
                              detail,
                              benchseg_sender_of(row, sources),
                              rule == BENCHSEG_TABLE_SCAN ? benchseg_tables_in(row->scans)
                              : row->kind == BENCHSEG_SQL ? benchseg_tables_named_in(row->text)
                                                          : (benchseg_list){0},
                              row->cost.calls,
                              row->cost.wall_ns,
                              false};
}

/* A query may be repeated from many places, each of which sends it once. This gives the row of its
 * shape that repeats it most, with the costs of them all; or no calls, unless `first` is the first.
 * Loops are left out, as they have a rule of their own. */
static benchseg_operation all_of_shape(benchseg_operation_list rows,
                                       const benchseg_operation *first)
{
    benchseg_operation sum = *first;
    int64_t most = -1;

    sum.cost = (benchseg_operation_cost){0};
    BENCHSEG_EACH (const benchseg_operation, row, rows) {
        if (loops_over_queries(first) || row->kind != first->kind ||
            strcmp(row->text, first->text) != 0 || loops_over_queries(row)) {
            continue;
        }
        if (row < first) {
            break;
        }
        if (duplicates_of(row) > most) {
            benchseg_operation_cost cost = sum.cost;

            most = duplicates_of(row);
            sum = *row;
            sum.cost = cost;
        }
        sum.cost.calls += row->cost.calls;
        sum.cost.wall_ns += row->cost.wall_ns;
        sum.cost.duplicates += duplicates_of(row);
    }
    return sum;
}

static bool is_same_observation(const benchseg_observation *one, const benchseg_observation *other)
{
    return one->kind == other->kind && one->line == other->line &&
           strcmp(one->text, other->text) == 0 &&
           strcmp(one->file ? one->file : "", other->file ? other->file : "") == 0;
}

/* Returns 0 unless it is the first of its like. */
static int64_t times_observed(benchseg_observation_list all, const benchseg_observation *first)
{
    int64_t count = 0;

    BENCHSEG_EACH (const benchseg_observation, other, all) {
        if (is_same_observation(first, other) && count++ == 0 && other < first) {
            return 0;
        }
    }
    return count;
}

static void add_observed(benchseg_findings *findings, benchseg_request_facts facts,
                         benchseg_list ignored)
{
    BENCHSEG_EACH (const benchseg_observation, seen, facts.observations) {
        int64_t count =
            seen->kind == BENCHSEG_SAW_PLAN ? 0 : times_observed(facts.observations, seen);
        benchseg_finding finding = {
            BENCHSEG_NOT_PRODUCTION,
            seen->text,
            seen->kind == BENCHSEG_SAW_DEBUG_MODE ? "is on" : "is done again in each request",
            benchseg_shown_caller(facts.sources,
                                  (benchseg_place){seen->caller, seen->file, seen->line}),
            .calls = BENCHSEG_ABSENT,
            .wall_ns = BENCHSEG_ABSENT};

        if (seen->kind == BENCHSEG_SAW_REGEX_LIMIT) {
            finding.rule = BENCHSEG_REGEX_LIMIT;
            finding.detail =
                benchseg_string("ran into %s %s", seen->detail, benchseg_times((double)count));
            finding.calls = count;
        }
        if (count > 0) {
            benchseg_add_finding(findings, finding, ignored);
        }
    }
}

benchseg_findings benchseg_find(benchseg_request_facts facts, benchseg_list ignored)
{
    benchseg_findings findings = {0};

    BENCHSEG_EACH (const benchseg_operation, row, facts.operations) {
        for (int rule = 0;
             rule < BENCHSEG_RULE_COUNT && strcmp(row->text, BENCHSEG_TRUNCATED_NAME) != 0;
             rule++) {
            benchseg_operation judged =
                rule == BENCHSEG_DUPLICATE_QUERY ? all_of_shape(facts.operations, row) : *row;
            const char *detail = row_rules[rule] ? row_rules[rule](&judged) : NULL;

            if (detail) {
                benchseg_add_finding(&findings, finding_of(rule, detail, &judged, facts.sources),
                                     ignored);
            }
        }
    }
    add_observed(&findings, facts, ignored);
    return findings;
}

/* A name such as "{closure:FILE:LINE}" has a line, which an edit above it moves. */
static bool has_same_caller(const benchseg_finding *one, const benchseg_finding *other)
{
    const char *name = one->place.name;
    const char *other_name = other->place.name;

    if (!name || !other_name) {
        return false;
    }
    return strcmp(benchseg_base_name(one->place.file), benchseg_base_name(other->place.file)) ==
               0 &&
           (strcmp(name, other_name) == 0 || (*name == '{' && *other_name == '{'));
}

/* Each of A's findings answers for one of B's. The likest are paired first: code may have moved, or
 * a query may have been reworded. */
benchseg_findings benchseg_compare_findings(benchseg_findings a, benchseg_findings b)
{
    benchseg_findings compared = {0};
    bool *is_taken = benchseg_allocate(a.count, sizeof *is_taken);

    BENCHSEG_EACH (const benchseg_finding, finding, b) {
        BENCHSEG_APPEND(compared, *finding);
        compared.items[compared.count - 1].is_new = true;
    }
    for (int wanted = 3; wanted > 0; wanted--) {
        BENCHSEG_EACH (benchseg_finding, finding, compared) {
            for (size_t i = 0; i < a.count && finding->is_new; i++) {
                int likeness = 2 * (strcmp(a.items[i].text, finding->text) == 0) +
                               has_same_caller(&a.items[i], finding);

                if (!is_taken[i] && a.items[i].rule == finding->rule && likeness == wanted) {
                    is_taken[i] = true;
                    finding->is_new = false;
                }
            }
        }
    }
    benchseg_free(is_taken);
    return compared;
}
