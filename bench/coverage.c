/* How often the 95% intervals hold the truth, in seeded simulations.
 * usage: make -C tests/unit coverage */
#include <stdio.h>

#include "../tests/unit/simulation.h"

int main(void)
{
    printf("%-32s %8s %18s %15s %14s\n", "coverage, of 100", "median", "change, in turns",
           "change, apart", "mean, in turns");
    for (size_t i = 0; i < sizeof simulated_machines / sizeof *simulated_machines; i++) {
        simulated_coverage coverage = simulate_coverage(&simulated_machines[i], 5000);
        printf("%-32s %8.1f %18.1f %15.1f %14.1f\n", simulated_machines[i].name,
               100 * coverage.of_median, 100 * coverage.in_turns, 100 * coverage.apart,
               100 * coverage.of_means);
    }
    return 0;
}
