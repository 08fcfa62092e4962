#include "cli/target/shell_command.h"

#include <math.h>
#include <unistd.h>

#include "cli/support/fail.h"
#include "cli/support/process.h"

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

void benchseg_run_setup(const char *command)
{
    if (command) {
        run("--setup", command, (benchseg_launch){.keeps_children = true});
    }
}

void benchseg_run_prepare(const char *command, const char *script)
{
    benchseg_launch launch = {0};

    if (command) {
        benchseg_list_add(&launch.environment, benchseg_string("BENCHSEG_SCRIPT=%s", script));
        run("--prepare", command, launch);
    }
}
