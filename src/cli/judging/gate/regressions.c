#include "cli/judging/gate/regressions.h"

#include <string.h>

#include "cli/judging/findings.h"
#include "cli/judging/gate/growth_rule.h"
#include "core/operations/sql_shape.h"

/* A loop that was there already has to grow by half. */
#define LONGER_LOOP 1.5
#define SHORT_LOOP 3

/* A query returns clearly more rows if it returns so many times as many, and so many more. */
#define MORE_ROWS_TIMES 2
#define MORE_ROWS 25

/* Those limits are for a query that has lost something, or is a finding. Any other has these. */
#define FAR_MORE_ROWS_TIMES 10
#define FAR_MORE_ROWS 100

typedef struct {
    const benchseg_comparison *comparison;
    const benchseg_options *options;
    benchseg_operation_list shapes[2];
    benchseg_query_changes queries;
    benchseg_findings findings; /* of the requests that those are of */
    benchseg_reasons *reasons;
} judge;

/* One of B's shapes, and what it is held against. */
typedef struct {
    const benchseg_operation *now;
    const benchseg_query_change *change; /* or NULL */
    const benchseg_operation *former;    /* as A has it, reworded or not; or NULL */
    double calls[2], rows[2];
} history;

benchseg_operation_list benchseg_compared_shapes(const benchseg_comparison *comparison,
                                                 const benchseg_result *side)
{
    return comparison->operations
               ? benchseg_shapes_of(benchseg_compared_details(comparison, side)->operations)
               : (benchseg_operation_list){0};
}

benchseg_query_changes benchseg_changed_queries(const benchseg_comparison *comparison)
{
    return benchseg_pair_queries(benchseg_compared_shapes(comparison, comparison->a),
                                 benchseg_compared_shapes(comparison, comparison->b));
}

static double rows_of(const benchseg_operation *shape)
{
    return shape && shape->cost.rows != BENCHSEG_ABSENT ? (double)shape->cost.rows : 0;
}

static history history_of(const judge *self, const benchseg_operation *now)
{
    const benchseg_operation *same = benchseg_shape_among(self->shapes[0], now->kind, now->text);
    const benchseg_query_change *change = benchseg_change_of_query(self->queries, now->text);
    history found = {now,
                     change,
                     change ? &change->before : same,
                     {same ? (double)same->cost.calls : 0, (double)now->cost.calls},
                     {rows_of(same), rows_of(now)}};

    if (change) {
        const benchseg_operation *left =
            benchseg_shape_among(self->shapes[1], now->kind, change->before.text);

        found.calls[0] += (double)(change->before.cost.calls - (left ? left->cost.calls : 0));
        found.rows[0] += rows_of(&change->before) - rows_of(left);
    }
    return found;
}

static bool has_any(benchseg_list list, benchseg_list wanted)
{
    BENCHSEG_EACH (const char *, item, wanted) {
        if (benchseg_list_has(list, *item)) {
            return true;
        }
    }
    return false;
}

/* The calls of all operations of a kind, or of the queries on any of some tables. This sum does not
 * move when code does, or when a query is reworded or split. */
static benchseg_pair total_calls(const judge *self, benchseg_operation_kind kind,
                                 benchseg_list tables)
{
    double sums[2] = {0};

    for (size_t side = 0; side < 2; side++) {
        BENCHSEG_EACH (const benchseg_operation, shape, self->shapes[side]) {
            if (shape->kind == kind &&
                (tables.count == 0 || has_any(benchseg_tables_named_in(shape->text), tables))) {
                sums[side] += (double)shape->cost.calls;
            }
        }
    }
    return (benchseg_pair){sums[0], sums[1]};
}

static double rise_of(benchseg_pair sides)
{
    return sides.b - sides.a;
}

/* "3 SQL queries became 13" */
static const char *became(int figure, benchseg_pair sides)
{
    benchseg_metric_info metric = benchseg_metric_of(figure);

    if (sides.a > 0) {
        return benchseg_string("%s became %s", benchseg_amount(sides.a, metric),
                               benchseg_quantity(sides.b, BENCHSEG_COUNT));
    }
    return sides.b == 1
               ? "there was none before"
               : benchseg_string("%s, where there were none", benchseg_amount(sides.b, metric));
}

