#include "cli/views/output.h"

#include <fnmatch.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "cli/support/fail.h"
#include "cli/support/files.h"
#include "cli/support/notice.h"
#include "cli/views/document/renderers.h"
#include "core/util/absent.h"
#include "core/util/array.h"
#include "format/exports.h"

enum {
    ROWS_AT_A_GLANCE = 40,
    HTML_ROWS = 50,
    MAX_HTML_BYTES = 10000000,
    USUAL_ROOM = 100000,
    LEAST_ROOM = 10,
};

static const char *const file_formats[BENCHSEG_FILE_KIND_COUNT] = {
    [BENCHSEG_JSON] = "json", [BENCHSEG_CSV] = "csv",     [BENCHSEG_MARKDOWN] = "markdown",
    [BENCHSEG_HTML] = "html", [BENCHSEG_JUNIT] = "junit", [BENCHSEG_ANNOTATIONS] = "annotations"};

static bool is_format(const char *format, const char *name)
{
    return strcmp(format, name) == 0;
}

/* A file's name chooses its format, unless --format does. JSON is the one that loses nothing. */
static const char *report_format(const benchseg_outputs *outputs)
{
    // clang-format off
    static const char *const patterns[][2] = {
        {"*.perfetto.json", "perfetto"},
        {"*.speedscope.json", "speedscope"}, {"*.json", "json"},   {"-", "table"},         {"*.txt", "table"},
        {"*.html", "html"},                  {"*.md", "markdown"}, {"*.csv", "csv"},       {"*.folded", "folded"},
        {"*.pprof", "pprof"},                {"*.pb.gz", "pprof"}, {"*.xhprof", "xhprof"}, {"*callgrind*", "callgrind"},
    };
    // clang-format on
    const char *name = benchseg_base_name(outputs->report_path ? outputs->report_path : "-");

    for (size_t i = 0; !outputs->format && i < BENCHSEG_COUNT_OF(patterns); i++) {
        if (fnmatch(patterns[i][0], name, FNM_CASEFOLD) == 0) {
            return patterns[i][1];
        }
    }
    return outputs->format ? outputs->format : "json";
}

static void check_format(const char *format)
{
    benchseg_text choices = {0};

    for (int kind = 0; kind < BENCHSEG_JUNIT; kind++) {
        if (is_format(format, file_formats[kind])) {
            return;
        }
    }
    if (benchseg_export_named(format) || is_format(format, "perfetto")) {
        return;
    }
    benchseg_export_choices(&choices);
    benchseg_fail("--format must be %s, perfetto, csv, markdown or html, not \"%s\"",
                  benchseg_keep_text(&choices), format);
}

/* XHProf's viewer splits a name at its dots, and most of its versions want the id in hex. */
static bool is_name_for_xhprof(const char *name)
{
    const char *source = name + strspn(name, "0123456789abcdefABCDEF");

    return source > name && *source == '.' && source[1] != '.' &&
           strcmp(source + 1 + strcspn(source + 1, "."), ".xhprof") == 0;
}

/* The id is made as uniqid() makes those of XHProf's own runs. */
static const char *new_xhprof_run(const char *folder)
{
    struct timespec now;

    timespec_get(&now, TIME_UTC);
    return benchseg_string("%s%s%08llx%05lx.benchseg.xhprof", folder,
                           folder[strlen(folder) - 1] == '/' ? "" : "/",
                           (unsigned long long)now.tv_sec, now.tv_nsec / 1000);
}

static bool is_for_xhprof(const benchseg_outputs *outputs)
{
    return outputs->report_path && !benchseg_is_standard_output(outputs->report_path) &&
           is_format(report_format(outputs), "xhprof");
}

static const char *report_path_of(const benchseg_outputs *outputs)
{
    if (is_for_xhprof(outputs) && benchseg_is_folder(outputs->report_path)) {
        return new_xhprof_run(outputs->report_path);
    }
    return outputs->report_path ? outputs->report_path : "-";
}

static void say_how_xhprof_finds(const benchseg_outputs *outputs, const char *path)
{
    const char *name = benchseg_base_name(path);

    if (path != outputs->report_path) {
        benchseg_notice("saved %s, which XHProf's viewer opens as ?run=%.*s&source=benchseg", path,
                        (int)strcspn(name, "."), name);
    } else if (!is_name_for_xhprof(name)) {
        benchseg_notice("XHProf's viewer opens only files with a name like 65a1f0.shop.xhprof; to "
                        "get one, give its folder to -o, with --format xhprof");
    }
}

static benchseg_list paths_written(const benchseg_outputs *outputs)
{
    benchseg_list paths = {0};

    for (int kind = 0; kind < BENCHSEG_FILE_KIND_COUNT; kind++) {
        if (outputs->files[kind]) {
            benchseg_list_add(&paths, outputs->files[kind]);
        }
    }
    if (outputs->report_path || !is_format(report_format(outputs), "table")) {
        benchseg_list_add(&paths, report_path_of(outputs));
    }
    return paths;
}

bool benchseg_saves_a_file(const benchseg_outputs *outputs)
{
    return paths_written(outputs).count > 0;
}

bool benchseg_takes_standard_output(const benchseg_outputs *outputs)
{
    benchseg_list paths = paths_written(outputs);
    bool takes = false;

    BENCHSEG_EACH (const char *, path, paths) {
        takes |= benchseg_is_standard_output(*path);
    }
    return takes;
}

