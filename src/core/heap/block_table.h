/* The blocks of a heap that are in use, by address. */
#ifndef BENCHSEG_CORE_HEAP_BLOCK_TABLE_H
#define BENCHSEG_CORE_HEAP_BLOCK_TABLE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    uintptr_t address; /* 0 in an empty slot */
    uint64_t owner : 24;
    uint64_t bytes : 40;
} benchseg_block;

typedef struct {
    benchseg_block *slots; /* open addressing, at most half full */
    size_t mask;           /* one less than there are slots */
    size_t count;
} benchseg_block_table;

/* Those that add return false if memory ran out. */
bool benchseg_block_table_init(benchseg_block_table *table);
void benchseg_block_table_destroy(benchseg_block_table *table);
bool benchseg_block_table_add(benchseg_block_table *table, benchseg_block block);

/* Removes a block and returns it. Its address is 0 if the table does not have it. */
benchseg_block benchseg_block_table_take(benchseg_block_table *table, uintptr_t address);

static inline size_t benchseg_block_table_bytes(const benchseg_block_table *table)
{
    return (table->mask + 1) * sizeof *table->slots;
}

#endif
