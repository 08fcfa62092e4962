/* The HTTP request that php-cgi is made to serve, as CGI variables and a body. */
#ifndef BENCHSEG_CLI_REQUEST_H
#define BENCHSEG_CLI_REQUEST_H

#include "cli/options.h"

typedef struct {
    benchseg_list environment; /* changes, as benchseg_launch takes them */
    const char *body_path;     /* a file in the workspace, or NULL */
} benchseg_request;

/* Whether any option describes a request. */
bool benchseg_request_is_described(const benchseg_options *options);

/* The changes that remove an inherited request from the environment. */
benchseg_list benchseg_request_none(void);

/* `script` is an absolute path. Fails on a malformed URL, header or cookie. */
benchseg_request benchseg_request_make(const benchseg_options *options, const char *script);

#endif
