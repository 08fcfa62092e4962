/* Looks for pages that work, along a site's links and its routes. */
#ifndef BENCHSEG_CLI_COMMANDS_INIT_WORKING_PAGES_H
#define BENCHSEG_CLI_COMMANDS_INIT_WORKING_PAGES_H

#include "cli/commands/init/routes.h"
#include "cli/commands/init/site.h"

typedef struct {
    const char *name; /* of its scenario */
    benchseg_visit visit;
} benchseg_page;

typedef BENCHSEG_VECTOR(benchseg_page) benchseg_pages;

typedef struct {
    const char *origin;   /* for the start of each URL in the file: "" for http://localhost */
    benchseg_pages pages; /* the first is the home page */

    /* These were left out. */
    benchseg_list spare;        /* targets that work, beyond the limit */
    benchseg_list behind_login; /* targets */
    benchseg_settings failed;   /* targets, and their faults */
    benchseg_list unlinked;     /* patterns of routes whose parameters no link gave */
    size_t untried;             /* how many there was no time for */

    const char *login;          /* the target of a page to log in at, or NULL */
    benchseg_list login_fields; /* its fields for the user and the password */
} benchseg_survey;

/* This starts at the `home` page, which works, and keeps one page of each shape. `usual` has names
 * and targets to try as well, which are not missed if they do not exist. */
benchseg_survey benchseg_working_pages(benchseg_site *site, benchseg_visit home,
                                       benchseg_routes routes, benchseg_settings usual);

#endif
