#include "cli/scheduler/scheduler.h"

#include <string.h>
#include <unistd.h>

#include "cli/checkout/file_tree.h"
#include "cli/scheduler/measure_scenario.h"
#include "cli/sources/source_lookup.h"
#include "cli/storage/result_file.h"
#include "cli/support/fail.h"
#include "cli/support/forks.h"
#include "cli/support/workspace.h"
#include "platform/machine.h"

#define BRIEF_SECONDS 1

enum {
    MOST_IN_A_FORK = 16 /* scenarios, whose memory and files it holds to its end */
};

typedef struct {
    benchseg_measurement *measurement;
    size_t cores;
    const char *began_path; /* a file that is there once its turn has come */
    const char *base_path, *result_path, *notes_path; /* for what the fork hands over */
} task;

typedef BENCHSEG_VECTOR(task *) batch;

/* What only the scenario's own method could act on is left out for another. */
static benchseg_scenario scenario_for(const benchseg_measurement *measurement)
{
    const benchseg_method_info *method = benchseg_method_of(measurement->method);
    benchseg_scenario scenario = *measurement->scenario;
    benchseg_options *options = &scenario.options;
    benchseg_plan_options *plan = &options->plan;
    bool wants_functions = measurement->wants_functions && !plan->segments;

    if (scenario.method != method->id) {
        scenario.method = method->id;
        options->target.php.frames = plan->no_timing = false;
        options->judged = options->target.valgrind_options = options->target.php.events =
            (benchseg_list){0};
        options->profile_folder = NULL;
    }
    options->target.php.frames |= wants_functions && method->is_under_callgrind;
    /* The others are for a budget, a database's probe or a walk through commits. */
    plan->skips_findings |= measurement->scenario->method != method->id ||
                            measurement->leaves_file || measurement->plan.runs;
    plan->skips_functions = !wants_functions;
    plan->shares_processes = measurement->shares_processes;
    plan->is_for_growth = measurement->is_for_growth;
    options->profiles |= wants_functions && method->is_timed && measurement->sides.count == 2;
    plan->seconds = measurement->is_brief && plan->seconds == 0 ? BRIEF_SECONDS : plan->seconds;
    if (measurement->plan.runs) {
        plan->processes = measurement->plan.processes;
        plan->warmup = (int64_t)measurement->plan.warmup;
        plan->runs = measurement->plan.runs;
    }
    /* A faster commit would serve more requests than another, and so have more data. */
    plan->has_fixed_timing = measurement->leaves_file;
    return scenario;
}

static void hand_over(const char *path, const benchseg_result *result)
{
    benchseg_text text = {0};

    benchseg_result_write(&text, result);
    benchseg_write_file(path, &text);
}

/* On a second try, a page that the base lacks is measured without it. */
static void measure(const task *self)
{
    const benchseg_measurement *measurement = self->measurement;
    benchseg_scenario scenario = scenario_for(measurement);
    benchseg_sides sides = measurement->sides;
    benchseg_result *results[2];

    benchseg_write_bytes(self->began_path, (benchseg_bytes){"", 0});
    if (measurement->error && sides.count == 2 && scenario.benchmarks.count == 0 &&
        benchseg_lacks_page(&scenario, sides.checkouts[0])) {
        sides = (benchseg_sides){{sides.checkouts[1]}, .count = 1};
        scenario.options.profiles = false;
    } else if (measurement->error && !measurement->ran_beside_others) {
        benchseg_fail("%s", measurement->error);
    }
    benchseg_list notes = measurement->is_first_look
                              ? benchseg_take_first_look(&scenario, sides, self->cores, results)
                              : benchseg_measure_scenario(&scenario, sides, results);
    const char *lines = benchseg_with_shown_paths(benchseg_list_join(notes, "\n"));

    if (sides.count == 2) {
        hand_over(self->base_path, results[0]);
    }
    hand_over(self->result_path, results[sides.count - 1]);
    benchseg_write_bytes(self->notes_path, (benchseg_bytes){lines, strlen(lines)});
}

benchseg_result *benchseg_take_result(const char *path)
{
    benchseg_result *result = benchseg_result_take(path);

    benchseg_look_up_result(result);
    return result;
}

static benchseg_result *take(const char *path)
{
    benchseg_result *result = access(path, F_OK) == 0 ? benchseg_take_result(path) : NULL;

    unlink(path);
    return result;
}

