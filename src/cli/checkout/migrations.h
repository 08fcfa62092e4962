/* Tells from git whether a change may migrate a database. */
#ifndef BENCHSEG_CLI_CHECKOUT_MIGRATIONS_H
#define BENCHSEG_CLI_CHECKOUT_MIGRATIONS_H

#include "cli/checkout/git.h"

/* The first changed file that looks like a migration, by its path or by its changed lines, or that
 * one of the project's shell `commands` names. NULL if there is none. `new` is a commit, or NULL
 * for the working tree. */
const char *benchseg_changed_migration(benchseg_repository repository, const char *old,
                                       const char *new, const char *commands);

/* These say whether a file is a migration by its path from the top of the repository, and whether a
 * line of a file defines or drops a table or an index. */
bool benchseg_is_path_of_migration(const char *path);
bool benchseg_line_migrates(const char *path, const char *line);

/* Whether any of these shell commands, run in `folder`, is not known to leave databases alone. */
bool benchseg_may_migrate(const char *folder, benchseg_list commands);

#endif
