#include "cli/scheduler/database_checks.h"

#include <string.h>

#include "cli/checkout/migrations.h"
#include "cli/scheduler/command_run.h"
#include "cli/scheduler/scheduler.h"
#include "cli/support/fail.h"
#include "cli/support/workspace.h"

#define HOW_TO_PART                                                                                \
    "\nGive each side a database of its own: put ${" BENCHSEG_SIDE_VARIABLE "} into its name in "  \
    "\"env\", and fill it with \"seed\"."

typedef struct {
    benchseg_open_project *project;
    int slot;
    benchseg_checkout_request request;
    benchseg_checkout checkout;
    benchseg_list databases; /* that its scenarios try to connect to */
} probe;

static void make_requests(void *context)
{
    probe *self = context;
    benchseg_scenarios scenarios = self->project->file.scenarios;
    benchseg_measurement *all = benchseg_allocate(scenarios.count, sizeof *all);

    self->checkout = benchseg_check_out(self->project->checkouts, self->slot, self->request);
    for (size_t i = 0; i < scenarios.count; i++) {
        benchseg_scenario *scenario = benchseg_allocate(1, sizeof *scenario);

        *scenario = scenarios.items[i];
        if (self->request.skips_seed) {
            scenario->options.target.setup = scenario->options.target.prepare = NULL;
        }
        all[i] = (benchseg_measurement){scenario,
                                        BENCHSEG_BY_COUNTS,
                                        {{self->checkout}, .count = 1},
                                        .is_first_look = true,
                                        .plan = {.processes = 1, .runs = 1}};
    }
    benchseg_schedule(self->project, all, scenarios.count);
    for (size_t i = 0; i < scenarios.count; i++) {
        if (all[i].scenario->command) {
            benchseg_try_command(self->project, all[i].scenario, self->checkout);
        }
    }
    self->databases = benchseg_databases_used(self->checkout);
}

/* The requests need not work. That a commit does not build is for the caller to find again. */
static probe probe_of(benchseg_open_project *project, int slot, benchseg_checkout_request request)
{
    probe self = {project, slot, .request = request};

    self.request.is_kept = true;
    if (benchseg_attempt(make_requests, &self)) {
        benchseg_workspace_need_room();
    }
    return self;
}

static benchseg_list environment_of(const benchseg_open_project *project)
{
    benchseg_list all = {0};

    BENCHSEG_EACH (const benchseg_scenario, scenario, project->file.scenarios) {
        benchseg_list_extend(&all, benchseg_assignments(scenario->environment));
    }
    return all;
}

static benchseg_list commands_of_scenarios(const benchseg_open_project *project)
{
    benchseg_list commands = {0};

    BENCHSEG_EACH (const benchseg_scenario, scenario, project->file.scenarios) {
        const benchseg_target_options *target = &scenario->options.target;

        BENCHSEG_LIST_ADD(&commands, target->setup ? target->setup : "",
                          target->prepare ? target->prepare : "");
    }
    return commands;
}

/* Where no request connects, a wrong name still shows in that nothing reads the variable. */
static void check_variables(const benchseg_open_project *project, benchseg_checkout checkout)
{
    benchseg_list environment = environment_of(project);
    benchseg_launch search = {.folder = checkout.slot->root};
    const char *name = NULL;

    BENCHSEG_LIST_ADD(&search.command, "grep", "-rlsF");
    BENCHSEG_EACH (const char *, variable, environment) {
        if (benchseg_names_the_side(BENCHSEG_LIST_OF(*variable))) {
            name = benchseg_string("%.*s", (int)strcspn(*variable, "="), *variable);
            if (benchseg_starts_with(name, "PG") /* which libpq reads */ ||
                strstr(benchseg_list_join(project->file.seed, "\n"), name)) {
                return;
            }
            BENCHSEG_LIST_ADD(&search.command, "-e", name);
        }
    }
    benchseg_list_add(&search.command, ".");
    const char *files = name ? benchseg_output_if_any(search).start : NULL;
    bool is_read = false;

    for (char *rest = benchseg_string("%s", files ? files : ""); *rest && !is_read;) {
        is_read = strcmp(benchseg_base_name(strsep(&rest, "\n")), BENCHSEG_PROJECT_FILE) != 0;
    }
    if (name && !is_read) {
        benchseg_fail("no file of the project reads %s, so a database with your own data might be "
                      "filled; nothing was seeded\nCheck the variable's name in \"env\".",
                      name);
    }
}

/* A seed usually starts by emptying the database. A scenario's own commands may too, if the user
 * takes it for the side's. */
static void check_before_seeding(benchseg_open_project *project, int slot,
                                 benchseg_checkout_request request)
{
    benchseg_list environment = environment_of(project);
    bool names_the_side = benchseg_names_the_side(environment);

    if (project->file.seed.count == 0 &&
        !(names_the_side && *benchseg_list_join(commands_of_scenarios(project), ""))) {
        return;
    }
    request.skips_seed = true;
    probe found = probe_of(project, slot, request);
    const char *foreign = NULL;

    BENCHSEG_EACH (const char *, database, found.databases) {
        if (benchseg_matches_any(*database, benchseg_own_databases(found.checkout, environment))) {
            return;
        }
        if (!benchseg_matches_any(*database, found.checkout.slot->recipe->shared)) {
            foreign = *database;
        }
    }
    if (foreign) {
        benchseg_fail("the application connects to %s, which may have your own data; so nothing "
                      "was seeded%s\nIf this database may be changed, add its name to \"shared\".",
                      foreign,
                      names_the_side
                          ? "\nCheck the name of the variable that has ${" BENCHSEG_SIDE_VARIABLE
                            "}, and copy no cached configuration."
                          : HOW_TO_PART);
    }
    if (found.checkout.slot && project->file.seed.count > 0) {
        check_variables(project, found.checkout);
    }
}

