/* What benchseg asks of the operating system. posix.c and windows.c each provide all of it. */
#ifndef BENCHSEG_PLATFORM_SYSTEM_H
#define BENCHSEG_PLATFORM_SYSTEM_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* What the calling thread has used since it began. Where the system counts a figure only for the
 * whole process, it is the process's; where it does not count it, it is BENCHSEG_ABSENT. */
typedef struct {
    int64_t cpu_ns;
    int64_t user_ns;
    int64_t sys_ns;
    int64_t page_faults;      /* minor and major */
    int64_t context_switches; /* voluntary and not */
} benchseg_usage;

/* Windows charges CPU time a whole clock tick at once, so a short run can get more than it lasted.
 */
#ifdef _WIN32
#define BENCHSEG_CPU_CLOCK_STEP_NS 15625000
#else
#define BENCHSEG_CPU_CLOCK_STEP_NS 0
#endif

int64_t benchseg_monotonic_ns(void);
int64_t benchseg_unix_time_us(void);

/* One system call. */
int64_t benchseg_thread_cpu_ns(void);

/* Two system calls. */
benchseg_usage benchseg_usage_now(void);

int64_t benchseg_process_id(void);

/* The private memory that the process has been given, less what malloc() is known to have free in
 * it, and how many files and sockets it has open. Each is BENCHSEG_ABSENT except on Linux, and if
 * no more files can be opened. */
int64_t benchseg_process_bytes(void);
int64_t benchseg_open_file_count(void);

/* Has these called around every later fork, by the thread that forks, until this library is
 * unloaded. */
void benchseg_on_fork(void (*before)(void), void (*in_parent)(void), void (*in_child)(void));

/* Zeroed memory, which takes up pages only where it is used. If it is `shared`, the children of
 * later forks have the same memory and not a copy. NULL on failure. */
void *benchseg_memory_map(size_t bytes, bool shared);
void benchseg_memory_unmap(void *memory, size_t bytes);

/* A file that several processes append to. Failures set errno. */
typedef intptr_t benchseg_file;

#define BENCHSEG_NO_FILE ((benchseg_file)-1)

/* Creates the file if need be. Programs that the process runs do not inherit it. */
benchseg_file benchseg_file_open_to_append(const char *path);

/* Appends in one piece, so that no other writer comes between. Returns how many bytes went out,
 * which is fewer than `length` only on failure. */
size_t benchseg_file_append(benchseg_file file, const char *bytes, size_t length);

/* Whether the path still leads to this file. */
bool benchseg_file_is_at(benchseg_file file, const char *path);

/* Takes over an inherited descriptor, which programs that the process runs then do not inherit. */
benchseg_file benchseg_file_adopt(int descriptor);

/* Waits for so many bytes. False at the end, and on failure. */
bool benchseg_file_read(benchseg_file file, void *bytes, size_t length);

void benchseg_file_close(benchseg_file file);

/* When a file was last written, in Unix time; BENCHSEG_ABSENT if that cannot be had. */
int64_t benchseg_file_changed_at_us(const char *path);

#endif
