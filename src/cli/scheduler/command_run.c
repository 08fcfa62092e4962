#include "cli/scheduler/command_run.h"

#include <sys/wait.h>

#include "cli/checkout/file_tree.h"
#include "cli/judging/recorded/causes.h"
#include "cli/judging/recorded/second_look.h"
#include "cli/measure/recording/recorded_command.h"
#include "cli/support/fail.h"
#include "cli/support/progress.h"
#include "cli/support/workspace.h"
#include "cli/target/shell_command.h"
#include "core/util/code_roles.h"

enum {
    MOST_FURTHER_LOOKS = 3,
    MANY_TESTS = 10,
    CANNOT_EXECUTE = 126, /* this and the next are a shell's */
    NOT_FOUND = 127,
    FATAL_ERROR = 255,
};

typedef struct {
    benchseg_open_project *project;
    const benchseg_scenario *scenario;
    benchseg_sides sides;
    const char *base_hash;
    benchseg_recording_order order; /* all but what depends on the side */
    bool runs_whole_suite;          /* again, and not only what is in doubt */
    benchseg_outcome outcome;
} command_run;

static benchseg_launch place_of(const command_run *self, size_t side)
{
    return benchseg_checkout_place(self->sides.checkouts[side],
                                   benchseg_assignments(self->scenario->environment));
}

static void get_ready(command_run *self)
{
    const benchseg_scenario *scenario = self->scenario;
    const char *command = scenario->command + strspn(scenario->command, " ");

    self->order = (benchseg_recording_order){
        scenario->command,
        .php = benchseg_php_to_record(&scenario->options,
                                      benchseg_intern(command, strcspn(command, " "))),
        .reading.ignored = scenario->options.ignored,
        .timeout_seconds = scenario->options.plan.timeout_seconds};
    self->sides = benchseg_get_ready(
        self->project, (benchseg_measurement){scenario, scenario->method, .sides = self->sides});
    for (size_t side = 0; side < self->sides.count; side++) {
        benchseg_run_setup(scenario->options.target.setup, place_of(self, side));
    }
}

static benchseg_recording_order order_for(const command_run *self, size_t side)
{
    benchseg_checkout checkout = self->sides.checkouts[side];
    benchseg_recording_order order = self->order;

    order.launch = place_of(self, side);
    BENCHSEG_LIST_ADD(&order.launch.command, "/bin/sh", "-c", self->scenario->command);
    order.php.settings = benchseg_list_copy(order.php.settings);
    BENCHSEG_EACH (const char *, setting, order.php.settings) {
        if (benchseg_starts_with(*setting, "benchseg.own=")) {
            *setting = benchseg_checkout_text(checkout, benchseg_literal(*setting));
        }
    }
    order.chosen = benchseg_list_copy(order.chosen);
    BENCHSEG_EACH (const char *, name, order.chosen) {
        *name = benchseg_checkout_text(checkout, benchseg_literal(*name));
    }
    return order;
}

/* The sides may want the same port or database, so they take turns unless the user knows better. */
static void record_sides(const command_run *self, benchseg_recorded_command *commands)
{
    size_t count = self->sides.count;
    size_t at_once = self->scenario->parallelism == BENCHSEG_PARALLEL ? count : 1;
    benchseg_recording_order orders[2];

    for (size_t side = 0; side < count; side++) {
        orders[side] = order_for(self, side);
    }
    for (size_t side = 0; side < count; side += at_once) {
        benchseg_progress_show(self->order.chosen.count > 0 ? "Running some again" : "Recording",
                               (double)side / (double)count);
        benchseg_record_commands(&orders[side], at_once, &commands[side]);
    }
    benchseg_progress_clear();
}

static bool has_only_scripts(const benchseg_recording *recording)
{
    bool has_only = true;

    BENCHSEG_EACH (const benchseg_recorded, item, recording->items) {
        has_only &= item->kind == BENCHSEG_A_SCRIPT;
    }
    return has_only;
}

/* A suite fails for many a harmless reason. But if it has broken off, or if most of it fails, too
 * little is left to compare. `base` may be NULL. */
static const char *why_not_comparable(const benchseg_recorded_command *command,
                                      const benchseg_recording *base)
{
    int status = command->process.status;
    size_t count = command->recording->items.count;
    size_t by_status[BENCHSEG_SKIPPED + 1] = {0};

    BENCHSEG_EACH (const benchseg_recorded, item, command->recording->items) {
        by_status[item->status]++;
    }
    size_t failed = by_status[BENCHSEG_FAILED];

    if (count == 0) {
        return "and no PHP of it was recorded";
    }
    if (command->recording->last_test) {
        return benchseg_string("as its suite broke off at %s", command->recording->last_test);
    }
    if (WIFSIGNALED(status) || WEXITSTATUS(status) == FATAL_ERROR ||
        WEXITSTATUS(status) == NOT_FOUND || WEXITSTATUS(status) == CANNOT_EXECUTE ||
        (status != 0 && base && base->items.count >= count + MANY_TESTS &&
         base->items.count > 2 * count)) {
        return "so it has not run to its end";
    }
    if (base && has_only_scripts(command->recording) && !has_only_scripts(base)) {
        return "and ran no test or request, although it does in the base";
    }
    return by_status[BENCHSEG_PASSED] == 0 ? "and none of its tests or requests worked"
           : failed >= MANY_TESTS && failed > by_status[BENCHSEG_PASSED]
               ? "and most of its tests or requests failed"
               : NULL;
}

