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

typedef struct {
    const char *paths[2]; /* from the top, in a commit and in the working tree; "" for none */
    const char *blob;     /* in the commit, or NULL if that has no regular file there */
} benchseg_file_change;

typedef BENCHSEG_VECTOR(benchseg_file_change) benchseg_file_changes;

/* A launch of git in a folder, with settings under which it neither fetches nor runs a hook. */
benchseg_launch benchseg_git(const char *folder, benchseg_list arguments);

#define BENCHSEG_GIT(folder, ...) benchseg_git(folder, BENCHSEG_LIST_OF(__VA_ARGS__))

/* The first line of its output, or NULL if it fails. */
const char *benchseg_git_line(benchseg_launch launch);

/* These split an output in which each part ends in a NUL. The second fails if git does. */
benchseg_list benchseg_records_in(benchseg_bytes output);
benchseg_list benchseg_git_records(benchseg_launch launch);

/* The one that a folder is in. Its top is NULL if there is none, or no git. Fails if git refuses
 * it.
 */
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

/* The commit at which HEAD left the main branch, or else HEAD itself. NULL before the first commit.
 */
const char *benchseg_start_of_branch(benchseg_repository repository);

bool benchseg_is_checked_out(const char *submodule);

/* Relative paths: of the files that git has or would add, submodules' included; and of what it
 * ignores, with a slash after a whole folder. */
benchseg_list benchseg_git_working_files(const char *top);
benchseg_list benchseg_git_ignored_files(const char *folder);

/* Those that git tracks or would add at or below a path, or none if it tracks none there. */
benchseg_list benchseg_git_source_files(const char *top, const char *path);

/* Those in which a line was added or removed that matches an extended regular expression, in any
 * letter case. `new` is a commit, or NULL for the working tree. */
benchseg_list benchseg_git_changed_files(const char *top, const char *old, const char *new,
                                         const char *pattern);

/* This lists the files of the working tree that may differ from a commit, with those that git would
 * add. One that was only touched may be among them. */
benchseg_file_changes benchseg_git_changes(const char *top, const char *commit);

/* This returns a file in the workspace that has the blobs as "git cat-file --batch" prints them. */
const char *benchseg_git_save_blobs(const char *top, benchseg_list blobs);

/* Changes to the environment that keep a git in a checkout from finding the user's repository. */
benchseg_list benchseg_git_isolation(const char *checkout);

#endif
