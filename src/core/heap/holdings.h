/* Who holds a heap's memory: what each owner has allocated, and how much of that is not yet freed.
 * An owner is a small number, such as a node of a call tree. This knows nothing of PHP.
 *
 * It can remember what everyone held at two moments, the peak and the mark. Both move often, so
 * moving one takes constant time: an account saves its old balance only when it next changes. */
#ifndef BENCHSEG_CORE_HEAP_HOLDINGS_H
#define BENCHSEG_CORE_HEAP_HOLDINGS_H

#include "core/heap/block_table.h"
#include "core/profile/profile.h"

#define BENCHSEG_CHECKPOINTS 3
#define BENCHSEG_NOBODY 0xffffff /* the owner of what no one is to blame for */

/* One allocation, or all those that a sample stands for. */
typedef struct {
    int64_t count;
    int64_t allocated_bytes;
    int64_t held_bytes; /* more than was allocated, if a block has grown; 0 if no block is new */
} benchseg_allocation;

typedef struct {
    benchseg_allocation total;
    uint64_t changed_at;
    int64_t at_peak_bytes, at_mark_bytes; /* valid if it has changed since that moment */
    int64_t at_checkpoint_bytes[BENCHSEG_CHECKPOINTS]; /* the oldest first */
    uint32_t group;
} benchseg_account;

typedef struct {
    benchseg_block_table blocks;
    benchseg_account *accounts; /* by owner */
    size_t account_count, account_capacity;
    benchseg_account nobodys;
    uint64_t now, peak_at, mark_at; /* a clock that ticks when one of the two is set; 0 is never */
    uint32_t group;                 /* of the owners that allocate now; the caller may set it */
    bool out_of_memory;
} benchseg_holdings;

/* Returns false if memory ran out; destroy them either way. */
bool benchseg_holdings_init(benchseg_holdings *holdings);
void benchseg_holdings_destroy(benchseg_holdings *holdings);

/* An `owner` of BENCHSEG_NONE says that memory ran out. */
void benchseg_holdings_add(benchseg_holdings *holdings, uint32_t owner, const void *block,
                           benchseg_allocation allocation);

/* Does nothing for a block that was never added. */
void benchseg_holdings_free(benchseg_holdings *holdings, const void *block);

static inline void benchseg_holdings_set_peak(benchseg_holdings *holdings)
{
    holdings->peak_at = ++holdings->now;
}

static inline void benchseg_holdings_set_mark(benchseg_holdings *holdings)
{
    holdings->mark_at = ++holdings->now;
}

/* Notes what the owners of a group hold now, and forgets their oldest checkpoint. */
void benchseg_holdings_checkpoint(benchseg_holdings *holdings, uint32_t group);

/* What an owner held at the mark, or without one holds now, beyond its oldest checkpoint. */
int64_t benchseg_holdings_retained(const benchseg_holdings *holdings, size_t owner);
int64_t benchseg_holdings_at_peak(const benchseg_holdings *holdings, size_t owner);

/* Gives a profile whose nodes are the owners the four metrics of the heap, beside any others that
 * it has. Returns false if memory ran out, now or earlier. */
bool benchseg_holdings_fill(const benchseg_holdings *holdings, benchseg_profile *profile);

#endif