static void collect(const task *self, const char *failure)
{
    benchseg_measurement *measurement = self->measurement;
    const char *first_failure = measurement->error;

    measurement->error = failure;
    if (failure) {
        return;
    }
    benchseg_text notes = benchseg_read_file(self->notes_path);
    char *rest = benchseg_keep_text(&notes);

    measurement->base = take(self->base_path);
    measurement->result = measurement->leaves_file ? NULL : take(self->result_path);
    measurement->result_path = self->result_path;
    while (rest && *rest) {
        benchseg_list_add(&measurement->notes, strsep(&rest, "\n"));
    }
    if (first_failure && (measurement->base || measurement->sides.count == 1)) {
        benchseg_list_add(&measurement->notes,
                          benchseg_string("It failed among other scenarios (%s), but not alone. If "
                                          "they share any data, give it \"parallel\": false.",
                                          benchseg_gist_of(first_failure)));
    }
}

static bool runs_beside_others(const benchseg_measurement *measurement)
{
    const benchseg_scenario *scenario = measurement->scenario;

    return benchseg_method_of(measurement->method)->has_counts &&
           scenario->parallelism != BENCHSEG_ALONE &&
           (benchseg_scenario_only_reads(scenario) ||
            (scenario->parallelism == BENCHSEG_PARALLEL && scenario->options.sizes.count == 0));
}

static bool may_write(const benchseg_measurement *measurement)
{
    return !runs_beside_others(measurement) && !benchseg_scenario_only_reads(measurement->scenario);
}

static bool reads_alone(const benchseg_measurement *measurement)
{
    return !runs_beside_others(measurement) && benchseg_scenario_only_reads(measurement->scenario);
}

static bool deserves_another_try(const benchseg_measurement *measurement)
{
    return measurement->error && (measurement->ran_beside_others || measurement->sides.count == 2);
}

static void get_sides_ready(const benchseg_open_project *project,
                            const benchseg_measurement *measurement)
{
    for (size_t side = 0; side < measurement->sides.count && project->checkouts; side++) {
        benchseg_checkout checkout = measurement->sides.checkouts[side];

        benchseg_checkouts_refresh(project->checkouts, checkout);
        if (checkout.name) {
            benchseg_lend_benchmarks(measurement->scenario, project->file.folder, checkout);
        }
        if (may_write(measurement)) {
            benchseg_checkouts_mark_dirty(project->checkouts, checkout);
        }
    }
}

static size_t cores_for(const benchseg_open_project *project)
{
    return project->jobs ? project->jobs : benchseg_machine_cores();
}

static void measure_batch(void *context)
{
    const batch *self = context;

    BENCHSEG_EACH (task *const, one, *self) {
        measure(*one);
    }
}

/* A fork ends at its first failure. The tasks after that one are added to `untouched`. */
static void collect_batch(batch tasks, const char *failure, batch *untouched)
{
    bool has_failed = false;

    BENCHSEG_EACH (task *const, one, tasks) {
        bool is_done = !failure || (one + 1 < tasks.items + tasks.count &&
                                    access(one[1]->began_path, F_OK) == 0);

        if (has_failed) {
            BENCHSEG_APPEND(*untouched, *one);
        } else {
            collect(*one, is_done ? NULL : failure);
            has_failed = !is_done;
        }
    }
}

/* Returns the tasks that are left. Those of one fork can share its processes. */
static batch run_in_forks(batch tasks, size_t at_once, size_t most_in_a_fork)
{
    size_t rounds = 1 + (tasks.count - 1) / (at_once * most_in_a_fork);
    size_t count = rounds * at_once < tasks.count ? rounds * at_once : tasks.count;
    batch *batches = benchseg_allocate(count, sizeof *batches);
    benchseg_fork *forks = benchseg_allocate(count, sizeof *forks);
    batch untouched = {0};

    for (size_t i = 0; i < tasks.count; i++) {
        size_t place = i * count / tasks.count;

        BENCHSEG_APPEND(batches[place], tasks.items[i]);
        forks[place] = (benchseg_fork){.work = measure_batch, .context = &batches[place]};
    }
    benchseg_forks_run(forks, count, at_once, "Measuring scenarios");
    for (size_t i = 0; i < count; i++) {
        collect_batch(batches[i], forks[i].failure, &untouched);
    }
    return untouched;
}

/* Even a page that only reads may write its session. SQLite then refuses the second of two
 * transactions at once, without waiting. */
static bool may_meet_in_sqlite(batch tasks)
{
    const benchseg_sides *sides = &tasks.items[0]->measurement->sides;
    const benchseg_checkout_slot *slot = sides->checkouts[sides->count - 1].slot;
    bool are_all_parallel = true;

    BENCHSEG_EACH (task *const, one, tasks) {
        are_all_parallel &= (*one)->measurement->scenario->parallelism == BENCHSEG_PARALLEL;
    }
    return slot && !are_all_parallel && benchseg_has_database(benchseg_files_in(slot->root));
}

