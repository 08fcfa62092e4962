/* What the command asks git. Nothing here changes a repository, its index or its working tree. */
#ifndef BENCHSEG_CLI_CHECKOUT_GIT_H
#define BENCHSEG_CLI_CHECKOUT_GIT_H

#include "cli/support/process.h"

typedef struct {
    const char *top;    /* of its working tree, without links */
    const char *prefix; /* of the project's folder below that: "" or "/app" */
} benchseg_repository;

typedef struct {
    const char *hash; /* in full */
    const char *subject;
    benchseg_list parents;
} benchseg_commit;

typedef BENCHSEG_VECTOR(benchseg_commit) benchseg_commits;

/* The one that a folder is in. Its top is NULL if there is none, or no git. */
benchseg_repository benchseg_repository_of(const char *folder);

/* Each fails if there is none, and says what to do in a shallow clone. "REF..." is the commit at
 * which HEAD left REF. */
void benchseg_need_repository(benchseg_repository repository, const char *folder,
                              const char *purpose);
benchseg_commit benchseg_commit_named(benchseg_repository repository, const char *name);

/* Those after `old` up to `new`, oldest first: along first parents if those lead to `old`. Fails if
 * it is no ancestor. */
benchseg_commits benchseg_commits_between(benchseg_repository repository, benchseg_commit old,
                                          benchseg_commit new);

/* The commit at which two histories meet, or NULL if that is not known. */
const char *benchseg_merge_base(benchseg_repository repository, const char *one, const char *other);

/* Writes a commit's files, and those of its submodules, into a folder. */
void benchseg_git_export(const char *top, const char *commit, const char *folder);

/* Relative paths: of the files that git has or would add, submodules' included; and of what it
 * ignores, with a slash after a whole folder. */
benchseg_list benchseg_git_working_files(const char *top);
benchseg_list benchseg_git_ignored_files(const char *folder);

/* Those that git tracks at or below a path, from `folder` and in the order of strcmp(). */
benchseg_list benchseg_git_tracked_files(const char *folder, const char *path);

/* Changes to the environment that keep a git in a checkout from finding the user's repository. */
benchseg_list benchseg_git_isolation(const char *checkout);

#endif
