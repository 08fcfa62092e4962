#include "core/runs/histograms.h"

#include <stdatomic.h>
#include <string.h>

#include "core/util/hash.h"

#define US INT64_C(1000)
#define MS (1000 * US)
#define SECONDS (1000 * MS)
#define MIB (INT64_C(1) << 20)

// clang-format off
static const int64_t time_bounds[BENCHSEG_MAX_BUCKETS] = {
    100 * US, 250 * US, 500 * US, 1 * MS, 2500 * US, 5 * MS, 10 * MS, 25 * MS, 50 * MS, 100 * MS,
    250 * MS, 500 * MS, 1 * SECONDS, 2500 * MS, 5 * SECONDS, 10 * SECONDS, 30 * SECONDS,
    60 * SECONDS, INT64_MAX,
};
static const int64_t memory_bounds[BENCHSEG_MAX_BUCKETS] = {
    MIB / 2, 1 * MIB, 2 * MIB, 4 * MIB, 8 * MIB, 16 * MIB, 32 * MIB, 64 * MIB, 128 * MIB,
    256 * MIB, 512 * MIB, 1024 * MIB, 2048 * MIB, INT64_MAX,
};
// clang-format on

const benchseg_histogram_spec benchseg_histogram_specs[BENCHSEG_HISTOGRAM_COUNT] = {
    {BENCHSEG_WALL_NS, time_bounds},
    {BENCHSEG_CPU_NS, time_bounds},
    {BENCHSEG_PEAK_MEMORY_BYTES, memory_bounds},
};

enum {
    OTHER_REQUESTS,
    OTHER_SEGMENTS,
    FIRST_LABEL, /* so 0 can stand for an empty slot */
    SLOTS_FOR_A_LABEL = 2,
};

enum {
    ROOM_OF_URLS,
    ROOM_OF_NAMES,
    ROOM_OF_SEGMENTS,
    ROOMS,
};

typedef struct {
    _Atomic uint64_t failed;
    _Atomic uint64_t totals[BENCHSEG_OPTIONAL_METRICS];
    _Atomic uint64_t buckets[BENCHSEG_HISTOGRAM_COUNT][BENCHSEG_MAX_BUCKETS];
    _Atomic uint64_t sums[BENCHSEG_HISTOGRAM_COUNT];
} counts;

typedef struct {
    benchseg_kind kind; /* fixed, with the label, once a slot has this entry's number */
    benchseg_label label;
    counts by_status[BENCHSEG_STATUS_CLASSES];
} entry;

/* The entries follow the slots. */
struct benchseg_histograms {
    size_t max_labels;
    _Atomic bool has_total[BENCHSEG_OPTIONAL_METRICS];
    _Atomic size_t taken[ROOMS]; /* entries */
    _Atomic uint64_t slots[];    /* entries' numbers; open addressing, and never half full */
};

static size_t entry_count(size_t max_labels)
{
    return FIRST_LABEL + ROOMS * max_labels;
}

static size_t slot_count(size_t max_labels)
{
    return SLOTS_FOR_A_LABEL * entry_count(max_labels);
}

static entry *entry_at(const benchseg_histograms *histograms, size_t number)
{
    return (entry *)(histograms->slots + slot_count(histograms->max_labels)) + number;
}

size_t benchseg_histograms_bytes(size_t max_labels)
{
    return sizeof(benchseg_histograms) + slot_count(max_labels) * sizeof(_Atomic uint64_t) +
           entry_count(max_labels) * sizeof(entry);
}

benchseg_histograms *benchseg_histograms_init(void *memory, size_t max_labels)
{
    benchseg_histograms *histograms = memory;

    histograms->max_labels = max_labels;
    return histograms;
}

/* Returns the number of a new entry for the run's label, or 0 if there is no room. */
static size_t take_entry(benchseg_histograms *histograms, const benchseg_run *run, bool is_named)
{
    size_t room = run->kind == BENCHSEG_SEGMENT ? ROOM_OF_SEGMENTS
                  : is_named                    ? ROOM_OF_NAMES
                                                : ROOM_OF_URLS;
    size_t place = histograms->taken[room];

    place = place < histograms->max_labels ? histograms->taken[room]++ : place;
    if (place >= histograms->max_labels) {
        return 0;
    }
    size_t number = FIRST_LABEL + ROOMS * place + room;
    entry_at(histograms, number)->kind = run->kind;
    entry_at(histograms, number)->label = run->label;
    return number;
}

