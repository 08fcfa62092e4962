#include "cli/target/probe.h"

#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cli/assets.h"
#include "cli/storage/result_file.h"
#include "cli/support/fail.h"
#include "cli/support/json/parser.h"
#include "cli/support/workspace.h"
#include "cli/target/request.h"
#include "cli/target/server.h"

#define PROBE_MARK "\nbenchseg-probe:"
#define PROBE_SECONDS 60

benchseg_list benchseg_own_script_settings(void)
{
    benchseg_list options = {0};
    BENCHSEG_LIST_ADD(
        &options, "-dopen_basedir=", "-ddoc_root=", "-dauto_prepend_file=", "-dauto_append_file=");
    return options;
}

/* NULL unless it is JSON. */
static benchseg_json *parse_line(const char *text)
{
    return benchseg_json_parse_text((benchseg_bytes){text, strcspn(text, "\r\n")});
}

static benchseg_php_facts read_facts(const benchseg_json *answer, const char *program)
{
    benchseg_mapping object = benchseg_mapping_reader(answer, program);
    benchseg_php_facts facts = {0};

    benchseg_map_environment(&object, &facts.environment);
    BENCHSEG_MAP(&object, "switches", &facts.switches);
    BENCHSEG_MAP(&object, "stands_in_for_xhprof", &facts.stands_in_for_xhprof);
    BENCHSEG_MAP(&object, "keeps_sessions_in_files", &facts.keeps_sessions_in_files);
    benchseg_map_text(&object, "ini_file", &facts.ini_file);
    BENCHSEG_MAP(&object, "scanned_ini_files", &facts.scanned_ini_files);
    benchseg_map_text(&object, "extension_dir", &facts.extension_dir);
    return facts;
}

static benchseg_process run_in_server(benchseg_launch launch, const char *script)
{
    benchseg_list_add(&launch.environment, benchseg_string("SCRIPT_FILENAME=%s", script));
    const char *secret = benchseg_server_prepare(&launch, 1);
    benchseg_process server = benchseg_process_start(&launch);

    if (!benchseg_server_activate(&server, secret, PROBE_SECONDS) ||
        !benchseg_process_wait(&server, PROBE_SECONDS)) {
        benchseg_process_kill(&server);
        benchseg_fail("the built-in server of %s does not work; install php-cgi, which needs no "
                      "network%s",
                      launch.command.items[0], benchseg_process_last_words(&server));
    }
    return server;
}

static benchseg_process run_directly(benchseg_launch launch, const char *script)
{
    BENCHSEG_LIST_ADD(&launch.command, "-q", script);
    return benchseg_process_run(&launch, PROBE_SECONDS);
}

/* Returns PHP's answer in one line, and after it what PHP wrote to standard error. */
static const char *ask(benchseg_launch php, bool is_server)
{
    const char *script = benchseg_workspace_path("probe.php");
    benchseg_text text = {0};
    benchseg_text_add(&text, (const char *)benchseg_asset_probe_php);
    benchseg_write_file(script, &text);

    benchseg_launch launch = benchseg_launch_copy(php);
    benchseg_list_extend(&launch.environment, benchseg_request_none());
    benchseg_list_extend(&launch.command, benchseg_own_script_settings());
    BENCHSEG_LIST_ADD(&launch.command, "-dlog_errors=1",
                      "-derror_log=", "-dopcache.restrict_api=", "-ddisable_functions=");
    benchseg_process process =
        is_server ? run_in_server(launch, script) : run_directly(launch, script);

    benchseg_text output = benchseg_read_file(process.output_path);
    const char *mark = strstr(benchseg_keep_text(&output), PROBE_MARK);
    const char *line = mark ? mark + strlen(PROBE_MARK) : "";

    if (!parse_line(line)) {
        benchseg_fail("%s did not run a PHP script; it %s%s", php.command.items[0],
                      benchseg_process_ending(&process), benchseg_process_last_words(&process));
    }
    return benchseg_string("%.*s\n%s", (int)strcspn(line, "\r\n"), line,
                           benchseg_file_excerpt(process.errors_path));
}

/* A project's commands may build PHP anew, so its time is a part of the question. */
static const char *answer_path(benchseg_launch php, bool is_server)
{
    struct stat program = {0};

    stat(php.command.items[0], &program);
    return benchseg_workspace_shared_path(
        benchseg_string("%d %lld %ld\n%s\n%s", is_server, (long long)program.st_mtim.tv_sec,
                        program.st_mtim.tv_nsec, benchseg_list_join(php.command, "\n"),
                        benchseg_list_join(php.environment, "\n")));
}

benchseg_php_facts benchseg_probe(benchseg_launch php, bool is_server)
{
    const char *path = answer_path(php, is_server);

    if (access(path, F_OK) != 0) {
        const char *fresh = ask(php, is_server);

        benchseg_write_bytes(path, (benchseg_bytes){fresh, strlen(fresh)});
    }
    benchseg_text file = benchseg_read_file(path);
    const char *answer = benchseg_keep_text(&file);
    benchseg_php_facts facts = read_facts(parse_line(answer), php.command.items[0]);

    if (is_server) {
        facts.environment.sapi = "cli-server"; /* scripts are told php-cgi's name */
    }
    facts.complaints = strchr(answer, '\n') + 1;
    return facts;
}

const char *benchseg_quoted_setting(const char *name, const char *value)
{
    benchseg_text text = {0};
    benchseg_text_format(&text, "%s=\"", name);
    for (; *value; value++) {
        benchseg_text_format(&text, "%s%c", strchr("\"\\$", *value) ? "\\" : "", *value);
    }
    benchseg_text_add(&text, "\"");
    return benchseg_keep_text(&text);
}
