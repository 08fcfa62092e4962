#include "cli/scheduler/open_project.h"

#include <string.h>
#include <unistd.h>

#include "cli/checkout/composer.h"
#include "cli/scenario/option_parser.h"
#include "cli/scenario/project_file.h"
#include "cli/support/fail.h"
#include "cli/support/notice.h"
#include "cli/support/secrets.h"
#include "cli/support/variables.h"
#include "cli/target/url.h"

static benchseg_project read_project(const char *path)
{
    benchseg_text text = benchseg_read_file(path);
    size_t length = text.length;

    return benchseg_project_parse((benchseg_bytes){benchseg_keep_text(&text), length}, path,
                                  benchseg_option_keys());
}

/* A path from the current folder, as one from the project's. What lies outside the repository stays
 * absolute. */
static const char *path_in_project(const benchseg_open_project *self, const char *path)
{
    const char *name = benchseg_base_name(path);
    const char *parent = benchseg_real_path(benchseg_string("%.*s.", (int)(name - path), path));
    const char *real = strspn(name, ".") == strlen(name) ? benchseg_real_path(path)
                                                         : benchseg_string("%s/%s", parent, name);
    const char *folder = self->file.folder;
    const char *upwards = "";

    while (!benchseg_starts_with(benchseg_string("%s/", real), benchseg_string("%s/", folder))) {
        if (!self->repository.top || strlen(folder) <= strlen(self->repository.top)) {
            return *real == '/' ? real : path;
        }
        folder = benchseg_intern(folder, (size_t)(strrchr(folder, '/') - folder));
        upwards = benchseg_string("%s../", upwards);
    }
    return benchseg_string("%s%s", upwards, real[strlen(folder)] ? real + strlen(folder) + 1 : ".");
}

/* An absolute path would lead each checkout to the working tree. */
static void make_relative(const benchseg_open_project *self, const char **path)
{
    *path = *path && **path == '/' ? path_in_project(self, *path) : *path;
}

static void make_paths_relative(const benchseg_open_project *self, benchseg_scenario *scenario)
{
    make_relative(self, &scenario->request.script);
    BENCHSEG_EACH (benchseg_described_request, request, scenario->before) {
        make_relative(self, &request->script);
    }
    BENCHSEG_EACH (const char *, file, scenario->benchmarks) {
        make_relative(self, file);
    }
}

static benchseg_scenarios scenarios_named(benchseg_scenarios all, benchseg_list names)
{
    benchseg_scenarios chosen = {0};
    benchseg_list known = {0};
    benchseg_list found = {0};

    BENCHSEG_EACH (const benchseg_scenario, scenario, all) {
        size_t before = found.count;

        benchseg_list_add(&known, scenario->name);
        BENCHSEG_EACH (const char *, name, names) {
            if (benchseg_scenario_fits(*name, scenario->name)) {
                benchseg_list_add(&found, *name);
            }
        }
        if (names.count == 0 || found.count > before) {
            BENCHSEG_APPEND(chosen, *scenario);
        }
    }
    BENCHSEG_EACH (const char *, name, names) {
        if (!benchseg_list_has(found, *name)) {
            benchseg_fail(BENCHSEG_PROJECT_FILE " has no scenario \"%s\"%s\nIt has: %s", *name,
                          benchseg_suggestion(*name, known), benchseg_list_join(known, ", "));
        }
    }
    return chosen;
}

typedef struct {
    benchseg_scenario *scenario;
    const char *folder;
    const benchseg_options *command_line;
} key_reading;

static void read_keys(void *context)
{
    const key_reading *self = context;

    self->scenario->options =
        benchseg_options_of_keys(self->scenario, self->folder, self->command_line);
}

benchseg_open_project *benchseg_open_project_of(const benchseg_options *options,
                                                benchseg_project file)
{
    benchseg_open_project *self = benchseg_allocate(1, sizeof *self);

    *self = (benchseg_open_project){file, options->plan.jobs,
                                    .repository = benchseg_repository_of(file.folder)};
    BENCHSEG_EACH (benchseg_scenario, scenario, self->file.scenarios) {
        make_paths_relative(self, scenario);
        scenario->error = benchseg_lasting(
            benchseg_attempt(read_keys, &(key_reading){scenario, file.folder, options}));
    }
    return self;
}

benchseg_open_project *benchseg_open_project_file(const benchseg_options *options,
                                                  benchseg_list names)
{
    const char *path = benchseg_find_project_file();

    if (!path) {
        benchseg_fail("there is no " BENCHSEG_PROJECT_FILE
                      " in this folder or above it; \"benchseg init\" writes one");
    }
    benchseg_project file = read_project(path);

    file.path = path;
    file.scenarios = scenarios_named(file.scenarios, names);
    if (options->target.arguments.count > 0) {
        benchseg_fail("a script's arguments belong in its scenario, as \"args\"");
    }
    return benchseg_open_project_of(options, file);
}

/* With --against, --setup builds a checkout, and so leaves the scenario's options. */
static benchseg_project project_for(benchseg_options *options)
{
    const char *path = options->against && !options->target.setup && options->copy.count == 0
                           ? benchseg_find_project_file()
                           : NULL;
    benchseg_project file =
        path ? read_project(path)
             : (benchseg_project){.folder = benchseg_real_path("."), .copy = options->copy};

    BENCHSEG_EACH (const char *, shared, options->shared) {
        benchseg_list_add(&file.shared,
                          strstr(*shared, "://") ? *shared : benchseg_absolute_path(*shared));
    }
    if (options->against && options->target.setup) {
        benchseg_list_add(&file.setup, options->target.setup);
        options->target.setup = NULL;
    }
    file.scenarios = (benchseg_scenarios){0};
    return file;
}

