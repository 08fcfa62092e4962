/* What PHP's build needs to know of the extension. */
#ifndef PHP_BENCHSEG_H
#define PHP_BENCHSEG_H

#include "src/core/util/version.h"

#define PHP_BENCHSEG_VERSION BENCHSEG_VERSION

extern zend_module_entry benchseg_module_entry;
#define phpext_benchseg_ptr &benchseg_module_entry

#endif
