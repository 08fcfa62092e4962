#include "cli/views/document/renderers.h"
#include "format/text/escape.h"

#define CODE_INDENT "    " /* unlike a fence, nothing in the lines can end it */

/* Code has no escapes. It ends at as many backticks as it began with, and loses one space at each
 * end if it has one at both. */
static void write_code(benchseg_text *out, const char *code)
{
    const char *fence = "`";

    while (strstr(code, fence)) {
        fence = benchseg_string("%s%s", fence, fence);
    }
    const char *padding = fence[1] || *code == ' ' ? " " : "";

    benchseg_text_format(out, "%s%s%s%s%s", fence, padding, code, padding, fence);
}

/* At the start of a line, such text would open a list or a block of code, or be a rule. */
static bool opens_a_block(const char *text)
{
    const char *after_number = text + strspn(text, "0123456789");

    return strchr(" +-", *text) || benchseg_starts_with(after_number, ". ") ||
           benchseg_starts_with(after_number, ") ");
}

static void write_paragraph(benchseg_text *out, const benchseg_block *block)
{
    static const char *const marks[][2] = {
        [BENCHSEG_NORMAL] = {"", "\n\n"},       [BENCHSEG_STRONG] = {"**", "**\n\n"},
        [BENCHSEG_GOOD] = {"**", "**\n\n"},     [BENCHSEG_BAD] = {"**", "**\n\n"},
        [BENCHSEG_DOUBTFUL] = {"", "\n\n"},     [BENCHSEG_WARNING] = {"", "\n\n"},
        [BENCHSEG_ITEM] = {"- ", "\n"},         [BENCHSEG_DETAIL] = {"> ", "\n\n"},
        [BENCHSEG_TITLE] = {"## ", "\n\n"},     [BENCHSEG_SECTION] = {"### ", "\n\n"},
        [BENCHSEG_HEADING] = {"#### ", "\n\n"},
    };

    benchseg_text_add(out, marks[block->style][0]);
    BENCHSEG_EACH (const benchseg_text_span, span, block->spans) {
        if (span->is_code) {
            write_code(out, span->text);
        } else if (span == block->spans.items && opens_a_block(span->text)) {
            benchseg_text_format(out, "&#%d;", *span->text);
            benchseg_escape_markdown(out, span->text + 1);
        } else {
            benchseg_escape_markdown(out, span->text);
        }
    }
    benchseg_text_add(out, marks[block->style][1]);
}

/* Up to the next empty line this is HTML, in which Markdown's escapes would show. A code host
 * still notifies whoever follows an "@". */
static void write_fold_start(benchseg_text *out, const benchseg_block *block)
{
    benchseg_text summary = {0};

    BENCHSEG_EACH (const benchseg_text_span, span, block->spans) {
        benchseg_escape_html(&summary, span->text);
    }
    benchseg_text_format(out, "<details>\n<summary>%s</summary>\n\n",
                         benchseg_replace(benchseg_keep_text(&summary), "@", "@&#8203;"));
}

benchseg_text benchseg_render_markdown(const benchseg_document *document)
{
    benchseg_text out = {0};

    BENCHSEG_EACH (const benchseg_block, block, document->blocks) {
        if (block->style == BENCHSEG_DETAIL && block > document->blocks.items &&
            block[-1].style == BENCHSEG_DETAIL) {
            benchseg_text_truncate(&out, out.length - strlen("\n\n"));
            benchseg_text_add(&out, "\\\n"); /* a new line in the same quote */
        } else if (block->style != BENCHSEG_ITEM) {
            benchseg_leave_a_line(&out);
        }
        switch (block->kind) {
        case BENCHSEG_PARAGRAPH_BLOCK:
            write_paragraph(&out, block);
            break;
        case BENCHSEG_BREAK_BLOCK:
            break;
        case BENCHSEG_TABLE_BLOCK:
            benchseg_grid_write_markdown(&block->grid, &out);
            break;
        case BENCHSEG_CODE_BLOCK:
            benchseg_write_indented(&out, &block->code, CODE_INDENT);
            break;
        case BENCHSEG_CHART_BLOCK:
            benchseg_write_indented(&out, &block->chart.sketch, CODE_INDENT);
            break;
        case BENCHSEG_FOLD_START_BLOCK:
            write_fold_start(&out, block);
            break;
        case BENCHSEG_FOLD_END_BLOCK:
            benchseg_text_add(&out, "</details>\n\n");
            break;
        }
    }
    return out;
}
