/* Tells which URLs are the same page with other data. A `target` is a path with any query. */
#ifndef BENCHSEG_CLI_COMMANDS_INIT_URL_SHAPE_H
#define BENCHSEG_CLI_COMMANDS_INIT_URL_SHAPE_H

#include "cli/commands/init/routes.h"

typedef struct {
    const char *key;    /* the same for "/posts/1?page=2" and "/posts/7?page=3" */
    const char *family; /* the same for "/posts/1" too: only what chooses the code */
    const char *name;   /* for a scenario, such as "posts-page"; or "" */
} benchseg_page_shape;

benchseg_page_shape benchseg_shape_of(const char *target, benchseg_routes routes);

/* This returns a target in ASCII, without its fragment, and without the parameters that hold a
 * random ID or an address to return to. */
const char *benchseg_plain_target(const char *target);

/* This says whether a target has a parameter such as "api_key", or a secret that is known. */
bool benchseg_has_secret(const char *target);

#endif
