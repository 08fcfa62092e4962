/* One self-contained HTML file: assets/page.html, filled in. */
#ifndef BENCHSEG_CLI_VIEWS_HTML_H
#define BENCHSEG_CLI_VIEWS_HTML_H

#include "cli/views/page.h"

/* Takes over the text of a page that was set as HTML. */
benchseg_text benchseg_html_document(benchseg_page *page);

#endif
