#include "cli/judging/edit_costs.h"

#include <math.h>
#include <string.h>

#include "cli/support/fail.h"
#include "cli/support/paths.h"

/* What one side's profiles show of an edit. */
typedef struct {
    bool ran, may_have_run, is_file_loaded;
    double cost; /* with its callees */
} sighting;

/* One side's edits, by the absolute path of their file or by the name of their package. */
typedef struct {
    benchseg_edits edits;
    int side;
    const benchseg_result *result;
    benchseg_symbols keys;
    size_t *first; /* by key; this and the next hold the index of an edit plus 1, or 0 */
    size_t *next;  /* by edit */
    sighting *sightings;
} edit_index;

static bool is_in_range(benchseg_line_range range, uint32_t line)
{
    return range.first <= line && line <= range.last;
}

static const char *without_class(const char *name)
{
    const char *colon = strrchr(name, ':');
    return colon ? colon + 1 : name;
}

/* Lines decide, since a trait's method goes by the class that uses it, and may have an alias. Only
 * a function of one line is likely to share that with another. */
static bool has_place_in_file(const benchseg_edit *edit, int side, const char *name, uint32_t line)
{
    benchseg_line_range range = edit->ranges[side];

    if (benchseg_starts_with(name, BENCHSEG_INCLUDE_PREFIX) ||
        strcmp(name, BENCHSEG_ROOT_NAME) == 0) {
        return !edit->is_function;
    }
    BENCHSEG_EACH (const benchseg_line_range, hole, edit->holes[side]) {
        if (is_in_range(*hole, line)) {
            return false;
        }
    }
    return !edit->is_function || (is_in_range(range, line) &&
                                  (range.first < range.last || !*name || strpbrk(name, "{@") ||
                                   strcmp(without_class(name), without_class(edit->name)) == 0));
}

static const char *package_of(const benchseg_sources *sources, const char *path)
{
    const benchseg_source_file *file = benchseg_sources_find(sources, path);
    return file && file->package ? file->package : "";
}

bool benchseg_edit_has(const benchseg_edit *edit, int side, const benchseg_sources *sources,
                       benchseg_place place, const char *project_folder)
{
    if (edit->ranges[side].first == 0 || !place.file) {
        return false;
    }
    if (edit->kind == BENCHSEG_EDITED_PACKAGE) {
        return strcmp(package_of(sources, place.file), edit->name) == 0;
    }
    place.name = place.name ? place.name : "";
    benchseg_place shown = benchseg_shown_place(sources, place);

    return benchseg_ends_with(shown.file, benchseg_base_name(edit->files[side])) &&
           strcmp(shown.file, benchseg_path_from(project_folder, edit->files[side])) == 0 &&
           has_place_in_file(edit, side, place.name, shown.line);
}

static void destroy_index(void *self)
{
    benchseg_symbols_destroy(&((edit_index *)self)->keys);
}

static edit_index *index_of(benchseg_edits edits, int side, const benchseg_result *result,
                            const char *project_folder)
{
    edit_index *self = benchseg_allocate_owner(sizeof *self, destroy_index);

    *self = (edit_index){edits,
                         side,
                         result,
                         .first = benchseg_allocate(edits.count, sizeof *self->first),
                         .next = benchseg_allocate(edits.count, sizeof *self->next),
                         .sightings = benchseg_allocate(edits.count, sizeof *self->sightings)};
    for (size_t i = 0; i < edits.count; i++) {
        const benchseg_edit *edit = &edits.items[i];

        if (edit->ranges[side].first > 0) {
            const char *key = edit->kind == BENCHSEG_EDITED_PACKAGE
                                  ? edit->name
                                  : benchseg_path_from(project_folder, edit->files[side]);
            benchseg_symbol symbol = benchseg_symbols_intern(&self->keys, key, strlen(key));

            benchseg_need_memory(symbol != BENCHSEG_NO_SYMBOL);
            self->next[i] = self->first[symbol];
            self->first[symbol] = i + 1;
        }
    }
    return self;
}

