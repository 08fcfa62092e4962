/* The name of a request's route: its framework's, or else the shape of its URL. */
#ifndef BENCHSEG_PHP_RECORDING_ROUTES_H
#define BENCHSEG_PHP_RECORDING_ROUTES_H

#include "php.h"

/* At MINIT and MSHUTDOWN. */
void benchseg_routes_startup(void);
void benchseg_routes_shutdown(void);

/* At RINIT. A script on the command line is named as "php bin/import.php" is. */
void benchseg_route_begin(void);

/* This lasts until the next request. It is "" for a file that PHP's server has sent as it is. */
const char *benchseg_route_name(void);

/* These are handlers for Router::runRoute(), HttpKernel::handle() and WP::main(). */
void benchseg_on_laravel_route(zend_execute_data *call);
void benchseg_after_symfony_request(zend_execute_data *call, zval *result);
void benchseg_after_wordpress_query(zend_execute_data *call, zval *result);

#endif
