#include "platform/system.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

#include "core/util/absent.h"

#ifdef RUSAGE_THREAD
#define RUSAGE_SCOPE RUSAGE_THREAD
#else
#define RUSAGE_SCOPE RUSAGE_SELF
#endif

static int64_t clock_ns(clockid_t clock)
{
    struct timespec now;
    if (clock_gettime(clock, &now) != 0) {
        return BENCHSEG_ABSENT;
    }
    return (int64_t)now.tv_sec * 1000000000 + now.tv_nsec;
}

static int64_t timeval_ns(struct timeval time)
{
    return (int64_t)time.tv_sec * 1000000000 + (int64_t)time.tv_usec * 1000;
}

int64_t benchseg_monotonic_ns(void)
{
    return clock_ns(CLOCK_MONOTONIC);
}

int64_t benchseg_unix_time_us(void)
{
    return clock_ns(CLOCK_REALTIME) / 1000;
}

int64_t benchseg_thread_cpu_ns(void)
{
    return clock_ns(CLOCK_THREAD_CPUTIME_ID);
}

benchseg_usage benchseg_usage_now(void)
{
    /* The CPU clock goes first: on Linux, reading it brings the thread's accounts up to date, which
     * getrusage() would otherwise give as of the last scheduler tick. */
    int64_t cpu_ns = benchseg_thread_cpu_ns();
    struct rusage usage;

    if (getrusage(RUSAGE_SCOPE, &usage) != 0) {
        return (benchseg_usage){cpu_ns, BENCHSEG_ABSENT, BENCHSEG_ABSENT, BENCHSEG_ABSENT,
                                BENCHSEG_ABSENT};
    }
    return (benchseg_usage){
        .cpu_ns = cpu_ns,
        .user_ns = timeval_ns(usage.ru_utime),
        .sys_ns = timeval_ns(usage.ru_stime),
        .page_faults = usage.ru_minflt + usage.ru_majflt,
        .context_switches = usage.ru_nvcsw + usage.ru_nivcsw,
    };
}

int64_t benchseg_process_id(void)
{
    return getpid();
}

static int64_t free_malloc_bytes(void)
{
#if defined(__GLIBC__) && __GLIBC_MINOR__ >= 33
    return (int64_t)mallinfo2().fordblks;
#else
    return 0;
#endif
}

/* Resident memory would also rise with each page of PHP's heap that is touched for the first time,
 * and stand still while a leak fills what malloc() had free. */
int64_t benchseg_process_bytes(void)
{
    const int data_field = 6;
    char fields[256] = {0};
    char *next = fields;
    int64_t pages = 0;
    int file = open("/proc/self/statm", O_RDONLY | O_CLOEXEC);

    if (file < 0) {
        return BENCHSEG_ABSENT;
    }
    ssize_t length = read(file, fields, sizeof fields - 1);

    close(file);
    for (int field = 0; length > 0 && field < data_field; field++) {
        pages = strtoll(next, &next, 10);
    }
    return pages > 0 ? pages * sysconf(_SC_PAGESIZE) - free_malloc_bytes() : BENCHSEG_ABSENT;
}

int64_t benchseg_open_file_count(void)
{
    DIR *folder = opendir("/proc/self/fd");
    struct stat status;

    if (!folder) {
        return BENCHSEG_ABSENT;
    }
    /* From Linux 6.2 on, the folder's size is the number of its entries. */
    bool has_size = fstat(dirfd(folder), &status) == 0 && status.st_size > 0;
    int64_t count = has_size ? status.st_size : 0;

    for (const struct dirent *entry; !has_size && (entry = readdir(folder));) {
        count += entry->d_name[0] != '.';
    }
    closedir(folder);
    return count - 1; /* for the folder itself */
}

void benchseg_on_fork(void (*before)(void), void (*in_parent)(void), void (*in_child)(void))
{
    pthread_atfork(before, in_parent, in_child);
}

void *benchseg_memory_map(size_t bytes, bool shared)
{
    int sharing = shared ? MAP_SHARED : MAP_PRIVATE;
    void *memory = mmap(NULL, bytes, PROT_READ | PROT_WRITE, sharing | MAP_ANONYMOUS, -1, 0);
    return memory == MAP_FAILED ? NULL : memory;
}

void benchseg_memory_unmap(void *memory, size_t bytes)
{
    munmap(memory, bytes);
}

benchseg_file benchseg_file_open_to_append(const char *path)
{
    /* A pipe that nobody reads must be an error, not a hang. */
    return open(path, O_WRONLY | O_APPEND | O_CREAT | O_CLOEXEC | O_NONBLOCK, 0666);
}

size_t benchseg_file_append(benchseg_file file, const char *bytes, size_t length)
{
    ssize_t written;
    do {
        written = write((int)file, bytes, length);
    } while (written < 0 && errno == EINTR);

    if (written >= 0 && (size_t)written < length) {
        errno = ENOSPC;
    }
    return written < 0 ? 0 : (size_t)written;
}

bool benchseg_file_is_at(benchseg_file file, const char *path)
{
    struct stat opened;
    struct stat named;

    if (stat(path, &named) != 0) {
        return errno == EACCES; /* a worker may have less right to the folder than its master had */
    }
    return fstat((int)file, &opened) == 0 && opened.st_ino == named.st_ino &&
           opened.st_dev == named.st_dev;
}

benchseg_file benchseg_file_adopt(int descriptor)
{
    return fcntl(descriptor, F_SETFD, FD_CLOEXEC) == 0 ? descriptor : BENCHSEG_NO_FILE;
}

bool benchseg_file_read(benchseg_file file, void *bytes, size_t length)
{
    for (size_t done = 0; done < length;) {
        ssize_t got = read((int)file, (char *)bytes + done, length - done);

        if (got == 0 || (got < 0 && errno != EINTR)) {
            return false;
        }
        done += got > 0 ? (size_t)got : 0;
    }
    return true;
}

void benchseg_file_close(benchseg_file file)
{
    close((int)file);
}

int64_t benchseg_file_changed_at_us(const char *path)
{
    struct stat status;

    if (stat(path, &status) != 0) {
        return BENCHSEG_ABSENT;
    }
#ifdef __APPLE__
    struct timespec changed = status.st_mtimespec;
#else
    struct timespec changed = status.st_mtim;
#endif
    return (int64_t)changed.tv_sec * 1000000 + changed.tv_nsec / 1000;
}
