#include "cli/commands/init/working_pages.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "cli/browser/html_form.h"
#include "cli/browser/html_links.h"
#include "cli/commands/init/url_shape.h"
#include "cli/support/progress.h"

enum {
    MOST_PAGES = 6,
    MOST_VISITS = 40,
    NAME_BYTES = 40,
    START_BYTES = 2048, /* these have the title */
    SAME_PERCENT = 90,  /* of the bytes of two pages that differ only in a token or a time */
    UNAUTHORIZED = 401,
    FORBIDDEN = 403,
    NOT_FOUND = 404,
};

typedef struct {
    benchseg_site *site;
    benchseg_routes routes;
    benchseg_settings queue; /* a name if the page is a guess, or else NULL; and a target */
    benchseg_list shapes;    /* of all that has been queued */
    benchseg_survey found;
} search;

static const char *shape_key(const search *self, const char *target)
{
    return benchseg_shape_of(target, self->routes).key;
}

static const benchseg_route *route_of(const search *self, const char *target)
{
    return benchseg_route_of(self->routes, benchseg_intern(target, strcspn(target, "?")));
}

static const char *url_of(const search *self, const char *target)
{
    return benchseg_string("%s%s", self->site->origin, target);
}

static void enqueue(search *self, const char *name, const char *url)
{
    const char *target = benchseg_site_target(self->site, url);
    const benchseg_route *route = target ? route_of(self, target) : NULL;

    if (target && !(route && benchseg_names_an_action(route->name)) &&
        !benchseg_list_has(self->shapes, shape_key(self, target))) {
        benchseg_list_add(&self->shapes, shape_key(self, target));
        BENCHSEG_APPEND(self->queue, (benchseg_setting){name, target});
    }
}

static void enqueue_routes(search *self, bool has_login)
{
    BENCHSEG_EACH (const benchseg_route, route, self->routes) {
        if (route->path && route->has_login == has_login) {
            enqueue(self, NULL, url_of(self, route->path));
        }
    }
}

static benchseg_html_page html_of(const search *self, benchseg_visit visit)
{
    const char *type = visit.answer.content_type;
    return (benchseg_html_page){url_of(self, visit.target), type,
                                !*type || strcasestr(type, "html") ? visit.answer.body : ""};
}

/* A script that ignores its URL gives one page for all of them, though it may repeat the URL in its
 * links. So the lengths may differ by a hundredth, and only the starts are compared. */
static bool looks_the_same(const char *one, const char *other)
{
    size_t length = strlen(one);
    size_t start = length < START_BYTES ? length : START_BYTES;
    size_t same = 0;

    for (size_t i = 0; i < start && other[i]; i++) {
        same += one[i] == other[i];
    }
    return labs((long)strlen(other) - (long)length) <= (long)length / 100 &&
           same * 100 >= start * SAME_PERCENT;
}

static bool is_known(const search *self, benchseg_visit visit)
{
    BENCHSEG_EACH (const benchseg_page, page, self->found.pages) {
        if (strcmp(shape_key(self, page->visit.target), shape_key(self, visit.target)) == 0 ||
            looks_the_same(page->visit.answer.body, visit.answer.body)) {
            return true;
        }
    }
    return false;
}

/* Returns whether the page has a form to log in with. */
static bool note_login(search *self, benchseg_visit visit)
{
    benchseg_list fields = benchseg_login_fields(html_of(self, visit));

    if (fields.count > 0 && !self->found.login) {
        self->found.login = visit.target;
        self->found.login_fields = fields;
    }
    return fields.count > 0;
}

static void keep(search *self, const char *name, benchseg_visit visit)
{
    benchseg_list links = benchseg_harmless_links(html_of(self, visit));

    BENCHSEG_APPEND(self->found.pages, (benchseg_page){name, visit});
    benchseg_list_add(&self->shapes, shape_key(self, visit.target));
    BENCHSEG_EACH (const char *, link, links) {
        enqueue(self, NULL, *link);
    }
}

/* Returns whether a visit to `asked` has ended at a login instead. */
static bool is_turned_away(search *self, const char *asked, benchseg_visit visit)
{
    bool has_form = visit.answer.body && note_login(self, visit);
    bool has_moved = strcmp(shape_key(self, asked), shape_key(self, visit.target)) != 0;

    if (visit.answer.status == UNAUTHORIZED || visit.answer.status == FORBIDDEN ||
        (has_form && has_moved)) {
        benchseg_list_add(&self->found.behind_login, asked);
        return true;
    }
    return false;
}

