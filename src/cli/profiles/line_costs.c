#include "cli/profiles/line_costs.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "cli/support/fail.h"
#include "core/profile/ranking.h"
#include "core/profile/reshape.h"
#include "core/profile/tree_index.h"

#define COMPILING "(compiling)"

static uint32_t import_line(benchseg_functions *functions, benchseg_place place)
{
    const char *name = benchseg_string(BENCHSEG_LINE_PREFIX "%" PRIu32 "}", place.line);

    return benchseg_functions_intern(
        functions, (benchseg_function){
                       benchseg_symbols_intern(&functions->symbols, name, strlen(name)),
                       benchseg_symbols_intern(&functions->symbols, place.file, strlen(place.file)),
                       BENCHSEG_NO_SYMBOL, place.line});
}

/* BENCHSEG_NONE for a frame that counts as a part of the line that calls it. */
static uint32_t import_frame(benchseg_functions *functions, const benchseg_loaded_profile *loaded,
                             uint32_t index)
{
    const benchseg_functions *from = &loaded->profile.functions;
    benchseg_place place = benchseg_place_of(from, index);
    bool is_marker = index == loaded->profile.nodes[0].function ||
                     benchseg_list_has(
                         BENCHSEG_LIST_OF(BENCHSEG_ROOT_NAME, BENCHSEG_GC_NAME, BENCHSEG_ARENA_NAME,
                                          BENCHSEG_HEAP_REST_NAME, BENCHSEG_TRUNCATED_NAME),
                         place.name);
    uint32_t number;

    if (benchseg_is_line(from, index)) {
        number = import_line(functions, benchseg_shown_place(loaded->sources, place));
    } else if (*place.file || is_marker) {
        number = benchseg_import_shown(functions, from, index, loaded->sources);
    } else if (benchseg_starts_with(place.name, BENCHSEG_COMPILATION_PREFIX)) {
        number = benchseg_functions_named(functions, COMPILING, strlen(COMPILING));
    } else {
        return BENCHSEG_NONE;
    }
    benchseg_need_memory(number != BENCHSEG_NONE);
    return number;
}

/* A prepared profile whose only frames are lines, their functions and the engine's work. */
static const benchseg_loaded_profile *lines_alone(const benchseg_loaded_profile *loaded)
{
    const benchseg_profile *profile = &loaded->profile;
    benchseg_loaded_profile *lines = benchseg_loaded_profile_new(loaded->title);
    uint32_t *numbers = benchseg_allocate(profile->functions.count, sizeof *numbers);

    for (uint32_t i = 0; i < profile->functions.count; i++) {
        numbers[i] = import_frame(&lines->profile.functions, loaded, i);
    }
    benchseg_need_memory(benchseg_profile_replace(&lines->profile, profile, numbers) &&
                         benchseg_flat_of_profile(&lines->flat, &lines->profile));
    benchseg_free(numbers);
    return lines;
}

/* By function: for a line, the function that it is in, and for any other itself. A line may be in
 * several, as with a closure or a template's helpers, and gets the one in which it costs most. */
static uint32_t *find_owners(const benchseg_profile *profile)
{
    uint32_t *owners = benchseg_allocate(profile->functions.count, sizeof *owners);
    int64_t *most = benchseg_allocate(profile->functions.count, sizeof *most);
    benchseg_tree_index tree;

    benchseg_need_memory(benchseg_tree_index_init(&tree, profile));
    for (uint32_t node = (uint32_t)profile->count; node-- > 0;) {
        uint32_t function = profile->nodes[node].function;
        int64_t cost = 0;

        /* In all metrics together, as a page changes its metric but not its listings. */
        for (size_t metric = 0; metric < profile->metrics.count; metric++) {
            cost += llabs(benchseg_tree_index_cost(&tree, node, metric));
        }
        if (cost >= most[function]) {
            most[function] = cost;
            owners[function] =
                node > 0 && benchseg_is_line(&profile->functions, function)
                    ? profile->nodes[benchseg_profile_caller_of(profile, node)].function
                    : function;
        }
    }
    benchseg_tree_index_destroy(&tree);
    benchseg_free(most);
    return owners;
}

static bool has_cost(const int64_t *costs, size_t count)
{
    while (count > 0 && costs[count - 1] == 0) {
        count--;
    }
    return count > 0;
}

benchseg_line_costs benchseg_line_costs_of(const benchseg_loaded_profile *loaded)
{
    const benchseg_loaded_profile *lines = lines_alone(loaded->recorded);
    const benchseg_functions *functions = &lines->profile.functions;
    const benchseg_flat *flat = &lines->flat;
    bool by_self = benchseg_sorts_by_self(loaded, true);
    uint32_t *owners = find_owners(&lines->profile);
    benchseg_line_costs costs = {benchseg_allocate(functions->count, sizeof *costs.items), 0,
                                 functions->count};
    benchseg_rank *ranking = benchseg_rank_rows(by_self ? &flat->self : &flat->inclusive, 0);

    benchseg_need_memory(ranking);
    for (size_t i = 0; i < functions->count; i++) {
        uint32_t row = ranking[i].row;
        benchseg_line_cost cost = {
            benchseg_place_of(functions, owners[row]), benchseg_place_of(functions, row),
            benchseg_costs_row(&flat->self, row), benchseg_costs_row(&flat->inclusive, row)};

        if (!benchseg_is_line(functions, row)) {
            cost.place.line = 0;
            cost.inclusive = cost.self;
        }
        if (has_cost(cost.inclusive, flat->metrics->count)) {
            costs.items[costs.count++] = cost;
        }
    }
    free(ranking);
    benchseg_free(owners);
    return costs;
}
