/* The shape of a URL: its scheme, host, port and path, without credentials, query string or
 * fragment. A part of the path becomes "?" unless it is a plain word, so "/users/42" and
 * "/users/43" have one shape, and a token in the path is not kept. */
#ifndef BENCHSEG_CORE_OPERATIONS_URL_SHAPE_H
#define BENCHSEG_CORE_OPERATIONS_URL_SHAPE_H

#include "core/util/text.h"

/* Appends the shape. `url` may lack its scheme, as curl allows. */
void benchseg_url_shape(benchseg_text *out, const char *url);

#endif
