#include "cli/views/profile/memory_view.h"

#include <stdlib.h>
#include <string.h>

#include "cli/model/metrics.h"
#include "cli/support/fail.h"
#include "cli/views/profile/short_names.h"
#include "format/text/cost_table.h"

#define NOTABLE_PEAK 1.05 /* times what is held at the end */

enum {
    USUAL_STACKS = 5,
    MAX_NAMED_FRAMES = 200,
    DISTINCT_LEVELS = 16, /* of a recursion */
};

typedef struct {
    uint32_t node;
    double bytes;
    const benchseg_job_count *jobs; /* then the bytes are for each of them */
} holder;

typedef struct {
    BENCHSEG_VECTOR(holder) stacks; /* the largest first */
    double bytes;                   /* of them all */
    double rest_bytes;              /* of the heap's own frame */
} holders;

const char *benchseg_heap_heading(const char *metric)
{
    static const char *const headings[][2] = {{BENCHSEG_RETAINED_BYTES, "Retained"},
                                              {BENCHSEG_HELD_AT_PEAK_BYTES, "At peak"},
                                              {"allocated_bytes", "Allocated"},
                                              {"allocations", "Allocations"}};

    for (size_t i = 0; i < BENCHSEG_COUNT_OF(headings); i++) {
        if (strcmp(metric, headings[i][0]) == 0) {
            return headings[i][1];
        }
    }
    return NULL;
}

static const char *name_of(const benchseg_profile *profile, uint32_t node)
{
    return benchseg_function_name(&profile->functions, profile->nodes[node].function)->bytes;
}

static const benchseg_job_count *jobs_of(const benchseg_loaded_profile *loaded, uint32_t node)
{
    const benchseg_profile *profile = &loaded->profile;

    while (node > 0 && profile->nodes[node].parent > 0) {
        node = profile->nodes[node].parent;
    }
    return benchseg_jobs_under(&loaded->notes, name_of(profile, node));
}

static int largest_first(const void *left, const void *right)
{
    const holder *one = left;
    const holder *other = right;

    return one->bytes != other->bytes ? (one->bytes < other->bytes) - (one->bytes > other->bytes)
                                      : (one->node > other->node) - (one->node < other->node);
}

/* By node. The deeper levels of a recursion count as one stack, or each would hold next to nothing.
 */
static double *bytes_by_stack(const benchseg_profile *profile, size_t metric)
{
    double *bytes = benchseg_allocate(profile->count, sizeof *bytes);
    uint32_t *depths = benchseg_allocate(profile->count, sizeof *depths); /* where they begin */
    benchseg_pair_map alike = {0};
    benchseg_tree_index tree = {0};

    benchseg_need_memory(benchseg_tree_index_init(&tree, profile));
    for (uint32_t node = 0; node < profile->count; node++) {
        uint32_t above = node ? depths[profile->nodes[node].parent] : 0;

        depths[node] = above || tree.links[node].recursion < DISTINCT_LEVELS ? above : node;
        uint32_t stack = depths[node]
                             ? benchseg_pair_map_intern(&alike, depths[node],
                                                        profile->nodes[node].function, node)
                             : node;

        benchseg_need_memory(stack != BENCHSEG_NONE);
        bytes[stack] += (double)benchseg_costs_row(&profile->self, node)[metric];
    }
    benchseg_tree_index_destroy(&tree);
    benchseg_pair_map_destroy(&alike);
    benchseg_free(depths);
    return bytes;
}

/* Less than a byte for each job is what the last job left in place of an earlier one's. */
static holders find_holders(const benchseg_loaded_profile *loaded, size_t metric)
{
    const benchseg_profile *profile = &loaded->profile;
    double *bytes = bytes_by_stack(profile, metric);
    holders found = {0};

    for (uint32_t node = 0; node < profile->count; node++) {
        holder one = {node, bytes[node], NULL};

        if (one.bytes > 0 && loaded->notes.jobs.count > 0 && (one.jobs = jobs_of(loaded, node))) {
            one.bytes /= fmax((double)one.jobs->watched, 1);
        }
        if (strcmp(name_of(profile, node), BENCHSEG_HEAP_REST_NAME) == 0) {
            found.rest_bytes += one.bytes;
        } else if (one.bytes >= 1) {
            BENCHSEG_APPEND(found.stacks, one);
            found.bytes += one.bytes;
        }
    }
    benchseg_free(bytes);
    if (found.stacks.count > 0) {
        qsort(found.stacks.items, found.stacks.count, sizeof(holder), largest_first);
    }
    return found;
}

