#include "cli/scenario/project_keys.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "cli/model/thresholds.h"
#include "cli/support/fail.h"
#include "core/util/array.h"

enum {
    TOP = BENCHSEG_AT_TOP,
    SCENARIO = BENCHSEG_AT_TOP | BENCHSEG_IN_SCENARIO,
    REQUEST = BENCHSEG_IN_REQUEST,
};

// clang-format off
static const benchseg_key own_keys[] = {
    {"$schema",       TOP,                BENCHSEG_TEXT_KEY,          .help = "where an editor finds this file's JSON Schema"},
    {"scenarios",     TOP,                BENCHSEG_SCENARIOS_KEY,     .help = "what to measure, by name; each inherits the other keys"},
    {"setup",         SCENARIO,           BENCHSEG_LIST_KEY,          .help = "shell commands that build a checkout; in a scenario, that run once before it"},
    {"seed",          TOP,                BENCHSEG_LIST_KEY,          .help = "shell commands that fill a checkout's data; they are never cached"},
    {"shared",        TOP,                BENCHSEG_LIST_KEY,          .help = "folders, files and databases outside a checkout that it may change"},
    {"copy",          TOP,                BENCHSEG_LIST_KEY,          .help = "untracked files and folders that a checkout needs"},
    {"env",           SCENARIO,           BENCHSEG_PAIRS_KEY,         .help = "environment variables for the script and the shell commands"},
    {"script",        SCENARIO | REQUEST, BENCHSEG_TEXT_KEY,          .help = "the PHP script to run"},
    {"bench",         SCENARIO,           BENCHSEG_LIST_KEY,          .help = "files or folders with benchmarks, in place of a script"},
    {"command",       SCENARIO,           BENCHSEG_TEXT_KEY,          .help = "a shell command whose tests and requests are compared, in place of a script"},
    {"args",          SCENARIO,           BENCHSEG_LIST_KEY,          .help = "the arguments of a command-line script"},
    {"measure",       SCENARIO,           BENCHSEG_MEASURE_KEY,       .help = "what to compare (default: auto, which is instructions and counts)"},
    {"budgets",       SCENARIO,           BENCHSEG_BUDGETS_KEY,       .help = "the most that a request may cost, by metric"},
    {"parallel",      SCENARIO,           BENCHSEG_FLAG_KEY,          .help = "whether it may be measured beside other scenarios"},
    {"before",        SCENARIO,           BENCHSEG_REQUESTS_KEY,      .help = "requests to make first, such as a login, whose cookies are kept"},
    {"url",           SCENARIO | REQUEST, BENCHSEG_TEXT_KEY,          .help = "the URL that the script sees"},
    {"method",        SCENARIO | REQUEST, BENCHSEG_TEXT_KEY,          .help = "the HTTP method (default: GET, or POST with a form or a body)"},
    {"header",        SCENARIO | REQUEST, BENCHSEG_LIST_OR_PAIRS_KEY, .help = "request headers"},
    {"cookie",        SCENARIO | REQUEST, BENCHSEG_LIST_OR_PAIRS_KEY, .help = "cookies"},
    {"form",          SCENARIO | REQUEST, BENCHSEG_PAIRS_KEY,         .help = "fields to post, beside the hidden ones of the page's form"},
    {"body",          SCENARIO | REQUEST, BENCHSEG_TEXT_KEY,          .help = "the body of the request"},
    {"post",          SCENARIO | REQUEST, BENCHSEG_TEXT_KEY,          .help = "a file that has the body of the request"},
    {"accept_status", REQUEST,            BENCHSEG_LIST_KEY,          .help = "HTTP statuses of 400 and more to accept"},
    {"expect_text",   REQUEST,            BENCHSEG_LIST_KEY,          .help = "texts that the last response has to contain"},
    {"extract",       REQUEST,            BENCHSEG_PAIRS_KEY,         .help = "variables, each with a regular expression whose first group finds it"},
};

