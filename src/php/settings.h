/* The INI settings. A bad value gets one warning that names what is allowed, and is ignored. */
#ifndef BENCHSEG_PHP_SETTINGS_H
#define BENCHSEG_PHP_SETTINGS_H

#include "php.h"

typedef struct {
    zend_long ring_size;
    zend_long driver_fd;
    bool dump_segments;
    bool report;
    char *log; /* owned by the engine; empty for none */
} benchseg_settings;

void benchseg_settings_register(int type, int module_number);

#endif
