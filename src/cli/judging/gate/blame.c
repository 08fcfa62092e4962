#include "cli/judging/gate/blame.h"

#include <string.h>

#include "cli/judging/edit_costs.h"
#include "cli/judging/gate/edit_shares.h"
#include "cli/judging/gate/regressions.h"

/* What each piece of evidence against an edit is worth. */
enum {
    IT_RAN = 1,
    ALL_OF_THE_RISE = 4,    /* lies beneath it */
    IT_PAYS = 2,            /* the place of the reason lies in it */
    IT_SENDS_THE_QUERY = 5, /* that had the table which is now asked in a loop */
    IT_WORDS_THE_QUERY = 3, /* in the words that have changed there */
    IT_CHANGED_TABLES = 4,  /* while a query that is unchanged lost its index */
    MOST_FOR_WORDS = 3,     /* one for each clue that its changed lines have */
    CONVINCING = 3,
};

enum {
    MAX_SUSPECTS = 2,
    SHORTEST_CLUE = 3, /* bytes */
    MAX_CLUES = 50,
};

typedef struct {
    const benchseg_comparison *comparison;
    const benchseg_suite *suite;
    benchseg_edits edits; /* the suite's, with what this scenario alone has shown of them */
    benchseg_edited_trees trees;
    benchseg_query_changes queries;
} inquiry;

/* All that is known about one reason. */
typedef struct {
    const benchseg_reason *reason;
    benchseg_list clues; /* words that the line to blame may have */
    double *scores;      /* by edit */
    const char **effects;
} dossier;

/* Of a function, only its own name is taken. */
static void add_clue(benchseg_list *clues, const char *word)
{
    benchseg_list usual = BENCHSEG_LIST_OF("SELECT", "FROM", "AND", "__construct", "__invoke");
    const char *start = word + strlen(word);

    while (start > word && !strchr(":\\", start[-1])) {
        start--;
    }
    start = benchseg_intern(start, strcspn(start, " ("));
    if (strlen(start) >= SHORTEST_CLUE && clues->count < MAX_CLUES &&
        !benchseg_list_has(usual, start) && !benchseg_list_has(*clues, start)) {
        benchseg_list_add(clues, start);
    }
}

static void add_clues(benchseg_list *clues, benchseg_list words)
{
    BENCHSEG_EACH (const char *, word, words) {
        add_clue(clues, *word);
    }
}

static size_t clues_in(const char *text, benchseg_list clues)
{
    size_t count = 0;

    BENCHSEG_EACH (const char *, clue, clues) {
        count += strcasestr(text, *clue) != NULL;
    }
    return count;
}

/* Those that an edit has added or removed, and not only kept in a line that it changed. */
static benchseg_list clues_in_edit(const benchseg_edit *edit, benchseg_list clues)
{
    benchseg_list found = {0};

    BENCHSEG_EACH (const char *, clue, clues) {
        int balance = 0;

        BENCHSEG_EACH (const benchseg_changed_line, line, edit->lines) {
            for (const char *rest = line->text; (rest = strcasestr(rest, *clue)); rest++) {
                balance += line->is_added ? 1 : -1;
            }
        }
        if (balance != 0) {
            benchseg_list_add(&found, *clue);
        }
    }
    return found;
}

static void add_shares(const inquiry *self, dossier *file, const double *shares, double worth)
{
    for (size_t i = 0; shares && i < self->edits.count; i++) {
        file->scores[i] += worth * shares[i];
    }
}

/* A tree of instructions has no frames for operations, but has their callers. */
static double *shares_of_operation(const inquiry *self, const benchseg_operation *operation)
{
    double *shares = benchseg_shares_of_calls(
        &self->trees,
        benchseg_string("%s: %s", benchseg_operation_kind_names[operation->kind], operation->text));

    return shares ? shares : benchseg_shares_of_calls(&self->trees, operation->caller);
}

static bool holds(const inquiry *self, const benchseg_edit *edit, benchseg_place place)
{
    return place.name &&
           benchseg_edit_has(edit, 1, self->comparison->b->sources, place, self->suite->folder);
}

static bool is_about(const benchseg_query_change *change, benchseg_list tables)
{
    BENCHSEG_EACH (const char *, table, tables) {
        if (benchseg_list_has(change->words, *table)) {
            return true;
        }
    }
    return false;
}

/* A query that lost a join makes other code ask for each row. */
static void weigh_query(const inquiry *self, dossier *file, const benchseg_query_change *change)
{
    const benchseg_reason *reason = file->reason;
    bool is_own = reason->operation && strcmp(reason->operation, change->after.text) == 0;
    bool is_related = is_own || is_about(change, reason->tables) ||
                      (!reason->operation && change->after.cost.rows > change->before.cost.rows);

    if (!is_related) {
        return;
    }
    const double *shares = shares_of_operation(self, &change->after);
    benchseg_place sender = benchseg_sender_of(&change->after, self->comparison->b->sources);
    benchseg_list words = {0};

    add_clues(&words, change->words);
    add_clues(&file->clues, words);
    for (size_t i = 0; i < self->edits.count; i++) {
        const benchseg_edit *edit = &self->edits.items[i];
        bool sends = (shares && shares[i] > 0) || holds(self, edit, sender);
        bool has_words = clues_in_edit(edit, words).count > 0;

        if (sends || has_words) {
            file->effects[i] =
                benchseg_string("%s query %s", is_own ? "the" : "its", change->effect);
            file->scores[i] +=
                is_own ? has_words : IT_SENDS_THE_QUERY * sends + IT_WORDS_THE_QUERY * has_words;
        }
    }
}

