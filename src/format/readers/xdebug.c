/* A record has a call's own cost, and then lists the calls that it made, whose records came before:
 *
 *     fl=(2) /app/cart.php
 *     fn=(7) Cart->total
 *     12 2632 0
 *     cfl=(1)
 *     cfn=(6)
 *     calls=1 0 0
 *     14 808133 32
 *
 * A request that Xdebug saw to its end has a line "summary:". Ids start again with each request. */
#include "format/readers/xdebug.h"

#include <stdlib.h>

#include "core/util/array.h"
#include "format/readers/callgrind_reader.h"
#include "format/readers/xdebug_names.h"

#define MAX_RECORDS 100000000

enum {
    TIME,
    MEMORY
};

typedef struct {
    uint32_t function;
    /* Its caller's record. Until that comes, the last record of the same function that waits. */
    uint32_t link;
    uint32_t callees;
    uint32_t node;
    int64_t costs[2];
    int64_t total_time;
} record;

typedef struct {
    uint32_t function;
    int64_t time;
} call;

typedef struct {
    benchseg_graph graph;
    benchseg_callgrind_reader parser;
    bool has_begun, has_summary;
    double elapsed_ticks;
    bool is_tangled; /* its records are not those of a tree */

    record *records;
    size_t count, capacity;
    call *calls; /* that the last record lists */
    size_t call_count, call_capacity;
    uint32_t *waiting; /* for each function, its last record that has no caller yet */
    size_t waiting_count, waiting_capacity;
} request;

typedef struct {
    benchseg_xdebug_file *file;
    benchseg_lines *lines;
    request request;
    int64_t sum_of_all;
} reader;

static bool need_memory(reader *self, bool had_memory)
{
    return had_memory || benchseg_lines_fail(self->lines, "out of memory");
}

static bool start_request(reader *self)
{
    request *next = &self->request;

    *next = (request){0};
    bool fine = benchseg_callgrind_reader_init(&next->parser, &next->graph, self->lines);

    next->parser.has_signs = true; /* before Xdebug 3, memory that was freed is negative */
    return fine;
}

static void destroy_request(request *last)
{
    benchseg_callgrind_reader_destroy(&last->parser);
    benchseg_graph_destroy(&last->graph);
    free(last->records);
    free(last->calls);
    free(last->waiting);
}

/* Gives the last record its callees. False if a call that it lists has no record that fits. */
static bool link_callees(request *self)
{
    uint32_t index = (uint32_t)self->count - 1;
    record *caller = &self->records[index];

    caller->callees = (uint32_t)self->call_count;
    while (self->call_count > 0) {
        call made = self->calls[--self->call_count];
        uint32_t found = self->waiting[made.function];

        /* Each figure is rounded by itself. */
        if (found == BENCHSEG_NONE || llabs(self->records[found].total_time - made.time) >
                                          (int64_t)self->records[found].callees + 2) {
            return false;
        }
        self->waiting[made.function] = self->records[found].link;
        self->records[found].link = index;
        caller->total_time += made.time;
    }
    caller->link = self->waiting[caller->function];
    self->waiting[caller->function] = index;
    return true;
}

static bool make_room(request *self)
{
    size_t functions = self->graph.functions.count;
    record *records =
        benchseg_array_reserve(self->records, &self->capacity, self->count + 1, sizeof *records);
    call *calls = benchseg_array_reserve(self->calls, &self->call_capacity, self->call_count + 1,
                                         sizeof *calls);
    uint32_t *waiting =
        benchseg_array_reserve(self->waiting, &self->waiting_capacity, functions, sizeof *waiting);

    self->records = records ? records : self->records;
    self->calls = calls ? calls : self->calls;
    self->waiting = waiting ? waiting : self->waiting;
    while (waiting && self->waiting_count < functions) {
        waiting[self->waiting_count++] = BENCHSEG_NONE;
    }
    return records && calls && waiting;
}

