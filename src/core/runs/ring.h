/* The newest runs, in a block of memory that holds no pointer, so that processes can share it.
 *
 * Nobody ever waits. A writer draws the next seq, which names its slot, and stores the run there
 * with a checksum. A reader copies a slot and keeps the run if its seq and its checksum are right.
 * So a run that is still being written is passed over, and so is one whose writer was killed: its
 * slot is simply used again on the next lap. A writer that stalls for a whole lap can spoil the run
 * that has taken its slot since, which is then passed over too. */
#ifndef BENCHSEG_CORE_RUNS_RING_H
#define BENCHSEG_CORE_RUNS_RING_H

#include "core/runs/run.h"

typedef struct benchseg_ring benchseg_ring;

size_t benchseg_ring_bytes(size_t capacity);

/* Sets up a ring in that many zeroed bytes, which stay the caller's. `capacity` is at least 1. A
 * ring that only one thread ever uses need not be `concurrent`, which saves it the checksums. */
benchseg_ring *benchseg_ring_init(void *memory, size_t capacity, bool concurrent);

/* Gives the run its seq and stores a copy, over the oldest run if the ring is full. */
void benchseg_ring_push(benchseg_ring *ring, benchseg_run *run);

/* Forgets every run. Numbering goes on, so that a reader who polls never sees a seq twice. */
void benchseg_ring_clear(benchseg_ring *ring);

size_t benchseg_ring_capacity(const benchseg_ring *ring);

/* The runs taken since the ring was last cleared, overwritten ones included. */
int64_t benchseg_ring_recorded(const benchseg_ring *ring);

/* Copies the newest whole runs, at most `limit`, oldest first. Returns how many. */
size_t benchseg_ring_copy(const benchseg_ring *ring, benchseg_run *runs, size_t limit);

#endif
