#include "cli/judging/gate/edit_shares.h"

#include <string.h>

#include "cli/judging/edit_costs.h"

/* An edit is only called more often if its cost has risen no more than this beyond its calls. */
#define SAME_FOR_EACH_CALL 1.25

typedef struct {
    double calls[2], inclusive[2], nearest[2];
} tally;

benchseg_edited_trees benchseg_edited_trees_of(const benchseg_comparison *comparison,
                                               benchseg_edits edits, const char *project_folder)
{
    const benchseg_result *const results[] = {comparison->a, comparison->b};
    benchseg_edited_trees self = {.edits = edits};

    if (!benchseg_result_has_tree(results[0]) || !benchseg_result_has_tree(results[1])) {
        return self;
    }
    for (int side = 0; side < 2; side++) {
        self.trees[side] =
            benchseg_result_profile(results[side], comparison->functions_of == BENCHSEG_OF_MEAN);
        self.edit_of[side] = benchseg_edits_by_function(edits, side, results[side],
                                                        &self.trees[side]->profile, project_folder);
    }
    return self;
}

static bool has_event(const benchseg_edited_trees *trees, const char *event)
{
    return benchseg_metric_find(&trees->trees[0]->profile.metrics, event) >= 0 &&
           benchseg_metric_find(&trees->trees[1]->profile.metrics, event) >= 0;
}

const char *benchseg_telling_event(const benchseg_edited_trees *trees, const char *metric)
{
    if (!trees->trees[0]) {
        return NULL;
    }
    const char *const choices[] = {
        metric,
        benchseg_metric_of(benchseg_metric_named(metric).unit == BENCHSEG_BYTES
                               ? BENCHSEG_ALLOCATED_BYTES
                               : BENCHSEG_FUNCTION_CALLS)
            .name,
        trees->trees[1]->profile.metrics.names[0], NULL};
    const char *const *choice = choices;

    while (*choice && !has_event(trees, *choice)) {
        choice++;
    }
    return *choice;
}

static bool is_only_called_more(const tally *edit)
{
    return edit->inclusive[0] > 0 && edit->calls[1] > edit->calls[0] &&
           edit->inclusive[1] * edit->calls[0] <=
               SAME_FOR_EACH_CALL * edit->inclusive[0] * edit->calls[1] &&
           edit->calls[1] > SAME_FOR_EACH_CALL * edit->calls[0];
}

/* Turns each node's cost into that with its callees, and adds it up where an edit is entered. */
static void add_entries(const benchseg_edited_trees *trees, int side, double *costs, tally *edits)
{
    const benchseg_profile *tree = &trees->trees[side]->profile;

    for (size_t i = tree->count; i-- > 1;) {
        const benchseg_node *node = &tree->nodes[i];
        size_t edit = trees->edit_of[side][node->function];

        costs[node->parent] += costs[i];
        if (edit && edit != trees->edit_of[side][tree->nodes[node->parent].function]) {
            edits[edit].calls[side] += fmax(0, (double)node->calls);
            edits[edit].inclusive[side] += costs[i];
        }
    }
}

static void add_nearest(const benchseg_edited_trees *trees, int side, const double *inclusive,
                        tally *edits)
{
    const benchseg_profile *tree = &trees->trees[side]->profile;
    size_t *owners = benchseg_allocate(tree->count, sizeof *owners);

    for (size_t i = 0; i < tree->count; i++) {
        size_t above = i > 0 ? owners[tree->nodes[i].parent] : 0;
        size_t edit = trees->edit_of[side][tree->nodes[i].function];

        owners[i] = edit && !is_only_called_more(&edits[edit]) ? edit : above;
        edits[owners[i]].nearest[side] += inclusive[i];
        edits[above].nearest[side] -= inclusive[i];
    }
    benchseg_free(owners);
}

/* `event` is NULL for the calls of `name`. Tally 0 is for what lies in no edit. */
static double *shares_of(const benchseg_edited_trees *trees, const char *event, const char *name)
{
    size_t count = trees->edits.count;
    tally *edits = benchseg_allocate(count + 1, sizeof *edits);
    double *costs[2];

    for (int side = 0; side < 2; side++) {
        const benchseg_profile *tree = &trees->trees[side]->profile;
        int column = event ? benchseg_metric_find(&tree->metrics, event) : 0;

        costs[side] = benchseg_allocate(tree->count, sizeof *costs[side]);
        for (size_t i = 0; i < tree->count; i++) {
            const benchseg_node *node = &tree->nodes[i];

            if (event) {
                costs[side][i] = (double)benchseg_costs_row(&tree->self, i)[column];
            } else if (strcmp(benchseg_function_name(&tree->functions, node->function)->bytes,
                              name) == 0) {
                costs[side][i] = fmax(0, (double)node->calls);
            }
        }
        add_entries(trees, side, costs[side], edits);
    }
    double rise = costs[1][0] - costs[0][0];
    double *shares = rise > 0 ? benchseg_allocate(count + 1, sizeof *shares) : NULL;

    for (int side = 0; side < 2; side++) {
        add_nearest(trees, side, costs[side], edits);
        benchseg_free(costs[side]);
    }
    for (size_t i = 0; shares && i < count; i++) {
        shares[i] = fmin(fmax((edits[i + 1].nearest[1] - edits[i + 1].nearest[0]) / rise, 0), 1);
    }
    benchseg_free(edits);
    return shares;
}

double *benchseg_shares_of_event(const benchseg_edited_trees *trees, const char *event)
{
    return trees->trees[0] && event ? shares_of(trees, event, NULL) : NULL;
}

double *benchseg_shares_of_calls(const benchseg_edited_trees *trees, const char *name)
{
    return trees->trees[0] && name ? shares_of(trees, NULL, name) : NULL;
}
