#include "cli/sources/compiled_template.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cli/sources/line_matching.h"
#include "cli/support/files.h"

enum {
    LEAST_HASH_DIGITS = 32, /* both engines name the file by a hash */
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

/* Symfony keeps templates in a folder of the project that has the cache. NULL if it is not there.
 */
static const char *path_in_project(const char *compiled, const char *name)
{
    const char *cache = strstr(compiled, "/var/cache/");
    const char *path =
        cache ? benchseg_string("%.*s/templates/%s", (int)(cache - compiled), compiled, name)
              : NULL;

    return path && access(path, F_OK) == 0 ? path : NULL;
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

    template->path = path &&*path ? path : NULL;
    read_twig_lines(template, code);
    return arguments && *template->name;
}

static bool can_be_read(const char *path)
{
    struct stat status;

    return stat(path, &status) == 0 && S_ISREG(status.st_mode) &&
           status.st_size <= MAX_COMPILED_BYTES && access(path, R_OK) == 0;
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

/* Blade drops comments, and moves @extends to the end. */
static void read_blade_lines(benchseg_template *template, const char *code, size_t length)
{
    benchseg_text source =
        can_be_read(template->path) ? benchseg_read_file(template->path) : (benchseg_text){0};
    char *compiled = benchseg_string("%.*s", (int)length, code);

    if (source.length > 0) {
        blank_out(source.bytes, "{{--", "--}}");
        blank_out(source.bytes, "@extends", ")");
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

benchseg_template *benchseg_template_compiled_to(const char *path)
{
    const char *name = benchseg_base_name(path);
    size_t digits = strspn(name, "0123456789abcdef");

    if (digits < LEAST_HASH_DIGITS || strcmp(name + digits, ".php") != 0 || !can_be_read(path)) {
        return NULL;
    }
    benchseg_template *template = benchseg_allocate(1, sizeof *template);
    benchseg_text code = benchseg_read_file(path);
    bool is_template = read_blade(template, benchseg_text_string(&code)) ||
                       read_twig(template, benchseg_text_string(&code), path);

    benchseg_text_destroy(&code);
    return is_template ? template : NULL;
}