/* Of two writers that bring the same new label at the same moment, one wastes an entry. */
static size_t find_entry(benchseg_histograms *histograms, const benchseg_run *run, bool is_named)
{
    size_t slots = slot_count(histograms->max_labels);
    size_t own = 0;

    for (size_t i = benchseg_hash(run->label.bytes, run->label.length);; i++) {
        uint64_t number = histograms->slots[i % slots];

        if (number == 0) {
            own = own ? own : take_entry(histograms, run, is_named);
            if (own == 0) {
                return run->kind == BENCHSEG_SEGMENT ? OTHER_SEGMENTS : OTHER_REQUESTS;
            }
            if (atomic_compare_exchange_strong(&histograms->slots[i % slots], &number, own)) {
                return own;
            }
        }
        const entry *found = entry_at(histograms, (size_t)number);
        if (found->kind == run->kind && benchseg_label_equals(&found->label, &run->label)) {
            return (size_t)number;
        }
    }
}

static void add_totals(benchseg_histograms *histograms, counts *own, const benchseg_run *run)
{
    for (size_t i = 0; i < BENCHSEG_OPTIONAL_METRICS; i++) {
        int64_t value = run->metrics[BENCHSEG_FIRST_OPTIONAL_METRIC + i];

        if (value >= 0 && !histograms->has_total[i]) {
            histograms->has_total[i] = true;
        }
        if (value > 0) {
            own->totals[i] += (uint64_t)value;
        }
    }
}

void benchseg_histograms_add(benchseg_histograms *histograms, const benchseg_run *run,
                             bool is_named)
{
    int64_t status = run->http_status >= 100 && run->http_status < 600 ? run->http_status : 0;
    counts *own =
        &entry_at(histograms, find_entry(histograms, run, is_named))->by_status[status / 100];

#pragma GCC unroll 4 /* so that each histogram's bounds are constants */
    for (size_t i = 0; i < BENCHSEG_HISTOGRAM_COUNT; i++) {
        const int64_t *bounds = benchseg_histogram_specs[i].bounds;
        int64_t value = run->metrics[benchseg_histogram_specs[i].metric];
        size_t bucket = 0;

        if (value >= 0) {
            while (value > bounds[bucket]) {
                bucket++;
            }
            own->buckets[i][bucket]++;
            own->sums[i] += (uint64_t)value;
        }
    }
    if (run->failed) {
        own->failed++;
    }
    if (benchseg_run_has_optional_metrics(run)) {
        add_totals(histograms, own, run);
    }
}

bool benchseg_histograms_have(const benchseg_histograms *histograms, benchseg_metric metric)
{
    return histograms->has_total[metric - BENCHSEG_FIRST_OPTIONAL_METRIC];
}

/* To a reader, a label's number is that of its slot, after the two "other". */
size_t benchseg_histograms_size(const benchseg_histograms *histograms)
{
    return FIRST_LABEL + slot_count(histograms->max_labels);
}

static const entry *published(const benchseg_histograms *histograms, size_t number)
{
    size_t own = number < FIRST_LABEL ? number : (size_t)histograms->slots[number - FIRST_LABEL];
    return own == 0 && number >= FIRST_LABEL ? NULL : entry_at(histograms, own);
}

const benchseg_label *benchseg_histograms_label(const benchseg_histograms *histograms,
                                                size_t number, benchseg_kind kind)
{
    static const benchseg_label other = {sizeof BENCHSEG_OTHER_LABEL - 1, BENCHSEG_OTHER_LABEL};
    const entry *found = published(histograms, number);

    if (number < FIRST_LABEL) {
        return (number == OTHER_SEGMENTS) == (kind == BENCHSEG_SEGMENT) ? &other : NULL;
    }
    return found && found->kind == kind ? &found->label : NULL;
}

void benchseg_histograms_read(const benchseg_histograms *histograms, size_t number,
                              benchseg_histograms_counts *sums)
{
    const entry *found = published(histograms, number);

    for (size_t status = 0; found && status < BENCHSEG_STATUS_CLASSES; status++) {
        const counts *own = &found->by_status[status];

        sums[status].failed += own->failed;
        for (size_t i = 0; i < BENCHSEG_OPTIONAL_METRICS; i++) {
            sums[status].totals[i] += own->totals[i];
        }
        for (size_t i = 0; i < BENCHSEG_HISTOGRAM_COUNT; i++) {
            sums[status].histograms[i].sum += own->sums[i];
            for (size_t bucket = 0; bucket < BENCHSEG_MAX_BUCKETS; bucket++) {
                sums[status].histograms[i].buckets[bucket] += own->buckets[i][bucket];
            }
        }
    }
}
