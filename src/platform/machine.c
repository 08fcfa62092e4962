#include "platform/machine.h"

#include <sched.h>
#include <stdio.h>
#include <unistd.h>

void benchseg_machine_processor(benchseg_text *model)
{
    FILE *file = fopen("/proc/cpuinfo", "r");
    char line[256];
    char name[256];

    if (!file) {
        return;
    }
    while (fgets(line, sizeof line, file)) {
        if (sscanf(line, "model name : %255[^\n]", name) == 1) {
            benchseg_text_add(model, name);
            break;
        }
    }
    fclose(file);
}

#ifdef __linux__

static cpu_set_t cores_before;

size_t benchseg_machine_cores(void)
{
    cpu_set_t cores;
    return sched_getaffinity(0, sizeof cores, &cores) == 0 ? (size_t)CPU_COUNT(&cores) : 1;
}

bool benchseg_machine_pin(void)
{
    int core = sched_getcpu();
    cpu_set_t cores;

    if (core < 0 || sched_getaffinity(0, sizeof cores_before, &cores_before) != 0) {
        return false;
    }
    CPU_ZERO(&cores);
    CPU_SET(core, &cores);
    return sched_setaffinity(0, sizeof cores, &cores) == 0;
}

void benchseg_machine_unpin(void)
{
    if (CPU_COUNT(&cores_before) > 0) {
        sched_setaffinity(0, sizeof cores_before, &cores_before);
    }
}

#else

size_t benchseg_machine_cores(void)
{
    long cores = sysconf(_SC_NPROCESSORS_ONLN);
    return cores > 1 ? (size_t)cores : 1;
}

bool benchseg_machine_pin(void)
{
    return false;
}

void benchseg_machine_unpin(void)
{
}

#endif