/* The rules see one request of each side. Where requests differ, that may be luck, so the verdict
 * has to bear them out. An operation gets one reason, which is the gravest. */
static void add(const judge *self, benchseg_reason reason)
{
    const benchseg_comparison *comparison = self->comparison;
    const benchseg_metric_change *compared =
        reason.metric ? benchseg_change_named(comparison, reason.metric) : NULL;

    BENCHSEG_EACH (const benchseg_reason, known, *self->reasons) {
        if (known->operation && reason.operation &&
            strcmp(known->operation, reason.operation) == 0) {
            return;
        }
    }
    if (compared && reason.operation) {
        int figure = benchseg_metric_named(reason.metric).figure;
        benchseg_summary a = benchseg_steady(comparison->a, figure);
        benchseg_summary b = benchseg_steady(comparison->b, figure);

        if ((a.min < a.max || b.min < b.max) && compared->verdict != BENCHSEG_WORSE) {
            return;
        }
        reason.is_sure &= a.mad == 0 && b.mad == 0;
    }
    if (reason.operation && self->comparison->is_of_costliest) {
        reason.text = benchseg_string("%s, in some requests", reason.text);
        reason.is_sure = false;
    }
    BENCHSEG_APPEND(*self->reasons, reason);
}

static benchseg_reason reason_for(const benchseg_finding *finding, const char *figures)
{
    const benchseg_rule_info *rule = &benchseg_rules[finding->rule];

    return (benchseg_reason){
        rule->name,
        benchseg_string("%c%s (%s)", *rule->title - 'A' + 'a', rule->title + 1, figures),
        rule->advice,
        .operation = finding->text,
        .calls = finding->calls,
        .tables = finding->tables,
        .place = finding->place,
        .is_sure = true};
}

/* A loop that only moved, or that replaces one on the same tables, is not new. */
static void judge_loop(const judge *self, const benchseg_finding *finding, history shape)
{
    benchseg_operation_kind kind = shape.now->kind;
    benchseg_pair all = total_calls(self, kind, (benchseg_list){0});
    int figure = benchseg_operation_metrics[kind].calls;

    /* A test may call the application several times, and so go through a loop as often. */
    double passes = shape.calls[1] / (double)benchseg_calls_at_once(shape.now->cost);

    if (shape.calls[1] - shape.calls[0] >= BENCHSEG_MORE_CALLS * floor(passes) &&
        rise_of(total_calls(self, kind, finding->tables)) >= BENCHSEG_MORE_CALLS &&
        (finding->is_new ||
         (shape.calls[1] >= LONGER_LOOP * shape.calls[0] && rise_of(all) >= BENCHSEG_MORE_CALLS))) {
        benchseg_reason reason = reason_for(finding, became(figure, all));

        reason.metric = benchseg_metric_of(figure).name;
        add(self, reason);
    }
}

/* A query may be a finding only beside its former self, or beside another query. */
static benchseg_finding as_finding(const judge *self, benchseg_rule rule,
                                   const benchseg_operation *query, benchseg_list tables)
{
    return (benchseg_finding){rule, query->text,
                              .place = benchseg_sender_of(query, self->comparison->b->sources),
                              .tables = tables, .calls = query->cost.calls};
}

/* This says whether a query that read one of these tables for all rows at once is gone. */
static bool has_lost_eager_load(const judge *self, benchseg_list tables, double rows)
{
    BENCHSEG_EACH (const benchseg_operation, former, self->shapes[0]) {
        if ((double)former->cost.calls < rows && benchseg_is_reading_shape(former->text) &&
            !benchseg_shape_among(self->shapes[1], former->kind, former->text) &&
            has_any(benchseg_tables_named_in(former->text), tables)) {
            return true;
        }
    }
    return false;
}

/* A loop may be too short for a finding, or be a test's own. It gives itself away by running once
 * for each row of another query. */
