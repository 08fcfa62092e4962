/* Has PHP answer as CGI does: the headers and the body go to standard output, and the log to
 * standard error. */
#ifndef BENCHSEG_PHP_SERVER_CGI_RESPONSE_H
#define BENCHSEG_PHP_SERVER_CGI_RESPONSE_H

/* This replaces those of the SAPI's handlers that write. */
void benchseg_cgi_response_startup(void);

#endif
