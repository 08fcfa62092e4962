/* Copies of a project, at a commit or as its working tree is, built and ready to be measured.
 *
 * They lie in two slots of the user's cache folder, whose paths are equally long. A measurement
 * changes its checkout, by filling caches or a database, so each gets a fresh one. What is reused
 * is a copy that was made right after the build. docs/reference/checkouts.md has the details. */
#ifndef BENCHSEG_CLI_CHECKOUT_CHECKOUTS_H
#define BENCHSEG_CLI_CHECKOUT_CHECKOUTS_H

#include "cli/checkout/git.h"

typedef struct {
    const char *folder;        /* of the project, without links */
    benchseg_list setup;       /* shell commands, which build a checkout */
    benchseg_list copy;        /* untracked paths, from the project's folder */
    benchseg_list environment; /* for the commands: "NAME=value", in which "${BENCHSEG_PROJECT}" is
                                  still to be replaced */
} benchseg_recipe;

typedef struct {
    const char *folder; /* the project's, in the checkout */
    const char *name;   /* for people, or NULL for the working tree */
} benchseg_checkout;

typedef struct benchseg_checkouts benchseg_checkouts;

#define BENCHSEG_PROJECT_VARIABLE "BENCHSEG_PROJECT"

/* In the arena. It waits for any other command that has this project's slots, and holds them to the
 * end. */
benchseg_checkouts *benchseg_checkouts_open(benchseg_recipe recipe, benchseg_repository repository);

/* Replaces what is in slot 0 or 1 with a commit, or with the working tree for NULL. With `is_kept`,
 * a later command can reuse the build. Fails if it does not build. */
benchseg_checkout benchseg_check_out(benchseg_checkouts *checkouts, int slot, const char *commit,
                                     const char *name, bool is_kept);

/* Waits for the end of the second in which the last one was written. Until then, Blade and Twig
 * would find a template as new as its cache, and compile it again for every request. */
void benchseg_checkouts_settle(const benchseg_checkouts *checkouts);

#endif
