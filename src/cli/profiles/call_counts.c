#include "cli/profiles/call_counts.h"

#include <stdlib.h>
#include <string.h>

#include "cli/profiles/counted_tree.h"
#include "cli/support/fail.h"
#include "core/runs/run.h"

/* A change of less than this share of a request's calls and allocations is noise. */
#define NOISE_SHARE 1e-4
#define SUSPECTS 20 /* a suspect has at least one part in so many of the greatest blame */

/* The calls between two functions, on both sides. The two are numbers of changes. */
typedef struct {
    uint32_t caller, callee;
    int64_t calls[2], work[2];
} call_change;

typedef BENCHSEG_VECTOR(call_change) call_changes;

static void destroy_map(void *map)
{
    benchseg_pair_map_destroy(map);
}

static benchseg_pair_map *new_map(void)
{
    return benchseg_allocate_owner(sizeof(benchseg_pair_map), destroy_map);
}

static bool is_function(const benchseg_profile *profile, size_t node)
{
    return node == 0 || benchseg_is_call(&profile->functions, profile->nodes[node].function);
}

static bool is_php_code(const benchseg_profile *profile, size_t node)
{
    return node == 0 ||
           (profile->functions.items[profile->nodes[node].function].file != BENCHSEG_NO_SYMBOL &&
            is_function(profile, node));
}

static int64_t allocations_of(const benchseg_profile *profile, size_t node)
{
    int column =
        benchseg_metric_find(&profile->metrics, benchseg_metric_names[BENCHSEG_ALLOCATIONS]);

    return column < 0 ? 0 : benchseg_costs_row(&profile->self, node)[column];
}

/* By node. */
static int64_t *find_work(const benchseg_profile *profile)
{
    int64_t *work = benchseg_allocate(profile->count, sizeof *work);

    for (size_t node = profile->count - 1; node > 0; node--) {
        work[node] += allocations_of(profile, node);
        work[node] += is_function(profile, node) ? profile->nodes[node].calls : 0;
        work[profile->nodes[node].parent] += work[node];
    }
    return work;
}

static void add_to_function(benchseg_cost_list *list, uint32_t function, bool is_new, int64_t calls,
                            int64_t allocations)
{
    int64_t earlier = is_new ? 0 : benchseg_cost_list_get(list, function).calls;

    benchseg_cost_list_add(
        list, function, (benchseg_function_cost){earlier + calls, allocations, BENCHSEG_ABSENT, 0});
}

static void add_call(benchseg_call_counts *counts, benchseg_pair_map *places,
                     benchseg_counted_call call)
{
    uint32_t place = benchseg_pair_map_intern(places, (uint32_t)call.caller, (uint32_t)call.callee,
                                              (uint32_t)counts->calls.count);

    benchseg_need_memory(place != BENCHSEG_NONE);
    if (place == counts->calls.count) {
        BENCHSEG_APPEND(counts->calls, call);
    } else {
        counts->calls.items[place].calls += call.calls;
        counts->calls.items[place].work += call.work;
    }
}

benchseg_call_counts *benchseg_call_counts_of(const benchseg_profile *profile)
{
    benchseg_call_counts *counts = benchseg_allocate(1, sizeof *counts);
    benchseg_cost_list *list = counts->functions = benchseg_cost_list_new();
    uint32_t *owners =
        benchseg_allocate(profile->count, sizeof *owners); /* the PHP code, by node */
    int64_t *work = find_work(profile);
    benchseg_pair_map *places = new_map();

    for (size_t i = 0; i < profile->count; i++) {
        const benchseg_node *node = &profile->nodes[i];

        owners[i] = i ? owners[node->parent] : 0;
        if (is_function(profile, i)) {
            size_t known = list->functions.count;
            uint32_t function =
                benchseg_functions_import(&list->functions, &profile->functions, node->function);

            add_to_function(list, function, function >= known, node->calls, 0);
            if (i > 0) {
                add_call(counts, places,
                         (benchseg_counted_call){owners[i], function, node->calls,
                                                 is_php_code(profile, i) ? work[i] : node->calls});
            }
            owners[i] = is_php_code(profile, i) ? function : owners[i];
        }
        add_to_function(list, owners[i], false, 0, allocations_of(profile, i));
    }
    benchseg_free(places);
    benchseg_free(work);
    benchseg_free(owners);
    return counts;
}

static void pair_calls(call_changes *paired, benchseg_pair_map *places,
                       const benchseg_call_counts *counts, int side,
                       benchseg_function_change_list changes)
{
    uint32_t *numbers = benchseg_allocate(counts->functions->functions.count, sizeof *numbers);

    for (uint32_t i = 0; i < changes.count; i++) {
        if (changes.items[i].places[side] != BENCHSEG_NONE) {
            numbers[changes.items[i].places[side]] = i;
        }
    }
    BENCHSEG_EACH (const benchseg_counted_call, call, counts->calls) {
        call_change fresh = {.caller = numbers[call->caller], .callee = numbers[call->callee]};
        uint32_t place =
            benchseg_pair_map_intern(places, fresh.caller, fresh.callee, (uint32_t)paired->count);

        benchseg_need_memory(place != BENCHSEG_NONE);
        if (!paired->items || place == paired->count) {
            BENCHSEG_APPEND(*paired, fresh);
        }
        paired->items[place].calls[side] += call->calls;
        paired->items[place].work[side] += call->work;
    }
    benchseg_free(numbers);
}

