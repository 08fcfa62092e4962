#include "format/readers/xdebug_names.h"

#include "core/profile/profile.h"
#include "core/util/array.h"
#include "core/util/text.h"

/* What follows `start`, or NULL if the text does not begin with it. */
static const char *after(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0 ? text + strlen(start) : NULL;
}

/* The path of "require::PATH" and its like, or NULL. */
static const char *included_path(const char *name)
{
    static const char *const starts[] = {
        "require::", "require_once::", "include::", "include_once::"};
    const char *path = NULL;

    for (size_t i = 0; !path && i < BENCHSEG_COUNT_OF(starts); i++) {
        path = after(name, starts[i]);
    }
    return path;
}

/* Of "PATH:FIRST-LAST}", appends "PATH:FIRST". Returns what follows the brace. */
static const char *add_place(benchseg_text *out, const char *place)
{
    for (const char *dash = place; (dash = strchr(dash, '-')); dash++) {
        size_t digits = strspn(dash + 1, "0123456789");

        if (digits > 0 && dash[1 + digits] == '}') {
            benchseg_text_append(out, place, (size_t)(dash - place));
            return dash + digits + 2;
        }
    }
    benchseg_text_append(out, place, strcspn(place, "}"));
    return "";
}

static void add_method(benchseg_text *out, const char *name)
{
    const char *anonymous = after(name, "{anonymous-class:");

    if (anonymous) {
        benchseg_text_add(out, "class@anonymous:");
        name = add_place(out, anonymous);
    }
    /* The place of the call follows call_user_func(), and that of the trait its methods. */
    const char *place = strstr(name, ":{");
    place = place ? place : strstr(name, "{trait-method:");
    const char *end = place ? place : name + strlen(name);
    const char *arrow = strstr(name, "->");

    if (arrow && arrow < end) {
        benchseg_text_append(out, name, (size_t)(arrow - name));
        benchseg_text_add(out, "::");
        name = arrow + 2;
    }
    benchseg_text_append(out, name, (size_t)(end - name));
}

static void add_name(benchseg_text *out, const char *name, const char *file)
{
    const char *path = strcmp(name, "eval") == 0 ? file : included_path(name);
    const char *closure = strstr(name, "{closure:");

    if (strcmp(name, "{main}") == 0) {
        benchseg_text_add(out, BENCHSEG_ROOT_NAME);
    } else if (path) {
        benchseg_text_format(out, BENCHSEG_INCLUDE_PREFIX "%s}", path);
    } else if (closure) {
        benchseg_text_add(out, "{closure:");
        add_place(out, closure + strlen("{closure:"));
        benchseg_text_add(out, "}");
    } else {
        add_method(out, name);
    }
}

uint32_t benchseg_xdebug_import(benchseg_functions *functions, const benchseg_functions *from,
                                uint32_t index)
{
    const char *name = benchseg_function_name(from, index)->bytes;
    const char *file = benchseg_symbol_text(from, from->items[index].file);
    const char *builtin = strcmp(file, "php:internal") == 0 ? after(name, "php::") : NULL;
    benchseg_text text = {0};
    uint32_t function = BENCHSEG_NONE;

    add_name(&text, builtin ? builtin : name, file);
    const char *ours = benchseg_text_string(&text);

    if (!text.out_of_memory) {
        function = builtin || strcmp(ours, BENCHSEG_ROOT_NAME) == 0
                       ? benchseg_functions_named(functions, ours, text.length)
                       : benchseg_functions_import_as(
                             functions, from, index,
                             benchseg_symbols_intern(&functions->symbols, ours, text.length));
    }
    benchseg_text_destroy(&text);
    return function;
}
