#include "platform/system.h"

#include <errno.h>
#include <io.h>
#include <stdio.h>
#include <windows.h>

#include <psapi.h> /* needs windows.h before it */

#include "core/util/absent.h"

/* A FILETIME counts steps of 100 ns, from the year 1601. */
#define UNIX_EPOCH_STEPS 116444736000000000

enum {
    MAX_PATH_CHARACTERS = 2048
};

static int64_t filetime_steps(FILETIME time)
{
    return (int64_t)((uint64_t)time.dwHighDateTime << 32 | time.dwLowDateTime);
}

int64_t benchseg_monotonic_ns(void)
{
    LARGE_INTEGER ticks;
    LARGE_INTEGER per_second;
    QueryPerformanceCounter(&ticks);
    QueryPerformanceFrequency(&per_second);
    return ticks.QuadPart / per_second.QuadPart * 1000000000 +
           ticks.QuadPart % per_second.QuadPart * 1000000000 / per_second.QuadPart;
}

int64_t benchseg_unix_time_us(void)
{
    FILETIME now;
    GetSystemTimePreciseAsFileTime(&now);
    return (filetime_steps(now) - UNIX_EPOCH_STEPS) / 10;
}

benchseg_usage benchseg_usage_now(void)
{
    benchseg_usage usage = {BENCHSEG_ABSENT, BENCHSEG_ABSENT, BENCHSEG_ABSENT, BENCHSEG_ABSENT,
                            BENCHSEG_ABSENT};
    FILETIME created;
    FILETIME exited;
    FILETIME kernel;
    FILETIME user;
    PROCESS_MEMORY_COUNTERS memory;

    if (GetThreadTimes(GetCurrentThread(), &created, &exited, &kernel, &user)) {
        usage.user_ns = filetime_steps(user) * 100;
        usage.sys_ns = filetime_steps(kernel) * 100;
        usage.cpu_ns = usage.user_ns + usage.sys_ns;
    }
    if (GetProcessMemoryInfo(GetCurrentProcess(), &memory, sizeof memory)) {
        usage.page_faults = memory.PageFaultCount;
    }
    return usage;
}

int64_t benchseg_thread_cpu_ns(void)
{
    return benchseg_usage_now().cpu_ns;
}

int64_t benchseg_process_id(void)
{
    return GetCurrentProcessId();
}

void benchseg_on_fork(void (*before)(void), void (*in_parent)(void), void (*in_child)(void))
{
    (void)before, (void)in_parent, (void)in_child; /* Windows does not fork. */
}

void *benchseg_memory_map(size_t bytes, bool shared)
{
    (void)shared;
    return VirtualAlloc(NULL, bytes, MEM_COMMIT | MEM_RESERVE, PAGE_READWRITE);
}

void benchseg_memory_unmap(void *memory, size_t bytes)
{
    (void)bytes;
    VirtualFree(memory, 0, MEM_RELEASE);
}

static void set_errno_from_last_error(void)
{
    switch (GetLastError()) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
        errno = ENOENT;
        break;
    case ERROR_ACCESS_DENIED:
    case ERROR_SHARING_VIOLATION:
        errno = EACCES;
        break;
    case ERROR_DISK_FULL:
        errno = ENOSPC;
        break;
    default:
        errno = EIO;
    }
}

benchseg_file benchseg_file_open_to_append(const char *path)
{
    wchar_t wide_path[MAX_PATH_CHARACTERS];
    HANDLE file = INVALID_HANDLE_VALUE;

    /* Without FILE_WRITE_DATA the system finds the end and writes in one step. The C runtime's
     * O_APPEND takes two. */
    if (MultiByteToWideChar(CP_UTF8, 0, path, -1, wide_path, MAX_PATH_CHARACTERS)) {
        file = CreateFileW(wide_path, FILE_APPEND_DATA | FILE_READ_ATTRIBUTES,
                           FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, NULL,
                           OPEN_ALWAYS, FILE_ATTRIBUTE_NORMAL, NULL);
    }
    if (file == INVALID_HANDLE_VALUE) {
        set_errno_from_last_error();
        return BENCHSEG_NO_FILE;
    }
    return (benchseg_file)file;
}

size_t benchseg_file_append(benchseg_file file, const char *bytes, size_t length)
{
    DWORD written = 0;
    if (!WriteFile((HANDLE)file, bytes, (DWORD)length, &written, NULL)) {
        set_errno_from_last_error();
    }
    return written;
}

bool benchseg_file_is_at(benchseg_file file, const char *path)
{
    benchseg_file other = benchseg_file_open_to_append(path);
    BY_HANDLE_FILE_INFORMATION opened;
    BY_HANDLE_FILE_INFORMATION named;

    if (other == BENCHSEG_NO_FILE) {
        return false;
    }
    bool is_known = GetFileInformationByHandle((HANDLE)file, &opened) &&
                    GetFileInformationByHandle((HANDLE)other, &named);
    CloseHandle((HANDLE)other);
    return !is_known || (opened.nFileIndexLow == named.nFileIndexLow &&
                         opened.nFileIndexHigh == named.nFileIndexHigh);
}

benchseg_file benchseg_file_adopt(int descriptor)
{
    HANDLE file = (HANDLE)_get_osfhandle(descriptor);
    return SetHandleInformation(file, HANDLE_FLAG_INHERIT, 0) ? (benchseg_file)file
                                                              : BENCHSEG_NO_FILE;
}

bool benchseg_file_read(benchseg_file file, void *bytes, size_t length)
{
    DWORD got = 0;
    return ReadFile((HANDLE)file, bytes, (DWORD)length, &got, NULL) && got == length;
}

void benchseg_file_close(benchseg_file file)
{
    CloseHandle((HANDLE)file);
}

int64_t benchseg_process_bytes(void)
{
    return BENCHSEG_ABSENT;
}

int64_t benchseg_open_file_count(void)
{
    return BENCHSEG_ABSENT;
}

/* Only the command asks, which does not run here. */
int64_t benchseg_file_changed_at_us(const char *path)
{
    (void)path;
    return BENCHSEG_ABSENT;
}
