/* The HTTP request that PHP is made to serve, as the CGI variables that a web server sets. */
#ifndef BENCHSEG_CLI_TARGET_REQUEST_H
#define BENCHSEG_CLI_TARGET_REQUEST_H

#include "cli/scenario/options.h"

/* Whether any option describes a request. */
bool benchseg_request_is_described(const benchseg_request_options *options);

/* The changes that remove an inherited request from the environment. */
benchseg_list benchseg_request_none(void);

/* Tells the user what may come as a surprise, such as that a POST will be repeated.
 * `is_reset` says that --prepare runs before each request. */
void benchseg_request_announce(const benchseg_request_options *options, const benchseg_text *body,
                               bool is_reset);

/* Changes to the environment, as benchseg_launch takes them. `script` and `script_name` are as for
 * benchseg_place_script(). Fails on a malformed URL, method, header or cookie. */
benchseg_list benchseg_request_variables(const benchseg_request_options *options,
                                         const char *script, const char *script_name,
                                         size_t body_bytes);

/* This gives the changes that turn the environment of one request into that of another. */
benchseg_list benchseg_request_changes(benchseg_list old, benchseg_list new);

#endif
