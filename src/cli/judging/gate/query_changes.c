#include "cli/judging/gate/query_changes.h"

#include <stdlib.h>
#include <string.h>

#include "core/profile/profile.h"

/* Two queries are one if they share this much of their words, or less and their caller. */
#define LEAST_LIKENESS 0.5
#define SAME_CALLER 0.2

const char *const benchseg_loss_names[BENCHSEG_LOSS_COUNT] = {"nothing", "its WHERE", "its LIMIT",
                                                              "a condition"};

enum {
    QUOTED_BYTES = 80
};

typedef struct {
    const benchseg_operation *shape;
    benchseg_list words; /* sorted */
    const char *table;   /* the one that it starts from, or "" */
    bool has_own_table;  /* the other side has no query on that, so it may have been renamed */
    bool is_paired;
} query;

typedef BENCHSEG_VECTOR(query) queries;

typedef struct {
    query *before, *after;
    double likeness;
} candidate;

static int by_text(const void *one, const void *other)
{
    return strcasecmp(*(const char *const *)one, *(const char *const *)other);
}

static queries more_frequent(benchseg_operation_list shapes, benchseg_operation_list others)
{
    queries found = {0};
    benchseg_list other_tables = {0};

    BENCHSEG_EACH (const benchseg_operation, other, others) {
        benchseg_list_extend(&other_tables, benchseg_tables_named_in(other->text));
    }
    BENCHSEG_EACH (const benchseg_operation, shape, shapes) {
        const benchseg_operation *other = benchseg_shape_among(others, shape->kind, shape->text);

        if (shape->kind == BENCHSEG_SQL && (!other || other->cost.calls < shape->cost.calls) &&
            strcmp(shape->text, BENCHSEG_TRUNCATED_NAME) != 0) {
            const char *from = benchseg_outer_clause(shape->text, " FROM ");
            benchseg_list tables = benchseg_tables_named_in(from ? from : shape->text);
            query one = {shape, benchseg_split(shape->text, " (),.\"`[]"),
                         tables.count > 0 ? tables.items[0] : "", false, false};

            one.has_own_table = !benchseg_list_has(other_tables, one.table);
            if (one.words.count > 0) {
                qsort(one.words.items, one.words.count, sizeof *one.words.items, by_text);
                BENCHSEG_APPEND(found, one);
            }
        }
    }
    return found;
}

/* Returns how many words the two share, and adds the others to `unshared` unless that is NULL. */
static size_t match_words(benchseg_list one, benchseg_list other, benchseg_list *unshared)
{
    size_t shared = 0;

    for (size_t i = 0, j = 0; i < one.count || j < other.count;) {
        int order = i == one.count     ? 1
                    : j == other.count ? -1
                                       : by_text(&one.items[i], &other.items[j]);

        if (order != 0 && unshared) {
            benchseg_list_add(unshared, order < 0 ? one.items[i] : other.items[j]);
        }
        shared += order == 0;
        i += order <= 0;
        j += order >= 0;
    }
    return shared;
}

/* The tables that only the first names, with "and" between them; or NULL. */
static const char *own_tables(const char *sql, const char *other_sql)
{
    benchseg_list tables = benchseg_tables_named_in(sql);
    benchseg_list others = benchseg_tables_named_in(other_sql);
    benchseg_list own = {0};

    BENCHSEG_EACH (const char *, table, tables) {
        if (!benchseg_list_has(others, *table)) {
            benchseg_list_add(&own, *table);
        }
    }
    return own.count > 0 ? benchseg_list_join(own, " and ") : NULL;
}

static double likeness_of(const query *before, const query *after)
{
    const benchseg_operation *old = before->shape;
    const benchseg_operation *new = after->shape;

    if ((strcmp(before->table, after->table) != 0 &&
         !(before->has_own_table && after->has_own_table)) ||
        strncasecmp(old->text, new->text, strcspn(old->text, " ")) != 0) {
        return 0;
    }
    size_t shared = match_words(before->words, after->words, NULL);
    double likeness = (double)shared / (double)(before->words.count + after->words.count - shared);

    if (!old->caller || !new->caller || strcmp(old->caller, new->caller) != 0) {
        return likeness;
    }
    /* Most of a query's words may have gone with a join. */
    bool has_lost_a_join =
        strcmp(before->table, after->table) == 0 && own_tables(old->text, new->text);

    return likeness + (has_lost_a_join ? LEAST_LIKENESS : SAME_CALLER);
}

static int likest_first(const void *left, const void *right)
{
    const candidate *one = left;
    const candidate *other = right;
    int order = (one->likeness < other->likeness) - (one->likeness > other->likeness);

    order = order ? order : strcmp(one->after->shape->text, other->after->shape->text);
    return order ? order : strcmp(one->before->shape->text, other->before->shape->text);
}

