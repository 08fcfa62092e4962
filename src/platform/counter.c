#include "platform/counter.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "core/util/absent.h"
#include "platform/system.h"

#define EVENT_SOURCES "/sys/bus/event_source/devices"

/* The kinds of core are read one after another, so their times may fall this short of the whole. */
#define BETWEEN_READINGS_NS 20000

#ifdef BENCHSEG_HAS_PERF_EVENTS
#include <linux/perf_event.h>
#include <sys/syscall.h>
#include <unistd.h>

static int open_member(benchseg_event_code code, int64_t period, bool *misses_kernel)
{
    struct perf_event_attr attributes = {
        .type = code.type,
        .size = sizeof attributes,
        .config = code.config,
        .sample_period = (uint64_t)period,
        .read_format = PERF_FORMAT_TOTAL_TIME_ENABLED | PERF_FORMAT_TOTAL_TIME_RUNNING,
        .wakeup_events = 1,
    };
    long descriptor = syscall(SYS_perf_event_open, &attributes, 0, -1, -1, PERF_FLAG_FD_CLOEXEC);

    /* Without privilege, do as perf does. But a migration happens in the kernel, and would read 0.
     */
    bool is_migrations =
        code.type == PERF_TYPE_SOFTWARE && code.config == PERF_COUNT_SW_CPU_MIGRATIONS;
    if (descriptor < 0 && (errno == EACCES || errno == EPERM) && !is_migrations) {
        attributes.exclude_kernel = attributes.exclude_hv = 1;
        descriptor = syscall(SYS_perf_event_open, &attributes, 0, -1, -1, PERF_FLAG_FD_CLOEXEC);
        *misses_kernel |= descriptor >= 0;
    }
    return (int)descriptor;
}

static benchseg_event_reading read_member(int descriptor)
{
    benchseg_event_reading reading;
    return read(descriptor, &reading, sizeof reading) == sizeof reading
               ? reading
               : (benchseg_event_reading){0};
}
#else
static int open_member(benchseg_event_code code, int64_t period, bool *misses_kernel)
{
    (void)code, (void)period, (void)misses_kernel;
    errno = ENOSYS;
    return -1;
}

static benchseg_event_reading read_member(int descriptor)
{
    (void)descriptor;
    return (benchseg_event_reading){0};
}
#endif

static bool means_no_such_event(int error)
{
    return error == ENOENT || error == ENODEV || error == EOPNOTSUPP || error == EINVAL;
}

benchseg_core_kinds benchseg_core_kinds_in(const char *folder)
{
    static const char *const names[BENCHSEG_MAX_CORE_KINDS] = {"cpu_core", "cpu_atom",
                                                               "cpu_lowpower"};
    benchseg_core_kinds kinds = {0};

    for (size_t i = 0; i < BENCHSEG_MAX_CORE_KINDS; i++) {
        char text[256];

        snprintf(text, sizeof text, "%s/%s/type", folder, names[i]);
        FILE *file = fopen(text, "r");
        if (file && fgets(text, sizeof text, file)) {
            kinds.types[kinds.count++] = (uint32_t)strtoul(text, NULL, 10);
        }
        if (file) {
            fclose(file);
        }
    }
    return kinds;
}

/* Returns false if the member exists, and could not be opened. A sum without it would be wrong. */
static bool add_member(benchseg_counter *counter, benchseg_event_code code, int64_t period)
{
    benchseg_core_kinds kinds = benchseg_event_needs_core(code)
                                    ? benchseg_core_kinds_in(EVENT_SOURCES)
                                    : (benchseg_core_kinds){0};
    benchseg_event_code codes[BENCHSEG_MAX_CORE_KINDS];
    size_t code_count = benchseg_event_codes_by_core(code, kinds, codes);
    size_t opened = 0;

    for (size_t i = 0; i < code_count; i++) {
        int descriptor = open_member(codes[i], period, &counter->misses_kernel);

        if (descriptor >= 0) {
            counter->members[counter->count] = (uint8_t)counter->member_count;
            counter->descriptors[counter->count++] = descriptor;
            opened++;
        } else if (!means_no_such_event(counter->error = errno)) {
            return false;
        }
    }
    counter->member_count += opened > 0;
    counter->misses_cores |= opened > 0 && opened < kinds.count;
    return true;
}

bool benchseg_counter_open(benchseg_counter *counter, const benchseg_event *event, int64_t period)
{
    *counter = (benchseg_counter){0};
    for (size_t i = 0; i < event->member_count; i++) {
        if (!add_member(counter, event->members[i], period)) {
            benchseg_counter_close(counter);
            break;
        }
    }
    return counter->count > 0;
}

void benchseg_counter_close(benchseg_counter *counter)
{
    while (counter->count > 0) {
        benchseg_file_close(counter->descriptors[--counter->count]);
    }
    counter->member_count = 0;
}

const char *benchseg_counter_trouble(int error)
{
    if (means_no_such_event(error)) {
        return "this CPU has no such counter, or a virtual machine hides it; use a machine that "
               "exposes its counters, a software event such as page-faults, or Callgrind";
    }
    if (error == EACCES || error == EPERM) {
        return "the kernel forbids it; lower the sysctl kernel.perf_event_paranoid to 2 (to 1 for "
               "cpu-migrations), and in a container allow perf_event_open";
    }
#if defined(__linux__) && !defined(BENCHSEG_HAS_PERF_EVENTS)
    return "this build of benchseg was made without Linux's headers; install them (Alpine: "
           "linux-headers) and build benchseg again";
#else
    return error == ENOSYS ? "this system has no perf events; they need Linux" : strerror(error);
#endif
}

benchseg_counter_reading benchseg_counter_read(const benchseg_counter *counter)
{
    benchseg_counter_reading reading = {0};
    for (size_t i = 0; i < counter->count; i++) {
        benchseg_event_reading_add(&reading.members[counter->members[i]],
                                   read_member(counter->descriptors[i]));
    }
    return reading;
}

int64_t benchseg_counter_between(const benchseg_counter *counter,
                                 const benchseg_counter_reading *end,
                                 const benchseg_counter_reading *start, bool *was_scaled)
{
    int64_t sum = BENCHSEG_ABSENT;

    for (size_t i = 0; i < counter->member_count; i++) {
        benchseg_event_reading last = end->members[i];

        if (counter->count > counter->member_count &&
            last.running_ns > start->members[i].running_ns) {
            last.running_ns += BETWEEN_READINGS_NS;
        }
        int64_t count = benchseg_event_count(last, start->members[i]);
        bool could_not_be_read = last.enabled_ns == 0;

        *was_scaled |= count != (int64_t)(last.count - start->members[i].count);
        if (count == BENCHSEG_ABSENT || could_not_be_read) {
            return BENCHSEG_ABSENT;
        }
        benchseg_add_present(&sum, count);
    }
    return sum;
}
