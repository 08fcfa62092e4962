/* A map from a pair of 32-bit numbers to a third, such as from a caller and a callee to their edge.
 * A zeroed struct is an empty map. */
#ifndef BENCHSEG_CORE_UTIL_PAIR_MAP_H
#define BENCHSEG_CORE_UTIL_PAIR_MAP_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define BENCHSEG_NONE UINT32_MAX

typedef struct {
    uint32_t first;
    uint32_t second;
    uint32_t value; /* BENCHSEG_NONE in an empty slot */
} benchseg_pair_slot;

typedef struct {
    benchseg_pair_slot *slots; /* open addressing, at most half full; a power of two long */
    size_t slot_count;
    size_t count;
} benchseg_pair_map;

void benchseg_pair_map_destroy(benchseg_pair_map *map);

/* Makes room for so many pairs, and gives the map slots. Returns false if memory ran out. */
bool benchseg_pair_map_reserve(benchseg_pair_map *map, size_t count);

/* The slot that holds a pair, or the empty one where it belongs. The map must have slots. */
static inline benchseg_pair_slot *benchseg_pair_map_slot(const benchseg_pair_map *map,
                                                         uint32_t first, uint32_t second)
{
    uint64_t hash = first * 0x9e3779b97f4a7c15U + second * 0xc2b2ae3d27d4eb4fU;
    for (size_t i = hash >> 32;; i++) {
        benchseg_pair_slot *slot = &map->slots[i & (map->slot_count - 1)];
        if (slot->value == BENCHSEG_NONE || (slot->first == first && slot->second == second)) {
            return slot;
        }
    }
}

/* The pair's value, or BENCHSEG_NONE. */
static inline uint32_t benchseg_pair_map_find(const benchseg_pair_map *map, uint32_t first,
                                              uint32_t second)
{
    return map->count ? benchseg_pair_map_slot(map, first, second)->value : BENCHSEG_NONE;
}

/* The pair's value, which becomes `value` if the pair is new. BENCHSEG_NONE if memory ran out. */
uint32_t benchseg_pair_map_intern(benchseg_pair_map *map, uint32_t first, uint32_t second,
                                  uint32_t value);

#endif
