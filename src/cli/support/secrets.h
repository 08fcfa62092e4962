/* Values that must not be shown when a program that failed is quoted, or be in a URL that "init"
 * writes. Nothing else is searched for them: a result is made without any values. */
#ifndef BENCHSEG_CLI_SUPPORT_SECRETS_H
#define BENCHSEG_CLI_SUPPORT_SECRETS_H

#include "cli/support/strings.h"

/* From now on `secret` is shown as "***". A value of under four bytes is no secret, as it would be
 * found in any text. */
void benchseg_hide_secret(const char *secret);

/* This says whether a name, such as "api_key", calls its value a secret. */
bool benchseg_names_a_secret(const char *name);

/* Hides the value of a variable or a header if its name calls it a secret, and the password of a
 * URL in it. `assignment` is "NAME=value" or "Name: value". */
void benchseg_hide_named_secret(const char *assignment);

/* Does the same for each line of a file of settings, such as .env or wp-config.php, if its name
 * says that it is one. */
void benchseg_hide_secrets_in_file(const char *path);

/* Hides the values in a "Cookie" header, but for short ones, which are settings such as a language.
 */
void benchseg_hide_cookies(const char *cookies);

/* Finds a secret also where a URL, JSON or HTML has escaped it, where a line was wrapped, and where
 * its end was cut off. Returns the same pointer if there is none, and else a string in the arena.
 */
const char *benchseg_without_secrets(const char *text);

#endif