static void judge_loop_over_rows(const judge *self, history shape)
{
    const benchseg_operation *now = shape.now;
    double more = shape.calls[1] - shape.calls[0];
    benchseg_pair all = total_calls(self, BENCHSEG_SQL, (benchseg_list){0});
    bool follows_rows = false;

    if (more < SHORT_LOOP || rise_of(all) < SHORT_LOOP || !benchseg_is_reading_shape(now->text)) {
        return;
    }
    BENCHSEG_EACH (const benchseg_operation, other, self->shapes[1]) {
        /* The loop may count as the rewording of a query that it replaced. */
        follows_rows |= other != now && (double)other->cost.calls < more &&
                        (rows_of(other) == more || rows_of(other) == shape.calls[1]);
    }
    benchseg_list tables = benchseg_tables_named_in(now->text);
    benchseg_finding finding = as_finding(self, BENCHSEG_QUERY_IN_LOOP, now, tables);
    bool is_of_the_test = benchseg_calls_at_once(now->cost) < SHORT_LOOP;

    if (follows_rows && (!is_of_the_test || has_lost_eager_load(self, tables, more)) &&
        !benchseg_is_ignored(&finding, self->options->ignored)) {
        benchseg_reason reason = reason_for(&finding, became(BENCHSEG_SQL_QUERIES, all));

        reason.metric = benchseg_metric_of(BENCHSEG_SQL_QUERIES).name;
        add(self, reason);
    }
}

/* The tables among `scanned` that a shape does not read whole. */
static benchseg_list not_scanned_by(const benchseg_operation *shape, benchseg_list scanned)
{
    benchseg_list others = benchseg_tables_in(shape->scans);
    benchseg_list tables = {0};

    BENCHSEG_EACH (const char *, table, scanned) {
        if (!benchseg_list_has(others, *table)) {
            benchseg_list_add(&tables, *table);
        }
    }
    return tables;
}

static const benchseg_finding *finding_about(const judge *self, benchseg_rule rule,
                                             const char *text)
{
    BENCHSEG_EACH (const benchseg_finding, finding, self->findings) {
        if (finding->rule == rule && strcmp(finding->text, text) == 0) {
            return finding;
        }
    }
    return NULL;
}

/* A join that only starts from another of its tables has lost nothing. */
static benchseg_list newly_scanned(history shape)
{
    benchseg_list scanned = benchseg_tables_in(shape.now->scans);

    return shape.former && shape.former->scans &&
                   scanned.count > benchseg_tables_in(shape.former->scans).count
               ? not_scanned_by(shape.former, scanned)
               : (benchseg_list){0};
}

/* A new query may scan a table that the page reads whole in any case. One that has lost a clause
 * is judged by its rows. */
static void judge_scans(const judge *self, history shape)
{
    const benchseg_finding *found = finding_about(self, BENCHSEG_TABLE_SCAN, shape.now->text);
    /* A database may give no plan for a lookup by key. A query that was reworded goes by its
     * finding then. */
    bool has_former_plan = shape.former && (shape.former->scans || !shape.change);
    benchseg_list tables = has_former_plan          ? newly_scanned(shape)
                           : found && found->is_new ? found->tables
                                                    : (benchseg_list){0};
    bool had_index = shape.former && has_any(benchseg_tables_named_in(shape.former->text), tables);
    bool has_lost_a_clause = shape.change && benchseg_is_a_clause(shape.change->lost);

    BENCHSEG_EACH (const benchseg_operation, other, self->shapes[0]) {
        tables = had_index || tables.count == 0 ? tables : not_scanned_by(other, tables);
    }
    benchseg_finding finding = as_finding(self, BENCHSEG_TABLE_SCAN, shape.now, tables);

    if (tables.count > 0 && (found || (had_index && !has_lost_a_clause)) &&
        !benchseg_is_ignored(&finding, self->options->ignored)) {
        benchseg_reason reason = reason_for(&finding, "");

        reason.text =
            benchseg_string("%s, and reads every row of %s",
                            had_index ? "a query lost its index" : "a new query has no index",
                            benchseg_list_join(finding.tables, " and "));
        reason.metric = shape.former ? NULL : benchseg_metric_of(BENCHSEG_SQL_QUERIES).name;
        reason.is_sure = shape.change || !shape.former; /* a planner may change its mind */
        add(self, reason);
    }
}

static bool has_clearly_more_rows(history shape)
{
    return shape.rows[1] >= fmax(MORE_ROWS_TIMES * shape.rows[0], shape.rows[0] + MORE_ROWS);
}

