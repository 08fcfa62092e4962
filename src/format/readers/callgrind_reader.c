#include "format/readers/callgrind_reader.h"

#include <inttypes.h>
#include <string.h>

#include "core/profile/profile.h"
#include "core/util/array.h"

/* Far above any real count, and low enough that sums of sums cannot overflow. */
#define MAX_COST (INT64_MAX >> 4)

/* Functions, files and binaries each have their own ids for "(id) name". */
typedef enum {
    FUNCTION_NAME,
    FILE_NAME,
    BINARY_NAME,
} name_kind;

typedef benchseg_callgrind_reader reader;

static const benchseg_function no_callee = {BENCHSEG_NO_SYMBOL, BENCHSEG_NO_SYMBOL,
                                            BENCHSEG_NO_SYMBOL, 0};

static bool is_digit(char c)
{
    return c >= '0' && c <= '9';
}

static const char *skip_spaces(const char *at)
{
    while (*at == ' ' || *at == '\t') {
        at++;
    }
    return at;
}

static bool out_of_memory(reader *self)
{
    return benchseg_lines_fail(self->lines, "out of memory");
}

/* Reads a count and the spaces after it. NULL if there is none, or if it is too large. */
static const char *read_count(const char *at, int64_t *count)
{
    int64_t value = 0;
    if (!is_digit(*at)) {
        return NULL;
    }
    for (; is_digit(*at); at++) {
        value = value * 10 + (*at - '0');
        if (value > MAX_COST) {
            return NULL;
        }
    }
    *count = value;
    return skip_spaces(at);
}

static bool admit(reader *self, int64_t count)
{
    if (count > BENCHSEG_MAX_TOTAL - self->sum_of_all) {
        return benchseg_lines_fail(self->lines, "the costs are too large to add up");
    }
    self->sum_of_all += count;
    return true;
}

static bool read_costs(reader *self)
{
    benchseg_graph *graph = self->graph;
    const char *at = self->lines->line;
    bool of_call = self->edge != BENCHSEG_NONE;

    if (self->function == BENCHSEG_NONE) {
        return benchseg_lines_fail(self->lines, "a cost before any \"fn=\"");
    }
    self->last =
        (benchseg_callgrind_cost){self->function,
                                  of_call ? graph->edges[self->edge].callee : BENCHSEG_NONE,
                                  self->last.calls,
                                  {0}};
    for (size_t i = 0; i < self->position_count; i++) {
        while (*at > ' ') {
            at++;
        }
        at = skip_spaces(at);
    }
    int64_t *costs = of_call ? benchseg_costs_row(&graph->inclusive, self->edge)
                             : benchseg_costs_row(&graph->self, self->function);
    self->edge = BENCHSEG_NONE;

    for (size_t event = 0; *at; event++) {
        int64_t cost;
        if (event == graph->metrics.count) {
            return benchseg_lines_fail(self->lines, "more costs than events");
        }
        bool is_negative = self->has_signs && *at == '-';

        at = read_count(at + is_negative, &cost);
        if (!at) {
            return benchseg_lines_fail(self->lines, "a cost is not a whole number in range");
        }
        if (!admit(self, cost)) {
            return false;
        }
        cost = is_negative ? -cost : cost;
        if (event < BENCHSEG_COUNT_OF(self->last.costs)) {
            self->last.costs[event] = cost;
        }
        costs[event] += cost;
        self->part_totals[event] += of_call ? 0 : cost;
    }
    return true;
}

/* Reads "name", "(id) name" or "(id)". */
static bool read_name(reader *self, name_kind kind, const char *at, benchseg_symbol *symbol)
{
    const char *end = self->lines->line + self->lines->length;
    int64_t id = -1;

    if (at[0] == '(' && is_digit(at[1])) {
        at = read_count(at + 1, &id);
        if (!at || *at != ')' || id > UINT32_MAX) {
            return benchseg_lines_fail(self->lines, "a malformed id");
        }
        at = skip_spaces(at + 1);
        if (at == end) {
            *symbol = benchseg_pair_map_find(&self->names, kind, (uint32_t)id);
            return *symbol != BENCHSEG_NONE ||
                   benchseg_lines_fail(self->lines, "the id (%" PRId64 ") has no name", id);
        }
    }
    *symbol = benchseg_symbols_intern(&self->graph->functions.symbols, at, (size_t)(end - at));
    if (*symbol == BENCHSEG_NO_SYMBOL) {
        return out_of_memory(self);
    }
    if (id >= 0 && benchseg_pair_map_intern(&self->names, kind, (uint32_t)id, *symbol) != *symbol) {
        return benchseg_lines_fail(self->lines, "the id (%" PRId64 ") has two names", id);
    }
    return true;
}

