#include "core/operations/operations.h"

#include <stdlib.h>
#include <string.h>

#include "core/operations/url_shape.h"
#include "core/profile/profile.h"
#include "core/util/array.h"

const char *const benchseg_operation_kind_names[BENCHSEG_OPERATION_KINDS] = {
    [BENCHSEG_SQL] = "sql",     [BENCHSEG_HTTP] = "http",       [BENCHSEG_CACHE] = "cache",
    [BENCHSEG_SLEEP] = "sleep", [BENCHSEG_PROCESS] = "process", [BENCHSEG_SOCKET] = "socket",
};

const benchseg_operation_metric_pair benchseg_operation_metrics[BENCHSEG_OPERATION_KINDS] = {
    [BENCHSEG_SQL] = {BENCHSEG_SQL_QUERIES, BENCHSEG_SQL_NS},
    [BENCHSEG_HTTP] = {BENCHSEG_HTTP_CALLS, BENCHSEG_HTTP_NS},
    [BENCHSEG_CACHE] = {BENCHSEG_CACHE_CALLS, BENCHSEG_CACHE_NS},
    [BENCHSEG_SLEEP] = {BENCHSEG_SLEEP_CALLS, BENCHSEG_SLEEP_NS},
    [BENCHSEG_PROCESS] = {BENCHSEG_PROCESS_CALLS, BENCHSEG_PROCESS_NS},
    [BENCHSEG_SOCKET] = {BENCHSEG_SOCKET_CALLS, BENCHSEG_SOCKET_NS},
};

/* A row's key is this, and then its text, caller and file, each followed by a NUL. */
typedef struct {
    uint32_t kind;
    uint32_t line;
} key_start;

void benchseg_operations_destroy(benchseg_operations *operations)
{
    benchseg_symbols_destroy(&operations->keys);
    benchseg_text_destroy(&operations->key);
    benchseg_symbols_destroy(&operations->digests);
    free(operations->costs);
    *operations = (benchseg_operations){0};
}

static void add_to_key(benchseg_text *key, const char *string)
{
    string = string ? string : "";
    benchseg_text_append(key, string, strlen(string) + 1);
}

static benchseg_symbol add_row(benchseg_operations *operations, const benchseg_text *key,
                               benchseg_operation_kind kind)
{
    int64_t none = kind == BENCHSEG_SQL ? 0 : BENCHSEG_ABSENT;
    size_t count = operations->keys.count;
    benchseg_operation_cost *costs =
        benchseg_array_reserve(operations->costs, &operations->capacity, count + 1, sizeof *costs);

    if (!costs) {
        return BENCHSEG_NO_SYMBOL;
    }
    operations->costs = costs;
    costs[count] = (benchseg_operation_cost){.rows = none, .duplicates = none};
    return benchseg_symbols_intern(&operations->keys, key->bytes, key->length);
}

static benchseg_symbol row_of(benchseg_operations *operations, const benchseg_operation *operation,
                              bool may_add)
{
    key_start start = {operation->kind, operation->line};
    benchseg_text *key = &operations->key;

    benchseg_text_truncate(key, 0);
    benchseg_text_append(key, (const char *)&start, sizeof start);
    add_to_key(key, operation->text);
    add_to_key(key, operation->caller);
    benchseg_file_shape(key, operation->file ? operation->file : "");
    benchseg_text_append(key, "", 1);
    if (key->out_of_memory) {
        return BENCHSEG_NO_SYMBOL;
    }
    return may_add ? add_row(operations, key, operation->kind)
                   : benchseg_symbols_find(&operations->keys, key->bytes, key->length);
}

static void await(benchseg_operation_account *account, uint32_t row, bool is_concurrent)
{
    if (!is_concurrent || !account->is_gathering) {
        account->awaited_count = 0;
    }
    account->is_gathering = is_concurrent;
    for (size_t i = 0; i < account->awaited_count; i++) {
        if (account->awaited[i].row == row) {
            account->awaited[i].calls++;
            return;
        }
    }
    if (account->awaited_count < BENCHSEG_MAX_AWAITED_ROWS) {
        account->awaited[account->awaited_count].row = row;
        account->awaited[account->awaited_count++].calls = 1;
    }
}

benchseg_symbol benchseg_operations_add(benchseg_operations *operations,
                                        const benchseg_operation *operation, bool is_concurrent)
{
    const benchseg_operation overflow = {.kind = operation->kind, .text = BENCHSEG_TRUNCATED_NAME};
    benchseg_operation_account *account = &operations->accounts[operation->kind];
    benchseg_symbol row =
        row_of(operations, operation, operations->keys.count < BENCHSEG_MAX_OPERATION_ROWS);

    account->total.calls += operation->cost.calls;
    account->total.wall_ns += operation->cost.wall_ns;
    row = row == BENCHSEG_NO_SYMBOL ? row_of(operations, &overflow, true) : row;
    if (row != BENCHSEG_NO_SYMBOL) {
        operations->costs[row].calls += operation->cost.calls;
        operations->costs[row].wall_ns += operation->cost.wall_ns + account->unclaimed_ns;
        operations->costs[row].is_concurrent |= is_concurrent;
        account->unclaimed_ns = 0;
        await(account, row, is_concurrent);
    }
    return row;
}

