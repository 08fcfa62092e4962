/* The INI settings. A bad value gets one warning that names what is allowed, and is ignored. */
#ifndef BENCHSEG_PHP_SETTINGS_H
#define BENCHSEG_PHP_SETTINGS_H

#include "php.h"

typedef enum {
    BENCHSEG_TRACING_OFF,
    BENCHSEG_TRACING_ON,
    BENCHSEG_TRACING_AUTO,
} benchseg_tracing;

typedef struct {
    benchseg_tracing tracing;
    bool xhprof;
    zend_long ring_size;
    zend_long driver_fd;
    bool dump_segments;
    bool report;
    char *log; /* owned by the engine; empty for none */
} benchseg_settings;

void benchseg_settings_register(int type, int module_number);

#endif
