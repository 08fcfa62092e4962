/* The routes of a Symfony or Laravel application. */
#ifndef BENCHSEG_CLI_COMMANDS_INIT_ROUTES_H
#define BENCHSEG_CLI_COMMANDS_INIT_ROUTES_H

#include "cli/support/strings.h"

typedef struct {
    const char *name;    /* or "" */
    const char *pattern; /* as in "/posts/{slug}" */
    const char *path;    /* with the defaults filled in, or NULL if a parameter has none */
    bool has_login;      /* its middleware may ask for one */
} benchseg_route;

typedef BENCHSEG_VECTOR(benchseg_route) benchseg_routes;

/* This reads the JSON of "debug:router" or "route:list". It keeps the routes that take GET on any
 * host, apart from the framework's own, and fails if the text has no such JSON. */
benchseg_routes benchseg_read_routes(const char *output);

/* This returns the route that serves a path, or NULL. */
const benchseg_route *benchseg_route_of(benchseg_routes routes, const char *path);

#endif
