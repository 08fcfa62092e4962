#include "core/runs/events.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "core/util/absent.h"
#include "core/util/array.h"

/* The numbers of linux/perf_event.h, which the tests hold them to. */
// clang-format off
enum { TYPE_HARDWARE = 0, TYPE_SOFTWARE = 1, TYPE_CACHE = 3, TYPE_RAW = 4 };
enum { PMU_TYPE_SHIFT = 32 };
enum { L1D = 0, L1I = 1, LLC = 2, DTLB = 3, ITLB = 4 };
enum { LOAD = 0, STORE = 1, PREFETCH = 2 };

#define MISSES(cache, operation) {TYPE_CACHE, (cache) | (operation) << 8 | 1 << 16}

static const benchseg_event known_events[] = {
    {"cycles",                    2000000, 1, {{TYPE_HARDWARE, 0}}},
    {"instructions",              2000000, 1, {{TYPE_HARDWARE, 1}}},
    {"branches",                  500000,  1, {{TYPE_HARDWARE, 4}}},
    {"branch-misses",             10000,   1, {{TYPE_HARDWARE, 5}}},
    {"cache-misses",              10000,   1, {{TYPE_HARDWARE, 3}}},
    {"LLC-store-misses",          1000,    1, {MISSES(LLC, STORE)}},
    {"L1-icache-load-misses",     10000,   1, {MISSES(L1I, LOAD)}},
    {"L1-icache-prefetch-misses", 10000,   1, {MISSES(L1I, PREFETCH)}},
    {"L1-dcache-load-misses",     10000,   1, {MISSES(L1D, LOAD)}},
    {"L1-dcache-store-misses",    10000,   1, {MISSES(L1D, STORE)}},
    {"L1-dcache-prefetch-misses", 10000,   1, {MISSES(L1D, PREFETCH)}},
    {"iTLB-load-misses",          1000,    1, {MISSES(ITLB, LOAD)}},
    {"dTLB-load-misses",          1000,    1, {MISSES(DTLB, LOAD)}},
    {"dTLB-store-misses",         1000,    1, {MISSES(DTLB, STORE)}},
    {"dTLB-prefetch-misses",      1000,    1, {MISSES(DTLB, PREFETCH)}},
    {"cpu-clock",                 1000000, 1, {{TYPE_SOFTWARE, 0}}},
    {"task-clock",                1000000, 1, {{TYPE_SOFTWARE, 1}}},
    {"page-faults",               10,      1, {{TYPE_SOFTWARE, 2}}},
    {"cpu-migrations",            1,       1, {{TYPE_SOFTWARE, 4}}},
    {"L1-icache-misses",          10000,   2, {MISSES(L1I, LOAD), MISSES(L1I, PREFETCH)}},
    {"L1-dcache-misses",          10000,   3, {MISSES(L1D, LOAD), MISSES(L1D, STORE), MISSES(L1D, PREFETCH)}},
    {"iTLB-misses",               1000,    1, {MISSES(ITLB, LOAD)}},
    {"dTLB-misses",               1000,    3, {MISSES(DTLB, LOAD), MISSES(DTLB, STORE), MISSES(DTLB, PREFETCH)}},
};
// clang-format on

enum {
    RAW_PERIOD = 100000,
    MAX_RAW_DIGITS = 16,
};

static bool is_named(const benchseg_event *event, const char *name, size_t length)
{
    bool equal = strlen(event->name) == length;
    for (size_t i = 0; equal && i < length; i++) {
        equal = tolower((unsigned char)name[i]) == tolower((unsigned char)event->name[i]);
    }
    return equal;
}

static bool parse_raw(benchseg_event *event, const char *name, size_t length)
{
    if (length >= sizeof event->name) {
        return false;
    }
    *event = (benchseg_event){.usual_period = RAW_PERIOD, .member_count = 1};
    memcpy(event->name, name, length);

    const char *text = event->name;
    size_t prefix = tolower((unsigned char)text[0]) == 'r'                     ? 1
                    : text[0] == '0' && tolower((unsigned char)text[1]) == 'x' ? 2
                                                                               : 0;
    size_t digits = strspn(text + prefix, "0123456789abcdefABCDEF");
    event->members[0] = (benchseg_event_code){TYPE_RAW, strtoull(text + prefix, NULL, 16)};
    return prefix > 0 && digits > 0 && digits <= MAX_RAW_DIGITS && prefix + digits == length;
}