/* A megabyte is that of php.ini. */
static const benchseg_budget_unit units[] = {
    {"ns", BENCHSEG_NANOSECONDS, 1},   {"us", BENCHSEG_NANOSECONDS, 1e3}, {"µs", BENCHSEG_NANOSECONDS, 1e3},
    {"ms", BENCHSEG_NANOSECONDS, 1e6}, {"s", BENCHSEG_NANOSECONDS, 1e9},  {"B", BENCHSEG_BYTES, 1},
    {"KB", BENCHSEG_BYTES, 0x1p10},    {"KiB", BENCHSEG_BYTES, 0x1p10},   {"K", BENCHSEG_BYTES, 0x1p10},
    {"MB", BENCHSEG_BYTES, 0x1p20},    {"MiB", BENCHSEG_BYTES, 0x1p20},   {"M", BENCHSEG_BYTES, 0x1p20},
    {"GB", BENCHSEG_BYTES, 0x1p30},    {"GiB", BENCHSEG_BYTES, 0x1p30},   {"G", BENCHSEG_BYTES, 0x1p30},
};
// clang-format on

static const benchseg_key *key_named(benchseg_keys keys, const char *name, int place)
{
    BENCHSEG_EACH (const benchseg_key, key, keys) {
        if (key->places & place && strcmp(key->name, name) == 0) {
            return key;
        }
    }
    return NULL;
}

benchseg_keys benchseg_project_keys(benchseg_keys options)
{
    benchseg_keys keys = {0};

    for (size_t i = 0; i < BENCHSEG_COUNT_OF(own_keys); i++) {
        BENCHSEG_APPEND(keys, own_keys[i]);
    }
    BENCHSEG_EACH (benchseg_key, option, options) {
        option->places = SCENARIO;
        if (!key_named(keys, option->name, TOP)) {
            BENCHSEG_APPEND(keys, *option);
        }
    }
    return keys;
}

benchseg_list benchseg_unit_names(benchseg_unit of)
{
    benchseg_list names = {0};

    for (size_t i = 0; i < BENCHSEG_COUNT_OF(units); i++) {
        if (units[i].of == of) {
            benchseg_list_add(&names, units[i].name);
        }
    }
    return names;
}

benchseg_budget_unit benchseg_unit_for(benchseg_unit of, double value)
{
    benchseg_budget_unit best = {NULL, of, 1};

    for (size_t i = 0; i < BENCHSEG_COUNT_OF(units); i++) {
        if (units[i].of == of &&
            (!best.name || (units[i].size > best.size && value >= 1000 * best.size))) {
            best = units[i];
        }
    }
    return best;
}

/* What follows the number in a text such as "8 MB". */
static const char *unit_in(const char *text)
{
    return text + strspn(text, "0123456789. ");
}

/* NAN if it is no limit for that metric. */
double benchseg_budget_limit(const char *metric, const benchseg_json *value)
{
    const char *text = benchseg_json_string(value);
    char *end = NULL;
    double number = text ? strtod(benchseg_string("%.*s", (int)(unit_in(text) - text), text), &end)
                         : benchseg_json_number(value);

    if (!text) {
        return number >= 0 ? number : NAN;
    }
    for (size_t i = 0;
         i < BENCHSEG_COUNT_OF(units) && strpbrk(text, "0123456789") && !end[strspn(end, " ")];
         i++) {
        if (units[i].of == benchseg_metric_named(metric).unit &&
            strcasecmp(units[i].name, unit_in(text)) == 0 && unit_in(text) > text) {
            return number * units[i].size;
        }
    }
    return NAN;
}

typedef struct {
    benchseg_keys keys;
    const char *path;
} checker;

_Noreturn static void refuse(const checker *self, const char *place, const char *fault)
{
    benchseg_fail("%s: %s %s", self->path, place, fault);
}

static void expect(const checker *self, const char *place, bool is_fit, const char *what)
{
    if (!is_fit) {
        refuse(self, place, benchseg_string("must be %s", what));
    }
}

static const char *place_in(const char *place, const char *key)
{
    return benchseg_string("%s%s%s", place, *place ? "." : "", key);
}

static bool is_text(const benchseg_json *value)
{
    return benchseg_json_string(value) || !isnan(benchseg_json_number(value));
}

static bool is_list(const benchseg_json *value)
{
    BENCHSEG_EACH_ITEM (item, value) {
        if (!is_text(item)) {
            return false;
        }
    }
    return value->kind == BENCHSEG_JSON_ARRAY || is_text(value);
}

