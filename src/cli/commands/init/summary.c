#include "cli/commands/init/summary.h"

#include <string.h>

#include "cli/views/document/renderers.h"

enum {
    EXAMPLES = 3
};

static void add_line(benchseg_document *document, const char *reason, benchseg_list items)
{
    if (items.count > 0) {
        benchseg_add_text(document, BENCHSEG_NORMAL, "Left out, %s: %s", reason,
                          benchseg_list_examples(items));
    }
}

static void add_left_out(benchseg_document *document, const benchseg_survey *survey)
{
    add_line(document, "to keep a check quick", survey->spare);
    add_line(document, "as no link gives their parameters", survey->unlinked);
    for (size_t i = 0; i < survey->failed.count && i < EXAMPLES; i++) {
        benchseg_setting page = survey->failed.items[i];

        benchseg_add_text(
            document, BENCHSEG_NORMAL, "Left out: %s %s", page.name,
            benchseg_starts_with(page.value, "fails\n")
                ? benchseg_string("fails: %s", benchseg_gist_of(strchr(page.value, '\n') + 1))
                : benchseg_intern(page.value, strcspn(page.value, "\n")));
    }
    if (survey->failed.count > EXAMPLES) {
        benchseg_add_text(document, BENCHSEG_NORMAL, "Left out: %zu more that do not work",
                          survey->failed.count - EXAMPLES);
    }
    if (survey->untried > 0) {
        benchseg_add_text(document, BENCHSEG_NORMAL, "Left out: %zu more that init did not try",
                          survey->untried);
    }
    add_line(document, "for lack of a login", survey->behind_login);
}

static void add_login(benchseg_document *document, const benchseg_survey *survey)
{
    benchseg_list fields =
        survey->login ? survey->login_fields : BENCHSEG_LIST_OF("user", "password");

    if (survey->login || survey->behind_login.count > 0) {
        benchseg_add_text(document, BENCHSEG_NORMAL,
                          "To measure a page that needs a login, give its scenario:");
        benchseg_add_text(document, BENCHSEG_DETAIL,
                          "\"before\": [{\"url\": \"%s%s\", \"form\": {\"%s\": \"NAME\", \"%s\": "
                          "\"${PASSWORD}\"}}], \"expect_text\": \"TEXT THAT ONLY A USER SEES\"",
                          survey->origin, survey->login ? survey->login : "/login", fields.items[0],
                          fields.items[1]);
    }
}

static const char *base_in(benchseg_repository repository)
{
    benchseg_list names = BENCHSEG_LIST_OF("main", "master", "HEAD");

    BENCHSEG_EACH (const char *, name, names) {
        if (repository.top && benchseg_git_line(BENCHSEG_GIT(repository.top, "rev-parse",
                                                             "--verify", "--quiet", *name))) {
            return *name;
        }
    }
    return NULL;
}

benchseg_text benchseg_draft_summary(const benchseg_draft *draft, benchseg_repository repository)
{
    const benchseg_survey *survey = &draft->survey;
    const char *base = base_in(repository);
    benchseg_document document = {0};
    int width = 0;

    benchseg_add_text(&document, BENCHSEG_NORMAL,
                      "Wrote " BENCHSEG_PROJECT_FILE " for %s. %s in a checkout%s",
                      draft->application.kind,
                      survey->pages.count > 1    ? "These pages work"
                      : survey->pages.count == 1 ? "This page works"
                                                 : "It works",
                      survey->pages.count > 0 ? ":" : ".");
    BENCHSEG_EACH (const benchseg_page, page, survey->pages) {
        width = (int)strlen(page->name) > width ? (int)strlen(page->name) : width;
    }
    BENCHSEG_EACH (const benchseg_page, page, survey->pages) {
        benchseg_add_text(&document, BENCHSEG_DETAIL, "%-*s  %s%s", width, page->name,
                          survey->origin, page->visit.target);
    }
    benchseg_add_break(&document);
    BENCHSEG_EACH (const char *, note, draft->notes) {
        benchseg_add_text(&document, BENCHSEG_NORMAL, "%s", *note);
    }
    add_left_out(&document, survey);
    if (draft->application.advice) {
        benchseg_add_text(&document, BENCHSEG_NORMAL, "%s", draft->application.advice);
    }
    add_login(&document, survey);
    benchseg_add_break(&document);
    benchseg_add_text(
        &document, BENCHSEG_NORMAL, "%s",
        base
            ? "Next, commit the file, and see whether a change makes anything worse:"
            : "Next, measure it. Once the project is in git, --against compares it with a commit.");
    benchseg_add_text(&document, BENCHSEG_DETAIL, "benchseg check%s%s", base ? " --against " : "",
                      base ? base : "");
    return benchseg_render_text(&document, false);
}
