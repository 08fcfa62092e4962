#include "cli/assets.h"
#include "cli/views/document/renderers.h"
#include "format/text/escape.h"

static void write_spans(benchseg_text *out, const benchseg_block *block, bool marks_code)
{
    BENCHSEG_EACH (const benchseg_text_span, span, block->spans) {
        benchseg_text_add(out, span->is_code && marks_code ? "<code>" : "");
        benchseg_escape_html(out, span->text);
        benchseg_text_add(out, span->is_code && marks_code ? "</code>" : "");
    }
}

static void write_paragraph(benchseg_text *out, const benchseg_block *block, bool is_headline)
{
    static const char *const elements[][2] = {
        [BENCHSEG_NORMAL] = {"p", "note"},      [BENCHSEG_STRONG] = {"p", "strong"},
        [BENCHSEG_GOOD] = {"p", "better"},      [BENCHSEG_BAD] = {"p", "worse"},
        [BENCHSEG_DOUBTFUL] = {"p", "warning"}, [BENCHSEG_WARNING] = {"p", "warning"},
        [BENCHSEG_ITEM] = {"li", "item"},       [BENCHSEG_DETAIL] = {"p", "detail"},
        [BENCHSEG_TITLE] = {"h1", "title"},     [BENCHSEG_SECTION] = {"h2", "section"},
        [BENCHSEG_HEADING] = {"h2", "heading"},
    };
    const char *tag = is_headline ? "h1" : elements[block->style][0];

    benchseg_text_format(out, "<%s class=\"%s\"%s>", tag, elements[block->style][1],
                         block->is_bad ? " data-style=\"bad\"" : "");
    write_spans(out, block, true);
    benchseg_text_format(out, "</%s>\n", tag);
}

static void write_element(benchseg_text *out, const char *tag, const char *text)
{
    benchseg_text_format(out, "<%s>", tag);
    benchseg_escape_html(out, text);
    benchseg_text_format(out, "</%s>\n", tag);
}

static void write_chart(benchseg_text *out, const benchseg_chart *chart)
{
    if (chart->title) {
        write_element(out, "h2", chart->title);
    }
    benchseg_text_format(
        out, "<figure data-chart=\"%s\" data-unit=\"%s\"><script type=\"application/json\">{",
        chart->kind, benchseg_chart_unit(chart->unit));
    /* Inside a script element only a "<" can do harm, and in JSON it can only be in a string. */
    for (const char *rest = benchseg_text_string(&chart->data); *rest;) {
        size_t length = strcspn(rest, "<");

        benchseg_text_append(out, rest, length);
        benchseg_text_add(out, rest[length] ? "\\u003c" : "");
        rest += length + (rest[length] != '\0');
    }
    benchseg_text_add(out, "}</script></figure>\n");
}

/* A page is long, so a warning at the end of its part would go unseen. A fold keeps its own. */
static void write_warnings(benchseg_text *out, const benchseg_block *from,
                           const benchseg_block *end)
{
    for (; from < end && from->style != BENCHSEG_SECTION && from->kind != BENCHSEG_FOLD_END_BLOCK;
         from++) {
        if (from->kind == BENCHSEG_FOLD_START_BLOCK) {
            while (from->kind != BENCHSEG_FOLD_END_BLOCK) {
                from++;
            }
        } else if (from->style == BENCHSEG_WARNING) {
            write_paragraph(out, from, false);
        }
    }
}

static void write_body(benchseg_text *out, const benchseg_document *document)
{
    const benchseg_block *first = document->blocks.items;
    const benchseg_block *end = first + document->blocks.count;
    bool is_in_list = false;

    for (const benchseg_block *block = first; block < end; block++) {
        if (is_in_list != (block->style == BENCHSEG_ITEM)) {
            is_in_list = !is_in_list;
            benchseg_text_add(out, is_in_list ? "<ul>\n" : "</ul>\n");
        }
        switch (block->kind) {
        case BENCHSEG_PARAGRAPH_BLOCK:
            if (block->style != BENCHSEG_WARNING) {
                write_paragraph(out, block, block == first);
            }
            break;
        case BENCHSEG_BREAK_BLOCK:
            benchseg_text_add(out, "<div class=\"break\"></div>\n");
            break;
        case BENCHSEG_TABLE_BLOCK:
            benchseg_grid_write_html(&block->grid, out);
            break;
        case BENCHSEG_CODE_BLOCK:
            write_element(out, "pre", benchseg_text_string(&block->code));
            break;
        case BENCHSEG_CHART_BLOCK:
            write_chart(out, &block->chart);
            break;
        case BENCHSEG_FOLD_START_BLOCK:
            benchseg_text_add(out, "<details><summary>");
            write_spans(out, block, true);
            benchseg_text_add(out, "</summary>\n");
            break;
        case BENCHSEG_FOLD_END_BLOCK:
            benchseg_text_add(out, "</details>\n");
            break;
        }
        if (block == first || block->style == BENCHSEG_SECTION ||
            block->kind == BENCHSEG_FOLD_START_BLOCK) {
            write_warnings(out, block + 1, end);
        }
    }
    benchseg_text_add(out, is_in_list ? "</ul>\n" : "");
}

/* Copies the template up to its next {{placeholder}}, and returns what follows that. */
static const char *copy_to_placeholder(benchseg_text *out, const char *rest)
{
    benchseg_text_append(out, rest, (size_t)(strstr(rest, "{{") - rest));
    return strstr(rest, "}}") + 2;
}

benchseg_text benchseg_render_html(const benchseg_document *document)
{
    benchseg_text out = {0};
    const char *rest = copy_to_placeholder(&out, (const char *)benchseg_asset_page_html);

    write_spans(&out, document->blocks.items, false);
    rest = copy_to_placeholder(&out, rest);
    benchseg_text_add(&out, (const char *)benchseg_asset_page_css);
    rest = copy_to_placeholder(&out, rest);
    write_body(&out, document);
    rest = copy_to_placeholder(&out, rest);
    benchseg_text_add(&out, (const char *)benchseg_asset_page_js);
    benchseg_text_add(&out, rest);
    return out;
}
