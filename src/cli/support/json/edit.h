/* Changes to JSON that a person wrote, which keep every other byte of it. */
#ifndef BENCHSEG_CLI_SUPPORT_JSON_EDIT_H
#define BENCHSEG_CLI_SUPPORT_JSON_EDIT_H

#include "cli/support/strings.h"

/* This returns a copy of a valid object in which the member that `keys` lead to has `value`, which
 * is JSON. A member that is missing comes last in its object, and is laid out like its neighbours.
 * Each key but the last must be missing or have an object, and need no escaping if it is missing.
 */
const char *benchseg_json_with(const char *text, benchseg_list keys, const char *value);

#endif
