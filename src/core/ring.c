#include "core/ring.h"

#include <stdlib.h>

bool benchseg_ring_init(benchseg_ring *ring, size_t capacity)
{
    *ring = (benchseg_ring){.slots = calloc(capacity, sizeof(benchseg_run)), .capacity = capacity};
    return ring->slots != NULL;
}

void benchseg_ring_destroy(benchseg_ring *ring)
{
    free(ring->slots);
    *ring = (benchseg_ring){0};
}

static benchseg_run *slot_of(const benchseg_ring *ring, int64_t seq)
{
    return &ring->slots[(uint64_t)seq % ring->capacity];
}

void benchseg_ring_push(benchseg_ring *ring, benchseg_run *run)
{
    run->seq = ring->next_seq++;
    *slot_of(ring, run->seq) = *run;
    ring->recorded++;
}

void benchseg_ring_clear(benchseg_ring *ring)
{
    ring->recorded = 0;
}

size_t benchseg_ring_length(const benchseg_ring *ring)
{
    return (uint64_t)ring->recorded < ring->capacity ? (size_t)ring->recorded : ring->capacity;
}

void benchseg_ring_copy(const benchseg_ring *ring, benchseg_run *runs, size_t count)
{
    int64_t first_seq = ring->next_seq - (int64_t)count;
    for (size_t i = 0; i < count; i++) {
        runs[i] = *slot_of(ring, first_seq + (int64_t)i);
    }
}
