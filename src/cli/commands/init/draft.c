#include "cli/commands/init/draft.h"

#include <math.h>
#include <string.h>

#include "cli/checkout/links.h"
#include "cli/measure/processes/php_process.h"
#include "cli/measure/processes/response.h"
#include "cli/scenario/option_parser.h"
#include "cli/scenario/project_file.h"
#include "cli/scheduler/open_project.h"
#include "cli/scheduler/scenario_targets.h"
#include "cli/storage/json/mapping.h"
#include "cli/support/fail.h"
#include "cli/support/json/indent.h"

#define SCRIPT_SECONDS 120

typedef struct {
    benchseg_draft draft;
    benchseg_open_project *project;
    benchseg_checkout checkout;
    benchseg_routes routes;
} trial;

static void write_literal(benchseg_mapping *object, const char *key, const char *text)
{
    text = benchseg_literal(text);
    BENCHSEG_MAP_OPTIONAL(object, key, &text);
}

static void write_scenarios(benchseg_mapping *document, const benchseg_draft *draft)
{
    const benchseg_entrance *entrance = draft->application.entrances.items;
    benchseg_page guess = {"home", {entrance->path, .script = entrance->script}};
    benchseg_pages pages =
        draft->survey.pages.count > 0 ? draft->survey.pages : (benchseg_pages){&guess, 1, 0};
    const char *origin = draft->survey.origin ? draft->survey.origin : "";
    const char *script = pages.items->visit.script;

    write_literal(document, "script", script);
    benchseg_mapping scenarios = benchseg_map_object(document, "scenarios");

    if (draft->application.is_command_line) {
        benchseg_text_add(benchseg_map_verbatim(&scenarios, "main"), "{\"cli\": true}");
        pages.count = 0;
    }
    BENCHSEG_EACH (const benchseg_page, page, pages) {
        benchseg_mapping scenario = benchseg_map_object(&scenarios, page->name);

        write_literal(&scenario, "url", benchseg_string("%s%s", origin, page->visit.target));
        write_literal(&scenario, "script",
                      strcmp(page->visit.script, script) == 0 ? NULL : page->visit.script);
        write_literal(&scenario, "document_root", page->visit.document_root);
        benchseg_map_end(&scenario);
    }
    benchseg_map_end(&scenarios);
}

const char *benchseg_draft_text(const benchseg_draft *draft)
{
    benchseg_recognition application = draft->application;
    benchseg_list setup = benchseg_list_copy(application.setup);
    benchseg_text json = {0}, indented = {0};
    benchseg_mapping document = benchseg_mapping_writer(&json);

    if (application.install) {
        benchseg_list_add(&setup, application.install);
    }
    BENCHSEG_MAP_OPTIONAL(&document, "setup", &setup);
    BENCHSEG_MAP_OPTIONAL(&document, "copy", &application.copy);
    BENCHSEG_MAP_OPTIONAL(&document, "env", &application.environment);
    write_scenarios(&document, draft);
    benchseg_map_end(&document);
    benchseg_json_indent(&indented, benchseg_keep_text(&json));
    return benchseg_keep_text(&indented);
}

/* It runs as a scenario does, so that the extension guards the user's databases. */
static const char *output_of_script(const trial *self, benchseg_list command)
{
    benchseg_scenario scenario = self->project->file.scenarios.items[0];
    benchseg_target target;
    benchseg_php_process php;

    scenario.request = (benchseg_described_request){.script = benchseg_literal(command.items[0])};
    scenario.arguments = (benchseg_list){command.items + 1, command.count - 1, 0};
    scenario.options.target.request = (benchseg_request_options){0};
    scenario.options.target.command_line = true;
    benchseg_scenario_targets(&scenario, (benchseg_sides){{self->checkout}, .count = 1}, &target);
    target = benchseg_target_without_valgrind(&target);
    benchseg_php_process_serve_once(&php, &target, SCRIPT_SECONDS);
    benchseg_response response = benchseg_response_open(php.process.output_path, true);
    const char *output = benchseg_string("%.*s", (int)response.body.length, response.body.start);

    benchseg_response_close(&response);
    benchseg_php_process_stop(&php);
    return output;
}

static void list_routes(void *context)
{
    trial *self = context;
    self->routes =
        benchseg_read_routes(output_of_script(self, self->draft.application.route_command));
}