/* False if the records are not those of a tree. */
static bool add_cost(request *self, const benchseg_callgrind_cost *cost)
{
    if (cost->callee != BENCHSEG_NONE) {
        self->calls[self->call_count++] = (call){cost->callee, cost->costs[TIME]};
        return cost->calls == 1 && self->count > 0 && self->call_count < MAX_RECORDS &&
               self->records[self->count - 1].function == cost->function;
    }
    if (self->count == MAX_RECORDS || (self->count > 0 && !link_callees(self))) {
        return false;
    }
    self->records[self->count++] = (record){.function = cost->function,
                                            .costs = {cost->costs[TIME], cost->costs[MEMORY]},
                                            .total_time = cost->costs[TIME]};
    return true;
}

static void count_call(benchseg_node *node, int64_t wall_ns)
{
    benchseg_add_present(&node->calls, 1);
    benchseg_widen(&node->min_ns, &node->max_ns, wall_ns, wall_ns);
}

/* Backwards, a caller comes before its callees. What has no caller, such as a shutdown function,
 * goes beneath main() as it does in benchseg's own profiles. */
static bool add_records(benchseg_profile *profile, request *self, const uint32_t *functions,
                        int64_t tick_ns)
{
    int64_t whole_ns = 0;

    for (size_t i = 0; i < self->waiting_count; i++) {
        for (uint32_t next = self->waiting[i], one; (one = next) != BENCHSEG_NONE;) {
            next = self->records[one].link;
            self->records[one].link = BENCHSEG_NONE;
        }
    }
    for (size_t i = self->count; i-- > 0;) {
        record *one = &self->records[i];
        uint32_t parent = one->link == BENCHSEG_NONE ? 0 : self->records[one->link].node;
        uint32_t function = functions[one->function];
        bool is_root = one->link == BENCHSEG_NONE && function == profile->nodes[0].function;

        one->node = is_root ? 0 : benchseg_profile_child(profile, parent, function);
        if (one->node == BENCHSEG_NONE) {
            return false;
        }
        one->costs[TIME] *= tick_ns;
        whole_ns += one->costs[TIME];
        benchseg_costs_add(&profile->self, one->node, one->costs);
        if (one->node != parent) {
            count_call(&profile->nodes[one->node], one->total_time * tick_ns);
        }
    }
    count_call(&profile->nodes[0], whole_ns);
    return true;
}

/* The caller frees them. NULL if memory ran out. */
static uint32_t *import_functions(benchseg_functions *functions, const benchseg_functions *from)
{
    uint32_t *places = calloc(from->count + 1, sizeof *places);

    for (uint32_t i = 0; places && i < from->count; i++) {
        places[i] = benchseg_xdebug_import(functions, from, i);
    }
    return places;
}

static bool add_to_profile(benchseg_xdebug_file *file, request *self, int64_t tick_ns)
{
    benchseg_profile *profile = file->profile;

    file->lacks_stacks =
        file->lacks_stacks || self->is_tangled || (self->count > 0 && !link_callees(self));
    if (file->lacks_stacks) {
        return true;
    }
    profile->metrics = file->graph->metrics;
    profile->max_nodes = BENCHSEG_MAX_READ_NODES;
    if (profile->count == 0 && !benchseg_profile_add_root(profile, BENCHSEG_ROOT_NAME)) {
        return false;
    }
    uint32_t *places = import_functions(&profile->functions, &self->graph.functions);
    bool had_memory = places && add_records(profile, self, places, tick_ns);

    free(places);
    return had_memory;
}

static void scale_times(benchseg_costs *costs, int64_t tick_ns)
{
    for (size_t row = 0; row < costs->rows; row++) {
        benchseg_costs_row(costs, row)[TIME] *= tick_ns;
    }
}

static bool add_to_graph(benchseg_graph *sum, benchseg_graph *term, int64_t tick_ns)
{
    uint32_t *places = import_functions(&sum->functions, &term->functions);

    scale_times(&term->self, tick_ns);
    scale_times(&term->inclusive, tick_ns);
    bool had_memory = places && benchseg_graph_add_as(sum, term, places);

    free(places);
    return had_memory;
}

/* Xdebug 2 counts microseconds, and has memory from 2.6 on. Returns 0 for other events. */
static int64_t tick_ns_of(const benchseg_metric_set *events)
{
    const char *time = events->names[TIME];

    if (events->count > 2 ||
        (events->count == 2 && !benchseg_starts_with(events->names[MEMORY], "Memory"))) {
        return 0;
    }
    return strcmp(time, "Time_(10ns)") == 0                              ? 10
           : strcmp(time, "Time") == 0 || strcmp(time, "Time_(µs)") == 0 ? 1000
                                                                         : 0;
}