static uint32_t function_of(reader *self, benchseg_function function)
{
    function.file = function.file == self->unknown ? BENCHSEG_NO_SYMBOL : function.file;
    function.binary = function.binary == self->unknown ? BENCHSEG_NO_SYMBOL : function.binary;
    return benchseg_graph_admit(self->graph,
                                benchseg_functions_intern(&self->graph->functions, function));
}

static bool read_function(reader *self, const char *value)
{
    if (!self->has_events) {
        return benchseg_lines_fail(self->lines, "a function before \"events:\"");
    }
    if (!read_name(self, FUNCTION_NAME, value, &self->current.name)) {
        return false;
    }
    self->current_source = self->current.file;
    self->function = function_of(self, self->current);
    return self->function != BENCHSEG_NONE || out_of_memory(self);
}

static bool read_call(reader *self, const char *value)
{
    benchseg_function callee = self->callee;
    int64_t calls;

    if (self->function == BENCHSEG_NONE || callee.name == BENCHSEG_NO_SYMBOL) {
        return benchseg_lines_fail(self->lines, "a call without \"fn=\" and \"cfn=\" before it");
    }
    if (!read_count(skip_spaces(value), &calls)) {
        return benchseg_lines_fail(self->lines,
                                   "the count of calls is not a whole number in range");
    }
    callee.file = callee.file == BENCHSEG_NO_SYMBOL ? self->current_source : callee.file;
    callee.binary = callee.binary == BENCHSEG_NO_SYMBOL ? self->current.binary : callee.binary;
    self->callee.file = self->callee.binary = BENCHSEG_NO_SYMBOL;

    uint32_t called = function_of(self, callee);
    if (called != BENCHSEG_NONE) {
        self->edge = benchseg_graph_edge(self->graph, self->function, called);
    }
    if (self->edge == BENCHSEG_NONE) {
        return out_of_memory(self);
    }
    self->graph->edges[self->edge].calls += calls;
    self->last.calls = calls;
    return admit(self, calls);
}

static bool read_events(reader *self, const char *at)
{
    benchseg_metric_set events = {0};

    for (size_t length; (length = strcspn(at, " \t")) > 0; at = skip_spaces(at + length)) {
        int next = (int)events.count;
        if (benchseg_metric_add(&events, at, length) != next) {
            return benchseg_lines_fail(self->lines,
                                       "more than %d events, or one twice, or a name too long",
                                       BENCHSEG_MAX_METRICS);
        }
    }
    if (events.count == 0) {
        return benchseg_lines_fail(self->lines, "no events");
    }
    if (self->graph->metrics.count > 0 &&
        !benchseg_metric_sets_equal(&self->graph->metrics, &events)) {
        return benchseg_lines_fail(self->lines, "these events differ from those read before");
    }
    self->graph->metrics = events;
    self->has_events = true;
    return true;
}

/* "summary:" is of no use here: it is wrong after instrumentation was switched. */
static bool read_totals(reader *self, const char *at)
{
    for (size_t event = 0; event < self->graph->metrics.count; event++) {
        int64_t total = 0;
        if ((*at && !(at = read_count(at, &total))) || total != self->part_totals[event]) {
            return benchseg_lines_fail(self->lines, "the costs do not add up to these totals");
        }
        self->part_totals[event] = 0;
    }
    self->expects_totals = false;
    return true;
}

static bool is_key(const char *line, size_t length, const char *key)
{
    return length == strlen(key) && memcmp(line, key, length) == 0;
}

static bool read_header(reader *self, const char *key, size_t length, const char *value)
{
    static const char trigger[] = "Trigger: ";

    if (is_key(key, length, "events")) {
        return read_events(self, value);
    }
    if (is_key(key, length, "totals")) {
        return read_totals(self, value);
    }
    if (is_key(key, length, "positions")) {
        self->position_count =
            !!strstr(value, "instr") + !!strstr(value, "bb") + !!strstr(value, "line");
    } else if (is_key(key, length, "version") && value[0] != '0' && value[0] != '1') {
        return benchseg_lines_fail(self->lines, "only version 1 of Callgrind's format is known");
    } else if (is_key(key, length, "creator")) {
        self->expects_totals = !strncmp(value, "callgrind-", 10) || !strncmp(value, "benchseg", 8);
    } else if (is_key(key, length, "desc") && !strncmp(value, trigger, strlen(trigger))) {
        self->expects_totals = true;
        if (self->trigger) {
            benchseg_text_truncate(self->trigger, 0);
            benchseg_text_add(self->trigger, value + strlen(trigger));
        }
    }
    return true;
}

