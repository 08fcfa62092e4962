/* A second module, named "xhprof", with XHProf's functions, constants and settings. */
#ifndef BENCHSEG_PHP_API_XHPROF_MODULE_H
#define BENCHSEG_PHP_API_XHPROF_MODULE_H

#include <stdbool.h>

extern bool benchseg_provides_xhprof; /* fixed at startup */

/* At MINIT. Registers it if it is wanted and XHProf itself is not there. */
void benchseg_xhprof_startup(bool wanted);

#endif
