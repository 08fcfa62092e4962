#include "cli/commands/init/url_shape.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "cli/checkout/file_tree.h"
#include "cli/support/secrets.h"
#include "core/operations/url_shape.h"

enum {
    RANDOM_ID_DIGITS = 12
};

static const char *value_of(const char *pair)
{
    return strchr(pair, '=') ? strchr(pair, '=') + 1 : "";
}

/* An ID or a slug is data, and so is the "php" of "/tag/php". A language is left out. */
static void add_path(benchseg_list *parts, const char *path)
{
    benchseg_list segments = benchseg_split(path, "/");
    bool follows_word = false;

    for (size_t i = 0; i < segments.count; i++) {
        const char *segment = segments.items[i];
        bool is_last = i + 1 == segments.count;
        bool is_data = !benchseg_ends_with(segment, ".php") &&
                       (strpbrk(segment, "0123456789-_%{") || (is_last && follows_word));

        if (strcmp(segment, "index.php") == 0) {
            follows_word = !is_last;
        } else if (i > 0 ||
                   !benchseg_matches_any(
                       segment, BENCHSEG_LIST_OF("[a-z][a-z]", "[a-z][a-z][-_][a-zA-Z][a-zA-Z]"))) {
            benchseg_list_add(parts, is_data ? "*" : benchseg_replace(segment, ".php", ""));
            follows_word = !is_data;
        }
    }
}

/* Returns the value of the first parameter that chooses the code, or "". */
static const char *add_query(benchseg_list *parts, const char *query)
{
    benchseg_list pairs = benchseg_split(query, "&");
    const char *first = "";

    BENCHSEG_EACH (const char *, pair, pairs) {
        const char *key = benchseg_intern(*pair, strcspn(*pair, "="));
        const char *value = value_of(*pair);

        if (*key == '/') {
            add_path(parts, key);
        } else if (benchseg_list_has(BENCHSEG_LIST_OF(BENCHSEG_ROUTING_KEYS), key) && *value &&
                   !strpbrk(value, "0123456789")) {
            benchseg_list_add(parts, benchseg_replace(value, "Controller", ""));
            first = *first ? first : value;
        } else {
            benchseg_list_add(parts, key);
        }
    }
    return first;
}

static const char *name_of(benchseg_list parts)
{
    char *name = benchseg_string("%s", benchseg_list_join(parts, "-"));

    for (char *at = name; *at; at++) {
        *at = (char)(isalnum((unsigned char)*at) || strchr("_.", *at) ? tolower((unsigned char)*at)
                                                                      : '-');
    }
    return benchseg_list_join(benchseg_split(name, "-"), "-");
}

benchseg_page_shape benchseg_shape_of(const char *target, benchseg_routes routes)
{
    const char *path = benchseg_intern(target, strcspn(target, "?"));
    const benchseg_route *route = benchseg_route_of(routes, path);
    benchseg_list parts = {0};
    benchseg_list parameters = {0};

    if (route && *route->name) {
        benchseg_list_add(&parts, route->name);
    } else {
        add_path(&parts, route ? route->pattern : path);
    }
    const char *place = route ? route->pattern : benchseg_list_join(parts, "/");
    const char *choice = add_query(&parameters, strchr(target, '?') ? strchr(target, '?') + 1 : "");

    benchseg_list_extend(&parts, parameters);
    if (parameters.count > 1) {
        qsort(parameters.items, parameters.count, sizeof *parameters.items, benchseg_by_path);
    }
    return (benchseg_page_shape){
        benchseg_string("%s?%s", place, benchseg_list_join(parameters, "&")),
        benchseg_string("%s?%s", place, choice), name_of(parts)};
}

bool benchseg_has_secret(const char *target)
{
    const char *query = target + strcspn(target, "?");
    benchseg_list segments = benchseg_split(benchseg_intern(target, (size_t)(query - target)), "/");
    benchseg_list pairs = benchseg_split(query, "?&;");
    benchseg_list searched = {0};

    BENCHSEG_EACH (const char *, pair, pairs) {
        /* "keys" and "keywords" are what a search looks for. */
        if (*value_of(*pair) &&
            benchseg_names_a_secret(benchseg_intern(*pair, strcspn(*pair, "="))) &&
            !benchseg_matches_any(*pair, BENCHSEG_LIST_OF("keys=*", "keyword=*", "keywords=*"))) {
            return true;
        }
    }
    /* A folder such as "/wordpress" gives nothing away, although a password may be that word. */
    BENCHSEG_EACH (const char *, segment, segments) {
        if ((*segment)[strspn(*segment, "abcdefghijklmnopqrstuvwxyz")]) {
            benchseg_list_add(&searched, *segment);
        }
    }
    const char *text = benchseg_string("%s%s", benchseg_list_join(searched, "/"), query);

    return benchseg_without_secrets(text) != text;
}

static bool is_passing(const char *pair)
{
    const char *value = value_of(pair);
    bool is_random = strlen(value) >= RANDOM_ID_DIGITS && !value[strspn(value, "0123456789abcdef")];

    return (is_random && !benchseg_starts_with(pair, "id=")) ||
           benchseg_matches_any(pair, BENCHSEG_LIST_OF("redirect*=*", "return*=*", "destination=*",
                                                       "next=*", "reauth=*", "utm_*"));
}

const char *benchseg_plain_target(const char *target)
{
    benchseg_text ascii = {0};
    benchseg_list kept = {0};

    for (const unsigned char *at = (const unsigned char *)target; *at && *at != '#'; at++) {
        benchseg_text_format(&ascii, isgraph(*at) ? "%c" : "%%%02X", *at);
    }
    char *query = benchseg_keep_text(&ascii);
    const char *path = strsep(&query, "?");
    benchseg_list pairs = benchseg_split(query ? query : "", "&");

    BENCHSEG_EACH (const char *, pair, pairs) {
        if (!is_passing(*pair)) {
            benchseg_list_add(&kept, *pair);
        }
    }
    return benchseg_string("%s%s%s", *path ? path : "/", kept.count > 0 ? "?" : "",
                           benchseg_list_join(kept, "&"));
}
