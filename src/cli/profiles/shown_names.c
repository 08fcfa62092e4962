#include "cli/profiles/shown_names.h"

#include <fnmatch.h>
#include <inttypes.h>
#include <regex.h>
#include <stdlib.h>
#include <string.h>

#include "cli/profiles/bare_addresses.h"
#include "cli/support/fail.h"
#include "core/profile/reshape.h"
#include "core/util/array.h"

enum {
    MAX_GROUPS = 10,
    MAX_RENAME_BYTES = 4096,
};

typedef struct {
    const char *engine; /* of the template that the function's file must be, or NULL */
    const char *hint;   /* a part of every name that matches, which spares most the pattern */
    const char *pattern;
    const char *replacement; /* of what matches. $1 is a group; $T, $P and $L are the template's
                                name, path and line. */
} rule;

#define HASH_OF_SEVEN "[A-Za-z0-9_]{7}"
#define IN_A_CONTAINER "([A-Za-z0-9_]+(Container|Service|[0-9A-Fa-f]{7})(::|\\.php))"

/* Each that matches is applied, in this order. */
// clang-format off
static const rule rules[] = {
    {"twig",  "__TwigTemplate_", "^__TwigTemplate_[^:]+::doDisplay$", "$T"},
    {"twig",  "__TwigTemplate_", "^__TwigTemplate_[^:]+", "$T"},
    {"twig",  "{file:",          "^.*$", "{file:$P}"},
    {"twig",  "{closure:",       "^.*$", "{closure:$P:$L}"},
    {"blade", "{file:",          "^.*$", "$T"},
    {"blade", "{closure:",       "^.*$", "{closure:$P:$L}"},
    /* Doctrine's proxies */
    {NULL, "__CG__\\",        "^.*__CG__\\\\(.*)$", "$1 (proxy)"},
    /* Symfony's container, its service locators and its lazy services */
    {NULL, "Container",       "(^|[:/])Container" HASH_OF_SEVEN "([\\/])" IN_A_CONTAINER, "$1Container$2$3"},
    {NULL, "_ServiceLocator", "get_ServiceLocator_?" HASH_OF_SEVEN "Service", "get_ServiceLocatorService"},
    {NULL, "Container",       "(Container[\\/][A-Za-z0-9_]+(Ghost|Proxy))[0-9A-Fa-f]{7}", "$1"},
    /* Composer's autoloader */
    {NULL, "omposer",         "(ComposerAutoloaderInit|ComposerStaticInit|composerRequire)[0-9a-f]{32}", "$1"},
};
// clang-format on

typedef struct {
    const char *pattern;
    regex_t compiled;
} known_pattern;

/* The command has few patterns, and keeps them until it ends. */
static const regex_t *compile(const char *pattern)
{
    static known_pattern *known;
    static size_t count, capacity;

    for (size_t i = 0; i < count; i++) {
        if (strcmp(known[i].pattern, pattern) == 0) {
            return &known[i].compiled;
        }
    }
    known_pattern *more = benchseg_array_reserve(known, &capacity, count + 1, sizeof *known);

    benchseg_need_memory(more);
    known = more;
    benchseg_need_memory(regcomp(&known[count].compiled, pattern, REG_EXTENDED) == 0);
    benchseg_need_memory((known[count].pattern = strdup(pattern)));
    return &known[count++].compiled;
}

static void expand(benchseg_text *out, char key, const regmatch_t *groups, benchseg_place place,
                   const benchseg_template *template)
{
    if (key >= '1' && key <= '9') {
        regmatch_t group = groups[key - '0'];
        benchseg_text_append(out, place.name + (group.rm_so > 0 ? group.rm_so : 0),
                             (size_t)(group.rm_eo - group.rm_so));
    } else if (template && key == 'L') {
        benchseg_text_format(out, "%" PRIu32, place.line);
    } else if (template) {
        benchseg_text_add(out, key == 'T' ? template->name : place.file);
    } else {
        benchseg_text_format(out, "$%c", key);
    }
}

/* The new name, or the same pointer if the pattern does not match. */
static const char *apply(rule how, benchseg_place place, const benchseg_template *template)
{
    regmatch_t groups[MAX_GROUPS];
    benchseg_text name = {0};

    if (!strstr(place.name, how.hint) ||
        regexec(compile(how.pattern), place.name, MAX_GROUPS, groups, 0) != 0) {
        return place.name;
    }
    benchseg_text_append(&name, place.name, (size_t)groups[0].rm_so);
    for (const char *next = how.replacement; *next; next++) {
        if (next[0] == '$' && next[1]) {
            expand(&name, *++next, groups, place, template);
        } else {
            benchseg_text_append(&name, next, 1);
        }
    }
    benchseg_text_add(&name, place.name + groups[0].rm_eo);
    return benchseg_keep_text(&name);
}

