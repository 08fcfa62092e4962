#include "cli/output.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "cli/fail.h"
#include "cli/files.h"

void benchseg_output_check(const benchseg_options *options)
{
    benchseg_list taken = {0};

    for (size_t i = 0; i < options->operands.count; i++) {
        if (!benchseg_is_standard_stream(options->operands.items[i])) {
            benchseg_list_add(&taken, options->operands.items[i]);
        }
    }
    for (int output = 0; output < BENCHSEG_OUTPUT_COUNT; output++) {
        const char *path = options->outputs[output];
        if (!path) {
            continue;
        }
        for (size_t i = 0; i < taken.count; i++) {
            if (benchseg_is_same_file(path, taken.items[i])) {
                benchseg_fail("%s is named twice; each input and output needs a file of its own",
                              benchseg_is_standard_stream(path) ? "standard output" : path);
            }
        }
        benchseg_check_writable(path);
        benchseg_list_add(&taken, path);
    }
}

static benchseg_page_style style_for(FILE *stream)
{
    const char *no_color = getenv("NO_COLOR");
    const char *terminal = getenv("TERM");
    bool is_colored = isatty(fileno(stream)) && !(no_color && *no_color) &&
                      !(terminal && strcmp(terminal, "dumb") == 0);
    return is_colored ? BENCHSEG_COLORED_PAGE : BENCHSEG_PLAIN_PAGE;
}

static benchseg_text set_page(benchseg_page_style style, const benchseg_view *view,
                              const json_t *document)
{
    benchseg_page page = {.style = style};

    view->show(&page, document);
    benchseg_page_break(&page);
    benchseg_text_truncate(&page.text, page.text.length - 1); /* the last break */
    return page.text;
}

static benchseg_text render(benchseg_output output, const benchseg_view *view,
                            const json_t *document)
{
    benchseg_text text = {0};

    if (output == BENCHSEG_JSON) {
        benchseg_json_write(&text, document);
    } else if (output == BENCHSEG_CSV) {
        view->tabulate(&text, document);
    } else {
        text = set_page(BENCHSEG_MARKDOWN_PAGE, view, document);
    }
    return text;
}

void benchseg_output_deliver(const benchseg_options *options, const benchseg_view *view,
                             const json_t *document)
{
    FILE *stream = stdout;

    /* Files first: a reader of standard output that leaves early ends the command. */
    for (int output = 0; output < BENCHSEG_OUTPUT_COUNT; output++) {
        const char *path = options->outputs[output];
        if (path) {
            benchseg_text text = render(output, view, document);
            benchseg_write_file(path, &text);
            stream = benchseg_is_standard_stream(path) ? stderr : stream;
        }
    }
    benchseg_text report = set_page(style_for(stream), view, document);
    if (stream == stdout) {
        benchseg_write_file("-", &report);
    } else {
        fputs(benchseg_keep_text(&report), stderr);
    }
}
