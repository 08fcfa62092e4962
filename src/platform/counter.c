#include "platform/counter.h"

#include <errno.h>
#include <string.h>

#include "core/util/absent.h"
#include "platform/system.h"

#ifdef __linux__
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

bool benchseg_counter_open(benchseg_counter *counter, const benchseg_event *event, int64_t period)
{
    *counter = (benchseg_counter){0};
    for (size_t i = 0; i < event->member_count; i++) {
        int descriptor = open_member(event->members[i], period, &counter->misses_kernel);
        if (descriptor >= 0) {
            counter->descriptors[counter->count++] = descriptor;
            continue;
        }
        counter->error = errno;
        if (!means_no_such_event(errno)) {
            benchseg_counter_close(counter); /* a sum without a member that exists would be wrong */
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
    return error == ENOSYS ? "this system has no perf events; they need Linux" : strerror(error);
}

benchseg_counter_reading benchseg_counter_read(const benchseg_counter *counter)
{
    benchseg_counter_reading reading = {0};
    for (size_t i = 0; i < counter->count; i++) {
        reading.members[i] = read_member(counter->descriptors[i]);
    }
    return reading;
}

int64_t benchseg_counter_between(const benchseg_counter *counter,
                                 const benchseg_counter_reading *end,
                                 const benchseg_counter_reading *start, bool *was_scaled)
{
    int64_t sum = BENCHSEG_ABSENT;

    for (size_t i = 0; i < counter->count; i++) {
        int64_t count = benchseg_event_count(end->members[i], start->members[i]);
        bool could_not_be_read = end->members[i].enabled_ns == 0;
        *was_scaled |= count != (int64_t)(end->members[i].count - start->members[i].count);
        if (count == BENCHSEG_ABSENT || could_not_be_read) {
            return BENCHSEG_ABSENT;
        }
        benchseg_add_present(&sum, count);
    }
    return sum;
}