bool benchseg_is_rename(const char *text)
{
    const char *sign = strrchr(text, '=');
    return sign && sign > text && sign[1] && strlen(text) <= MAX_RENAME_BYTES;
}

/* Each * and ? of the glob is a group. */
static rule rule_of(const char *rename)
{
    const char *sign = strrchr(rename, '=');
    benchseg_text pattern = {0};

    benchseg_text_add(&pattern, "^");
    for (const char *next = rename + (*rename == '\\'); next < sign; next++) {
        if (*next == '*' || *next == '?') {
            benchseg_text_add(&pattern, *next == '*' ? "(.*)" : "(.)");
        } else {
            benchseg_text_format(&pattern, "%s%c", strchr("\\^$.[|()+{", *next) ? "\\" : "", *next);
        }
    }
    benchseg_text_add(&pattern, "$");
    const char *kept = benchseg_intern(benchseg_text_string(&pattern), pattern.length);

    benchseg_text_destroy(&pattern);
    return (rule){NULL, "", kept, sign + 1};
}

bool benchseg_rename_applies(const char *rename, const char *name)
{
    return apply(rule_of(rename), (benchseg_place){.name = name}, NULL) != name;
}

bool benchseg_name_matches(const char *glob, const char *name)
{
    glob += *glob == '\\';
    return strcmp(glob, name) == 0 || fnmatch(glob, name, FNM_NOESCAPE) == 0;
}

static uint32_t line_in(const benchseg_template *template, uint32_t compiled)
{
    benchseg_line_pair nearest = {0, template->lines.count || compiled == 0 ? 1 : compiled};

    BENCHSEG_EACH (const benchseg_line_pair, pair, template->lines) {
        nearest = pair->compiled <= compiled && pair->compiled > nearest.compiled ? *pair : nearest;
    }
    return (uint32_t)nearest.source;
}

static const benchseg_template *template_compiled_to(const benchseg_sources *sources,
                                                     const char *path)
{
    const benchseg_source_file *file = benchseg_sources_find(sources, path);
    return file && strcmp(file->path, path) == 0 ? file->template : NULL;
}

static benchseg_place apply_rules(const benchseg_sources *sources, benchseg_place place)
{
    const benchseg_template *template = template_compiled_to(sources, place.file);

    if (template && template->path) {
        place = (benchseg_place){place.name, template->path, line_in(template, place.line)};
    }
    for (const rule *each = rules; each < rules + BENCHSEG_COUNT_OF(rules); each++) {
        if (!each->engine || (template && strcmp(each->engine, template->engine) == 0)) {
            place.name = apply(*each, place, template);
        }
    }
    return place;
}

/* What the first --rename that fits either name makes of it, or NULL. */
static const char *renamed(const benchseg_sources *sources, const char *name, const char *shown)
{
    BENCHSEG_EACH (const char *, rename, sources->renames) {
        const char *fitting = benchseg_rename_applies(*rename, shown) ? shown : name;
        const char *result = apply(rule_of(*rename), (benchseg_place){.name = fitting}, NULL);

        if (result != fitting) {
            return result;
        }
    }
    return NULL;
}

benchseg_place benchseg_shown_place(const benchseg_sources *sources, benchseg_place place)
{
    benchseg_place shown = apply_rules(sources, place);
    const char *given = renamed(sources, place.name, shown.name);

    shown.name = given ? given : shown.name;
    return shown;
}

const char *benchseg_name_for_readers(const benchseg_sources *sources, benchseg_place shown)
{
    const benchseg_source_file *file = benchseg_sources_find(sources, shown.file);
    const char *template = file && file->template ? file->template->name : NULL;

    return template && strncmp(shown.name, template, strlen(template)) == 0 ? template : shown.name;
}

benchseg_place benchseg_place_of(const benchseg_functions *functions, uint32_t index)
{
    return (benchseg_place){benchseg_function_name(functions, index)->bytes,
                            benchseg_symbol_text(functions, functions->items[index].file),
                            functions->items[index].line};
}

static benchseg_symbol intern(benchseg_functions *functions, const char *text)
{
    return *text ? benchseg_symbols_intern(&functions->symbols, text, strlen(text))
                 : BENCHSEG_NO_SYMBOL;
}

/* With `joins_namesake`, a function of that name is taken wherever it is, as --rename means it. */
static uint32_t import_as(benchseg_functions *functions, const benchseg_functions *from,
                          uint32_t index, benchseg_place place, bool joins_namesake)
{
    benchseg_function function = {.line = place.line};

    function.name = benchseg_symbols_intern(&functions->symbols, place.name, strlen(place.name));
    function.file = intern(functions, place.file);
    function.binary = intern(functions, benchseg_symbol_text(from, from->items[index].binary));

    uint32_t namesake = joins_namesake && function.name < functions->named_count
                            ? functions->first_by_name[function.name]
                            : BENCHSEG_NONE;
    return namesake != BENCHSEG_NONE ? namesake : benchseg_functions_intern(functions, function);
}