static void try_page(search *self, benchseg_setting wanted)
{
    benchseg_visit visit = benchseg_site_visit(self->site, wanted.value);
    bool needs_login = is_turned_away(self, wanted.value, visit);
    const char *name =
        wanted.name ? wanted.name : benchseg_shape_of(visit.target, self->routes).name;

    if (!visit.fault && !is_known(self, visit)) {
        keep(self, needs_login ? "login" : *name ? name : "page", visit);
    } else if (visit.fault && !needs_login && !(wanted.name && visit.answer.status == NOT_FOUND)) {
        BENCHSEG_APPEND(self->found.failed, (benchseg_setting){wanted.value, visit.fault});
    }
}

/* The home page has been asked twice already. */
static void drop_unsteady(search *self)
{
    benchseg_pages *pages = &self->found.pages;
    size_t kept = 1;

    for (size_t i = 1; i < pages->count; i++) {
        const char *target = pages->items[i].visit.target;
        const char *fault = benchseg_site_revisit(self->site, target);

        if (fault) {
            BENCHSEG_APPEND(self->found.failed, (benchseg_setting){target, fault});
        } else {
            pages->items[kept++] = pages->items[i];
        }
    }
    pages->count = kept;
}

static bool has_relative(const search *self, const benchseg_page *page)
{
    const char *family = benchseg_shape_of(page->visit.target, self->routes).family;

    BENCHSEG_EACH (const benchseg_page, other, self->found.pages) {
        if (other != page &&
            strcmp(benchseg_shape_of(other->visit.target, self->routes).family, family) == 0) {
            return true;
        }
    }
    return false;
}

/* Of pages that share their code, the one with the plainest URL stays. Forms for an account do
 * little. Of the rest, the longest tend to show the most data. */
static long worth_of(const search *self, const benchseg_page *page)
{
    if (has_relative(self, page)) {
        return -(long)strlen(page->visit.target);
    }
    return benchseg_matches_any(page->name, BENCHSEG_LIST_OF("*login*", "*password*", "*register*"))
               ? 0
               : (long)strlen(page->visit.answer.body);
}

static void drop_least_useful(search *self)
{
    benchseg_pages *pages = &self->found.pages;
    size_t least = 0;
    long least_worth = LONG_MAX;

    for (size_t i = 1; i < pages->count; i++) {
        long worth = worth_of(self, &pages->items[i]);

        if (worth <= least_worth) {
            least = i;
            least_worth = worth;
        }
    }
    benchseg_list_add(&self->found.spare, pages->items[least].visit.target);
    pages->count--;
    memmove(pages->items + least, pages->items + least + 1,
            (pages->count - least) * sizeof *pages->items);
}

static void make_names_unique(benchseg_pages pages)
{
    benchseg_list names = {0};

    BENCHSEG_EACH (benchseg_page, page, pages) {
        const char *stem = benchseg_string("%.*s", NAME_BYTES, page->name);

        page->name = stem;
        for (int number = 2; benchseg_list_has(names, page->name); number++) {
            page->name = benchseg_string("%s-%d", stem, number);
        }
        benchseg_list_add(&names, page->name);
    }
}

static void note_unlinked_routes(search *self)
{
    BENCHSEG_EACH (const benchseg_route, route, self->routes) {
        bool is_missed = !route->path && !benchseg_names_an_action(route->pattern) &&
                         !benchseg_names_an_action(route->name);

        BENCHSEG_EACH (const char *, shape, self->shapes) {
            is_missed =
                is_missed && !benchseg_starts_with(*shape, benchseg_string("%s?", route->pattern));
        }
        if (is_missed) {
            benchseg_list_add(&self->found.unlinked, route->pattern);
        }
    }
}

benchseg_survey benchseg_working_pages(benchseg_site *site, benchseg_visit home,
                                       benchseg_routes routes, benchseg_settings usual)
{
    search self = {site, routes,
                   .found.origin =
                       strcmp(site->origin, "http://localhost") == 0 ? "" : site->origin};
    size_t visits = 0;

    benchseg_list_add(&self.shapes, shape_key(&self, site->entrance.path));
    BENCHSEG_EACH (const benchseg_setting, page, usual) {
        enqueue(&self, page->name, url_of(&self, page->value));
    }
    keep(&self, is_turned_away(&self, site->entrance.path, home) ? "login" : "home", home);
    enqueue_routes(&self, false);
    for (; visits < MOST_VISITS; visits++) {
        if (visits == self.queue.count) {
            enqueue_routes(&self, true);
        }
        if (visits == self.queue.count) {
            break;
        }
        benchseg_progress_show("Trying pages", (double)visits / MOST_VISITS);
        try_page(&self, self.queue.items[visits]);
    }
    enqueue_routes(&self, true);
    self.found.untried = self.queue.count - visits;
    while (self.found.pages.count > MOST_PAGES) {
        drop_least_useful(&self);
    }
    drop_unsteady(&self);
    make_names_unique(self.found.pages);
    note_unlinked_routes(&self);
    benchseg_progress_clear();
    return self.found;
}
