/* Xdebug's names for PHP's functions, as benchseg spells them. */
#ifndef BENCHSEG_FORMAT_READERS_XDEBUG_NAMES_H
#define BENCHSEG_FORMAT_READERS_XDEBUG_NAMES_H

#include "core/profile/functions.h"

/* Interns a function that Xdebug has named. BENCHSEG_NONE if memory ran out. */
uint32_t benchseg_xdebug_import(benchseg_functions *functions, const benchseg_functions *from,
                                uint32_t index);

#endif
