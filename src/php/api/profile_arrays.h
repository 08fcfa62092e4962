/* A profile's views as PHP arrays. Each initialises `result`, or throws if memory ran out. */
#ifndef BENCHSEG_PHP_API_PROFILE_ARRAYS_H
#define BENCHSEG_PHP_API_PROFILE_ARRAYS_H

#include "php.h"

#include "core/profile/profile.h"

void benchseg_functions_to_array(zval *result, const benchseg_profile *profile);
void benchseg_edges_to_array(zval *result, const benchseg_profile *profile);

#endif
