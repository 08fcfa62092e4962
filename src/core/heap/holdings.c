#include "core/heap/holdings.h"

#include <stdlib.h>
#include <string.h>

#include "core/runs/run.h"
#include "core/util/array.h"

bool benchseg_holdings_init(benchseg_holdings *holdings)
{
    *holdings = (benchseg_holdings){0};
    return benchseg_block_table_init(&holdings->blocks);
}

void benchseg_holdings_destroy(benchseg_holdings *holdings)
{
    benchseg_block_table_destroy(&holdings->blocks);
    free(holdings->accounts);
    *holdings = (benchseg_holdings){0};
}

static bool open_accounts(benchseg_holdings *holdings, size_t count)
{
    benchseg_account *accounts = benchseg_array_reserve(
        holdings->accounts, &holdings->account_capacity, count, sizeof *accounts);

    if (accounts) {
        memset(accounts + holdings->account_count, 0,
               (count - holdings->account_count) * sizeof *accounts);
        holdings->accounts = accounts;
        holdings->account_count = count;
    }
    return accounts != NULL;
}

/* Returns NULL if the owner has none. */
static benchseg_account *account_of(const benchseg_holdings *holdings, size_t owner)
{
    return owner < holdings->account_count ? &holdings->accounts[owner]
           : owner == BENCHSEG_NOBODY      ? (benchseg_account *)&holdings->nobodys
                                           : NULL;
}

static int64_t held_at(const benchseg_account *account, uint64_t moment, int64_t saved_bytes)
{
    return account->changed_at < moment ? account->total.held_bytes : saved_bytes;
}

static void change(const benchseg_holdings *holdings, benchseg_account *account, int64_t bytes)
{
    if (account->changed_at != holdings->now) {
        account->at_peak_bytes = held_at(account, holdings->peak_at, account->at_peak_bytes);
        account->at_mark_bytes = held_at(account, holdings->mark_at, account->at_mark_bytes);
        account->changed_at = holdings->now;
    }
    account->total.held_bytes += bytes;
}

void benchseg_holdings_add(benchseg_holdings *holdings, uint32_t owner, const void *block,
                           benchseg_allocation allocation)
{
    benchseg_block entry = {(uintptr_t)block, owner, (uint64_t)allocation.held_bytes};
    benchseg_account *account = account_of(holdings, owner);

    if (!account && owner != BENCHSEG_NONE && open_accounts(holdings, (size_t)owner + 1)) {
        account = &holdings->accounts[owner];
    }
    if (!account ||
        (allocation.held_bytes > 0 && !benchseg_block_table_add(&holdings->blocks, entry))) {
        holdings->out_of_memory = true;
        return;
    }
    account->group = holdings->group;
    account->total.count += allocation.count;
    account->total.allocated_bytes += allocation.allocated_bytes;
    change(holdings, account, allocation.held_bytes);
}

void benchseg_holdings_free(benchseg_holdings *holdings, const void *block)
{
    benchseg_block entry = benchseg_block_table_take(&holdings->blocks, (uintptr_t)block);

    if (entry.address) {
        change(holdings, account_of(holdings, entry.owner), -(int64_t)entry.bytes);
    }
}

void benchseg_holdings_checkpoint(benchseg_holdings *holdings, uint32_t group)
{
    for (size_t owner = 0; owner < holdings->account_count; owner++) {
        benchseg_account *account = &holdings->accounts[owner];
        int64_t *earlier = account->at_checkpoint_bytes;

        if (account->group == group) {
            memmove(earlier, earlier + 1, (BENCHSEG_CHECKPOINTS - 1) * sizeof *earlier);
            earlier[BENCHSEG_CHECKPOINTS - 1] = account->total.held_bytes;
        }
    }
}

int64_t benchseg_holdings_retained(const benchseg_holdings *holdings, size_t owner)
{
    const benchseg_account *account = account_of(holdings, owner);

    if (!account) {
        return 0;
    }
    return held_at(account, holdings->mark_at ? holdings->mark_at : UINT64_MAX,
                   account->at_mark_bytes) -
           account->at_checkpoint_bytes[0];
}

int64_t benchseg_holdings_at_peak(const benchseg_holdings *holdings, size_t owner)
{
    const benchseg_account *account = account_of(holdings, owner);

    return account ? held_at(account, holdings->peak_at, account->at_peak_bytes) : 0;
}

static size_t column_for(benchseg_profile *profile, const char *name)
{
    return (size_t)benchseg_metric_add(&profile->metrics, name, strlen(name));
}

bool benchseg_holdings_fill(const benchseg_holdings *holdings, benchseg_profile *profile)
{
    size_t count = column_for(profile, benchseg_metric_names[BENCHSEG_ALLOCATIONS]);
    size_t allocated = column_for(profile, benchseg_metric_names[BENCHSEG_ALLOCATED_BYTES]);
    size_t retained = column_for(profile, BENCHSEG_RETAINED_BYTES);
    size_t at_peak = column_for(profile, BENCHSEG_HELD_AT_PEAK_BYTES);

    if (holdings->out_of_memory || !benchseg_costs_widen(&profile->self, profile->metrics.count)) {
        return false;
    }
    for (size_t node = 0; node < profile->count && node < holdings->account_count; node++) {
        const benchseg_account *account = &holdings->accounts[node];
        int64_t *costs = benchseg_costs_row(&profile->self, node);

        costs[count] = account->total.count;
        costs[allocated] = account->total.allocated_bytes;
        costs[retained] = benchseg_holdings_retained(holdings, node);
        costs[at_peak] = benchseg_holdings_at_peak(holdings, node);
    }
    return true;
}