static const char *migration_between(const benchseg_open_project *project, const char *old,
                                     const char *new)
{
    benchseg_list commands = benchseg_list_copy(project->file.setup);

    benchseg_list_extend(&commands, project->file.seed);
    benchseg_list_extend(&commands, commands_of_scenarios(project));
    return benchseg_changed_migration(project->repository, old, new,
                                      benchseg_list_join(commands, "\n"));
}

/* Returns a database that the sides have in common, or NULL. The old commit stands in for the other
 * side, whose commands must not run yet. Sides that are told apart may share one on purpose. */
static const char *common_database(const probe *first)
{
    benchseg_list others = first->databases.count > 0
                               ? probe_of(first->project, 1, first->request).databases
                               : (benchseg_list){0};
    bool are_apart = benchseg_names_the_side(environment_of(first->project));

    BENCHSEG_EACH (const char *, database, first->databases) {
        are_apart |= !benchseg_list_has(others, *database);
    }
    BENCHSEG_EACH (const char *, database, first->databases) {
        if (benchseg_list_has(others, *database) &&
            !(are_apart && benchseg_matches_any(*database, first->checkout.slot->recipe->shared))) {
            return *database;
        }
    }
    return NULL;
}

static void refuse_common_database(const probe *first, const char *migration)
{
    const char *database = common_database(first);

    if (database) {
        benchseg_fail(
            "both sides would use the database %s, and the change to %s may migrate it, so "
            "they cannot be compared" HOW_TO_PART,
            database, migration);
    }
}

/* A suite makes the tables of its own database, and the sides take turns. The tests may not show
 * which database the project's other commands use, though. */
static bool has_only_suites(const benchseg_open_project *project)
{
    const benchseg_project *file = &project->file;
    bool has_only = file->seed.count == 0 && !benchseg_may_migrate(file->folder, file->setup);

    BENCHSEG_EACH (const benchseg_scenario, scenario, file->scenarios) {
        has_only &= scenario->command && !scenario->options.target.setup &&
                    scenario->parallelism != BENCHSEG_PARALLEL;
    }
    return has_only;
}

void benchseg_check_databases_against(benchseg_open_project *project,
                                      benchseg_checkout_request base)
{
    const char *migration = migration_between(project, base.commit, NULL);

    check_before_seeding(project, 0, base);
    if (migration && !has_only_suites(project)) {
        probe first = probe_of(project, 0, base);
        refuse_common_database(&first, migration);
    }
    check_before_seeding(project, 1, (benchseg_checkout_request){0});
}

/* A build that migrates would apply what is new on this branch to the user's database. */
static void check_before_building(benchseg_open_project *project)
{
    bool may_migrate =
        project->repository.top && benchseg_may_migrate(project->file.folder, project->file.setup);
    const char *start = may_migrate ? benchseg_start_of_branch(project->repository) : NULL;
    const char *migration = start ? migration_between(project, start, NULL) : NULL;

    if (!migration) {
        return;
    }
    benchseg_checkout_request before = {start, .name = benchseg_short_hash(start)};

    check_before_seeding(project, 0, before);
    probe first = probe_of(project, 0, before);
    const char *database = common_database(&first);

    if (database && !benchseg_matches_any(database, first.checkout.slot->recipe->shared)) {
        benchseg_fail(
            "the change to %s may migrate the database %s, which may have your own data; so "
            "\"setup\" was not run" HOW_TO_PART,
            migration, database);
    }
}

void benchseg_check_databases_of_working_tree(benchseg_open_project *project)
{
    check_before_building(project);
    check_before_seeding(project, 1, (benchseg_checkout_request){0});
}

void benchseg_check_databases_of_range(benchseg_open_project *project, const char *old,
                                       const char *new)
{
    benchseg_checkout_request oldest = {old, .name = benchseg_short_hash(old)};
    bool is_filled_by_scenarios = true;
    bool takes_turns = false;

    BENCHSEG_EACH (const benchseg_scenario, scenario, project->file.scenarios) {
        is_filled_by_scenarios &= scenario->options.target.setup != NULL;
        takes_turns |= benchseg_method_of(scenario->method)->is_timed;
    }
    bool is_filled = project->file.seed.count > 0 || is_filled_by_scenarios;
    const char *migration = is_filled && !takes_turns ? NULL : migration_between(project, old, new);

    check_before_seeding(project, 0, oldest);
    if (!migration) {
        return;
    }
    probe first = probe_of(project, 0, oldest);

    if (first.databases.count > 0 && !is_filled) {
        benchseg_fail("all commits would use the database %s as it is now, but the change to %s "
                      "may migrate it" HOW_TO_PART,
                      first.databases.items[0], migration);
    }
    refuse_common_database(&first, migration);
}
