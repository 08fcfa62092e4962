#include "cli/model/operation_list.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    const benchseg_operation *row;
    int side;
} sided_row;

benchseg_list benchseg_tables_in(const char *scans)
{
    benchseg_list tables = {0};

    for (const char *end; scans && (end = strchr(scans, '\n')); scans = end + 1) {
        benchseg_list_add(&tables, benchseg_intern(scans, (size_t)(end - scans)));
    }
    return tables;
}

const char *benchseg_outer_clause(const char *sql, const char *word)
{
    for (int depth = 0; *sql; sql++) {
        depth += (*sql == '(') - (*sql == ')');
        if (depth <= 0 && strncasecmp(sql, word, strlen(word)) == 0) {
            return sql;
        }
    }
    return NULL;
}

benchseg_list benchseg_tables_named_in(const char *sql)
{
    benchseg_list before = BENCHSEG_LIST_OF("FROM", "JOIN", "INTO", "UPDATE");
    benchseg_list tables = {0};
    bool is_next = false;

    for (char *rest = benchseg_string("%s", sql), *word; (word = strsep(&rest, " (),;"));) {
        char *name = strrchr(word, '.') ? strrchr(word, '.') + 1 : word;

        name += strspn(name, "\"`[");
        name[strcspn(name, "\"`]")] = '\0';
        if (is_next && *name && !benchseg_list_has(tables, name)) {
            benchseg_list_add(&tables, name);
        }
        is_next = false;
        BENCHSEG_EACH (const char *, keyword, before) {
            is_next |= strcasecmp(word, *keyword) == 0;
        }
    }
    return tables;
}

static int order_of(int64_t one, int64_t other)
{
    return (one > other) - (one < other);
}

static int by_shape(const benchseg_operation *one, const benchseg_operation *other)
{
    return one->kind != other->kind ? order_of(one->kind, other->kind)
                                    : strcmp(one->text, other->text);
}

static int by_shape_alone(const void *one, const void *other)
{
    return by_shape(one, other);
}

static int by_shape_and_calls(const void *left, const void *right)
{
    const benchseg_operation *one = left;
    const benchseg_operation *other = right;
    int order = by_shape(one, other);

    order = order ? order : order_of(other->cost.calls, one->cost.calls);
    return order ? order : order_of(one->line, other->line);
}

void benchseg_add_operation_cost(benchseg_operation_cost *sum, benchseg_operation_cost term)
{
    if (sum->most_at_once > 0 || term.most_at_once > 0) {
        sum->most_at_once = benchseg_calls_at_once(*sum) + benchseg_calls_at_once(term);
    }
    sum->calls += term.calls;
    sum->wall_ns += term.wall_ns;
    benchseg_add_present(&sum->rows, term.rows);
    benchseg_add_present(&sum->duplicates, term.duplicates);
}

benchseg_operation_list benchseg_shapes_of(benchseg_operation_list rows)
{
    benchseg_operation_list shapes = {0};
    size_t count = 0;

    BENCHSEG_EACH (const benchseg_operation, row, rows) {
        BENCHSEG_APPEND(shapes, *row);
    }
    if (shapes.count > 0) {
        qsort(shapes.items, shapes.count, sizeof *shapes.items, by_shape_and_calls);
    }
    BENCHSEG_EACH (const benchseg_operation, row, shapes) {
        if (count == 0 || by_shape(&shapes.items[count - 1], row) != 0) {
            shapes.items[count++] = *row;
            continue;
        }
        benchseg_add_operation_cost(&shapes.items[count - 1].cost, row->cost);
    }
    shapes.count = count;
    return shapes;
}

const benchseg_operation *benchseg_shape_among(benchseg_operation_list shapes,
                                               benchseg_operation_kind kind, const char *text)
{
    return shapes.count == 0 ? NULL
                             : bsearch(&(benchseg_operation){kind, .text = text}, shapes.items,
                                       shapes.count, sizeof *shapes.items, by_shape_alone);
}

