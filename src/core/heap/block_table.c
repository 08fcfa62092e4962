#include "core/heap/block_table.h"

#include <stdlib.h>

enum {
    FIRST_SLOT_COUNT = 1 << 8,
    SMALL_SLOT_COUNT = 1 << 16, /* below it, memory is cheaper than moving the blocks */
};

bool benchseg_block_table_init(benchseg_block_table *table)
{
    *table = (benchseg_block_table){calloc(FIRST_SLOT_COUNT, sizeof *table->slots),
                                    FIRST_SLOT_COUNT - 1, 0};
    return table->slots != NULL;
}

void benchseg_block_table_destroy(benchseg_block_table *table)
{
    free(table->slots);
    *table = (benchseg_block_table){0};
}

static size_t home_of(const benchseg_block_table *table, uintptr_t address)
{
    return (size_t)(address * 0x9e3779b97f4a7c15U >> 32) & table->mask;
}

/* The slot that holds an address, or the empty one where it belongs. */
static size_t place_of(const benchseg_block_table *table, uintptr_t address)
{
    size_t place = home_of(table, address);

    while (table->slots[place].address && table->slots[place].address != address) {
        place = (place + 1) & table->mask;
    }
    return place;
}

static bool grow(benchseg_block_table *table)
{
    size_t slot_count = (table->mask + 1) * (table->mask < SMALL_SLOT_COUNT - 1 ? 16 : 2);
    benchseg_block_table larger = {calloc(slot_count, sizeof *larger.slots), slot_count - 1,
                                   table->count};
    if (!larger.slots) {
        return false;
    }
    for (const benchseg_block *block = table->slots; block <= table->slots + table->mask; block++) {
        if (block->address) {
            larger.slots[place_of(&larger, block->address)] = *block;
        }
    }
    free(table->slots);
    *table = larger;
    return true;
}

bool benchseg_block_table_add(benchseg_block_table *table, benchseg_block block)
{
    if (table->count > table->mask / 2 && !grow(table)) {
        return false;
    }
    benchseg_block *slot = &table->slots[place_of(table, block.address)];

    table->count += !slot->address;
    *slot = block;
    return true;
}

/* Later blocks move up into the gap, so that no marks of deleted ones pile up in a long life. This
 * is Knuth's Algorithm 6.4 R. */
benchseg_block benchseg_block_table_take(benchseg_block_table *table, uintptr_t address)
{
    benchseg_block *slots = table->slots;
    size_t gap = place_of(table, address);
    benchseg_block taken = slots[gap];

    if (!taken.address) {
        return taken;
    }
    for (size_t next = gap; slots[next = (next + 1) & table->mask].address;) {
        size_t home = home_of(table, slots[next].address);

        if (((next - home) & table->mask) >= ((next - gap) & table->mask)) {
            slots[gap] = slots[next];
            gap = next;
        }
    }
    slots[gap].address = 0;
    table->count--;
    return taken;
}
