#include "core/runs/ring.h"

#include <stdatomic.h>
#include <string.h>

#include "core/util/array.h"
#include "core/util/hash.h"

_Static_assert(ATOMIC_LLONG_LOCK_FREE == 2, "a lock of the C library would not be shared");

typedef _Atomic uint64_t word;

_Static_assert(sizeof(benchseg_run) % sizeof(word) == 0, "a run is copied in words");

/* Writers and readers of a concurrent ring may meet in a slot. They copy it by words, each of which
 * is then whole, and the checksum tells whether all are of one run. */
typedef struct {
    union {
        benchseg_run run;
        word words[sizeof(benchseg_run) / sizeof(word)];
    };
    word checksum;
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

/* It covers padding too. */
static uint64_t checksum_of(const benchseg_run *run)
{
    return benchseg_long_hash((const char *)run, benchseg_run_used_bytes(run));
}

void benchseg_ring_push(benchseg_ring *ring, benchseg_run *run)
{
    run->seq = ring->next_seq++;
    slot *place = &ring->slots[(uint64_t)run->seq % ring->capacity];
    size_t bytes = benchseg_run_used_bytes(run);

    if (!ring->concurrent) {
        memcpy(&place->run, run, bytes);
        return;
    }
    for (size_t i = 0; i * sizeof(word) < bytes; i++) {
        uint64_t value;

        memcpy(&value, (const char *)run + i * sizeof value, sizeof value);
        atomic_store_explicit(&place->words[i], value, memory_order_relaxed);
    }
    atomic_store_explicit(&place->checksum, checksum_of(run), memory_order_release);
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
    uint64_t checksum = atomic_load_explicit(&place->checksum, memory_order_acquire);

    for (size_t i = 0; i < BENCHSEG_COUNT_OF(place->words); i++) {
        uint64_t value = atomic_load_explicit(&place->words[i], memory_order_relaxed);

        memcpy((char *)run + i * sizeof value, &value, sizeof value);
    }
    return run->seq == seq && (!ring->concurrent || checksum_of(run) == checksum);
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
