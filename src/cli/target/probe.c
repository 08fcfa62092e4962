#include "cli/target/probe.h"

#include <string.h>

#include "cli/assets.h"
#include "cli/support/fail.h"
#include "cli/support/workspace.h"
#include "cli/target/request.h"

#define PROBE_MARK "\nbenchseg-probe:"
#define PROBE_SECONDS 60

benchseg_list benchseg_own_script_settings(void)
{
    benchseg_list options = {0};
    BENCHSEG_LIST_ADD(
        &options, "-dopen_basedir=", "-ddoc_root=", "-dauto_prepend_file=", "-dauto_append_file=");
    return options;
}

benchseg_probe_answer benchseg_probe(benchseg_launch php)
{
    const char *script = benchseg_workspace_path("probe.php");
    benchseg_text text = {0};
    benchseg_text_add(&text, (const char *)benchseg_asset_probe_php);
    benchseg_write_file(script, &text);

    benchseg_launch launch = benchseg_launch_copy(php);
    benchseg_list_extend(&launch.environment, benchseg_request_none());
    benchseg_list_extend(&launch.command, benchseg_own_script_settings());
    BENCHSEG_LIST_ADD(&launch.command, "-dlog_errors=1",
                      "-derror_log=", "-dopcache.restrict_api=", "-ddisable_functions=", "-q",
                      script);
    benchseg_process process = benchseg_process_run(&launch, PROBE_SECONDS);

    benchseg_text output = benchseg_read_file(process.output_path);
    const char *mark = strstr(benchseg_text_string(&output), PROBE_MARK);
    json_t *facts =
        mark ? json_loads(mark + strlen(PROBE_MARK), JSON_DISABLE_EOF_CHECK, NULL) : NULL;
    benchseg_text_destroy(&output);
    if (!facts) {
        benchseg_fail("%s did not run a PHP script; it %s%s", php.command.items[0],
                      benchseg_process_ending(&process), benchseg_process_last_words(&process));
    }
    return (benchseg_probe_answer){facts, benchseg_file_excerpt(process.errors_path)};
}

bool benchseg_php_has_extension(const json_t *facts, const char *name)
{
    size_t i;
    const json_t *extension;
    json_array_foreach (json_object_get(facts, "extensions"), i, extension) {
        if (json_is_string(extension) && strcasecmp(json_string_value(extension), name) == 0) {
            return true;
        }
    }
    return false;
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
