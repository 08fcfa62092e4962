#include "cli/commands/commands.h"

#include <string.h>
#include <sys/stat.h>

#include "cli/commands/init/summary.h"
#include "cli/scenario/option_parser.h"
#include "cli/scenario/project_file.h"
#include "cli/scenario/project_schema.h"
#include "cli/support/fail.h"
#include "cli/support/workspace.h"

static benchseg_exit_code execute(const benchseg_options *options)
{
    struct stat status;

    if (options->schema) {
        benchseg_text schema = {0};

        benchseg_project_schema(&schema, benchseg_option_keys());
        benchseg_write_file("-", &schema);
        return BENCHSEG_EXIT_FINE;
    }
    if (options->operands.count > 1) {
        benchseg_fail("init takes one script at most; see \"benchseg init --help\"");
    }
    if (lstat(BENCHSEG_PROJECT_FILE, &status) == 0) {
        benchseg_fail(BENCHSEG_PROJECT_FILE " exists already, and was left as it is");
    }
    benchseg_check_writable(BENCHSEG_PROJECT_FILE);
    const char *folder = benchseg_real_path(".");
    benchseg_repository repository = benchseg_repository_of(folder);
    const char *script = options->operands.count ? options->operands.items[0] : NULL;
    benchseg_draft draft =
        benchseg_try_application(options, folder, benchseg_recognize(folder, repository, script));
    const char *text = benchseg_draft_text(&draft);
    benchseg_text summary = benchseg_draft_summary(&draft, repository);

    benchseg_workspace_close();
    benchseg_write_bytes(BENCHSEG_PROJECT_FILE, (benchseg_bytes){text, strlen(text)});
    benchseg_write_file("-", &summary);
    return BENCHSEG_EXIT_FINE;
}

const benchseg_command benchseg_init_command = {
    .id = BENCHSEG_INIT,
    .name = "init",
    .summary = "Write a benchseg.json for the application in this folder",
    .usage = "benchseg init [OPTION]... [SCRIPT]",
    .common_options = "php schema",
    .examples = "  benchseg init\n"
                "  benchseg init bin/import.php\n"
                "  benchseg init --schema >benchseg.schema.json\n",
    .execute = execute,
};
