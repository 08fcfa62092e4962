/* A vendor folder that was copied is the working tree's. This makes it the checkout's own. */
#ifndef BENCHSEG_CLI_CHECKOUT_COMPOSER_H
#define BENCHSEG_CLI_CHECKOUT_COMPOSER_H

#include "cli/checkout/recipe.h"

/* For both of these, `copied` are the paths in vendor folders that the slot has got, from its root.
 *
 * Composer may install a package of a "path" repository as a copy, which it does not renew when the
 * package is edited. This replaces each such copy with the checkout's own source. */
void benchseg_renew_path_packages(const benchseg_checkout_slot *slot, benchseg_list copied);

/* After the build, this fails if the commit of that `name` locks another version of a package than
 * the working tree does, and has not installed it. */
void benchseg_check_locked_versions(const benchseg_checkout_slot *slot, benchseg_list copied,
                                    const char *name);

/* This gives the shell command that installs a checkout's own packages, or NULL if the project has
 * none to install. */
const char *benchseg_install_command(const char *folder, benchseg_repository repository);

#endif