static void survey_site(trial *self, benchseg_site *site, benchseg_visit home)
{
    const benchseg_recognition *application = &self->draft.application;
    const char *failure =
        application->route_command.count > 0 ? benchseg_attempt(list_routes, self) : NULL;

    if (failure) {
        benchseg_list_add(
            &self->draft.notes,
            benchseg_string("Only links were followed, since \"%s\" gave no routes: %s",
                            benchseg_list_join(application->route_command, " "),
                            benchseg_gist_of(failure)));
    }
    self->draft.survey = benchseg_working_pages(site, home, self->routes, application->pages);
}

static void try_entrances(trial *self)
{
    benchseg_target target;
    benchseg_browser browser =
        benchseg_scenario_browser(self->project->file.scenarios.items, self->checkout, &target);
    benchseg_list faults = {0};

    BENCHSEG_EACH (const benchseg_entrance, entrance, self->draft.application.entrances) {
        benchseg_site site = {browser, *entrance, .origin = self->draft.application.origin};
        benchseg_visit home = benchseg_site_enter(&site);

        if (!home.fault) {
            survey_site(self, &site, home);
            return;
        }
        benchseg_list_add(&faults, benchseg_string("%s, at %s, %s", entrance->script,
                                                   entrance->path, home.fault));
    }
    benchseg_fail("%s", benchseg_list_join(faults, "\n"));
}

/* This is not a part of the checkouts' recipe, so that a second try can do without it. */
static void install_packages(const trial *self, const char *command)
{
    benchseg_launch launch = benchseg_checkout_place(
        self->checkout, benchseg_assignments(self->draft.application.environment));

    BENCHSEG_LIST_ADD(&launch.command, "/bin/sh", "-c", command);
    benchseg_process process = benchseg_process_run(&launch, INFINITY);

    if (process.status != 0) {
        benchseg_fail("\"composer install\" %s%s", benchseg_process_ending(&process),
                      benchseg_process_last_words(&process));
    }
    benchseg_confine_links(self->checkout.slot);
}

static void try_in_checkout(void *context)
{
    trial *self = context;
    const benchseg_recognition *application = &self->draft.application;

    self->checkout =
        benchseg_check_out(self->project->checkouts, 1, (benchseg_checkout_request){0});
    if (application->install) {
        install_packages(self, application->install);
    }
    if (application->is_command_line) {
        output_of_script(self, BENCHSEG_LIST_OF(application->entrances.items->script));
    } else {
        try_entrances(self);
    }
}

benchseg_draft benchseg_try_application(const benchseg_options *options, const char *folder,
                                        benchseg_recognition application)
{
    trial self = {.draft.application = application};

    self.draft.application.install = NULL;
    const char *text = benchseg_draft_text(&self.draft);

    self.project = benchseg_open_project_of(
        options, benchseg_project_parse((benchseg_bytes){text, strlen(text)},
                                        benchseg_string("%s/" BENCHSEG_PROJECT_FILE, folder),
                                        benchseg_option_keys()));
    benchseg_open_checkouts(self.project, true); /* as "check --against" will */
    self.draft.application = application;
    const char *failure = benchseg_lasting(benchseg_attempt(try_in_checkout, &self));

    if (failure && application.install) {
        self.draft.application.install = NULL;
        const char *without = benchseg_attempt(try_in_checkout, &self);

        benchseg_list_add(
            &self.draft.notes,
            benchseg_string(
                "\"setup\" leaves out Composer, since a checkout works only without it: %s",
                benchseg_gist_of(failure)));
        failure = !without ? NULL
                  : strcmp(without, failure) == 0
                      ? failure
                      : benchseg_string("%s\nWithout Composer: %s", failure, without);
    }
    if (failure) {
        benchseg_fail("nothing works in a checkout, so no " BENCHSEG_PROJECT_FILE
                      " was written\n%s\n"
                      "Install the application and start its database, or name another script, as "
                      "in \"benchseg init admin/list.php\". "
                      "Or save this as " BENCHSEG_PROJECT_FILE
                      ", and edit it until \"benchseg check\" passes:\n%s",
                      failure, benchseg_draft_text(&(benchseg_draft){.application = application}));
    }
    return self.draft;
}
