#include "cli/storage/import/xhprof_file.h"

#include <stdlib.h>

#include "cli/storage/json/document.h"
#include "cli/support/fail.h"
#include "cli/support/json/parser.h"
#include "cli/support/notice.h"
#include "core/profile/reshape.h"
#include "format/readers/stack_text.h"
#include "format/xhprof.h"

#define CALLS "ct"

typedef struct {
    benchseg_graph *graph;
    const char *name;
    const char *url;
    bool has_several_runs;
    size_t runs_seen, runs_added, runs_left_out, first_left_out;
    const char *keys[BENCHSEG_MAX_METRICS]; /* XHProf's, for each metric */
    int64_t factors[BENCHSEG_MAX_METRICS];  /* from the file's unit to the metric's */
    double magnitude;
} reader;

static const benchseg_json *array_of(const benchseg_json *run)
{
    const benchseg_json *profile = benchseg_json_get(run, "profile");

    return profile && !benchseg_json_get(run, BENCHSEG_ROOT_NAME) ? profile : run;
}

static bool is_run(const benchseg_json *run)
{
    BENCHSEG_EACH_MEMBER (entry, array_of(run)) {
        if (strcmp(entry->key, BENCHSEG_ROOT_NAME) == 0 ||
            strstr(entry->key, BENCHSEG_XHPROF_ARROW)) {
            return benchseg_json_is(entry, BENCHSEG_JSON_OBJECT);
        }
    }
    return false;
}

/* XHGui also keeps a document for a request whose profile is empty or missing. */
static bool is_run_or_document(const benchseg_json *value)
{
    const benchseg_json *meta = benchseg_json_get(value, "meta");

    return is_run(value) ||
           (meta && (benchseg_json_get(value, "profile") || benchseg_json_get(meta, "url")));
}

bool benchseg_is_xhprof(const benchseg_json *document)
{
    BENCHSEG_EACH_ITEM (item, document) {
        if (is_run_or_document(item)) {
            return true;
        }
    }
    return is_run_or_document(document);
}

_Noreturn static void fail_at(const reader *self, const char *key, const char *why)
{
    benchseg_fail("%s: %s\"%.200s\" %s", self->name,
                  self->runs_seen > 1 ? benchseg_string("run %zu: ", self->runs_seen) : "", key,
                  why);
}

/* MongoDB may export a number as {"$numberLong": "12"}. NAN if it is none. */
static double number_of(const benchseg_json *value)
{
    if (benchseg_json_count(value, BENCHSEG_JSON_OBJECT) == 1) {
        value = value->items;
    }
    if (benchseg_json_count(value, BENCHSEG_JSON_STRING) > 0) {
        char *end;
        double number = strtod(value->string, &end);

        return *end ? NAN : number;
    }
    return benchseg_json_number(value);
}

/* The mean of several runs, as XHProf's viewer saves it, has fractions. */
static int64_t figure_at(reader *self, const char *key, const benchseg_json *entry,
                         const char *member, int64_t factor)
{
    double figure = number_of(benchseg_json_get(entry, member)) * (double)factor;

    if (isnan(figure)) {
        fail_at(self, key, benchseg_string("has no valid number for \"%s\"", member));
    }
    self->magnitude += 3 * fabs(figure); /* it is added to the edge, and to both its ends */
    if (self->magnitude > (double)BENCHSEG_MAX_TOTAL) {
        fail_at(self, key, "has costs that are too large to add up");
    }
    return llround(figure);
}

static void add_metric(reader *self, const char *key, const char *member)
{
    benchseg_metric_set *metrics = &self->graph->metrics;
    const char *metric = benchseg_metric_of_xhprof(member);
    int next = (int)metrics->count;

    if (!*metric || metric[strcspn(metric, " \t\r\n")] ||
        benchseg_metric_add(metrics, metric, strlen(metric)) != next) {
        fail_at(self, key, "has too many metrics, or one twice, or one whose name is not a word");
    }
    self->keys[next] = benchseg_intern(member, strlen(member));
    self->factors[next] = strcmp(member, metric) == 0 ? 1 : benchseg_xhprof_divisor(metric);
}