static const char *trouble_of(const benchseg_recorded_command *command,
                              const benchseg_recording *base)
{
    const char *why = why_not_comparable(command, base);

    return why ? benchseg_string("the command %s, %s", benchseg_process_ending(&command->process),
                                 why)
               : NULL;
}

static bool compares_any(const benchseg_recorded_pairs *pairs)
{
    BENCHSEG_EACH (const benchseg_recorded_pair, pair, pairs->all) {
        if (pair->standing == BENCHSEG_COMPARED) {
            return true;
        }
    }
    return false;
}

/* This is a reason and no error, so that the change which mends the suite can be accepted. */
static benchseg_reason broken_base(void)
{
    return (benchseg_reason){BENCHSEG_DOUBT_RULE, "no test works in the base, so none was compared",
                             "That is to be expected only if this change adds or mends the suite.",
                             .calls = BENCHSEG_ABSENT, .place = {NULL, "", 0}};
}

static void note_new_failures(benchseg_outcome *outcome)
{
    benchseg_list names = {0};

    BENCHSEG_EACH (const benchseg_recorded_pair, pair, outcome->recorded->all) {
        if (pair->standing == BENCHSEG_FAILING && pair->sides[0] &&
            pair->sides[0]->status == BENCHSEG_PASSED) {
            benchseg_list_add(&names, pair->sides[0]->name);
        }
    }
    if (names.count > 0) {
        benchseg_list_add(&outcome->notes,
                          benchseg_string("These work in the base and now fail, so their costs "
                                          "were not compared: %s.",
                                          benchseg_list_examples(names)));
    }
}

static void take_first_look(command_run *self)
{
    benchseg_recorded_command commands[2];
    size_t last = self->sides.count - 1;

    record_sides(self, commands);
    const char *trouble = trouble_of(&commands[last], commands[0].recording);
    const char *trouble_of_base = last > 0 ? trouble_of(&commands[0], NULL) : NULL;

    if (trouble) {
        benchseg_fail("%s%s", trouble, benchseg_process_last_words(&commands[last].process));
    }
    if (trouble_of_base) {
        benchseg_list_add(&self->outcome.notes,
                          benchseg_string("In the base, %s.", trouble_of_base));
    }
    if (commands[last].process.status != 0) {
        benchseg_list_add(
            &self->outcome.notes,
            benchseg_string("The command %s.", benchseg_process_ending(&commands[last].process)));
    }
    self->outcome.recorded = benchseg_pair_recordings(
        self->scenario, last > 0 ? commands[0].recording : NULL, commands[last].recording);
    if (trouble_of_base && !compares_any(self->outcome.recorded)) {
        BENCHSEG_APPEND(self->outcome.reasons, broken_base());
    }
    note_new_failures(&self->outcome);
}

/* These are the files of tests and fixtures that the base has otherwise, from the top. */
static benchseg_list changed_tests(const command_run *self)
{
    benchseg_repository repository = self->project->repository;
    benchseg_file_changes changes = benchseg_git_changes(repository.top, self->base_hash);
    benchseg_list paths = {0};

    BENCHSEG_EACH (const benchseg_file_change, change, changes) {
        const char *path = benchseg_string("/%s", change->paths[0]);
        benchseg_code_role role = benchseg_starts_with(path, repository.prefix)
                                      ? benchseg_role_of_path(path + strlen(repository.prefix))
                                      : BENCHSEG_LIBRARY_CODE;

        if ((role == BENCHSEG_TEST_CODE || role == BENCHSEG_FIXTURE_CODE) &&
            !benchseg_have_same_bytes(
                benchseg_string("%s%s", self->sides.checkouts[0].slot->root, path),
                benchseg_string("%s%s", self->sides.checkouts[1].slot->root, path))) {
            benchseg_list_add(&paths, change->paths[0]);
        }
    }
    return paths;
}

static void copy_into_b(const command_run *self, const char *from, benchseg_list paths)
{
    benchseg_copy_files((benchseg_file_set){from, .paths = paths},
                        self->sides.checkouts[1].slot->root);
}

