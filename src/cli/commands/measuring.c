#include "cli/commands/measuring.h"

#include <string.h>

#include "cli/measure/counted_functions.h"
#include "cli/measure/job_measure.h"
#include "cli/measure/kept_profiles.h"
#include "cli/measure/php_executor.h"
#include "cli/measure/traced_turns.h"
#include "cli/model/comparison.h"
#include "cli/storage/source_lookup.h"
#include "cli/support/fail.h"
#include "cli/support/workspace.h"

void benchseg_take_one_script(benchseg_options *options, const char *command_name)
{
    benchseg_list operands = options->operands;
    benchseg_list arguments = {0};

    if (operands.count == 0) {
        benchseg_fail("%s takes a PHP script; see \"benchseg %s --help\"", command_name,
                      command_name);
    }
    benchseg_list_extend(&arguments, (benchseg_list){operands.items + 1, operands.count - 1, 0});
    benchseg_list_extend(&arguments, options->target.arguments);
    options->target.arguments = arguments;
    options->operands.count = 1;
}

void benchseg_check_measuring(const benchseg_options *options)
{
    const benchseg_target_options *target = &options->target;
    const char *input = target->request.post ? target->request.post : target->standard_input;
    benchseg_list inputs = benchseg_list_copy(options->operands);

    if (input) {
        benchseg_list_add(&inputs, input);
    }
    benchseg_outputs_check(&options->outputs, inputs);
    if (target->php.counts && target->php.callgrind) {
        benchseg_fail("--counts cannot be combined with --callgrind, which would count the work of "
                      "counting; give one of them");
    }
    if (options->profiles && (target->php.counts || target->php.callgrind)) {
        benchseg_fail(
            "--profile times the functions, so it cannot be combined with --counts or --callgrind");
    }
    if (options->plan.segments &&
        (options->profiles || target->php.frames || options->profile_folder)) {
        benchseg_fail("--segments cannot be combined with --profile, --frames or --profile-dir; "
                      "\"benchseg profile --segments\" shows the functions of jobs");
    }
    if (options->plan.no_timing && !target->php.callgrind) {
        benchseg_fail("--no-timing needs --callgrind");
    }
    if (options->profile_folder && !target->php.callgrind) {
        benchseg_fail("--profile-dir keeps Callgrind's profiles, so it needs --callgrind");
    }
    if (options->profile_folder) {
        benchseg_make_folder(options->profile_folder);
    }
}

void benchseg_check_metric_name(const char *wanted, const benchseg_php_options *php)
{
    benchseg_method way = php->callgrind ? BENCHSEG_BY_CALLGRIND
                          : php->counts  ? BENCHSEG_BY_COUNTS
                                         : BENCHSEG_BY_CLOCK;
    benchseg_list known = benchseg_metric_list();
    benchseg_list usable = {0};

    BENCHSEG_EACH (const char *, name, known) {
        if (benchseg_metric_named(*name).methods & way) {
            benchseg_list_add(&usable, *name);
        }
    }
    if (!benchseg_list_has(usable, wanted) && (php->counts || !benchseg_counter_of(wanted))) {
        benchseg_fail("%s, --metric must be one of %s%s, not \"%s\"",
                      php->callgrind ? "with --callgrind"
                      : php->counts  ? "with --counts"
                                     : "without --callgrind or --counts",
                      benchseg_list_join(usable, ", "), php->counts ? "" : " or counters.NAME",
                      wanted);
    }
}

/* Which events Valgrind's options add is known only afterwards. */
void benchseg_check_metric(const char *metric, const benchseg_environment *environment)
{
    const char *counter = benchseg_counter_of(metric);
    const char *trouble = benchseg_setting_value(environment->unavailable, metric);

    if (trouble) {
        benchseg_fail("--metric %s is not available: %s", metric, trouble);
    }
    if (counter && environment->valgrind && environment->valgrind_options.count == 0) {
        benchseg_fail("--metric %s needs a --valgrind-option such as --cache-sim=yes", metric);
    }
    if (counter && !environment->valgrind &&
        !benchseg_setting_value(environment->events, counter)) {
        benchseg_fail("--metric %s needs --events %s", metric, counter);
    }
}

static bool differ_in_rare_costs(const benchseg_options *options, benchseg_result *const *results)
{
    benchseg_comparison_terms terms = {options->judged, options->threshold, true};

    return benchseg_compare(results[0], results[1], terms)->functions_of == BENCHSEG_OF_MEAN;
}

void benchseg_measure_targets(const benchseg_options *options, const benchseg_target *targets,
                              const char *sides, benchseg_result **results)
{
    const char *folder = options->profile_folder;
    size_t count = *sides ? strlen(sides) : 1;
    benchseg_executor *executor = benchseg_php_executor_new(targets, count);

    (options->plan.segments ? benchseg_measure_jobs : benchseg_measure)(executor, options->plan,
                                                                        results);
    for (size_t i = 0; i < count && !options->plan.segments; i++) {
        if (folder) {
            benchseg_profiles_keep(results[i],
                                   *sides ? benchseg_string("%s/%c", folder, sides[i]) : folder);
        }
        benchseg_list_functions(results[i]);
    }
    if (options->profiles) {
        benchseg_trace_in_turns(executor, options->plan, results,
                                differ_in_rare_costs(options, results));
    }
    for (size_t i = 0; i < count; i++) {
        results[i]->sources->script = targets[i].real_script;
        benchseg_result_adopt_profiles(results[i]);
        benchseg_look_up_result(results[i]);
    }
    benchseg_workspace_close();
}