static void read_metrics(reader *self, const char *key, const benchseg_json *entry)
{
    if (benchseg_json_get(entry, "wt")) {
        add_metric(self, key, "wt");
    }
    BENCHSEG_EACH_MEMBER (member, entry) {
        if (strcmp(member->key, "wt") != 0 && strcmp(member->key, CALLS) != 0) {
            add_metric(self, key, member->key);
        }
    }
    if (self->graph->metrics.count == 0) {
        fail_at(self, key, "has no costs");
    }
}

/* "f@1" is the second level of f. */
static uint32_t function_of(benchseg_graph *graph, const char *name, size_t length)
{
    uint32_t recursion;
    benchseg_name stem = {(char *)name, (uint32_t)benchseg_xhprof_stem(name, length, &recursion),
                          0};
    benchseg_text level = {0};

    benchseg_name_level(&level, &stem, recursion);
    uint32_t function = level.out_of_memory
                            ? BENCHSEG_NONE
                            : benchseg_functions_named(&graph->functions,
                                                       benchseg_text_string(&level), level.length);

    benchseg_text_destroy(&level);
    benchseg_need_memory(benchseg_graph_admit(graph, function) != BENCHSEG_NONE);
    return function;
}

/* A function's own cost is that of the calls to it, less that of the calls that it makes. Under PHP
 * 8.2, Tideways ends main() at once, and gives the calls that follow no caller. They go beneath it,
 * on top of its cost. */
static void read_entry(reader *self, const char *key, const benchseg_json *entry)
{
    benchseg_graph *graph = self->graph;
    int64_t costs[BENCHSEG_MAX_METRICS] = {0};
    bool has_calls = benchseg_json_get(entry, CALLS);
    int64_t calls = has_calls ? figure_at(self, key, entry, CALLS, 1) : BENCHSEG_ABSENT;

    if (has_calls && calls < 0) {
        fail_at(self, key, "has no valid number for \"" CALLS "\"");
    }
    if (benchseg_json_count(entry, BENCHSEG_JSON_OBJECT) != graph->metrics.count + has_calls) {
        fail_at(self, key, "does not have the same metrics as the entries before it");
    }
    for (size_t i = 0; i < graph->metrics.count; i++) {
        costs[i] = figure_at(self, key, entry, self->keys[i], self->factors[i]);
    }
    const char *arrow = strstr(key, BENCHSEG_XHPROF_ARROW);
    const char *name = arrow ? arrow + strlen(BENCHSEG_XHPROF_ARROW) : key;
    uint32_t callee = function_of(graph, name, strlen(name));

    benchseg_costs_add(&graph->self, callee, costs);
    if (strcmp(key, BENCHSEG_ROOT_NAME) == 0) {
        benchseg_graph_count_root(graph, callee, calls);
        return;
    }
    uint32_t caller = arrow ? function_of(graph, key, (size_t)(arrow - key))
                            : function_of(graph, BENCHSEG_ROOT_NAME, strlen(BENCHSEG_ROOT_NAME));
    size_t known = graph->edge_count;
    uint32_t edge = benchseg_graph_edge(graph, caller, callee);

    benchseg_need_memory(edge != BENCHSEG_NONE);
    graph->edges[edge].calls = edge == known ? BENCHSEG_ABSENT : graph->edges[edge].calls;
    benchseg_add_present(&graph->edges[edge].calls, calls);
    benchseg_costs_add(&graph->inclusive, edge, costs);
    for (size_t i = 0; arrow && i < graph->metrics.count; i++) {
        benchseg_costs_row(&graph->self, caller)[i] -= costs[i];
    }
}

static bool has_url(const benchseg_json *run, const char *key, const char *url)
{
    const char *own = benchseg_json_string(benchseg_json_get(benchseg_json_get(run, "meta"), key));

    return own && strcmp(own, url) == 0;
}

