#include "unit.h"

#include <string.h>

#include "core/heap/holdings.h"
#include "core/util/random.h"

enum {
    OWNERS = 7,
    ADDRESSES = 5000,
};

static char heap[ADDRESSES];

static void allocate(benchseg_holdings *holdings, uint32_t owner, size_t address, int64_t bytes)
{
    benchseg_holdings_add(holdings, owner, &heap[address], (benchseg_allocation){1, bytes, bytes});
}

static benchseg_profile profile_of(const benchseg_holdings *holdings)
{
    benchseg_profile profile = {0};

    benchseg_metric_add(&profile.metrics, "wall_ns", strlen("wall_ns"));
    assert_true(benchseg_profile_add_root(&profile, "root"));
    while (profile.count < OWNERS) {
        benchseg_profile_append(&profile, 0, 0);
    }
    assert_true(benchseg_holdings_fill(holdings, &profile));
    return profile;
}

static int64_t figure(const benchseg_profile *profile, size_t owner, const char *metric)
{
    return benchseg_costs_row(&profile->self,
                              owner)[benchseg_metric_find(&profile->metrics, metric)];
}

TEST(the_peak_and_the_mark_are_what_a_copy_of_every_balance_would_give)
{
    struct {
        uint32_t owner;
        int64_t bytes;
    } blocks[ADDRESSES] = {0};
    int64_t held[OWNERS] = {0};
    int64_t at_peak[OWNERS] = {0};
    int64_t at_mark[OWNERS] = {0};
    benchseg_random random = {1};
    benchseg_holdings holdings;

    assert_true(benchseg_holdings_init(&holdings));
    for (int step = 0; step < 200000; step++) {
        size_t address = benchseg_random_bits(&random) % ADDRESSES;
        uint64_t event = benchseg_random_bits(&random) % 1000;

        if (event == 0) {
            benchseg_holdings_set_peak(&holdings);
            memcpy(at_peak, held, sizeof held);
        } else if (event == 1) {
            benchseg_holdings_set_mark(&holdings);
            memcpy(at_mark, held, sizeof held);
        } else if (blocks[address].bytes || event < 100) { /* some were never added */
            benchseg_holdings_free(&holdings, &heap[address]);
            held[blocks[address].owner] -= blocks[address].bytes;
            blocks[address].bytes = 0;
        } else {
            blocks[address].owner = (uint32_t)(event % OWNERS);
            blocks[address].bytes = (int64_t)event;
            held[event % OWNERS] += (int64_t)event;
            allocate(&holdings, blocks[address].owner, address, blocks[address].bytes);
        }
    }
    benchseg_profile profile = profile_of(&holdings);
    for (size_t owner = 0; owner < OWNERS; owner++) {
        assert_true(at_peak[owner] > 0);
        assert_int_equal(figure(&profile, owner, BENCHSEG_HELD_AT_PEAK_BYTES), at_peak[owner]);
        assert_int_equal(figure(&profile, owner, BENCHSEG_RETAINED_BYTES), at_mark[owner]);
    }
    benchseg_profile_destroy(&profile);
    benchseg_holdings_destroy(&holdings);
}

TEST(what_is_retained_counts_from_the_oldest_checkpoint_of_its_group)
{
    benchseg_holdings holdings;

    assert_true(benchseg_holdings_init(&holdings));
    for (size_t round = 0; round < 5; round++) {
        holdings.group = 0;
        allocate(&holdings, 0, 2 * round, 10);
        holdings.group = 1;
        allocate(&holdings, 1, 2 * round + 1, 100);
        benchseg_holdings_checkpoint(&holdings, 1);
    }
    assert_int_equal(benchseg_holdings_retained(&holdings, 0), 50);
    assert_int_equal(benchseg_holdings_retained(&holdings, 1), 200);
    benchseg_holdings_destroy(&holdings);
}

int main(void)
{
    const struct CMUnitTest holdings[] = {
        cmocka_unit_test(the_peak_and_the_mark_are_what_a_copy_of_every_balance_would_give),
        cmocka_unit_test(what_is_retained_counts_from_the_oldest_checkpoint_of_its_group),
    };
    return cmocka_run_group_tests(holdings, NULL, NULL);
}
