#include "cli/scheduler/measure_scenario.h"

#include "cli/judging/explanation.h"
#include "cli/judging/gate/cost_limits.h"
#include "cli/judging/result_comparison.h"
#include "cli/measure/instruction_trees.h"
#include "cli/measure/job_measure.h"
#include "cli/measure/kept_profiles.h"
#include "cli/measure/processes/php_executor.h"
#include "cli/measure/processes/reused_processes.h"
#include "cli/measure/result_profiles.h"
#include "cli/measure/traced_turns.h"
#include "cli/scheduler/scenario_findings.h"
#include "cli/sources/source_lookup.h"
#include "cli/support/fail.h"
#include "cli/support/workspace.h"

/* Which events Valgrind's options add is known only afterwards. */
static void check_metric(const char *metric, const benchseg_environment *environment)
{
    const char *counter = benchseg_counter_of(metric);
    const char *trouble = benchseg_setting_value(environment->unavailable, metric);
    bool is_under_callgrind = benchseg_method_of(environment->method)->is_under_callgrind;

    if (trouble) {
        benchseg_fail("--metric %s is not available: %s", metric, trouble);
    }
    if (counter && is_under_callgrind && environment->valgrind_options.count == 0) {
        benchseg_fail("--metric %s needs a --valgrind-option such as --cache-sim=yes", metric);
    }
    if (counter && !is_under_callgrind && !benchseg_setting_value(environment->events, counter)) {
        benchseg_fail("--metric %s needs --events %s", metric, counter);
    }
}

static const benchseg_comparison *compare(const benchseg_options *options,
                                          benchseg_result *const *results)
{
    benchseg_comparison_terms terms = {options->judged, options->thresholds, true,
                                       options->plan.shares_processes};

    return benchseg_compare(results[0], results[1], terms);
}

static bool is_over_budget(const benchseg_scenario *scenario, const benchseg_result *result)
{
    BENCHSEG_EACH (const benchseg_cost_budget, budget, scenario->budgets) {
        if (benchseg_metric_named(budget->metric).figure == BENCHSEG_INSTRUCTIONS &&
            benchseg_steady(result, BENCHSEG_INSTRUCTIONS).median > budget->limit) {
            return true;
        }
    }
    return false;
}

/* Instructions decide the comparison. A smaller change passes the gate, and its counts name the
 * edit. */
static bool has_notable_rise(const benchseg_scenario *scenario,
                             const benchseg_comparison *comparison)
{
    const benchseg_metric_change *change = benchseg_comparison_outcome(comparison);
    const benchseg_options *options = &scenario->options;
    double given = benchseg_threshold_of(options->thresholds, change->name);
    double usual = options->strict || options->judged.count > 0 ? 0 : BENCHSEG_MORE_PERCENT;
    benchseg_pair sides = benchseg_deciding_estimate(change)->sides;

    return sides.b > sides.a && 100 * (sides.b / sides.a - 1) >= (isnan(given) ? usual : given);
}

/* `comparison` is NULL for a lone side. */
static bool needs_instruction_trees(const benchseg_scenario *scenario, const benchseg_result *last,
                                    const benchseg_comparison *comparison, bool is_first_look)
{
    const benchseg_options *options = &scenario->options;

    if (!benchseg_method_of(last->environment.method)->is_under_counter) {
        return benchseg_result_is_under_callgrind(last) && options->target.php.frames &&
               !last->environment.frames;
    }
    if (options->plan.is_for_growth ||
        (!options->plan.skips_functions &&
         (!comparison || benchseg_asks_for_another_view(options->view)))) {
        return true;
    }
    return is_over_budget(scenario, last) ||
           (comparison && benchseg_differs_in_instructions(comparison) &&
            (!is_first_look || has_notable_rise(scenario, comparison)));
}

