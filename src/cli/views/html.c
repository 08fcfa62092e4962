#include "cli/views/html.h"

#include <string.h>

#include "cli/assets.h"
#include "core/util/array.h"

benchseg_text benchseg_html_document(benchseg_page *page)
{
    const char *const parts[][2] = {
        {"{{title}}", page->title},
        {"{{body}}", benchseg_text_string(&page->text)},
        {"{{page.css}}", (const char *)benchseg_asset_page_css},
        {"{{page.js}}", (const char *)benchseg_asset_page_js},
    };
    benchseg_text html = {.out_of_memory = page->text.out_of_memory};

    for (const char *at = (const char *)benchseg_asset_page_html; *at;) {
        size_t i = 0;
        while (i < BENCHSEG_COUNT_OF(parts) && strncmp(at, parts[i][0], strlen(parts[i][0])) != 0) {
            i++;
        }
        if (i < BENCHSEG_COUNT_OF(parts)) {
            benchseg_text_add(&html, parts[i][1]);
            at += strlen(parts[i][0]);
        } else {
            benchseg_text_append(&html, at++, 1);
        }
    }
    benchseg_text_destroy(&page->text);
    return html;
}
