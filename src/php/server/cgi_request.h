/* Gives PHP its request as CGI does: in the environment, with the body on standard input. */
#ifndef BENCHSEG_PHP_SERVER_CGI_REQUEST_H
#define BENCHSEG_PHP_SERVER_CGI_REQUEST_H

/* This replaces those of the SAPI's handlers and functions that read the request. */
void benchseg_cgi_request_startup(void);

/* The first comes before a request's startup, and the second before its shutdown. */
void benchseg_cgi_request_describe(void);
void benchseg_cgi_request_forget(void);

#endif