static void check_pairs(const checker *self, const char *place, const benchseg_json *object)
{
    BENCHSEG_EACH_MEMBER (value, object) {
        expect(self, place_in(place, value->key),
               is_list(value) || benchseg_json_is(value, BENCHSEG_JSON_NULL),
               "a string or a number");
    }
}

static void check_number(const checker *self, const char *place, const benchseg_key *key,
                         const benchseg_json *value)
{
    double number = benchseg_json_number(value);
    bool is_whole = key->type != BENCHSEG_NUMBER_KEY && key->type != BENCHSEG_THRESHOLD_KEY;
    bool may_be_auto = key->type == BENCHSEG_WHOLE_OR_AUTO_KEY;

    expect(self, place,
           (number >= key->low && number <= key->high && (!is_whole || number == floor(number))) ||
               (may_be_auto && benchseg_json_string(value) && strcmp(value->string, "auto") == 0),
           benchseg_string(
               "%sa %snumber from %g to %g%s", may_be_auto ? "\"auto\" or " : "",
               is_whole ? "whole " : "", key->low, key->high,
               benchseg_json_string(value) && !may_be_auto ? ", without quotes or a unit" : ""));
}

static void check_metric(const checker *self, const char *place, const char *name, bool is_known)
{
    if (!is_known) {
        refuse(self, place,
               benchseg_string("is not a metric%s",
                               benchseg_suggestion(name, benchseg_budget_metrics())));
    }
}

static void check_threshold(const checker *self, const char *place, const benchseg_key *key,
                            const benchseg_json *value)
{
    if (value->kind != BENCHSEG_JSON_OBJECT) {
        check_number(self, place, key, value);
    }
    BENCHSEG_EACH_MEMBER (percent, value) {
        const char *own_place = place_in(place, percent->key);

        check_metric(self, own_place, percent->key,
                     benchseg_is_metric(percent->key) ||
                         strcmp(percent->key, BENCHSEG_ALL_METRICS) == 0);
        if (!benchseg_json_is(percent, BENCHSEG_JSON_NULL)) {
            check_number(self, own_place, key, percent);
        }
    }
}

static void check_budget(const checker *self, const char *place, const char *metric,
                         const benchseg_json *value)
{
    benchseg_unit unit = benchseg_metric_named(metric).unit;
    const char *text = benchseg_json_string(value);

    check_metric(self, place, metric, benchseg_list_has(benchseg_budget_metrics(), metric));
    if (benchseg_json_is(value, BENCHSEG_JSON_NULL) ||
        !isnan(benchseg_budget_limit(metric, value))) {
        return;
    }
    expect(self, place, unit != BENCHSEG_COUNT, "a number of 0 or more, without quotes or a unit");
    refuse(self, place,
           benchseg_string("must be %s, in %s%s",
                           unit == BENCHSEG_BYTES ? "a size such as \"8 MB\""
                                                  : "a time such as \"20 ms\"",
                           benchseg_list_join(benchseg_unit_names(unit), ", "),
                           text && *unit_in(text)
                               ? benchseg_suggestion(unit_in(text), benchseg_unit_names(unit))
                               : ""));
}

static void check_measure(const checker *self, const char *place, const benchseg_json *value)
{
    const char *word = benchseg_json_string(value);

    expect(self, place, word && benchseg_list_has(benchseg_method_names(), word),
           benchseg_string("one of %s%s", benchseg_list_join(benchseg_method_names(), ", "),
                           word ? benchseg_suggestion(word, benchseg_method_names()) : ""));
}

static void check_sizes(const checker *self, const char *place, const benchseg_json *value)
{
    benchseg_list words = {0};

    BENCHSEG_EACH_ITEM (item, value) {
        expect(self, place, !isnan(benchseg_json_number(item)), "numbers, without quotes");
        benchseg_list_add(&words, benchseg_string("%.15g", benchseg_json_number(item)));
    }
    expect(self, place, value->kind == BENCHSEG_JSON_ARRAY, "an array such as [10, 20, 40]");
    benchseg_parse_sizes(benchseg_list_join(words, ","),
                         benchseg_string("%s: %s", self->path, place));
}

static void check_object(const checker *self, const char *place, const benchseg_json *object,
                         int where);

