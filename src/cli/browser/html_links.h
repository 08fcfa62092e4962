/* The links that can be followed without doing anything to a site. */
#ifndef BENCHSEG_CLI_BROWSER_HTML_LINKS_H
#define BENCHSEG_CLI_BROWSER_HTML_LINKS_H

#include "cli/browser/html.h"

/* This returns the whole URLs of a page's links and feeds, in their order. It leaves out those that
 * ask for a confirmation or for another method, and those with "nofollow" or with a label such as
 * "Delete". */
benchseg_list benchseg_harmless_links(benchseg_html_page page);

/* WordPress and MediaWiki name their API in each page. This returns its whole URL, or NULL. */
const char *benchseg_api_link(benchseg_html_page page);

/* This says whether a path, a route's name or a label has a word such as "logout" or "delete". */
bool benchseg_names_an_action(const char *text);

#endif
