#include "cli/views/document/document.h"

#include "cli/support/fail.h"
#include "format/text/escape.h"

void benchseg_document_destroy(benchseg_document *document)
{
    BENCHSEG_EACH (benchseg_block, block, document->blocks) {
        benchseg_grid_destroy(&block->grid);
        benchseg_text_destroy(&block->code);
        benchseg_text_destroy(&block->chart.data);
        benchseg_text_destroy(&block->chart.sketch);
    }
    benchseg_free(document->blocks.items);
}

size_t benchseg_row_limit(const benchseg_document *document, size_t usual)
{
    return document->has_limit    ? document->row_limit
           : document->usual_rows ? document->usual_rows
                                  : usual;
}

/* The text is formatted twice, the second time without the format's backticks. Those are then the
 * only bytes in which the two differ, whatever the arguments hold. */
static void BENCHSEG_PRINTF(2, 0)
    add_spans(benchseg_document *document, const char *format, va_list arguments)
{
    benchseg_block *block = &document->blocks.items[document->blocks.count - 1];
    benchseg_text text = {0};
    benchseg_text unmarked = {0};
    bool is_code = false;
    va_list again;

    va_copy(again, arguments);
    benchseg_text_vformat(&text, format, arguments);
    benchseg_text_vformat(&unmarked, benchseg_replace(format, "`", " "), again);
    va_end(again);
    benchseg_need_memory(!text.out_of_memory && !unmarked.out_of_memory);
    for (size_t start = 0, end = 0; start < text.length; start = ++end, is_code = !is_code) {
        benchseg_text span = {0};

        while (end < text.length && text.bytes[end] == unmarked.bytes[end]) {
            end++;
        }
        if (end > start) {
            benchseg_escape_line(&span, text.bytes + start, end - start);
            BENCHSEG_APPEND(block->spans, (benchseg_text_span){benchseg_keep_text(&span), is_code});
        }
    }
    benchseg_text_destroy(&text);
    benchseg_text_destroy(&unmarked);
}

void benchseg_add_text(benchseg_document *document, benchseg_style style, const char *format, ...)
{
    va_list arguments;

    BENCHSEG_APPEND(document->blocks, (benchseg_block){BENCHSEG_PARAGRAPH_BLOCK, .style = style});
    va_start(arguments, format);
    add_spans(document, format, arguments);
    va_end(arguments);
}

void benchseg_extend_text(benchseg_document *document, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    add_spans(document, format, arguments);
    va_end(arguments);
}

void benchseg_mark_section_bad(benchseg_document *document)
{
    document->blocks.items[document->blocks.count - 1].is_bad = true;
}

void benchseg_add_warnings(benchseg_document *document, benchseg_list warnings, benchseg_list shown)
{
    BENCHSEG_EACH (const char *, warning, warnings) {
        if (!benchseg_list_has(shown, *warning)) {
            benchseg_add_text(document, BENCHSEG_WARNING, "Warning: %s", *warning);
        }
    }
}

void benchseg_add_break(benchseg_document *document)
{
    BENCHSEG_APPEND(document->blocks, (benchseg_block){.kind = BENCHSEG_BREAK_BLOCK});
}

void benchseg_begin_fold(benchseg_document *document, const char *summary)
{
    BENCHSEG_APPEND(document->blocks, (benchseg_block){.kind = BENCHSEG_FOLD_START_BLOCK});
    benchseg_extend_text(document, "%s", summary);
}

void benchseg_end_fold(benchseg_document *document)
{
    size_t last = document->blocks.count - 1;

    while (document->blocks.items[last].kind == BENCHSEG_BREAK_BLOCK) {
        last--;
    }
    if (document->blocks.items[last].kind == BENCHSEG_FOLD_START_BLOCK) {
        document->blocks.count = last;
    } else {
        BENCHSEG_APPEND(document->blocks, (benchseg_block){.kind = BENCHSEG_FOLD_END_BLOCK});
    }
}

void benchseg_add_table(benchseg_document *document, benchseg_grid *grid, size_t left_out)
{
    BENCHSEG_APPEND(document->blocks, (benchseg_block){BENCHSEG_TABLE_BLOCK, .grid = *grid});
    grid->cells = grid->styles = (benchseg_text){0};
    if (left_out > 0) {
        benchseg_add_text(document, BENCHSEG_NORMAL, "%zu more; %s", left_out,
                          document->wants_all
                              ? "the page has no room for them, but a text report has"
                              : "--limit 0 shows all");
    }
}

void benchseg_add_code(benchseg_document *document, benchseg_text code)
{
    benchseg_need_memory(!code.out_of_memory);
    BENCHSEG_APPEND(document->blocks, (benchseg_block){BENCHSEG_CODE_BLOCK, .code = code});
}

void benchseg_add_chart(benchseg_document *document, benchseg_chart chart)
{
    benchseg_need_memory(!chart.data.out_of_memory && !chart.sketch.out_of_memory);
    BENCHSEG_APPEND(document->blocks, (benchseg_block){BENCHSEG_CHART_BLOCK, .chart = chart});
}

void benchseg_offer(benchseg_document *document, benchseg_show *explore, benchseg_show *read,
                    const void *model)
{
    benchseg_show *show = document->room > 0 ? explore : read;

    if (show) {
        show(document, model);
    }
}

const char *benchseg_chart_unit(benchseg_unit unit)
{
    static const char *const units[] = {
        [BENCHSEG_COUNT] = "count", [BENCHSEG_NANOSECONDS] = "ns", [BENCHSEG_BYTES] = "bytes"};

    return units[unit];
}
