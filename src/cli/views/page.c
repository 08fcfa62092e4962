#include "cli/views/page.h"

#include <string.h>

#include "cli/support/fail.h"
#include "format/text/escape.h"

enum {
    HTML_ROWS = 50
};

static const char *const colors[] = {
    [BENCHSEG_NORMAL] = "",        [BENCHSEG_STRONG] = "\033[1m",    [BENCHSEG_GOOD] = "\033[1;32m",
    [BENCHSEG_BAD] = "\033[1;31m", [BENCHSEG_DOUBTFUL] = "\033[33m",
};

size_t benchseg_page_rows(const benchseg_page *page, size_t usual)
{
    return page->has_limit                     ? page->row_limit
           : page->style == BENCHSEG_HTML_PAGE ? HTML_ROWS
                                               : usual;
}

void benchseg_page_break(benchseg_page *page)
{
    const benchseg_text *text = &page->text;
    if (text->length > 1 && strcmp(text->bytes + text->length - 2, "\n\n") != 0) {
        benchseg_text_add(&page->text, "\n");
    }
}

static const char *as_html(const char *line)
{
    benchseg_text html = {0};
    benchseg_escape_html(&html, line);
    return benchseg_keep_text(&html);
}

/* Moves the end of the page, from `start` on, to where the warnings are. */
static void raise_to_warnings(benchseg_page *page, size_t start)
{
    benchseg_text *text = &page->text;
    const char *warning = benchseg_string("%s", benchseg_text_string(text) + start);
    size_t length = text->length - start;
    char *place = text->bytes + page->warnings_end;

    memmove(place + length, place, start - page->warnings_end);
    memcpy(place, warning, length);
    page->warnings_end += length;
}

static void add_html_line(benchseg_page *page, benchseg_tone tone, const char *html)
{
    static const char *const classes[] = {[BENCHSEG_NORMAL] = "note",
                                          [BENCHSEG_STRONG] = "strong",
                                          [BENCHSEG_GOOD] = "better",
                                          [BENCHSEG_BAD] = "worse",
                                          [BENCHSEG_DOUBTFUL] = "warning"};
    const char *tag = page->title ? "p" : "h1";
    size_t start = page->text.length;

    benchseg_text_format(&page->text, "<%s class=\"%s\">%s</%s>\n", tag, classes[tone], html, tag);
    benchseg_need_memory(!page->text.out_of_memory);
    if (!page->title) {
        page->title = html;
        page->warnings_end = page->text.length;
    } else if (benchseg_starts_with(html, "Warning: ")) {
        raise_to_warnings(page, start);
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

    if (page->style == BENCHSEG_HTML_PAGE) {
        add_html_line(page, tone, as_html(line));
    } else if (page->style == BENCHSEG_MARKDOWN_PAGE) {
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
    if (page->style == BENCHSEG_HTML_PAGE) {
        benchseg_grid_write_html(grid, &page->text);
    } else if (page->style == BENCHSEG_MARKDOWN_PAGE) {
        benchseg_grid_write_markdown(grid, &page->text);
    } else {
        benchseg_grid_write(grid, &page->text, "  ");
    }
    benchseg_page_break(page);
    benchseg_grid_destroy(grid);
}

void benchseg_page_source(benchseg_page *page, const char *function, const char *title,
                          benchseg_grid *grid, bool is_spare)
{
    bool is_html = page->style == BENCHSEG_HTML_PAGE;
    benchseg_text name = {0};

    benchseg_page_break(page);
    if (is_html) {
        benchseg_escape_line(&name, function, strlen(function));
        benchseg_text_format(&page->text, "<div class=\"source\" data-function=\"%s\"%s>",
                             as_html(benchseg_keep_text(&name)), is_spare ? " hidden" : "");
    }
    benchseg_page_line(page, BENCHSEG_STRONG, "%s", title);
    benchseg_page_table(page, grid);
    benchseg_text_add(&page->text, is_html ? "</div>\n" : "");
}

void benchseg_page_long_table(benchseg_page *page, benchseg_grid *grid, size_t left_out)
{
    bool is_full = page->style == BENCHSEG_HTML_PAGE && page->wants_all;

    benchseg_page_table(page, grid);
    if (left_out > 0) {
        benchseg_page_line(page, BENCHSEG_NORMAL, "%zu more; %s", left_out,
                           is_full ? "the page has no room for them, but a text report has"
                                   : "--limit 0 shows all");
    }
}

void benchseg_page_section(benchseg_page *page, const char *title)
{
    static const char *const marks[] = {[BENCHSEG_PLAIN_PAGE] = "== ",
                                        [BENCHSEG_COLORED_PAGE] = "== ",
                                        [BENCHSEG_MARKDOWN_PAGE] = "### ",
                                        [BENCHSEG_HTML_PAGE] = "<hr>\n"};

    benchseg_page_break(page);
    benchseg_text_add(&page->text, marks[page->style]);
    benchseg_page_line(page,
                       page->style == BENCHSEG_MARKDOWN_PAGE ? BENCHSEG_NORMAL : BENCHSEG_STRONG,
                       "%s", title);
    page->warnings_end = page->text.length;
}

void benchseg_page_heading(benchseg_page *page, const char *heading)
{
    if (page->style == BENCHSEG_HTML_PAGE) {
        benchseg_text_format(&page->text, "<h2>%s</h2>\n", as_html(heading));
    }
}

/* Inside a script element only a "<" can do harm, and in JSON it can only be inside a string. */
static void add_to_script(benchseg_text *out, const benchseg_text *json)
{
    for (const char *rest = benchseg_text_string(json); *rest;) {
        size_t length = strcspn(rest, "<");

        benchseg_text_append(out, rest, length);
        benchseg_text_add(out, rest[length] ? "\\u003c" : "");
        rest += length + (rest[length] != '\0');
    }
    out->out_of_memory |= json->out_of_memory;
}

const char *benchseg_page_unit(benchseg_unit unit)
{
    static const char *const units[] = {
        [BENCHSEG_COUNT] = "count", [BENCHSEG_NANOSECONDS] = "ns", [BENCHSEG_BYTES] = "bytes"};

    return units[unit];
}

void benchseg_page_chart(benchseg_page *page, const char *kind, benchseg_unit unit,
                         benchseg_text *data)
{
    if (page->style == BENCHSEG_HTML_PAGE) {
        benchseg_text_format(
            &page->text,
            "<figure data-chart=\"%s\" data-unit=\"%s\"><script type=\"application/json\">{", kind,
            benchseg_page_unit(unit));
        add_to_script(&page->text, data);
        benchseg_text_add(&page->text, "}</script></figure>\n");
    }
    benchseg_text_destroy(data);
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

void benchseg_page_warnings(benchseg_page *page, benchseg_list warnings, benchseg_list shown)
{
    BENCHSEG_EACH (const char *, warning, warnings) {
        if (!benchseg_list_has(shown, *warning)) {
            benchseg_page_line(page, BENCHSEG_DOUBTFUL, "Warning: %s", *warning);
        }
    }
}
