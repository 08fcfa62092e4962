#include "platform/locked_file.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>

#include "platform/system.h"

/* A holder that is stopped, as by a debugger, must not stop all the others. */
#define PATIENCE_NS 1000000000

#ifdef _WIN32

#include <io.h>
#include <share.h>
#include <stdlib.h>
#include <windows.h>

FILE *benchseg_locked_file_open(const char *path, const char *folder, bool creates)
{
    int flags = _O_RDWR | _O_BINARY | _O_NOINHERIT | (creates ? _O_CREAT : 0);
    int64_t deadline_ns = benchseg_monotonic_ns() + PATIENCE_NS;
    int descriptor;

    (void)folder; /* a new file inherits its rights */
    while ((descriptor = _sopen(path, flags, _SH_DENYRW, _S_IREAD | _S_IWRITE)) < 0) {
        if (errno != EACCES || _doserrno != ERROR_SHARING_VIOLATION) {
            return NULL;
        }
        if (benchseg_monotonic_ns() > deadline_ns) {
            errno = EAGAIN;
            return NULL;
        }
        Sleep(1);
    }
    FILE *file = _fdopen(descriptor, "r+b");
    if (!file) {
        _close(descriptor);
    }
    return file;
}

void benchseg_locked_file_close(FILE *file)
{
    fclose(file);
}

#else

#include <sys/file.h>
#include <time.h>
#include <unistd.h>

#define RETRY_NS 200000

/* Its creator may be root, or one pool's user of several. */
static void share_like(int descriptor, const char *folder)
{
    struct stat status;

    if (stat(folder, &status) == 0) {
        bool has_group = fchown(descriptor, status.st_uid, status.st_gid) == 0 ||
                         fchown(descriptor, (uid_t)-1, status.st_gid) == 0;
        fchmod(descriptor, 0600 | (status.st_mode & (has_group ? 0066 : 0006)));
    }
}

/* In a folder that others can write to, a link could lead to any file. */
static bool is_plain(int descriptor)
{
    struct stat status;

    errno = EINVAL;
    return fstat(descriptor, &status) == 0 && S_ISREG(status.st_mode) && status.st_nlink == 1;
}

static bool lock(int descriptor)
{
    int64_t deadline_ns = benchseg_monotonic_ns() + PATIENCE_NS;

    while (flock(descriptor, LOCK_EX | LOCK_NB) != 0) {
        if (errno != EWOULDBLOCK || benchseg_monotonic_ns() > deadline_ns) {
            return false;
        }
        nanosleep(&(struct timespec){.tv_nsec = RETRY_NS}, NULL);
    }
    return true;
}

FILE *benchseg_locked_file_open(const char *path, const char *folder, bool creates)
{
    int flags = O_RDWR | O_CLOEXEC | O_NOFOLLOW;
    int descriptor = creates ? open(path, flags | O_CREAT | O_EXCL, 0600) : -1;

    if (descriptor >= 0) {
        share_like(descriptor, folder);
    } else if ((descriptor = open(path, flags)) < 0) {
        return NULL;
    }
    FILE *file = is_plain(descriptor) && lock(descriptor) ? fdopen(descriptor, "r+b") : NULL;
    if (!file) {
        int error = errno;
        close(descriptor);
        errno = error;
    }
    return file;
}

void benchseg_locked_file_close(FILE *file)
{
    /* Closing alone would leave the lock with a child that another thread has forked meanwhile. */
    fflush(file);
    flock(fileno(file), LOCK_UN);
    fclose(file);
}

#endif
