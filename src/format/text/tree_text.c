#include "format/text/tree_text.h"

#include <math.h>
#include <stdlib.h>

#include "core/profile/tree_index.h"
#include "core/runs/rows.h"
#include "format/text/grid.h"
#include "format/text/units.h"

enum {
    /* Deeper lines give their depth as a number, or a deep tree's text would grow with its square.
     */
    MAX_INDENTED_DEPTH = 100
};

typedef struct {
    benchseg_tree_index tree;
    size_t metric;
    bool is_inverted;
    double least_cost;
    bool continues[MAX_INDENTED_DEPTH + 1]; /* at each depth: whether a sibling is still to come */
    benchseg_grid grid;
    benchseg_text cell;
} drawing;

static bool is_shown(const drawing *self, uint32_t node)
{
    return node != BENCHSEG_NONE &&
           (double)llabs(benchseg_tree_index_cost(&self->tree, node, self->metric)) >=
               self->least_cost;
}

static void end_cell(drawing *self)
{
    benchseg_grid_bytes(&self->grid, self->cell.bytes, self->cell.length);
    benchseg_text_truncate(&self->cell, 0);
}

static void add_cost(drawing *self, int64_t cost)
{
    const char *metric = self->tree.profile->metrics.names[self->metric];

    benchseg_write_quantity(&self->cell, (double)cost, benchseg_metric_unit(metric));
    end_cell(self);
    benchseg_grid_number(
        &self->grid, benchseg_percent(cost, benchseg_tree_index_cost(&self->tree, 0, self->metric)),
        1, "%");
}

static void add_guides(drawing *self, uint32_t node, size_t depth)
{
    size_t indented = depth < MAX_INDENTED_DEPTH ? depth : MAX_INDENTED_DEPTH;

    self->continues[indented] = is_shown(self, self->tree.links[node].next_sibling);
    for (size_t level = 1; level < indented; level++) {
        benchseg_text_add(&self->cell, self->continues[level] ? "│ " : "  ");
    }
    if (depth >= MAX_INDENTED_DEPTH) {
        benchseg_text_format(&self->cell, "[%zu] ", depth);
    } else if (depth > 0) {
        benchseg_text_add(&self->cell, self->continues[depth] ? "├─" : "└─");
    }
}

static void add_line(drawing *self, uint32_t node, size_t depth)
{
    const benchseg_profile *profile = self->tree.profile;
    const benchseg_name *name =
        benchseg_function_name(&profile->functions, profile->nodes[node].function);

    add_cost(self, benchseg_tree_index_cost(&self->tree, node, self->metric));
    if (!self->is_inverted) {
        add_cost(self, benchseg_costs_row(&profile->self, node)[self->metric]);
        benchseg_grid_number(&self->grid, benchseg_real(profile->nodes[node].calls), 0, "");
    }
    add_guides(self, node, depth);
    benchseg_text_append(&self->cell, name->bytes, name->length);
    end_cell(self);
}

static void draw(benchseg_text *out, const benchseg_profile *profile, size_t metric,
                 double min_percent, bool is_inverted)
{
    drawing self = {.metric = metric,
                    .is_inverted = is_inverted,
                    .grid = is_inverted ? (benchseg_grid){.alignment = "rrl"}
                                        : (benchseg_grid){.alignment = "rrrrrl"}};

    if (benchseg_tree_index_init(&self.tree, profile) &&
        benchseg_tree_index_sort(&self.tree, metric)) {
        size_t depth = 0;
        self.least_cost =
            fabs((double)benchseg_tree_index_cost(&self.tree, 0, metric)) * min_percent / 100;
        benchseg_grid_cells(&self.grid, is_inverted ? "Self\t%\tFunction, then its callers"
                                                    : "Total\t%\tSelf\t%\tCalls\tFunction");
        for (uint32_t node = 0; node != BENCHSEG_NONE;) {
            bool shown = node == 0 || is_shown(&self, node);
            if (shown) {
                add_line(&self, node, depth);
            }
            node = benchseg_tree_index_next(&self.tree, node, shown, &depth);
        }
        benchseg_grid_write(&self.grid, out, "");
    }
    out->out_of_memory |= self.grid.cells.length == 0 || self.cell.out_of_memory;
    benchseg_tree_index_destroy(&self.tree);
    benchseg_grid_destroy(&self.grid);
    benchseg_text_destroy(&self.cell);
}

void benchseg_tree_text(benchseg_text *out, const benchseg_profile *profile, size_t metric,
                        double min_percent)
{
    draw(out, profile, metric, min_percent, false);
}

void benchseg_inverted_tree_text(benchseg_text *out, const benchseg_profile *inverted,
                                 double min_percent)
{
    draw(out, inverted, 0, min_percent, true);
}