static bool has_run_any(const benchseg_recording *recording, benchseg_list names)
{
    BENCHSEG_EACH (const char *, name, names) {
        if (benchseg_recorded_named(recording, *name)) {
            return true;
        }
    }
    return false;
}

static bool is_in_doubt(const benchseg_recorded_pair *pair, benchseg_doubt doubt)
{
    return (pair->failure || pair->would_fail) && doubt != BENCHSEG_SETTLED;
}

/* Traffic may come from tests, so those are skipped only if no route is in doubt. The whole suite
 * is that of the base, as a new test may leave more data behind. */
static void choose(command_run *self, const benchseg_doubt *doubts)
{
    const benchseg_recorded_pairs *pairs = self->outcome.recorded;
    bool has_doubts = false;

    self->order.chosen = (benchseg_list){0};
    self->order.flags = BENCHSEG_TRACES | BENCHSEG_SKIPS_OTHER_TESTS;
    self->order.reading.traced = benchseg_worth_tracing(pairs);
    for (size_t i = 0; i < pairs->all.count; i++) {
        has_doubts |= is_in_doubt(&pairs->all.items[i], doubts[i]);
        self->runs_whole_suite |= doubts[i] == BENCHSEG_NEEDS_WHOLE_SUITE;
    }
    for (size_t i = 0; has_doubts && i < pairs->all.count; i++) {
        const benchseg_recorded *item = pairs->all.items[i].sides[0];

        if (item && (is_in_doubt(&pairs->all.items[i], doubts[i]) ||
                     (self->runs_whole_suite && benchseg_is_a_test(item)))) {
            benchseg_list_add(&self->order.chosen, item->name);
            self->order.flags = benchseg_is_a_test(item) ? self->order.flags : BENCHSEG_TRACES;
        }
    }
}

/* Both sides now run the base's tests and fixtures, so that only the application differs. */
static void take_further_looks(command_run *self)
{
    benchseg_recorded_pairs *pairs = self->outcome.recorded;
    benchseg_doubt *doubts = benchseg_allocate(pairs->all.count, sizeof *doubts);

    choose(self, doubts);
    benchseg_list old_tests =
        self->order.chosen.count > 0 ? changed_tests(self) : (benchseg_list){0};

    if (old_tests.count > 0) {
        copy_into_b(self, self->sides.checkouts[0].slot->root, old_tests);
    }
    for (int look = 0; look < MOST_FURTHER_LOOKS && self->order.chosen.count > 0; look++) {
        benchseg_recorded_command commands[2];

        record_sides(self, commands);
        benchseg_second_look seen = {{commands[0].recording, commands[1].recording},
                                     old_tests.count > 0,
                                     self->runs_whole_suite};
        /* One old test that no longer compiles keeps all from running. */
        bool has_run = old_tests.count == 0 || has_run_any(seen.recordings[1], self->order.chosen);
        bool needs_own_tests = !has_run;

        for (size_t i = 0; has_run && i < pairs->all.count; i++) {
            if (is_in_doubt(&pairs->all.items[i], doubts[i])) {
                doubts[i] = benchseg_weigh_second_look(pairs, &pairs->all.items[i], seen);
                needs_own_tests |= doubts[i] == BENCHSEG_NEEDS_OWN_FIXTURES;
            }
        }
        if (needs_own_tests) {
            copy_into_b(self, self->project->repository.top, old_tests);
            old_tests.count = 0;
        }
        choose(self, doubts);
    }
}

static void run(void *context)
{
    command_run *self = context;

    benchseg_check_scenario(self->scenario);
    get_ready(self);
    take_first_look(self);
    take_further_looks(self);
}

benchseg_outcome benchseg_run_command_scenario(benchseg_open_project *project,
                                               const benchseg_scenario *scenario,
                                               benchseg_sides sides, const benchseg_suite *suite)
{
    command_run self = {project, scenario, sides, suite->base_hash,
                        .outcome = {scenario, .error = scenario->error}};

    benchseg_attempt_for(&self.outcome, run, &self);
    benchseg_progress_clear();
    if (self.outcome.error && !scenario->error) {
        const char *error = benchseg_workspace_explain(self.outcome.error);

        self.outcome.error = benchseg_string("%s%s", error, benchseg_checkout_hint(project, error));
        self.outcome.recorded = NULL;
    }
    return self.outcome;
}

static void run_briefly(void *context)
{
    command_run *self = context;

    get_ready(self);
    self->order.stops_at_first = true;
    record_sides(self, &(benchseg_recorded_command){0});
}

void benchseg_try_command(benchseg_open_project *project, const benchseg_scenario *scenario,
                          benchseg_checkout checkout)
{
    if (!scenario->error) {
        benchseg_attempt(run_briefly,
                         &(command_run){project, scenario, .sides = {{checkout}, .count = 1}});
    }
}