/* In a first look, each side of a scenario keeps a core busy. */
static size_t forks_for_first_look(batch tasks, size_t cores)
{
    size_t forks = cores / tasks.items[0]->measurement->sides.count;

    return forks > 1 && tasks.count > 1 && !may_meet_in_sqlite(tasks) ? forks : 1;
}

static void run(const benchseg_open_project *project, benchseg_measurement **all, size_t count,
                bool (*is_chosen)(const benchseg_measurement *), bool is_together)
{
    batch tasks = {0};

    for (size_t i = 0; i < count; i++) {
        if (!all[i]->scenario->error && !all[i]->scenario->command && is_chosen(all[i])) {
            task *one = benchseg_allocate(1, sizeof *one);

            get_sides_ready(project, all[i]);
            *one = (task){all[i],
                          cores_for(project),
                          benchseg_workspace_path("began"),
                          benchseg_workspace_path("base.json"),
                          benchseg_workspace_path("result.json"),
                          benchseg_workspace_path("notes")};
            BENCHSEG_APPEND(tasks, one);
        }
    }
    if (tasks.count == 0) {
        return;
    }
    if (project->checkouts) {
        benchseg_checkouts_settle(project->checkouts);
    }
    bool shares = is_together && tasks.items[0]->measurement->is_first_look;
    size_t at_once = shares        ? forks_for_first_look(tasks, cores_for(project))
                     : is_together ? cores_for(project)
                                   : 1;

    BENCHSEG_EACH (task *const, one, tasks) {
        (*one)->measurement->shares_processes = shares && tasks.count > 1;
    }
    for (batch left = tasks; left.count > 0;) {
        left = run_in_forks(left, at_once, shares ? MOST_IN_A_FORK : 1);
    }
    BENCHSEG_EACH (task *const, one, tasks) {
        (*one)->measurement->ran_beside_others = tasks.count > 1 && (shares || at_once > 1);
    }
}

static void schedule_on_same_data(const benchseg_open_project *project, benchseg_measurement **all,
                                  size_t count)
{
    run(project, all, count, runs_beside_others, true);
    run(project, all, count, reads_alone, false);
    run(project, all, count, deserves_another_try, false);
    for (size_t i = 0; i < count; i++) {
        benchseg_measurement *one = all[i];

        if (may_write(one)) {
            run(project, &one, 1, may_write, false);
            run(project, &one, 1, deserves_another_try, false);
        }
        one->error = one->error ? benchseg_string("%s%s", one->error,
                                                  benchseg_checkout_hint(project, one->error))
                                : one->scenario->error;
    }
}

static double size_of(const benchseg_open_project *project, const benchseg_measurement *measurement)
{
    double largest = benchseg_largest_size(&measurement->scenario->options.sizes);

    return measurement->size > 0 ? measurement->size
           : largest > 0         ? largest
                                 : project->file.usual_size;
}

benchseg_sides benchseg_get_ready(const benchseg_open_project *project,
                                  benchseg_measurement measurement)
{
    measurement.sides = benchseg_sides_at(measurement.sides, size_of(project, &measurement));
    get_sides_ready(project, &measurement);
    benchseg_checkouts_settle(project->checkouts);
    return measurement.sides;
}

/* Without a seed, the checkouts are the same for all sizes. */
static double data_of(const benchseg_open_project *project, const benchseg_measurement *measurement)
{
    return project->file.seed.count > 0 ? size_of(project, measurement) : 0;
}

/* The largest size comes first, as new checkouts mostly have that. */
void benchseg_schedule(benchseg_open_project *project, benchseg_measurement *all, size_t count)
{
    benchseg_measurement **group = benchseg_allocate(count + 1, sizeof(void *));

    for (double last = INFINITY; count > 0;) {
        double next = 0;
        size_t chosen = 0;

        for (size_t i = 0; i < count; i++) {
            next = data_of(project, &all[i]) < last ? fmax(next, data_of(project, &all[i])) : next;
        }
        for (size_t i = 0; i < count && next < last; i++) {
            if (data_of(project, &all[i]) == next) {
                all[i].sides = benchseg_sides_at(all[i].sides, size_of(project, &all[i]));
                group[chosen++] = &all[i];
            }
        }
        if (chosen == 0) {
            break;
        }
        schedule_on_same_data(project, group, chosen);
        last = next;
    }
}
