#include "cli/profiles/shown_paths.h"

#include <string.h>

#include "cli/support/fail.h"
#include "cli/support/paths.h"
#include "core/profile/reshape.h"

static void show(const char **text)
{
    *text = *text ? benchseg_with_shown_paths(*text) : NULL;
}

static benchseg_symbol import_symbol(benchseg_functions *shown, const benchseg_functions *from,
                                     benchseg_symbol symbol)
{
    const char *text = benchseg_with_shown_paths(benchseg_symbol_text(from, symbol));

    return symbol == BENCHSEG_NO_SYMBOL
               ? symbol
               : benchseg_symbols_intern(&shown->symbols, text, strlen(text));
}

/* Returns the number that each function has in `shown`. */
static uint32_t *import_functions(benchseg_functions *shown, const benchseg_functions *from)
{
    uint32_t *numbers = benchseg_allocate(from->count, sizeof *numbers);

    for (size_t i = 0; i < from->count; i++) {
        benchseg_function function = from->items[i];

        function.name = import_symbol(shown, from, function.name);
        function.file = import_symbol(shown, from, function.file);
        function.binary = import_symbol(shown, from, function.binary);
        numbers[i] = benchseg_functions_intern(shown, function);
        benchseg_need_memory(numbers[i] != BENCHSEG_NONE);
    }
    return numbers;
}

static void show_tree(benchseg_profile *profile)
{
    benchseg_profile shown = {.max_nodes = profile->max_nodes};
    const uint32_t *numbers = import_functions(&shown.functions, &profile->functions);

    benchseg_need_memory(benchseg_profile_replace(&shown, profile, numbers));
    benchseg_profile_destroy(profile);
    *profile = shown;
}

static void show_graph(benchseg_graph *graph)
{
    benchseg_graph shown = {.metrics = graph->metrics};
    const uint32_t *numbers = import_functions(&shown.functions, &graph->functions);

    benchseg_need_memory(benchseg_graph_add_as(&shown, graph, numbers));
    benchseg_graph_destroy(graph);
    *graph = shown;
}

static void show_timeline(benchseg_timeline *timeline)
{
    benchseg_functions shown = {0};
    const uint32_t *numbers = import_functions(&shown, &timeline->functions);

    for (size_t i = 0; i < timeline->count; i++) {
        timeline->spans[i].function = numbers[timeline->spans[i].function];
    }
    benchseg_functions_destroy(&timeline->functions);
    timeline->functions = shown;
}

static void show_place(benchseg_place *place)
{
    show(&place->name);
    show(&place->file);
}

static void show_notes(benchseg_profile_notes *notes)
{
    BENCHSEG_EACH (benchseg_finding, finding, notes->findings) {
        show(&finding->text);
        show(&finding->detail);
        show_place(&finding->place);
    }
    if (notes->ending) {
        show(&notes->ending->message);
        BENCHSEG_EACH (benchseg_place, place, notes->ending->stack) {
            show_place(place);
        }
    }
    if (notes->timeline) {
        show_timeline(notes->timeline);
    }
}

benchseg_sources *benchseg_shown_sources(const benchseg_sources *sources)
{
    benchseg_sources *shown = benchseg_sources_new();

    shown->script = sources->script;
    shown->texts = sources->texts;
    show(&shown->script);
    BENCHSEG_EACH (benchseg_source_text, saved, shown->texts) {
        show(&saved->path);
    }
    BENCHSEG_EACH (benchseg_source_file, file, sources->files) {
        show(&file->path);
        if (file->template) {
            show(&file->template->name);
            show(&file->template->path);
        }
        benchseg_sources_add(shown, *file);
    }
    return shown;
}

void benchseg_show_paths_of_profile(benchseg_loaded_profile *loaded)
{
    if (loaded->is_graph) {
        show_graph(&loaded->graph);
    } else {
        show_tree(&loaded->profile);
    }
    show_notes(&loaded->notes);
    loaded->sources = benchseg_shown_sources(loaded->sources);
}
