/* The document "benchseg-profile", which holds all of a profile. docs/reference/formats.md
 * describes it. */
#ifndef BENCHSEG_FORMAT_PROFILE_JSON_H
#define BENCHSEG_FORMAT_PROFILE_JSON_H

#include "core/profile/profile.h"
#include "core/profile/timeline.h"
#include "core/util/text.h"

#define BENCHSEG_PROFILE_FORMAT "benchseg-profile"

/* Added to the key of a name that is not UTF-8, this gives the key of its bytes in hex. */
#define BENCHSEG_HEX_SUFFIX "_hex"

/* A node is a list of these, and then its self costs. */
enum {
    BENCHSEG_NODE_PARENT,
    BENCHSEG_NODE_FUNCTION,
    BENCHSEG_NODE_CALLS,
    BENCHSEG_NODE_MIN_NS,
    BENCHSEG_NODE_MAX_NS,
    BENCHSEG_NODE_COSTS,
};

/* Where a profile comes from. What is 0 is left out. */
typedef struct {
    const char *label; /* of the requests that were profiled */
    size_t label_length;
    int64_t terms;       /* how many profiles were added up */
    const char *members; /* any further ones, as JSON */
    const benchseg_timeline *timeline;
} benchseg_profile_origin;

void benchseg_profile_json(benchseg_text *out, const benchseg_profile *profile,
                           benchseg_profile_origin origin);

#endif
