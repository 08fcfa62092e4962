#include "cli/views/document/renderers.h"

#define INDENT "  "

void benchseg_leave_a_line(benchseg_text *out)
{
    if (out->length > 1 && strcmp(out->bytes + out->length - 2, "\n\n") != 0) {
        benchseg_text_add(out, "\n");
    }
}

void benchseg_write_indented(benchseg_text *out, const benchseg_text *lines, const char *indent)
{
    if (lines->length == 0) {
        return;
    }
    benchseg_leave_a_line(out);
    for (const char *line = lines->bytes; *line;) {
        size_t length = strcspn(line, "\n");

        benchseg_text_format(out, "%s%.*s\n", length ? indent : "", (int)length, line);
        line += length + (line[length] == '\n');
    }
    benchseg_leave_a_line(out);
}

static void write_paragraph(benchseg_text *out, const benchseg_block *block, bool is_colored)
{
    static const char *const colors[BENCHSEG_HEADING + 1] = {
        [BENCHSEG_STRONG] = "\033[1m",   [BENCHSEG_SECTION] = "\033[1m",
        [BENCHSEG_GOOD] = "\033[1;32m",  [BENCHSEG_BAD] = "\033[1;31m",
        [BENCHSEG_WARNING] = "\033[33m", [BENCHSEG_DOUBTFUL] = "\033[33m",
    };
    const char *color = is_colored ? colors[block->is_bad ? BENCHSEG_BAD : block->style] : NULL;

    if (block->style == BENCHSEG_TITLE || block->style == BENCHSEG_HEADING) {
        benchseg_leave_a_line(out);
        return;
    }
    if (block->style == BENCHSEG_SECTION) {
        benchseg_leave_a_line(out);
        benchseg_text_add(out, "== ");
    }
    benchseg_text_add(out, block->style == BENCHSEG_DETAIL ? INDENT : color ? color : "");
    BENCHSEG_EACH (const benchseg_text_span, span, block->spans) {
        benchseg_text_format(out, span->is_code ? "`%s`" : "%s", span->text);
    }
    benchseg_text_add(out, color ? "\033[0m\n" : "\n");
}

/* Each returns the last block that it has dealt with. */

static const benchseg_block *open_fold(benchseg_text *out, const benchseg_block *start,
                                       bool is_colored)
{
    write_paragraph(out, &(benchseg_block){.style = BENCHSEG_SECTION, .spans = start->spans},
                    is_colored);
    return start;
}

static const benchseg_block *end_of_fold(const benchseg_block *block)
{
    while (block->kind != BENCHSEG_FOLD_END_BLOCK) {
        block++;
    }
    return block;
}

benchseg_text benchseg_render_text(const benchseg_document *document, bool is_colored)
{
    benchseg_text out = {0};
    bool has_closed_fold = false;

    BENCHSEG_EACH (const benchseg_block, block, document->blocks) {
        switch (block->kind) {
        case BENCHSEG_PARAGRAPH_BLOCK:
            write_paragraph(&out, block, is_colored);
            break;
        case BENCHSEG_FOLD_START_BLOCK:
            block = document->has_limit ? open_fold(&out, block, is_colored) : end_of_fold(block);
            has_closed_fold |= !document->has_limit;
            break;
        case BENCHSEG_FOLD_END_BLOCK:
        case BENCHSEG_BREAK_BLOCK:
            benchseg_leave_a_line(&out);
            break;
        case BENCHSEG_TABLE_BLOCK:
            benchseg_leave_a_line(&out);
            (is_colored ? benchseg_grid_write_colored : benchseg_grid_write)(&block->grid, &out,
                                                                             INDENT);
            benchseg_leave_a_line(&out);
            break;
        case BENCHSEG_CODE_BLOCK:
            benchseg_write_indented(&out, &block->code, INDENT);
            break;
        case BENCHSEG_CHART_BLOCK:
            benchseg_write_indented(&out, &block->chart.sketch, INDENT);
            break;
        }
    }
    if (has_closed_fold) {
        benchseg_leave_a_line(&out);
        benchseg_text_add(&out, "For the details, add --limit 10 or --html FILE.\n");
    }
    return out;
}
