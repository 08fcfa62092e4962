#include "cli/sources/compiled_template.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cli/sources/line_matching.h"
#include "cli/support/files.h"
#include "core/util/array.h"

#define COMPONENT_START "<?php if (isset($component)) { $__componentOriginal"
#define COMPONENT_BUILT "$component->withAttributes("
#define COMPONENT_END "$__env->renderComponent()"

#define STRING_TEMPLATE "__string_template__" /* and a hash */

enum {
    LEAST_HASH_DIGITS = 32, /* both engines name the file by a hash */
    DRUPALS_HASH_LENGTH = 43,
    MAX_COMPILED_BYTES = 64 << 20,
};

/* Where `text` goes on after its first `mark`, or NULL. */
static const char *after(const char *text, const char *mark)
{
    const char *found = text ? strstr(text, mark) : NULL;
    return found ? found + strlen(mark) : NULL;
}

/* Reads the next string in double quotes, and leaves `*text` behind it, or NULL if there is none.
 */
static const char *read_string(const char **text)
{
    benchseg_text string = {0};
    const char *next = after(*text, "\"");

    for (; next && *next && *next != '"'; next++) {
        next += next[0] == '\\' && next[1];
        benchseg_text_append(&string, next, 1);
    }
    *text = next && *next ? next + 1 : NULL;
    return benchseg_keep_text(&string);
}

/* getDebugInfo() returns "array (  95 => 9,  79 => 7,)". Each embedded template has its own. */
static void read_twig_lines(benchseg_template *template, const char *code)
{
    while ((code = after(code, "function getDebugInfo()"))) {
        const char *next = after(code, "return ");
        const char *end = next ? next + strcspn(next, ";") : NULL;

        while (next && (next += strcspn(next, "0123456789;")) < end) {
            char *rest;
            benchseg_line_pair pair = {.compiled = strtoul(next, &rest, 10)};

            pair.source = strtoul(rest + strspn(rest, " =>"), &rest, 10);
            BENCHSEG_APPEND(template->lines, pair);
            next = rest;
        }
    }
}

static bool can_be_read(const char *path)
{
    struct stat status;

    return stat(path, &status) == 0 && S_ISREG(status.st_mode) &&
           status.st_size <= MAX_COMPILED_BYTES && access(path, R_OK) == 0;
}

/* Looks in the folders above the compiled file, the nearest first. Drupal names a template by its
 * path in the site. NULL if it is in none. */
static const char *path_in_project(const char *compiled, const char *name)
{
    static const char *const folders[] = {"templates/", "views/", ""};

    for (size_t length = strlen(compiled); length-- > 0;) {
        for (size_t i = 0; compiled[length] == '/' && i < BENCHSEG_COUNT_OF(folders); i++) {
            const char *path =
                benchseg_string("%.*s/%s%s", (int)length, compiled, folders[i], name);

            if (can_be_read(path)) {
                return path;
            }
        }
    }
    return NULL;
}

/* getSourceContext() returns "new Source(CODE, NAME, PATH)", or else
 * "Source::createWithLazyPath(CODE, NAME, ...)". */
static bool read_twig(benchseg_template *template, const char *code, const char *compiled)
{
    const char *arguments = after(after(code, "function getSourceContext()"), "return ");
    bool is_lazy = arguments && benchseg_starts_with(arguments, "Source::createWithLazyPath(");

    read_string(&arguments);
    *template = (benchseg_template){.engine = "twig", .name = read_string(&arguments)};
    const char *path =
        is_lazy ? path_in_project(compiled, template->name) : read_string(&arguments);

    if (benchseg_starts_with(template->name, STRING_TEMPLATE)) {
        template->name =
            benchseg_string("(inline template %.8s)", template->name + strlen(STRING_TEMPLATE));
    }
    template->path = path &&*path ? path : NULL;
    read_twig_lines(template, code);
    return arguments && *template->name;
}

/* Blanks all from each `opening` to the next `closing`, except for the ends of lines. */
static void blank_out(char *text, const char *opening, const char *closing)
{
    for (const char *end; (text = strstr(text, opening)) && (end = after(text, closing));) {
        for (; text < end; text++) {
            *text = *text == '\n' ? '\n' : ' ';
        }
    }
}

static size_t count_of(const char *text, const char *mark)
{
    size_t count = 0;

    while ((text = after(text, mark))) {
        count++;
    }
    return count;
}

static size_t line_at(const char *text, const char *place)
{
    size_t line = 1;

    for (; text < place; text++) {
        line += *text == '\n';
    }
    return line;
}

