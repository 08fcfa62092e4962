#include "platform/ticks.h"

#include <stdio.h>
#include <string.h>

/* Linux checks the counter against other clocks, and keeps time by it only while it holds up. */
static bool linux_keeps_time_by_it(void)
{
    char name[16] = "";
    FILE *file = fopen("/sys/devices/system/clocksource/clocksource0/current_clocksource", "r");
    if (!file) {
        return false;
    }
    bool is_counter = fgets(name, sizeof name, file) && strcmp(name, "tsc\n") == 0;
    fclose(file);
    return is_counter;
}

bool benchseg_cycle_counter_is_stable(void)
{
    static int answer = -1; /* threads that race here all find the same */
    if (answer < 0) {
        answer = linux_keeps_time_by_it();
    }
    return answer;
}
