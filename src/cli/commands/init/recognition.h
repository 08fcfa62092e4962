/* Tells from its files what kind of application a folder has, and what a checkout of it needs. */
#ifndef BENCHSEG_CLI_COMMANDS_INIT_RECOGNITION_H
#define BENCHSEG_CLI_COMMANDS_INIT_RECOGNITION_H

#include "cli/checkout/git.h"
#include "cli/model/environment.h"

/* A place where the site may have its home page. */
typedef struct {
    const char *root;   /* the document root, from the project's folder: "" or "public/" */
    const char *script; /* from the project's folder; it serves each URL that names no other file */
    const char *path;   /* of the URL */
    bool is_named;      /* by the user, so it need not print anything */
} benchseg_entrance;

typedef struct {
    const char *kind;                             /* for people */
    const char *advice;                           /* a sentence for them, or NULL */
    BENCHSEG_VECTOR(benchseg_entrance) entrances; /* at least one, the likeliest first */
    const char *origin;                           /* as in "http://localhost" */
    bool is_command_line;
    benchseg_list setup, copy;
    const char *install; /* the command that installs its packages after `setup`, or NULL */
    benchseg_settings environment;
    benchseg_list route_command; /* a script and its arguments, which print the routes; or empty */
    benchseg_settings pages;     /* names and paths that such an application often has */
} benchseg_recognition;

/* This looks at the current folder, which is `folder`. `script` is the user's choice, or NULL. It
 * fails if there is no script, or only one for the command line that the user has not named. */
benchseg_recognition benchseg_recognize(const char *folder, benchseg_repository repository,
                                        const char *script);

#endif