static void read_run(reader *self, const benchseg_json *run)
{
    self->runs_seen++;
    if (self->url && !has_url(run, "url", self->url) && !has_url(run, "simple_url", self->url)) {
        return;
    }
    const benchseg_json *root = benchseg_json_get(array_of(run), BENCHSEG_ROOT_NAME);

    if (self->has_several_runs && isnan(number_of(benchseg_json_get(root, "wt")))) {
        self->first_left_out = self->runs_left_out++ ? self->first_left_out : self->runs_seen;
        return;
    }
    if (!root) {
        fail_at(self, BENCHSEG_ROOT_NAME, "is missing, so this is not a whole run of XHProf");
    }
    self->runs_added++;
    BENCHSEG_EACH_MEMBER (entry, array_of(run)) {
        if (!benchseg_json_is(entry, BENCHSEG_JSON_OBJECT)) {
            fail_at(self, entry->key, "is not an array of costs");
        }
        if (self->graph->metrics.count == 0) {
            read_metrics(self, entry->key, entry);
        }
        read_entry(self, entry->key, entry);
    }
}

static void read_runs(reader *self, const benchseg_json *document)
{
    if (!benchseg_json_is(document, BENCHSEG_JSON_ARRAY)) {
        read_run(self, document);
    }
    BENCHSEG_EACH_ITEM (run, document) {
        read_run(self, run);
    }
}

static void tell_of_runs_left_out(const reader *self)
{
    if (self->runs_left_out > 0 && self->runs_added == 0) {
        benchseg_fail("%s: no run has a time for " BENCHSEG_ROOT_NAME, self->name);
    }
    if (self->runs_left_out > 0) {
        benchseg_notice(
            "warning: %s: left out %zu of its %zu runs for having no time for " BENCHSEG_ROOT_NAME
            ", the first being run %zu",
            self->name, self->runs_left_out, self->runs_seen, self->first_left_out);
    }
}

bool benchseg_xhprof_read(benchseg_loaded_profile *loaded, benchseg_input *input, const char *url)
{
    reader self = {.graph = &loaded->graph, .name = input->name, .url = url};

    self.has_several_runs = benchseg_json_count(input->document, BENCHSEG_JSON_ARRAY) > 1 ||
                            benchseg_json_has_more(&input->lines);
    read_runs(&self, input->document);
    while (benchseg_json_has_more(&input->lines)) {
        benchseg_json *next = benchseg_json_parse(&input->lines, input->name);

        benchseg_free(input->document);
        input->document = next;
        read_runs(&self, next);
    }
    benchseg_input_check(input);
    tell_of_runs_left_out(&self);
    loaded->is_graph = true;
    loaded->graph_source = "XHProf";
    loaded->terms = (int64_t)self.runs_added;
    return self.runs_added > 0;
}

static bool is_sample(const benchseg_json *stack)
{
    return *stack->key && !stack->key[strspn(stack->key, "0123456789.")] &&
           benchseg_json_string(stack);
}

bool benchseg_is_xhprof_samples(const benchseg_json *document)
{
    return benchseg_json_count(document, BENCHSEG_JSON_OBJECT) > 0 &&
           strchr(document->items->key, '.') && is_sample(document->items);
}

void benchseg_xhprof_samples_read(benchseg_loaded_profile *loaded, const benchseg_json *document,
                                  const char *name)
{
    benchseg_profile *profile = &loaded->profile;

    benchseg_need_memory(benchseg_stacks_start(profile, "samples"));
    BENCHSEG_EACH_MEMBER (stack, document) {
        if (!is_sample(stack)) {
            benchseg_fail("%s: \"%.200s\" is not the time of a sample with its stack", name,
                          stack->key);
        }
        uint32_t node = 0;

        for (const char *frame = stack->string, *arrow = frame; arrow;) {
            arrow = strstr(frame, BENCHSEG_XHPROF_ARROW);
            size_t length = arrow ? (size_t)(arrow - frame) : strlen(frame);
            uint32_t recursion;

            length = benchseg_xhprof_stem(frame, length, &recursion);
            node = benchseg_profile_child(
                profile, node, benchseg_functions_named(&profile->functions, frame, length));
            frame = arrow ? arrow + strlen(BENCHSEG_XHPROF_ARROW) : NULL;
        }
        benchseg_need_memory(node != BENCHSEG_NONE);
        ++*benchseg_costs_row(&profile->self, node);
    }
    benchseg_profile_drop_nominal_root(profile);
}
