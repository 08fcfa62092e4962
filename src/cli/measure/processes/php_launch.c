#include "cli/measure/processes/php_launch.h"

#include <stdlib.h>

#include "cli/support/workspace.h"
#include "cli/target/server.h"
#include "format/counter_protocol.h"

#define DUMP_VARIABLE "BENCHMARK_DUMP_SEPARATE_PROFILES"

enum {
    ENDLESS_REQUESTS = 1 << 30,
};

/* In the name of Valgrind's file, "%" starts a placeholder. */
static const char *with_percent_doubled(const char *path)
{
    benchseg_text text = {0};
    for (; *path; path++) {
        benchseg_text_format(&text, *path == '%' ? "%%%c" : "%c", *path);
    }
    return benchseg_keep_text(&text);
}

static void put_under_valgrind(benchseg_php_process *php, benchseg_launch *launch)
{
    benchseg_launch tool = benchseg_launch_copy(php->target->tool.launch);
    const char *folder = benchseg_workspace_path("counts");

    benchseg_make_folder(folder);
    BENCHSEG_LIST_ADD(&tool.command, "--quiet", "--vgdb=no");
    if (php->orders.variant == BENCHSEG_UNDER_CALLGRIND) {
        php->dump_folder = folder;
        BENCHSEG_LIST_ADD(
            &tool.command, "--combine-dumps=no", "--separate-threads=no",
            php->orders.skips_startup ? "--instr-atstart=no" : "--instr-atstart=yes",
            benchseg_string("--callgrind-out-file=%s/%%p", with_percent_doubled(folder)));
        benchseg_list_add(&tool.environment, DUMP_VARIABLE "=1");
    } else {
        benchseg_list_add(&tool.command,
                          benchseg_string(BENCHSEG_COUNTER_FOLDER_OPTION "=%s", folder));
    }
    benchseg_list_extend(&tool.command, launch->command);
    launch->command = tool.command;
    benchseg_list_extend(&launch->environment, tool.environment);
}

/* glibc counts the freed blocks in a thread's cache as used. A leak would then show in the job that
 * refills the cache, and not in the one that keeps a block. */
static void turn_off_malloc_cache(benchseg_launch *launch)
{
    const char *others = getenv("GLIBC_TUNABLES");

    benchseg_list_add(&launch->environment,
                      benchseg_string("GLIBC_TUNABLES=%s%sglibc.malloc.tcache_count=0",
                                      others ? others : "", others ? ":" : ""));
}

benchseg_launch benchseg_php_launch(benchseg_php_process *php, benchseg_list settings)
{
    const benchseg_target *target = php->target;
    benchseg_process_orders orders = php->orders;

    settings = benchseg_list_copy(settings);
    BENCHSEG_LIST_ADD(&settings, "benchseg.dump_segments=1",
                      benchseg_string("benchseg.driver_fd=%d", php->sockets[BENCHSEG_PHP_END]));
    size_t requests = orders.is_reused ? ENDLESS_REQUESTS : orders.requests;
    benchseg_launch launch = benchseg_target_launch(target, settings, orders.warmup, requests);

    php->server_secret = target->php.is_server ? benchseg_server_prepare(&launch, requests) : NULL;
    launch.input = php->input;
    benchseg_list_add(&launch.environment,
                      orders.is_reused ? BENCHSEG_REUSE_VARIABLE "=1" : BENCHSEG_REUSE_VARIABLE);
    BENCHSEG_LIST_ADD(&launch.environment, DUMP_VARIABLE,
                      orders.variant == BENCHSEG_INSPECTED ? BENCHSEG_INSPECTION_VARIABLE "=1"
                                                           : BENCHSEG_INSPECTION_VARIABLE);
    if (orders.weighs_jobs) {
        turn_off_malloc_cache(&launch);
    }
    if (target->tool.launch.command.count > 0) {
        put_under_valgrind(php, &launch);
    }
    return launch;
}
