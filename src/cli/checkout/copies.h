/* The files that a checkout gets from the working tree. */
#ifndef BENCHSEG_CLI_CHECKOUT_COPIES_H
#define BENCHSEG_CLI_CHECKOUT_COPIES_H

#include "cli/checkout/file_tree.h"
#include "cli/checkout/recipe.h"

/* What every checkout gets beside the files that git has. */
typedef struct {
    benchseg_file_set packages; /* in a vendor folder; they are copied from the working tree */
    benchseg_file_set data;     /* the rest, from a snapshot, as the application may be running */
} benchseg_copies;

/* Lists them, and takes the snapshot into the `cache`, until the workspace is closed. The secrets
 * in the settings among them are hidden from now on, as an error page may well print those. */
benchseg_copies benchseg_copies_take(const benchseg_recipe *recipe, const char *cache);

/* The files that git has or would add, as they are now. Without git, all files. */
benchseg_file_set benchseg_working_files(const benchseg_recipe *recipe, const char *cache);

/* This says whether a checkout of a commit can do without a path that git ignores, from the
 * project's folder. A cache may even have the working tree's code in it. */
bool benchseg_is_needless(const char *path);

#endif
