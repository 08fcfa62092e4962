#include "cli/page.h"

#include <string.h>

#include "cli/arena.h"
#include "format/escape.h"

static const char *const colors[] = {
    [BENCHSEG_NORMAL] = "",        [BENCHSEG_STRONG] = "\033[1m",    [BENCHSEG_GOOD] = "\033[1;32m",
    [BENCHSEG_BAD] = "\033[1;31m", [BENCHSEG_DOUBTFUL] = "\033[33m",
};

void benchseg_page_break(benchseg_page *page)
{
    const benchseg_text *text = &page->text;
    if (text->length > 1 && strcmp(text->bytes + text->length - 2, "\n\n") != 0) {
        benchseg_text_add(&page->text, "\n");
    }
}

void benchseg_page_line(benchseg_page *page, benchseg_tone tone, const char *format, ...)
{
    benchseg_text raw = {0};
    benchseg_text escaped = {0};
    va_list arguments;

    va_start(arguments, format);
    benchseg_text_vformat(&raw, format, arguments);
    va_end(arguments);
    benchseg_escape_line(&escaped, raw.bytes, raw.length);
    benchseg_text_destroy(&raw);
    const char *line = benchseg_keep_text(&escaped);

    if (page->style == BENCHSEG_MARKDOWN_PAGE) {
        const char *emphasis = tone == BENCHSEG_NORMAL || tone == BENCHSEG_DOUBTFUL ? "" : "**";
        benchseg_text_add(&page->text, emphasis);
        benchseg_escape_markdown(&page->text, line);
        benchseg_text_format(&page->text, "%s\n\n", emphasis);
    } else {
        const char *color = page->style == BENCHSEG_COLORED_PAGE ? colors[tone] : "";
        benchseg_text_format(&page->text, "%s%s%s\n", color, line, *color ? "\033[0m" : "");
    }
}

void benchseg_page_table(benchseg_page *page, benchseg_grid *grid)
{
    benchseg_page_break(page);
    if (page->style == BENCHSEG_MARKDOWN_PAGE) {
        benchseg_grid_write_markdown(grid, &page->text);
    } else {
        benchseg_grid_write(grid, &page->text, "  ");
    }
    benchseg_page_break(page);
    benchseg_grid_destroy(grid);
}

/* Markdown takes indented lines for code, and nothing in them can end that. */
void benchseg_page_figure(benchseg_page *page, benchseg_text *figure)
{
    const char *indent = page->style == BENCHSEG_MARKDOWN_PAGE ? "    " : "  ";

    benchseg_page_break(page);
    for (const char *line = benchseg_keep_text(figure); *line;) {
        size_t length = strcspn(line, "\n");
        benchseg_text_format(&page->text, "%s%.*s\n", length ? indent : "", (int)length, line);
        line += length + (line[length] == '\n');
    }
    benchseg_page_break(page);
}

void benchseg_page_warnings(benchseg_page *page, const json_t *document)
{
    size_t i;
    const json_t *warning;

    benchseg_page_break(page);
    json_array_foreach (json_object_get(document, "warnings"), i, warning) {
        if (json_is_string(warning)) {
            benchseg_page_line(page, BENCHSEG_DOUBTFUL, "Warning: %s", json_string_value(warning));
        }
    }
}