bool benchseg_outputs_have(const benchseg_outputs *outputs, benchseg_list formats)
{
    bool has_any = benchseg_list_has(formats, report_format(outputs));

    for (int kind = 0; kind < BENCHSEG_FILE_KIND_COUNT; kind++) {
        has_any |= outputs->files[kind] && benchseg_list_has(formats, file_formats[kind]);
    }
    return has_any;
}

void benchseg_outputs_check(const benchseg_outputs *outputs, benchseg_list inputs)
{
    benchseg_list paths = paths_written(outputs);
    benchseg_list taken = {0};

    check_format(report_format(outputs));
    BENCHSEG_EACH (const char *, input, inputs) {
        if (!benchseg_is_standard_stream(*input)) {
            benchseg_list_add(&taken, *input);
        }
    }
    BENCHSEG_EACH (const char *, path, paths) {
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

void benchseg_need_json(const char *format)
{
    if (!is_format(format, "json")) {
        benchseg_fail("only a profile can be written as %s; try table, json, csv, markdown or html",
                      format);
    }
}

static bool wants_color(void)
{
    const char *no_color = getenv("NO_COLOR");
    const char *terminal = getenv("TERM");

    return !(no_color && *no_color) && !(terminal && strcmp(terminal, "dumb") == 0);
}

/* Views fold what they have no room for, so a page that is too large is made again with less. */
static benchseg_text render_page(benchseg_document empty, const benchseg_view *view,
                                 const void *model)
{
    empty.usual_rows = HTML_ROWS;
    empty.wraps = true;
    for (empty.room = USUAL_ROOM;;) {
        benchseg_document document = empty;
        size_t rows = empty.room / 10 + 1;

        document.row_limit = empty.row_limit < rows ? empty.row_limit : rows;
        view->show(&document, model);

        benchseg_text html = benchseg_render_html(&document);
        benchseg_document_destroy(&document);
        if (html.length < MAX_HTML_BYTES || empty.room < LEAST_ROOM) {
            return html;
        }
        empty.room =
            (size_t)fmax(1, (double)empty.room * 0.8 * MAX_HTML_BYTES / (double)html.length);
        benchseg_text_destroy(&html);
    }
}

static benchseg_text render(const benchseg_outputs *outputs, const benchseg_view *view,
                            const void *model, const char *format, bool is_terminal)
{
    benchseg_text text = {0};

    if (is_format(format, "csv")) {
        benchseg_grid grid = view->tabulate(model);

        benchseg_grid_write_csv(&grid, &text);
        benchseg_grid_destroy(&grid);
        return text;
    }
    if (!benchseg_list_has(BENCHSEG_LIST_OF("table", "tree", "markdown", "html"), format)) {
        view->export(&text, model, format);
        return text;
    }
    bool is_markdown = is_format(format, "markdown");
    bool is_glanced_at = is_terminal || is_markdown;
    benchseg_document document = {
        .row_limit = outputs->limit > 0                                   ? (size_t)outputs->limit
                     : outputs->limit == BENCHSEG_ABSENT && is_glanced_at ? ROWS_AT_A_GLANCE
                                                                          : SIZE_MAX,
        .has_limit = outputs->limit != BENCHSEG_ABSENT,
        .wants_all = outputs->limit == 0,
    };

    if (is_format(format, "html")) {
        return render_page(document, view, model);
    }
    view->show(&document, model);
    text = is_markdown ? benchseg_render_markdown(&document)
                       : benchseg_render_text(&document, is_terminal && wants_color());
    benchseg_document_destroy(&document);
    benchseg_leave_a_line(&text);
    benchseg_text_truncate(&text, text.length - 1); /* it ends in no empty line */
    return text;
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

void benchseg_outputs_deliver(const benchseg_outputs *outputs, const benchseg_view *view,
                              const void *model)
{
    const char *report_path = report_path_of(outputs);
    benchseg_text texts[BENCHSEG_FILE_KIND_COUNT + 1];
    benchseg_list paths = {0};
    FILE *stream = stdout;

    /* All is rendered before anything is written, so that a view that fails leaves no file. */
    for (int kind = 0; kind < BENCHSEG_FILE_KIND_COUNT; kind++) {
        const char *path = outputs->files[kind];
        if (path) {
            texts[paths.count] = render(outputs, view, model, file_formats[kind], false);
            benchseg_list_add(&paths, path);
            stream = benchseg_is_standard_output(path) && !outputs->report_path ? stderr : stream;
        }
    }
    bool is_terminal = benchseg_is_standard_output(report_path) && isatty(fileno(stream));
    if (is_terminal && is_format(report_format(outputs), "pprof")) {
        benchseg_fail("pprof is a binary format; name a file with -o");
    }
    benchseg_text *report = &texts[paths.count];
    *report = render(outputs, view, model, report_format(outputs), is_terminal);

    if (stream == stdout) {
        benchseg_list_add(&paths, report_path);
    }
    write_files(paths, texts);
    if (stream == stderr) {
        fputs(benchseg_keep_text(report), stderr);
    }
    if (is_for_xhprof(outputs)) {
        say_how_xhprof_finds(outputs, report_path);
    }
}

void benchseg_outputs_save(const benchseg_outputs *outputs, const benchseg_view *view,
                           const void *model)
{
    for (int kind = 0; kind < BENCHSEG_FILE_KIND_COUNT; kind++) {
        if (outputs->files[kind]) {
            benchseg_text text = render(outputs, view, model, file_formats[kind], false);

            benchseg_write_file(outputs->files[kind], &text);
        }
    }
}
