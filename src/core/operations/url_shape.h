/* The shape of a URL: its scheme, host, port and path, without credentials, query string or
 * fragment. A part of the path becomes "?" unless it is made of plain words, so "/users/42" and
 * "/users/43" have one shape. So does a token in the path or in the host's name. */
#ifndef BENCHSEG_CORE_OPERATIONS_URL_SHAPE_H
#define BENCHSEG_CORE_OPERATIONS_URL_SHAPE_H

#include "core/util/text.h"

#define BENCHSEG_MAX_PATH_SHAPE_BYTES 640

/* The value of such a parameter of a URL chooses the code that runs. */
#define BENCHSEG_ROUTING_KEYS                                                                      \
    "option", "module", "mod", "controller", "c", "route", "rest_route", "r", "page", "view",      \
        "feed", "mode", "task", "action", "act", "a", "do", "op"

/* Appends the shape. `url` may lack its scheme, as curl allows. */
void benchseg_url_shape(benchseg_text *out, const char *url);

/* This appends the shape of a socket's address, such as "tcp://cache:6379". A `port` above 0 is one
 * that was given apart. What may differ from run to run is left out: a high port, which was often
 * picked for being free, and the folder of a Unix socket. */
void benchseg_socket_shape(benchseg_text *out, const char *address, int64_t port);

/* Writes the shape of a URL's path, without a NUL, and returns its length. That is 0 unless `path`
 * starts with a slash. */
size_t benchseg_path_shape(char shape[BENCHSEG_MAX_PATH_SHAPE_BYTES], const char *path);

/* PHP names code that it fetched after its URL. This appends the shape of such a name, and the name
 * of any other file as it is. */
void benchseg_file_shape(benchseg_text *out, const char *file);

#endif