/* The place is that of the innermost function of the project's own, or else of any. */
static void add_stack(benchseg_grid *grid, const benchseg_loaded_profile *loaded, holder stack)
{
    const benchseg_profile *profile = &loaded->profile;
    const char *names[MAX_NAMED_FRAMES];
    size_t first = MAX_NAMED_FRAMES;
    size_t own = SIZE_MAX;
    benchseg_place place = {"", "", 0};
    benchseg_place line = place;

    for (uint32_t node = stack.node; node != BENCHSEG_NONE && first > 0;
         node = profile->nodes[node].parent) {
        uint32_t function = profile->nodes[node].function;
        benchseg_place recorded = benchseg_place_of(&profile->functions, function);
        benchseg_place shown = benchseg_shown_place(loaded->sources, recorded);

        if (benchseg_is_line(&profile->functions, function)) {
            line = shown;
            continue;
        }
        bool is_own = benchseg_is_own(loaded->sources, recorded);

        names[--first] = shown.name;
        shown = *line.file ? line : shown;
        place = own == SIZE_MAX && *shown.file && (is_own || !*place.file) ? shown : place;
        own = own == SIZE_MAX && is_own && *shown.file ? first : own;
        line.file = "";
        if (stack.jobs && profile->nodes[node].parent == 0) {
            first += first + 1 < MAX_NAMED_FRAMES; /* the jobs have a column */
            break;
        }
    }
    benchseg_grid_add(grid, benchseg_describe_place(place));
    benchseg_grid_add(
        grid, benchseg_describe_stack((benchseg_list){names + first, MAX_NAMED_FRAMES - first, 0},
                                      own - first, false));
}

/* A page has every stack in its flame graph, so it needs no more of them here than a terminal. */
static size_t stack_limit(const benchseg_document *document)
{
    return document->has_limit ? document->row_limit : USUAL_STACKS;
}

/* On a page, a share has as many decimals as in the other tables. */
static void add_held(benchseg_grid *grid, const benchseg_document *document, double bytes,
                     double whole)
{
    benchseg_grid_quantity(grid, bytes, BENCHSEG_BYTES);
    benchseg_grid_number(grid, whole > 0 ? 100 * bytes / whole : NAN, document->room > 0 ? 2 : 1,
                         "%");
}

static void add_summary_row(benchseg_grid *grid, const benchseg_document *document, double bytes,
                            double whole, const char *name)
{
    add_held(grid, document, bytes, whole);
    benchseg_grid_add(grid, "");
    benchseg_grid_add(grid, name);
}

static void show_held(benchseg_document *document, const benchseg_loaded_profile *loaded,
                      size_t metric, const char *when)
{
    holders found = find_holders(loaded, metric);
    size_t limit = stack_limit(document);
    double whole = found.bytes + found.rest_bytes;
    double unlisted = found.bytes;
    benchseg_grid grid = {.alignment = "rrll"};

    benchseg_add_break(document);
    benchseg_add_text(document, BENCHSEG_STRONG, "Held %s: %s", when,
                      benchseg_quantity(whole, BENCHSEG_BYTES));
    benchseg_grid_cells(&grid, "Held\t%\tPlace\tAllocated by");
    for (size_t i = 0; i < found.stacks.count && i < limit; i++) {
        holder stack = found.stacks.items[i];

        unlisted -= stack.bytes;
        add_held(&grid, document, stack.bytes, whole);
        add_stack(&grid, loaded, stack);
    }
    if (found.stacks.count > limit) {
        add_summary_row(&grid, document, unlisted, whole,
                        benchseg_string("(%zu more)", found.stacks.count - limit));
    }
    if (found.rest_bytes != 0) {
        add_summary_row(&grid, document, found.rest_bytes, whole, BENCHSEG_HEAP_REST_NAME);
    }
    if (found.stacks.count > 0 || found.rest_bytes != 0) {
        benchseg_add_table(document, &grid, 0);
    }
    benchseg_grid_destroy(&grid);
    benchseg_free(found.stacks.items);
}

