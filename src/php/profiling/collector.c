#include "php/profiling/collector.h"

const char *benchseg_collection_start(benchseg_collection *collection,
                                      const benchseg_collector *collector,
                                      const benchseg_collector_options *options)
{
    const char *trouble = NULL;

    *collection = (benchseg_collection){collector, collector->start(options, &trouble)};
    return trouble;
}

bool benchseg_collection_snapshot(benchseg_collection *collection, benchseg_profile *profile,
                                  bool stops)
{
    bool is_whole = collection->collector->snapshot(collection->state, profile, stops);

    if (stops) {
        benchseg_collection_stop(collection);
    }
    if (!is_whole) {
        benchseg_profile_destroy(profile);
    }
    return is_whole;
}

void benchseg_collection_after_fork(benchseg_collection *collection, bool drops_parents_data)
{
    if (collection->state) {
        collection->state =
            collection->collector->after_fork(collection->state, drops_parents_data);
    }
}