static void add_functions(const benchseg_scenario *scenario, benchseg_executor *executor,
                          benchseg_result *const *results, const char *letters)
{
    const benchseg_options *options = &scenario->options;
    const char *folder = options->profile_folder;
    size_t count = executor->sides;
    const benchseg_comparison *comparison = count > 1 ? compare(options, results) : NULL;
    bool has_rare_costs = comparison ? comparison->functions_of == BENCHSEG_OF_MEAN
                                     : benchseg_result_has_telling_mean(results[0]);
    benchseg_loaded_profile *firsts[BENCHSEG_MAX_SIDES] = {0};

    for (size_t i = 0; i < count; i++) {
        benchseg_list_functions(results[i]);
    }
    if (options->profiles) {
        benchseg_trace_in_turns(executor, options->plan, results, has_rare_costs);
    } else if (needs_instruction_trees(scenario, results[count - 1], comparison,
                                       executor->is_first_look)) {
        benchseg_trace_instructions(executor, options->plan, results, has_rare_costs,
                                    folder ? firsts : NULL);
    }
    for (size_t i = 0; folder && i < count; i++) {
        benchseg_profiles_keep(results[i], firsts[i],
                               *letters ? benchseg_string("%s/%c", folder, letters[i]) : folder);
    }
}

static void allow_shortcuts(benchseg_executor *executor, const benchseg_scenario *scenario,
                            benchseg_sides sides, const benchseg_target *target, size_t cores)
{
    const benchseg_checkout_slot *slot = sides.checkouts[0].slot;
    bool counts_a_page = executor->only_reads && !scenario->options.plan.segments &&
                         benchseg_method_of(scenario->method)->has_counts;

    executor->is_first_look = true;
    executor->cores = cores;
    /* What the JIT compiles depends on all that a process has done. */
    executor->reuses_processes = counts_a_page && scenario->options.plan.shares_processes &&
                                 !target->environment.jit && !target->input.path &&
                                 !target->output_folder && !scenario->options.profile_folder;
    executor->has_own_data = counts_a_page && sides.count == 2 && cores > 1 &&
                             scenario->options.plan.jobs != 1 && slot &&
                             slot->recipe->shared.count == 0;
}

/* `cores` is 0 unless this is a first look. */
static benchseg_list measure(const benchseg_scenario *scenario, benchseg_sides sides, size_t cores,
                             benchseg_result **results)
{
    const benchseg_options *options = &scenario->options;
    const char *folder = options->profile_folder;
    size_t count = sides.count;
    benchseg_target targets[BENCHSEG_MAX_SIDES];

    benchseg_check_scenario(scenario);
    if (folder) {
        benchseg_make_folder(folder);
    }
    /* A command may change what PHP does not look at again, such as the target of a link. */
    if (options->target.setup || options->target.prepare) {
        benchseg_end_left_processes();
    }
    benchseg_list notes = benchseg_scenario_targets(scenario, sides, targets);

    for (size_t i = 0; i < count; i++) {
        BENCHSEG_EACH (const char *, metric, options->judged) {
            check_metric(*metric, &targets[i].environment);
        }
    }
    benchseg_executor *executor = benchseg_php_executor_new(targets, count);

    if (cores > 0) {
        allow_shortcuts(executor, scenario, sides, targets, cores);
    }
    (options->plan.segments ? benchseg_measure_jobs : benchseg_measure)(executor, options->plan,
                                                                        results);
    if (!options->plan.segments) {
        add_functions(scenario, executor, results, benchseg_letters_of(sides));
    }
    for (size_t i = 0; i < count; i++) {
        results[i]->sources->script = targets[i].real_script;
        benchseg_result_adopt_profiles(results[i]);
        benchseg_look_up_result(results[i]);
    }
    benchseg_add_findings(scenario, executor, results);
    return notes;
}

benchseg_list benchseg_measure_scenario(const benchseg_scenario *scenario, benchseg_sides sides,
                                        benchseg_result **results)
{
    benchseg_list notes = measure(scenario, sides, 0, results);

    benchseg_workspace_close();
    return notes;
}

benchseg_list benchseg_take_first_look(const benchseg_scenario *scenario, benchseg_sides sides,
                                       size_t cores, benchseg_result **results)
{
    return measure(scenario, sides, cores, results);
}