static size_t first_with(const edit_index *self, const char *key)
{
    benchseg_symbol symbol = benchseg_symbols_find(&self->keys, key, strlen(key));
    return symbol == BENCHSEG_NO_SYMBOL ? 0 : self->first[symbol];
}

/* Twig does not always say which file it has compiled. Then it may be any of that name. */
static void note_unknown_template(const edit_index *self, const char *compiled)
{
    const benchseg_source_file *file = benchseg_sources_find(self->result->sources, compiled);
    const char *ending =
        file && file->template ? benchseg_base_name(file->template->name) : ".twig";

    for (size_t i = 0; i < self->edits.count; i++) {
        self->sightings[i].may_have_run |= benchseg_ends_with(self->edits.items[i].name, ending);
    }
}

/* Notes that a function ran. Returns the index of the edit that it lies in plus 1, or 0. */
static size_t note_function(const edit_index *self, benchseg_place place)
{
    const benchseg_sources *sources = self->result->sources;
    benchseg_place shown = benchseg_shown_place(sources, place);
    size_t found = first_with(self, package_of(sources, place.file));

    if (shown.file == place.file && benchseg_starts_with(place.name, "__TwigTemplate_")) {
        note_unknown_template(self, place.file);
    }
    for (size_t at = first_with(self, shown.file); at; at = self->next[at - 1]) {
        const benchseg_edit *edit = &self->edits.items[at - 1];

        self->sightings[at - 1].is_file_loaded = true;
        found = has_place_in_file(edit, self->side, place.name, shown.line) ? at : found;
    }
    if (found) {
        self->sightings[found - 1].ran = true;
    }
    return found;
}

/* Does that for each function that has a node. */
static size_t *note_functions(const edit_index *self, const benchseg_profile *profile)
{
    size_t *by_function = benchseg_allocate(profile->functions.count, sizeof *by_function);
    bool *is_noted = benchseg_allocate(profile->functions.count, sizeof *is_noted);

    for (size_t i = 0; i < profile->count; i++) {
        uint32_t function = profile->nodes[i].function;
        const char *script = i == 0 ? self->result->sources->script : NULL;

        if (!is_noted[function]) {
            is_noted[function] = true;
            by_function[function] =
                note_function(self, script ? (benchseg_place){BENCHSEG_ROOT_NAME, script, 0}
                                           : benchseg_place_of(&profile->functions, function));
        }
    }
    benchseg_free(is_noted);
    return by_function;
}

size_t *benchseg_edits_by_function(benchseg_edits edits, int side, const benchseg_result *result,
                                   const benchseg_profile *profile, const char *project_folder)
{
    return note_functions(index_of(edits, side, result, project_folder), profile);
}

/* Adds the cost of each node to the edits that are on its stack, to each of them once. */
static void add_costs(const edit_index *self, const benchseg_profile *profile, int column,
                      const size_t *by_function)
{
    double *inclusive = benchseg_allocate(profile->count, sizeof *inclusive);

    for (size_t i = profile->count; i-- > 0;) {
        size_t own = by_function[profile->nodes[i].function];
        uint32_t above = profile->nodes[i].parent;

        inclusive[i] += (double)benchseg_costs_row(&profile->self, i)[column];
        if (above != BENCHSEG_NONE) {
            inclusive[above] += inclusive[i];
        }
        while (own && above != BENCHSEG_NONE &&
               by_function[profile->nodes[above].function] != own) {
            above = profile->nodes[above].parent;
        }
        if (own && above == BENCHSEG_NONE) {
            self->sightings[own - 1].cost += inclusive[i];
        }
    }
    benchseg_free(inclusive);
}

/* The column of a result's call tree that has a metric, or -1. */
static int column_of(const benchseg_loaded_profile *loaded, benchseg_metric metric)
{
    for (size_t i = 0; loaded && benchseg_has_stacks(loaded) && i < loaded->profile.metrics.count;
         i++) {
        if (benchseg_metric_of_event(loaded->profile.metrics.names[i]).figure == (int)metric) {
            return (int)i;
        }
    }
    return -1;
}

