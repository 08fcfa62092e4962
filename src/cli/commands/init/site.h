/* Asks the application in a checkout for a page, as a web server would and as "check" will: with
 * the script that the URL names, and without cookies. */
#ifndef BENCHSEG_CLI_COMMANDS_INIT_SITE_H
#define BENCHSEG_CLI_COMMANDS_INIT_SITE_H

#include "cli/browser/browser.h"
#include "cli/commands/init/recognition.h"

typedef struct {
    benchseg_browser browser;
    benchseg_entrance entrance;
    const char *origin; /* as in "http://localhost" */
    const char *home;   /* its target, or NULL until benchseg_site_enter() has found it */
} benchseg_site;

typedef struct {
    const char *target;        /* the path and the query, after any redirects */
    const char *script;        /* from the project's folder */
    const char *document_root; /* the same, or NULL if the scenario needs none */
    benchseg_answer answer;
    const char *fault; /* NULL if it works; else words to follow its URL, such as "is empty" */
} benchseg_visit;

/* This finds the home page, and sees that it works twice. A site that is set up for another host
 * says which by a redirect, or by the link to its API. */
benchseg_visit benchseg_site_enter(benchseg_site *site);

/* This asks for a page, and follows its redirects within the site. */
benchseg_visit benchseg_site_visit(benchseg_site *site, const char *target);

/* A scenario is repeated, so this asks again for a page that has worked. It returns a fault, or
 * NULL. */
const char *benchseg_site_revisit(benchseg_site *site, const char *target);

/* This returns the target of a whole URL, or NULL if that is on another host, is served by no PHP
 * script, looks like an action, or has a secret. */
const char *benchseg_site_target(const benchseg_site *site, const char *url);

#endif
