#include "cli/views/output.h"

#include <fnmatch.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "cli/support/fail.h"
#include "cli/support/files.h"
#include "cli/views/html.h"
#include "core/util/array.h"
#include "format/exports.h"

enum {
    ROWS_AT_A_GLANCE = 40
};

static const char *const output_formats[BENCHSEG_OUTPUT_COUNT] = {[BENCHSEG_JSON] = "json",
                                                                  [BENCHSEG_CSV] = "csv",
                                                                  [BENCHSEG_MARKDOWN] = "markdown",
                                                                  [BENCHSEG_HTML] = "html"};

static bool is_format(const char *format, const char *name)
{
    return strcmp(format, name) == 0;
}

/* A file's name chooses its format, unless --format does. JSON is the one that loses nothing. */
static const char *report_format(const benchseg_options *options)
{
    // clang-format off
    static const char *const patterns[][2] = {
        {"*.speedscope.json", "speedscope"}, {"*.json", "json"},   {"-", "table"},         {"*.txt", "table"},
        {"*.html", "html"},                  {"*.md", "markdown"}, {"*.csv", "csv"},       {"*.folded", "folded"},
        {"*.pprof", "pprof"},                {"*.pb.gz", "pprof"}, {"*.xhprof", "xhprof"}, {"*callgrind*", "callgrind"},
    };
    // clang-format on
    const char *name = benchseg_base_name(options->report_path ? options->report_path : "-");

    for (size_t i = 0; !options->format && i < BENCHSEG_COUNT_OF(patterns); i++) {
        if (fnmatch(patterns[i][0], name, FNM_CASEFOLD) == 0) {
            return patterns[i][1];
        }
    }
    return options->format ? options->format : "json";
}

static void check_format(const char *format)
{
    benchseg_text choices = {0};

    for (int output = 0; output < BENCHSEG_OUTPUT_COUNT; output++) {
        if (is_format(format, output_formats[output]) || benchseg_export_named(format)) {
            return;
        }
    }
    benchseg_export_choices(&choices);
    benchseg_fail("--format must be %s, csv, markdown or html, not \"%s\"",
                  benchseg_keep_text(&choices), format);
}

static benchseg_list paths_written(const benchseg_options *options)
{
    benchseg_list paths = {0};

    for (int output = 0; output < BENCHSEG_OUTPUT_COUNT; output++) {
        if (options->outputs[output]) {
            benchseg_list_add(&paths, options->outputs[output]);
        }
    }
    if (options->report_path || !is_format(report_format(options), "table")) {
        benchseg_list_add(&paths, options->report_path ? options->report_path : "-");
    }
    return paths;
}

bool benchseg_saves_a_file(const benchseg_options *options)
{
    return paths_written(options).count > 0;
}

void benchseg_output_check(const benchseg_options *options)
{
    benchseg_list paths = paths_written(options);
    benchseg_list taken = {0};

    check_format(report_format(options));
    for (size_t i = 0; i < options->operands.count; i++) {
        if (!benchseg_is_standard_stream(options->operands.items[i])) {
            benchseg_list_add(&taken, options->operands.items[i]);
        }
    }
    const char *input = options->post ? options->post : options->standard_input;
    if (input && !benchseg_is_standard_stream(input)) {
        benchseg_list_add(&taken, input);
    }
    for (const char **path = paths.items; path && *path; path++) {
        for (size_t i = 0; i < taken.count; i++) {
            if (benchseg_is_same_file(*path, taken.items[i])) {
                benchseg_fail("%s is named twice; each input and output needs a file of its own",
                              benchseg_is_standard_output(*path) ? "standard output" : *path);
            }
        }
        benchseg_check_writable(*path);
        benchseg_list_add(&taken, *path);
    }
}

void benchseg_export_document(benchseg_text *out, const void *document, const char *format)
{
    if (!is_format(format, "json")) {
        benchseg_fail("only a profile can be written as %s; try table, json, csv, markdown or html",
                      format);
    }
    benchseg_json_write(out, document);
}

static benchseg_page_style style_of(const char *format, bool is_terminal)
{
    const char *no_color = getenv("NO_COLOR");
    const char *terminal = getenv("TERM");
    bool is_colored =
        is_terminal && !(no_color && *no_color) && !(terminal && strcmp(terminal, "dumb") == 0);

    return is_format(format, "html")       ? BENCHSEG_HTML_PAGE
           : is_format(format, "markdown") ? BENCHSEG_MARKDOWN_PAGE
           : is_colored                    ? BENCHSEG_COLORED_PAGE
                                           : BENCHSEG_PLAIN_PAGE;
}

static benchseg_text render(const benchseg_options *options, const benchseg_view *view,
                            const void *subject, const char *format, bool is_terminal)
{
    benchseg_page page = {.style = style_of(format, is_terminal)};

    if (is_format(format, "csv")) {
        view->tabulate(&page.text, subject);
        return page.text;
    }
    if (benchseg_export_named(format) && !is_format(format, "table") &&
        !is_format(format, "tree")) {
        view->export(&page.text, subject, format);
        return page.text;
    }
    bool is_glanced_at = is_terminal || page.style == BENCHSEG_MARKDOWN_PAGE;
    page.row_limit = options->limit > 0                                 ? (size_t)options->limit
                     : options->limit == BENCHSEG_AUTO && is_glanced_at ? ROWS_AT_A_GLANCE
                                                                        : SIZE_MAX;
    view->show(&page, subject);
    benchseg_page_break(&page);
    benchseg_text_truncate(&page.text, page.text.length - 1); /* the last break */
    return page.style == BENCHSEG_HTML_PAGE ? benchseg_html_document(&page) : page.text;
}

/* Standard output comes last: a reader that leaves early ends the command. */
static void write_files(benchseg_list paths, benchseg_text *texts)
{
    for (int is_last = 0; is_last < 2; is_last++) {
        for (size_t i = 0; i < paths.count; i++) {
            if (benchseg_is_standard_output(paths.items[i]) == is_last) {
                benchseg_write_file(paths.items[i], &texts[i]);
            }
        }
    }
}

void benchseg_output_deliver(const benchseg_options *options, const benchseg_view *view,
                             const void *subject)
{
    const char *report_path = options->report_path ? options->report_path : "-";
    benchseg_text texts[BENCHSEG_OUTPUT_COUNT + 1];
    benchseg_list paths = {0};
    FILE *stream = stdout;

    /* All is rendered before anything is written, so that a view that fails leaves no file. */
    for (int output = 0; output < BENCHSEG_OUTPUT_COUNT; output++) {
        const char *path = options->outputs[output];
        if (path) {
            texts[paths.count] = render(options, view, subject, output_formats[output], false);
            benchseg_list_add(&paths, path);
            stream = benchseg_is_standard_output(path) && !options->report_path ? stderr : stream;
        }
    }
    bool is_terminal = benchseg_is_standard_output(report_path) && isatty(fileno(stream));
    if (is_terminal && is_format(report_format(options), "pprof")) {
        benchseg_fail("pprof is not text; name a file with -o");
    }
    benchseg_text *report = &texts[paths.count];
    *report = render(options, view, subject, report_format(options), is_terminal);

    if (stream == stdout) {
        benchseg_list_add(&paths, report_path);
    }
    write_files(paths, texts);
    if (stream == stderr) {
        fputs(benchseg_keep_text(report), stderr);
    }
}
