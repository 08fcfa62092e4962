#include "php/operations/journal.h"

#include "core/operations/sql_shape.h"
#include "php/operations/caller.h"
#include "php/profiling/names.h"
#include "php/profiling/trace.h"
#include "php/runs/instructions.h"
#include "php/sampling/sampler.h"
#include "php/thread_state.h"
#include "platform/system.h"

#define UNKNOWN_TEXT "(unknown)"

typedef struct {
    benchseg_operations operations;
    uint32_t number; /* another each time that it is opened, and never 0 */
    bool is_on;
} numbered_table;

enum {
    OF_REQUEST,
    OF_SEGMENT,
    OF_RECORDING,
};

typedef struct {
    numbered_table tables[BENCHSEG_TABLES];
    const zend_execute_data *entry; /* of a recording's stretch */
    bool stretch_has_operations;
    int64_t entered_ns;
    uint64_t writes; /* statements so far that may have changed what a query returns */
    benchseg_statements statements, answers;
    benchseg_recent_shapes shapes;
    benchseg_text caller;
} journal;

static void destroy_journal(void *state)
{
    journal *self = state;

    for (size_t i = 0; i < BENCHSEG_TABLES; i++) {
        benchseg_operations_destroy(&self->tables[i].operations);
    }
    benchseg_statements_destroy(&self->statements);
    benchseg_statements_destroy(&self->answers);
    benchseg_recent_shapes_destroy(&self->shapes);
    benchseg_text_destroy(&self->caller);
}

BENCHSEG_THREAD_STATE(journal, destroy_journal)

void benchseg_journal_startup(void)
{
    thread_state_startup();
}

void benchseg_journal_shutdown(void)
{
    thread_state_shutdown();
}

static numbered_table *table_of(benchseg_kind kind)
{
    return &this_thread()->tables[kind == BENCHSEG_SEGMENT ? OF_SEGMENT : OF_REQUEST];
}

static void empty(numbered_table *table)
{
    benchseg_operations_destroy(&table->operations);
    table->number = table->number % UINT32_MAX + 1;
}

void benchseg_journal_open(benchseg_kind kind)
{
    empty(table_of(kind));
    table_of(kind)->is_on = true;
}

void benchseg_journal_close(benchseg_kind kind)
{
    table_of(BENCHSEG_SEGMENT)->is_on = false;
    if (kind == BENCHSEG_REQUEST) {
        benchseg_statements_destroy(&this_thread()->statements);
        benchseg_statements_destroy(&this_thread()->answers);
    }
}

void benchseg_journal_forget(void)
{
    empty(table_of(BENCHSEG_REQUEST));
    empty(table_of(BENCHSEG_SEGMENT));
}

const benchseg_operations *benchseg_journal_of(benchseg_kind kind)
{
    return &table_of(kind)->operations;
}

const benchseg_operations *benchseg_journal_current(void)
{
    return benchseg_journal_of(table_of(BENCHSEG_SEGMENT)->is_on ? BENCHSEG_SEGMENT
                                                                 : BENCHSEG_REQUEST);
}

void benchseg_journal_open_recorded(void)
{
    empty(&this_thread()->tables[OF_RECORDING]);
}

void benchseg_journal_record(bool is_on)
{
    this_thread()->tables[OF_RECORDING].is_on = is_on;
}

const benchseg_operations *benchseg_journal_recorded(void)
{
    return &this_thread()->tables[OF_RECORDING].operations;
}

void benchseg_journal_begin_stretch(const zend_execute_data *entry)
{
    this_thread()->entry = entry;
    this_thread()->writes++; /* so that no query is a duplicate of an earlier stretch's */
}

void benchseg_journal_end_stretch(void)
{
    journal *self = this_thread();

    if (self->stretch_has_operations) {
        benchseg_operations_end_stretch(&self->tables[OF_RECORDING].operations);
    }
    self->stretch_has_operations = false;
    self->entry = NULL;
}

const zend_execute_data *benchseg_journal_caller(const zend_execute_data *call,
                                                 benchseg_fingerprint sql)
{
    const zend_execute_data *entry = this_thread()->entry;

    return benchseg_find_caller(call, sql, entry ? entry->prev_execute_data : NULL);
}

benchseg_statements *benchseg_journal_statements(void)
{
    return &this_thread()->statements;
}

benchseg_recent_shapes *benchseg_journal_shapes(void)
{
    return &this_thread()->shapes;
}

benchseg_statements *benchseg_journal_answers(void)
{
    return &this_thread()->answers;
}