static bool read_assignment(reader *self, const char *key, size_t length, const char *value)
{
    benchseg_symbol unused;

    if (is_key(key, length, "cfn")) {
        return read_name(self, FUNCTION_NAME, value, &self->callee.name);
    }
    if (is_key(key, length, "calls")) {
        return read_call(self, value);
    }
    if (is_key(key, length, "fn")) {
        return read_function(self, value);
    }
    if (is_key(key, length, "fi") || is_key(key, length, "fe")) {
        return read_name(self, FILE_NAME, value, &self->current_source);
    }
    if (is_key(key, length, "cfi") || is_key(key, length, "cfl")) {
        return read_name(self, FILE_NAME, value, &self->callee.file);
    }
    if (is_key(key, length, "cob")) {
        return read_name(self, BINARY_NAME, value, &self->callee.binary);
    }
    if (is_key(key, length, "fl")) {
        return read_name(self, FILE_NAME, value, &self->current.file);
    }
    if (is_key(key, length, "ob")) {
        return read_name(self, BINARY_NAME, value, &self->current.binary);
    }
    /* Jumps have no cost, but may be the first to give a name its id. */
    if (is_key(key, length, "jfi") || is_key(key, length, "jfn")) {
        return read_name(self, key[2] == 'i' ? FILE_NAME : FUNCTION_NAME, value, &unused);
    }
    return is_key(key, length, "jump") || is_key(key, length, "jcnd") ||
           benchseg_lines_fail(self->lines, "\"%.*s=\" is not in Callgrind's format",
                               (int)(length < 20 ? length : 20), key);
}

bool benchseg_callgrind_read_line(reader *self)
{
    const char *line = self->lines->line;
    size_t length = 0;

    self->last.function = BENCHSEG_NONE;
    if (is_digit(*line) || *line == '+' || *line == '-' || *line == '*') {
        return read_costs(self);
    }
    if (*line == '#' || !*skip_spaces(line)) {
        return true;
    }
    if (self->edge != BENCHSEG_NONE) {
        return benchseg_lines_fail(self->lines, "the cost of the call above is missing");
    }
    while (line[length] >= 'a' && line[length] <= 'z') {
        length++;
    }
    if (line[length] == '=') {
        return read_assignment(self, line, length, line + length + 1);
    }
    if (line[length] == ':') {
        return read_header(self, line, length, skip_spaces(line + length + 1));
    }
    return benchseg_lines_fail(self->lines, "this is not in Callgrind's format");
}

bool benchseg_callgrind_reader_init(reader *self, benchseg_graph *graph, benchseg_lines *lines)
{
    benchseg_symbol unknown = benchseg_symbols_intern(
        &graph->functions.symbols, BENCHSEG_UNKNOWN_PLACE, strlen(BENCHSEG_UNKNOWN_PLACE));
    *self = (reader){
        .graph = graph,
        .lines = lines,
        .unknown = unknown,
        .position_count = 1,
        .current = {unknown, unknown, unknown, 0},
        .function = BENCHSEG_NONE,
        .callee = no_callee,
        .edge = BENCHSEG_NONE,
    };
    return unknown != BENCHSEG_NO_SYMBOL || out_of_memory(self);
}

void benchseg_callgrind_reader_destroy(reader *self)
{
    benchseg_pair_map_destroy(&self->names);
}

bool benchseg_callgrind_read(benchseg_graph *graph, benchseg_lines *lines, benchseg_text *trigger)
{
    reader self;
    bool fine = benchseg_callgrind_reader_init(&self, graph, lines);

    self.trigger = trigger;
    while (fine && benchseg_lines_next(lines)) {
        fine = benchseg_callgrind_read_line(&self);
    }
    if (!self.has_events || self.expects_totals || self.edge != BENCHSEG_NONE) {
        benchseg_lines_fail(lines, "the file ends too soon");
    }
    benchseg_callgrind_reader_destroy(&self);
    return !benchseg_lines_failed(lines);
}
