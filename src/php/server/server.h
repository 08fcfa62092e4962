/* Makes "php -S" serve the command's requests as "php-cgi -T" would, for a PHP that has no php-cgi.
 * format/command_protocol.h says how the command asks for that. Otherwise this does nothing. */
#ifndef BENCHSEG_PHP_SERVER_SERVER_H
#define BENCHSEG_PHP_SERVER_SERVER_H

/* This has to come first in MINIT, as it changes what the SAPI says about itself. */
void benchseg_server_startup(void);

#endif