static bool has_far_more_rows(history shape)
{
    return shape.former && shape.rows[1] >= fmax(FAR_MORE_ROWS_TIMES * shape.rows[0],
                                                 shape.rows[0] + FAR_MORE_ROWS);
}

/* On little data, a query may return no more without its bounds than it did with them. */
static bool has_lost_its_bounds(history shape)
{
    const char *sql = shape.now->text;
    bool has_more_rows = shape.rows[1] > shape.rows[0];

    switch (shape.change ? shape.change->lost : BENCHSEG_LOST_NOTHING) {
    case BENCHSEG_LOST_WHERE:
        if (strncasecmp(sql, "UPDATE ", strlen("UPDATE ")) == 0 ||
            strncasecmp(sql, "DELETE ", strlen("DELETE ")) == 0) {
            return !benchseg_outer_clause(sql, " WHERE "); /* it returns no rows in any case */
        }
        return strcasestr(sql, " limit ") ? has_clearly_more_rows(shape)
                                          : has_more_rows || newly_scanned(shape).count > 0;
    case BENCHSEG_LOST_LIMIT:
        return has_more_rows || (shape.rows[1] > shape.calls[1] && !strcasestr(sql, " in (?"));
    case BENCHSEG_LOST_A_CONDITION:
        return has_clearly_more_rows(shape);
    default:
        return false;
    }
}

/* To load more rows at once in place of many queries is a fair trade. */
static void judge_rows(const judge *self, history shape)
{
    const benchseg_operation *now = shape.now;
    bool has_lost = has_lost_its_bounds(shape);

    if (!has_lost && !has_far_more_rows(shape) &&
        !(has_clearly_more_rows(shape) && finding_about(self, BENCHSEG_MANY_ROWS, now->text))) {
        return;
    }
    benchseg_finding finding =
        as_finding(self, BENCHSEG_MANY_ROWS, now, benchseg_tables_named_in(now->text));
    const benchseg_metric_change *all =
        benchseg_change_named(self->comparison, benchseg_metric_of(BENCHSEG_SQL_ROWS).name);
    const char *figures =
        shape.rows[1] > shape.rows[0]
            ? became(BENCHSEG_SQL_ROWS, (benchseg_pair){shape.rows[0], shape.rows[1]})
            : "it will cost more as the table grows";
    benchseg_reason reason = reason_for(&finding, figures);

    if (!benchseg_is_ignored(&finding, self->options->ignored) &&
        rise_of(total_calls(self, BENCHSEG_SQL, finding.tables)) > -BENCHSEG_MORE_CALLS &&
        (has_lost || !all || rise_of(all->mean->sides) >= MORE_ROWS)) {
        reason.text = has_lost ? benchseg_string("a query lost %s (%s)",
                                                 benchseg_loss_names[shape.change->lost], figures)
                               : reason.text;
        reason.metric =
            shape.rows[1] > shape.rows[0] ? benchseg_metric_of(BENCHSEG_SQL_ROWS).name : NULL;
        add(self, reason);
    }
}

/* A threshold for its metric takes the place of this rule. */
static void judge_wait(const judge *self, history shape)
{
    const benchseg_operation *now = shape.now;
    int figure = benchseg_operation_metrics[now->kind].calls;
    const char *metric = benchseg_metric_of(figure).name;
    benchseg_pair all = total_calls(self, now->kind, (benchseg_list){0});
    const benchseg_finding *finding = finding_about(
        self, now->kind == BENCHSEG_SLEEP ? BENCHSEG_A_SLEEP : BENCHSEG_SUBPROCESS, now->text);

    if (shape.calls[1] <= shape.calls[0] || rise_of(all) <= 0 ||
        benchseg_own_threshold(self->options->thresholds, metric) > 0 ||
        (!finding && now->kind != BENCHSEG_HTTP)) {
        return;
    }
    benchseg_reason reason =
        finding ? reason_for(finding, became(figure, all))
                : (benchseg_reason){BENCHSEG_HTTP_RULE,
                                    benchseg_string("an HTTP call (%s)", became(figure, all)),
                                    "The page now waits for another server, so call it from a "
                                    "queue, or cache its answer.",
                                    .operation = now->text,
                                    .calls = now->cost.calls,
                                    .place = benchseg_sender_of(now, self->comparison->b->sources),
                                    .is_sure = true};

    reason.metric = metric;
    add(self, reason);
}