benchseg_statement *benchseg_journal_answer_of(const zval *object)
{
    return benchseg_statements_find(&this_thread()->answers, object);
}

int64_t benchseg_journal_clock_ns(void)
{
    return benchseg_monotonic_ns() - this_thread()->entered_ns;
}

static benchseg_symbol row_in(const numbered_table *table, benchseg_table_place place)
{
    return place.table && place.table == table->number ? place.row : BENCHSEG_NO_SYMBOL;
}

void benchseg_journal_fetch(benchseg_origin origin, int64_t rows, int64_t wall_ns)
{
    journal *self = this_thread();

    self->entered_ns += wall_ns;
    for (size_t i = 0; i < BENCHSEG_TABLES; i++) {
        numbered_table *table = &self->tables[i];

        if (table->is_on) {
            benchseg_operations_fetch(&table->operations, row_in(table, origin.in_table[i]), rows,
                                      wall_ns);
        }
    }
}

static const char *text_of(const benchseg_client_call *call)
{
    return call->text.length > 0 && !call->text.out_of_memory ? call->text.bytes : UNKNOWN_TEXT;
}

void benchseg_client_call_begin(benchseg_client_call *call)
{
    call->has_profile_frame = call->role == BENCHSEG_SENDS || call->role == BENCHSEG_STARTS;
    if (call->has_profile_frame) {
        benchseg_sampler_catch_up(call->frame);
        benchseg_trace_begin_operation(call->kind, text_of(call), call);
    }
    call->started_ns = benchseg_journal_clock_ns();
}

static void add_caller(benchseg_operation *operation, const benchseg_client_call *call)
{
    const zend_execute_data *frame = benchseg_journal_caller(call->frame, call->sql);
    benchseg_text *name = &this_thread()->caller;

    if (!frame) {
        return;
    }
    benchseg_name_frame(name, frame);
    operation->caller = benchseg_text_string(name);
    operation->file = ZSTR_VAL(frame->func->op_array.filename);
    operation->line = benchseg_line_of(frame);
}

/* A query that is sent again after a write may get another answer, so it is no duplicate. */
static void date_digest(journal *self, benchseg_client_call *call)
{
    if (!benchseg_is_reading_shape(text_of(call))) {
        self->writes++;
    } else if (call->digest) {
        call->digest += self->writes;
    }
}

static void enter(numbered_table *table, benchseg_table_place *place,
                  const benchseg_operation *operation, const benchseg_client_call *call)
{
    benchseg_operations *operations = &table->operations;
    benchseg_symbol row = row_in(table, *place);

    if (call->role == BENCHSEG_PREPARES) {
        benchseg_operations_prepare(operations, operation->kind, operation->cost.wall_ns);
    } else if (call->role != BENCHSEG_AWAITS) {
        row = benchseg_operations_add(operations, operation, call->role == BENCHSEG_STARTS);
        benchseg_operations_note_digest(operations, row, call->digest);
        *place = (benchseg_table_place){table->number, row};
    } else if (row == BENCHSEG_NO_SYMBOL || operations->costs[row].is_concurrent) {
        benchseg_operations_wait(operations, operation->kind, operation->cost.wall_ns);
    } else {
        benchseg_operations_fetch(operations, row, 0, operation->cost.wall_ns);
    }
}

void benchseg_client_call_end(benchseg_client_call *call, bool counted)
{
    benchseg_own_work_begin();
    journal *self = this_thread();
    int64_t wall_ns = benchseg_journal_clock_ns() - call->started_ns;
    benchseg_operation operation = {.kind = call->kind,
                                    .text = text_of(call),
                                    .cost = {.calls = 1, .wall_ns = MAX(wall_ns, 0)}};

    if (call->has_profile_frame) {
        benchseg_trace_end_frame(call);
        benchseg_sampler_end_operation(call->frame, call->kind, operation.text);
    }
    if (counted) {
        if (call->role == BENCHSEG_SENDS || call->role == BENCHSEG_STARTS) {
            add_caller(&operation, call);
            if (call->kind == BENCHSEG_SQL) {
                date_digest(self, call);
            }
        }
        self->entered_ns += operation.cost.wall_ns;
        self->stretch_has_operations |= self->tables[OF_RECORDING].is_on;
        for (size_t i = 0; i < BENCHSEG_TABLES; i++) {
            if (self->tables[i].is_on) {
                enter(&self->tables[i], &call->origin.in_table[i], &operation, call);
            }
        }
    }
    benchseg_text_destroy(&call->text);
    benchseg_own_work_end();
}