/* Without its eager load, a relation is asked for by whatever code first uses it. */
static void weigh_lost_query(const inquiry *self, dossier *file,
                             const benchseg_query_change *change)
{
    const benchseg_sources *sources = self->comparison->a->sources;
    benchseg_place sender = benchseg_sender_of(&change->before, sources);
    bool became_a_loop = file->reason->operation &&
                         strcmp(file->reason->operation, change->after.text) == 0 &&
                         change->after.cost.calls > change->before.cost.calls;

    for (size_t i = 0; became_a_loop && sender.name && i < self->edits.count; i++) {
        const benchseg_edit *edit = &self->edits.items[i];

        if (benchseg_edit_has(edit, 0, sources, sender, self->suite->folder)) {
            file->scores[i] += IT_SENDS_THE_QUERY;
            file->effects[i] =
                file->effects[i] ? file->effects[i] : "it no longer loads those rows together";
        }
    }
}

static void take_place_from_cause(benchseg_reason *reason, const benchseg_cause *cause)
{
    const char *callee = cause->callee ? cause->callee : "";

    reason->place = cause->place;
    callee = strrchr(callee, '\\') && !strchr(callee, ' ') ? strrchr(callee, '\\') + 1 : callee;
    if (cause->kind == BENCHSEG_CALLS_DIFFERENTLY && *callee && !strpbrk(callee, " {") &&
        cause->calls[1] > cause->calls[0]) {
        reason->detail =
            cause->calls[0] == 0
                ? benchseg_string("it now calls %s() %s", callee, benchseg_times(cause->calls[1]))
                : benchseg_string("it calls %s() %s instead of %s", callee,
                                  benchseg_times(cause->calls[1]), benchseg_times(cause->calls[0]));
    }
}

static void weigh_causes(const inquiry *self, dossier *file, benchseg_reason *reason,
                         const char *event)
{
    benchseg_causes causes =
        self->comparison->causes ? *self->comparison->causes : (benchseg_causes){0};

    if (event && (causes.count == 0 || strcmp(benchseg_metric_of_event(causes.items->metric).name,
                                              benchseg_metric_of_event(event).name) != 0)) {
        causes = benchseg_profile_difference_of(self->trees.trees[0], self->trees.trees[1],
                                                (benchseg_profile_options){.event = event}, NULL)
                     ->causes;
    }
    if (causes.count > 0 && causes.items->change > 0) {
        if (!reason->place.name) {
            take_place_from_cause(reason, causes.items);
        }
        add_clues(&file->clues, causes.items->path);
    }
}

/* Returns the shape that has most of the rise in a metric of operations or in time, or NULL. */
static const benchseg_operation *operation_behind(const benchseg_comparison *comparison,
                                                  const benchseg_reason *reason)
{
    benchseg_metric_info metric = benchseg_metric_named(reason->metric ? reason->metric : "");
    bool is_time = metric.unit == BENCHSEG_NANOSECONDS;
    benchseg_operation_list old = benchseg_compared_shapes(comparison, comparison->a);
    benchseg_operation_list new = benchseg_compared_shapes(comparison, comparison->b);
    const benchseg_operation *found = NULL;
    double most = !is_time ? 0
                           : (benchseg_result_median_time(comparison->b) -
                              benchseg_result_median_time(comparison->a)) /
                                 2;

    BENCHSEG_EACH (const benchseg_operation, now, new) {
        const benchseg_operation *then = benchseg_shape_among(old, now->kind, now->text);
        benchseg_operation_cost before = then ? then->cost : (benchseg_operation_cost){0};
        double rise = is_time ? (double)(now->cost.wall_ns - before.wall_ns)
                      : metric.figure == (int)benchseg_operation_metrics[now->kind].calls
                          ? (double)(now->cost.calls - before.calls)
                      : metric.figure == BENCHSEG_SQL_ROWS && now->kind == BENCHSEG_SQL
                          ? (double)now->cost.rows - (double)before.rows
                          : 0;

        if (reason->operation ? strcmp(reason->operation, now->text) == 0 : rise > most) {
            most = rise;
            found = now;
        }
    }
    return found;
}

