/* What a project says about its checkouts, and where one of them lies. */
#ifndef BENCHSEG_CLI_CHECKOUT_RECIPE_H
#define BENCHSEG_CLI_CHECKOUT_RECIPE_H

#include "cli/checkout/git.h"
#include "cli/scenario/project.h"

/* Below the root of a checkout: copies of what its links led to, and its temporary files. */
#define BENCHSEG_LINKED_FOLDER "/.benchseg-links"
#define BENCHSEG_TEMPORARY_FOLDER "/.benchseg-tmp"

typedef struct {
    const char *folder; /* of the project, without links */
    benchseg_repository repository;
    benchseg_list setup;       /* shell commands, which build a checkout */
    benchseg_list seed;        /* shell commands, which fill its data */
    benchseg_list copy;        /* untracked paths, from the project's folder */
    bool copies_ignored_files; /* all that git ignores, in place of `copy` */
    bool leaves_caches_out;    /* of those, as they would not suit a commit */
    benchseg_list shared;      /* what a checkout may change: paths without links, and databases */
    benchseg_list environment; /* for the commands: "NAME=value", with ${VARIABLES} in it */
    double usual_size;         /* of the data, unless another is asked for; or 0 */
} benchseg_recipe;

/* The folder that a checkout is a copy of. */
static inline const char *benchseg_original_of(const benchseg_recipe *recipe)
{
    return recipe->repository.top ? recipe->repository.top : recipe->folder;
}

/* One of the two places for a checkout. */
typedef struct {
    const benchseg_recipe *recipe;
    const char *cache; /* the project's folder in the cache, which has all of the rest */
    const char *side;  /* "a" or "b" */
    const char *root;
    const char *database_log; /* see format/guard_protocol.h */
} benchseg_checkout_slot;

#endif
