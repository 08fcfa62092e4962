#include "php/recording/routes.h"

#include "SAPI.h"
#include "ext/standard/url.h"

#include "core/operations/url_shape.h"
#include "core/util/array.h"
#include "core/util/paths.h"
#include "php/builtins.h"
#include "php/host.h"
#include "php/recording/objects.h"
#include "php/recording/spool.h"
#include "php/thread_state.h"

#define LETTERS "ABCDEFGHIJKLMNOPQRSTUVWXYZ"

enum {
    LONGEST_METHOD = 10
};

typedef struct {
    benchseg_text name;
    bool is_settled; /* a request that the application makes of itself does not rename it */
} route;

static void destroy_route(void *state)
{
    benchseg_text_destroy(&((route *)state)->name);
}

BENCHSEG_THREAD_STATE(route, destroy_route)

void benchseg_routes_startup(void)
{
    thread_state_startup();
}

void benchseg_routes_shutdown(void)
{
    thread_state_shutdown();
}

/* Returns NULL on the command line. Any other word than a method may be a client's secret. */
static const char *method(void)
{
    const char *word = SG(request_info).request_method;

    return word && (strlen(word) > LONGEST_METHOD || word[strspn(word, LETTERS)]) ? "?" : word;
}

static bool ends_in_php(const char *path)
{
    const char *ending = strrchr(path, '.');

    return ending && strcasecmp(ending, ".php") == 0;
}

/* Its value is kept only as far as it could be a part of a path's shape. */
static void add_parameter(benchseg_text *name, const char *query, const char *key)
{
    size_t length = strlen(key);

    while (query && !(strncmp(query, key, length) == 0 && query[length] == '=')) {
        query = strchr(query, '&') ? strchr(query, '&') + 1 : NULL;
    }
    if (!query) {
        return;
    }
    const char *value = query + length + 1;
    char path[BENCHSEG_MAX_PATH_SHAPE_BYTES];
    char shape[BENCHSEG_MAX_PATH_SHAPE_BYTES];

    snprintf(path, sizeof path, "/%.*s", (int)strcspn(value, "&"), value);
    php_url_decode(path, strlen(path));
    bool is_path = path[1] == '/';
    int shown = (int)benchseg_path_shape(shape, path + is_path) - !is_path;

    if (shown > 0 && shape[1] != '?') {
        benchseg_text_format(name, "%c%s=%.*s", strchr(name->bytes, '=') ? '&' : '?', key, shown,
                             shape + !is_path);
    }
}

static void name_by_url(benchseg_text *name)
{
    static const char *const keys[] = {BENCHSEG_ROUTING_KEYS};
    benchseg_label path;

    benchseg_host_label(&path);
    benchseg_text_format(name, "%s %.*s", method(), path.length, path.bytes);
    if (!name->out_of_memory &&
        (name->bytes[name->length - 1] == '/' || ends_in_php(name->bytes))) {
        for (size_t i = 0; i < BENCHSEG_COUNT_OF(keys); i++) {
            add_parameter(name, SG(request_info).query_string, keys[i]);
        }
    }
}

void benchseg_route_begin(void)
{
    benchseg_text *name = &this_thread()->name;
    const char *script = SG(request_info).path_translated ? SG(request_info).path_translated : "";
    const char *project = benchseg_recording_directive(BENCHSEG_PROJECT_DIRECTIVE);

    this_thread()->is_settled = false;
    benchseg_text_truncate(name, 0);
    if (!method()) {
        benchseg_text_format(name, "php %s",
                             benchseg_is_within(script, project) && script[strlen(project)]
                                 ? script + strlen(project) + 1
                                 : script);
    } else if (strcmp(sapi_module.name, "cli-server") != 0 || !*script || ends_in_php(script)) {
        name_by_url(name);
    }
}

const char *benchseg_route_name(void)
{
    return benchseg_text_string(&this_thread()->name);
}

/* A form is often sent to the route that shows it, and then does other work. */
static void take_name(const char *given, bool is_path)
{
    benchseg_text *name = &this_thread()->name;

    if (*given && method()) {
        benchseg_text_truncate(name, 0);
        if (is_path || strcmp(method(), "GET") != 0) {
            benchseg_text_format(name, "%s %s", method(), is_path && *given != '/' ? "/" : "");
        }
        benchseg_text_add(name, given);
    }
}

/* A cache of routes makes up a name for each that has none. */
void benchseg_on_laravel_route(zend_execute_data *call)
{
    const zval *matched = benchseg_argument_of(call, 1);
    const char *name =
        benchseg_string_in(benchseg_item_of(benchseg_property_of(matched, "action"), "as"));
    bool is_named = *name && !strstr(name, "generated::") && name[strlen(name) - 1] != '.';

    if (!this_thread()->is_settled) {
        this_thread()->is_settled = true;
        take_name(is_named ? name : benchseg_string_in(benchseg_property_of(matched, "uri")),
                  !is_named);
    }
}

/* The main request ends after its subrequests. */
void benchseg_after_symfony_request(zend_execute_data *call, zval *result)
{
    const zval *attributes = benchseg_property_of(benchseg_argument_of(call, 0), "attributes");

    take_name(benchseg_string_in(
                  benchseg_item_of(benchseg_property_of(attributes, "parameters"), "_route")),
              false);
}

/* The flags are in the order of WordPress's template hierarchy. */
void benchseg_after_wordpress_query(zend_execute_data *call, zval *result)
{
    static const char *const flags[] = {"is_feed",   "is_embed",      "is_404",
                                        "is_search", "is_home",       "is_post_type_archive",
                                        "is_tax",    "is_attachment", "is_single",
                                        "is_page",   "is_category",   "is_tag",
                                        "is_author", "is_date",       "is_archive"};
    zval globals;

    ZVAL_ARR(&globals, &EG(symbol_table));
    for (size_t i = 0; i < BENCHSEG_COUNT_OF(flags); i++) {
        if (Z_TYPE_P(benchseg_property_of(benchseg_item_of(&globals, "wp_query"), flags[i])) ==
            IS_TRUE) {
            take_name(flags[i] + strlen("is_"), false);
            return;
        }
    }
}
