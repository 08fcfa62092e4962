/* A hidden file that lists a folder's profiles, oldest first, so that a writer knows their number
 * and size without looking through the folder. Whoever has it open has it alone.
 *
 * It may list a file that is gone, which is noticed when that file's turn comes. It can always be
 * made again from the folder, so any trouble with it only makes it stale. */
#ifndef BENCHSEG_PHP_PROFILING_PROFILE_LEDGER_H
#define BENCHSEG_PHP_PROFILING_PROFILE_LEDGER_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

/* The three numbers of a file's name, and its size. */
typedef struct {
    int64_t written_at_us;
    int64_t pid;
    int64_t index;
    int64_t bytes;
} benchseg_ledger_entry;

/* The start of the file. Its entries follow; those before `first` have been taken. */
typedef struct {
    uint64_t mark; /* of the layout and the byte order */
    int64_t first;
    int64_t files;
    int64_t bytes;
    int64_t additions_left; /* until it is stale */
} benchseg_ledger_header;

typedef struct {
    FILE *file; /* NULL unless it is open */
    benchseg_ledger_header header;
    bool is_stale; /* then it takes and gives nothing until it is rewritten */
} benchseg_ledger;

/* Returns 0 or an errno: EAGAIN if another writer does not let go of it. */
int benchseg_ledger_open(benchseg_ledger *ledger, const char *folder, bool creates);

/* Saves it, if it is open. */
void benchseg_ledger_close(benchseg_ledger *ledger);

void benchseg_ledger_add(benchseg_ledger *ledger, benchseg_ledger_entry entry);

/* False if the ledger is stale, or turns out to be. */
bool benchseg_ledger_take_oldest(benchseg_ledger *ledger, benchseg_ledger_entry *entry);

/* Replaces all entries. It goes stale again after about as many additions, which bounds its size,
 * and finds what was done to the folder from outside at a constant cost for each addition. */
void benchseg_ledger_rewrite(benchseg_ledger *ledger, const benchseg_ledger_entry *entries,
                             size_t count);

#endif
