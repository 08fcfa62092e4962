/* Makes a scenario's unmeasured requests as a browser would: it keeps cookies, follows redirects,
 * and sends a form's hidden fields. Each request is a run of the target's own PHP, and nothing goes
 * over a network. */
#ifndef BENCHSEG_CLI_BROWSER_BROWSER_H
#define BENCHSEG_CLI_BROWSER_BROWSER_H

#include "cli/browser/cookie_jar.h"
#include "cli/scenario/project.h"
#include "cli/target/target.h"

/* Fill in the first four members of a zeroed struct. */
typedef struct {
    const benchseg_target *target; /* whose place has the project's folder */
    const char *document_root;     /* or NULL */
    const char *url;               /* that a relative one starts from, or NULL */
    benchseg_list variables;       /* "NAME=value"; those that are extracted are added */

    double timeout_seconds; /* for one request, or 0 for the usual */
    benchseg_cookie_jar cookies;
} benchseg_browser;

typedef struct {
    int64_t status;
    const char *headers, *body;
    const char *location; /* the whole URL that it redirects to, or NULL */
    const char *content_type;
} benchseg_answer;

/* Fails for a status of 400 or more that is not accepted. */
void benchseg_browser_visit(benchseg_browser *browser, benchseg_described_request request);

/* Makes a request, with the browser's cookies, the one that a target is measured with. */
void benchseg_browser_hand_over(benchseg_browser *browser, benchseg_described_request request,
                                benchseg_target *target);

/* This makes one request, and returns its answer whatever the status is. It fails if PHP does. */
benchseg_answer benchseg_browser_fetch(benchseg_browser *browser,
                                       benchseg_described_request request);

#endif
