#include "format/callgrind.h"

#include <inttypes.h>
#include <stdlib.h>

#include "core/profile/profile.h"
#include "core/util/version.h"
#include "format/text/escape.h"

enum {
    NAMED_AS_FUNCTION = 1,
    NAMED_AS_FILE = 2,
    NAMED_AS_BINARY = 4,
};

typedef struct {
    benchseg_text *out;
    const benchseg_graph *graph;
    uint8_t *named;         /* for each symbol, in which roles its id has been given */
    uint32_t *first_edge;   /* for each function, and */
    uint32_t *next_edge;    /* for each edge: the lists of calls made */
    benchseg_symbol *files; /* for each function */
    int64_t totals[BENCHSEG_MAX_METRICS];
} writer;

/* Every name gets an id, since a bare one that starts with "(" and a digit would read as one. */
static void write_name(writer *self, const char *key, benchseg_symbol symbol, uint8_t role)
{
    if (symbol == BENCHSEG_NO_SYMBOL) {
        benchseg_text_format(self->out, "%s=" BENCHSEG_UNKNOWN_PLACE "\n", key);
        return;
    }
    const benchseg_name *name = &self->graph->functions.symbols.names[symbol];
    benchseg_text_format(self->out, "%s=(%" PRIu32 ")", key, symbol + 1);
    if (!(self->named[symbol] & role)) {
        bool is_blank = name->length == 0 || name->bytes[0] == ' ';
        /* Readers drop the spaces at the end of a line, which may tell two names apart. */
        bool ends_in_space = name->length > 0 && name->bytes[name->length - 1] == ' ';

        self->named[symbol] |= role;
        benchseg_text_add(self->out, is_blank ? " " BENCHSEG_UNKNOWN_PLACE : " ");
        benchseg_escape_line(self->out, name->bytes, name->length - ends_in_space);
        benchseg_text_add(self->out, ends_in_space ? "\\x20" : "");
    }
    benchseg_text_add(self->out, "\n");
}

static int64_t unsigned_cost(int64_t cost)
{
    return cost > 0 ? cost : 0;
}

static void write_costs(writer *self, const int64_t *costs)
{
    for (size_t event = 0; event < self->graph->metrics.count; event++) {
        benchseg_text_format(self->out, " %" PRId64, unsigned_cost(costs[event]));
    }
    benchseg_text_add(self->out, "\n");
}

/* In the graph of a profile with lines, a function calls its lines, and they make its calls. */
static bool is_line(const writer *self, uint32_t function)
{
    return function > 0 && benchseg_is_line(&self->graph->functions, function);
}

/* The script itself has no file, but its lines do. */
static benchseg_symbol file_of(const writer *self, uint32_t function)
{
    const benchseg_graph *graph = self->graph;
    benchseg_symbol file = graph->functions.items[function].file;

    for (uint32_t i = self->first_edge[function]; file == BENCHSEG_NO_SYMBOL && i != BENCHSEG_NONE;
         i = self->next_edge[i]) {
        uint32_t callee = graph->edges[i].callee;

        file = is_line(self, callee) ? graph->functions.items[callee].file : file;
    }
    return file;
}

static void write_costs_and_calls(writer *self, uint32_t index)
{
    const benchseg_graph *graph = self->graph;
    uint32_t line = graph->functions.items[index].line;

    benchseg_text_format(self->out, "%" PRIu32, line);
    write_costs(self, benchseg_costs_row(&graph->self, index));
    for (size_t event = 0; event < graph->metrics.count; event++) {
        self->totals[event] += unsigned_cost(benchseg_costs_row(&graph->self, index)[event]);
    }

    for (uint32_t i = self->first_edge[index]; i != BENCHSEG_NONE; i = self->next_edge[i]) {
        const benchseg_function *callee = &graph->functions.items[graph->edges[i].callee];

        if (is_line(self, graph->edges[i].callee)) {
            continue;
        }
        write_name(self, "cob", callee->binary, NAMED_AS_BINARY);
        write_name(self, "cfi", self->files[graph->edges[i].callee], NAMED_AS_FILE);
        write_name(self, "cfn", callee->name, NAMED_AS_FUNCTION);
        /* callgrind_annotate takes the cost after "calls=0" for the caller's own. */
        int64_t calls = graph->edges[i].calls > 0 ? graph->edges[i].calls : 1;
        benchseg_text_format(self->out, "calls=%" PRId64 " %" PRIu32 "\n%" PRIu32, calls,
                             callee->line, line);
        write_costs(self, benchseg_costs_row(&graph->inclusive, i));
    }
}

static void write_function(writer *self, uint32_t index)
{
    const benchseg_graph *graph = self->graph;
    benchseg_symbol file = self->files[index];

    benchseg_text_add(self->out, "\n");
    write_name(self, "ob", graph->functions.items[index].binary, NAMED_AS_BINARY);
    write_name(self, "fl", file, NAMED_AS_FILE);
    write_name(self, "fn", graph->functions.items[index].name, NAMED_AS_FUNCTION);
    write_costs_and_calls(self, index);
    for (uint32_t i = self->first_edge[index]; i != BENCHSEG_NONE; i = self->next_edge[i]) {
        uint32_t line = graph->edges[i].callee;

        if (is_line(self, line) && self->files[line] != file) {
            write_name(self, "fi", file = self->files[line], NAMED_AS_FILE);
        }
        if (is_line(self, line)) {
            write_costs_and_calls(self, line);
        }
    }
}

static void write_graph(writer *self)
{
    const benchseg_graph *graph = self->graph;

    for (size_t i = 0; i < graph->functions.count; i++) {
        self->first_edge[i] = BENCHSEG_NONE;
    }
    for (uint32_t i = (uint32_t)graph->edge_count; i-- > 0;) {
        self->next_edge[i] = self->first_edge[graph->edges[i].caller];
        self->first_edge[graph->edges[i].caller] = i;
    }

    for (uint32_t i = 0; i < graph->functions.count; i++) {
        self->files[i] = file_of(self, i);
    }

    benchseg_text_add(self->out, "# callgrind format\nversion: 1\n"
                                 "creator: benchseg " BENCHSEG_VERSION "\n"
                                 "positions: line\nevents:");
    for (size_t event = 0; event < graph->metrics.count; event++) {
        benchseg_text_format(self->out, " %s", graph->metrics.names[event]);
    }
    benchseg_text_add(self->out, "\n");
    for (uint32_t i = 0; i < graph->functions.count; i++) {
        if (!is_line(self, i)) {
            write_function(self, i);
        }
    }
    benchseg_text_add(self->out, "\ntotals:");
    write_costs(self, self->totals);
}

void benchseg_callgrind_write(benchseg_text *out, const benchseg_graph *graph)
{
    writer self = {
        .out = out,
        .graph = graph,
        .named = calloc(graph->functions.symbols.count + 1, sizeof *self.named),
        .first_edge = calloc(graph->functions.count + 1, sizeof *self.first_edge),
        .next_edge = calloc(graph->edge_count + 1, sizeof *self.next_edge),
        .files = calloc(graph->functions.count + 1, sizeof *self.files),
    };
    if (self.named && self.first_edge && self.next_edge && self.files) {
        write_graph(&self);
    } else {
        out->out_of_memory = true;
    }
    free(self.named);
    free(self.first_edge);
    free(self.next_edge);
    free(self.files);
}
