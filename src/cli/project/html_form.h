/* What a browser would send with a form, beside what the user types into it. */
#ifndef BENCHSEG_CLI_PROJECT_HTML_FORM_H
#define BENCHSEG_CLI_PROJECT_HTML_FORM_H

#include "cli/model/environment.h"

typedef struct {
    const char *action;       /* NULL if it posts to the page's own URL */
    benchseg_settings fields; /* the hidden ones, and the first button that has a name */
} benchseg_html_form;

/* The page's form that has most of these fields; for no fields, the first that is posted. It is
 * empty if there is none. All of it is in the arena. */
benchseg_html_form benchseg_find_form(const char *page, benchseg_settings fields);

#endif