typedef struct {
    const benchseg_sources *sources;
    benchseg_naming naming;
    bool has_levels; /* the deeper levels of a recursion are f'2 and so on */
} namer;

/* Returns BENCHSEG_NONE for a function that keeps its name. */
static uint32_t import_changed(benchseg_functions *functions, const benchseg_functions *from,
                               uint32_t index, namer how)
{
    const benchseg_name *whole = benchseg_function_name(from, index);
    size_t stem = how.has_levels ? benchseg_length_without_level(whole) : whole->length;
    benchseg_place place = benchseg_place_of(from, index);

    if (benchseg_is_line(from, index)) {
        return BENCHSEG_NONE;
    }
    place.name = stem < whole->length ? benchseg_intern(whole->bytes, stem) : place.name;
    benchseg_place shown = apply_rules(how.sources, place);

    /* A whole file starts at its top, whichever line of a template was compiled first. */
    shown.line =
        benchseg_starts_with(place.name, BENCHSEG_INCLUDE_PREFIX) ? place.line : shown.line;
    const char *group =
        how.naming == BENCHSEG_SHOWN_NAMES ? benchseg_group_of_address(from, index) : NULL;

    /* Only Callgrind's lack of a binary means that the code was generated. */
    if (group && (how.has_levels || from->items[index].binary != BENCHSEG_NO_SYMBOL)) {
        shown = (benchseg_place){group, "", 0};
    }
    const char *given = renamed(how.sources, place.name, shown.name);

    if (given) {
        shown.name = given;
    } else if (how.naming == BENCHSEG_BOTH_NAMES) {
        bool is_template =
            shown.name != place.name && template_compiled_to(how.sources, place.file);

        shown = (benchseg_place){is_template ? benchseg_string("%s [%s]", shown.name, place.name)
                                             : place.name,
                                 place.file, place.line};
    }
    if (shown.name == place.name && shown.file == place.file) {
        return BENCHSEG_NONE;
    }
    shown.name = benchseg_string("%s%s", shown.name, whole->bytes + stem);
    uint32_t number = import_as(functions, from, index, shown, given != NULL);

    benchseg_need_memory(number != BENCHSEG_NONE);
    return number;
}

/* Their numbers in `functions`, which is empty. NULL if all keep their names. */
static uint32_t *import_all(benchseg_functions *functions, const benchseg_functions *from,
                            namer how)
{
    uint32_t *numbers = benchseg_allocate(from->count, sizeof *numbers);

    for (uint32_t i = 0; how.naming != BENCHSEG_TRUE_NAMES && i < from->count; i++) {
        numbers[i] = import_changed(functions, from, i, how);
    }
    if (functions->count == 0) {
        benchseg_free(numbers);
        return NULL;
    }
    for (uint32_t i = 0; i < from->count; i++) {
        numbers[i] = numbers[i] == BENCHSEG_NONE ? benchseg_functions_import(functions, from, i)
                                                 : numbers[i];
        benchseg_need_memory(numbers[i] != BENCHSEG_NONE);
    }
    return numbers;
}

bool benchseg_name_profile(benchseg_profile *named, const benchseg_profile *profile,
                           const benchseg_sources *sources, benchseg_naming naming)
{
    uint32_t *numbers =
        import_all(&named->functions, &profile->functions, (namer){sources, naming, false});

    benchseg_need_memory(!numbers || benchseg_profile_replace(named, profile, numbers));
    benchseg_free(numbers);
    return named->count > 0;
}

bool benchseg_name_graph(benchseg_graph *named, const benchseg_graph *graph,
                         const benchseg_sources *sources, benchseg_naming naming)
{
    uint32_t *numbers =
        import_all(&named->functions, &graph->functions, (namer){sources, naming, true});

    named->metrics = graph->metrics;
    benchseg_need_memory(!numbers || benchseg_graph_add_as(named, graph, numbers));
    benchseg_free(numbers);
    return named->functions.count > 0;
}

uint32_t benchseg_import_shown(benchseg_functions *functions, const benchseg_functions *from,
                               uint32_t index, const benchseg_sources *sources)
{
    uint32_t number =
        import_changed(functions, from, index, (namer){sources, BENCHSEG_SHOWN_NAMES, false});

    return number == BENCHSEG_NONE ? benchseg_functions_import(functions, from, index) : number;
}

benchseg_place benchseg_shown_caller(const benchseg_sources *sources, benchseg_place caller)
{
    if (!caller.name || !caller.file) {
        return (benchseg_place){NULL, "", 0};
    }
    benchseg_place place = benchseg_shown_place(sources, caller);

    place.name = benchseg_name_for_readers(sources, place);
    return place;
}
