#include "cli/target/shell_command.h"

#include <math.h>
#include <unistd.h>

#include "cli/support/fail.h"

static void run(const char *option, const char *command, benchseg_launch launch)
{
    BENCHSEG_LIST_ADD(&launch.command, "/bin/sh", "-c", command);
    benchseg_process process = benchseg_process_run(&launch, INFINITY);

    if (process.status != 0) {
        benchseg_fail("the %s command %s%s", option, benchseg_process_ending(&process),
                      benchseg_process_last_words(&process));
    }
    unlink(process.output_path);
    unlink(process.errors_path);
}

void benchseg_run_setup(const char *command, benchseg_launch place)
{
    place.keeps_children = true;
    if (command) {
        run("--setup", command, place);
    }
}

void benchseg_run_prepare(const char *command, const char *script, benchseg_launch place)
{
    if (command) {
        place = benchseg_launch_copy(place);
        benchseg_list_add(&place.environment, benchseg_string("BENCHSEG_SCRIPT=%s", script));
        run("--prepare", command, place);
    }
}