bool benchseg_event_parse(benchseg_event *event, const char *name, size_t length)
{
    for (size_t i = 0; i < BENCHSEG_COUNT_OF(known_events); i++) {
        if (is_named(&known_events[i], name, length)) {
            *event = known_events[i];
            return true;
        }
    }
    return parse_raw(event, name, length);
}

void benchseg_event_choices(benchseg_text *out)
{
    for (size_t i = 0; i < BENCHSEG_COUNT_OF(known_events); i++) {
        benchseg_text_format(out, "%s, ", known_events[i].name);
    }
    benchseg_text_add(out, "or a raw code such as r00c5");
}

static bool is_listed(const benchseg_event_list *list, const char *name, size_t length)
{
    for (size_t i = 0; i < list->count; i++) {
        if (is_named(&list->events[i], name, length)) {
            return true;
        }
    }
    return false;
}

bool benchseg_event_list_parse(benchseg_event_list *list, const char *names, benchseg_text *error)
{
    static const char separators[] = ", \t";

    list->count = 0;
    for (size_t length;
         names += strspn(names, separators), (length = strcspn(names, separators)) > 0;
         names += length) {
        if (is_listed(list, names, length)) {
            continue;
        }
        if (list->count == BENCHSEG_MAX_EVENTS) {
            benchseg_text_format(error, "there may be up to %d events", BENCHSEG_MAX_EVENTS);
            return false;
        }
        if (!benchseg_event_parse(&list->events[list->count++], names, length)) {
            benchseg_text_format(error, "\"%.*s\" is not a known event; the events are ",
                                 (int)length, names);
            benchseg_event_choices(error);
            return false;
        }
    }
    return true;
}

bool benchseg_event_includes(const benchseg_event *event, const char *name, size_t length)
{
    benchseg_event other;
    if (!benchseg_event_parse(&other, name, length) || other.member_count > 1) {
        return is_named(event, name, length);
    }
    for (size_t i = 0; i < event->member_count; i++) {
        if (event->members[i].type == other.members[0].type &&
            event->members[i].config == other.members[0].config) {
            return true;
        }
    }
    return false;
}

bool benchseg_event_needs_core(benchseg_event_code code)
{
    return code.type != TYPE_SOFTWARE;
}

size_t benchseg_event_codes_by_core(benchseg_event_code code, benchseg_core_kinds kinds,
                                    benchseg_event_code codes[BENCHSEG_MAX_CORE_KINDS])
{
    if (kinds.count == 0 || (code.type != TYPE_HARDWARE && code.type != TYPE_CACHE)) {
        codes[0] = code;
        return 1;
    }
    for (size_t i = 0; i < kinds.count; i++) {
        codes[i] = (benchseg_event_code){code.type,
                                         code.config | (uint64_t)kinds.types[i] << PMU_TYPE_SHIFT};
    }
    return kinds.count;
}

void benchseg_event_reading_add(benchseg_event_reading *sum, benchseg_event_reading term)
{
    sum->count += term.count;
    sum->running_ns += term.running_ns;
    sum->enabled_ns = sum->enabled_ns ? sum->enabled_ns : term.enabled_ns;
}

int64_t benchseg_event_count(benchseg_event_reading end, benchseg_event_reading start)
{
    int64_t count = (int64_t)(end.count - start.count);
    int64_t enabled_ns = (int64_t)(end.enabled_ns - start.enabled_ns);
    int64_t running_ns = (int64_t)(end.running_ns - start.running_ns);

    if (running_ns >= enabled_ns) {
        return count;
    }
    return running_ns > 0 ? llround((double)count * (double)enabled_ns / (double)running_ns)
                          : BENCHSEG_ABSENT;
}