static bool is_on_both_sides(const benchseg_function_change *function)
{
    return function->calls[0] > 0 && function->calls[1] > 0;
}

/* The part of a change in what a function does that its own number of calls does not explain. All
 * that a new function does, or one that is gone, is explained so. */
static double unexplained(const benchseg_function_change *function, const int64_t *figure)
{
    if (!is_on_both_sides(function)) {
        return 0;
    }
    double change = (double)(figure[1] - figure[0]);
    double expected =
        (double)figure[0] * ((double)function->calls[1] / (double)function->calls[0] - 1);

    return change * expected > 0 ? copysign(fmax(0, fabs(change) - fabs(expected)), change)
                                 : change;
}

/* A further call weighs as much as the average one between the two functions. */
static double blame_for(const benchseg_function_change *caller, const call_change *call)
{
    int busier = call->calls[1] > call->calls[0];
    double calls = unexplained(caller, call->calls);
    double work = fabs(calls) * (double)call->work[busier] / fmax(1, (double)call->calls[busier]);

    return copysign(fmin(work, fabs((double)(call->work[1] - call->work[0]))), calls);
}

/* Of a function's callers, the one that calls it most differently is named; or else the busiest. */
static bool tells_more(const call_change *call, const call_change *other)
{
    int64_t lead =
        other ? llabs(call->calls[1] - call->calls[0]) - llabs(other->calls[1] - other->calls[0])
              : 1;

    return lead ? lead > 0 : call->calls[1] > other->calls[1];
}

static void weigh(benchseg_function_change_list changes, call_changes calls)
{
    double *blame = benchseg_allocate(changes.count, sizeof *blame);
    const call_change **named = benchseg_allocate(changes.count, sizeof(call_change *));

    BENCHSEG_EACH (const call_change, call, calls) {
        benchseg_function_change *caller = &changes.items[call->caller];

        caller->calls_made[0] += call->calls[0];
        caller->calls_made[1] += call->calls[1];
        blame[call->caller] += blame_for(caller, call);
        /* Where new code starts, as a plugin's callback does, it answers for all beneath it. */
        if (is_on_both_sides(caller) && !is_on_both_sides(&changes.items[call->callee])) {
            blame[call->callee] +=
                (double)(call->work[1] - call->calls[1]) - (double)(call->work[0] - call->calls[0]);
        }
        if (call->caller != call->callee && tells_more(call, named[call->callee])) {
            named[call->callee] = call;
            changes.items[call->callee].caller =
                benchseg_function_name(caller->functions, caller->function)->bytes;
        }
    }
    for (size_t i = 0; i < changes.count; i++) {
        benchseg_function_change *change = &changes.items[i];

        change->size = (int64_t)fmin(fabs(blame[i] + unexplained(change, change->self)), 0x1p62);
    }
    benchseg_free(named);
    benchseg_free(blame);
}

static int64_t own_change(const benchseg_function_change *change)
{
    return llabs(change->calls[1] - change->calls[0]) + llabs(change->self[1] - change->self[0]) +
           llabs(change->calls_made[1] - change->calls_made[0]);
}

/* Blame orders those that have much of it. The rest are symptoms, and are ordered by their size. */
static int likeliest_first(const void *left, const void *right)
{
    const benchseg_function_change *one = left;
    const benchseg_function_change *other = right;
    int64_t lead =
        one->size != other->size ? one->size - other->size : own_change(one) - own_change(other);

    return lead ? (lead < 0) - (lead > 0)
                : strcmp(benchseg_function_name(one->functions, one->function)->bytes,
                         benchseg_function_name(other->functions, other->function)->bytes);
}

static double total_work(const benchseg_call_counts *counts)
{
    double work = (double)counts->functions->flat.totals[0];

    BENCHSEG_EACH (const benchseg_counted_call, call, counts->calls) {
        work += (double)call->calls;
    }
    return work;
}

static benchseg_function_change_list rank(benchseg_function_change_list all, double noise)
{
    benchseg_function_change_list changed = {0};
    int64_t most_blame = 0;

    BENCHSEG_EACH (const benchseg_function_change, change, all) {
        most_blame = change->size > most_blame ? change->size : most_blame;
    }
    BENCHSEG_EACH (benchseg_function_change, change, all) {
        bool is_suspect = (double)change->size > noise && change->size >= most_blame / SUSPECTS;

        change->size = is_suspect ? change->size : 0;
        change->is_noise = !is_suspect && (double)own_change(change) <= noise;
        if (is_suspect || own_change(change) > 0) {
            BENCHSEG_APPEND(changed, *change);
        }
    }
    if (changed.count > 0) {
        qsort(changed.items, changed.count, sizeof *changed.items, likeliest_first);
    }
    return changed;
}

benchseg_function_change_list benchseg_compare_call_counts(const benchseg_call_counts *a,
                                                           const benchseg_call_counts *b)
{
    benchseg_function_change_list all = {0};
    benchseg_pair_map *places = new_map();
    call_changes calls = {0};

    all.items =
        benchseg_function_changes(&a->functions->flat, &b->functions->flat, true, &all.count);
    benchseg_need_memory(all.items);
    benchseg_guard(free, all.items);
    pair_calls(&calls, places, a, 0, all);
    pair_calls(&calls, places, b, 1, all);
    weigh(all, calls);

    benchseg_function_change_list changed = rank(all, NOISE_SHARE * total_work(a));
    benchseg_unguard(all.items);
    free(all.items);
    benchseg_free(places);
    benchseg_free(calls.items);
    return changed;
}