static const benchseg_operation *shape_of(const judge *self, const benchseg_finding *finding)
{
    const benchseg_operation *shape = NULL;

    for (int kind = 0; kind < BENCHSEG_OPERATION_KINDS && !shape; kind++) {
        shape = benchseg_shape_among(self->shapes[1], kind, finding->text);
    }
    return shape;
}

static void judge_finding(const judge *self, const benchseg_finding *finding)
{
    const benchseg_operation *shape = shape_of(self, finding);
    benchseg_rule rule = finding->rule;

    if (rule == BENCHSEG_NOT_PRODUCTION || rule == BENCHSEG_GROWTH) {
        return;
    }
    /* A page that is only timed has findings, but no operations to hold them against. */
    if (rule == BENCHSEG_REGEX_LIMIT || !self->comparison->operations) {
        if (finding->is_new && rule != BENCHSEG_DUPLICATE_QUERY) {
            add(self, reason_for(finding,
                                 benchseg_string("it %s%s%s", finding->detail,
                                                 rule == BENCHSEG_TABLE_SCAN ? " " : "",
                                                 rule == BENCHSEG_TABLE_SCAN
                                                     ? benchseg_list_join(finding->tables, " and ")
                                                     : "")));
        }
    } else if (shape && (rule == BENCHSEG_QUERY_IN_LOOP || rule == BENCHSEG_CALL_IN_LOOP ||
                         rule == BENCHSEG_DUPLICATE_QUERY)) {
        judge_loop(self, finding, history_of(self, shape));
    }
}

static benchseg_findings findings_in(const judge *self, const benchseg_result *side)
{
    return benchseg_find(
        (benchseg_request_facts){benchseg_compared_details(self->comparison, side)->operations,
                                 .sources = side->sources},
        self->options->ignored);
}

void benchseg_add_regressions(benchseg_reasons *reasons, const benchseg_comparison *comparison,
                              const benchseg_options *options)
{
    judge self = {comparison,
                  options,
                  {benchseg_compared_shapes(comparison, comparison->a),
                   benchseg_compared_shapes(comparison, comparison->b)},
                  benchseg_changed_queries(comparison),
                  comparison->findings,
                  reasons};

    if (comparison->operations && comparison->is_of_costliest) {
        self.findings = benchseg_compare_findings(findings_in(&self, comparison->a),
                                                  findings_in(&self, comparison->b));
        BENCHSEG_EACH (const benchseg_finding, finding, comparison->findings) {
            if (finding->rule == BENCHSEG_REGEX_LIMIT) {
                BENCHSEG_APPEND(self.findings, *finding);
            }
        }
    }
    /* Of two loops over one shape, the new one is to blame. */
    for (int is_new = 1; is_new >= 0; is_new--) {
        BENCHSEG_EACH (const benchseg_finding, finding, self.findings) {
            if (finding->is_new == is_new) {
                judge_finding(&self, finding);
            }
        }
    }
    BENCHSEG_EACH (const benchseg_operation, shape, self.shapes[1]) {
        if (shape->kind == BENCHSEG_SQL && comparison->b->is_recorded) {
            judge_loop_over_rows(&self, history_of(&self, shape));
        }
        if (shape->kind == BENCHSEG_SQL) {
            judge_rows(&self, history_of(&self, shape));
            judge_scans(&self, history_of(&self, shape));
        } else if (benchseg_one_is_too_many(shape->kind)) {
            judge_wait(&self, history_of(&self, shape));
        }
    }
    BENCHSEG_EACH (const benchseg_finding, finding, comparison->findings) {
        const benchseg_curve *curve = benchseg_steeper_curve(comparison, finding);

        if (curve) {
            benchseg_reason reason = reason_for(finding, benchseg_string("it %s", finding->detail));

            reason.metric = curve->metric;
            reason.operation = shape_of(&self, finding) ? finding->text : NULL;
            add(&self, reason);
        }
    }
}
