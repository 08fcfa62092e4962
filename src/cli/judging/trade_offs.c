#include "cli/judging/trade_offs.h"

#include "cli/model/metrics.h"
#include "core/util/array.h"

#define NOTABLE_PEAK 1.1 /* times as much memory */

static const int round_trips[] = {BENCHSEG_SQL_QUERIES, BENCHSEG_HTTP_CALLS, BENCHSEG_CACHE_CALLS,
                                  BENCHSEG_SOCKET_CALLS};

/* What B may spend for each round trip that it saves: about 15 µs, which is the least that one
 * takes on loopback, and the room to keep one answer until the others have come. */
static const double worth_of_a_round_trip[BENCHSEG_FIGURE_COUNT] = {
    [BENCHSEG_INSTRUCTIONS] = 50000,
    [BENCHSEG_FUNCTION_CALLS] = 250,
    [BENCHSEG_ALLOCATIONS] = 250,
    [BENCHSEG_ALLOCATED_BYTES] = 25000,
    [BENCHSEG_PEAK_MEMORY_BYTES] = 4096,
    [BENCHSEG_INCLUDED_FILES] = 1,
    [BENCHSEG_SQL_ROWS] = 25,
};

static const benchseg_metric_change *change_of(benchseg_trade trade, int figure)
{
    return benchseg_change_among(trade.metrics, benchseg_metric_of(figure).name);
}

static double increase_in(const benchseg_metric_change *compared)
{
    benchseg_pair sides = benchseg_deciding_estimate(compared)->sides;

    return sides.b - sides.a;
}

/* How many times as much A costs as B, if B is better; otherwise 1. */
static double gain_in(const benchseg_metric_change *compared)
{
    return compared && compared->verdict == BENCHSEG_BETTER
               ? compared->mean->sides.a / compared->mean->sides.b
               : 1;
}

/* As when a lookup table takes the place of a search, unless B pays for that in memory. */
static bool does_less_work(benchseg_trade trade)
{
    const benchseg_metric_change *instructions = change_of(trade, BENCHSEG_INSTRUCTIONS);
    const benchseg_metric_change *peak = change_of(trade, BENCHSEG_PEAK_MEMORY_BYTES);
    double gain = gain_in(instructions ? instructions : trade.timing);

    return gain > 1 &&
           !(peak && peak->typical.sides.b > fmax(gain, NOTABLE_PEAK) * peak->typical.sides.a);
}

static double round_trips_saved(benchseg_trade trade)
{
    double saved = 0;

    for (size_t i = 0; i < BENCHSEG_COUNT_OF(round_trips); i++) {
        const benchseg_metric_change *compared = change_of(trade, round_trips[i]);

        if (compared && compared->verdict != BENCHSEG_SAME &&
            benchseg_list_has(trade.judged, compared->name)) {
            saved -= increase_in(compared);
        }
    }
    return saved;
}

static bool is_outweighed(benchseg_trade trade, const char *name)
{
    const benchseg_metric_change *compared = benchseg_change_among(trade.metrics, name);
    benchseg_metric_info metric = benchseg_metric_named(name);
    bool is_worse = compared->verdict == BENCHSEG_WORSE;

    if (is_worse && metric.figure != BENCHSEG_NO_FIGURE && increase_in(compared) > 0 &&
        increase_in(compared) <= worth_of_a_round_trip[metric.figure] * round_trips_saved(trade)) {
        return true;
    }
    /* Calls and allocations only stand in for work. But a cost that few requests pay may lie beyond
     * those that have the gain. */
    return (benchseg_is_stand_in(metric) || metric.figure == BENCHSEG_PEAK_MEMORY_BYTES) &&
           does_less_work(trade) && compared->verdict != BENCHSEG_BETTER &&
           !(is_worse && benchseg_mean_decides(compared));
}

benchseg_list benchseg_without_outweighed(benchseg_trade trade)
{
    benchseg_list kept = {0};

    BENCHSEG_EACH (const char *, name, trade.judged) {
        if (!is_outweighed(trade, *name)) {
            benchseg_list_add(&kept, *name);
        }
    }
    return kept;
}
