#include "cli/commands/init/routes.h"

#include <fnmatch.h>
#include <inttypes.h>
#include <string.h>

#include "cli/support/fail.h"
#include "cli/support/json/parser.h"
#include "cli/target/url.h"

#define FRAMEWORK_PATHS                                                                            \
    "/_*", "/up", "/sanctum/*", "/storage/*", "/livewire*", "/broadcasting/*", "/telescope*",      \
        "/horizon*"

/* Without `defaults`, each parameter becomes "*". With them, the result is NULL if one has none. */
static const char *filled_in(const char *pattern, const benchseg_json *defaults)
{
    for (const char *open; (open = strchr(pattern, '{')) && strchr(open, '}');) {
        const char *close = strchr(open, '}');
        const benchseg_json *given =
            benchseg_json_get(defaults, benchseg_intern(open + 1, (size_t)(close - open - 1)));
        bool is_optional = close[-1] == '?' || benchseg_json_is(given, BENCHSEG_JSON_NULL);
        const char *value = !defaults                     ? "*"
                            : benchseg_json_string(given) ? benchseg_percent_encoded(given->string)
                            : benchseg_json_is(given, BENCHSEG_JSON_INTEGER)
                                ? benchseg_string("%" PRId64, given->integer)
                            : is_optional && !close[1] ? ""
                                                       : NULL;

        if (!value) {
            return NULL;
        }
        bool drops_separator = !*value && open > pattern + 1;

        pattern = benchseg_string("%.*s%s%s", (int)(open - pattern) - drops_separator, pattern,
                                  value, close + 1);
    }
    return pattern;
}

static void add_route(benchseg_routes *routes, const benchseg_json *entry, const char *name,
                      const char *pattern)
{
    const benchseg_json *defaults = benchseg_json_get(entry, "defaults");
    const char *method = benchseg_json_text(entry, "method");
    const char *host = benchseg_json_text(entry, entry->key ? "host" : "domain");
    benchseg_route route = {!name || strstr(name, "generated::") ? "" : name, pattern,
                            .path = filled_in(pattern, defaults ? defaults : &(benchseg_json){0})};

    BENCHSEG_EACH_ITEM (layer, benchseg_json_get(entry, "middleware")) {
        route.has_login |=
            benchseg_json_string(layer) &&
            benchseg_matches_any(layer->string,
                                 BENCHSEG_LIST_OF("auth", "auth:*", "*Middleware?Authenticate*"));
    }
    if (benchseg_matches_any(method, BENCHSEG_LIST_OF("ANY", "*GET*")) &&
        benchseg_list_has(BENCHSEG_LIST_OF("", "ANY"), host) && *pattern == '/' &&
        !benchseg_matches_any(pattern, BENCHSEG_LIST_OF(FRAMEWORK_PATHS))) {
        BENCHSEG_APPEND(*routes, route);
    }
}

benchseg_routes benchseg_read_routes(const char *output)
{
    const benchseg_json *list = NULL;
    benchseg_routes routes = {0};

    /* PHP may have printed deprecations first. */
    for (const char *line = output; *line && !list; line += strspn(line, "\n")) {
        list = benchseg_json_parse_text((benchseg_bytes){line, strlen(line)});
        line += strcspn(line, "\n");
    }
    if (!list) {
        benchseg_fail("it printed no JSON");
    }
    BENCHSEG_EACH_MEMBER (symfony, list) {
        add_route(&routes, symfony, symfony->key, benchseg_json_text(symfony, "path"));
    }
    BENCHSEG_EACH_ITEM (laravel, list) {
        const char *uri = benchseg_json_text(laravel, "uri");

        add_route(&routes, laravel, benchseg_json_text(laravel, "name"),
                  benchseg_string("/%s", uri + (*uri == '/')));
    }
    return routes;
}

/* Laravel lists its routes by the alphabet, so the first that fits need not be the right one. */
const benchseg_route *benchseg_route_of(benchseg_routes routes, const char *path)
{
    const benchseg_route *best = NULL;
    size_t best_length = 0;

    BENCHSEG_EACH (const benchseg_route, route, routes) {
        const char *glob = filled_in(route->pattern, NULL);

        if (route->path && strcmp(route->path, path) == 0) {
            return route;
        }
        if (strlen(glob) > best_length && fnmatch(glob, path, FNM_PATHNAME) == 0) {
            best = route;
            best_length = strlen(glob);
        }
    }
    return best;
}
