#include "core/util/pair_map.h"

#include <stdlib.h>
#include <string.h>

enum {
    FIRST_SLOT_COUNT = 64,
    SMALL_SLOT_COUNT = 1 << 15, /* below it, memory is cheaper than moving the pairs */
};

void benchseg_pair_map_destroy(benchseg_pair_map *map)
{
    free(map->slots);
    *map = (benchseg_pair_map){0};
}

static bool resize(benchseg_pair_map *map, size_t slot_count)
{
    benchseg_pair_map larger = {.slot_count = slot_count, .count = map->count};

    larger.slots = malloc(larger.slot_count * sizeof *larger.slots);
    if (!larger.slots) {
        return false;
    }
    memset(larger.slots, 0xff, larger.slot_count * sizeof *larger.slots);
    for (size_t i = 0; i < map->slot_count; i++) {
        const benchseg_pair_slot *slot = &map->slots[i];
        if (slot->value != BENCHSEG_NONE) {
            *benchseg_pair_map_slot(&larger, slot->first, slot->second) = *slot;
        }
    }
    free(map->slots);
    *map = larger;
    return true;
}

bool benchseg_pair_map_reserve(benchseg_pair_map *map, size_t count)
{
    size_t slot_count = FIRST_SLOT_COUNT;

    while (slot_count / 2 < count) {
        slot_count *= 2;
    }
    return slot_count <= map->slot_count || resize(map, slot_count);
}

static bool grow(benchseg_pair_map *map)
{
    return benchseg_pair_map_reserve(map,
                                     map->count * (map->slot_count < SMALL_SLOT_COUNT ? 8 : 2));
}

uint32_t benchseg_pair_map_intern(benchseg_pair_map *map, uint32_t first, uint32_t second,
                                  uint32_t value)
{
    if (map->count == map->slot_count / 2 && !grow(map)) {
        return BENCHSEG_NONE;
    }
    benchseg_pair_slot *slot = benchseg_pair_map_slot(map, first, second);
    if (slot->value == BENCHSEG_NONE) {
        *slot = (benchseg_pair_slot){first, second, value};
        map->count++;
    }
    return slot->value;
}
