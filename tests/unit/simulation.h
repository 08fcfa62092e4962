/* Seeded measurements whose truth is known, for the tests and for bench/coverage.c. */
#ifndef BENCHSEG_TESTS_SIMULATION_H
#define BENCHSEG_TESTS_SIMULATION_H

#include <math.h>

#include "core/stats/inference.h"
#include "core/util/random.h"

enum {
    SIMULATED_PROCESSES = 12,
    SIMULATED_RUNS = 40,
    SIMULATED_VALUES = SIMULATED_PROCESSES * SIMULATED_RUNS,
};

/* Each figure is a standard deviation on the logarithm of a run's cost, but for the spikes. */
typedef struct {
    const char *name;
    double noise;
    double spike_share; /* of runs that take up to several times as long */
    double between_processes;
    double drift; /* of the machine's speed, which wanders over some twenty requests */
} simulated_machine;

static const simulated_machine simulated_machines[] = {
    {"skewed noise", 0.10, 0.10, 0, 0},
    {"drift", 0.02, 0, 0, 0.10},
    {"differences between processes", 0.02, 0, 0.03, 0},
    {"all three", 0.05, 0.05, 0.02, 0.10},
};

typedef struct {
    double of_median; /* the share of intervals that held the truth */
    double in_turns;
    double apart;
    double of_means; /* in turns */
} simulated_coverage;

static inline double normal(benchseg_random *random)
{
    double radius = sqrt(-2 * log(benchseg_random_fraction(random)));
    return radius * cos(2 * M_PI * benchseg_random_fraction(random));
}

/* Two sides that take turns. B costs `ratio` times as much as A. */
static inline void simulate(const simulated_machine *machine, benchseg_random *random, double ratio,
                            double values[2][SIMULATED_VALUES])
{
    const double memory = 0.95;
    double speed = normal(random);
    double offsets[2] = {0};

    for (size_t i = 0; i < SIMULATED_VALUES; i++) {
        speed = memory * speed + sqrt(1 - memory * memory) * normal(random);
        for (size_t side = 0; side < 2; side++) {
            if (i % SIMULATED_RUNS == 0) {
                offsets[side] = machine->between_processes * normal(random);
            }
            bool spikes = benchseg_random_fraction(random) < machine->spike_share;
            values[side][i] =
                (side ? ratio : 1) *
                exp(offsets[side] + machine->drift * speed + machine->noise * normal(random)) *
                (spikes ? 1 - log(benchseg_random_fraction(random)) : 1);
        }
    }
}

/* The machine's true median is where half of a great many runs lie below. */
static inline double true_median(const simulated_machine *machine, benchseg_random *random)
{
    enum {
        REPEATS = 2000
    };
    static double many[REPEATS][2][SIMULATED_VALUES];
    for (size_t i = 0; i < REPEATS; i++) {
        simulate(machine, random, 1, many[i]);
    }
    return benchseg_summarize(&many[0][0][0], sizeof many / sizeof(double)).median;
}

static inline simulated_coverage simulate_coverage(const simulated_machine *machine, int trials)
{
    const double percent = 2;
    benchseg_random random = {1};
    double median = true_median(machine, &random);
    double together[2][SIMULATED_VALUES];
    double later[2][SIMULATED_VALUES];
    double scratch[2 * SIMULATED_VALUES];
    size_t ends[SIMULATED_PROCESSES];
    benchseg_series a = {together[0], SIMULATED_VALUES, ends, SIMULATED_PROCESSES};
    benchseg_series b = {together[1], SIMULATED_VALUES, ends, SIMULATED_PROCESSES};
    benchseg_series later_b = {later[1], SIMULATED_VALUES, ends, SIMULATED_PROCESSES};
    simulated_coverage coverage = {0};

    for (size_t process = 0; process < SIMULATED_PROCESSES; process++) {
        ends[process] = (process + 1) * SIMULATED_RUNS;
    }
    for (int trial = 0; trial < trials; trial++) {
        simulate(machine, &random, 1 + percent / 100, together);
        simulate(machine, &random, 1 + percent / 100, later);
        benchseg_summary summary = benchseg_series_summarize(&a, scratch);
        benchseg_change in_turns = benchseg_series_compare(&a, &b, true, scratch);
        benchseg_change apart = benchseg_series_compare(&a, &later_b, false, scratch);
        benchseg_change of_means = benchseg_series_compare_means(&a, &b, true, scratch);
        coverage.of_means += of_means.ci_low <= percent && percent <= of_means.ci_high;
        coverage.of_median += summary.ci_low <= median && median <= summary.ci_high;
        coverage.in_turns += in_turns.ci_low <= percent && percent <= in_turns.ci_high;
        coverage.apart += apart.ci_low <= percent && percent <= apart.ci_high;
    }
    return (simulated_coverage){coverage.of_median / trials, coverage.in_turns / trials,
                                coverage.apart / trials, coverage.of_means / trials};
}

#endif
