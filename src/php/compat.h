/* Everything that differs between the versions and builds of PHP that benchseg supports. */
#ifndef BENCHSEG_PHP_COMPAT_H
#define BENCHSEG_PHP_COMPAT_H

#include "php.h"

#if PHP_VERSION_ID < 80200
#error "benchseg needs PHP 8.2 or later"
#endif

/* Built --with-valgrind, php-cgi stops Callgrind's instrumentation for the warm-up of `-T W,N`.
 * Later versions stop it after every request as well. */
#ifdef HAVE_VALGRIND
#define BENCHSEG_CGI_SWITCHES_CALLGRIND true
#else
#define BENCHSEG_CGI_SWITCHES_CALLGRIND false
#endif
#define BENCHSEG_CGI_STOPS_CALLGRIND_AFTER_REQUESTS (PHP_VERSION_ID >= 80300)

#endif
