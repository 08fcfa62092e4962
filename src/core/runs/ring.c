#include "core/runs/ring.h"

#include <stdatomic.h>
#include <string.h>

#include "core/util/hash.h"

_Static_assert(ATOMIC_LLONG_LOCK_FREE == 2, "a lock of the C library would not be shared");

typedef struct {
    benchseg_run run;
    uint64_t checksum;
} slot;

struct benchseg_ring {
    _Atomic int64_t next_seq;
    _Atomic int64_t first_seq; /* since the last clearing */
    size_t capacity;
    bool concurrent;
    slot slots[]; /* a run lives at its seq modulo the capacity */
};

size_t benchseg_ring_bytes(size_t capacity)
{
    return sizeof(benchseg_ring) + capacity * sizeof(slot);
}

benchseg_ring *benchseg_ring_init(void *memory, size_t capacity, bool concurrent)
{
    benchseg_ring *ring = memory;

    ring->capacity = capacity;
    ring->concurrent = concurrent;
    return ring;
}

static uint64_t checksum_of(const benchseg_ring *ring, const benchseg_run *run)
{
    size_t bytes = benchseg_run_used_bytes(run);
    return ring->concurrent ? benchseg_long_hash((const char *)run, bytes) : 0;
}

void benchseg_ring_push(benchseg_ring *ring, benchseg_run *run)
{
    run->seq = ring->next_seq++;
    slot *place = &ring->slots[(uint64_t)run->seq % ring->capacity];

    memcpy(&place->run, run, benchseg_run_used_bytes(run)); /* the checksum covers padding */
    place->checksum = checksum_of(ring, run);
}

void benchseg_ring_clear(benchseg_ring *ring)
{
    ring->first_seq = ring->next_seq;
}

size_t benchseg_ring_capacity(const benchseg_ring *ring)
{
    return ring->capacity;
}

int64_t benchseg_ring_recorded(const benchseg_ring *ring)
{
    int64_t first = ring->first_seq; /* ahead of next_seq, or a clearing could overtake that */
    return ring->next_seq - first;
}

static bool read_whole(const benchseg_ring *ring, int64_t seq, benchseg_run *run)
{
    const slot *place = &ring->slots[(uint64_t)seq % ring->capacity];

    memcpy(run, &place->run, sizeof *run);
    atomic_thread_fence(memory_order_acquire); /* what is checked must be the copy */
    return run->seq == seq && checksum_of(ring, run) == place->checksum;
}

size_t benchseg_ring_copy(const benchseg_ring *ring, benchseg_run *runs, size_t limit)
{
    int64_t first = ring->first_seq;
    int64_t end = ring->next_seq;
    size_t left = limit;

    first = end - first > (int64_t)ring->capacity ? end - (int64_t)ring->capacity : first;
    for (int64_t seq = end - 1; seq >= first && left > 0; seq--) {
        left -= read_whole(ring, seq, &runs[left - 1]);
    }
    memmove(runs, runs + left, (limit - left) * sizeof *runs);
    return limit - left;
}
