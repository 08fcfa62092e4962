#include "cli/commands/init/site.h"

#include <string.h>
#include <unistd.h>

#include "cli/browser/html_links.h"
#include "cli/commands/init/url_shape.h"
#include "cli/support/excerpt.h"
#include "cli/support/fail.h"
#include "cli/support/secrets.h"
#include "cli/target/url.h"

enum {
    MAX_REDIRECTS = 5,
    SHORT_BYTES = 400, /* of a page that is only a message */
    PAGE_SECONDS = 30, /* the home page may take longer, as it fills the caches */
};

#define STATIC_FILES                                                                               \
    "*.css", "*.js", "*.png", "*.jpg", "*.jpeg", "*.gif", "*.svg", "*.webp", "*.ico", "*.pdf",     \
        "*.zip", "*.gz", "*.mp[34]"

static bool is_file(const benchseg_site *site, const char *name)
{
    const char *path = benchseg_string("%s/%s", site->browser.target->place.folder, name);
    return access(path, R_OK) == 0 && !benchseg_is_folder(path);
}

/* The site may be set up for a subfolder of its host, which its home page is then in too. */
static const char *named_script(const benchseg_site *site, const char *path)
{
    const char *home = site->home ? site->home : path;

    for (const char *rest = path; rest && strncmp(home, path, (size_t)(rest - path) + 1) == 0;
         rest = strchr(rest + 1, '/')) {
        const char *script = benchseg_string("%s%s", site->entrance.root, rest + 1);

        if (is_file(site, script)) {
            return script;
        }
    }
    return NULL;
}

/* Its script is NULL if a web server would run none. */
static benchseg_visit locate(const benchseg_site *site, const char *target)
{
    const char *root = site->entrance.root;
    const char *path = benchseg_intern(target, strcspn(target, "?"));
    const char *ending = strstr(benchseg_string("%s/", path), ".php/");
    const char *index = benchseg_string("%s%s%sindex.php", root, path + 1,
                                        benchseg_ends_with(path, "/") ? "" : "/");
    benchseg_visit visit = {.target = target};

    if (strcmp(path, site->entrance.path) == 0 && !benchseg_ends_with(path, "/")) {
        return (benchseg_visit){target, .script = site->entrance.script};
    }
    if (strstr(path, "..") || strstr(path, "%00") || benchseg_starts_with(path, "//")) {
        return visit;
    }
    if (ending) {
        visit.script = named_script(
            site, benchseg_string("%.*s.php", (int)(strlen(path) + 1 - strlen(ending)), path));
    } else if (is_file(site, index)) {
        visit.script = index;
        visit.document_root = !path[1] ? NULL
                              : *root  ? benchseg_intern(root, strlen(root) - 1)
                                       : ".";
    } else if (strcmp(site->entrance.path, "/") == 0 &&
               !benchseg_matches_any(path, BENCHSEG_LIST_OF(STATIC_FILES)) &&
               !is_file(site, benchseg_string("%s%s", root, path + 1)) &&
               !is_file(site, benchseg_string("%s%s/index.html", root, path + 1))) {
        visit.script = site->entrance.script;
    }
    return visit;
}

static const char *host_of(const char *url)
{
    const char *origin = benchseg_intern(url, benchseg_origin_length(url));
    return strrchr(origin, '/') ? strrchr(origin, '/') + 1 : "";
}

const char *benchseg_site_target(const benchseg_site *site, const char *url)
{
    if (strcasecmp(host_of(url), host_of(site->origin)) != 0) {
        return NULL;
    }
    const char *whole = url + benchseg_origin_length(url);
    const char *target = benchseg_plain_target(whole);

    return !benchseg_names_an_action(whole) && !benchseg_has_secret(whole) &&
                   locate(site, target).script
               ? target
               : NULL;
}

typedef struct {
    const benchseg_site *site;
    benchseg_visit *visit;
} question;

static void ask(void *context)
{
    const question *self = context;
    benchseg_visit *visit = self->visit;
    benchseg_browser browser = self->site->browser;
    benchseg_target target = *browser.target;

    target.title = visit->script;
    browser.target = &target;
    browser.timeout_seconds = self->site->home ? PAGE_SECONDS : 0;
    browser.document_root =
        visit->document_root ? benchseg_path_from(target.place.folder, visit->document_root) : NULL;
    visit->answer = benchseg_browser_fetch(
        &browser, (benchseg_described_request){.url = benchseg_literal(benchseg_string(
                                                   "%s%s", self->site->origin, visit->target)),
                                               .script = benchseg_literal(visit->script)});
}

static const char *fault_of(benchseg_answer answer, bool may_be_empty)
{
    const char *excerpt = benchseg_excerpt((benchseg_bytes){answer.body, strlen(answer.body)});
    const char *words = benchseg_string("%s%s", *excerpt ? "\n" : "", excerpt);
    bool is_message = strlen(answer.body) < SHORT_BYTES && !strstr(answer.content_type, "json");

    if (answer.status / 100 != 2) {
        return benchseg_string("answers with HTTP status %d%s", (int)answer.status, words);
    }
    if (!*answer.body && !may_be_empty) {
        return "is empty";
    }
    return is_message &&
                   benchseg_matches_any(
                       answer.body, BENCHSEG_LIST_OF("*[Ee]rror:*", "*Exception*", "*SQLSTATE*"))
               ? benchseg_string("prints only an error%s", words)
               : NULL;
}

benchseg_visit benchseg_site_visit(benchseg_site *site, const char *target)
{
    for (int count = 0;; count++) {
        benchseg_visit visit = locate(site, target);
        const char *failure = benchseg_attempt(ask, &(question){site, &visit});
        const char *location = visit.answer.location;

        if (failure || !location) {
            bool is_named = site->entrance.is_named && strcmp(target, site->entrance.path) == 0;

            visit.fault =
                failure ? benchseg_string("fails\n%s", failure) : fault_of(visit.answer, is_named);
            return visit;
        }
        if (!site->home) {
            site->origin = benchseg_intern(location, benchseg_origin_length(location));
        }
        target = benchseg_site_target(site, location);
        if (!target || count == MAX_REDIRECTS) {
            const char *shown = benchseg_without_secrets(location);

            visit.fault = target
                              ? "redirects again and again"
                              : benchseg_string("redirects to %.*s, which is not a page to measure",
                                                (int)strcspn(shown, "?#"), shown);
            return visit;
        }
    }
}

const char *benchseg_site_revisit(benchseg_site *site, const char *target)
{
    benchseg_visit again = benchseg_site_visit(site, target);

    return again.fault || strcmp(again.target, target) != 0 ? "works only once" : NULL;
}

benchseg_visit benchseg_site_enter(benchseg_site *site)
{
    benchseg_visit home = benchseg_site_visit(site, site->entrance.path);
    const char *api = home.fault ? NULL
                                 : benchseg_api_link((benchseg_html_page){
                                       site->origin, home.answer.content_type, home.answer.body});

    if (api && strcasecmp(host_of(api), host_of(site->origin)) != 0) {
        site->origin = benchseg_intern(api, benchseg_origin_length(api));
        home = benchseg_site_visit(site, site->entrance.path);
    }
    site->home = home.target;
    home.fault = home.fault ? home.fault : benchseg_site_revisit(site, home.target);
    return home;
}