static int most_time_first(const void *left, const void *right)
{
    const benchseg_operation *one = left;
    const benchseg_operation *other = right;
    int order = order_of(other->cost.wall_ns, one->cost.wall_ns);

    return order ? order : by_shape(one, other);
}

void benchseg_operation_list_sort(benchseg_operation_list list)
{
    if (list.count > 0) {
        qsort(list.items, list.count, sizeof *list.items, most_time_first);
    }
}

/* A name such as "{closure:FILE:LINE}" holds a place, which is another in another checkout. */
static int by_caller(const benchseg_operation *one, const benchseg_operation *other)
{
    const char *name = one->caller ? one->caller : "";
    const char *other_name = other->caller ? other->caller : "";

    return *name == '{' && *other_name == '{' ? 0 : strcmp(name, other_name);
}

static int by_shape_and_caller(const void *left, const void *right)
{
    const benchseg_operation *one = ((const sided_row *)left)->row;
    const benchseg_operation *other = ((const sided_row *)right)->row;

    return by_shape(one, other) ? by_shape(one, other) : by_caller(one, other);
}

static int largest_change_first(const void *left, const void *right)
{
    const benchseg_operation_change *one = left;
    const benchseg_operation_change *other = right;
    int order =
        order_of(llabs(other->calls[1] - other->calls[0]), llabs(one->calls[1] - one->calls[0]));

    order =
        order ? order : order_of(other->calls[1] - other->calls[0], one->calls[1] - one->calls[0]);
    return order ? order : by_shape(&one->blamed, &other->blamed);
}

/* Adds up the rows that are `alike` to the first. Returns where they end. */
static const sided_row *add_up(const sided_row *first, const sided_row *end,
                               int (*alike)(const benchseg_operation *, const benchseg_operation *),
                               int64_t *calls)
{
    const sided_row *each = first;

    for (; each < end && alike(each->row, first->row) == 0; each++) {
        calls[each->side] += each->row->cost.calls;
    }
    return each;
}

/* Among rows of one shape: the busiest of the caller that `side` exceeds the other in by most. */
static const benchseg_operation *find_blamed(const sided_row *first, const sided_row *end, int side)
{
    const benchseg_operation *blamed = first->row;
    int64_t largest = 0;

    for (const sided_row *next; first < end; first = next) {
        int64_t calls[2] = {0};
        int64_t most = 0;

        next = add_up(first, end, by_caller, calls);
        for (const sided_row *each = first; each < next && calls[side] - calls[!side] > largest;
             each++) {
            if (each->side == side && each->row->cost.calls > most) {
                most = each->row->cost.calls;
                blamed = each->row;
            }
        }
        largest = most ? calls[side] - calls[!side] : largest;
    }
    return blamed;
}

benchseg_operation_changes benchseg_compare_operations(benchseg_operation_list a,
                                                       benchseg_operation_list b)
{
    sided_row *rows = benchseg_allocate(a.count + b.count, sizeof *rows);
    const sided_row *end = rows + a.count + b.count;
    benchseg_operation_changes changes = {0};

    for (size_t i = 0; i < a.count + b.count; i++) {
        rows[i] = i < a.count ? (sided_row){&a.items[i], 0} : (sided_row){&b.items[i - a.count], 1};
    }
    qsort(rows, a.count + b.count, sizeof *rows, by_shape_and_caller);
    for (const sided_row *first = rows, *next; first < end; first = next) {
        benchseg_operation_change change = {0};

        next = add_up(first, end, by_shape, change.calls);
        if (change.calls[0] != change.calls[1]) {
            change.blamed = *find_blamed(first, next, change.calls[1] > change.calls[0]);
            BENCHSEG_APPEND(changes, change);
        }
    }
    if (changes.count > 0) {
        qsort(changes.items, changes.count, sizeof *changes.items, largest_change_first);
    }
    benchseg_free(rows);
    return changes;
}