static dossier investigate(const inquiry *self, benchseg_reason *reason)
{
    const benchseg_operation *operation = operation_behind(self->comparison, reason);
    const char *event = benchseg_telling_event(&self->trees, reason->metric ? reason->metric : "");
    const double *shares = operation ? shares_of_operation(self, operation) : NULL;
    dossier file = {reason, .scores = benchseg_allocate(self->edits.count + 1, sizeof *file.scores),
                    .effects = benchseg_allocate(self->edits.count + 1, sizeof *file.effects)};
    bool has_lost_index = strcmp(reason->rule, benchseg_rules[BENCHSEG_TABLE_SCAN].name) == 0 &&
                          !shares && !benchseg_change_of_query(self->queries, reason->operation);

    if (operation && !reason->operation) {
        reason->operation = operation->text;
        reason->calls = operation->cost.calls;
        reason->tables = benchseg_tables_named_in(operation->text);
        reason->place = benchseg_sender_of(operation, self->comparison->b->sources);
    }
    add_clues(&file.clues, reason->tables);
    if (reason->operation) {
        add_clue(&file.clues, reason->operation);
    }
    if (!has_lost_index) {
        weigh_causes(self, &file, reason, event);
        add_shares(self, &file, shares ? shares : benchseg_shares_of_event(&self->trees, event),
                   ALL_OF_THE_RISE);
    }
    BENCHSEG_EACH (const benchseg_query_change, change, self->queries) {
        weigh_query(self, &file, change);
        weigh_lost_query(self, &file, change);
    }
    for (size_t i = 0; i < self->edits.count; i++) {
        const benchseg_edit *edit = &self->edits.items[i];
        bool is_migration = edit->kind == BENCHSEG_EDITED_MIGRATION;

        file.scores[i] += (has_lost_index ? IT_CHANGED_TABLES * is_migration
                                          : IT_PAYS * holds(self, edit, reason->place)) +
                          fmin((double)clues_in_edit(edit, file.clues).count, MOST_FOR_WORDS) +
                          (edit->was_run ? IT_RAN : IT_RAN / 2.0);
        file.scores[i] *= benchseg_may_cost(edit) && (is_migration || !benchseg_was_not_run(edit));
    }
    return file;
}

static uint32_t likeliest_line(const inquiry *self, const dossier *file, const benchseg_edit *edit)
{
    benchseg_place place = file->reason->place;
    uint32_t paying = holds(self, edit, place) ? place.line : 0;
    benchseg_list clues = clues_in_edit(edit, file->clues);
    uint32_t line = 0;
    double most = -1;

    BENCHSEG_EACH (const benchseg_changed_line, changed, edit->lines) {
        double score = (double)clues_in(changed->text, clues) + changed->is_added / 2.0 +
                       (changed->is_added && changed->number == paying ? IT_PAYS : 0);

        if (score > most) {
            most = score;
            line = changed->number;
        }
    }
    return edit->files[1] ? line : 0;
}

/* A second is named only if much speaks against it too. */
static benchseg_suspects suspects_of(const inquiry *self, benchseg_reason *reason)
{
    dossier file = investigate(self, reason);
    benchseg_suspects suspects = {0};

    for (double least = 0; suspects.count < MAX_SUSPECTS;) {
        size_t best = 0;

        for (size_t i = 1; i < self->edits.count; i++) {
            best = file.scores[i] > file.scores[best] ? i : best;
        }
        if (file.scores[best] <= least) {
            break;
        }
        const benchseg_edit *edit = &self->suite->edits.items[best];

        BENCHSEG_APPEND(suspects,
                        (benchseg_suspect){edit, benchseg_edited_file(edit),
                                           likeliest_line(self, &file, edit), file.effects[best],
                                           file.scores[best] < CONVINCING});
        least = file.scores[best] / 2;
        file.scores[best] = 0;
    }
    return suspects;
}

void benchseg_blame(benchseg_outcome *outcome, const benchseg_suite *suite)
{
    const benchseg_comparison *comparison = outcome->error ? NULL : benchseg_explaining(outcome);

    if (!comparison || (outcome->reasons.count == 0 && !benchseg_is_worse(outcome))) {
        return;
    }
    inquiry self = {comparison, suite, .queries = benchseg_changed_queries(comparison)};

    BENCHSEG_EACH (const benchseg_edit, edit, suite->edits) {
        BENCHSEG_APPEND(self.edits, *edit);
    }
    benchseg_note_runs(self.edits, comparison, suite->folder);
    self.trees = benchseg_edited_trees_of(comparison, self.edits, suite->folder);
    BENCHSEG_EACH (benchseg_reason, reason, outcome->reasons) {
        reason->suspects = suspects_of(&self, reason);
    }
    if (outcome->reasons.count == 0) {
        benchseg_suspects suspects =
            suspects_of(&self, &(benchseg_reason){BENCHSEG_COST_RULE, .metric = comparison->metric,
                                                  .place = {NULL, "", 0}});

        bool is_lone_guess = suspects.count == 1 && self.edits.items &&
                             self.edits.items[suspects.items->edit - suite->edits.items].was_run;

        /* For so little, a guess is worth telling only if nothing else has run. */
        if (is_lone_guess || (suspects.count > 0 && !suspects.items->is_guess)) {
            outcome->suspects = suspects;
        }
    }
}
