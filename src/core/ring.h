/* The newest runs, in a buffer that is allocated once. It takes no lock of its own. */
#ifndef BENCHSEG_CORE_RING_H
#define BENCHSEG_CORE_RING_H

#include "core/run.h"

typedef struct {
    benchseg_run *slots; /* owned; a run lives at its seq modulo the capacity */
    size_t capacity;
    int64_t next_seq;
    int64_t recorded; /* runs taken since the ring was last cleared, overwritten ones included */
} benchseg_ring;

/* `capacity` is at least 1. Returns false if memory ran out. */
bool benchseg_ring_init(benchseg_ring *ring, size_t capacity);
void benchseg_ring_destroy(benchseg_ring *ring);

/* Gives the run its seq and stores a copy, over the oldest run if the ring is full. */
void benchseg_ring_push(benchseg_ring *ring, benchseg_run *run);

/* Forgets every run. Numbering goes on, so that a reader who polls never sees a seq twice. */
void benchseg_ring_clear(benchseg_ring *ring);

size_t benchseg_ring_length(const benchseg_ring *ring);

/* Copies the newest `count` runs, oldest first. `count` is at most the ring's length. */
void benchseg_ring_copy(const benchseg_ring *ring, benchseg_run *runs, size_t count);

#endif
