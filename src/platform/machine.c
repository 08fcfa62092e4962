#include "platform/machine.h"

#include <sched.h>
#include <stdio.h>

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

bool benchseg_machine_pin(void)
{
#ifdef __linux__
    int core = sched_getcpu();
    cpu_set_t cores;

    if (core < 0) {
        return false;
    }
    CPU_ZERO(&cores);
    CPU_SET(core, &cores);
    return sched_setaffinity(0, sizeof cores, &cores) == 0;
#else
    return false;
#endif
}
