/* Seeded random numbers: Steele, Lea and Flood's SplitMix64. Not for secrets. */
#ifndef BENCHSEG_CORE_UTIL_RANDOM_H
#define BENCHSEG_CORE_UTIL_RANDOM_H

#include <stdint.h>

typedef struct {
    uint64_t state; /* any value is a good seed */
} benchseg_random;

static inline uint64_t benchseg_random_bits(benchseg_random *random)
{
    uint64_t bits = random->state += 0x9e3779b97f4a7c15U;
    bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ bits >> 27) * 0x94d049bb133111ebU;
    return bits ^ bits >> 31;
}

/* Above 0 and below 1. */
static inline double benchseg_random_fraction(benchseg_random *random)
{
    return ((double)(benchseg_random_bits(random) >> 12) + 0.5) / 0x1p52;
}

#endif