void benchseg_operations_note_digest(benchseg_operations *operations, benchseg_symbol row,
                                     benchseg_digest digest)
{
    benchseg_symbols *seen = &operations->digests;
    size_t count = seen->count;

    if (!digest || row == BENCHSEG_NO_SYMBOL) {
        return;
    }
    if (benchseg_symbols_intern(seen, (const char *)&digest, sizeof digest) < count) {
        operations->costs[row].duplicates++;
    } else if (count == BENCHSEG_MAX_DIGESTS) {
        benchseg_symbols_destroy(seen);
        benchseg_symbols_intern(seen, (const char *)&digest, sizeof digest);
    }
}

void benchseg_operations_fetch(benchseg_operations *operations, benchseg_symbol row, int64_t rows,
                               int64_t wall_ns)
{
    operations->accounts[BENCHSEG_SQL].total.rows += rows;
    operations->accounts[BENCHSEG_SQL].total.wall_ns += wall_ns;
    if (row != BENCHSEG_NO_SYMBOL) {
        operations->costs[row].rows += rows;
        operations->costs[row].wall_ns += wall_ns;
    }
}

void benchseg_operations_prepare(benchseg_operations *operations, benchseg_operation_kind kind,
                                 int64_t wall_ns)
{
    operations->accounts[kind].total.wall_ns += wall_ns;
    operations->accounts[kind].unclaimed_ns += wall_ns;
}

void benchseg_operations_wait(benchseg_operations *operations, benchseg_operation_kind kind,
                              int64_t wall_ns)
{
    benchseg_operation_account *account = &operations->accounts[kind];
    int64_t calls = 0;

    account->total.wall_ns += wall_ns;
    account->is_gathering = false;
    for (size_t i = 0; i < account->awaited_count; i++) {
        calls += account->awaited[i].calls;
    }
    for (size_t i = 0; calls > 0; i++) {
        int64_t share_ns = wall_ns * account->awaited[i].calls / calls;

        operations->costs[account->awaited[i].row].wall_ns += share_ns;
        wall_ns -= share_ns;
        calls -= account->awaited[i].calls;
    }
}

void benchseg_operations_end_stretch(benchseg_operations *operations)
{
    for (size_t row = 0; row < operations->keys.count; row++) {
        benchseg_operation_cost *cost = &operations->costs[row];
        int64_t calls = cost->calls - cost->earlier_calls;

        cost->most_at_once = calls > cost->most_at_once ? calls : cost->most_at_once;
        cost->earlier_calls = cost->calls;
    }
}

void benchseg_operations_total(const benchseg_operations *operations, benchseg_run *run)
{
    for (int kind = 0; kind < BENCHSEG_OPERATION_KINDS; kind++) {
        benchseg_operation_cost total = operations->accounts[kind].total;

        run->metrics[benchseg_operation_metrics[kind].calls] = total.calls;
        run->metrics[benchseg_operation_metrics[kind].wall_ns] = total.wall_ns;
    }
    run->metrics[BENCHSEG_SQL_ROWS] = operations->accounts[BENCHSEG_SQL].total.rows;
}

benchseg_operation benchseg_operations_row(const benchseg_operations *operations, size_t row)
{
    const char *key = operations->keys.names[row].bytes;
    const char *text = key + sizeof(key_start);
    const char *caller = text + strlen(text) + 1;
    const char *file = caller + strlen(caller) + 1;
    key_start start;

    memcpy(&start, key, sizeof start);
    return (benchseg_operation){.kind = start.kind,
                                .text = text,
                                .caller = *caller ? caller : NULL,
                                .file = *caller ? file : NULL,
                                .line = start.line,
                                .cost = operations->costs[row]};
}

void benchseg_name_operation(benchseg_text *name, benchseg_operation_kind kind, const char *text)
{
    benchseg_text_truncate(name, 0);
    benchseg_text_add(name, benchseg_operation_kind_names[kind]);
    benchseg_text_add(name, ": ");
    benchseg_text_add(name, text);
}

benchseg_operation_kind benchseg_operation_kind_of(const char *name)
{
    benchseg_operation_kind kind = 0;

    for (; kind < BENCHSEG_OPERATION_KINDS; kind++) {
        size_t length = strlen(benchseg_operation_kind_names[kind]);

        if (strncmp(name, benchseg_operation_kind_names[kind], length) == 0 &&
            strncmp(name + length, ": ", 2) == 0) {
            break;
        }
    }
    return kind;
}