static size_t occurrences(const char *sql, const char *words)
{
    size_t count = 0;

    for (; (sql = strcasestr(sql, words)); sql++) {
        count++;
    }
    return count;
}

static bool has_fewer(const char *after, const char *before, const char *word, const char *synonym)
{
    return occurrences(after, word) + (synonym ? occurrences(after, synonym) : 0) <
           occurrences(before, word) + (synonym ? occurrences(before, synonym) : 0);
}

static benchseg_loss loss_between(const char *before, const char *after)
{
    bool has_lost_own_where =
        benchseg_outer_clause(before, " WHERE ") && !benchseg_outer_clause(after, " WHERE ");

    return has_lost_own_where || has_fewer(after, before, " where ", NULL) ? BENCHSEG_LOST_WHERE
           : has_fewer(after, before, " limit ", " fetch ")                ? BENCHSEG_LOST_LIMIT
           : has_fewer(after, before, " and ", " having ") ? BENCHSEG_LOST_A_CONDITION
                                                           : BENCHSEG_LOST_NOTHING;
}

static const char *quoted(benchseg_list words, size_t start, size_t left_at_end)
{
    const char *text = benchseg_list_join(
        (benchseg_list){words.items + start, words.count - start - left_at_end, 0}, " ");
    benchseg_text shorter = {0};

    benchseg_text_abridge(&shorter, text, strlen(text), QUOTED_BYTES / 2, QUOTED_BYTES / 2);
    return benchseg_keep_text(&shorter);
}

/* What lies between the words that both start with and those that both end in. */
static const char *describe_rewording(const char *before, const char *after)
{
    const char *old_from = benchseg_outer_clause(before, " FROM ");
    const char *new_from = benchseg_outer_clause(after, " FROM ");
    benchseg_list old = benchseg_split(old_from && new_from ? old_from : before, " ");
    benchseg_list new = benchseg_split(old_from && new_from ? new_from : after, " ");
    size_t least = old.count < new.count ? old.count : new.count;
    size_t start = 0;
    size_t end = 0;

    while (start < least && strcmp(old.items[start], new.items[start]) == 0) {
        start++;
    }
    while (start + end < least &&
           strcmp(old.items[old.count - 1 - end], new.items[new.count - 1 - end]) == 0) {
        end++;
    }
    const char *gone = quoted(old, start, end);
    const char *come = quoted(new, start, end);

    return *gone && *come ? benchseg_string("now has %s in place of %s", come, gone)
           : *gone        ? benchseg_string("no longer has %s", gone)
           : *come        ? benchseg_string("now also has %s", come)
                          : "selects other columns";
}

static benchseg_query_change change_between(const query *before, const query *after)
{
    const char *old = before->shape->text;
    const char *new = after->shape->text;
    const char *gone = own_tables(old, new);
    const char *come = own_tables(new, old);
    benchseg_query_change change = {*before->shape, *after->shape, .lost = loss_between(old, new)};

    change.effect = gone && !come ? benchseg_string("no longer joins %s", gone)
                    : benchseg_is_a_clause(change.lost)
                        ? benchseg_string("lost %s", benchseg_loss_names[change.lost])
                    : come && !gone ? benchseg_string("now joins %s", come)
                                    : describe_rewording(old, new);
    match_words(before->words, after->words, &change.words);
    return change;
}

benchseg_query_changes benchseg_pair_queries(benchseg_operation_list a, benchseg_operation_list b)
{
    queries old = more_frequent(a, b);
    queries new = more_frequent(b, a);
    BENCHSEG_VECTOR(candidate) candidates = {0};
    benchseg_query_changes changes = {0};

    BENCHSEG_EACH (query, before, old) {
        BENCHSEG_EACH (query, after, new) {
            candidate pair = {before, after, likeness_of(before, after)};

            if (pair.likeness >= LEAST_LIKENESS) {
                BENCHSEG_APPEND(candidates, pair);
            }
        }
    }
    if (candidates.count > 0) {
        qsort(candidates.items, candidates.count, sizeof *candidates.items, likest_first);
    }
    BENCHSEG_EACH (const candidate, pair, candidates) {
        if (!pair->before->is_paired && !pair->after->is_paired) {
            pair->before->is_paired = pair->after->is_paired = true;
            BENCHSEG_APPEND(changes, change_between(pair->before, pair->after));
        }
    }
    return changes;
}

const benchseg_query_change *benchseg_change_of_query(benchseg_query_changes changes,
                                                      const char *text)
{
    BENCHSEG_EACH (const benchseg_query_change, change, changes) {
        if (strcmp(change->after.text, text) == 0) {
            return change;
        }
    }
    return NULL;
}
