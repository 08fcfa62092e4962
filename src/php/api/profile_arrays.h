/* A profile's views as PHP arrays. Each initialises `result`, or throws if memory ran out. */
#ifndef BENCHSEG_PHP_API_PROFILE_ARRAYS_H
#define BENCHSEG_PHP_API_PROFILE_ARRAYS_H

#include "php.h"

#include "core/graph/edges.h"

void benchseg_functions_to_array(zval *result, const benchseg_profile *profile);

/* `names` has their functions and metrics. The edges are destroyed. */
void benchseg_edges_to_array(zval *result, benchseg_edges *edges, const benchseg_profile *names);

#endif
