/* What a browser would send with a form, beside what the user types into it. */
#ifndef BENCHSEG_CLI_BROWSER_HTML_FORM_H
#define BENCHSEG_CLI_BROWSER_HTML_FORM_H

#include "cli/browser/html.h"
#include "cli/model/environment.h"

typedef struct {
    const char *action;       /* a whole URL, or NULL if the page has no such form */
    const char *charset;      /* that it is posted in, or "" if the page names none */
    benchseg_settings fields; /* in UTF-8: the hidden ones, and the first button that has a name */
} benchseg_html_form;

/* Returns the page's form that has most of these fields; for no fields, the first that is posted.
 * All of it is in the arena. */
benchseg_html_form benchseg_find_form(benchseg_html_page page, benchseg_settings fields);

/* This returns the names of the fields for the user and the password, or none if the page has no
 * form to log in with. */
benchseg_list benchseg_login_fields(benchseg_html_page page);

#endif