typedef BENCHSEG_VECTOR(size_t) line_numbers;

static line_numbers find_component_tags(const char *source)
{
    line_numbers tags = {0};

    for (size_t line = 1; *source; line += *source++ == '\n') {
        if ((benchseg_starts_with(source, "<x-") || benchseg_starts_with(source, "<x:")) &&
            !benchseg_starts_with(source + strlen("<x-"), "slot")) {
            BENCHSEG_APPEND(tags, line);
        }
    }
    return tags;
}

/* A component's tag becomes some lines that build it, and its end one that renders it. All of them
 * get the line on which the tag starts. */
static void place_components(benchseg_template *template, const char *source, const char *compiled)
{
    line_numbers tags = find_component_tags(source);
    line_numbers open = {0};
    size_t next = 0;
    bool is_building = false;

    if (count_of(compiled, COMPONENT_START) != tags.count ||
        count_of(compiled, COMPONENT_END) != tags.count) {
        return;
    }
    for (size_t line = 1, length; *compiled;
         compiled += length + (compiled[length] != '\0'), line++) {
        length = strcspn(compiled, "\n");
        char *text = benchseg_string("%.*s", (int)length, compiled);
        bool starts = strstr(text, COMPONENT_START);
        bool ends = strstr(text, COMPONENT_END);

        if (starts && next < tags.count) {
            BENCHSEG_APPEND(open, tags.items[next]);
            next++;
        }
        if ((starts || ends || is_building) && open.count > 0) {
            BENCHSEG_APPEND(template->lines,
                            (benchseg_line_pair){line, open.items[open.count - 1]});
            open.count -= ends;
        }
        is_building = starts || (is_building && !strstr(text, COMPONENT_BUILT));
        benchseg_free(text);
    }
}

/* Blade drops comments and the names in closing tags, and moves @extends to the last line. */
static void read_blade_lines(benchseg_template *template, const char *code, size_t length)
{
    benchseg_text source =
        can_be_read(template->path) ? benchseg_read_file(template->path) : (benchseg_text){0};
    char *compiled = benchseg_string("%.*s", (int)length, code);

    if (source.length > 0) {
        blank_out(source.bytes, "{{--", "--}}");
        if (count_of(source.bytes, "@extends") == 1) {
            BENCHSEG_APPEND(
                template->lines,
                (benchseg_line_pair){line_at(code, code + length),
                                     line_at(source.bytes, strstr(source.bytes, "@extends"))});
        }
        blank_out(source.bytes, "@extends", ")");
        blank_out(source.bytes, "</x-", ">");
        place_components(template, source.bytes, compiled);
    }
    benchseg_match_lines(template, benchseg_text_string(&source), compiled);
    benchseg_text_destroy(&source);
    benchseg_free(compiled);
}

/* The file ends in a comment with the path. Laravel names a view by its path below "views". */
static bool read_blade(benchseg_template *template, const char *code)
{
    const char *start = after(code, "<?php /**PATH ");
    const char *end = start ? strstr(start, " ENDPATH**/") : NULL;

    if (!end) {
        return false;
    }
    const char *path = benchseg_string("%.*s", (int)(end - start), start);
    const char *name = benchseg_base_name(path);

    for (const char *below = path; (below = after(below, "/views/")); below--) {
        name = below;
    }
    *template = (benchseg_template){.engine = "blade", .name = name, .path = path};
    read_blade_lines(template, code, (size_t)(start - code));
    return *name;
}

/* Drupal has a folder for each template, and names the file in it by a hash in base64url. */
static bool has_hash_as_name(const char *path)
{
    const char *name = benchseg_base_name(path);
    size_t digits = strspn(name, "0123456789abcdef");
    size_t length = strcspn(name, ".");

    return strcmp(name + length, ".php") == 0 &&
           ((digits == length && digits >= LEAST_HASH_DIGITS) ||
            (length == DRUPALS_HASH_LENGTH && strstr(path, "/twig/")));
}

benchseg_template *benchseg_template_compiled_to(const char *path)
{
    if (!has_hash_as_name(path) || !can_be_read(path)) {
        return NULL;
    }
    benchseg_template *template = benchseg_allocate(1, sizeof *template);
    benchseg_text code = benchseg_read_file(path);
    bool is_template = read_blade(template, benchseg_text_string(&code)) ||
                       read_twig(template, benchseg_text_string(&code), path);

    benchseg_text_destroy(&code);
    return is_template ? template : NULL;
}