/* NOLINTNEXTLINE(misc-no-recursion): a request in a scenario is as deep as it goes */
static void check_members(const checker *self, const char *place, const benchseg_key *key,
                          const benchseg_json *value)
{
    expect(self, place,
           value->kind ==
               (key->type == BENCHSEG_REQUESTS_KEY ? BENCHSEG_JSON_ARRAY : BENCHSEG_JSON_OBJECT),
           key->type == BENCHSEG_REQUESTS_KEY ? "an array of requests" : "an object");
    for (size_t i = 0; i < benchseg_json_count(value, BENCHSEG_JSON_ARRAY); i++) {
        check_object(self, benchseg_string("%s[%zu]", place, i), &value->items[i],
                     BENCHSEG_IN_REQUEST);
    }
    BENCHSEG_EACH_MEMBER (member, value) {
        if (key->type == BENCHSEG_BUDGETS_KEY) {
            check_budget(self, place_in(place, member->key), member->key, member);
        } else {
            check_object(self, place_in(place, member->key), member, BENCHSEG_IN_SCENARIO);
        }
    }
}

/* NOLINTNEXTLINE(misc-no-recursion) */
static void check_value(const checker *self, const char *place, const benchseg_key *key,
                        const benchseg_json *value)
{
    switch (key->type) {
    case BENCHSEG_FLAG_KEY:
        expect(self, place, value->kind == BENCHSEG_JSON_TRUE || value->kind == BENCHSEG_JSON_FALSE,
               "true or false, without quotes");
        break;
    case BENCHSEG_TEXT_KEY:
        expect(self, place, benchseg_json_string(value), "a string");
        break;
    case BENCHSEG_WHOLE_KEY:
    case BENCHSEG_WHOLE_OR_AUTO_KEY:
    case BENCHSEG_NUMBER_KEY:
        check_number(self, place, key, value);
        break;
    case BENCHSEG_LIST_KEY:
        expect(self, place, is_list(value), "a string or an array of strings");
        break;
    case BENCHSEG_PAIRS_KEY:
    case BENCHSEG_LIST_OR_PAIRS_KEY:
        expect(self, place,
               benchseg_json_is(value, BENCHSEG_JSON_OBJECT) ||
                   (key->type != BENCHSEG_PAIRS_KEY && is_list(value)),
               "an object of names and values");
        check_pairs(self, place, value);
        break;
    case BENCHSEG_SIZES_KEY:
        check_sizes(self, place, value);
        break;
    case BENCHSEG_THRESHOLD_KEY:
        check_threshold(self, place, key, value);
        break;
    case BENCHSEG_MEASURE_KEY:
        check_measure(self, place, value);
        break;
    default:
        check_members(self, place, key, value);
    }
}

static const char *hint_for(const checker *self, const char *name, int where)
{
    benchseg_list names = {0};

    if (benchseg_list_has(benchseg_budget_metrics(), name)) {
        return "; a metric belongs in \"budgets\"";
    }
    if (key_named(self->keys, name, TOP | REQUEST)) {
        return key_named(self->keys, name, BENCHSEG_IN_SCENARIO) ? "; it belongs in the scenario"
               : key_named(self->keys, name, TOP)                ? "; it belongs at the top level"
                                                  : "; it belongs in a request of \"before\"";
    }
    BENCHSEG_EACH (const benchseg_key, key, self->keys) {
        if (key->places & where) {
            benchseg_list_add(&names, key->name);
        }
    }
    return benchseg_suggestion(name, names);
}

/* NOLINTNEXTLINE(misc-no-recursion) */
static void check_object(const checker *self, const char *place, const benchseg_json *object,
                         int where)
{
    expect(self, *place ? place : "the file", benchseg_json_is(object, BENCHSEG_JSON_OBJECT),
           "an object");
    BENCHSEG_EACH_MEMBER (value, object) {
        const char *name = value->key;
        const benchseg_key *key = key_named(self->keys, name, where);

        if (!key) {
            refuse(self, place_in(place, name),
                   benchseg_string("is not a known key%s", hint_for(self, name, where)));
        }
        if (!benchseg_json_is(value, BENCHSEG_JSON_NULL)) {
            check_value(self, place_in(place, name), key, value);
        }
    }
}

void benchseg_check_project(const benchseg_json *document, benchseg_keys keys, const char *path)
{
    check_object(&(checker){keys, path}, "", document, TOP);
}