static bool add_request(reader *self)
{
    request *last = &self->request;
    benchseg_metric_set *metrics = &self->file->graph->metrics;
    int64_t tick_ns = tick_ns_of(&last->graph.metrics);

    if (tick_ns == 0 || (metrics->count > 0 && metrics->count != last->graph.metrics.count)) {
        return benchseg_lines_fail(
            self->lines, "the events of the request that ends here are not Xdebug's time and "
                         "memory, or differ from those of the requests before it");
    }
    if (last->parser.sum_of_all > (BENCHSEG_MAX_TOTAL - self->sum_of_all) / tick_ns) {
        return benchseg_lines_fail(self->lines, "the costs are too large to add up");
    }
    self->sum_of_all += last->parser.sum_of_all * tick_ns;
    *metrics = (benchseg_metric_set){{"wall_ns", "memory_bytes"}, last->graph.metrics.count};
    self->file->requests++;
    self->file->elapsed_ns += last->elapsed_ticks * (double)tick_ns;
    return need_memory(self, add_to_profile(self->file, last, tick_ns) &&
                                 add_to_graph(self->file->graph, &last->graph, tick_ns));
}

static bool end_request(reader *self)
{
    benchseg_xdebug_file *file = self->file;
    request *last = &self->request;
    bool is_whole = last->has_summary && last->parser.edge == BENCHSEG_NONE;
    bool fine = !is_whole || add_request(self);

    if (!is_whole && last->has_begun && file->cut_requests++ == 0) {
        file->first_cut_line = self->lines->number;
    }
    destroy_request(last);
    return start_request(self) && fine;
}

/* A process that is killed stops writing in the middle of a line. So a fault is excused if the
 * request ends with it. */
static bool excuse_fault(reader *self)
{
    benchseg_lines *lines = self->lines;
    benchseg_text fault = lines->error;

    lines->error = (benchseg_text){0};
    if (benchseg_lines_next(lines) &&
        !benchseg_starts_with(lines->line, BENCHSEG_XDEBUG_SEPARATOR)) {
        lines->error = fault;
        return false;
    }
    benchseg_text_destroy(&fault);
    self->request.has_summary = false;
    return end_request(self);
}

static bool read_line(reader *self)
{
    const char *line = self->lines->line;
    request *current = &self->request;

    if (*line == '=' && benchseg_starts_with(line, BENCHSEG_XDEBUG_SEPARATOR)) {
        return end_request(self);
    }
    if (*line == 'v' && benchseg_starts_with(line, "version:") && !end_request(self)) {
        return false;
    }
    current->has_begun |= *line && *line != '#';
    if (*line == 's' && benchseg_starts_with(line, "summary:")) {
        current->has_summary = true;
        current->elapsed_ticks = strtod(line + strlen("summary:"), NULL);
    }
    if (!benchseg_callgrind_read_line(&current->parser)) {
        return excuse_fault(self);
    }
    const benchseg_callgrind_cost *cost = &current->parser.last;

    if (cost->function != BENCHSEG_NONE && cost->callee == BENCHSEG_NONE) {
        current->graph.functions.items[cost->function].line = (uint32_t)strtoul(line, NULL, 10);
    }
    if (cost->function == BENCHSEG_NONE || current->is_tangled) {
        return true;
    }
    if (!need_memory(self, make_room(current))) {
        return false;
    }
    current->is_tangled = !add_cost(current, cost);
    return true;
}

bool benchseg_xdebug_read(benchseg_xdebug_file *file, benchseg_lines *lines)
{
    reader self = {.file = file, .lines = lines};
    bool fine = start_request(&self);

    while (fine && benchseg_lines_next(lines)) {
        fine = read_line(&self);
    }
    if (!benchseg_lines_failed(lines) && end_request(&self) && file->requests == 0) {
        benchseg_lines_fail(lines, "the file is cut short: the request was killed, or is still "
                                   "running, so Xdebug has not written its summary");
    }
    destroy_request(&self.request);
    return !benchseg_lines_failed(lines);
}
