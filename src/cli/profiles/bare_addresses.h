/* Callgrind names a C function by its address where a binary was stripped of its symbols. Those
 * mean nothing to a reader, and differ between two builds, so all of one binary are shown as one.
 */
#ifndef BENCHSEG_CLI_PROFILES_BARE_ADDRESSES_H
#define BENCHSEG_CLI_PROFILES_BARE_ADDRESSES_H

#include "core/profile/flat.h"

/* For addresses that lie in no binary. */
#define BENCHSEG_GENERATED_CODE "(generated code)"

/* "[BINARY]" or the above. NULL if the function has a name. */
const char *benchseg_group_of_address(const benchseg_functions *functions, uint32_t function);

bool benchseg_is_address_group(const benchseg_functions *functions, uint32_t function);

/* Two sentences on where to get the names of the costliest group, or NULL if none costs much. */
const char *benchseg_advise_on_symbols(const benchseg_flat *flat);

#endif
