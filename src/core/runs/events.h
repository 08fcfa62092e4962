/* The perf events that benchseg knows, by perf's names, and their codes in Linux's ABI. */
#ifndef BENCHSEG_CORE_RUNS_EVENTS_H
#define BENCHSEG_CORE_RUNS_EVENTS_H

#include <stdint.h>

#include "core/util/text.h"

#define BENCHSEG_MAX_EVENTS 32
#define BENCHSEG_MAX_EVENT_MEMBERS 3
#define BENCHSEG_MAX_CORE_KINDS 3

typedef struct {
    uint32_t type;
    uint64_t config;
} benchseg_event_code;

/* A group is the sum of those of its members that the CPU has. Any other event has one member. */
typedef struct {
    char name[32];
    int64_t usual_period; /* for sampling */
    size_t member_count;
    benchseg_event_code members[BENCHSEG_MAX_EVENT_MEMBERS];
} benchseg_event;

typedef struct {
    benchseg_event events[BENCHSEG_MAX_EVENTS];
    size_t count;
} benchseg_event_list;

/* What a counter says. The kernel takes it off the CPU when more are wanted than there are. */
typedef struct {
    uint64_t count;
    uint64_t enabled_ns;
    uint64_t running_ns;
} benchseg_event_reading;

/* A hybrid CPU has counters of their own for each kind of core, which Linux tells apart by these
 * numbers. Any other CPU has no kinds. */
typedef struct {
    uint32_t types[BENCHSEG_MAX_CORE_KINDS];
    size_t count;
} benchseg_core_kinds;

/* A name in any letter case, or a raw code such as "r00c5" or "0x5300c5". */
bool benchseg_event_parse(benchseg_event *event, const char *name, size_t length);

/* Names with commas between them; one that is repeated counts once. On failure, says why. */
bool benchseg_event_list_parse(benchseg_event_list *list, const char *names, benchseg_text *error);

/* Appends all that benchseg_event_parse() takes, for a message. */
void benchseg_event_choices(benchseg_text *out);

/* Whether an event is, or as a group has, the one with this name. */
bool benchseg_event_includes(const benchseg_event *event, const char *name, size_t length);

/* Whether it takes a hardware counter. */
bool benchseg_event_needs_core(benchseg_event_code code);

/* Fills in the codes that together count it on every core, and returns how many there are. A raw
 * code means something else on each kind, so that stays one code, for the first kind. */
size_t benchseg_event_codes_by_core(benchseg_event_code code, benchseg_core_kinds kinds,
                                    benchseg_event_code codes[BENCHSEG_MAX_CORE_KINDS]);

/* Adds what another kind of core says. Each is enabled all the time, and runs for a part of it. */
void benchseg_event_reading_add(benchseg_event_reading *sum, benchseg_event_reading term);

/* The count between two readings, scaled up for time off the CPU. Absent if it never ran. */
int64_t benchseg_event_count(benchseg_event_reading end, benchseg_event_reading start);

#endif