benchseg_open_project *benchseg_open_project_around(benchseg_scenario scenario)
{
    benchseg_open_project *self = benchseg_allocate(1, sizeof *self);
    const char **script = &scenario.request.script;
    const char **root = &scenario.options.target.request.document_root;

    self->file = project_for(&scenario.options);
    self->is_from_options = true;
    self->is_in_place = !scenario.options.against;
    self->repository =
        self->is_in_place ? self->repository : benchseg_repository_of(self->file.folder);
    if (*script && *path_in_project(self, *script) == '/' && self->repository.top) {
        benchseg_fail("%s is not in the repository at %s", *script, self->repository.top);
    }
    *script = *script ? path_in_project(self, *script) : NULL;
    *root = *root ? path_in_project(self, *root) : NULL;
    scenario.benchmarks = benchseg_list_copy(scenario.benchmarks);
    BENCHSEG_EACH (const char *, file, scenario.benchmarks) {
        if (access(*file, R_OK) != 0) {
            benchseg_fail("there is no file or folder %s", *file);
        }
        *file = path_in_project(self, *file);
    }
    scenario.environment = self->file.environment;
    if (scenario.options.sizes.count > 0) {
        self->file.usual_size = benchseg_largest_size(&scenario.options.sizes);
    }
    BENCHSEG_APPEND(self->file.scenarios, scenario);
    return self;
}

static benchseg_list shared_by(const benchseg_project *project)
{
    benchseg_list known =
        BENCHSEG_LIST_OF(benchseg_string(BENCHSEG_PROJECT_VARIABLE "=%s", project->folder));
    benchseg_list shared = {0};

    BENCHSEG_EACH (const char *, entry, project->shared) {
        const char *text = benchseg_expand(*entry, known);
        const char *path = strstr(text, "://") ? NULL : benchseg_path_from(project->folder, text);

        if (path && access(path, F_OK) != 0) {
            benchseg_notice("%s is to be shared, but is not there", *entry);
        }
        benchseg_list_add(&shared, path ? benchseg_real_path(path) : text);
    }
    return shared;
}

bool benchseg_has_a_command(const benchseg_open_project *project)
{
    bool has_one = false;

    BENCHSEG_EACH (const benchseg_scenario, scenario, project->file.scenarios) {
        has_one |= scenario->command != NULL;
    }
    return has_one;
}

void benchseg_use_usual_recipe(benchseg_open_project *project, const char *base)
{
    benchseg_project *file = &project->file;

    if (!benchseg_has_a_command(project) || file->setup.count + file->copy.count > 0) {
        return;
    }
    benchseg_file_changes changes = benchseg_git_changes(project->repository.top, base);
    const char *lock = benchseg_string("%s/composer.lock", project->repository.prefix) + 1;

    project->copies_ignored_files = true;
    BENCHSEG_EACH (const benchseg_file_change, change, changes) {
        const char *install = strcmp(change->paths[0], lock) == 0
                                  ? benchseg_install_command(file->folder, project->repository)
                                  : NULL;

        if (install) {
            benchseg_list_add(&file->setup, install);
        }
    }
}

void benchseg_open_checkouts(benchseg_open_project *project, bool has_commits)
{
    const benchseg_project *file = &project->file;

    benchseg_hide_secrets_in_file(benchseg_string("%s/.env", file->folder));
    project->copies_ignored_files |= !has_commits && file->setup.count + file->copy.count == 0;
    project->checkouts = benchseg_checkouts_open(
        (benchseg_recipe){file->folder, project->repository, file->setup, file->seed, file->copy,
                          project->copies_ignored_files, has_commits, shared_by(file),
                          benchseg_assignments(file->environment), file->usual_size});
}

const char *benchseg_checkout_hint(const benchseg_open_project *project, const char *failure)
{
    const benchseg_project *file = &project->file;
    const char *top = project->repository.top;

    if (!project->checkouts || strstr(failure, "was stopped before")) {
        return "";
    }
    if (*benchseg_refused_write_hint(failure)) {
        return benchseg_refused_write_hint(failure);
    }
    if (strstr(failure, benchseg_string("%s/../", top ? top : file->folder))) {
        return "\nA checkout has nothing beside it. Reach that path through a link in the project.";
    }
    if (project->copies_ignored_files || file->setup.count > 0 || !top) {
        return "";
    }
    if (file->copy.count > 0) {
        return benchseg_list_has(file->copy, "vendor") && strstr(failure, "\" not found")
                   ? "\nThe copy of vendor has the working tree's map of classes. Make each side's "
                     "own with \"setup\": \"composer dump-autoload\"."
                   : "";
    }
    benchseg_list ignored = benchseg_git_ignored_files(file->folder);

    return ignored.count == 0 ? ""
                              : benchseg_string("\nA checkout lacks the files that git ignores, "
                                                "such as %s. If it needs any, name them with %s.",
                                                ignored.items[0],
                                                file->path ? "\"copy\", or make them with \"setup\""
                                                           : "--copy, or make them with --setup");
}