static void show_kept_by_jobs(benchseg_document *document, const benchseg_loaded_profile *loaded,
                              size_t metric)
{
    holders found = find_holders(loaded, metric);
    size_t limit = stack_limit(document);
    benchseg_grid grid = {.alignment = "rlll"};

    benchseg_add_break(document);
    benchseg_add_text(document, BENCHSEG_STRONG,
                      found.stacks.count > 0
                          ? "Kept in the later half of the jobs, with garbage collected:"
                          : "The later half of the jobs kept no memory.");
    if (found.stacks.count == 0) {
        benchseg_add_break(document);
        return;
    }
    benchseg_grid_cells(&grid, "Per job\tJobs\tPlace\tAllocated by");
    for (size_t i = 0; i < found.stacks.count && i < limit; i++) {
        holder stack = found.stacks.items[i];
        const char *frame = stack.jobs ? stack.jobs->frame : "";

        benchseg_grid_quantity(&grid, round(stack.bytes), BENCHSEG_BYTES);
        benchseg_grid_add(&grid, benchseg_starts_with(frame, BENCHSEG_JOB_PREFIX)
                                     ? frame + strlen(BENCHSEG_JOB_PREFIX)
                                     : frame);
        add_stack(&grid, loaded, stack);
    }
    benchseg_add_table(document, &grid,
                       found.stacks.count > limit ? found.stacks.count - limit : 0);
    benchseg_free(found.stacks.items);
}

static const benchseg_loaded_profile *as_recorded(const benchseg_loaded_profile *loaded)
{
    return loaded->recorded ? loaded->recorded : loaded;
}

void benchseg_show_holders(benchseg_document *document, const benchseg_loaded_profile *loaded)
{
    int retained = benchseg_metric_find(loaded->flat.metrics, BENCHSEG_RETAINED_BYTES);

    if (retained < 0) {
        return;
    }
    if (loaded->notes.jobs.count > 0) {
        show_kept_by_jobs(document, as_recorded(loaded), (size_t)retained);
        return;
    }
    show_held(document, as_recorded(loaded), (size_t)retained, "at the end");
    if (loaded->notes.garbage_bytes > 0) {
        benchseg_add_text(document, BENCHSEG_NORMAL,
                          "Another %s was garbage that PHP's collector would have freed.",
                          benchseg_quantity((double)loaded->notes.garbage_bytes, BENCHSEG_BYTES));
    }
}

void benchseg_show_holders_at_peak(benchseg_document *document,
                                   const benchseg_loaded_profile *loaded)
{
    int retained = benchseg_metric_find(loaded->flat.metrics, BENCHSEG_RETAINED_BYTES);
    int at_peak = benchseg_metric_find(loaded->flat.metrics, BENCHSEG_HELD_AT_PEAK_BYTES);

    if (at_peak >= 0 &&
        (retained < 0 || (loaded->notes.jobs.count == 0 &&
                          (double)loaded->flat.totals[at_peak] >
                              NOTABLE_PEAK * (double)loaded->flat.totals[retained]))) {
        show_held(document, as_recorded(loaded), (size_t)at_peak, "at the peak");
    }
}

void benchseg_show_heap_table(benchseg_document *document, const benchseg_loaded_profile *loaded)
{
    const benchseg_flat *flat = &loaded->flat;
    benchseg_column columns[3 + BENCHSEG_MAX_METRICS] = {
        {"Name", .shows = BENCHSEG_NAME_COLUMN},
        {"Calls", .shows = BENCHSEG_CALLS_COLUMN,
         .is_hidden = !benchseg_profile_has_calls(&loaded->profile)},
    };
    benchseg_cost_table table = {columns, 2, BENCHSEG_GROUPED_NOTATION, BENCHSEG_BYTES,
                                 .limit = document->row_limit};

    for (size_t i = 0; i < flat->metrics->count; i++) {
        const char *heading = benchseg_heap_heading(flat->metrics->names[i]);

        columns[table.column_count++] = (benchseg_column){
            heading, BENCHSEG_SELF_COLUMN, i, .is_hidden = !heading,
            .is_count = benchseg_metric_unit(flat->metrics->names[i]) == BENCHSEG_COUNT};
        if (i == 0) {
            columns[table.column_count++] =
                (benchseg_column){"With callees", .shows = BENCHSEG_INCLUSIVE_COLUMN};
        }
    }
    benchseg_table_start(&table);
    benchseg_table_add_functions(&table, flat, benchseg_sorts_by_self(loaded, true));
    benchseg_add_table(document, &table.grid, table.past_limit);
}