static bool is_truncated(const benchseg_profile *profile)
{
    benchseg_symbol name = benchseg_symbols_find(
        &profile->functions.symbols, BENCHSEG_TRUNCATED_NAME, strlen(BENCHSEG_TRUNCATED_NAME));

    for (size_t i = 0; name != BENCHSEG_NO_SYMBOL && i < profile->count; i++) {
        if (profile->functions.items[profile->nodes[i].function].name == name) {
            return true;
        }
    }
    return false;
}

/* Notes the costs too, unless `column` is -1. Returns whether the profile has all that ran. */
static bool note_profile(const edit_index *self, const benchseg_loaded_profile *loaded, int column)
{
    if (!loaded || loaded->is_graph) {
        return !loaded;
    }
    const benchseg_profile *profile = &loaded->profile;
    size_t *by_function = note_functions(self, profile);

    if (column >= 0) {
        add_costs(self, profile, column, by_function);
    }
    benchseg_free(by_function);
    return benchseg_has_stacks(loaded) && !is_truncated(profile);
}

/* Instructions say more than calls do, whatever their sizes. */
static void note_change(benchseg_edit *edit, benchseg_metric metric, double change)
{
    const char *name = benchseg_metric_of(metric).name;

    if (!edit->metric || (strcmp(edit->metric, name) == 0 ? fabs(change) > fabs(edit->change)
                                                          : metric == BENCHSEG_INSTRUCTIONS)) {
        edit->metric = name;
        edit->change = change;
    }
}

void benchseg_note_runs(benchseg_edits edits, const benchseg_comparison *comparison,
                        const char *project_folder)
{
    if (!comparison || edits.count == 0) {
        BENCHSEG_EACH (benchseg_edit, edit, edits) {
            edit->may_have_run = true;
        }
        return;
    }
    const benchseg_result *b = comparison->b;
    /* In instructions, the rare profile is the sum of many requests, and is often not made. */
    bool is_of_costliest = comparison->is_of_costliest && !benchseg_result_lists_instructions(b);
    const benchseg_loaded_profile *old = benchseg_result_costs(comparison->a, is_of_costliest);
    const benchseg_loaded_profile *new = benchseg_result_costs(b, is_of_costliest);
    benchseg_metric metric = column_of(new, BENCHSEG_INSTRUCTIONS) >= 0 ? BENCHSEG_INSTRUCTIONS
                                                                        : BENCHSEG_FUNCTION_CALLS;
    bool has_costs = column_of(old, metric) >= 0 && column_of(new, metric) >= 0;
    edit_index *before = index_of(edits, 0, comparison->a, project_folder);
    edit_index *after = index_of(edits, 1, b, project_folder);
    benchseg_summary calls = benchseg_steady(b, BENCHSEG_FUNCTION_CALLS);
    bool is_whole = benchseg_result_has_php_functions(b) &&
                    (b->rare_profile || (!b->costliest && !(calls.min < calls.max)));

    note_profile(before, old, column_of(old, metric));
    is_whole &= note_profile(after, new, column_of(new, metric));
    is_whole &= note_profile(after, new == b->profile ? b->rare_profile : b->profile, -1);
    for (size_t i = 0; i < edits.count; i++) {
        benchseg_edit *edit = &edits.items[i];
        sighting then = before->sightings[i];
        sighting now = after->sightings[i];

        edit->was_run |= now.ran || (now.is_file_loaded && !edit->is_function);
        edit->may_have_run |= !is_whole || now.may_have_run;
        /* OPcache inlines a function only into its own file. */
        edit->may_have_run |= edit->may_be_inlined && (now.is_file_loaded || !edit->is_function);
        if (has_costs && (then.cost != 0 || now.cost != 0)) {
            note_change(edit, metric, now.cost - then.cost);
        }
    }
    benchseg_free(before);
    benchseg_free(after);
}
