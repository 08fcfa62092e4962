#include "cli/commands/projects.h"

#include "cli/support/fail.h"
#include "cli/views/output.h"

static void leave_commands_out(benchseg_scenarios *scenarios)
{
    size_t kept = 0;

    BENCHSEG_EACH (const benchseg_scenario, scenario, *scenarios) {
        if (!scenario->command) {
            scenarios->items[kept++] = *scenario;
        }
    }
    if (kept == 0) {
        benchseg_fail(
            "only \"benchseg check\" measures a scenario with a \"command\". To find the "
            "commit that made one fail, run \"git bisect run benchseg check --against GOOD\".");
    }
    scenarios->count = kept;
}

benchseg_open_project *benchseg_project_of_command(const benchseg_options *options, size_t first)
{
    benchseg_list names = {first ? options->operands.items + first : options->operands.items,
                           options->operands.count - first, 0};
    benchseg_open_project *project = benchseg_open_project_file(options, names);

    if (first > 0) {
        leave_commands_out(&project->file.scenarios);
    }
    benchseg_outputs_check(&options->outputs, BENCHSEG_LIST_OF(project->file.path));
    BENCHSEG_EACH (const benchseg_scenario, scenario, project->file.scenarios) {
        benchseg_outputs_check(&scenario->options.outputs, benchseg_inputs_of(scenario));
    }
    return project;
}
